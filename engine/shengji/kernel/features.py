"""A position as the network sees it: a bag of features for each suit, and one for all else.

A feature is one of the values of a block in layout.py, and picks a row of the network. Seats count from
the one to move.
"""

import cython

from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.search.layout import Block
    from engine.shengji.kernel.constants import (
        BAGS,
        BOMB,
        DOUBLING,
        KITTY,
        LANES,
        MAX_FEATURES,
        MAX_SEATS,
        PLACES,
        RUFF,
        SMALLEST_PART,
        SUITS,
        TRUMPS,
        WHOLE_LEAD,
    )
    from engine.shengji.kernel.inline import (
        at_least,
        bucket,
        copies,
        highest,
        lowest,
        one,
        points_of,
        size,
        tally,
        threat_to,
    )
    from engine.shengji.kernel.layout import OpenSuit, OwnSuit, Rows, State


class Features:
    """It lists `count` of `rows`. Once a whole position is described, bag b begins at `starts[b]`.

    `first` is the first row of the bag's table. In training, `other_styles` has a bit for each seat that an
    older policy plays.
    """

    def __init__(self) -> None:
        self.rows = zeros(MAX_FEATURES)
        self.starts = zeros(BAGS + 1)
        self.standing = zeros(MAX_SEATS)
        self.places = zeros(LANES)
        self.count = self.first = self.standings = self.other_styles = 0

    def _add(self, block: Block, value: int) -> None:
        self.rows[self.count] = self.first + block.first + value
        self.count += 1

    def _note(self, block: Block, value: int) -> None:
        """A value past the block's last counts as the last."""
        self._add(block, min(value, block.size - 1))

    def _flag(self, block: Block, is_on: bool) -> None:
        if is_on:
            self._add(block, 0)

    def begin_own(self, table: Table) -> None:
        self.count = 0
        self.standings = table.rules.seats
        for step in range(1, table.rules.seats):
            self.standing[step] = (
                table.standing_of(table.seat_after(step)) if table.rules.calls else 1 - step % 2
            )
            self.standings = self.standings * 4 + self.standing[step]

    def describe_own(self, table: Table) -> None:
        """Only the seat's own cards, and what play has shown everyone."""
        self.begin_own(table)
        for suit in range(SUITS):
            if suit != TRUMPS - 1 or table.order.no_trump:
                self.note_own_cards(table, suit)
                self.note_others_in_suit(table, suit)
            self.starts[suit + 1] = self.count
        self.note_own_state(table)
        self.starts[BAGS] = self.count

    def describe_all(self, table: Table) -> None:
        """With every card face up."""
        self.count = 0
        for step in range(1, table.rules.seats):
            self.standing[step] = table.defends(table.seat_after(step)) == table.defends(table.turn)
        for suit in range(SUITS):
            if suit != TRUMPS - 1 or table.order.no_trump:
                self._note_open_suit(table, suit)
            self.starts[suit + 1] = self.count
        self.first = Rows.CRITIC_STATE.first
        self._note_state(table, True)
        for step in range(table.rules.seats if self.other_styles else 0):
            if self.other_styles >> table.seat_after(step) & 1:
                self._add(State.OTHER_STYLES, step)
        self.starts[BAGS] = self.count

    def open_call(self, table: Table, suit: int) -> int:
        """The value of the suit's OPEN_CALL, or -1."""
        call = table.open_call_in(suit) if table.made else -1
        if call < 0:
            return -1
        return (min(4, table.to_come[call]) - 1) * 5 + copies(
            table.hands[table.turn][suit], table.call_lane[call]
        )

    def note_own_cards(self, table: Table, suit: int) -> None:
        """Faces are placed from the highest that is left, so that one weight serves every deck and level.

        The policy caches the sum of these rows, so its key must hold all that they depend on.
        """
        self.first = Rows.POLICY_TRUMPS.first if suit == TRUMPS else Rows.POLICY_SIDE_SUIT.first
        hand = table.hands[table.turn][suit]
        unseen = table.unseen(suit)
        faces = at_least(hand + unseen, 1)
        place = tally(faces)
        while faces:
            lane = lowest(faces)
            faces &= faces - 1
            place -= 1
            mine = copies(hand, lane)
            # The 14 ways that one to four copies are split between the hand and elsewhere.
            split = (mine * (11 - mine) >> 1) + copies(unseen, lane) - 1
            if place < PLACES:
                self._add(OwnSuit.FACES, (place * 3 + table.order.points_class[lane]) * 14 + split)
        pairs = at_least(hand, 2)
        winners = hand & table.order.from_step[table.order.step[highest(unseen)]] if unseen else hand
        tractors = min(3, tally(pairs & pairs >> 3)) if table.rules.tractors else 0
        self._add(OwnSuit.LENGTH_AND_WINNERS, bucket(size(hand)) * 4 + min(3, size(winners)))
        self._add(OwnSuit.UNSEEN_LENGTH, bucket(size(unseen)))
        self._add(OwnSuit.POINTS, bucket(points_of(hand, table.order.fives, table.order.tens) // 5))
        self._add(OwnSuit.UNSEEN_POINTS, bucket(points_of(unseen, table.order.fives, table.order.tens) // 5))
        self._add(OwnSuit.PAIRS_AND_TRACTORS, min(3, tally(pairs)) * 4 + tractors)
        self._flag(OwnSuit.CONSTANT_TWOS, table.rules.constant_twos)
        call = self.open_call(table, suit)
        if call >= 0:
            self._add(OwnSuit.OPEN_CALL, call)

    def _played_to(self, table: Table, suit: int) -> int:
        """Who has played to the trick matters only in the led suit and in trumps."""
        return table.played * ((suit == table.led_suit) | (suit == TRUMPS))

    def others_key(self, table: Table, suit: int) -> int:
        """All that `note_others_in_suit` depends on, as one number above 0."""
        shown = table.void[suit] << 16 | table.pairless[suit] << 8 | table.has_led[suit]
        key: int = shown & ~(0x010101 << table.turn)
        if not key:
            return 1
        key = (key * MAX_SEATS + table.turn) * MAX_SEATS + self._played_to(table, suit)
        return key << 20 | self.standings

    def note_others_in_suit(self, table: Table, suit: int) -> None:
        self.first = Rows.POLICY_TRUMPS.first if suit == TRUMPS else Rows.POLICY_SIDE_SUIT.first
        foes = allies = 0
        seat = table.turn
        telling = (table.void[suit] | table.pairless[suit] | table.has_led[suit]) & ~(1 << seat)
        for step in range(1, table.rules.seats if telling else 0):
            seat = seat + 1 if seat + 1 < table.rules.seats else 0
            has_played = step >= table.rules.seats - self._played_to(table, suit)
            void = table.void[suit] >> seat & 1
            shown = (1 - void) * (2 - (table.pairless[suit] >> seat & 1))
            foes += void & (not has_played) & (self.standing[step] != 1)
            allies += void & (not has_played) & (self.standing[step] == 1)
            # Listed and then taken back, which is faster than a branch that cannot be foretold.
            self._add(
                OwnSuit.SHOWN_BY_SEAT, (((step - 1) * 3 + shown) * 4 + self.standing[step]) * 2 + has_played
            )
            self.count -= 1 - (telling >> seat & 1)
        self._add(OwnSuit.VOIDS_TO_PLAY, min(2, foes) * 3 + min(2, allies))

    def _note_open_suit(self, table: Table, suit: int) -> None:
        self.first = Rows.CRITIC_TRUMPS.first if suit == TRUMPS else Rows.CRITIC_SIDE_SUIT.first
        left = at_least(table.unplayed[suit] - table.hands[KITTY][suit], 1)
        faces = left
        place = 0
        while faces and place < PLACES:
            lane = highest(faces)
            faces ^= one(lane)
            self.places[lane] = place * 34
            if table.order.points_class[lane]:
                self._add(OpenSuit.FACES, place * 34 + 31 + table.order.points_class[lane])
            place += 1
        placed = left ^ faces
        for step in range(table.rules.seats):
            seat = table.seat_after(step)
            hand = table.hands[seat][suit]
            faces = at_least(hand, 1) & placed
            while faces:
                lane = lowest(faces)
                faces &= faces - 1
                self._add(OpenSuit.FACES, self.places[lane] + step * 4 + copies(hand, lane) - 1)
            self._add(
                OpenSuit.HOLDINGS, step * 41 + (21 if table.void[suit] >> seat & 1 else min(20, size(hand)))
            )
            points = points_of(hand, table.order.fives, table.order.tens)
            if points:
                self._add(OpenSuit.HOLDINGS, step * 41 + 21 + min(12, points // 5))
            pairs = at_least(hand, 2)
            if pairs & (pairs - 1):
                tractors = min(2, tally(pairs & pairs >> 3)) if table.rules.tractors else 0
                self._add(OpenSuit.HOLDINGS, step * 41 + 34 + tractors * 2 + (tally(pairs) > 2))
        winning = table.played and suit == (TRUMPS if table.best_height % BOMB >= RUFF else table.led_suit)
        if winning:
            self._note(
                OpenSuit.FACES_OVER_WINNER, tally(left & table.order.from_step[table.best_height % RUFF + 1])
            )
        self._flag(OpenSuit.CONSTANT_TWOS, table.rules.constant_twos)
        for call in range(table.made):
            if table.to_come[call] > 0 and table.call_suit[call] == suit:
                for step in range(table.rules.seats):
                    held = copies(table.hands[table.seat_after(step)][suit], table.call_lane[call])
                    if held:
                        self._add(
                            OpenSuit.CALLED_CARDS,
                            (step * 3 + min(3, table.to_come[call]) - 1) * 3 + min(3, held) - 1,
                        )

    def note_own_state(self, table: Table) -> None:
        self.first = Rows.POLICY_STATE.first
        self._note_state(table, table.turn == table.burier)

    def _note_state(self, table: Table, knows_kitty: bool) -> None:
        defends = table.defends(table.turn)
        total = table.total()
        points = 0
        for suit in range(SUITS):
            points += points_of(table.unplayed[suit], table.order.fives, table.order.tens)
        over = min(80, max(0, total - table.rules.takeover + 200) // 5)
        self._note_rules(table)
        self._add(State.SEATS_AND_PLAYED, (table.rules.seats - 4) * 8 + table.played)
        self._add(
            State.DEALER_AND_SIDE, table.after_turn(table.dealer) * 3 + (2 if table.may_join() else defends)
        )
        self._note(State.CARDS_LEFT, table.cards_left)
        self._add(State.MARGIN, over * 2 + defends)
        self._add(State.ROUGH_MARGIN, over // 5 * 2 + defends)
        self._add(State.SHUT_OUT, (total > 0) + (total >= table.rules.takeover // 2))
        self._note(State.POINTS_LEFT, points // 10)
        self._add(State.BURIER, table.after_turn(table.burier))
        if table.to_bury:
            self._note(State.TO_BURY, table.to_bury - 1)
        if knows_kitty:
            self._add(State.KITTY_POINTS, min(16, table.kitty_points() // 5) * 2 + defends)
        if table.declarer >= 0:
            self._add(State.DECLARATION, table.after_turn(table.declarer) * 5 + size(table.shown))
        if table.rules.calls:
            self._note_sides(table)
        if table.played:
            self._note_trick(table)

    def _note_rules(self, table: Table) -> None:
        decks = (table.rules.decks - 1) * 2 + (table.rules.lowest > 0)
        play_rules = table.rules.protect_sets * 8 + table.rules.tractors * 4 + table.rules.bombs
        self._add(State.DECKS_AND_TRUMP, decks * 2 + table.order.no_trump)
        self._add(State.PLAY_RULES, play_rules + 2 * (table.rules.kitty_multiplier != DOUBLING))
        self._add(State.LEVEL, table.order.level)
        self._flag(State.CONSTANT_TWOS, table.rules.constant_twos)
        self._flag(State.JOKER_TO_DECLARE, table.rules.joker_to_declare)
        self._flag(State.SMALLEST_PART, table.rules.failed_throw == SMALLEST_PART)
        self._flag(State.WHOLE_LEAD, table.rules.kitty_multiplier == WHOLE_LEAD)
        self._flag(State.TAKEOVER_RISES, table.rules.takeover_rises)

    def _note_sides(self, table: Table) -> None:
        for step in range(table.rules.seats):
            seat = table.seat_after(step)
            self._add(
                State.POINTS_BY_SEAT,
                step * 22 + (21 if table.defends(seat) else min(20, table.taken[seat] // 5)),
            )
        self._note(State.CALLS, table.open_calls() * 4 + table.rules.calls - table.friends)

    def _note_trick(self, table: Table) -> None:
        ruffed = table.best_height >= RUFF
        winner = table.after_turn(table.best_seat)
        standing = self.standing[winner]
        rivals = table.unseen(TRUMPS if ruffed else table.led_suit)
        threat = threat_to(rivals & table.order.from_step[table.best_height % RUFF + 1], table.lead.width[0])
        if not ruffed and table.lead.count > 1:
            threat = 0
        foes = allies = 0
        for step in range(1, table.rules.seats - table.played):
            allies += self.standing[step] == 1
            foes += self.standing[step] != 1
        shape = 2 if table.lead.count > 1 else table.lead.length[0] > 1
        self._add(State.TRICK_POINTS, min(15, table.trick_points // 5) * 4 + standing)
        self._add(State.WINNER, winner * 2 + ruffed)
        self._add(
            State.LEAD_SHAPE, ((min(table.led_size, 6) - 1) * 3 + min(3, table.lead.width[0]) - 1) * 3 + shape
        )
        self._add(State.THREAT_TO_WINNER, (bucket(threat) * 4 + standing) * 2 + ruffed)
        self._add(State.STILL_TO_PLAY, (min(3, foes) * 3 + min(2, allies)) * 2 + (table.led_suit == TRUMPS))
        self._note(State.CARDS_AFTER_TRICK, table.cards_left - table.led_size)
