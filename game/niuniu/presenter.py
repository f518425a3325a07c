"""A Niuniu seat's screens on a phone, and what its taps do."""

import math
from collections.abc import Sequence
from functools import partial

from engine.cards import Cards
from engine.niuniu.actions import Bid, Show, Stake
from engine.niuniu.hands import Kind, find_bull, is_bull, kind_of, total_of, value_of
from engine.niuniu.rules import HAND_SIZE, STAKES
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.playback import Playback
from game.niuniu.prompts import prompt_for, token_of
from game.rooms.page_screen import (
    Badge,
    Button,
    Buttons,
    PageCard,
    PageSeat,
    PageTable,
    Row,
    Sheet,
    card_back,
    page_card,
    page_cards,
)
from game.rooms.presenter import Presenter
from game.words import wording


class NiuniuPresenter(Presenter[SeatView]):
    """It plays a round out at the window's pace, so that no phone gives the result away early."""

    news = None
    picks_by_hand = True

    def set_up(self) -> None:
        self.playback = Playback(self.view, self.pace, math.inf)
        self.picked: Cards = ()
        self.last_card_turned = self._doubts = False
        self._began, self._moment = -math.inf, self.client.state.moment

    def receive(self) -> None:
        super().receive()
        if self.client.state.moment != self._moment:
            self._began, self._moment = self.now, self.client.state.moment
            self.picked, self.last_card_turned, self._doubts, self.refusal = (), False, False, None
        self.playback = Playback(self.view, self.pace, self.now - self._began)

    @property
    def _is_asked(self) -> bool:
        return self.client.my_turn and self.playback.settled

    @property
    def _is_showing(self) -> bool:
        return self.view.phase is Phase.SHOWING and self.client.my_turn

    def _pick(self, cards: Cards) -> None:
        self.picked, self.refusal, self._doubts = cards[-3:], None, False

    def tap(self, card: str) -> None:
        if self._is_showing and card in map(str, range(HAND_SIZE)):
            face, picked = self.view.hand[int(card)], self.picked
            if self.last_card_turned:
                self._pick(tuple(it for it in picked if it != face) if face in picked else (*picked, face))
            self.last_card_turned = True

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        if self._is_showing and self.last_card_turned:
            swept = [face for at, face in enumerate(self.view.hand) if str(at) in cards]
            self._pick((*(it for it in self.picked if it not in swept), *swept * on))

    def table(self, button: Buttons) -> PageTable:
        view, complaint = self.view, self._complaint()
        reckoned = view.is_over and self.playback.settled
        reckoning = (
            wording.joined(words.reckoning(view, self.seat), words.tie_break(view, self.seat))
            if reckoned
            else ""
        )
        total = " + ".join(str(value_of(card)) for card in self.picked) + f" = {total_of(self.picked)}"
        return PageTable(
            facts=[
                Badge(_("Round {number} of {count}").format(number=view.number, count=view.rounds), "points")
            ],
            goal=words.mode_name(view.rules.mode),
            seats=list(map(self.page_seat, self.seats_round)),
            prompt=complaint or reckoning or prompt_for(self),
            hand=[self._hand()] * bool(view.hand),
            buttons=self._buttons(button),
            note=total * bool(self.picked and self._is_showing),
            alarm=bool(complaint),
            turn=str(self._moment) * self._is_asked,
        )

    def _complaint(self) -> str:
        if self.refusal:
            return words.refusal_text(self.refusal)
        return _("Look again: three of these cards make a bull.") * self._doubts

    def _hand(self) -> list[PageCard]:
        cards = []
        for at, face in enumerate(self.view.hand):
            hidden = self._is_showing and not self.last_card_turned and at == HAND_SIZE - 1
            cards.append(card := card_back() if hidden else page_card(face))
            card.id, card.chosen = str(at), self._is_showing and face in self.picked
        return cards

    def page_seat(self, seat: int) -> PageSeat:
        view, playback, shown = self.view, self.playback, super().page_seat(seat)
        badges = [
            Badge(words.signed(playback.score(seat))),
            *[Badge(_("Auto"))] * (seat in self.client.state.auto),
        ]
        if seat == view.banker and not playback.drawing_lots:
            badges.append(Badge(_("Banker") + f" ×{view.bid}" * (view.bid > 1), "dealer"))
        shown.badges = [*badges, *filter(None, [token_of(playback, seat)])]
        if playback.reveal_age(seat) >= 0:
            hand = view.shown[seat]
            shown.cards, shown.label = page_cards((*hand.front, *hand.back)), words.kind_name(hand.kind)
            if playback.flowed:
                shown.label += f"  {words.signed(hand.gain)}"
                shown.winning, shown.mood = hand.gain > 0, "pleased" if hand.gain > 0 else "dismayed"
        elif seat != self.seat:
            shown.cards = [card_back()] * view.dealt
        return shown

    def _buttons(self, button: Buttons) -> list[Button]:
        view = self.view
        if view.is_over and self.playback.settled:
            if view.is_last:
                return [button("standings", _("Final standings"), self.opener(self._scores), "gold")]
            return [self.next_button(button, _("Next round"))]
        if not self._is_asked:
            return self.idle_buttons(button)
        if view.phase is Phase.SHOWING:
            return self._showing_buttons(button)
        bidding = view.phase is Phase.BIDDING
        return [
            button(
                f"amount:{amount}",
                words.bid_name(view.rules.mode, amount) if bidding else words.stake_name(amount),
                partial(self.client.act, (Bid if bidding else Stake)(self.seat, amount)),
                "gold" * bool(amount),
            )
            for amount in (view.rules.bids if bidding else STAKES)
        ]

    def _showing_buttons(self, button: Buttons) -> list[Button]:
        hand, show = self.view.hand, partial(self.client.act, Show(self.seat))
        kind = kind_of(hand, self.view.rules.specials)
        if not self.last_card_turned:
            return [
                button("turn", _("Turn it over"), partial(setattr, self, "last_card_turned", True), "gold")
            ]
        if kind.is_special:
            return [button("confirm", words.kind_name(kind), show, "gold")]
        # With nothing picked the room would pick, so one card is sent for it to refuse.
        picked = partial(self.client.act, Show(self.seat, self.picked or hand[:1]))
        return [
            button(
                "no_bull",
                words.kind_name(Kind.NONE),
                partial(setattr, self, "_doubts", True) if kind else show,
            ),
            button("pick_for_me", _("Pick for me"), partial(self._pick, find_bull(hand)) if kind else show),
            button(
                "confirm", words.kind_name(kind) if is_bull(self.picked) else _("A bull!"), picked, "gold"
            ),
        ]

    def menu_buttons(self, button: Buttons) -> list[Button]:
        return [
            button("score_sheet", _("Score sheet"), self.opener(self._scores)),
            *super().menu_buttons(button),
        ]

    def _scores(self, button: Buttons) -> Sheet:
        view, buttons = self.view, [self.back_button(button)]
        scores = tuple(map(self.playback.score, range(view.seats)))
        places, rows = words.places(scores), list[Row]()
        for seat in sorted(range(view.seats), key=places.__getitem__):
            rows.append(self.seat_row(seat, words.signed(scores[seat]), words.place_name(places[seat])))
            rows[-1].lit = places[seat] == 1
        if view.is_over and view.is_last:
            return Sheet(
                _("Final standings"),
                rows,
                [*buttons, button("leave", _("Leave the table"), self.leave, "gold")],
            )
        return Sheet(_("Score sheet"), rows, buttons)
