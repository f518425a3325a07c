"""Playing a deal out after a move, and noting how it goes, for the coach to put into words."""

import cython

from engine.search.race import Race
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.trials import Trials

if not cython.compiled:
    from engine.search.constants import POINTS, WIN
    from engine.shengji.kernel.constants import BOMB, MAX_NOTES, MAX_SEATS, MAX_TRICKS, RUFF, SUITS, TRUMPS
    from engine.shengji.kernel.inline import at_least, points_of, size, zeros


class Watch:
    """`notes` sums the fields of the coach's `Course`, in their order, over the playouts so far.

    `kept` are the seat's cards whose fate is followed. Sides are those at the end of each playout.
    """

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.table = Table()
        self.tricks = self.noted = self.kept_trick = 0
        self.failed = False
        self.kept = zeros(SUITS)
        self.winner = zeros(MAX_TRICKS)
        self.points = zeros(MAX_TRICKS)
        self.ruffed = zeros(MAX_TRICKS)
        self.trumps = zeros(MAX_SEATS)
        self.notes = zeros(MAX_NOTES)

    def play_out(self, race: Race, move: int) -> None:
        """In the trials' present world. Other threads run meanwhile."""
        with cython.nogil:
            self._play_out(race, move)

    def _play_out(self, race: Race, move: int) -> None:
        seat = self.trials.seat
        self.table.copy_from(self.trials.worlds.world)
        playing = not self.table.to_bury and self.table.made == self.table.rules.calls
        self.tricks = 0
        self.kept_trick = -1
        self.failed = False
        for each in range(MAX_SEATS):
            self.trumps[each] = 0
        if playing:
            for suit in range(SUITS):
                self.table.move[suit] = race.moves[move][suit]
            self._play()
            for suit in range(SUITS):
                self.failed = self.failed or self.table.move[suit] != race.moves[move][suit]
        else:
            self.trials.make(race, move)
            self.table.copy_from(self.trials.table)
        while self.table.cards_left:
            best = self.trials.policy.rate(self.table)
            for suit in range(SUITS):
                self.table.move[suit] = self.trials.policy.moves.cards[best][suit]
                shared = at_least(self.table.move[suit], 1) & at_least(self.kept[suit], 1)
                if shared and self.table.turn == seat and self.kept_trick < 0:
                    self.kept_trick = self.tricks
            self._play()
        self._note_all(seat)

    def _play(self) -> None:
        turn, points = self.table.turn, self.table.trick_points
        self.table.play()
        if self.tricks == 0:
            self.trumps[turn] = size(self.table.move[TRUMPS])
        if not self.table.played:
            for suit in range(SUITS):
                points += points_of(self.table.move[suit], self.table.order.fives, self.table.order.tens)
            self.winner[self.tricks] = self.table.best_seat
            self.points[self.tricks] = points
            self.ruffed[self.tricks] = self.table.best_height % BOMB >= RUFF
            self.tricks += 1

    def _note(self, value: float) -> None:
        self.notes[self.noted] += value
        self.noted += 1

    def _is_ours(self, trick: int) -> bool:
        return self.table.defends(self.winner[trick]) == self.table.defends(self.trials.seat)

    def _note_all(self, seat: int) -> None:
        ours, later, own_ruffs, their_ruffs, own_tricks = self._is_ours(0), 0, 0, 0, 0
        for trick in range(1, self.tricks):
            later += self.points[trick] if self._is_ours(trick) else -self.points[trick]
            own_ruffs += self.ruffed[trick] and self.winner[trick] == seat
            their_ruffs += self.ruffed[trick] and not self._is_ours(trick)
            own_tricks += self.winner[trick] == seat
        our_trumps = their_trumps = 0
        for each in range(self.table.rules.seats):
            if self.table.defends(each) != self.table.defends(seat):
                their_trumps += self.trumps[each]
            elif each != seat:
                our_trumps += self.trumps[each]
        captured = (
            0
            if self.table.defends(self.table.best_seat)
            else self.table.kitty_points() * self.table.multiplier()
        )
        kept_wins = self.kept_trick >= 0 and self.winner[self.kept_trick] == seat
        self.noted = 0
        self._note(self.table.result(seat, WIN) > 0)
        self._note(self.failed)
        self._note(ours)
        self._note(self.winner[0] == seat)
        self._note(self.ruffed[0] and not ours)
        self._note(self.ruffed[0] and ours and self.winner[0] != seat)
        self._note(self.points[0] * ours)
        self._note(self.points[0] * (not ours))
        self._note(our_trumps)
        self._note(their_trumps)
        self._note(later / 2.0)
        self._note(own_tricks)
        self._note(own_ruffs)
        self._note(their_ruffs)
        self._note(self._is_ours(self.tricks - 1))
        self._note(captured)
        self._note(kept_wins)
        self._note(self.points[self.kept_trick] if kept_wins else 0)
        self._note(self.kept_trick >= 0 and not self._is_ours(self.kept_trick))
        self._note(self.table.friends)
        self._note(self.table.result(seat, POINTS) * 20 * self.table.rules.decks)
