"""Each move as the policy sees it: a bag of features, as in features.py."""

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
        MOVE_SIZE,
        RUFF,
        SUITS,
        TOP_PLAIN,
        TRUMPS,
        above,
        at_least,
        bucket,
        copies,
        highest,
        points_of,
        size,
        step_of,
        sure_winners,
        tally,
        threat_to,
        whole_lanes,
        zeros,
    )


class MoveFeatures:
    """Move m has `sizes[m]` of `rows[m]`, and is mainly in `suit[m]`."""

    def __init__(self) -> None:
        self.rows = [[0] * MOVE_SIZE for _ in range(MAX_MOVES)]
        self.sizes = zeros(MAX_MOVES)
        self.suit = zeros(MAX_MOVES)
        self.move = self.first = 0
        self.parts = Shapes()

    def _note(self, value: int, values: int) -> None:
        self.rows[self.move][self.sizes[self.move]] = self.first + min(value, values - 1)
        self.sizes[self.move] += 1
        self.first += values

    def describe(self, table: Table, moves: Moves) -> None:
        standing = table.standing_of(table.best_seat) if table.played else 0
        for move in range(moves.count):
            self.move = move
            self.sizes[move] = 0
            suit = table.led_suit if table.played else 0
            most = 0
            for each in range(SUITS):
                if moves.cards[move][each] and (not table.played or each != table.led_suit):
                    count = size(moves.cards[move][each])
                    if count > most or each == TRUMPS:
                        suit, most = each, count
            self.suit[move] = suit
            cards = moves.cards[move][suit]
            height = table.height_of(suit, cards) if table.played and size(cards) == table.led_size else -1
            takes = table.played > 0 and height > table.best_height
            self._note_cards(table, moves, suit, takes)
            self._note_whole(table, moves, 4 if takes or not table.played else standing)
            if table.to_bury:
                self._note_burial(table, moves, suit)
            elif table.played:
                self._note_follow(table, moves, suit, height if takes else -1)
            else:
                self._note_lead(table, moves, suit)

    def _note_cards(self, table: Table, moves: Moves, suit: int, takes: bool) -> None:
        """The move's highest card in its main suit, and what is left of that suit."""
        cards, unseen = moves.cards[self.move][suit], moves.unseen[suit]
        left = moves.hand[suit] - cards
        lane = highest(at_least(cards, 1))
        higher = above(step_of(lane))
        trump = suit == TRUMPS
        scoring = size(left & (table.fives | table.tens))
        place = min(11, tally(at_least(left + unseen, 1) & higher))
        self.first = 1
        self._note((step_of(lane) + FIRST_LEVEL * trump) * 2 + takes, 56)
        self._note(((copies(cards, lane) - 1) * 4 + copies(left, lane)) * 2 + trump, 32)
        self._note((bucket(size(unseen & higher)) * 2 + trump) * 2 + takes, 48)
        self._note((bucket(size(left)) * 2 + trump) * 2 + (at_least(left, 2) != 0), 48)
        self._note((min(3, size(left & higher)) * 4 + min(3, scoring)) * 4 + min(3, size(left & ~higher)), 64)
        self._note((place * 3 + min(2, copies(unseen, lane))) * 2 + trump, 72)

    def _note_whole(self, table: Table, moves: Moves, standing: int) -> None:
        points = count = answer = 0
        for suit in range(SUITS):
            if moves.cards[self.move][suit]:
                points += points_of(moves.cards[self.move][suit], table.fives, table.tens)
                count += size(moves.cards[self.move][suit])
        for call in range(table.made):
            called = copies(moves.cards[self.move][table.call_suit[call]], table.call_lane[call])
            if called and table.to_come[call] > 0:
                answer = max(answer, 1 if called < table.to_come[call] else 2 + table.defends(table.turn))
        trumps = moves.cards[self.move][TRUMPS]
        left = at_least(moves.hand[TRUMPS] - trumps, 1)
        spends_top = trumps != 0 and (not left or highest(at_least(trumps, 1)) > highest(left))
        self._note(bucket(points // 5) * 5 + standing, 60)
        self._note(
            (min(3, size(trumps)) * 2 + spends_top) * 6 + min(5, (table.cards_left - count + 1) // 2), 48
        )
        if answer:
            self.rows[self.move][self.sizes[self.move]] = self.first + answer
            self.sizes[self.move] += 1
        self.first += 4

    def _note_lead(self, table: Table, moves: Moves, suit: int) -> None:
        cards, unseen = moves.cards[self.move][suit], moves.unseen[suit]
        lane = highest(at_least(cards, 1))
        width = copies(cards, lane)
        threat = threat_to(unseen, width, step_of(lane))
        form = sure_single = 0
        if size(cards) > width:
            self.parts.split(cards, table.tractors)
            width = self.parts.width[0]
            form = 1 if self.parts.count == 1 else 2 if self.parts.count == 2 else 3
            threat = 0
            for part in range(self.parts.count):
                risk = threat_to(unseen, self.parts.width[part], self.parts.step[part])
                threat += risk // self.parts.length[part] // self.parts.length[part]
                sure_single = max(sure_single, (self.parts.width[part] == 1) * (2 if risk else 1))
        self._note(bucket(threat) * 7 + (3 + form if form else width - 1), 84)
        self._note((min(size(cards), 8) - 1) * 8 + form * 2 + (size(cards) == table.cards_left), 64)
        self._note(
            (sure_single * 4 + width - 1) * 4 + min(3, sure_winners(moves.hand[suit] - cards, unseen, 1)), 48
        )

    def _note_follow(self, table: Table, moves: Moves, main: int, height: int) -> None:
        sets_lost = voids = winners = steps = 0
        for suit in range(SUITS):
            cards = moves.cards[self.move][suit]
            if cards:
                sets_lost += tally(at_least(moves.hand[suit], 2) & at_least(cards, 1))
                voids += suit != table.led_suit and cards == moves.hand[suit]
                winners += sure_winners(cards, moves.unseen[suit], 1)
                steps += size(cards & above(3)) + size(cards & above(7)) + size(cards & above(9))
                steps += size(cards & above(TOP_PLAIN - 1)) + size(cards & above(TOP_PLAIN))
        threat = 12
        if height >= 0:
            threat = bucket(threat_to(moves.unseen[main], table.lead.width[0], height % RUFF))
        self.first += 196
        self._note((threat * 2 + (height >= RUFF)) * 2 + (table.played == table.seats - 1), 52)
        self._note((min(3, sets_lost) * 3 + min(2, voids)) * 4 + min(3, winners), 48)
        self._note(min(15, steps) * 2 + (main == table.led_suit), 32)

    def _note_burial(self, table: Table, moves: Moves, suit: int) -> None:
        hand = moves.hand[suit]
        kept = above(TOP_PLAIN - 1) | whole_lanes(at_least(hand, 3 if table.decks == COPIES else 2))
        shorter = 0
        for other in range(TRUMPS):
            shorter += 0 < size(moves.hand[other]) < size(hand)
        points = points_of(moves.cards[self.move][suit], table.fives, table.tens)
        self.first += 328
        self._note(min(15, max(0, size(hand) - table.to_bury + 7)) * 4 + shorter, 64)
        self._note(
            min(15, max(0, size(hand & ~kept) - table.to_bury + 7)) * 4 + min(3, copies(hand, TOP_PLAIN)), 64
        )
        self._note(size(table.hands[KITTY][suit]) * 3 + points // 5, 30)
