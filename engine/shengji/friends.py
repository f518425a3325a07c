"""Finding friends: which calls may be made, and who has answered them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import Cards, InputError, quoted
from engine.shengji.actions import CalledCard, Calls
from engine.shengji.order import Order
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import Rules, parse_cards


class CallState(NamedTuple):
    """`played` copies of the card are out. `seat` played the called one; it `joined` or wasted the call."""

    call: CalledCard
    played: int = 0
    seat: int | None = None
    joined: bool = False

    @property
    def to_come(self) -> int:
        """How many more copies must be played to answer the call."""
        return max(0, self.call.copy - self.played)


def check_calls(calls: Calls, order: Order, rules: Rules) -> Refusal | None:
    if not rules.calls:
        return Refusal(Code.WRONG_PHASE)
    if len(calls) != rules.calls:
        return Refusal(Code.WRONG_CALL_COUNT, count=rules.calls)
    for index, call in enumerate(calls):
        if call.card not in order.suit or order.is_trump(call.card):
            return Refusal(Code.CALLED_TRUMP, cards=(call.card,) if call.card in order.suit else ())
        if not 1 <= call.copy <= rules.decks:
            return Refusal(Code.NO_SUCH_COPY, count=rules.decks, cards=(call.card,))
        if call in calls[:index]:
            return Refusal(Code.CALLED_TWICE, cards=(call.card,))
    return None


def call_states(calls: Calls, dealer: int, plays: Iterable[tuple[int, Cards]]) -> tuple[CallState, ...]:
    """Each call after the plays, which are seats with their cards, from the first lead."""
    states, defenders = [CallState(call) for call in calls], {dealer}
    for seat, cards in plays if calls else ():
        for index, state in enumerate(states):
            if copies := cards.count(state.call.card):
                states[index] = state._replace(played=state.played + copies)
                if 0 < state.to_come <= copies:
                    states[index] = states[index]._replace(seat=seat, joined=seat not in defenders)
                    defenders.add(seat)
    return tuple(states)


def friends_of(states: Sequence[CallState]) -> tuple[int, ...]:
    return tuple(sorted(state.seat for state in states if state.joined and state.seat is not None))


def parse_calls(calls: Calls, rules: Rules) -> Calls:
    return tuple(CalledCard(parse_cards([call.card], rules)[0], call.copy) for call in calls)


def check_friends(friends: Sequence[int], dealer: int, rules: Rules) -> None:
    """Refuse friends that no deal could have."""
    for seat in friends:
        rules.check_seat(seat)
    if len(friends) > rules.calls:
        raise InputError(f"these rules allow {rules.calls} friends at most, not {len(friends)}")
    if dealer in friends or len(set(friends)) < len(friends):
        raise InputError(f"friends {quoted(list(friends))} must differ from each other and from the dealer")
