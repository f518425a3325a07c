"""A match: its rounds in order, who banks next, and what each seat sees of it."""

import msgspec
from msgspec.structs import replace

from engine.cards import InputError
from engine.niuniu.actions import Stake
from engine.niuniu.hands import Kind
from engine.niuniu.round import Round, Shuffle, best_seat, new_round
from engine.niuniu.rules import DECK, Mode, Rules
from engine.niuniu.view import Phase, SeatView
from engine.shuffle import Stream


class Match(msgspec.Struct, frozen=True, kw_only=True):
    rules: Rules = Rules()
    seats: int = 4
    max_rounds: int = 10
    rounds: tuple[Round, ...] = ()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def gains(self) -> tuple[tuple[int, ...], ...]:
        """Each finished round's, by seat."""
        return tuple(tuple(hand.gain for hand in each.shown) for each in self.rounds if each.shown)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip((0,) * self.seats, *self.gains, strict=True)))

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == self.max_rounds and self.round.phase is Phase.OVER


def with_round(match: Match, state: Round) -> Match:
    """The match with its current round in a new state."""
    return replace(match, rounds=(*match.rounds[:-1], state))


def _next_banker(match: Match) -> int | None:
    """None if bids or the lot will decide."""
    if not match.rounds or match.round.banker is None:
        return None
    if match.rules.mode is Mode.ROTATING:
        return (match.round.banker + 1) % match.seats
    if match.rules.mode is Mode.BULL_BANKS:
        best = best_seat(match.round)
        return best if match.round.shown[best].kind >= Kind.BULLBULL else match.round.banker
    return None


def begin_round(match: Match, shuffle: Shuffle) -> Match:
    if match.rounds and match.round.phase is not Phase.OVER:
        raise InputError("the round before this one is not finished")
    if match.is_over:
        raise InputError("the match is already over")
    if len(shuffle.lot) != match.seats:
        raise InputError(f"the lot lists {len(shuffle.lot)} seats, but the table has {match.seats}")
    return replace(match, rounds=(*match.rounds, new_round(match.rules, shuffle, _next_banker(match))))


def next_round(match: Match, seed: int | str | None = None) -> Match:
    """Shuffle and begin a round. One seed serves a whole match; None uses the system's randomness."""
    stream = Stream(None if seed is None else f"{seed}/round{len(match.rounds) + 1}")
    return begin_round(match, Shuffle(stream.shuffled(DECK), stream.shuffled(range(match.seats))))


def view_of(match: Match, seat: int | None) -> SeatView:
    """What a seat, or with None an onlooker, may know of the current round."""
    state = match.round
    return SeatView(
        seat=seat,
        rules=match.rules,
        phase=state.phase,
        number=len(match.rounds),
        rounds=match.max_rounds,
        dealt=state.dealt,
        hand=() if seat is None else state.hand(seat),
        to_act=state.to_act,
        bids=state.bids,
        past_bids=tuple(each.bids for each in match.rounds[:-1]),
        contenders=state.contenders,
        banker=state.banker,
        bid=state.bid,
        stakes=state.amounts(Stake),
        shown=state.shown,
        gains=match.gains,
    )
