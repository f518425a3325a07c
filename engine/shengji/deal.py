"""The whole state of one deal, hidden cards included, and how actions change it."""

from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec
from msgspec.structs import replace

from engine.cards import SUITS, Card, Cards, InputError, cards_text, missing_from, without
from engine.shengji.actions import Action, Bury, Call, Calls, Declare, Pass, Play
from engine.shengji.declaring import (
    Declaration,
    burier_of,
    check_burial,
    check_declaration,
    without_declaration,
)
from engine.shengji.following import check_follow
from engine.shengji.friends import call_states, check_calls, friends_of
from engine.shengji.leading import check_lead, resolve_lead
from engine.shengji.order import Order, order_for
from engine.shengji.refusals import Code, IllegalAction, Refusal
from engine.shengji.rules import STANDARD, Levels, Rules, check_copies, parse_cards, parse_levels, parse_trump
from engine.shengji.scoring import HOOK_LEVEL, Outcome, Tally, failed_throw_penalty, score_deal
from engine.shengji.tricks import kitty_multiplier, points_in
from engine.shengji.view import Phase, Played, Trick, trick_of

_PHASES_FOR: dict[type, tuple[Phase, ...]] = {
    Declare: (Phase.DEALING, Phase.DECLARING, Phase.STEALING),
    Pass: (Phase.DECLARING, Phase.STEALING),
    Bury: (Phase.BURYING,),
    Call: (Phase.CALLING,),
    Play: (Phase.PLAYING,),
}


class Shuffle(msgspec.Struct, frozen=True, omit_defaults=True):
    """All the chance in a deal. Card i goes to seat (first + i) % seats; the last cards are the kitty."""

    first: int
    deck: Cards
    drawn_suit: str
    number: int | None = None


