"""Random deals played inside the kernel: to learn from, to compare two players, and to time."""

import cython

from engine.shengji.kernel.dealing import Dealing
from engine.shengji.kernel.history import History
from engine.shengji.kernel.log import Log
from engine.shengji.kernel.player import Player
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.constants import LEVELS, POINTS
    from engine.search.inline import below, next_state, zeros
    from engine.shengji.kernel.constants import MAX_SEATS, RANKS, TRUMPS


class SelfPlay:
    """Each method takes an `empty` table, for its rules. Levels and dealers are drawn at random."""

    def __init__(self, seed: int) -> None:
        self.state = seed
        self.empty = Table()
        self.dealing = Dealing(self.empty, seed + 1)
        self.start = Table()
        self.table = Table()
        self.temperatures = zeros(MAX_SEATS)

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def _deal(self, empty: Table) -> None:
        """A new deal in `start`, ready for the burial."""
        lowest_level = empty.rules.lowest + empty.rules.constant_twos
        self.empty.copy_from(empty)
        self.empty.order.build(empty.rules, lowest_level + self._below(RANKS - lowest_level), False)
        self.empty.seat_dealer(self._below(empty.rules.seats))
        self.dealing.first_deal = self._below(8) == 0
        self.dealing.shuffle()
        self.dealing.deal(self.start, 0, 0, 0)

    def play(self, empty: Table, policy: Policy, deals: int) -> float:
        """The attackers' mean total over new deals."""
        total = 0.0
        with cython.nogil:
            for _deal in range(deals):
                self._deal(empty)
                total += policy.play_out(self.start)
        return total / deals

    def play_loosely(self, empty: Table, policy: Policy, temperatures: list[float], history: History) -> None:
        """Leave a new deal's plays in the history, and its table at the first lead in `start`.

        The higher a seat's temperature, the more often it considers cards that the policy would not list.
        """
        for seat in range(empty.rules.seats):
            self.temperatures[seat] = temperatures[seat]
        with cython.nogil:
            self._deal(empty)
            while self.start.to_bury:
                policy.make(
                    self.start, policy.draw(policy.rate(self.start), self.temperatures[self.start.turn])
                )
            self.table.copy_from(self.start)
            history.begin(self.start)
            while self.table.cards_left:
                policy.moves.wide = self._below(100) < 12 * self.temperatures[self.table.turn]
                move = policy.draw(policy.rate(self.table), self.temperatures[self.table.turn])
                policy.make(self.table, move)
                suit = self.table.led_suit
                history.add(self.table, self.table.move[suit] != policy.moves.cards[move][suit])
            policy.moves.wide = False

    def duel(self, empty: Table, first: Player, second: Player) -> tuple[float, float]:
        """The first's lead in points and in levels on one new deal, played as `tieniu arena` plays it."""
        points = levels = 0.0
        pairs = empty.rules.seats == 4 and not empty.rules.calls
        turns = 2 if pairs else empty.rules.seats
        with cython.nogil:
            self._deal(empty)
            for seat in range(turns):
                self.table.copy_from(self.start)
                while self.table.cards_left:
                    if self.table.turn % turns == seat:
                        first.policy.make(self.table, first.choose(self.table))
                    else:
                        second.policy.make(self.table, second.choose(self.table))
                points += self.table.result(seat, POINTS) * 20 * empty.rules.decks
                levels += self.table.result(seat, LEVELS)
                if self.table.total() >= self.table.rules.takeover:
                    levels += self.table.stake(seat)
        return points / turns, levels / turns

    def record(self, empty: Table, policy: Policy, older_policy: Policy, log: Log, choices: int) -> None:
        """Play new deals until the log has so many choices, drawing each move by its chance.

        In one deal in four, some seats are played loosely by the older policy, and are not logged.
        """
        with cython.nogil:
            while log.choices < choices:
                self._deal(empty)
                other_styles = self._below(1 << empty.rules.seats) if self._below(4) == 0 else 0
                log.begin_deal(other_styles)
                while self.start.cards_left:
                    if self.start.to_bury == 1 and self._below(3) == 0:
                        self._call_at_random()
                    if other_styles >> self.start.turn & 1:
                        older_policy.make(self.start, older_policy.draw(older_policy.rate(self.start), 1.5))
                    else:
                        self._play_and_log(policy, log)
                log.end_deal(self.start)

    def _play_and_log(self, policy: Policy, log: Log) -> None:
        best = policy.rate(self.start)
        move = policy.draw(best, 1.0)
        if policy.moves.count > 1:
            log.add_choice(self.start, policy, best, move)
        policy.make(self.start, move)

    def _call_at_random(self) -> None:
        """So that the network meets other calls than its own."""
        if self.start.rules.calls and not self.start.made:
            lane = self.start.order.ace - (self._below(6) == 0)
            self.start.add_call(self._below(TRUMPS - 1), lane, 1 + self._below(self.start.rules.decks))
