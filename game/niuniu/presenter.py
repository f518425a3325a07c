"""A Niuniu seat's screens on a phone."""

from collections.abc import Sequence

from engine.niuniu.hands import total_of, value_of
from engine.niuniu.rules import HAND_SIZE
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.controller import NiuniuController
from game.niuniu.playback import token_of
from game.table.page_screen import (
    Badge,
    Button,
    Buttons,
    PageCard,
    PageSeat,
    PageTable,
    Row,
    Sheet,
    card_back,
    page_cards,
)
from game.table.presenter import Presenter
from game.words import wording


class NiuniuPresenter(Presenter[SeatView]):
    """It plays a round out at the window's pace, so that no phone gives the result away early."""

    controller: NiuniuController

    def tap(self, card: str) -> None:
        if card in map(str, range(HAND_SIZE)):
            self.controller.touch(int(card))

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        if self.controller.is_picking:
            swept = [face for at, face in enumerate(self.view.hand) if str(at) in cards]
            self.controller.pick(
                (*(it for it in self.controller.picked if it not in swept), *(swept if on else ()))
            )

    @property
    def is_match_over(self) -> bool:
        return self.view.is_over and self.view.is_last

    def table(self, button: Buttons) -> PageTable:
        view, controller, table = self.view, self.controller, super().table(button)
        table.facts = [
            Badge(_("Round {number} of {count}").format(number=view.number, count=view.rounds), "points")
        ]
        table.goal, table.hand = words.mode_name(view.rules.mode), [self._hand()] if view.hand else []
        table.turn = str(self.client.state.moment) if controller.is_asked else ""
        if controller.shows_result and not table.alarm:
            seat = view.banker or 0 if self.seat is None else self.seat
            name = _("{name}: {question}") if self.seat is None else "{question}"
            reckoning = " · ".join(filter(None, (words.reckoning(view, seat), words.tie_break(view, seat))))
            table.prompt = name.format(name=controller.name_of(seat), question=reckoning)
            table.note = "" if view.is_last else self.company.waiting_text or self.company.reminder_text
        if controller.is_asked and view.phase is not Phase.SHOWING:
            table.tools = [self.offered(button, hint) for hint in controller.hint_offers()]
        if controller.is_picking and (picked := controller.picked):
            table.note = " + ".join(str(value_of(card)) for card in picked) + f" = {total_of(picked)}"
        return table

    def _hand(self) -> list[PageCard]:
        cards = page_cards(self.view.hand)
        is_showing = self.view.phase is Phase.SHOWING and self.client.my_turn
        if is_showing and not self.controller.last_card_turned:
            cards[-1] = card_back()
        for at, card in enumerate(cards):
            card.id, card.chosen = str(at), is_showing and card.face in self.controller.picked
        return cards

    def page_seat(self, seat: int) -> PageSeat:
        view, playback, shown = self.view, self.controller.playback, super().page_seat(seat)
        badges = [Badge(words.signed(playback.score(seat)))]
        if seat in self.client.state.auto:
            badges.append(Badge(_("Auto")))
        if seat == view.banker and not playback.drawing_lots:
            badges.append(Badge(_("Banker") + (f" ×{view.bid}" if view.bid > 1 else ""), "dealer"))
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

    def turn_buttons(self, button: Buttons) -> list[Button]:
        if not self.controller.shows_result:
            return super().turn_buttons(button)
        if self.view.is_last:
            return [button("standings", _("Final standings"), self.sheets.opener(self._scores), "gold")]
        return [*self.own_buttons(button)[:1], self.next_button(button, _("Next round"))]

    def menu_buttons(self, button: Buttons) -> list[Button]:
        buttons = [button("score_sheet", _("Score sheet"), self.sheets.opener(self._scores))]
        if self.company.is_owner and not self.view.is_last:
            buttons.append(self.end_button(button, _("Make this the last round"), words.early_end_text()))
        return buttons

    def _scores(self, button: Buttons) -> Sheet:
        view, back = self.view, self.sheets.back_button(button)
        scores = tuple(map(self.controller.playback.score, range(view.seats)))
        places, rows = words.places(scores), list[Row]()
        for seat in sorted(range(view.seats), key=places.__getitem__):
            rows.append(self.seat_row(seat, words.signed(scores[seat]), words.place_name(places[seat])))
            rows[-1].lit = places[seat] == 1
        rows += reversed(self._round_rows())
        if self.controller.shows_result and view.is_last:
            return Sheet(
                _("Final standings"), [*rows, Row(buttons=[back])], self.company.ending_buttons(button)
            )
        return Sheet(_("Score sheet"), rows, [back])

    def _round_rows(self) -> list[Row]:
        """One that is still being played out is left off."""
        view, name_of, rows = self.view, self.controller.name_of, []
        is_unfolding = view.is_over and not self.controller.playback.flowed
        for number, gains in enumerate(view.gains[: len(view.gains) - is_unfolding], 1):
            winners = [f"{name_of(seat)} {words.signed(gain)}" for seat, gain in enumerate(gains) if gain > 0]
            note = _("Won by {names}").format(names=wording.listed(winners)) if winners else ""
            own = "" if self.seat is None else words.signed(gains[self.seat])
            rows.append(Row(_("Round {number}").format(number=number), own, note))
        return rows
