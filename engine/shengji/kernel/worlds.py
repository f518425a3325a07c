"""Guesses at the hidden cards, drawn by swapping cards between holders (a Metropolis chain)."""

import cython

from engine.shengji.kernel.evidence import Evidence
from engine.shengji.kernel.likelihood import Likelihood
from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import below, fraction, next_state, zeros
    from engine.shengji.kernel.constants import COPIES, DECK, HOLDERS, KITTY, LANES, SUITS, TRUMPS
    from engine.shengji.kernel.inline import ONES, at_least, copies, lowest, one, size


class Worlds:
    """`world` is the current guess. Known cards stay where they are; those given to `hide` move about.

    No holder ends up with more than `caps` allows, or against the `evidence`, unless no world fits at all.
    One world is `sweeps` swaps a card from the last. `fits` is each seat's likelihood, once it `is_weighed`.
    """

    def __init__(self, world: Table, seed: int) -> None:
        self.world = world
        self.state = seed
        self.evidence = Evidence()
        self.count = self.excess = 0
        self.settled = self.is_weighed = False
        self.likelihood: Likelihood = None  # type: ignore[assignment]
        self.power, self.sweeps, self.swaps = 0.0, 3, 0
        self.fits = zeros(HOLDERS)
        self.suit = zeros(DECK)
        self.lane = zeros(DECK)
        self.holder = zeros(DECK)
        self.barred = zeros(DECK)
        self.caps = [[COPIES * ONES] * SUITS for _ in range(HOLDERS)]
        self.odds = [[1.0] * (LANES * COPIES) for _ in range(HOLDERS * SUITS)]
        self.length_odds = [1.0 for _ in range(HOLDERS * SUITS * LANES)]

    def believe_face(self, holder: int, suit: int, lane: int, odds: list[float]) -> None:
        """A card is `odds[n]` times as likely to lie here beside n copies of itself."""
        for joined in range(min(COPIES, len(odds))):
            self.odds[holder * SUITS + suit][lane * COPIES + joined] = odds[joined]

    def believe_length(self, holder: int, suit: int, odds: list[float]) -> None:
        """And `odds[n]` times again beside n cards of its suit. The last stands for any longer suit."""
        for joined in range(LANES if odds else 0):
            self.length_odds[(holder * SUITS + suit) * LANES + joined] = odds[min(joined, len(odds) - 1)]

    def weigh_by(self, likelihood: Likelihood, power: float) -> None:
        """Weigh each world also by a power of the likelihood of the plays so far."""
        self.likelihood, self.power = likelihood, power

    def work(self) -> int:
        """So far, in runs of the network."""
        return self.swaps // 60 + (self.likelihood.work() if self.power else 0)

    def hide(self, suit: int, lane: int, holder: int, barred: int) -> None:
        """Add an unseen card, with any holder that has room.

        `barred` has a bit for each that cannot hold it.
        """
        if self.count < DECK:
            self.suit[self.count], self.lane[self.count], self.holder[self.count] = suit, lane, holder
            self.barred[self.count] = barred
            self.excess += barred >> holder & 1
            self.count += 1
            self.world.hands[holder][suit] = self.world.hands[holder][suit] + one(lane)

    def hide_all(self, table: Table) -> None:
        """Begin again from a table, as its seat to move sees it. Only voids and missing pairs are heeded."""
        self.world.copy_from(table)
        self.count = self.excess = 0
        self.settled = False
        for holder in range(HOLDERS):
            if holder == table.turn or (holder == KITTY and table.turn == table.burier):
                continue
            for suit in range(SUITS):
                most = 0 if table.void[suit] >> holder & 1 else COPIES
                most = (
                    min(most, 1)
                    if table.pairless[suit] >> holder & 1 and not table.rules.protect_sets
                    else most
                )
                self.caps[holder][suit] = most * ONES
                cards = table.hands[holder][suit]
                if suit == TRUMPS and holder == table.declarer and holder != table.burier:
                    cards -= table.shown
                self.world.hands[holder][suit] = table.hands[holder][suit] - cards
                while cards:
                    lane = lowest(at_least(cards, 1))
                    cards -= one(lane)
                    self.hide(suit, lane, holder, 0)
        for joined in range(LANES):
            self.length_odds[(KITTY * SUITS + TRUMPS) * LANES + joined] = 0.03

    def draw(self) -> bool:
        """Move on to another world, and say whether it agrees with everything seen."""
        if self.is_weighed:
            self._weighed_shuffle(self.count * self.sweeps)
            return True
        if not self.settled:
            self._settle()
        self._shuffle(self.count * self.sweeps, False)
        for _attempt in range(40):
            if self.excess == 0 and self.evidence.conflicts(self.world) == 0:
                if self.power:
                    self._begin_weighing()
                return True
            self._shuffle(self.count // 4 + 1, True)
        return False

    def _settle(self) -> None:
        self.settled = True
        for holder in range(HOLDERS):
            for suit in range(SUITS):
                for lane in range(LANES):
                    self.excess += max(
                        0,
                        copies(self.world.hands[holder][suit], lane) - copies(self.caps[holder][suit], lane),
                    )
        for sweep in range(200):
            if self.excess or sweep < 30:
                self._shuffle(self.count, False)

    def _odds_to_join(self, holder: int, suit: int, lane: int) -> float:
        held, at = self.world.hands[holder][suit], holder * SUITS + suit
        odds: float = self.odds[at][lane * COPIES + copies(held, lane)]
        return odds * self.length_odds[at * LANES + min(size(held), LANES - 1)]

    def _move(self, card: int, holder: int) -> None:
        suit: int = self.suit[card]
        lane: int = self.lane[card]
        giver: int = self.holder[card]
        self.world.hands[giver][suit] = self.world.hands[giver][suit] - one(lane)
        stay = copies(self.world.hands[giver][suit], lane)
        join = copies(self.world.hands[holder][suit], lane)
        self.world.hands[holder][suit] = self.world.hands[holder][suit] + one(lane)
        self.holder[card] = holder
        self.excess += (self.barred[card] >> holder & 1) - (self.barred[card] >> giver & 1)
        self.excess += join >= copies(self.caps[holder][suit], lane)
        self.excess -= stay >= copies(self.caps[giver][suit], lane)

    def _weigh_move(self, card: int, holder: int) -> float:
        """Move a card, and return how many times likelier that makes the world."""
        giver = self.holder[card]
        gained = self._odds_to_join(holder, self.suit[card], self.lane[card])
        self._move(card, holder)
        return gained / self._odds_to_join(giver, self.suit[card], self.lane[card])

    def _shuffle(self, swaps: int, mending: bool) -> None:
        """Evidence is slow to check, so it steers the swaps only while a world is being mended."""
        conflicts = self.evidence.conflicts(self.world) if mending else 0
        self.swaps += swaps
        for _swap in range(swaps if self.count else 0):
            first, second = self._any_card(), self._any_card()
            giver, taker = self.holder[first], self.holder[second]
            if giver == taker:
                continue
            faults = self.excess + conflicts
            chance = self._weigh_move(first, taker)
            chance *= self._weigh_move(second, giver)
            now = self.evidence.conflicts(self.world) if mending else 0
            if self.excess + now != faults:
                # A rare step through a faulty world links worlds that no single swap does.
                chance = 1.0 if self.excess + now < faults else 0.0005
            if self._chance() < chance:
                conflicts = now
            else:
                self._move(second, taker)
                self._move(first, giver)

    def _fit(self, holder: int, floor: float) -> float:
        return 1.0 if holder == KITTY else self.likelihood.of(self.world, holder, floor)

    def _begin_weighing(self) -> None:
        self.is_weighed, self.fits[KITTY] = True, 1.0
        for seat in range(self.world.rules.seats):
            self.fits[seat] = self._fit(seat, 0.0)
        self._weighed_shuffle(self.count * self.sweeps)

    def _any_card(self) -> int:
        self.state = next_state(self.state)
        return below(self.state, self.count)

    def _chance(self) -> float:
        self.state = next_state(self.state)
        return fraction(self.state)

    def _weighed_shuffle(self, swaps: int) -> None:
        """Only a swap that the beliefs and the evidence accept is put to the likelihood, which is slow."""
        self.swaps += swaps
        for _swap in range(swaps):
            first, second = self._any_card(), self._any_card()
            giver, taker = self.holder[first], self.holder[second]
            if giver == taker or (
                self.suit[first] == self.suit[second] and self.lane[first] == self.lane[second]
            ):
                continue
            chance = self._weigh_move(first, taker)
            chance *= self._weigh_move(second, giver)
            fits = not self.excess and self._chance() < chance and not self.evidence.conflicts(self.world)
            if not (fits and self._accepts(giver, taker)):
                self._move(second, taker)
                self._move(first, giver)

    def _accepts(self, giver: int, taker: int) -> bool:
        floor = self.fits[giver] * self.fits[taker] * self._chance() ** (1 / self.power)
        of_giver = self._fit(giver, floor)
        of_taker = self._fit(taker, floor / of_giver) if of_giver > floor else 0.0
        if of_giver * of_taker <= floor:
            return False
        self.fits[giver], self.fits[taker] = of_giver, of_taker
        return True
