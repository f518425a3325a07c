"""The legal moves that the policy chooses among: a varied few, not all of them."""

import cython

from engine.shengji.kernel.shapes import Shapes
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import highest_bit, zeros
    from engine.shengji.kernel.constants import LANES, MAX_MOVES, RUFF, SUITS, TRUMPS
    from engine.shengji.kernel.inline import (
        at_least,
        copies,
        copy_suits,
        highest,
        lowest,
        one,
        points_of,
        size,
        tally,
        whole_lanes,
    )


class Moves:
    """`unseen` is what the seat to move cannot place. `draft` is the move being put together.

    With `wide`, every single card is listed, and not just one of each kind.
    """

    def __init__(self) -> None:
        self.count = 0
        self.wide = False
        self.cards = [[0] * SUITS for _ in range(MAX_MOVES)]
        self.hand = zeros(SUITS)
        self.unseen = zeros(SUITS)
        self.draft = zeros(SUITS)
        self.shapes = Shapes()

    def generate(self, table: Table) -> None:
        self.count = 0
        for suit in range(SUITS):
            self.hand[suit] = table.hands[table.turn][suit]
            self.unseen[suit] = table.unseen(suit)
        if table.to_bury:
            for suit in range(SUITS):
                if suit != TRUMPS or self.count == 0:
                    self._add_singles(suit, self._kinds(table, suit, self.hand[suit], False))
        elif table.played == 0:
            for suit in range(SUITS):
                if self.hand[suit]:
                    self._add_leads(table, suit)
        elif size(self.hand[table.led_suit]) > table.led_size:
            self._add_follows(table)
        else:
            self._add_discards(table)

    def replace(self, moves: list[list[int]]) -> None:
        """List these instead, for the same position."""
        self.count = 0
        for cards in moves:
            for suit in range(SUITS):
                self.draft[suit] = cards[suit]
            self._append()

    def _kinds(self, table: Table, suit: int, pool: int, by_height: bool) -> int:
        """The lowest face of each kind. Kinds differ in points, copies held, and perhaps in cards above."""
        faces = at_least(pool, 1)
        if self.wide:
            return faces
        seen = kept = 0
        while faces:
            lane = lowest(faces)
            faces &= faces - 1
            kind = table.order.points_class[lane] * 3 + min(3, copies(pool, lane)) - 1
            if by_height:
                higher = size(self.unseen[suit] & table.order.from_step[table.order.step[lane] + 1])
                kind += 9 * min(5, highest_bit(2 * higher + 1))
            elif lane >= table.order.ace and table.rules.calls:
                kind += 9
            kept |= (~seen >> kind & 1) * one(lane)
            seen |= one(0) << kind
        return kept

    def _start(self, suit: int, cards: int) -> None:
        for each in range(SUITS):
            self.draft[each] = 0
        self.draft[suit] = cards

    def find(self, cards: list[int]) -> int:
        """The move's place in the list, or -1."""
        for index in range(self.count):
            differences = 0
            for suit in range(SUITS):
                differences |= self.cards[index][suit] ^ cards[suit]
            if not differences:
                return index
        return -1

    def _keep(self) -> None:
        """Add the draft, unless it is already listed."""
        if self.find(self.draft) < 0:
            self._append()

    def _append(self) -> None:
        if self.count < MAX_MOVES:
            copy_suits(self.cards[self.count], self.draft)
            self.count += 1

    def _add_new(self, suit: int, cards: int) -> None:
        if self.count < MAX_MOVES:
            for each in range(SUITS):
                self.cards[self.count][each] = 0
            self.cards[self.count][suit] = cards
            self.count += 1

    def _add_singles(self, suit: int, faces: int) -> None:
        while faces:
            self._add_new(suit, one(lowest(faces)))
            faces &= faces - 1

    def _add_single_follows(self, table: Table, suit: int, beyond: int) -> None:
        """The cards over step `beyond` would be winning, and so their height matters until the last play."""
        winners = self.hand[suit] & table.order.from_step[beyond + 1]
        faces = self._kinds(table, suit, winners, table.played < table.rules.seats - 1)
        self._add_singles(suit, faces | self._kinds(table, suit, self.hand[suit] - winners, False))

    def _cheapest(self, table: Table, pool: int, feeding: bool) -> int:
        """The card best spared from a pool, as a price that leaves its lane when divided by LANES."""
        faces = at_least(pool, 1)
        singles = faces ^ at_least(pool, 2)
        if feeding:
            if singles & table.order.tens:
                return lowest(singles & table.order.tens)
            if faces & table.order.tens:
                return LANES + lowest(faces & table.order.tens)
            if faces & table.order.fives:
                return 2 * LANES + lowest(faces & table.order.fives)
        blank = faces & ~(table.order.fives | table.order.tens)
        small = blank & ~table.order.from_step[table.order.ace]
        if small & singles:
            return 3 * LANES + lowest(small & singles)
        if small:
            return 4 * LANES + lowest(small & ~at_least(pool, 3) or small)
        return 5 * LANES + lowest(faces & table.order.fives or blank or faces)

    def _fill_in_suit(self, table: Table, suit: int, wanted: int, feeding: bool) -> None:
        """Add the suit's cheapest cards to the draft, as far as they go."""
        for _card in range(min(wanted, size(self.hand[suit] - self.draft[suit]))):
            self.draft[suit] += one(
                self._cheapest(table, self.hand[suit] - self.draft[suit], feeding) % LANES
            )

    def _fill_from_any(self, table: Table, feeding: bool) -> None:
        wanted = table.led_size
        for suit in range(SUITS):
            wanted -= size(self.draft[suit])
        for _card in range(wanted):
            best_suit = TRUMPS
            best = -1
            for suit in range(SUITS):
                pool = self.hand[suit] - self.draft[suit]
                if pool and (suit != TRUMPS or best < 0):
                    price = self._cheapest(table, pool, feeding)
                    if best < 0 or price < best:
                        best_suit, best = suit, price
            self.draft[best_suit] += one(best % LANES)

    def _add_leads(self, table: Table, suit: int) -> None:
        hand = self.hand[suit]
        sets = at_least(hand, 2)
        faces = self._kinds(table, suit, hand if self.wide else hand & ~whole_lanes(sets), True)
        self._add_singles(
            suit, faces | one(highest(at_least(hand, 1))) | one(self._cheapest(table, hand, False) % LANES)
        )
        while sets:
            held = copies(hand, lowest(sets))
            for width in range(2 if self.wide else held, held + 1):
                self._add_new(suit, width * one(lowest(sets)))
            sets &= sets - 1
        if table.rules.tractors and tally(at_least(hand, 2)) > 1:
            self._add_tractors(table, suit, 2 * at_least(hand, 2))
            if tally(at_least(hand, 3)) > 1:
                self._add_tractors(table, suit, 3 * at_least(hand, 3))
        if tally(at_least(hand, 1)) > 1:
            self._add_throws(table, suit)

    def _add_tractors(self, table: Table, suit: int, cards: int) -> None:
        self.shapes.split(table.order, cards, True)
        for part in range(self.shapes.count):
            if self.shapes.length[part] > 1:
                self._add_new(suit, self.shapes.cards[part])

    def _add_throws(self, table: Table, suit: int) -> None:
        """The sets that no unseen cards beat; then with those that are unlikely to be beaten."""
        hand = self.hand[suit]
        others = ((1 << table.rules.seats) - 1) ^ (1 << table.turn)
        unseen = 0 if table.void[suit] & others == others else self.unseen[suit]
        sure = likely = 0
        for width in range(1, 5):
            faces = at_least(hand, width) & ~at_least(hand, width + 1)
            rivals = 0 if width > 1 and table.pairless[suit] & others == others else at_least(unseen, width)
            safe = faces & table.order.from_step[table.order.step[highest(rivals)]] if rivals else faces
            sure += width * safe
            if width == 2:
                # A pair is seldom beaten by a face with just two copies out.
                rivals = at_least(unseen, 3)
                safe |= faces & table.order.from_step[table.order.step[highest(rivals)]] if rivals else faces
            likely += width * (faces if width > 2 else safe)
        pairs = at_least(hand, 2)
        linked = pairs & pairs >> 3 & ~table.order.from_step[table.order.ace] if table.rules.tractors else 0
        unsure = pairs & ~at_least(likely, 1)
        self._add_throw(suit, sure)
        self._add_throw(suit, likely)
        self._add_throw(suit, sure & whole_lanes(at_least(sure, 2)))
        if linked:
            self._add_throw(suit, sure | hand & whole_lanes(linked | linked << 3))
        if unsure:
            self._add_throw(suit, likely + 2 * one(highest(unsure)))
        if table.cards_left <= 8:
            self._add_throw(suit, hand)

    def _add_throw(self, suit: int, cards: int) -> None:
        if tally(at_least(cards, 1)) > 1:
            self._start(suit, cards)
            self._keep()

    def _add_follows(self, table: Table) -> None:
        suit = table.led_suit
        if table.led_size == 1:
            self._add_single_follows(table, suit, min(table.best_height, RUFF - 1))
            return
        self.shapes.draw(table.order, table.lead, self.hand[suit], False, table.rules.short_tractors)
        self._add_shaped(table, suit)
        self._add_bombs(table, suit)
        if table.rules.protect_sets:
            self.shapes.draw(table.order, table.lead, self.hand[suit], True, table.rules.short_tractors)
            self._add_shaped(table, suit)

    def _add_bombs(self, table: Table, suit: int) -> None:
        quads = at_least(self.hand[suit], 4) if table.is_bomb(self.hand[suit]) else 0
        while quads:
            self._start(suit, 4 * one(lowest(quads)))
            self._keep()
            quads &= quads - 1

    def _add_shaped(self, table: Table, suit: int) -> None:
        """A play for each place of the first of `shapes`, finished cheaply, and finished with points."""
        hand = self.hand[suit]
        places = self.shapes.list_runs(table.order, 0, hand, hand) if self.shapes.count else 1
        for place in range(places):
            first = self.shapes.width[0] * self.shapes.runs[0][place] if self.shapes.count else 0
            if not self.shapes.supplied(table.order, 1, hand - first, hand):
                continue
            for feeding in range(1 if size(first) == table.led_size else 2):
                self._start(suit, first)
                self._take_other_shapes(table, suit, feeding == 1)
                self._fill_in_suit(table, suit, table.led_size - size(self.draft[suit]), feeding == 1)
                self._keep()

    def _take_other_shapes(self, table: Table, suit: int, feeding: bool) -> None:
        hand = self.hand[suit]
        for index in range(1, self.shapes.count):
            width = self.shapes.width[index]
            if width == 1:
                return
            pool = hand - self.draft[suit]
            best = best_price = 0
            for place in range(self.shapes.list_runs(table.order, index, pool, hand)):
                cards = width * self.shapes.runs[index][place]
                breaks = tally(at_least(pool, width + 1) & self.shapes.runs[index][place])
                price = (
                    place
                    + LANES * breaks
                    + (-1 if feeding else 1) * points_of(cards, table.order.fives, table.order.tens)
                )
                if (not best or price < best_price) and self.shapes.supplied(
                    table.order, index + 1, pool - cards, hand
                ):
                    best, best_price = cards, price
            self.draft[suit] += best

    def _add_discards(self, table: Table) -> None:
        """All that is left of the led suit, made up from elsewhere; or a ruff."""
        led = table.led_suit
        short = table.led_size - size(self.hand[led])
        if short == 0:
            self._add_new(led, self.hand[led])
            return
        if table.led_size == 1:
            for suit in range(TRUMPS):
                self._add_singles(suit, self._kinds(table, suit, self.hand[suit], False))
            self._add_single_follows(table, TRUMPS, max(-1, table.best_height - RUFF))
            return
        if not self.hand[led] and size(self.hand[TRUMPS]) >= short:
            self.shapes.copy_from(table.lead)
            self._add_shaped(table, TRUMPS)
            self._add_bombs(table, TRUMPS)
        for feeding in range(2):
            for suit in range(TRUMPS):
                if suit != led and self.hand[suit]:
                    self._start(led, self.hand[led])
                    self._fill_in_suit(table, suit, short, feeding == 1)
                    self._fill_from_any(table, feeding == 1)
                    self._keep()
            self._start(led, self.hand[led])
            self._fill_from_any(table, feeding == 1)
            self._keep()
