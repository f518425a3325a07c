"""A list of shapes: the parts of a lead, or what a follower owes."""

import cython

from engine.shengji.kernel.order import Order

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import COPIES, MAX_MOVES, MAX_SHAPES
    from engine.shengji.kernel.inline import at_least, lowest, one, tally


class Shapes:
    """Shape i is `length[i]` sets of `width[i]`, from faces held at most `cap[i]` times.

    The parts of a lead also have their `step` and `cards`. `runs` is working space, one row a shape.
    """

    def __init__(self) -> None:
        self.count = 0
        self.width = zeros(MAX_SHAPES)
        self.length = zeros(MAX_SHAPES)
        self.cap = zeros(MAX_SHAPES)
        self.step: list[int] = zeros(MAX_SHAPES)
        self.cards: list[int] = zeros(MAX_SHAPES)
        self.runs = [[0] * MAX_MOVES for _ in range(MAX_SHAPES)]

    def add(self, width: int, length: int, cap: int) -> None:
        self.width[self.count] = width
        self.length[self.count] = length
        self.cap[self.count] = cap
        self.count += 1

    def copy_from(self, other: "Shapes") -> None:
        self.count = 0
        for index in range(other.count):
            self.step[index] = other.step[index]
            self.cards[index] = other.cards[index]
            self.add(other.width[index], other.length[index], other.cap[index])

    def split(self, order: Order, cards: int, tractors: bool) -> None:
        """Become the parts of a lead, the largest and then widest first."""
        self.count = 0
        for width in range(COPIES, 0, -1):
            faces = at_least(cards, width) & ~at_least(cards, width + 1)
            growing = -1
            while faces:
                lane = lowest(faces)
                faces ^= one(lane)
                gap = 1 if growing < 0 else order.step[lane] - self.step[growing] - self.length[growing]
                if tractors and width > 1 and gap == 0:
                    self.length[growing] += 1
                    self.cards[growing] += width * one(lane)
                    continue
                if gap >= 0:
                    growing = self.count
                self.step[self.count] = order.step[lane]
                self.cards[self.count] = width * one(lane)
                self.add(width, 1, COPIES)
        if tractors:
            self._sort_by_size()

    def _sort_by_size(self) -> None:
        for index in range(1, self.count):
            at = index
            while at and self.width[at] * self.length[at] > self.width[at - 1] * self.length[at - 1]:
                self.width[at], self.width[at - 1] = self.width[at - 1], self.width[at]
                self.length[at], self.length[at - 1] = self.length[at - 1], self.length[at]
                self.step[at], self.step[at - 1] = self.step[at - 1], self.step[at]
                self.cards[at], self.cards[at - 1] = self.cards[at - 1], self.cards[at]
                at -= 1

    def list_runs(self, order: Order, index: int, pool: int, held: int) -> int:
        """Put the flags of each place for a shape in `runs[index]`, lowest first, and count them."""
        usable = at_least(pool, self.width[index]) & ~at_least(held, self.cap[index] + 1)
        return self._extend(order, index, usable, 0, usable, self.length[index], 0)

    def _extend(
        self, order: Order, index: int, usable: int, run: int, choices: int, left: int, found: int
    ) -> int:
        """Lengthen a run by each of the choices. There are several on a step where cards are equal."""
        while choices and found < MAX_MOVES:
            lane = lowest(choices)
            choices &= choices - 1
            if left == 1:
                self.runs[index][found] = run | one(lane)
                found += 1
            else:
                step = order.step[lane] + 1
                above = usable & order.from_step[step] & ~order.from_step[step + 1]
                found = self._extend(order, index, usable, run | one(lane), above, left - 1, found)
        return found

    def supplied(self, order: Order, first: int, pool: int, held: int) -> bool:
        """Whether the pool holds all the shapes from `first` on at once. Singles are not counted."""
        return first >= self.count or self._tractors_fit(order, first, first, pool, held)

    def _tractors_fit(self, order: Order, first: int, index: int, pool: int, held: int) -> bool:
        while index < self.count and self.length[index] == 1:
            index += 1
        if index == self.count:
            return self._sets_fit(first, pool, held)
        for place in range(self.list_runs(order, index, pool, held)):
            if self._tractors_fit(
                order, first, index + 1, pool - self.width[index] * self.runs[index][place], held
            ):
                return True
        return False

    def _sets_fit(self, first: int, pool: int, held: int) -> bool:
        """The counting argument of engine.shengji.packing.meets."""
        held_three = at_least(held, 3)
        held_four = at_least(held, 4)
        exactly_two = at_least(pool, 2) ^ at_least(pool, 3)
        exactly_three = at_least(pool, 3) ^ at_least(pool, 4)
        twos = tally(exactly_two & ~held_three)
        threes = tally(exactly_three & ~held_four)
        fours = tally(at_least(pool, 4))
        pairs = capped_pairs = triples = 0
        for index in range(first, self.count):
            width = self.width[index] if self.length[index] == 1 else 0
            cap = self.cap[index]
            fours -= width == 4
            triples += width == 3 and cap == 4
            threes -= width == 3 and cap == 3
            pairs += width == 2 and cap == 4
            capped_pairs += width == 2 and cap == 3
            twos -= width == 2 and cap == 2
        if twos < 0:
            return False
        twos += tally(exactly_two & held_three & ~held_four) - capped_pairs
        threes += min(twos, 0)
        if threes < 0:
            return False
        threes += tally(exactly_three & held_four) - triples
        fours += min(threes, 0)
        return (
            fours >= 0 and max(twos, 0) + tally(exactly_two & held_four) + max(threes, 0) + 2 * fours >= pairs
        )

    def _try_to_add(self, order: Order, width: int, length: int, sets: int, cap: int, held: int) -> bool:
        for _set in range(sets):
            self.add(width, length, cap)
        if self.supplied(order, 0, held, held):
            return True
        self.count -= sets
        return False

    def draw(self, order: Order, lead: "Shapes", held: int, protect: bool, shorter: bool) -> None:
        """Become what the lead draws from a holding. With `shorter`, a tractor draws shorter ones."""
        self.count = 0
        if not at_least(held, 2):
            return
        # A byte for each width counts the sets that draw on their own.
        loose = 0
        for index in range(lead.count):
            width = lead.width[index]
            left = length = lead.length[index]
            while length > 1:
                if self._try_to_add(order, width, length, 1, width if protect else COPIES, held):
                    left -= length
                    length = min(length, left)
                else:
                    length = length - 1 if shorter else 0
            loose += left << 8 * (width - 1)
        for width in range(COPIES, 1, -1):
            cap = width if protect else COPIES
            for _set in range(loose >> 8 * (width - 1) & 255):
                if self._try_to_add(order, width, 1, 1, cap, held):
                    continue
                if width == 4 and (
                    self._try_to_add(order, 3, 1, 1, cap, held) or self._try_to_add(order, 2, 1, 2, cap, held)
                ):
                    continue
                if width == 2 or not self._try_to_add(order, 2, 1, 1, cap, held):
                    break

    def paid_by(
        self, order: Order, lead: "Shapes", held: int, play: int, protect: bool, shorter: bool
    ) -> bool:
        """Whether a play, all in the led suit, meets the holding's duty. Uses this list as working space."""
        self.draw(order, lead, held, False, shorter)
        if self.supplied(order, 0, play, held):
            return True
        if protect:
            self.draw(order, lead, held, True, shorter)
        return protect and self.supplied(order, 0, play, held)

    def is_two_pair_tractor(self) -> bool:
        return self.count == 1 and self.width[0] == 2 and self.length[0] == 2

    def top_step(self, order: Order, index: int, pool: int) -> int:
        """The highest step at which the pool holds one shape, or -1."""
        found = self.list_runs(order, index, pool, 0)
        return order.step[lowest(self.runs[index][found - 1])] if found else -1

    def main_step(self, order: Order, cards: int) -> int:
        """How high the main part can stand when the cards form all these shapes, or -1."""
        for place in range(self.list_runs(order, 0, cards, 0) - 1, -1, -1):
            run = self.runs[0][place]
            if self.supplied(order, 1, cards - self.width[0] * run, 0):
                return order.step[lowest(run)]
        return -1
