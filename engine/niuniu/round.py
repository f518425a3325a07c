"""The whole state of one round, hidden cards included, and how actions change it."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from engine.cards import Cards, InputError
from engine.niuniu.actions import Action, Bid, IllegalAction, Refusal, Show, Stake
from engine.niuniu.hands import is_bull, kind_of, laid_out, strength
from engine.niuniu.rules import DECK, HAND_SIZE, SEAT_COUNTS, STAKES, Mode, Rules, check_one_deck
from engine.niuniu.view import Phase, Shown


class Shuffle(msgspec.Struct, frozen=True):
    """All the chance in a round. Card i goes to seat i % seats; a tie goes to the first seat in `lot`."""

    deck: Cards
    lot: tuple[int, ...]


class Round(msgspec.Struct, frozen=True, kw_only=True):
    """`bid` is the banker's. `bids` is empty until all are in, and `contenders` unless a lot decided."""

    rules: Rules
    shuffle: Shuffle
    phase: Phase
    to_act: tuple[int, ...]
    banker: int | None = None
    bid: int = 1
    bids: tuple[int, ...] = ()
    contenders: tuple[int, ...] = ()
    actions: tuple[Action, ...] = ()
    shown: tuple[Shown, ...] = ()

    def __repr__(self) -> str:
        return f"<Round {self.phase}: banker {self.banker}, bid {self.bid}, to act {self.to_act}>"

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def seats(self) -> range:
        return range(len(self.shuffle.lot))

    @property
    def dealt(self) -> int:
        if self.phase in (Phase.SHOWING, Phase.OVER):
            return HAND_SIZE
        return HAND_SIZE - 1 if self.rules.shows_four else 0

    def hand(self, seat: int) -> Cards:
        return self.shuffle.deck[seat :: len(self.seats)][: self.dealt]

    def amounts(self, kind: type[Bid | Stake]) -> tuple[int, ...]:
        """Each seat's bid or stake, with 0 for none."""
        made = {action.seat: action.amount for action in self.actions if isinstance(action, kind)}
        return tuple(made.get(seat, 0) for seat in self.seats)


def stacked(hands: Sequence[Cards], lot: tuple[int, ...] | None = None) -> Shuffle:
    """The shuffle that deals these hands, for lessons and tests."""
    dealt = tuple(card for cards in zip(*hands, strict=True) for card in cards)
    return Shuffle((*dealt, *(card for card in DECK if card not in dealt)), lot or tuple(range(len(hands))))


def new_round(rules: Rules, shuffle: Shuffle, banker: int | None = None) -> Round:
    """`banker` is for the modes in which the round before decides that."""
    seats = tuple(range(len(shuffle.lot)))
    if len(seats) not in SEAT_COUNTS or tuple(sorted(shuffle.lot)) != seats:
        raise InputError("the lot must list each of 2 to 6 seats once")
    if len(shuffle.deck) != len(DECK):
        raise InputError(f"the deck has {len(shuffle.deck)} cards, not {len(DECK)}")
    check_one_deck(shuffle.deck)
    state = Round(rules=rules, shuffle=shuffle, phase=Phase.BIDDING, to_act=seats)
    if rules.mode is Mode.SHOWDOWN:
        return replace(state, phase=Phase.SHOWING)
    return state if rules.bids else _with_banker(state, seats if banker is None else (banker,))


def _with_banker(state: Round, contenders: tuple[int, ...]) -> Round:
    banker = next(seat for seat in state.shuffle.lot if seat in contenders)
    return replace(
        state,
        phase=Phase.STAKING,
        banker=banker,
        contenders=contenders if len(contenders) > 1 else (),
        to_act=tuple(seat for seat in state.seats if seat != banker),
    )


def check(state: Round, action: Action) -> Refusal | None:
    """Why the action is illegal, or None if it is legal."""
    if state.phase is not {Bid: Phase.BIDDING, Stake: Phase.STAKING, Show: Phase.SHOWING}[type(action)]:
        return Refusal.WRONG_PHASE
    if action.seat not in state.to_act:
        return Refusal.NOT_YOUR_TURN
    if not isinstance(action, Show):
        allowed = state.rules.bids if isinstance(action, Bid) else STAKES
        return None if action.amount in allowed else Refusal.BAD_AMOUNT
    if not action.cards:
        return None
    if not len(action.cards) == len(set(action.cards) & set(state.hand(action.seat))) == 3:
        return Refusal.NOT_THREE
    return None if is_bull(action.cards) else Refusal.NOT_A_BULL


def apply(state: Round, action: Action) -> Round:
    """The round after the action. Raises IllegalAction."""
    if refusal := check(state, action):
        raise IllegalAction(refusal)
    waiting = tuple(seat for seat in state.to_act if seat != action.seat)
    state = replace(state, actions=(*state.actions, action), to_act=waiting)
    if waiting:
        return state
    if state.phase is Phase.BIDDING:
        bids = state.amounts(Bid)
        highest = tuple(seat for seat in state.seats if bids[seat] == max(bids))
        return _with_banker(replace(state, bids=bids, bid=max(1, *bids)), highest)
    if state.phase is Phase.STAKING:
        return replace(state, phase=Phase.SHOWING, to_act=tuple(state.seats))
    return _settled(state)


def best_seat(state: Round) -> int:
    return max(state.seats, key=lambda seat: strength(state.hand(seat), state.rules.specials))


def _gains(state: Round) -> list[int]:
    """With no banker, the best hand stands in for one, and every stake is 1."""
    strengths = [strength(state.hand(seat), state.rules.specials) for seat in state.seats]
    banker = best_seat(state) if state.banker is None else state.banker
    gains, stakes = [0] * len(strengths), state.amounts(Stake)
    for seat in state.seats:
        if seat != banker:
            winner, loser = (seat, banker) if strengths[seat] > strengths[banker] else (banker, seat)
            amount = state.bid * max(1, stakes[seat]) * strengths[winner][0].multiplier
            gains[winner] += amount
            gains[loser] -= amount
    return gains


def _settled(state: Round) -> Round:
    picked = {action.seat: action.cards for action in state.actions if isinstance(action, Show)}
    specials = state.rules.specials
    shown = tuple(
        Shown(*laid_out(state.hand(seat), specials, picked[seat]), kind_of(state.hand(seat), specials), gain)
        for seat, gain in enumerate(_gains(state))
    )
    return replace(state, phase=Phase.OVER, shown=shown)
