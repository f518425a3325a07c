"""Guandan's replay."""

from engine.guandan.match import Match
from game.guandan.reviewer import REVIEWER
from game.rooms.continuation_room import ContinuationRoom
from game.rooms.replay_room import ReplayRoom


class GuandanReplay(ReplayRoom[Match]):
    reviewer = REVIEWER

    def seconds_shown(self) -> float:
        table = self.states[self.at].deal.table
        return self.pace.play + (self.pace.trick if table.plays and not table.top else 0)


class GuandanContinuation(ContinuationRoom[Match], GuandanReplay):
    pass
