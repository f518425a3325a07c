"""All that one seat may know. Bots, hints and scenes get this and nothing else."""

from collections import Counter
from enum import Enum, StrEnum, auto
from itertools import product

import msgspec

from engine.cards import Card, Cards
from engine.shengji.actions import Calls
from engine.shengji.declaring import Declaration, burier_of, legal_declarations
from engine.shengji.friends import CallState, call_states
from engine.shengji.order import Order, order_for
from engine.shengji.rules import Levels, Rules
from engine.shengji.scoring import Outcome, Tally, leading_sides
from engine.shengji.tricks import points_in, winning_index


class Phase(StrEnum):
    DEALING = "dealing"
    DECLARING = "declaring"
    BURYING = "burying"
    STEALING = "stealing"
    CALLING = "calling"
    PLAYING = "playing"
    OVER = "over"


class Side(Enum):
    """Whose side a seat is on, as far as a view knows."""

    OURS = auto()
    THEIRS = auto()
    UNKNOWN = auto()


class Played(msgspec.Struct, frozen=True):
    """Cards on the table. `tried` is the whole throw, when it failed."""

    seat: int
    cards: Cards
    tried: Cards = ()


class Trick(msgspec.Struct, frozen=True):
    plays: tuple[Played, ...]
    winner: int

    @property
    def points(self) -> int:
        return sum(points_in(play.cards) for play in self.plays)


def trick_of(plays: tuple[Played, ...], order: Order, rules: Rules) -> Trick:
    """The plays, finished or not, with the seat that is winning."""
    return Trick(plays, plays[winning_index([play.cards for play in plays], order, rules)].seat)


