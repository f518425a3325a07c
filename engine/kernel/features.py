"""A position as the network sees it: a bag of features for each suit, and one for all else.

A feature is one of so many values, and picks a row of the network. Rows are given out in the order that the
features are noted, so changing any of them means training afresh. Seats count from the one to move.
"""

from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        BAG_SIZE,
        BAGS,
        BOMB,
        GROUP_ROWS,
        KITTY,
        LANES,
        MAX_SEATS,
        RUFF,
        SUITS,
        TRUMPS,
        above,
        at_least,
        bucket,
        copies,
        highest,
        lowest,
        one,
        points_class,
        points_of,
        size,
        sure_winners,
        tally,
        threat_to,
        zeros,
    )


class Features:
    """Bag b holds `sizes[b]` of `rows[b]`. Row 0 is never used. `led` is the led suit, or -1."""

    def __init__(self) -> None:
        self.rows = [[0] * BAG_SIZE for _ in range(BAGS)]
        self.sizes = zeros(BAGS)
        self.standing = zeros(MAX_SEATS)
        self.places = zeros(LANES)
        self.bag = self.first = self.led = 0

    def _begin(self, bag: int) -> None:
        self.bag = bag
        self.first = 1
        self.sizes[bag] = 0

    def _add(self, value: int) -> None:
        self.rows[self.bag][self.sizes[self.bag]] = self.first + value
        self.sizes[self.bag] += 1

    def _note(self, value: int, values: int) -> None:
        """A negative value is left out."""
        if value >= 0:
            self._add(min(value, values - 1))
        self.first += values

    def describe_own(self, table: Table) -> None:
        """Only the seat's own cards, and what play has shown everyone."""
        for step in range(1, table.seats):
            self.standing[step] = table.standing_of(table.seat_after(step))
        for suit in range(SUITS):
            self._begin(suit)
            if suit != TRUMPS - 1 or table.no_trump:
                self._note_own_suit(table, suit)
                self._note_others_in_suit(table, suit)
        self._note_state(table, table.turn == table.burier)

    def describe_all(self, table: Table) -> None:
        """With every card face up."""
        for step in range(1, table.seats):
            self.standing[step] = table.defends(table.seat_after(step)) == table.defends(table.turn)
        for suit in range(SUITS):
            self._begin(suit)
            if suit != TRUMPS - 1 or table.no_trump:
                self._note_open_suit(table, suit)
        self._note_state(table, True)
        for step in range(table.seats):
            self._note(0 if table.strangers >> table.seat_after(step) & 1 else -1, 1)

    def _note_own_suit(self, table: Table, suit: int) -> None:
        """Faces are placed from the highest that is left, so that one weight serves every deck and level."""
        hand = table.hands[table.turn][suit]
        unseen = table.unseen(suit)
        faces = at_least(hand + unseen, 1)
        place = 0
        while faces and place < 16:
            lane = highest(faces)
            faces ^= one(lane)
            mine = copies(hand, lane)
            # The 14 ways that one to four copies are split between the hand and elsewhere.
            split = mine * (11 - mine) // 2 + copies(unseen, lane) - 1
            self._add((place * 3 + points_class(lane, table.fives, table.tens)) * 14 + split)
            place += 1
        self.first += 672
        pairs = at_least(hand, 2)
        self._note(bucket(size(hand)) * 4 + min(3, sure_winners(hand, unseen, 1)), 48)
        self._note(bucket(size(unseen)), 12)
        self._note(bucket(points_of(hand, table.fives, table.tens) // 5), 12)
        self._note(bucket(points_of(unseen, table.fives, table.tens) // 5), 12)
        self._note(
            min(3, tally(pairs)) * 4 + (min(3, tally(pairs & pairs >> 3)) if table.tractors else 0), 16
        )
        call = table.open_call_in(suit)
        if call >= 0:
            self._add((min(4, table.to_come[call]) - 1) * 5 + copies(hand, table.call_lane[call]))
        self.first += 20

    def _note_others_in_suit(self, table: Table, suit: int) -> None:
        foes = allies = 0
        for step in range(1, table.seats):
            seat = table.seat_after(step)
            has_played = step >= table.seats - table.played
            shown = -1
            if table.void[suit] >> seat & 1:
                shown = 0
                foes += not has_played and self.standing[step] != 1
                allies += not has_played and self.standing[step] == 1
            elif table.pairless[suit] >> seat & 1:
                shown = 1
            elif table.has_led[suit] >> seat & 1:
                shown = 2
            if shown >= 0:
                self._add((((step - 1) * 3 + shown) * 4 + self.standing[step]) * 2 + has_played)
        self.first += 168
        self._note(min(2, foes) * 3 + min(2, allies), 9)

    def _note_open_suit(self, table: Table, suit: int) -> None:
        kitty = table.hands[KITTY][suit]
        left = table.unplayed[suit] - kitty
        faces = at_least(left, 1)
        place = 0
        while faces and place < 16:
            lane = highest(faces)
            faces ^= one(lane)
            self.places[lane] = 1 + place * 34
            if (table.fives | table.tens) & one(lane):
                self._add(place * 34 + 31 + points_class(lane, table.fives, table.tens))
            place += 1
        placed = at_least(left, 1) ^ faces
        count = self.sizes[suit]
        for step in range(table.seats):
            hand = table.hands[table.seat_after(step)][suit]
            faces = at_least(hand, 1) & placed
            while faces:
                lane = lowest(faces)
                faces &= faces - 1
                self.rows[suit][count] = self.places[lane] + step * 4 + copies(hand, lane) - 1
                count += 1
        self.sizes[suit] = count
        self.first += 544
        for step in range(table.seats):
            seat = table.seat_after(step)
            hand = table.hands[seat][suit]
            self._add(step * 41 + (21 if table.void[suit] >> seat & 1 else min(20, size(hand))))
            if hand & (table.fives | table.tens):
                self._add(step * 41 + 21 + min(12, points_of(hand, table.fives, table.tens) // 5))
            pairs = at_least(hand, 2)
            if pairs & (pairs - 1):
                tractors = min(2, tally(pairs & pairs >> 3)) if table.tractors else 0
                self._add(step * 41 + 34 + tractors * 2 + (tally(pairs) > 2))
        self.first += 328
        winning = table.played and suit == (TRUMPS if table.best_height % BOMB >= RUFF else table.led_suit)
        self._note(tally(at_least(left, 1) & above(table.best_height % RUFF)) if winning else -1, 12)
        for call in range(table.made):
            if table.to_come[call] > 0 and table.call_suit[call] == suit:
                for step in range(table.seats):
                    held = copies(table.hands[table.seat_after(step)][suit], table.call_lane[call])
                    if held and self.sizes[self.bag] < BAG_SIZE:
                        self._add((step * 3 + min(3, table.to_come[call]) - 1) * 3 + min(3, held) - 1)

    def _note_state(self, table: Table, knows_kitty: bool) -> None:
        self._begin(SUITS)
        self.led = table.led_suit if table.played else -1
        defends = table.defends(table.turn)
        points = 0
        for suit in range(SUITS):
            points += points_of(table.unplayed[suit], table.fives, table.tens)
        over = (
            max(0, min(80, (table.total() - table.line + 200) // 5))
            if table.total() + 200 > table.line
            else 0
        )
        self._note((table.seats - 4) * 8 + table.played, 40)
        self._note(((table.decks - 1) * 2 + (table.first_lane > 0)) * 2 + table.no_trump, 16)
        self._note((table.tractors * 2 + table.per_card) * 2 + table.bombs + 8 * table.protect_sets, 16)
        self._note(table.after_turn(table.dealer) * 3 + (2 if table.may_join() else defends), 24)
        self._note(table.cards_left, 53)
        self._note(table.to_bury - 1, 10)
        self._note(over * 2 + defends, 162)
        self._note(over // 5 * 2 + defends, 34)
        self._note(0 if table.total() <= 0 else 1 if table.total() < table.line // 2 else 2, 3)
        self._note(points // 10, 41)
        self._note(min(16, table.kitty_points() // 5) * 2 + defends if knows_kitty else -1, 34)
        self._note(table.after_turn(table.burier), 8)
        self._note(table.level, 13)
        self._note(self._shown(table), 40)
        self._note_sides(table)
        if table.played:
            self._note_trick(table)
        self.first = GROUP_ROWS - MAX_SEATS

    def _shown(self, table: Table) -> int:
        """Who declared, and how many of the cards shown they still hold."""
        if table.declarer < 0:
            return -1
        return table.after_turn(table.declarer) * 5 + size(table.shown)

    def _note_sides(self, table: Table) -> None:
        for step in range(table.seats if table.calls else 0):
            seat = table.seat_after(step)
            self._add(step * 22 + (21 if table.defends(seat) else min(20, table.taken[seat] // 5)))
        self.first += 176
        self._note(table.open_calls() * 4 + table.calls - table.friends if table.calls else -1, 16)

    def _note_trick(self, table: Table) -> None:
        ruffed = table.best_height >= RUFF
        standing = self.standing[table.after_turn(table.best_seat)]
        rivals = table.unseen(TRUMPS if ruffed else table.led_suit)
        threat = threat_to(rivals, table.lead.width[0], table.best_height % RUFF)
        if not ruffed and table.lead.count > 1:
            threat = 0
        foes = allies = 0
        for step in range(1, table.seats - table.played):
            allies += self.standing[step] == 1
            foes += self.standing[step] != 1
        shape = 2 if table.lead.count > 1 else table.lead.length[0] > 1
        self._note(min(15, table.trick_points // 5) * 4 + standing, 64)
        self._note(table.after_turn(table.best_seat) * 2 + ruffed, 16)
        self._note(((min(table.led_size, 6) - 1) * 3 + min(3, table.lead.width[0]) - 1) * 3 + shape, 54)
        self._note((bucket(threat) * 4 + standing) * 2 + ruffed, 96)
        self._note((min(3, foes) * 3 + min(2, allies)) * 2 + (table.led_suit == TRUMPS), 24)
        self._note(min(3, table.cards_left - table.led_size), 4)
