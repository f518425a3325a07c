"""A decision as the policy sees it: only the seat's own cards and what play has shown everyone.

A feature is a whole number below VALUES, often several small facts combined, and picks one row of the
network. Features take their slots in the order noted, so changing any of them means training afresh.
"""

from engine.kernel.moves import Moves
from engine.kernel.shapes import Shapes
from engine.kernel.table import Table

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        COPIES,
        FIRST_LEVEL,
        KITTY,
        MAX_MOVES,
        RUFF,
        SLOTS,
        SUITS,
        TOP_PLAIN,
        TRUMPS,
        VALUES,
        above,
        at_least,
        bucket,
        copies,
        highest,
        points_of,
        size,
        step_of,
        tally,
        whole_lanes,
    )


class Features:
    """`rows[m]` holds move m's rows, from slot `shared` up to `slots`. Those before `shared`, in
    `rows[0]`, describe the position. `head` is 0 for leading, 1 for following and 2 for burying.
    """

    def __init__(self) -> None:
        self.head = self.shared = self.slots = self.move = 0
        self.rows = [[0] * SLOTS for _ in range(MAX_MOVES)]
        self.parts = Shapes()

    def _note(self, value: int) -> None:
        self.rows[self.move][self.slots] = (self.head * SLOTS + self.slots) * VALUES + value
        self.slots += 1

    def describe(self, table: Table, moves: Moves) -> None:
        self.head = 2 if table.to_bury else 1 if table.played else 0
        self.move = self.slots = 0
        self._note_hand(table, moves)
        if table.played:
            self._note_trick(table, moves)
        self.shared = self.slots
        for move in range(moves.count):
            self.move, self.slots = move, self.shared
            if table.to_bury:
                self._note_burial(table, moves)
            elif table.played:
                self._note_follow(table, moves)
            else:
                self._note_lead(table, moves)

    def _others(self, table: Table, seats: int) -> int:
        """Bits for seats, turned so that the lowest three are the seats that play next."""
        return (seats | seats << table.seats) >> (table.turn + 1) & 7

    def _place(self, table: Table) -> int:
        """In the trick: first, second, later or last."""
        return 3 if table.played == table.seats - 1 else min(2, table.played)

    def _winners(self, cards: int, unseen: int, width: int) -> int:
        """The cards in sets that no unseen set of the width beats."""
        rivals = at_least(unseen, width)
        sets = cards & whole_lanes(at_least(cards, width))
        return size(sets & above(step_of(highest(rivals)) - 1) if rivals else sets)

    def _threat(self, unseen: int, width: int, step: int) -> int:
        """How much lies out there that could beat a set: more copies than it takes weigh more."""
        higher = unseen & above(step)
        if width == 1:
            return size(higher)
        spare = tally(at_least(higher, width + 1)) + tally(at_least(higher, width + 2))
        return tally(at_least(higher, width)) + spare + spare // 2

    def _note_hand(self, table: Table, moves: Moves) -> None:
        attacks = not table.defends(table.turn)
        role = (
            0
            if table.turn == table.dealer
            else 2
            if not attacks
            else 1
            if self._others(table, 1 << table.dealer) & 1 == 0
            else 3
        )
        trumps, out = moves.hand[TRUMPS], moves.unseen[TRUMPS]
        winners = voids = points = 0
        for suit in range(TRUMPS if table.no_trump else TRUMPS - 1):
            winners += self._winners(moves.hand[suit], moves.unseen[suit], 1)
            winners += tally(at_least(moves.hand[suit], 2))
            voids += not moves.hand[suit]
            points += points_of(moves.hand[suit], table.fives, table.tens)
        over_my_best = bucket(size(out & above(step_of(highest(at_least(trumps, 1)))))) if trumps else 12
        self._note((role * 4 + self._place(table)) * 2 + table.tractors)
        self._note(table.to_bury if table.to_bury else bucket(table.cards_left) * 2 + attacks)
        self._note(min(size(trumps), 31))
        self._note(bucket(size(out)) * 4 + min(3, tally(at_least(trumps, 2))))
        self._note(over_my_best * 4 + min(3, size(trumps & above(FIRST_LEVEL)) // 2))
        self._note(bucket(winners) * 4 + min(3, points // 15))
        self._note(1 + bucket(table.kitty_points() // 5) + 16 * attacks if table.turn == table.burier else 0)
        self._note(self._others(table, table.void[TRUMPS]) * 4 + min(3, voids))
        self._note(table.variant)

    def _note_trick(self, table: Table, moves: Moves) -> None:
        suit = table.led_suit
        ours = table.sides_with(table.best_seat)
        ruffed = table.best_height >= RUFF
        rivals = moves.unseen[TRUMPS if ruffed else suit]
        threat = self._threat(rivals, table.lead.width[0], table.best_height % RUFF)
        if not ruffed and (table.lead.count > 1 or table.lead.length[0] > 1):
            threat = 0
        to_come = (1 << min(2, table.seats - 1 - table.played)) - 1
        voids = self._others(table, table.void[suit]) & to_come
        pairless = self._others(table, table.pairless[suit]) & to_come
        self._note((bucket(table.trick_points // 5) * 2 + ours) * 2 + (to_come == 0))
        self._note(((min(table.led_size, 6) - 1) * 4 + table.lead.width[0] - 1) * 2 + (suit == TRUMPS))
        self._note((bucket(threat) * 2 + ours) * 2 + ruffed)
        self._note(((voids * 4 + pairless) * 2 + ours) * 2 + (suit == TRUMPS))
        self._note(bucket(size(moves.unseen[suit])) * 4 + self._place(table))
        self._note(bucket(points_of(moves.unseen[suit], table.fives, table.tens) // 5))

    def _note_cards(self, table: Table, moves: Moves, suit: int, takes: bool) -> None:
        """The move's highest card in one suit, and what is left of that suit."""
        cards, unseen = moves.cards[self.move][suit], moves.unseen[suit]
        left = moves.hand[suit] - cards
        lane = highest(at_least(cards, 1))
        higher = above(step_of(lane))
        trump = suit == TRUMPS
        self._note((step_of(lane) + FIRST_LEVEL * trump) * 2 + takes)
        self._note(((copies(cards, lane) - 1) * 4 + copies(left, lane)) * 2 + trump)
        self._note((bucket(size(unseen & higher)) * 2 + trump) * 2 + takes)
        self._note((bucket(size(left)) * 2 + trump) * 2 + (at_least(left, 2) != 0))
        scoring = size(left & (table.fives | table.tens))
        self._note((min(3, size(left & higher)) * 4 + min(3, scoring)) * 4 + min(3, size(left & ~higher)))
        self._note((bucket(size(unseen)) * 2 + trump) * 2 + (self._winners(left, unseen, 1) > 0))
        pairless = self._others(table, table.pairless[suit])
        opponents = (pairless & 1) + (pairless >> 2) * 2
        self._note((self._others(table, table.void[suit]) * 4 + opponents) * 2 + trump)

    def _note_lead(self, table: Table, moves: Moves) -> None:
        suit = 0
        while not moves.cards[self.move][suit]:
            suit += 1
        cards, unseen = moves.cards[self.move][suit], moves.unseen[suit]
        lane = highest(at_least(cards, 1))
        width = copies(cards, lane)
        threat = self._threat(unseen, width, step_of(lane))
        form = 0
        if size(cards) > width:
            self.parts.split(cards, table.tractors)
            width = self.parts.width[0]
            form = 1 if self.parts.count == 1 else 2 if self.parts.count == 2 else 3
            threat = 0
            for part in range(self.parts.count):
                risk = self._threat(unseen, self.parts.width[part], self.parts.step[part])
                threat += risk // self.parts.length[part] // self.parts.length[part]
        self._note_cards(table, moves, suit, form > 1)
        self._note(bucket(threat) * 5 + (4 if form > 1 else width - 1))
        self._note((min(size(cards), 8) - 1) * 8 + form * 2 + (size(cards) == table.cards_left))
        self._note(bucket(points_of(cards, table.fives, table.tens) // 5) * 2 + (threat == 0))
        self._note(bucket(points_of(unseen, table.fives, table.tens) // 5) * 2 + (suit == TRUMPS))

    def _note_follow(self, table: Table, moves: Moves) -> None:
        main = table.led_suit
        points = sets_lost = high = most = 0
        for suit in range(SUITS):
            cards = moves.cards[self.move][suit]
            if cards:
                points += points_of(cards, table.fives, table.tens)
                sets_lost += tally(at_least(moves.hand[suit], 2) & at_least(cards, 1))
                high += size(cards & above(TOP_PLAIN - 1))
                if suit != table.led_suit and (size(cards) > most or suit == TRUMPS):
                    main, most = suit, size(cards)
        cards = moves.cards[self.move][main]
        height = table.height_of(main, cards) if size(cards) == table.led_size else -1
        takes = height > table.best_height
        standing = 2 if takes else table.sides_with(table.best_seat)
        self._note_cards(table, moves, main, takes)
        threat = bucket(self._threat(moves.unseen[main], table.lead.width[0], height % RUFF)) if takes else 12
        self._note((threat * 2 + (height >= RUFF)) * 2 + (table.played == table.seats - 1))
        self._note(bucket(points // 5) * 3 + standing)
        self._note((min(3, size(moves.cards[self.move][TRUMPS])) * 4 + min(3, sets_lost)) * 4 + min(3, high))

    def _note_burial(self, table: Table, moves: Moves) -> None:
        suit = 0
        while not moves.cards[self.move][suit]:
            suit += 1
        hand = moves.hand[suit]
        losers = size(
            hand & ~above(TOP_PLAIN - 1) & ~whole_lanes(at_least(hand, 3 if table.decks == COPIES else 2))
        )
        shorter = 0
        for other in range(TRUMPS):
            shorter += 0 < size(moves.hand[other]) < size(hand)
        self._note_cards(table, moves, suit, False)
        self._note(min(15, max(0, size(hand) - table.to_bury + 7)) * 4 + shorter)
        self._note(min(15, max(0, losers - table.to_bury + 7)) * 4 + min(3, copies(hand, TOP_PLAIN)))
        self._note(
            size(table.hands[KITTY][suit]) * 3
            + points_of(moves.cards[self.move][suit], table.fives, table.tens) // 5
        )
