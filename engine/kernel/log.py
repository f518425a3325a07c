"""The choices made in self-play, written into buffers for the trainer."""

from typing import Any

from engine.kernel.branches import Branches
from engine.kernel.features import Features
from engine.kernel.policy import Policy
from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import BAGS, MAX_MOVES, MAX_SEATS, MOVE_SIZE, RESULTS


# What `facts` holds for each choice, in order.
FACTS = ("step", "moves", "chosen", "turn", "seats", "decks", "led")
# The columns of `bags` for each bag: the policy's, and then the critic's.
WIDTHS = (*(28,) * 4, 32, 32, *(88,) * 4, 112, 40)
LONGEST_DEAL = 224
# A move's result is in hundredths of a point.
UNTRIED = -32768


class Log:
    """A row of `facts`, `bags` and `points` for each choice, of `moves` for each move, of `results` a deal.

    Bags are padded with 0. A move's row ends with its suit, and its result in the `branches` less that of
    the best move. `points` and `results` are by seat.
    """

    def __init__(self, buffers: Any, branches: Branches) -> None:
        facts, bags, points, moves, results = buffers
        self.facts, self.bags, self.points, self.moves, self.results = facts, bags, points, moves, results
        self.branches, self.widths, self.untried = branches, list(WIDTHS), UNTRIED
        self.most_choices, self.most_deals = len(facts) - LONGEST_DEAL, len(results)
        self.most_moves = len(moves) - LONGEST_DEAL * MAX_MOVES
        self.open = Features()
        self.clear()

    def clear(self) -> None:
        self.deals = self.step = self.choices = self.listed = self.column = 0

    def has_room(self) -> bool:
        """For one more deal."""
        return (
            self.choices <= self.most_choices
            and self.listed <= self.most_moves
            and self.deals < self.most_deals
        )

    def end_deal(self, table: Table) -> None:
        for seat in range(MAX_SEATS):
            for kind in range(RESULTS):
                self.results[self.deals, seat * RESULTS + kind] = table.result(seat, kind) * (
                    seat < table.seats
                )
        # The trainer numbers the deals by their first choices.
        self.deals += self.step > 0
        self.step = 0

    def _note(self, fact: int) -> None:
        self.facts[self.choices, self.column] = fact
        self.column += 1

    def _note_bags(self, features: Features, first: int) -> None:
        for bag in range(BAGS):
            width = self.widths[first + bag]
            count = min(width, features.sizes[bag])
            start = self.column
            for at in range(count):
                self.bags[self.choices, start + at] = features.rows[bag][at]
            for at in range(count, width):
                self.bags[self.choices, start + at] = 0
            self.column += width

    def add_choice(self, table: Table, policy: Policy, best: int, chosen: int) -> None:
        self.branches.run(table, policy, best)
        self.column = 0
        self._note(self.step)
        self._note(policy.moves.count)
        self._note(chosen)
        self._note(table.turn)
        self._note(table.seats)
        self._note(table.decks)
        self._note(policy.features.led)
        self.column = 0
        self.open.describe_all(table)
        self._note_bags(policy.features, 0)
        self._note_bags(self.open, BAGS)
        for seat in range(MAX_SEATS):
            self.points[self.choices, seat] = table.result(seat, 2) if seat < table.seats else 0.0
        for move in range(policy.moves.count):
            count = policy.move_features.sizes[move]
            for at in range(MOVE_SIZE):
                self.moves[self.listed, at] = policy.move_features.rows[move][at] if at < count else 0
            self.moves[self.listed, MOVE_SIZE] = policy.move_features.suit[move]
            gain = max(
                -30000.0, min(30000.0, 100 * (self.branches.results[move] - self.branches.results[best]))
            )
            self.moves[self.listed, MOVE_SIZE + 1] = int(gain) if self.branches.tried[move] else self.untried
            self.listed += 1
        self.choices += 1
        self.step += 1
