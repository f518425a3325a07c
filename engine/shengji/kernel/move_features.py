"""Each move as the policy sees it: a bag of features, as in features.py."""

import cython

from engine.shengji.kernel.moves import Moves
from engine.shengji.kernel.shapes import Shapes
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import lowest_bit, zeros
    from engine.search.layout import Block
    from engine.shengji.kernel.constants import (
        COPIES,
        KITTY,
        MAX_MOVE_FEATURES,
        MAX_MOVES,
        RUFF,
        SUITS,
        TRUMPS,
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
        whole_lanes,
    )
    from engine.shengji.kernel.layout import Move, Rows


class MoveFeatures:
    """Move m has the `rows` from `starts[m]`, and is mainly in `suit[m]`.

    The move being described has a bit in `suits` for each suit. In its main suit it has `length` cards worth
    `points`, up to `lane`. For each suit of the hand, `winners` masks the lanes that no unseen card beats.
    """

    def __init__(self) -> None:
        self.rows = zeros(MAX_MOVES * MAX_MOVE_FEATURES)
        self.starts = zeros(MAX_MOVES + 1)
        self.suit = zeros(MAX_MOVES)
        self.winners = zeros(SUITS)
        self.move = self.count = self.suits = self.lane = self.length = self.points = 0
        self.parts = Shapes()

    def _add(self, block: Block, value: int) -> None:
        self.rows[self.count] = Rows.POLICY_MOVE.first + block.first + value
        self.count += 1

    def _note(self, block: Block, value: int) -> None:
        """A value past the block's last counts as the last."""
        self._add(block, min(value, block.size - 1))

    def describe(self, table: Table, moves: Moves) -> None:
        standing = table.standing_of(table.best_seat) if table.played else 0
        for each in range(SUITS):
            self.winners[each] = table.order.from_step[table.order.step[highest(moves.unseen[each] | 1)]]
        self.count = 0
        for move in range(moves.count):
            self.move = move
            suit = self._main_suit(table, moves)
            self.suit[move] = suit
            cards = moves.cards[move][suit]
            self.lane = highest(cards)
            self.length = copies(cards, self.lane)
            self.points = 5 * self.length * table.order.points_class[self.lane]
            if cards != self.length * one(self.lane):
                self.length, self.points = size(cards), points_of(cards, table.order.fives, table.order.tens)
            height = table.height_of(suit, cards) if table.played and self.suits == 1 << suit else -1
            takes = table.played > 0 and height > table.best_height
            self._note_cards(table, moves, suit, takes)
            self._note_whole(table, moves, suit, 4 if takes or not table.played else standing)
            if table.to_bury:
                self._note_burial(table, moves, suit)
            elif table.played:
                self._note_follow(table, moves, suit, height if takes else -1)
            else:
                self._note_lead(table, moves, suit)
            self.starts[move + 1] = self.count

    def _main_suit(self, table: Table, moves: Moves) -> int:
        """Of a move in several: trumps, or else the longest that was not led."""
        suits = 0
        for each in range(SUITS):
            suits |= (moves.cards[self.move][each] != 0) << each
        self.suits = suits
        if not suits & (suits - 1):
            return lowest_bit(suits)
        suit = most = 0
        for each in range(SUITS):
            count = size(moves.cards[self.move][each]) if not table.played or each != table.led_suit else 0
            if count > most or (count and each == TRUMPS):
                suit, most = each, count
        return suit

    def _note_cards(self, table: Table, moves: Moves, suit: int, takes: bool) -> None:
        """The move's highest card in its main suit, and what is left of that suit."""
        cards, unseen, lane = moves.cards[self.move][suit], moves.unseen[suit], self.lane
        left = moves.hand[suit] - cards
        higher = table.order.from_step[table.order.step[lane] + 1]
        trump = suit == TRUMPS
        # Ranks are counted down from the top, so that an ace or a joker has the same under all rules.
        if trump:
            rank = 12 + max(0, table.order.step[lane] - table.order.steps + 16 - table.order.no_trump)
        else:
            rank = lane - table.order.ace + 11
        length, over = size(left), size(left & higher)
        scoring = size(left & (table.order.fives | table.order.tens))
        place = min(11, tally(at_least(left + unseen, 1) & higher))
        self._add(Move.TOP_CARD, rank * 2 + takes)
        self._add(Move.TOP_COPIES, ((copies(cards, lane) - 1) * 4 + copies(left, lane)) * 2 + trump)
        self._add(Move.UNSEEN_HIGHER, (bucket(size(unseen & higher)) * 2 + trump) * 2 + takes)
        self._add(Move.LENGTH_LEFT, (bucket(length) * 2 + trump) * 2 + (at_least(left, 2) != 0))
        self._add(Move.CARDS_LEFT, (min(3, over) * 4 + min(3, scoring)) * 4 + min(3, length - over))
        self._add(Move.TOP_PLACE, (place * 3 + min(2, copies(unseen, lane))) * 2 + trump)

    def _note_whole(self, table: Table, moves: Moves, suit: int, standing: int) -> None:
        points, count, answer = self.points, self.length, 0
        suits = self.suits ^ 1 << suit
        while suits:
            cards = moves.cards[self.move][lowest_bit(suits)]
            suits &= suits - 1
            points += points_of(cards, table.order.fives, table.order.tens)
            count += size(cards)
        for call in range(table.made):
            called = copies(moves.cards[self.move][table.call_suit[call]], table.call_lane[call])
            if called and table.to_come[call] > 0:
                answer = max(answer, 1 if called < table.to_come[call] else 2 + table.defends(table.turn))
        trumps = 0
        if self.suits >> TRUMPS:
            cards = moves.cards[self.move][TRUMPS]
            spends_top = (moves.hand[TRUMPS] - cards) >> 3 * highest(cards) == 0
            trumps = min(3, self.length if suit == TRUMPS else size(cards)) * 2 + spends_top
        self._add(Move.POINTS, bucket(points // 5) * 5 + standing)
        self._note(
            Move.TRUMPS_SPENT,
            trumps * 6 + min(5, (table.cards_left - count + 1) // 2),
        )
        if answer:
            self._add(Move.CALL_ANSWERED, answer)

    def _note_lead(self, table: Table, moves: Moves, suit: int) -> None:
        cards, unseen = moves.cards[self.move][suit], moves.unseen[suit]
        width, count = copies(cards, self.lane), self.length
        threat = threat_to(unseen & table.order.from_step[table.order.step[self.lane] + 1], width)
        form = sure_single = 0
        if count > width:
            self.parts.split(table.order, cards, table.rules.tractors)
            width = self.parts.width[0]
            form = min(3, self.parts.count)
            threat = 0
            for part in range(self.parts.count):
                risk = threat_to(
                    unseen & table.order.from_step[self.parts.step[part] + 1], self.parts.width[part]
                )
                length = self.parts.length[part]
                threat += risk if length == 1 else risk // (length * length)
                sure_single = max(sure_single, (self.parts.width[part] == 1) * (2 if risk else 1))
        winners = size((moves.hand[suit] - cards) & self.winners[suit])
        self._add(Move.LEAD_THREAT, bucket(threat) * 7 + (3 + form if form else width - 1))
        self._add(Move.LEAD_SIZE, (min(count, 8) - 1) * 8 + form * 2 + (count == table.cards_left))
        self._add(Move.LEAD_WINNERS, (sure_single * 4 + width - 1) * 4 + min(3, winners))

    def _note_follow(self, table: Table, moves: Moves, main: int, height: int) -> None:
        sets_lost = voids = winners = steps = 0
        suits, ace = self.suits, table.order.ace
        while suits:
            suit = lowest_bit(suits)
            suits &= suits - 1
            cards = moves.cards[self.move][suit]
            sets_lost += tally(at_least(moves.hand[suit], 2) & at_least(cards, 1))
            voids += suit != table.led_suit and cards == moves.hand[suit]
            winners += size(cards & self.winners[suit])
            while cards:
                lane = lowest(cards)
                steps += copies(cards, lane) * (
                    (lane > ace - 8) + (lane > ace - 4) + (lane > ace - 2) + (lane >= ace) + (lane > ace)
                )
                cards &= ~whole_lanes(one(lane))
        threat = 12
        if height >= 0:
            threat = bucket(
                threat_to(moves.unseen[main] & table.order.from_step[height % RUFF + 1], table.lead.width[0])
            )
        self._add(
            Move.FOLLOW_THREAT, (threat * 2 + (height >= RUFF)) * 2 + (table.played == table.rules.seats - 1)
        )
        self._add(Move.FOLLOW_COST, (min(3, sets_lost) * 3 + min(2, voids)) * 4 + min(3, winners))
        self._add(Move.FOLLOW_HEIGHT, min(15, steps) * 2 + (main == table.led_suit))

    def _note_burial(self, table: Table, moves: Moves, suit: int) -> None:
        hand = moves.hand[suit]
        sets = at_least(hand, 3 if table.rules.decks == COPIES else 2)
        spares = size(hand & ~(table.order.from_step[table.order.ace] | whole_lanes(sets)))
        shorter = 0
        for other in range(TRUMPS):
            shorter += 0 < size(moves.hand[other]) < size(hand)
        self._note(Move.BURIAL_LENGTH, min(15, max(0, size(hand) - table.to_bury + 7)) * 4 + shorter)
        self._add(
            Move.BURIAL_SPARES,
            min(15, max(0, spares - table.to_bury + 7)) * 4 + min(3, copies(hand, table.order.ace)),
        )
        self._note(Move.BURIED_OF_SUIT, size(table.hands[KITTY][suit]) * 3 + self.points // 5)
