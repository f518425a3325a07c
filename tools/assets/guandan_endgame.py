"""An exact search of a Guandan ending with open hands. It tries every subset of a hand, by every reading."""

from bisect import bisect
from itertools import combinations
from typing import NamedTuple

from engine.cards import Cards, without
from engine.guandan.actions import Pass, Play, cards_of
from engine.guandan.bots.goals import RISES
from engine.guandan.order import Order
from engine.guandan.plays import Combination, beats, readings
from engine.guandan.rules import side_of
from engine.guandan.scoring import rise_of
from engine.guandan.view import Table
from game.guandan.school.puzzles import key_of

_Hands = tuple[Cards, ...]


class Position(NamedTuple):
    """The table keeps no history, so that equal positions are searched once."""

    hands: _Hands
    table: Table

    @classmethod
    def of(cls, hands: _Hands, table: Table) -> "Position":
        return cls(
            tuple(tuple(sorted(it)) for it in hands),
            Table(table.turn, (), table.top, table.hand_sizes, table.out),
        )

    def after(self, move: Play | Pass) -> "Position":
        hands = list(self.hands)
        hands[move.seat] = without(hands[move.seat], cards_of(move))
        return Position.of(tuple(hands), self.table.after(move))


class Endgame:
    """For hands that can make no straight flush, so that plays which differ only in suits are the same."""

    def __init__(self, order: Order) -> None:
        self._order = order
        self._plays: dict[Cards, list[Combination]] = {}
        self._reached: dict[tuple[Position, int], bool] = {}

    def moves(self, position: Position) -> list[Play | Pass]:
        """The longest first, and a pass last."""
        seat, top, order = position.table.turn, position.table.top, self._order
        if (hand := position.hands[seat]) not in self._plays:
            subsets = (it for size in range(len(hand), 0, -1) for it in combinations(hand, size))
            distinct = {key_of(it, order): it for it in subsets}
            self._plays[hand] = [play for it in distinct.values() for play in readings(it, order)]
        able = (it for it in self._plays[hand] if not top or beats(it, top.combination, order))
        passes = [Pass(seat)] if top else []
        return [*(Play(seat, *it) for it in able), *passes]

    def reaches(self, position: Position, rise: int) -> bool:
        """Whether side 0 can force at least this rise. One below zero is the other side's."""
        if order := position.table.final_order:
            return rise_of(order) * (-1 if side_of(order[0]) else 1) >= rise
        # Whoever is out first has won, by one level at least.
        if (out := position.table.out) and (rise >= 0 if side_of(out[0]) else rise <= 1):
            return not side_of(out[0])
        if (position, rise) not in self._reached:
            results = (self.reaches(position.after(it), rise) for it in self.moves(position))
            self._reached[position, rise] = (all if side_of(position.table.turn) else any)(results)
        return self._reached[position, rise]

    def rise(self, position: Position) -> int:
        """Side 0's, with the best play all round."""
        return RISES[bisect(RISES[1:], False, key=lambda it: not self.reaches(position, it))]

    def best_moves(self, position: Position) -> list[Play | Pass]:
        rise, is_theirs = self.rise(position), side_of(position.table.turn)
        return [
            it
            for it in self.moves(position)
            if self.reaches(position.after(it), rise + is_theirs) != is_theirs
        ]
