"""Reading the table: what a seat can infer of the other hands, and from which play."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.shengji.coach.facts import Facts
from engine.shengji.friends import call_states
from engine.shengji.order import TRUMPS
from engine.shengji.tricks import POINTS, points_in
from engine.shengji.view import Played, SeatView, trick_of

_WORTH_WINNING = 10


class Sign(StrEnum):
    """The first three are certain, and the rest probable."""

    VOID = auto()
    NO_PAIR = auto()
    HOLDS = auto()
    NO_TRUMPS = auto()
    NOTHING_HIGHER = auto()
    NO_POINTS = auto()
    ONLY_POINTS = auto()


class Inference(NamedTuple):
    """`trick` counts from 1. `cards` are those held, or the one that the seat has nothing above."""

    seat: int
    sign: Sign
    suit: str
    trick: int
    cards: Cards = ()

    @property
    def is_certain(self) -> bool:
        return self.sign in (Sign.VOID, Sign.NO_PAIR, Sign.HOLDS)

    def rules_out(self, card: Card, view: SeatView) -> bool:
        """For a probable one."""
        order, is_plain = view.order, card not in view.order.constant
        return order.suit[card] == self.suit and (
            self.sign is Sign.NO_TRUMPS
            or (self.sign is Sign.NOTHING_HIGHER and order.step[card] > order.step[self.cards[0]])
            or (self.sign is Sign.NO_POINTS and POINTS[card] > 0 and is_plain)
            or (self.sign is Sign.ONLY_POINTS and not POINTS[card] and order.step[card] < order.top_plain)
        )


def _signs(view: SeatView, plays: tuple[Played, ...], sides_known: bool) -> Iterator[tuple[Sign, str, Cards]]:
    """Of the last of the plays, which is a follow."""
    order, lead, (seat, cards) = view.order, plays[0].cards, (plays[-1].seat, plays[-1].cards)
    suit, trick = order.suit[lead[0]], trick_of(plays, order, view.rules)
    is_last = len(plays) == view.rules.seats
    is_void = order.common_suit(cards) != suit
    if is_void:
        yield Sign.VOID, suit, ()
    elif len(set(lead)) < len(lead) and len(set(cards)) == len(cards) and not view.rules.protect_sets:
        yield Sign.NO_PAIR, suit, ()
    if len(lead) > 1 or trick.winner == seat or not sides_known:
        return
    (top,) = next(play.cards for play in plays if play.seat == trick.winner)
    is_ace = suit != TRUMPS and order.suit[top] == suit and order.step[top] == order.top_plain
    is_settled = is_last or is_ace
    if view.is_attacker(trick.winner) == view.is_attacker(seat):
        if is_settled and not (is_void or points_in(cards)):
            yield Sign.NO_POINTS, suit, ()
    elif is_void and suit != TRUMPS and order.suit[top] == suit:
        if trick.points >= _WORTH_WINNING:
            yield Sign.NO_TRUMPS, TRUMPS, ()
    elif not is_void:
        if is_last and trick.points >= _WORTH_WINNING and order.suit[top] == suit:
            yield Sign.NOTHING_HIGHER, suit, (top,)
        if is_settled and points_in(cards) > 0:
            yield Sign.ONLY_POINTS, suit, ()


def inferences(view: SeatView) -> list[Inference]:
    """By seat, the certain first. A guess that has been disproved, or tells nothing, is left out."""
    facts, played, found = Facts(view), view.plays, dict[tuple[int, Sign, str], Inference]()
    for at, play in enumerate(played):
        number, place = divmod(at, view.rules.seats)
        calls = call_states(view.calls, view.dealer, ((it.seat, it.cards) for it in played[:at]))
        sides_known = all(it.seat is not None for it in calls)
        signs = list(_signs(view, played[at - place : at + 1], sides_known)) if place else []
        gone = Counter(card for it in played[at:] if it.seat == play.seat for card in it.cards)
        if held := view.order.arranged(tuple((Counter(play.tried) - gone).elements())):
            signs.append((Sign.HOLDS, view.order.suit[play.cards[0]], held))
        for sign, suit, cards in signs:
            inference = Inference(play.seat, sign, suit, number + 1, cards)
            since = (card for it in played[at + 1 :] if it.seat == play.seat for card in it.cards)
            is_disproved = any(inference.rules_out(card, view) for card in since)
            is_news = inference.is_certain or any(inference.rules_out(card, view) for card in facts.unseen)
            is_idle = not is_news or (sign is not Sign.VOID and facts.is_void(play.seat, suit))
            if play.seat != view.seat and not (is_disproved or is_idle):
                found.setdefault((play.seat, sign, suit), inference)
    seats = view.rules.seats_from(facts.memory.seat)
    return sorted(found.values(), key=lambda it: (seats.index(it.seat), list(Sign).index(it.sign)))
