"""How likely a seat was to make the plays that it made, had it held a guessed hand."""

import cython

from engine.search.network import Network
from engine.shengji.kernel.history import History
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import below, next_state, zeros
    from engine.shengji.kernel.constants import KITTY, MAX_PLAYS, MAX_SEATS, REMEMBERED_HANDS, STYLES, SUITS
    from engine.shengji.kernel.inline import copy_suits, size


class Likelihood:
    """A seat plays in one of a few styles, from the policy itself to far from it, and nobody says which.

    The likelihood sums over them, so a seat is trusted as far as its plays have fitted. In each style a play
    is drawn from the policy at a `temperature`, or else, with a chance of `stray`, is any play at all.
    Each play remembers its `chances` for the last few hands, by their `keys`.
    """

    def __init__(self, network: Network, history: History, styles: list[tuple[float, float, float]]) -> None:
        self.policy, self.history, self.table = Policy(network, 0), history, Table()
        self.share, self.temperature, self.stray = zeros(STYLES), zeros(STYLES), zeros(STYLES)
        for style in range(STYLES):
            self.share[style], self.temperature[style], self.stray[style] = styles[style]
        self.replayed = 0
        self.products = zeros(STYLES)
        self.hand = zeros(SUITS)
        self.played = [[0] * SUITS for _ in range(MAX_SEATS)]
        if not cython.compiled:
            self.keys = zeros(MAX_PLAYS * REMEMBERED_HANDS)
            self.chances = [[0.0] * STYLES for _ in range(MAX_PLAYS * REMEMBERED_HANDS)]
        self.table.copy_from(history.start)
        for play in range(history.count):
            seat = self.table.turn
            for suit in range(SUITS):
                self.played[seat][suit] = self.played[seat][suit] + self.history.moves[play][suit]
            self.history.replay(self.table, play)

    def work(self) -> int:
        """So far, in runs of the network. Replaying 20 plays counts as one."""
        return self.policy.runs + self.replayed // 20

    def of(self, world: Table, seat: int, floor: float) -> float:
        """Or any number under the `floor`, as soon as it is sure to be under it."""
        self.table.copy_from(self.history.start)
        for suit in range(SUITS):
            self.hand[suit] = world.hands[seat][suit] + self.played[seat][suit]
            self.table.hands[KITTY][suit] = world.hands[KITTY][suit]
        for style in range(STYLES):
            self.products[style] = self.share[style]
        total = 1.0
        for play in range(self.history.count):
            if self.table.turn == seat:
                total = self._weigh(play)
                if total < floor:
                    return total
                for suit in range(SUITS):
                    self.hand[suit] = self.hand[suit] - self.history.moves[play][suit]
            self.history.replay(self.table, play)
            self.replayed += 1
        return total

    def _key(self) -> int:
        """A follow in suit is taken to depend on that suit alone, so that most swaps leave it as it was."""
        led: int = self.hand[self.table.led_suit]
        if self.table.played and size(led) >= self.table.led_size:
            return next_state(led)
        key = 0
        for suit in range(SUITS):
            key = next_state(key ^ key >> 29 ^ self.hand[suit])
        return key

    def _weigh(self, play: int) -> float:
        key = self._key()
        slot = play * REMEMBERED_HANDS + below(key, REMEMBERED_HANDS)
        if self.keys[slot] != key:
            self.keys[slot] = key
            self._rate(play, slot)
        total = 0.0
        for style in range(STYLES):
            self.products[style] = self.products[style] * self.chances[slot][style]
            total += self.products[style]
        return total

    def _rate(self, play: int, slot: int) -> None:
        """A play that the policy does not list, such as a higher card than it needed, was a stray."""
        copy_suits(self.table.hands[self.table.turn], self.hand)
        self.policy.moves.generate(self.table)
        made = self.policy.moves.find(self.history.moves[play])
        best = self.policy.run(self.table) if made >= 0 and self.policy.moves.count > 1 else -1
        for style in range(STYLES):
            chance = 1.0 if made >= 0 or self.history.failed[play] else 0.0
            if best >= 0 and not self.history.failed[play]:
                self.policy.weigh(best, self.temperature[style])
                chance = self.policy.chances[made]
            stray = self.stray[style]
            self.chances[slot][style] = (1 - stray) * chance + stray / (1 + self.policy.moves.count)
