"""Shengji's replay."""

from engine.cards import Cards
from engine.shengji.actions import Pass
from engine.shengji.deal import history
from engine.shengji.leading import can_beat
from engine.shengji.match import Match, with_deal
from engine.shengji.shapes import split_lead
from game.rooms.continuation_room import ContinuationRoom
from game.rooms.replay_room import ReplayRoom
from game.shengji.reviewer import REVIEWER


class ShengjiReplay(ReplayRoom[Match]):
    reviewer = REVIEWER

    def states_of(self, match: Match) -> list[Match]:
        return [with_deal(match, state) for state in history(match.deal)]

    def is_step(self, action: int) -> bool:
        return not isinstance(self.actions[action], Pass)

    def stops_after(self, action: int) -> bool:
        """Also a pass that settles trumps, or declines to steal."""
        return self.is_step(action) or self.states[action + 1].deal.trump is not None

    def seconds_shown(self) -> float:
        deal = self.states[self.at].deal
        return self.pace.play + (self.pace.trick if deal.tricks and not deal.table else 0)

    @property
    def throw_beaten(self) -> tuple[int, Cards] | None:
        """Of a throw that has just failed: a seat that could beat a part of it, and that part."""
        deal = self.states[self.at].deal
        parts = (
            split_lead(deal.table[0].tried, deal.order, deal.rules)
            if deal.table and deal.table[0].tried
            else ()
        )
        others = deal.rules.seats_from(deal.turn)[:-1]
        return next(
            (
                (seat, it.cards)
                for it in parts
                for seat in others
                if can_beat(deal.hands[seat], it, deal.order)
            ),
            None,
        )


class ShengjiContinuation(ContinuationRoom[Match], ShengjiReplay):
    pass