class SeatView(msgspec.Struct, frozen=True, kw_only=True):
    """An onlooker's view has `seat` None and no hand.

    `dealer` is provisional while `first_deal` declaring is open. `trump` is None until declaring closes.
    `kitty` is what the last burier buried, and `from_kitty` what they picked up. `buried` is the seat's own
    last burial, once a thief has taken it. `points` includes `penalties`. Both count by the sides as they
    stand, with every seat that has not joined as an attacker. `turned` are the kitty's cards that were turned
    up, because nobody declared.
    """

    seat: int | None
    rules: Rules
    phase: Phase
    level: str
    levels: Levels
    dealer: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    first_deal: bool = False
    deal_number: int = 1
    deals_left: int | None = None
    trump: str | None = None
    kitty: Cards = ()
    from_kitty: Cards = ()
    buried: Cards = ()
    declarations: tuple[Declaration, ...] = ()
    passed: tuple[int, ...] = ()
    tricks: tuple[Trick, ...] = ()
    table: tuple[Played, ...] = ()
    to_act: tuple[int, ...] = ()
    points: int = 0
    penalties: int = 0
    tally: Tally | None = None
    outcome: Outcome | None = None
    match_winner: int | None = None
    calls: Calls = ()
    friends: tuple[int, ...] = ()
    turned: Cards = ()

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_secret(self) -> bool:
        return True

    @property
    def standing(self) -> Declaration | None:
        return self.declarations[-1] if self.declarations else None

    def shown_by(self, seat: int) -> Counter[Card]:
        """What everyone has seen the seat hold before the first lead. A burier may since have buried it."""
        cards = Counter(self.turned if seat == self.dealer else ())
        for declaration in self.declarations:
            if declaration.seat == seat:
                cards |= Counter(declaration.shown(self.rules))
        return cards

    @property
    def is_declaring(self) -> bool:
        """Whether the choice is to show cards or pass: while dealing, declaring or stealing."""
        return self.phase in (Phase.DEALING, Phase.DECLARING, Phase.STEALING)

    @property
    def has_dealer(self) -> bool:
        """In a first deal there is none until someone declares, or declaring closes."""
        return not self.first_deal or self.trump is not None or self.standing is not None

    @property
    def burier(self) -> int:
        return burier_of(self.declarations, self.dealer)

    @property
    def buriers(self) -> set[int]:
        """Every seat that has had the kitty."""
        return {self.dealer, *(each.seat for each in self.declarations if each.stole)}

    @property
    def is_hooked(self) -> bool:
        """Whether the deal has ended by dropping the dealer's side to the lowest level."""
        side = self.rules.side_of(self.dealer)
        return self.outcome is not None and not self.outcome.held and self.outcome.levels[side] != self.level

    @property
    def order(self) -> Order:
        """The card order; while declaring is open, as it would be if the standing declaration held."""
        return order_for(
            self.trump or (self.standing.suit if self.standing else None), self.level, self.rules
        )

    @property
    def lead(self) -> Cards:
        return self.table[0].cards if self.table else ()

    def goes_on_top(self, cards: Cards) -> bool:
        """Whether the cards, if played now, would be winning the trick."""
        table = [play.cards for play in self.table]
        return winning_index([*table, cards], self.order, self.rules) == len(table)

    @property
    def latest_trick(self) -> Trick | None:
        """The trick under way, or else the last one finished."""
        if self.table:
            return trick_of(self.table, self.order, self.rules)
        return self.tricks[-1] if self.tricks else None

    @property
    def plays(self) -> tuple[Played, ...]:
        return tuple(play for trick in self.tricks for play in trick.plays) + self.table

    @property
    def declarable(self) -> list[Cards]:
        stealing = self.phase is Phase.STEALING
        if self.seat is None or not self.is_declaring:
            return []
        if stealing and self.seat not in self.to_act:
            return []
        return legal_declarations(
            self.level, self.standing, self.seat, self.hand, self.rules, stealing=stealing
        )

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats that play to this trick after the one whose turn it is."""
        return tuple(
            (self.to_act[0] + step) % self.rules.seats
            for step in range(1, self.rules.seats - len(self.table))
        )

    @property
    def match_winners(self) -> tuple[int, ...]:
        """The sides that have won the match, or share it."""
        over = self.outcome is not None and self.match_winner is not None
        return leading_sides(self.outcome, self.rules) if self.outcome and over else ()

    @property
    def call_states(self) -> tuple[CallState, ...]:
        plays = self.plays if self.calls else ()
        return call_states(self.calls, self.dealer, ((play.seat, play.cards) for play in plays))

    @property
    def open_calls(self) -> int:
        """How many more friends may yet join."""
        if self.is_over or len(self.friends) == self.rules.calls:
            return 0
        return sum(state.seat is None for state in self.call_states) if self.calls else self.rules.calls

    def is_attacker(self, seat: int) -> bool:
        """By the sides as they stand. A seat that has not joined may yet do so."""
        return seat not in self.rules.defenders(self.dealer, self.friends)

    def seats_of(self, *, attacking: bool) -> list[int]:
        """By the sides as they stand."""
        return [seat for seat in range(self.rules.seats) if self.is_attacker(seat) == attacking]

    def _may_answer(self) -> list[set[int]]:
        """For each open call, the attackers who have not shown out of its suit."""
        attackers = set(self.seats_of(attacking=True))
        if not self.calls or not self.open_calls:
            return [attackers] * self.open_calls
        suit_of, tricks = self.order.suit, (*(trick.plays for trick in self.tricks), self.table)
        voids = {
            (play.seat, led)
            for plays in filter(None, tricks)
            for led in [suit_of[plays[0].cards[0]]]
            for play in plays
            if any(suit_of[card] != led for card in play.cards)
        }
        suits = (suit_of[state.call.card] for state in self.call_states if state.seat is None)
        return [{seat for seat in attackers if (seat, suit) not in voids} for suit in suits]

    def is_settled(self, seat: int) -> bool:
        """Whether the whole table knows the seat's side."""
        return not self.is_attacker(seat) or not self.open_calls

    @property
    def may_join(self) -> bool:
        """Whether the view's own seat could still become a friend. Only that seat knows."""
        if self.seat is None or self.is_settled(self.seat):
            return False
        return not self.calls or any(it.seat is None and it.call.card in self.hand for it in self.call_states)

    def side(self, seat: int) -> Side:
        """An onlooker has no side, and so knows none as theirs."""
        if self.seat is None or (seat != self.seat and (self.may_join or not self.is_settled(seat))):
            return Side.UNKNOWN
        return Side.OURS if self.is_attacker(seat) == self.is_attacker(self.seat) else Side.THEIRS

    def points_of(self, seat: int) -> int:
        """In the tricks that the seat has won."""
        return sum(trick.points for trick in self.tricks if trick.winner == seat)

    def penalty_of(self, seat: int) -> int:
        """What the seat's failed throws cost its side."""
        return self.rules.throw_penalty * sum(play.seat == seat and bool(play.tried) for play in self.plays)

    @property
    def points_range(self) -> tuple[int, int]:
        """The least and most that `points` can turn out to be, whoever joins."""
        change = {seat: 2 * self.penalty_of(seat) - self.points_of(seat) for seat in range(self.rules.seats)}
        # A call may also go unanswered, or be answered by a seat that has joined already.
        joinings = product(*([None, *seats] for seats in self._may_answer()))
        totals = [self.points + sum(change[it] for it in set(each) if it is not None) for each in joinings]
        return min(totals), max(totals)
