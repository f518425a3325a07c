"""Dealing and declaring by rules of thumb, before it is known which cards are trumps."""

from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        DECK,
        FIRST_LEVEL,
        HOLDERS,
        KITTY,
        LANES,
        MAX_SEATS,
        PAST_LEVELS,
        SUITS,
        TOP_PLAIN,
        TRUMPS,
        above,
        below,
        copies,
        next_state,
        one,
        size,
        zeros,
    )


class Dealing:
    """Hands are by printed suit, with the level card in lane FIRST_LEVEL. Suit TRUMPS holds the jokers.

    A face that can be shown is a suit for its level card, or TRUMPS and TRUMPS + 1 for the jokers.
    `known` has the cards that seats are known to hold when each has been dealt `dealt`.
    """

    def __init__(self, rules: Table, seed: int) -> None:
        self.rules = rules
        self.state = seed
        self.known = [[0] * SUITS for _ in range(HOLDERS)]
        self.hands = [[0] * SUITS for _ in range(HOLDERS)]
        self.deck = zeros(DECK)
        self.boldness = zeros(MAX_SEATS)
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
            for lane in range(
                0 if suit == TRUMPS else self.rules.first_lane, 2 if suit == TRUMPS else FIRST_LEVEL + 1
            ):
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
        seats, at = self.rules.seats, 0
        full = ((FIRST_LEVEL + 1 - self.rules.first_lane) * 4 + 2) * self.rules.decks - self.rules.kitty_size
        full //= seats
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
        while at < self.count:
            self._take(KITTY, at)
            at += 1
        for each in range(seats):
            for suit in range(SUITS):
                # With all the cards out, the seat that is asking has had its last word.
                if self.dealt < full or each != self.asker:
                    self._consider(each, suit, full + 1, full)
        self._lay(table, full)

    def _length(self, seat: int, suit: int) -> int:
        return size(self.hands[seat][suit] & ~above(TOP_PLAIN))

    def _consider(self, seat: int, suit: int, cards: int, full: int) -> None:
        """Declare if the suit is long enough. Margins are in quarters of a card."""
        face = suit + (suit == TRUMPS and copies(self.hands[seat][suit], 1) > 1)
        held = copies(self.hands[seat][suit], face - TRUMPS if suit == TRUMPS else FIRST_LEVEL)
        outranks = held > self.copies or (held == self.copies and face >= TRUMPS and face > self.face)
        if not held or not outranks or (self.copies and seat == self.seat and face != self.face):
            return
        plain = self._length(seat, 0) + self._length(seat, 1) + self._length(seat, 2) + self._length(seat, 3)
        allied = not self.rules.calls and (seat + self.seat) % 2 == 0
        margin = (
            -4 if self.first_deal and not (allied and self.copies) else 0 if cards > full else 4 + full // 10
        )
        if suit == TRUMPS:
            expected = cards * 6 // ((FIRST_LEVEL + 1 - self.rules.first_lane) * 4 + 2)
            surplus = 2 * (cards - plain - expected) - 4 * (self.rules.decks - 2)
            if held < 2 or not self.rules.jokers_declare:
                return
        else:
            surplus = 4 * self._length(seat, suit) - plain
        if self.copies and seat != self.seat and self.face < TRUMPS:
            margin = max(margin, 4 * self._length(seat, self.face) - plain + (12 if allied else 4))
        if surplus + self.boldness[seat] >= margin:
            self.seat, self.face, self.copies = seat, face, held

    def _lay(self, table: Table, full: int) -> None:
        trump = self.face if self.copies else self.drawn
        table.copy_from(self.rules)
        table.no_trump = trump >= TRUMPS
        table.set_level(self.rules.level)
        jokers = PAST_LEVELS + (not table.no_trump)
        for holder in range(HOLDERS):
            side = 0
            for suit in range(TRUMPS):
                cards = self.hands[holder][suit]
                table.give(holder, TRUMPS if suit == trump else side, cards & ~above(TOP_PLAIN))
                lane = PAST_LEVELS if suit == trump else FIRST_LEVEL + side
                table.give(holder, TRUMPS, copies(cards, FIRST_LEVEL) * one(lane))
                side += suit != trump
            table.give(holder, TRUMPS, self.hands[holder][TRUMPS] << 3 * jokers)
        if self.copies:
            table.declarer = self.seat
            table.shown = self.copies * one(PAST_LEVELS + max(0, self.face - TRUMPS))
            if self.first_deal:
                table.seat_dealer(self.seat)
            elif table.steals and self.copies > 1:
                table.burier = self.seat
        table.cards_left = full
        table.pick_up_kitty()
