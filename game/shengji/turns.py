"""Shengji's pacing: cards go out one by one, and computers think early but act at a human pace."""

import contextlib
import random
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future
from typing import NamedTuple

from engine.games import AnyAction, Event
from engine.shengji.actions import Action, Pass
from engine.shengji.deal import deal_cards
from engine.shengji.events import Happened
from engine.shengji.match import view_of, with_deal
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase
from game.rooms.thinking import resolved
from game.shengji.deal_pause import DealPause
from game.shengji.turn_order import ShengjiTurnOrder

FAILED_THROW_SECONDS = 3.0
# For each card of the kitty that is turned up, and then for looking at them.
TURNING_SECONDS, _TURNED_SECONDS = 0.6, 3.0
# Long enough to see a new level card, or a hand dealt all at once, and reach for the button.
_DECLARING_SECONDS = (1.6, 2.6)
_AFTER_SKIP_SECONDS = 3.5
_STEALING_SECONDS = 0.5
_CALL_SECONDS = 1.2


class _Plan(NamedTuple):
    due: float
    choice: Future[AnyAction]


class ShengjiTurns(ShengjiTurnOrder):
    def set_up(self) -> None:
        self._timing = random.Random(self.thinker.seed)
        self._plans: dict[int, _Plan] = {}
        self._pause = DealPause()
        self._next_card_at = self._quiet_until = 0.0

    @property
    def _pauses_for(self) -> int | None:
        """The person for whom the deal stops when they can declare."""
        seat = self.lone_person
        return seat if self.pace.pauses_deal and seat not in self.auto else None

    @property
    def _play_seconds(self) -> float:
        """A trick takes as long at a large table as at a small one."""
        return self.pace.play * STANDARD.seats / self.deal.rules.seats

    def moment_changed(self) -> None:
        self._plans.clear()

    def deal_begun(self) -> None:
        self._next_card_at = self._quiet_until = self.now
        self.auto.clear()

    def action_made(self, action: Action, events: Sequence[Event]) -> None:
        pauses: dict[str, float] = {
            Happened.THROW_FAILED: FAILED_THROW_SECONDS,
            Happened.TRICK_WON: self.pace.trick + self.pace.play / 2,
            Happened.TRUMP_SETTLED: TURNING_SECONDS * len(self.deal.turned)
            + _TURNED_SECONDS * bool(self.deal.turned),
            Happened.CALLED: _CALL_SECONDS + self.pace.trick,
            Happened.JOINED: _CALL_SECONDS + self.pace.play,
        }
        self._quiet_until = self.now + max(pauses.get(event.kind, 0.0) for event in events)
        self._plans.pop(action.seat, None)
        self._watch_for_chances(action.seat)

    def advance(self, *, held: bool) -> None:
        if self.paused and self._pauses_for is None and not held:
            self.paused = False
            self.publish(())
        while (
            self.deal.phase is Phase.DEALING and self.now >= self._next_card_at and not (held or self.paused)
        ):
            self._next_card_at += self.pace.card(watched=self.lone_person is not None or self.remote)
            self._deal_to(self.deal.dealt + 1)
        if held or self.paused:
            self._next_card_at = self.now
            return
        for seat in self.waiting_for():
            self._plan(seat)

    def take_due(self) -> AnyAction | None:
        """A plan waits while its person has the seat back, so switching to and fro piles up no thinking."""
        if self.paused or (self.now < self._quiet_until and not self.finishing):
            return None
        for seat, plan in sorted(self._plans.items(), key=lambda item: item[1].due):
            wanted = self.is_computer(seat) or self.passes_unasked(seat)
            if wanted and self.now >= plan.due and plan.choice.done():
                # A plan that was lost with its worker is dropped, and so begun again.
                with contextlib.suppress(BrokenExecutor):
                    action = self._plans.pop(seat).choice.result()
                    return None if isinstance(action, Pass) and self.deal.phase is Phase.DEALING else action
        return None

    def hurry(self) -> None:
        if self.deal.phase is Phase.DEALING:
            self._deal_to(self.deal.rules.cards_to_deal)
            if self.lone_person is not None and view_of(self.saved.match, self.lone_person).declarable:
                self._quiet_until = self.now + _AFTER_SKIP_SECONDS
        elif self.deal.phase is Phase.PLAYING:
            self._quiet_until = self.now

    def finish(self) -> None:
        if self.deal.phase is Phase.PLAYING:
            self.begin_finishing()

    def keep_dealing(self) -> None:
        if self.deal.phase is Phase.DEALING:
            self.paused = False
            self.publish(())

    def _plan(self, seat: int) -> None:
        """Start on the seat's next action, unless a person has to choose it."""
        if seat in self._plans:
            return
        phase = self.deal.phase
        if self.passes_unasked(seat):
            # Over the network this leaves a declarer the time to reinforce.
            delay = self._timing.uniform(*_DECLARING_SECONDS) if self.remote else self.pace.play
            self._plans[seat] = _Plan(self.now + delay, resolved(Pass(seat)))
        elif self.is_computer(seat):
            if phase in (Phase.DEALING, Phase.DECLARING) and not self.declares_in_turn:
                delay = self._timing.uniform(*_DECLARING_SECONDS)
            elif phase is Phase.STEALING:
                # Long enough for each seat's answer to be seen.
                delay = _STEALING_SECONDS + self.pace.play
            else:
                delay = self._play_seconds if phase is Phase.PLAYING else 1 + 2 * self.pace.play
            due = self.now if self.finishing else self.now + delay
            self._plans[seat] = _Plan(due, self.start_thinking(seat))

    def _deal_to(self, dealt: int) -> None:
        self.saved.match = with_deal(self.saved.match, deal_cards(self.deal, dealt))
        seat = (self.deal.shuffle.first + dealt - 1) % self.deal.rules.seats
        if self.deal.phase is Phase.DECLARING:
            # A "not yet" decided on part of a hand is no pass.
            self._plans.clear()
        elif not self.declares_in_turn and view_of(self.saved.match, seat).declarable:
            self._plan(seat)
        self._watch_for_chances()
        self.publish([Event(Happened.DEALT, seat)])

    def _watch_for_chances(self, actor: int | None = None) -> None:
        seat = self._pauses_for
        view = None if seat is None else view_of(self.saved.match, seat)
        self.paused = self._pause.is_due(view, just_acted=actor == seat)
