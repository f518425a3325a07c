"""Guandan's pacing: computers think early and act at a human pace. Nobody's turn is ever skipped."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future
from itertools import islice

from engine.games import AnyAction, Event
from engine.guandan.actions import Action, Pass, Play
from engine.guandan.events import Happened
from engine.guandan.match import Match
from engine.guandan.rules import DECK
from engine.guandan.view import Phase
from game.rooms.turns import TurnPolicy

# For a look at fresh cards, and at the cards of a tribute.
_DEALING_SECONDS, _EXCHANGE_SECONDS, _BOMB_SECONDS = 1.5, 1.5, 0.6


class GuandanTurns(TurnPolicy[Match]):
    def set_up(self) -> None:
        self._choices: dict[int, Future[AnyAction]] = {}
        self._due = _DEALING_SECONDS + self.pace.play

    def changes_moment(self, before: Match, action: Action) -> bool:
        """Two givers, or two receivers, choose in either order."""
        return isinstance(action, Play | Pass) or self.saved.match.deal.phase is not before.deal.phase

    def moment_changed(self) -> None:
        self._choices.clear()

    def deal_begun(self) -> None:
        is_resisted = bool(self.saved.match.deal.exchange.resisted)
        self._due = self.now + _DEALING_SECONDS + self.pace.play + self.pace.trick * is_resisted
        self.auto.clear()

    def action_made(self, action: Action, events: Sequence[Event]) -> None:
        pauses: dict[str, float] = {
            Happened.GAVE: _EXCHANGE_SECONDS,
            Happened.RETURNED: _EXCHANGE_SECONDS + self.pace.trick,
            Happened.PLAYED: _BOMB_SECONDS * (isinstance(action, Play) and action.combination.is_bomb),
            Happened.WENT_OUT: self.pace.play,
            Happened.TRICK_WON: self.pace.trick / 2,
            Happened.LEAD_INHERITED: self.pace.trick,
        }
        self._due = self.now + self.pace.play + max((pauses.get(it.kind, 0.0) for it in events), default=0)
        self._choices.pop(action.seat, None)

    def advance(self, *, held: bool) -> None:
        for seat in () if held else self.waiting_for():
            if self.is_computer(seat) and seat not in self._choices:
                self._choices[seat] = self.start_thinking(seat)

    def take_due(self) -> AnyAction | None:
        for seat, choice in self._choices.items() if self.finishing or self.now >= self._due else ():
            if self.is_computer(seat) and choice.done():
                del self._choices[seat]
                # A choice that was lost with its worker is begun again.
                return None if isinstance(choice.exception(), BrokenExecutor) else choice.result()
        return None

    def hurry(self) -> None:
        self._due = self.now

    def finish(self) -> None:
        if self.saved.match.deal.phase is Phase.PLAYING:
            self.begin_finishing()

    @property
    def undo_allowed(self) -> bool:
        # A lesson's position has no deck to be rebuilt from.
        return (
            len(self.saved.match.deal.shuffle.deck) == len(DECK) and not self.remote and len(self.people) == 1
        )

    @property
    def can_undo(self) -> bool:
        return self.undo_allowed and not self.saved.match.deal.is_over and bool(self._own_moves())

    def undone(self) -> tuple[int, Match]:
        history = self.saved.game.history(self.saved.match)
        self._due = self.now + self.pace.play
        return self.people[0], next(islice(history, self._own_moves()[-1], None))

    def _own_moves(self) -> list[int]:
        return [at for at, action in enumerate(self.saved.match.deal.actions) if action.seat in self.people]
