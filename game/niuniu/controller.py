"""A person at a Niuniu table: how far the round has played out, their picking, the prompt and the buttons."""

import math
from collections.abc import Sequence
from functools import partial

from engine.cards import Cards, without
from engine.niuniu.actions import Bid, Show, Stake
from engine.niuniu.hands import Kind, find_bull, is_bull, kind_of
from engine.niuniu.rules import STAKES, Mode
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.playback import Playback
from game.rooms import messages as m
from game.table.controller import HAND_OVER_GUARD, Draft, Offer, Prompt, TableController
from game.words import wording

_LOOK_AT_LAST_CARD = 1.1
_BETWEEN_ROUNDS = 2.5


class NiuniuController(TableController[SeatView]):
    """`picked` are the cards chosen for the bull. `phases` counts those that have been played out here."""

    def set_up(self) -> None:
        self.playback = Playback(self.view, self.pace, 0)
        self.picked: Cards = ()
        self.phases, self.turned_at, self._doubts = 0, math.inf, False
        self._moment, self._phase_began, self._turn_began = self.client.state.moment, 0.0, 0.0
        self._turn: object = None
        self._acted: object = None

    @property
    def last_card_turned(self) -> bool:
        return self.turned_at <= self.now

    @property
    def may_act(self) -> bool:
        """Whether the table has settled, and is waiting for someone at the screen."""
        guarded = self.client.takes_turns and self.now < self._turn_began + HAND_OVER_GUARD
        return self.playback.settled and not guarded and self.client.next_person is not None

    @property
    def is_asked(self) -> bool:
        return self.may_act and self.client.my_turn

    @property
    def picks_by_hand(self) -> bool:
        return self.settings.pick_bull or self.staging.scripted

    @property
    def is_picking(self) -> bool:
        return (
            self.is_asked
            and self.view.phase is Phase.SHOWING
            and self.last_card_turned
            and self.picks_by_hand
        )

    @property
    def shows_result(self) -> bool:
        return self.view.is_over and self.playback.settled

    def react(self, update: m.Update) -> None:
        if (update.room.moment, update.view.phase) != (self._moment, self.playback.view.phase):
            self._moment, self._phase_began, self.phases = update.room.moment, self.now, self.phases + 1
        self.playback = self.playback._replace(view=update.view)

    def follow(self, messages: Sequence[m.Message]) -> None:
        client = self.client
        super().follow(messages)
        self.playback = self.playback._replace(age=self.now - self._phase_began)
        turn = client.state.moment, self.view.phase, client.next_person if client.takes_turns else 0
        if turn != self._turn:
            self._turn, self._turn_began, self.turned_at = turn, self.now, math.inf
            self.pick(())
            if client.next_person is not None and not self.staging.scripted:
                self.cue("turn", max(0.3, self.playback.length - self.playback.age))

    def show_news(self, news: m.Refused | m.Hint) -> None:
        if isinstance(news, m.Refused) and self.staging.scripted:
            # The teacher names the right cards, and a click on one of them must not push another out.
            self.pick(())
        super().show_news(news)

    def hurry(self) -> None:
        if self.view.is_over and not self.playback.settled:
            # A little more, or rounding could leave it short.
            self._phase_began = self.now - self.playback.length - 0.001
            self.follow([])

    def turn_last_card(self) -> None:
        if not self.last_card_turned:
            self.turned_at = self.now
            self.cue("play", 0)

    def pick(self, cards: Cards) -> None:
        """A fourth card takes the place of the first."""
        self.picked, self.news, self._doubts = cards[-3:], None, False

    def draft(self) -> Draft:
        return Draft(self.picked, (("turned", 1),) if self.last_card_turned else ())

    def restore(self, draft: Draft) -> None:
        if draft.extra and self.view.phase is Phase.SHOWING:
            self.turned_at = self.now
            self.pick(tuple(card for card in dict.fromkeys(draft.cards) if card in self.view.hand))

    def touch(self, at: int) -> None:
        """A click or a tap on one of the five cards."""
        if self.is_picking:
            card = self.view.hand[at]
            self.pick(without(self.picked, [card]) if card in self.picked else (*self.picked, card))
            self.cue("pick", 0)
        elif self.is_asked and self.view.phase is Phase.SHOWING:
            self.turn_last_card()

    def help_unasked(self) -> None:
        client, view = self.client, self.view
        if (
            view.phase is Phase.SHOWING
            and client.my_turn
            and view.seat is not None
            and not self.picks_by_hand
        ):
            if self.may_act:
                self.turn_last_card()
            if self.now >= self.turned_at + _LOOK_AT_LAST_CARD and self._is_first_time():
                self.act(Show(view.seat))
        is_seen = view.is_over and self.playback.age > self.playback.length + _BETWEEN_ROUNDS
        if is_seen and set(client.state.people) <= set(client.state.auto) and self._is_first_time():
            client.send(m.NextDeal())

    def _is_first_time(self) -> bool:
        """A host takes a moment to answer, and must not be asked again in every frame until it has."""
        earlier, self._acted = self._acted, self._turn
        return earlier != self._turn

    def offers(self) -> list[Offer]:
        view, seat = self.view, self.client.shown
        if seat is None or not self.is_asked:
            return []
        if view.phase is Phase.SHOWING:
            return self._showing_offers(seat) if self.picks_by_hand else []
        is_bidding, offers = view.phase is Phase.BIDDING, []
        for amount in view.rules.bids if is_bidding else STAKES:
            label = words.bid_name(view.rules.mode, amount) if is_bidding else words.stake_name(amount)
            act = partial(self.act, (Bid if is_bidding else Stake)(seat, amount))
            is_main = amount > 0 if self.advised is None else amount == self.advised
            offers.append(Offer(f"amount:{amount}", label, act, is_main))
        return offers

    @property
    def advised(self) -> int | None:
        return self.news.advice.amount if isinstance(self.news, m.Hint) else None

    def _showing_offers(self, seat: int) -> list[Offer]:
        hand, show = self.view.hand, partial(self.act, Show(seat))
        kind = kind_of(hand, self.view.rules.specials)
        if not self.last_card_turned:
            return [Offer("turn", _("Turn it over"), self.turn_last_card, is_main=True)]
        if kind.is_special:
            return [Offer("confirm", words.kind_name(kind), show, is_main=True)]
        # With nothing picked the room would pick, so one card is sent for it to refuse.
        show_picked = partial(self.act, Show(seat, self.picked or hand[:1]))
        return [
            Offer("no_bull", words.kind_name(Kind.NONE), self._doubt if kind else show),
            Offer("pick_for_me", _("Pick for me"), partial(self.pick, find_bull(hand)) if kind else show),
            Offer(
                "confirm", words.kind_name(kind) if is_bull(self.picked) else _("A bull!"), show_picked, True
            ),
        ]

    def _doubt(self) -> None:
        """The person has said "no bull" of a hand that has one."""
        self.news, self._doubts = None, True
        self.cue("refuse", 0)

    def prompt(self) -> Prompt:
        if isinstance(self.news, m.Refused):
            return Prompt(words.refusal_text(self.news.refusal), is_alarm=True)
        if self._doubts and self.is_asked:
            return Prompt(_("Look again: three of these cards make a bull."), is_alarm=True)
        return Prompt(self._situation())

    def _situation(self) -> str:
        view, client = self.view, self.client
        if self.shows_result:
            return ""
        if client.state.timed_out:
            # A round goes by in seconds, so this must outlast the other lines to be read.
            return wording.auto_text(timed_out=True)
        if not self.playback.settled:
            return self._unfolding()
        if self.is_auto and client.next_person is None:
            return wording.auto_text(timed_out=False)
        if not client.my_turn or view.seat is None:
            others = [seat for seat in client.state.waiting_for if seat != view.seat]
            people = [seat for seat in others if client.state.players[seat].is_person]
            awaited = list(map(self.name_of, people or others))
            is_banker = view.phase is Phase.STAKING and view.seat == view.banker and not client.takes_turns
            waiting = wording.waiting_for(awaited) if awaited and not client.covered else ""
            return wording.joined(_("You are the banker.") if is_banker else "", waiting)
        if isinstance(self.news, m.Hint):
            return words.advice_text(self.news.advice, view)
        line = _("{name}: {question}") if client.takes_turns else "{question}"
        return line.format(name=self.name_of(view.seat), question=self._question())

    def _unfolding(self) -> str:
        view = self.view
        if self.playback.drawing_lots and view.bids and not any(view.bids):
            return _("Nobody has bid, so the banker is drawn by lot.")
        if self.playback.drawing_lots:
            return _("The banker is drawn by lot...")
        if view.is_over and self.client.state.is_remote:
            return _("Cards on the table!")
        if view.is_over:
            return _("Cards on the table! Click to skip ahead.")
        if view.phase is Phase.STAKING and view.banker is not None:
            return _("{name} is the banker.").format(name=self.name_of(view.banker))
        return _("Dealing...")

    def _question(self) -> str:
        view = self.view
        if view.phase is Phase.BIDDING:
            if view.rules.mode is Mode.OPEN_BID:
                return _("Bid for the bank? The banker plays everyone, and the bid multiplies every score.")
            return _("Will you be the banker? The banker plays everyone.")
        if view.phase is Phase.STAKING:
            return _("Choose your stake against the banker.")
        if not self.last_card_turned:
            is_open = self.client.takes_turns and view.rules.shows_four
            open_now = _("The stakes are in, so nobody need look away.") if is_open else ""
            return wording.joined(_("Click your last card to turn it over."), open_now)
        if not self.picks_by_hand:
            return words.kind_name(kind_of(view.hand, view.rules.specials))
        if kind_of(view.hand, view.rules.specials).is_special:
            return _("A special hand! It needs no picking.")
        if is_bull(self.picked):
            return _("A bull! Click {hand} to show your hand.").format(
                hand=words.kind_name(kind_of(view.hand, view.rules.specials))
            )
        return _("Click three cards that add up to 10, 20 or 30.")
