"""The choices made in self-play, written into buffers for the trainer."""

from typing import Any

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
FACTS = ("step", "moves", "chosen", "chance", "turn", "seats", "decks", "led")
# The columns of `bags` for each bag: the policy's, and then the critic's.
WIDTHS = (*(28,) * 4, 32, 32, *(88,) * 4, 112, 40)
CERTAIN, LONGEST_DEAL = 30_000, 224


class Log:
    """A row of `facts`, `bags` and `points` for each choice, of `moves` for each move, of `results` a deal.

    Bags are padded with 0. A move's row ends with its suit. `points` and `results` are by seat. A chance
    of -1 marks a choice that was searched.
    """

    def __init__(self, facts: Any, bags: Any, points: Any, moves: Any, results: Any) -> None:
        self.facts, self.bags, self.points, self.moves, self.results = facts, bags, points, moves, results
        self.widths, self.certain = list(WIDTHS), CERTAIN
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

    def add_choice(self, table: Table, policy: Policy, chosen: int, searched: bool) -> None:
        self.column = 0
        self._note(self.step)
        self._note(policy.moves.count)
        self._note(chosen)
        self._note(-1 if searched else int(policy.chances[chosen] * self.certain))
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
            self.listed += 1
        self.choices += 1
        self.step += 1
