"""Who is probably on whose side while friends have yet to join, from one seat's view."""

import math

from engine.cards import Card, Cards
from engine.shengji.bots.memory import Memory
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView, trick_of

# Points given to the dealer's side that make a seat e times as likely to hold a called card.
_TELLING_POINTS = 20
_MOST_TELLING = 1.5


def would_join(view: SeatView, cards: Cards) -> bool:
    """Whether playing the cards makes the view's seat a friend."""
    return view.may_join and answers_a_call(view, cards)


def answers_a_call(view: SeatView, cards: Cards) -> bool:
    return any(0 < state.to_come <= cards.count(state.call.card) for state in view.call_states)


def cards_that_join(view: SeatView, suit: str, copies: int = 1) -> list[Card]:
    """The called cards of a suit that would be answered if so many copies were played now."""
    due = (state.call.card for state in view.call_states if 0 < state.to_come <= copies)
    return [card for card in due if view.order.suit[card] == suit]


def _leanings(view: SeatView) -> list[float]:
    """For each seat, how much more like a friend than an attacker it has played its point cards."""
    given = [0] * view.rules.seats
    for trick in view.tricks:
        for at, play in enumerate(trick.plays[1:], 2):
            if points := points_in(play.cards):
                winner = trick_of(trick.plays[:at], view.order, view.rules).winner
                given[play.seat] += points * (winner != play.seat) * (-1 if view.is_attacker(winner) else 1)
    return [math.exp(max(-_MOST_TELLING, min(_MOST_TELLING, it / _TELLING_POINTS))) for it in given]


def _joining_chances(memory: Memory) -> list[list[float]]:
    """For each open call, each seat's chance of answering it. A dealer keeps clear of the called copy."""
    view, leanings, rows = memory.view, _leanings(memory.view), []
    for state in view.call_states:
        if state.seat is None:
            card = state.call.card
            share = memory.share[memory.order.suit[card]]
            held = [memory.unseen[card] * share[seat] * leanings[seat] for seat in range(view.rules.seats)]
            held[memory.seat], held[view.dealer] = view.hand.count(card), 0
            rows.append([copies / (sum(held) or 1) for copies in held])
    return rows


def allies(memory: Memory, *, joining: bool = False) -> list[float]:
    """For each seat, its chance of ending on this seat's side.

    `joining` supposes that this seat joins now.
    """
    view, me = memory.view, memory.seat
    seats = range(view.rules.seats)
    if not view.open_calls:
        return [float(view.is_attacker(seat) == view.is_attacker(me)) for seat in seats]
    rows = _joining_chances(memory)

    def defending(seat: int, rows: list[list[float]]) -> float:
        return 1 - view.is_attacker(seat) * math.prod(1 - row[seat] for row in rows)

    # If this seat joins, it uses up the call that it is likeliest to answer. If not, others answer them all.
    mine = 1.0 if joining else defending(me, rows)
    without_me = [[chance / (1 - row[me] or 1) for chance in row] for row in rows]
    if view.is_attacker(me):
        rows = [row for _mine, row in sorted(zip((row[me] for row in rows), without_me, strict=True))][:-1]
    return [
        1.0 if seat == me else mine * defending(seat, rows) + (1 - mine) * (1 - defending(seat, without_me))
        for seat in seats
    ]


def joining_edge(memory: Memory) -> float:
    """How far under the line the attackers may be expected to end if this seat leaves them, in points."""
    view, rules = memory.view, memory.view.rules
    to_win = points_in(rules.deck) - sum(trick.points for trick in view.tricks)
    attackers = rules.seats - 1 - rules.calls
    # The dealer, with the kitty and long trumps, wins about two seats' share.
    expected = view.points - view.points_of(memory.seat) + to_win * attackers / (rules.seats + 1)
    return rules.takeover - expected
