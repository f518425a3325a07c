"""One deal, as an immutable value that actions move on."""

from collections.abc import Iterable
from functools import reduce

import msgspec
from msgspec.structs import replace

from engine.cards import Card, Cards, InputError, without
from engine.guandan.actions import Action, IllegalAction, Pass, Play, Refusal, Return, Tribute
from engine.guandan.order import order_for
from engine.guandan.rules import DECK, SEATS, Rules, check_seat, side_of
from engine.guandan.scoring import Outcome, Result, score
from engine.guandan.tribute import Exchange, exchange
from engine.guandan.view import Given, Phase, SeatView, Standing, Table


class Shuffle(msgspec.Struct, frozen=True, omit_defaults=True):
    """Card i goes to seat (first + i) % 4. `number` gives the same cards again."""

    first: int
    deck: Cards
    number: int | None = None


class Deal(msgspec.Struct, frozen=True, kw_only=True):
    rules: Rules
    shuffle: Shuffle
    standing: Standing
    exchange: Exchange
    hands: tuple[Cards, ...]
    phase: Phase
    table: Table
    tributes: tuple[Given, ...] = ()
    actions: tuple[Action, ...] = ()
    outcome: Outcome | None = None

    def __repr__(self) -> str:
        return f"<Guandan deal at {self.standing.level}: {self.phase}, {len(self.actions)} actions>"

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    def chosen(self, kind: type[Tribute | Return]) -> dict[int, Card]:
        return {it.seat: it.cards[0] for it in self.actions[:SEATS] if isinstance(it, kind)}

    @property
    def to_act(self) -> tuple[int, ...]:
        """In the order of the seats, since that of the exchange would tell whose tribute is higher."""
        if self.phase in (Phase.PLAYING, Phase.OVER):
            return () if self.is_over else (self.table.turn,)
        is_giving = self.phase is Phase.TRIBUTE
        seats = {giver if is_giving else receiver for giver, receiver in self.exchange.gives}
        return tuple(sorted(seats - self.chosen(Tribute if is_giving else Return).keys()))

    def view_of(self, seat: int | None) -> SeatView:
        return SeatView(
            seat=seat,
            rules=self.rules,
            standing=self.standing,
            phase=self.phase,
            hand=() if seat is None else self.hands[seat],
            to_act=self.to_act,
            resisted=self.exchange.resisted,
            tributes=self.tributes,
            table=None if self.phase is Phase.TRIBUTE else self.table,
            outcome=self.outcome,
            cards_left=self.hands if self.is_over else (),
        )


def new_deal(rules: Rules, shuffle: Shuffle, standing: Standing) -> Deal:
    check_seat(shuffle.first)
    if sorted(shuffle.deck) != sorted(DECK):
        raise InputError(f"the deck must be two whole decks, {len(DECK)} cards, but has {len(shuffle.deck)}")
    hands = tuple(shuffle.deck[(seat - shuffle.first) % SEATS :: SEATS] for seat in range(SEATS))
    return from_hands(rules, shuffle, standing, hands)


def from_hands(rules: Rules, shuffle: Shuffle, standing: Standing, hands: tuple[Cards, ...]) -> Deal:
    """A lesson's hands may be short, and come from no deck."""
    due = Exchange((), (), shuffle.first)
    if standing.last_order:
        due = exchange(hands, standing.last_order, order_for(standing.level), rules)
    phase = Phase.TRIBUTE if due.gives else Phase.PLAYING
    table = Table(due.leader, hand_sizes=tuple(map(len, hands)))
    return Deal(
        rules=rules, shuffle=shuffle, standing=standing, exchange=due, hands=hands, phase=phase, table=table
    )


def check(deal: Deal, action: Action) -> Refusal | None:
    return deal.view_of(action.seat).check(action) if action.seat in range(SEATS) else Refusal.NOT_YOUR_TURN


def _moved(hands: tuple[Cards, ...], moves: Iterable[tuple[int, int, Card]]) -> tuple[Cards, ...]:
    """After each card has gone from the first seat to the second."""
    after = list(hands)
    for source, target, card in moves:
        after[source], after[target] = without(after[source], (card,)), (*after[target], card)
    return tuple(after)


def _after_play(deal: Deal, action: Play | Pass) -> Deal:
    hands, table, standing = list(deal.hands), deal.table.after(action), deal.standing
    if isinstance(action, Play):
        hands[action.seat] = without(hands[action.seat], action.cards)
    deal = replace(deal, hands=tuple(hands), table=table)
    if not table.final_order:
        return deal
    outcome = score(deal.rules, standing.levels, standing.side, table.final_order, standing.failures)
    return replace(deal, phase=Phase.OVER, outcome=outcome)


def apply(deal: Deal, action: Action) -> Deal:
    if refusal := check(deal, action):
        raise IllegalAction(refusal)
    deal = replace(deal, actions=(*deal.actions, action))
    if isinstance(action, Play | Pass):
        return _after_play(deal, action)
    if deal.to_act:
        return deal
    cards = deal.chosen(type(action))
    if isinstance(action, Tribute):
        moves = [(giver, receiver, cards[giver]) for giver, receiver in deal.exchange.gives]
        tributes, phase = tuple(Given(*move) for move in moves), Phase.RETURN
    else:
        moves = [(it.receiver, it.giver, cards[it.receiver]) for it in deal.tributes]
        tributes, phase = (
            tuple(replace(it, returned=cards[it.receiver]) for it in deal.tributes),
            Phase.PLAYING,
        )
    return replace(deal, hands=_moved(deal.hands, moves), tributes=tributes, phase=phase)


def result_of(deal: Deal) -> Result | None:
    if (end := deal.outcome) is None:
        return None
    return Result(deal.standing.level, deal.table.final_order, end.levels, end.failures, end.side, end.winner)


def replayed(deal: Deal, actions: Iterable[Action]) -> Deal:
    """The same cards, with these actions in place of its own."""
    return reduce(apply, actions, new_deal(deal.rules, deal.shuffle, deal.standing))


def turned(deal: Deal, seat: int) -> Deal:
    """The same deal, with the table turned so that the seat is seat 0."""
    before, ours, theirs = deal.standing, side_of(seat), side_of(seat + 1)
    standing = Standing(
        (before.levels[ours], before.levels[theirs]),
        None if before.side is None else side_of(before.side + seat),
        (before.failures[ours], before.failures[theirs]),
        tuple((it - seat) % SEATS for it in before.last_order),
    )
    start = replace(
        deal, shuffle=Shuffle((deal.shuffle.first - seat) % SEATS, deal.shuffle.deck), standing=standing
    )
    return replayed(start, (replace(it, seat=(it.seat - seat) % SEATS) for it in deal.actions))
