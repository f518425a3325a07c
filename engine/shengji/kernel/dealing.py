"""Dealing and declaring by rules of thumb, before it is known which cards are trumps."""

import cython

from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import below, next_state, zeros
    from engine.shengji.kernel.constants import (
        DECK,
        HOLDERS,
        KITTY,
        LANES,
        MAX_SEATS,
        NO_TRUMP,
        RANKS,
        SUITS,
        TRUMPS,
        TURNED_KITTY,
    )
    from engine.shengji.kernel.inline import copies, one, size


class Dealing:
    """Hands are by printed suit, with a lane for each rank. Suit TRUMPS holds the jokers.

    A face that can be shown is a suit for its level card, or TRUMPS and TRUMPS + 1 for the jokers.
    `start` is a table with no cards. `known` has the cards that seats are known to hold when each has been
    dealt `dealt`.
    """

    def __init__(self, start: Table, seed: int) -> None:
        self.start = start
        self.rules = start.rules
        self.state = seed
        self.known = [[0] * SUITS for _ in range(HOLDERS)]
        self.hands = [[0] * SUITS for _ in range(HOLDERS)]
        self.deck = zeros(DECK)
        self.boldness = zeros(MAX_SEATS)
        self.declared = zeros(TRUMPS)
        self.first_deal = False
        self.dealt = self.asker = self.count = self.drawn = 0
        self.seat = self.face = self.copies = 0

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def shuffle(self) -> None:
        """The cards that are not known."""
        self.count = 0
        for suit in range(SUITS):
            for lane in range(0 if suit == TRUMPS else self.rules.lowest, 2 if suit == TRUMPS else RANKS):
                left = self.rules.decks
                for seat in range(self.rules.seats):
                    left -= copies(self.known[seat][suit], lane)
                for _copy in range(left):
                    other = self._below(self.count + 1)
                    self.deck[self.count] = self.deck[other]
                    self.deck[other] = suit * LANES + lane
                    self.count += 1
        self.drawn = self._below(TRUMPS)
        for seat in range(self.rules.seats):
            self.boldness[seat] = self._below(7) - 3

    def _take(self, holder: int, at: int) -> None:
        suit: int = self.deck[at] // LANES
        self.hands[holder][suit] = self.hands[holder][suit] + one(self.deck[at] % LANES)

    def deal(self, table: Table, seat: int, face: int, shown: int) -> None:
        """Finish dealing and declaring with so many cards shown, and set the table up for the burial."""
        self.seat, self.face, self.copies = seat, face, shown
        for suit in range(TRUMPS):
            self.declared[suit] = (shown > 0 and suit == face) << seat
        seats, at = self.rules.seats, 0
        full = self.rules.hand_size
        for holder in range(HOLDERS):
            held = 0
            for suit in range(SUITS):
                self.hands[holder][suit] = self.known[holder][suit]
                held += size(self.known[holder][suit])
            for _card in range((self.dealt if holder < seats else 0) - held):
                self._take(holder, at)
                at += 1
        for cards in range(self.dealt + 1, full + 1):
            for each in range(seats):
                self._take(each, at)
                self._consider(each, self.deck[at] // LANES, cards, full)
                at += 1
        undeclared = self._undeclared(at)
        while at < self.count:
            self._take(KITTY, at)
            at += 1
        for each in range(seats):
            for suit in range(SUITS):
                # With all the cards out, the seat that is asking has had its last word.
                if self.dealt < full or each != self.asker:
                    self._consider(each, suit, full + 1, full)
        self._lay(table, self.face if self.copies else undeclared)

    def _undeclared(self, kitty: int) -> int:
        """The face that names trumps if nobody declares, given the kitty's place in the deck."""
        if self.rules.undeclared == NO_TRUMP:
            return TRUMPS
        for at in range(kitty, self.count if self.rules.undeclared == TURNED_KITTY else 0):
            suit: int = self.deck[at] // LANES
            if suit != TRUMPS:
                return suit
        return self.drawn

    def _length(self, seat: int, suit: int) -> int:
        """Of the suit's plain cards."""
        hand = self.hands[seat][suit]
        return size(hand) - copies(hand, self.start.order.level) - self.rules.constant_twos * copies(hand, 0)

    def _consider(self, seat: int, suit: int, cards: int, full: int) -> None:
        """Declare if the suit is long enough. Margins are in quarters of a card."""
        face = suit + (suit == TRUMPS and copies(self.hands[seat][suit], 1) > 1)
        held = copies(self.hands[seat][suit], face - TRUMPS if suit == TRUMPS else self.start.order.level)
        outranks = held > self.copies or (held == self.copies and face >= TRUMPS and face > self.face)
        changes_own = self.copies > 0 and seat == self.seat and face != self.face
        if not held or not outranks or (changes_own and not self.rules.self_counter):
            return
        # The red suits are the odd ones, as is the big joker's lane.
        if self.rules.joker_to_declare and suit != TRUMPS and not copies(self.hands[seat][TRUMPS], suit % 2):
            return
        plain = self._length(seat, 0) + self._length(seat, 1) + self._length(seat, 2) + self._length(seat, 3)
        allied = not self.rules.calls and (seat + self.seat) % 2 == 0
        margin = (
            -4 if self.first_deal and not (allied and self.copies) else 0 if cards > full else 4 + full // 10
        )
        if suit == TRUMPS:
            expected = cards * (6 + 4 * self.rules.constant_twos) // ((RANKS - self.rules.lowest) * 4 + 2)
            surplus = 2 * (cards - plain - expected) - 4 * (self.rules.decks - 2)
            if held < 2 or not self.rules.no_trump:
                return
        else:
            surplus = 4 * self._length(seat, suit) - plain
        if self.copies and (seat != self.seat or changes_own) and self.face < TRUMPS:
            margin = max(margin, 4 * self._length(seat, self.face) - plain + (12 if allied else 4))
        if surplus + self.boldness[seat] >= margin:
            self.seat, self.face, self.copies = seat, face, held
            if face < TRUMPS:
                self.declared[face] = self.declared[face] | 1 << seat

    def _lay(self, table: Table, trump: int) -> None:
        table.copy_from(self.start)
        if trump >= TRUMPS:
            table.order.build(table.rules, table.order.level, True)
        for holder in range(HOLDERS):
            for suit in range(TRUMPS):
                self._lay_suit(table, holder, suit, TRUMPS - 1 if suit == trump else suit - (suit > trump))
            table.give(holder, TRUMPS, self.hands[holder][TRUMPS] << 3 * table.order.little_joker)
        for suit in range(TRUMPS):
            table.declared[TRUMPS if suit == trump else suit - (suit > trump)] = self.declared[suit]
        if self.copies:
            table.declarer = self.seat
            level_card = table.order.lane[table.order.level][TRUMPS - 1]
            table.shown = self.copies * one(
                level_card if trump < TRUMPS else table.order.little_joker + trump - TRUMPS
            )
            if self.first_deal:
                table.seat_dealer(self.seat)
            elif table.rules.steal_kitty and self.copies > 1:
                table.burier = self.seat
        table.cards_left = table.rules.hand_size
        table.pick_up_kitty()

    def _lay_suit(self, table: Table, holder: int, printed: int, suit: int) -> None:
        cards = 0
        for rank in range(RANKS if self.hands[holder][printed] else 0):
            cards += copies(self.hands[holder][printed], rank) * one(table.order.lane[rank][suit])
        trumps = cards & table.order.constant_trumps if table.order.no_trump or suit < TRUMPS - 1 else cards
        table.give(holder, TRUMPS, trumps)
        table.give(holder, suit, cards - trumps)
