"""For training the beliefs: some positions' clues, and swaps of two hidden cards to tell from the truth."""

from typing import Any

import cython

from engine.search.bags import Bags
from engine.shengji.kernel.clues import Clues
from engine.shengji.kernel.history import History
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import below, next_state, zeros
    from engine.shengji.kernel.constants import COPIES, DECK, HOLDERS, KITTY, LANES, SUITS, TRUMPS
    from engine.shengji.kernel.inline import at_least, copies, copy_suits, lowest, size


class ClueLog:
    """`buffers` has the arrays, which tools/training/beliefs.py describes. They must have room."""

    def __init__(self, buffers: Any, seed: int) -> None:
        self.suits, self.faces = Bags(*buffers.suits), Bags(*buffers.faces)
        self.suit_of_face, self.lengths, self.copies = buffers.suit_of_face, buffers.lengths, buffers.copies
        self.state, self.history, self.table = seed, History(), Table()
        self.clues = Clues(self.history)
        self.suit_bag = [[0] * SUITS for _ in range(HOLDERS)]
        self.face_bag = [[0] * LANES for _ in range(HOLDERS * SUITS)]
        self.holder = zeros(DECK)
        self.suit = zeros(DECK)
        self.lane = zeros(DECK)
        self.hidden = 0
        self.clear()

    def clear(self) -> None:
        self.suits.count = self.suits.size = self.faces.count = self.faces.size = self.swaps = 0

    def _below(self, bound: int) -> int:
        self.state = next_state(self.state)
        return below(self.state, bound)

    def add(self, dealt: Table, history: History, swaps: int) -> None:
        """A moment of a finished deal, as any one seat saw it. `dealt` is its table at the first lead."""
        with cython.nogil:
            self.table.copy_from(dealt)
            self.history.begin(dealt)
            for play in range(self._below(history.count - dealt.rules.seats)):
                copy_suits(self.table.move, history.moves[play])
                self.table.play()
                self.history.add(self.table, history.failed[play])
            self.table.turn = self._below(dealt.rules.seats)
            self.clues.read()
            self.hidden = 0
            for holder in range(HOLDERS):
                knows = holder == self.table.turn or (holder == KITTY and self.table.turn == dealt.burier)
                for suit in range(0 if knows or dealt.rules.seats <= holder < KITTY else SUITS):
                    self._add_suit(holder, suit)
            for _swap in range(min(swaps, 2 * self.hidden)):
                self._add_swap(self._below(self.hidden), self._below(self.hidden))

    def _add_suit(self, holder: int, suit: int) -> None:
        unseen = self.table.unseen(suit)
        if not unseen or self.table.void[suit] >> holder & 1:
            return
        self.suit_bag[holder][suit] = self.suits.count
        self.clues.of_suit(holder, suit, unseen)
        self.suits.add(self.clues.rows, 0, self.clues.count)
        cards = self.table.hands[holder][suit]
        shown = self.table.shown if suit == TRUMPS and holder == self.table.declarer else 0
        faces = at_least(unseen, 1)
        while faces:
            lane = lowest(faces)
            faces &= faces - 1
            self.face_bag[holder * SUITS + suit][lane] = self.faces.count
            self.suit_of_face[self.faces.count] = self.suit_bag[holder][suit]
            self.clues.of_face(holder, suit, lane, unseen)
            self.faces.add(self.clues.rows, 0, self.clues.count)
            for _copy in range(copies(cards, lane) - copies(shown, lane)):
                self.holder[self.hidden], self.suit[self.hidden], self.lane[self.hidden] = holder, suit, lane
                self.hidden += 1

    def _may_take(self, holder: int, card: int) -> bool:
        suit = self.suit[card]
        has_one = copies(self.table.hands[holder][suit], self.lane[card]) > 0
        lacks_pairs = self.table.pairless[suit] >> holder & 1 and not self.table.rules.protect_sets
        return not (self.table.void[suit] >> holder & 1 or (has_one and lacks_pairs))

    def _add_swap(self, first: int, second: int) -> None:
        giver, taker = self.holder[first], self.holder[second]
        one_suit = self.suit[first] == self.suit[second]
        if giver == taker or (one_suit and self.lane[first] == self.lane[second]):
            return
        if self._may_take(taker, first) and self._may_take(giver, second):
            self._add_odds(0, giver, first, True, True)
            self._add_odds(1, taker, second, True, True)
            self._add_odds(2, giver, second, False, one_suit)
            self._add_odds(3, taker, first, False, one_suit)
            self.swaps += 1

    def _add_odds(self, column: int, holder: int, card: int, is_held: bool, is_one_longer: bool) -> None:
        """Where the odds of the card's joining the holder are among the network's outputs."""
        suit, lane = self.suit[card], self.lane[card]
        hand = self.table.hands[holder][suit]
        self.lengths[self.swaps, column] = self.suit_bag[holder][suit] * LANES + min(
            LANES - 1, size(hand) - is_one_longer
        )
        self.copies[self.swaps, column] = (
            self.face_bag[holder * SUITS + suit][lane] * COPIES + copies(hand, lane) - is_held
        )
