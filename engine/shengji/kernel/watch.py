"""Playing a deal out after a move, and noting how it goes, for the coach to put into words."""

import cython

from engine.search.race import Race
from engine.shengji.kernel.table import Table
from engine.shengji.kernel.trials import Trials

if not cython.compiled:
    from engine.search.constants import POINTS
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import BOMB, MAX_NOTES, MAX_TRICKS, RUFF, SUITS
    from engine.shengji.kernel.inline import points_of


class Watch:
    """`notes` sums the fields of the coach's `Course`, in order. Sides are those at each playout's end."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.table = Table()
        self.tricks = self.noted = 0
        self.failed = False
        self.winner = zeros(MAX_TRICKS)
        self.points = zeros(MAX_TRICKS)
        self.ruffed = zeros(MAX_TRICKS)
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
        self.failed = False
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
            self._play()
        self._note_all(seat)

    def _play(self) -> None:
        points = self.table.trick_points
        self.table.play()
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
        ours, later, own_ruffs = self._is_ours(0), 0, 0
        for trick in range(1, self.tricks):
            later += self.points[trick] if self._is_ours(trick) else -self.points[trick]
            own_ruffs += self.ruffed[trick] and self.winner[trick] == seat
        is_guarded = self.table.defends(self.table.best_seat)
        captured = 0 if is_guarded else self.table.kitty_points() * self.table.multiplier()
        self.noted = 0
        self._note(self.failed)
        self._note(ours)
        self._note(self.ruffed[0] and not ours)
        self._note((self.points[0] if ours else -self.points[0]) / 2.0)
        self._note(later / 2.0)
        self._note(-captured if self.table.defends(seat) else captured)
        self._note(own_ruffs)
        self._note(self.table.result(seat, POINTS) * 20 * self.table.rules.decks)