class Deal(msgspec.Struct, frozen=True, kw_only=True):
    """`first_deal` means that declaring wins the deal. A deal begun from a position has an empty deck.

    `trick_points` and `penalties` are the attackers', by the sides as they stand.
    """

    rules: Rules
    shuffle: Shuffle
    levels: Levels
    dealer: int
    first_deal: bool = False
    phase: Phase = Phase.DEALING
    dealt: int = 0
    hands: tuple[Cards, ...] = ((),) * STANDARD.seats
    declarations: tuple[Declaration, ...] = ()
    passed: tuple[int, ...] = ()
    trump: str | None = None
    turned: Cards = ()
    kitty: Cards = ()
    burials: tuple[Bury, ...] = ()
    calls: Calls = ()
    friends: tuple[int, ...] = ()
    turn: int = 0
    tricks: tuple[Trick, ...] = ()
    table: tuple[Played, ...] = ()
    trick_points: int = 0
    penalties: int = 0
    tally: Tally | None = None
    outcome: Outcome | None = None
    actions: tuple[Action, ...] = ()

    def __repr__(self) -> str:
        """Without the hands, so that a log gives nothing away."""
        table = " / ".join(cards_text(play.cards) for play in self.table) or "empty"
        return (
            f"<Deal {self.phase}: dealer {self.dealer}, level {self.level}, trump {self.trump}, "
            f"{len(self.tricks)} tricks, {self.trick_points} points, table {table}, to act {self.to_act}>"
        )

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def level(self) -> str:
        # While the deal can still be won, all stand at the same level.
        return self.levels[self.rules.side_of(self.dealer)]

    @property
    def order(self) -> Order:
        return order_for(self.trump, self.level, self.rules)

    @property
    def burier(self) -> int:
        return burier_of(self.declarations, self.dealer)

    @property
    def defenders(self) -> tuple[int, ...]:
        return self.rules.defenders(self.dealer, self.friends)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats the deal is waiting for. While cards go out it waits for nobody."""
        if self.phase is Phase.DECLARING:
            return tuple(seat for seat in self.rules.seats_from(self.dealer) if seat not in self.passed)
        return () if self.phase in (Phase.DEALING, Phase.OVER) else (self.turn,)


def _check_suit(suit: str) -> None:
    if suit not in SUITS:
        raise InputError(f"{suit!r} is not a suit")


def new_deal(rules: Rules, shuffle: Shuffle, levels: Levels, *, first_deal: bool) -> Deal:
    rules.check_seat(shuffle.first)
    _check_suit(shuffle.drawn_suit)
    if len(shuffle.deck) != len(rules.deck):
        raise InputError(f"the deck has {len(shuffle.deck)} cards, not {len(rules.deck)}")
    if lacking := missing_from(shuffle.deck, rules.deck):
        surplus = missing_from(rules.deck, shuffle.deck)
        raise InputError(f"the deck has too few of {lacking[0]} and too many of {surplus[0]}")
    parse_levels(levels, rules)
    if first_deal and len(set(levels)) > 1:
        raise InputError("declaring can win the deal only when both sides stand at the same level")
    return Deal(
        rules=rules,
        shuffle=shuffle,
        levels=levels,
        dealer=shuffle.first,
        first_deal=first_deal,
        hands=((),) * rules.seats,
    )


def from_position(
    *,
    hands: Sequence[Sequence[Card]],
    trump: str,
    dealer: int,
    leader: int,
    levels: Levels | None = None,
    kitty: Sequence[Card] = (),
    points: int = 0,
    rules: Rules | None = None,
) -> Deal:
    """A deal at the start of a trick, with hands of any one size. Apply plays to reach mid-trick.

    With called partners it begins with the dealer's call, and copies are counted from there.
    """
    rules = rules or STANDARD
    held, buried = tuple(parse_cards(hand, rules) for hand in hands), parse_cards(kitty, rules)
    rules.check_seat(dealer)
    rules.check_seat(leader)
    trump = parse_trump(trump, rules)
    if len(held) != rules.seats or len(set(map(len, held))) != 1 or not held[0]:
        raise InputError(f"a position needs {rules.seats} hands of the same size, none of them empty")
    if len(buried) > rules.kitty_size:
        raise InputError(f"the kitty holds {rules.kitty_size} cards at most")
    check_copies(buried, *held, rules=rules)
    gone = points_in(rules.deck) - points_in(buried) - sum(map(points_in, held))
    if points % 5 or not 0 <= points <= gone:
        raise InputError(f"the attackers' points must be a multiple of 5 from 0 to {gone}")
    return Deal(
        rules=rules,
        shuffle=Shuffle(dealer, (), trump),
        levels=parse_levels(levels or rules.first_levels, rules),
        dealer=dealer,
        phase=Phase.CALLING if rules.calls else Phase.PLAYING,
        dealt=rules.cards_to_deal,
        hands=held,
        trump=trump,
        kitty=buried,
        turn=dealer if rules.calls else leader,
        trick_points=points,
    )


def before_declaring(position: Deal) -> Deal:
    """A position from `from_position`, with trumps yet to be declared and its kitty yet to be picked up."""
    shuffle = replace(position.shuffle, deck=position.kitty)
    return replace(position, shuffle=shuffle, phase=Phase.DECLARING, dealt=0, trump=None, kitty=())


def deal_cards(deal: Deal, dealt: int) -> Deal:
    """Send out cards until `dealt` have gone, or all of them."""
    dealt = min(dealt, deal.rules.cards_to_deal)
    if dealt <= deal.dealt:
        return deal
    first, deck, seats = deal.shuffle.first, deal.shuffle.deck, deal.rules.seats
    hands = tuple(deck[(seat - first) % seats : dealt : seats] for seat in range(seats))
    phase = Phase.DECLARING if dealt == deal.rules.cards_to_deal else Phase.DEALING
    return replace(deal, dealt=dealt, hands=hands, phase=phase)


def check(deal: Deal, action: Action) -> Refusal | None:
    """Why the action is illegal, or None if it is legal."""
    if action.seat not in range(deal.rules.seats):
        return Refusal(Code.NOT_YOUR_TURN)
    hand = deal.hands[action.seat]
    if deal.phase not in _PHASES_FOR[type(action)]:
        return Refusal(Code.WRONG_PHASE)
    stealing = deal.phase is Phase.STEALING
    if action.seat not in deal.to_act and (stealing or not isinstance(action, Declare)):
        return Refusal(Code.NOT_YOUR_TURN)
    if isinstance(action, Declare):
        standing = deal.declarations[-1] if deal.declarations else None
        return check_declaration(
            deal.level, standing, action.seat, hand, action.cards, deal.rules, stealing=stealing
        )
    if isinstance(action, Pass):
        return None
    if isinstance(action, Bury):
        return check_burial(hand, action.cards, deal.rules)
    if isinstance(action, Call):
        return check_calls(action.calls, deal.order, deal.rules)
    if deal.table:
        return check_follow(deal.table[0].cards, hand, action.cards, deal.order, deal.rules)
    return check_lead(hand, action.cards, deal.order)


def apply(deal: Deal, action: Action) -> Deal:
    """The deal after the action. Raises IllegalAction."""
    if refusal := check(deal, action):
        raise IllegalAction(refusal)
    if isinstance(action, Declare):
        action = replace(action, dealt=deal.dealt)
    deal = replace(deal, actions=(*deal.actions, action))
    match action:
        case Declare() if deal.phase is Phase.STEALING:
            return _steal(deal, action)
        case Pass() if deal.phase is Phase.STEALING:
            return _ask_next_to_steal(replace(deal, passed=(*deal.passed, action.seat)))
        case Declare(seat=seat, cards=cards):
            declarations = (*deal.declarations, Declaration(seat, cards))
            return replace(
                deal, declarations=declarations, passed=(), dealer=seat if deal.first_deal else deal.dealer
            )
        case Pass(seat=seat):
            deal = replace(deal, passed=(*deal.passed, seat))
            return close_declaring(deal) if len(deal.passed) == deal.rules.seats else deal
        case Bury(seat=seat, cards=cards):
            hands = _with_hand(deal, seat, without(deal.hands[seat], cards))
            deal = replace(deal, hands=hands, kitty=cards, burials=(*deal.burials, action))
            return _ask_next_to_steal(deal) if deal.rules.steal_kitty else _close_kitty(deal)
        case Call(calls=calls):
            return replace(deal, phase=Phase.PLAYING, calls=calls)
        case Play():
            return _play(deal, action)


def close_declaring(deal: Deal) -> Deal:
    """Settle trumps and give the dealer the kitty, as if everyone had passed."""
    kitty = deal.shuffle.deck[deal.dealt :]
    trump, turned_up = (
        (deal.declarations[-1].suit, ())
        if deal.declarations
        else without_declaration(kitty, deal.shuffle.drawn_suit, deal.rules)
    )
    hands = _with_hand(deal, deal.dealer, deal.hands[deal.dealer] + kitty)
    return replace(
        deal, phase=Phase.BURYING, trump=trump, turned=turned_up, hands=hands, turn=deal.dealer, passed=()
    )


def _steal(deal: Deal, action: Declare) -> Deal:
    shown = Declaration(action.seat, action.cards, stole=True)
    return replace(
        deal,
        phase=Phase.BURYING,
        declarations=(*deal.declarations, shown),
        trump=shown.suit,
        hands=_with_hand(deal, action.seat, deal.hands[action.seat] + deal.kitty),
        kitty=(),
        passed=(),
    )


def _ask_next_to_steal(deal: Deal) -> Deal:
    turn = (deal.turn + 1) % deal.rules.seats
    if turn == deal.burier:
        return _close_kitty(deal)
    return replace(deal, phase=Phase.STEALING, turn=turn)


def _close_kitty(deal: Deal) -> Deal:
    phase = Phase.CALLING if deal.rules.calls else Phase.PLAYING
    return replace(deal, phase=phase, turn=deal.dealer, passed=())


def after_unwritten_passes(deal: Deal, action: Action) -> Deal:
    """A record may leave passes out. This is the deal after those that the action implies."""
    if isinstance(action, Bury) and deal.phase is Phase.DECLARING:
        return close_declaring(deal)
    is_answer = isinstance(action, Declare | Pass)
    if isinstance(action, Bury) or (is_answer and action.seat in (deal.burier, *deal.passed)):
        return deal
    while deal.phase is Phase.STEALING and not (is_answer and deal.turn == action.seat):
        deal = _ask_next_to_steal(replace(deal, passed=(*deal.passed, deal.turn)))
    return deal


def history(deal: Deal) -> Iterator[Deal]:
    """The deal as it stood just before each of its actions, and then as it stands."""
    state = new_deal(deal.rules, deal.shuffle, deal.levels, first_deal=deal.first_deal)
    for action in deal.actions:
        state = deal_cards(state, action.dealt if isinstance(action, Declare) else deal.rules.cards_to_deal)
        yield (state := after_unwritten_passes(state, action))
        state = apply(state, action)
    yield state


def rewound(deal: Deal, kept: int) -> Deal:
    """The deal as it stood just before its action number `kept`, counted from 0."""
    return next(islice(history(deal), min(kept, len(deal.actions)), None))


def turned(deal: Deal, seat: int) -> Deal:
    """The same deal, with the table turned so that the seat is seat 0."""
    rules = deal.rules
    actions = tuple(replace(action, seat=(action.seat - seat) % rules.seats) for action in deal.actions)
    levels = tuple(deal.levels[rules.side_of(side + seat)] for side in range(rules.sides))
    shuffle = replace(deal.shuffle, first=(deal.shuffle.first - seat) % rules.seats, number=None)
    return rewound(replace(deal, actions=actions, levels=levels, shuffle=shuffle), len(actions))


def _with_hand(deal: Deal, seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*deal.hands[:seat], hand, *deal.hands[seat + 1 :])


def _play(deal: Deal, action: Play) -> Deal:
    seat, cards, penalties = action.seat, action.cards, deal.penalties
    if not deal.table:
        cards = resolve_lead(cards, deal.hands[:seat] + deal.hands[seat + 1 :], deal.order, deal.rules)
    failed = len(cards) < len(action.cards)
    if failed:
        penalties += failed_throw_penalty(seat, deal.dealer, deal.rules, deal.friends)
    deal = replace(
        deal,
        hands=_with_hand(deal, seat, without(deal.hands[seat], cards)),
        table=(*deal.table, Played(seat, cards, action.cards if failed else ())),
        turn=(seat + 1) % deal.rules.seats,
        penalties=penalties,
    )
    if any(call.card in cards for call in deal.calls):
        deal = _with_friends(deal, seat)
    return _close_trick(deal) if len(deal.table) == deal.rules.seats else deal


def _with_friends(deal: Deal, seat: int) -> Deal:
    """A seat that joins takes its tricks and its failed throws over to the dealer's side."""
    plays = [*(play for trick in deal.tricks for play in trick.plays), *deal.table]
    friends = friends_of(call_states(deal.calls, deal.dealer, ((play.seat, play.cards) for play in plays)))
    if friends == deal.friends:
        return deal
    failures = sum(play.seat == seat and bool(play.tried) for play in plays)
    return replace(
        deal,
        friends=friends,
        trick_points=deal.trick_points - sum(trick.points for trick in deal.tricks if trick.winner == seat),
        penalties=deal.penalties + 2 * failures * deal.rules.throw_penalty,
    )


def _close_trick(deal: Deal) -> Deal:
    trick = trick_of(deal.table, deal.order, deal.rules)
    attackers_won = trick.winner not in deal.defenders
    points = deal.trick_points + (trick.points if attackers_won else 0)
    deal = replace(deal, tricks=(*deal.tricks, trick), table=(), turn=trick.winner, trick_points=points)
    if deal.hands[trick.winner]:
        return deal
    multiplier = kitty_multiplier(trick.plays[0].cards, deal.order, deal.rules) if attackers_won else 0
    tally = Tally(points, deal.penalties, points_in(deal.kitty), multiplier)
    winning = next(play.cards for play in trick.plays if play.seat == trick.winner)
    hooked = attackers_won and any(card[0] == HOOK_LEVEL for card in winning)
    outcome = score_deal(
        tally.total, deal.dealer, deal.levels, deal.rules, hooked=hooked, friends=deal.friends
    )
    return replace(deal, phase=Phase.OVER, tally=tally, outcome=outcome)
