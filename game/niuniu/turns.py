"""Niuniu's pacing: all act at once, and each computer takes its own time."""

import random

from engine.niuniu.actions import Action
from engine.niuniu.match import Match, view_of
from engine.niuniu.player import NiuniuBot
from engine.niuniu.view import Phase, SeatView
from game.rooms.pace import Pace
from game.rooms.turns import TurnPolicy


def opening_seconds(view: SeatView, pace: Pace) -> float:
    """How long a phase takes to deal its cards, or to name its banker."""
    if view.phase is Phase.STAKING:
        return 1.5 + pace.play if view.contenders else 0.4 + pace.play
    return 0.2 * view.seats + 0.2 if view.dealt else 0.3


class NiuniuTurns(TurnPolicy[Match]):
    def set_up(self) -> None:
        self._chance = random.Random(0 if self.seeded else None)
        self._due: list[float] = []

    def changes_moment(self, before: Match, action: Action) -> bool:
        return self.saved.match.round.phase is not before.round.phase

    def moment_changed(self) -> None:
        match = self.saved.match
        settled = self.now + opening_seconds(view_of(match, None), self.pace)
        self._due = [settled + self.pace.play * self._chance.uniform(0.5, 2) for _ in range(match.seats)]

    def take_due(self) -> Action | None:
        for seat in sorted(self.waiting_for(), key=self._due.__getitem__):
            if self.is_computer(seat) and self.now >= self._due[seat]:
                return NiuniuBot(self._chance).choose(view_of(self.saved.match, seat))
        return None
