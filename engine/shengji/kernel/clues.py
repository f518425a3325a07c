"""What the plays so far suggest about each holder's cards, as bags of features for the beliefs' network.

Each earlier play of a seat is set beside each face that it might still hold: a card that would have been a
better play is probably not there.
"""

import cython

from engine.shengji.kernel.history import History
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.search.layout import Block
    from engine.shengji.kernel.constants import (
        DISCARDED,
        FOLLOWED_LOOSE,
        FOLLOWED_SETS,
        FOLLOWED_SINGLE,
        KITTY,
        LED_SET,
        LED_SINGLE,
        LED_THROW,
        MAX_FEATURES,
        MAX_PLAYS,
        MAX_SEATS,
        RUFF,
        RUFFED,
        SUITS,
        TRUMPS,
    )
    from engine.shengji.kernel.inline import at_least, bucket, copies, copy_suits, highest, size, tally
    from engine.shengji.kernel.layout import ClueRows, FaceClue, SuitClue


class Clues:
    """After `read`, each of the two `of_` methods lists `count` of `rows`.

    For each play: its `seat`, the `led` suit or -1, the height that it had `to_beat`, the `stake` on the
    table, and the cards that were `unplayed`. Its `setting` is whether it went on top, whose side was
    winning, and whether it was last. In each suit it has a `kind`, or -1, and one `lane` that tells most.
    """

    def __init__(self, history: History) -> None:
        self.history, self.table = history, Table()
        self.rows = zeros(MAX_FEATURES)
        self.count = self.first = 0
        self.seat = zeros(MAX_PLAYS)
        self.led = zeros(MAX_PLAYS)
        self.to_beat = zeros(MAX_PLAYS)
        self.stake = zeros(MAX_PLAYS)
        self.setting = zeros(MAX_PLAYS)
        self.main_suit = zeros(MAX_PLAYS)
        self.unplayed = [[0] * SUITS for _ in range(MAX_PLAYS)]
        self.kind = [[0] * SUITS for _ in range(MAX_PLAYS)]
        self.lane = [[0] * SUITS for _ in range(MAX_PLAYS)]
        self.played = [[0] * SUITS for _ in range(MAX_SEATS)]

    def read(self) -> None:
        self.table.copy_from(self.history.start)
        for seat in range(MAX_SEATS):
            for suit in range(SUITS):
                self.played[seat][suit] = 0
        for play in range(self.history.count):
            seat = self.table.turn
            self.seat[play], self.stake[play] = seat, self.table.trick_points
            self.led[play] = self.table.led_suit if self.table.played else -1
            self.to_beat[play] = self.table.best_height
            setting = self._standing(seat) * 2 + (self.table.played == self.table.rules.seats - 1)
            copy_suits(self.unplayed[play], self.table.unplayed)
            self.history.replay(self.table, play)
            self.setting[play] = setting * 2 + (self.table.best_seat == seat)
            for suit in range(SUITS):
                self._read_suit(play, suit)

    def _standing(self, seat: int) -> int:
        """Of the trick's winner to the seat, as Table.standing_of, but as an onlooker knows it."""
        winner = self.table.best_seat
        if self.table.open_calls() and not (self.table.defends(winner) and self.table.defends(seat)):
            return 2 + self.table.defends(winner)
        return self.table.defends(winner) == self.table.defends(seat)

    def _read_suit(self, play: int, suit: int) -> None:
        cards, led = self.history.moves[play][suit], self.led[play]
        self.kind[play][suit] = -1
        if not cards:
            return
        seat = self.seat[play]
        self.played[seat][suit] = self.played[seat][suit] + cards
        loose = at_least(cards, 1) ^ at_least(cards, 2)
        scoring = loose & (self.table.order.fives | self.table.order.tens)
        self.lane[play][suit] = highest(scoring or loose or cards)
        if led < 0:
            kind = LED_THROW if self.table.lead.count > 1 else LED_SINGLE if loose else LED_SET
        elif suit != led:
            kind = RUFFED if suit == TRUMPS else DISCARDED
        else:
            kind = FOLLOWED_SINGLE if self.table.led_size == 1 else FOLLOWED_LOOSE if loose else FOLLOWED_SETS
        self.kind[play][suit] = kind
        if suit != led or size(cards) == self.table.led_size:
            self.main_suit[play] = suit

    def _add(self, block: Block, value: int) -> None:
        self.rows[self.count] = self.first + block.first + value
        self.count += 1

    def _manner(self, play: int, suit: int) -> int:
        kind: int = self.kind[play][suit]
        setting: int = self.setting[play]
        return kind if kind < FOLLOWED_SINGLE else FOLLOWED_SINGLE + (kind - FOLLOWED_SINGLE) * 16 + setting

    def _place(self, play: int, suit: int, lane: int) -> int:
        """In four classes, how many higher cards were still out at the play."""
        above = size(self.unplayed[play][suit] & self.table.order.from_step[self.table.order.step[lane] + 1])
        return min(3, (above + self.table.rules.decks - 1) // self.table.rules.decks)

    def _role(self, holder: int) -> int:
        if holder == KITTY:
            return 5
        if holder == self.table.burier:
            return 0
        if self.table.defends(holder):
            return 1 + (self.table.rules.calls > 0)
        return 3 + (self.table.open_calls() > 0)

    def of_suit(self, holder: int, suit: int, unseen: int) -> None:
        """The kitty is told by how its burier has played."""
        self.count, self.first = 0, ClueRows.SUIT.first
        trump, is_kitty, role = suit == TRUMPS, holder == KITTY, self._role(holder)
        seat = self.table.burier if is_kitty else holder
        decks = (self.table.rules.decks - 1) * 2 + (self.table.rules.lowest > 0)
        declares = 1 + min(4, size(self.history.start.shown)) if seat == self.table.declarer else 1
        self._add(SuitClue.ROLE, (role * 2 + trump) * 2 + self.table.order.no_trump)
        self._add(SuitClue.TABLE, decks * 5 + self.table.rules.seats - 4)
        self._add(SuitClue.CARDS_LEFT, bucket(self.table.cards_left) * 2 + is_kitty)
        self._add(SuitClue.UNSEEN_LENGTH, bucket(size(unseen)) * 2 + trump)
        self._add(SuitClue.PLAYED_LENGTH, (bucket(size(self.played[seat][suit])) * 2 + trump) * 2 + is_kitty)
        self._add(SuitClue.DECLARED, declares * (self.table.declared[suit] >> seat & 1) * 2 + is_kitty)
        self._add(
            SuitClue.OTHERS_VOID,
            min(1, self.table.void[suit] & ~(1 << seat)) * 2 + (self.table.void[suit] >> seat & 1),
        )
        call = self.table.open_call_in(suit)
        if call >= 0:
            self._add(SuitClue.OPEN_CALL, (min(4, self.table.to_come[call]) - 1) * 6 + role)
        for play in range(self.history.count):
            if self.seat[play] != seat:
                continue
            lane, main = self.lane[play][suit], self.main_suit[play]
            if self.kind[play][suit] >= 0:
                manner = self._manner(play, suit) * 3 + self.table.order.points_class[lane]
                height = self.kind[play][suit] * 4 + self._place(play, suit, lane)
                self._add(SuitClue.PLAY_IN_SUIT, (manner * 2 + trump) * 2 + is_kitty)
                self._add(SuitClue.PLAY_HEIGHT, (height * 2 + trump) * 2 + is_kitty)
            elif main != self.led[play]:
                self._add(SuitClue.PLAY_ELSEWHERE, (self._manner(play, main) * 2 + trump) * 2 + is_kitty)

    def of_face(self, holder: int, suit: int, lane: int, unseen: int) -> None:
        self.count, self.first = 0, ClueRows.FACE.first
        trump, is_kitty, role = suit == TRUMPS, holder == KITTY, self._role(holder)
        seat = self.table.burier if is_kitty else holder
        step, points = self.table.order.step[lane], self.table.order.points_class[lane]
        # As in move_features.py, ranks are counted down from the top.
        rank = 12 + max(0, step - self.table.order.steps + 16) if trump else lane - self.table.order.ace + 11
        place = min(7, tally(at_least(self.table.unplayed[suit], 1) & self.table.order.from_step[step + 1]))
        played = min(3, copies(self.played[seat][suit], lane))
        self._add(FaceClue.RANK, role * 28 + rank)
        self._add(FaceClue.POINTS, (role * 3 + points) * 2 + trump)
        self._add(FaceClue.PLACE, (place * 4 + copies(unseen, lane) - 1) * 2 + trump)
        self._add(FaceClue.COPIES_PLAYED, ((played * 3 + points) * 2 + trump) * 2 + is_kitty)
        for call in range(self.table.made):
            if (
                self.table.to_come[call] > 0
                and self.table.call_suit[call] == suit
                and self.table.call_lane[call] == lane
            ):
                self._add(FaceClue.CALLED, (min(4, self.table.to_come[call]) - 1) * 6 + role)
        for printed in range(TRUMPS if trump and not is_kitty else 0):
            if self.table.order.lane[self.table.order.level][printed] == lane:
                own = TRUMPS if printed == TRUMPS - 1 and not self.table.order.no_trump else printed
                showed = self.table.declared[own] >> seat & 1
                self._add(FaceClue.LEVEL_CARD, (showed + (self.table.declarer >= 0)) * 2 + (own == TRUMPS))
        for play in range(0 if is_kitty else self.history.count):
            if self.seat[play] == seat and self.kind[play][suit] >= 0:
                self._add_beside(play, suit, lane)
            elif self.seat[play] == seat and self.main_suit[play] != self.led[play]:
                self._add_instead(play, suit, lane)

    def _add_beside(self, play: int, suit: int, lane: int) -> None:
        """The face, beside a play in its own suit."""
        played, manner = self.lane[play][suit], self._manner(play, suit)
        step, scores = self.table.order.step[lane], self.table.order.points_class[lane] > 0
        gap = step - self.table.order.step[played]
        relation = (gap > -3) + (gap >= 0) + (gap > 0) + (gap > 2)
        beats = self.led[play] >= 0 and step + RUFF * (suit != self.led[play]) > self.to_beat[play]
        self._add(
            FaceClue.BESIDE_PLAY,
            ((manner * 3 + self.table.order.points_class[played]) * 5 + relation) * 2 + scores,
        )
        self._add(
            FaceClue.AGAINST_WINNER,
            ((manner * 2 + beats) * 4 + self._place(play, suit, lane)) * 2 + (self.stake[play] > 0),
        )
        if suit == TRUMPS:
            is_high = played > self.table.order.ace
            self._add(
                FaceClue.BESIDE_TRUMP_PLAY,
                ((self.kind[play][suit] * 2 + is_high) * 5 + relation) * 2 + (lane > self.table.order.ace),
            )

    def _add_instead(self, play: int, suit: int, lane: int) -> None:
        """The face, which could have been played instead of a lead, discard or ruff in another suit."""
        main, place = self.main_suit[play], self._place(play, suit, lane)
        played, kind = self.lane[play][main], self.kind[play][main]
        face = (self.table.order.points_class[lane] > 0) * 2 + (suit == TRUMPS)
        if kind < FOLLOWED_SINGLE:
            lead = (kind * 4 + self._place(play, main, played)) * 2 + (main == TRUMPS)
            self._add(FaceClue.INSTEAD_OF_LEAD, (lead * 4 + place) * 4 + face)
        else:
            worth = 2 if self.table.order.points_class[played] else self.stake[play] > 0
            follow = (((kind == RUFFED) * 16 + self.setting[play]) * 2 + (place < 2)) * 3 + worth
            self._add(FaceClue.INSTEAD_OF_DISCARD, follow * 4 + face)
