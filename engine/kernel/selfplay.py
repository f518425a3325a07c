"""Random deals played inside the kernel: to learn from, to compare two players, and to time."""

from engine.kernel.dealing import Dealing
from engine.kernel.log import Log
from engine.kernel.player import Player
from engine.kernel.policy import Policy
from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import FIRST_LEVEL, TOP_PLAIN, TRUMPS, below, next_state


class SelfPlay:
    """Each method takes `rules`: a table with no cards. Levels and dealers are drawn at random."""

    def __init__(self, seed: int) -> None:
        self.state = seed
        self.rules = Table()
        self.dealing = Dealing(self.rules, seed + 1)
        self.start = Table()
        self.table = Table()

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def _deal(self, rules: Table) -> None:
        """A new deal in `start`, ready for the burial."""
        self.rules.copy_from(rules)
        self.rules.set_level(rules.first_lane + self._below(FIRST_LEVEL + 1 - rules.first_lane))
        self.rules.seat_dealer(self._below(rules.seats))
        self.dealing.first_deal = self._below(8) == 0
        self.dealing.shuffle()
        self.dealing.deal(self.start, 0, 0, 0)

    def play(self, rules: Table, policy: Policy, deals: int) -> float:
        """The attackers' mean total over new deals."""
        total = 0.0
        with cython.nogil:
            for _deal in range(deals):
                self._deal(rules)
                total += policy.play_out(self.start)
        return total / deals

    def duel(self, rules: Table, first: Player, second: Player) -> tuple[float, float]:
        """The first's lead in points and in levels on one new deal, played as `tieniu arena` plays it."""
        points = levels = 0.0
        pairs = rules.seats == 4 and not rules.calls
        turns = 2 if pairs else rules.seats
        with cython.nogil:
            self._deal(rules)
            for seat in range(turns):
                self.table.copy_from(self.start)
                while self.table.cards_left:
                    if self.table.turn % turns == seat:
                        first.policy.make(self.table, first.choose(self.table))
                    else:
                        second.policy.make(self.table, second.choose(self.table))
                points += self.table.result(seat, 2) * 20 * rules.decks
                levels += self.table.result(seat, 1)
                if self.table.total() >= self.table.line:
                    levels += self.table.stake(seat)
        return points / turns, levels / turns

    def record(self, rules: Table, policy: Policy, stranger: Policy, log: Log, choices: int) -> None:
        """Play new deals until the log has so many choices, drawing each move by its chance.

        In one deal in four, some seats are strangers, whose choices are not logged.
        """
        with cython.nogil:
            while log.choices < choices and log.has_room():
                self._deal(rules)
                self.start.strangers = self._below(1 << rules.seats) if self._below(4) == 0 else 0
                while self.start.cards_left:
                    self._step(policy, stranger, log)
                log.end_deal(self.start)

    def _step(self, policy: Policy, stranger: Policy, log: Log) -> None:
        if self.start.to_bury == 1 and self._below(3) == 0:
            self._call_at_random()
        if self.start.strangers >> self.start.turn & 1:
            stranger.make(self.start, stranger.draw(stranger.rate(self.start), 1.5))
            return
        best = policy.rate(self.start)
        move = policy.draw(best, 1.0)
        if policy.moves.count > 1:
            log.add_choice(self.start, policy, best, move)
        policy.make(self.start, move)

    def _call_at_random(self) -> None:
        """So that the network meets other calls than its own."""
        if self.start.calls and not self.start.made:
            lane = TOP_PLAIN - (self._below(6) == 0)
            self.start.add_call(self._below(TRUMPS - 1), lane, 1 + self._below(self.start.decks))
