"""All that one seat may know, which is enough to say whether its action is legal."""

from enum import StrEnum, auto
from itertools import accumulate

import msgspec

from engine.cards import Card, Cards, missing_from, without
from engine.guandan.actions import Action, Pass, Play, Refusal, Return, Tribute
from engine.guandan.order import Order, order_for
from engine.guandan.plays import Combination, beats, readings, whole_hand
from engine.guandan.rules import DECK, HAND_SIZE, SEATS, Levels, Rules, partner_of, seats_after
from engine.guandan.scoring import Outcome, level_of
from engine.guandan.tribute import givable, returnable


class Phase(StrEnum):
    TRIBUTE = auto()
    RETURN = auto()
    PLAYING = auto()
    OVER = auto()


_PHASES = {Tribute: Phase.TRIBUTE, Return: Phase.RETURN, Play: Phase.PLAYING, Pass: Phase.PLAYING}


class Standing(msgspec.Struct, frozen=True):
    """Where the match stands as a deal begins. `side` is the one whose deal it is."""

    levels: Levels
    side: int | None = None
    failures: tuple[int, int] = (0, 0)
    last_order: tuple[int, ...] = ()

    @property
    def level(self) -> str:
        return level_of(self.levels, self.side)


class Given(msgspec.Struct, frozen=True):
    giver: int
    receiver: int
    card: Card
    returned: Card | None = None


class Table(msgspec.Struct, frozen=True):
    """The play so far. `top` is the play to beat, and `out` has the seats that have gone out, in order.

    The latest trick begins at `lead_at` among the plays.
    """

    turn: int
    plays: tuple[Play | Pass, ...] = ()
    top: Play | None = None
    hand_sizes: tuple[int, ...] = (HAND_SIZE,) * SEATS
    out: tuple[int, ...] = ()
    lead_at: int = 0

    @property
    def trick(self) -> tuple[Play | Pass, ...]:
        """The latest, be it finished or not."""
        return self.plays[self.lead_at :]

    @property
    def tricks(self) -> list[tuple[Play | Pass, ...]]:
        """All so far. The latest may be unfinished."""
        dealt = list(self.hand_sizes)
        for play in (it for it in self.plays if isinstance(it, Play)):
            dealt[play.seat] += len(play.cards)
        states = accumulate(self.plays, Table.after, initial=Table(0, hand_sizes=tuple(dealt)))
        return list({it.lead_at: it.trick for it in states if it.plays}.values())

    @property
    def latest_play(self) -> Play | None:
        return next((it for it in reversed(self.trick) if isinstance(it, Play)), None)

    @property
    def final_order(self) -> tuple[int, ...]:
        """Empty until the deal is over."""
        if len(self.out) == SEATS - 1:
            return (*self.out, *(seat for seat in range(SEATS) if seat not in self.out))
        return self.out if self.out[1:] and self.out[1] == partner_of(self.out[0]) else ()

    def after(self, action: Play | Pass) -> "Table":
        sizes, top = list(self.hand_sizes), action if isinstance(action, Play) else self.top
        assert top is not None
        sizes[action.seat] -= len(top.cards) if top is action else 0
        out = self.out if sizes[action.seat] else (*self.out, action.seat)
        turn = next(seat for seat in seats_after(action.seat) if sizes[seat] or seat == top.seat)
        plays, lead_at = (*self.plays, action), self.lead_at if self.top else len(self.plays)
        if turn != top.seat:
            return Table(turn, plays, top, tuple(sizes), out, lead_at)
        # A player who has gone out leaves the lead to their partner (接风).
        return Table(turn if sizes[turn] else partner_of(turn), plays, None, tuple(sizes), out, lead_at)


class SeatView(msgspec.Struct, frozen=True, kw_only=True):
    """`seat` is None for an onlooker. `table` is None until the tribute has shown who leads.

    `cards_left` is empty until the deal is over, and then has every seat's hand.
    """

    seat: int | None
    rules: Rules
    standing: Standing
    phase: Phase
    hand: Cards
    to_act: tuple[int, ...]
    resisted: tuple[int, ...] = ()
    tributes: tuple[Given, ...] = ()
    table: Table | None = None
    deal_number: int = 1
    deals_left: int | None = None
    outcome: Outcome | None = None
    match_winner: int | None = None
    cards_left: tuple[Cards, ...] = ()

    @property
    def order(self) -> Order:
        return order_for(self.standing.level)

    @property
    def against(self) -> Combination | None:
        return self.table.top.combination if self.table and self.table.top else None

    @property
    def unseen(self) -> Cards:
        """The cards in the other hands."""
        plays = self.table.plays if self.table else ()
        return without(
            DECK, (*self.hand, *(card for it in plays if isinstance(it, Play) for card in it.cards))
        )

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_secret(self) -> bool:
        return not self.is_over

    def check(self, action: Action) -> Refusal | None:
        """Why the seat's own action is illegal, or None if it is legal."""
        if _PHASES[type(action)] is not self.phase:
            return Refusal.WRONG_PHASE
        if action.seat not in self.to_act:
            return Refusal.NOT_YOUR_TURN
        if isinstance(action, Pass):
            return None if self.against else Refusal.MUST_LEAD
        if isinstance(action, Play):
            return check_play(action.combination, self.hand, self.against, self.order)
        if len(action.cards) != 1:
            return Refusal.NOT_ONE_CARD
        if action.cards[0] not in self.hand:
            return Refusal.NOT_HELD
        if isinstance(action, Tribute):
            return None if action.cards[0] in givable(self.hand, self.order) else Refusal.NOT_HIGHEST
        return None if action.cards[0] in returnable(self.hand, self.order, self.rules) else Refusal.NOT_LOW


def check_play(play: Combination, hand: Cards, against: Combination | None, order: Order) -> Refusal | None:
    if missing_from(hand, play.cards):
        return Refusal.NOT_HELD
    if play not in (possible := readings(play.cards, order)):
        return Refusal.WRONG_READING if possible else Refusal.NO_PLAY
    if against is None or beats(play, against, order):
        return None
    return Refusal.TOO_LOW if play.is_bomb or play.kind is against.kind else Refusal.OTHER_KIND


def action_for(view: SeatView, cards: Cards) -> Play | Pass:
    """By the strongest reading that is legal. No cards is a pass."""
    assert view.seat is not None
    return (
        Play(view.seat, *play) if (play := whole_hand(cards, view.order, view.against)) else Pass(view.seat)
    )
