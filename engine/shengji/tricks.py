"""Who wins a trick, and what it is worth."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from engine.cards import RANKS, Card
from engine.shengji.order import TRUMPS, Order
from engine.shengji.packing import Holding, Need
from engine.shengji.rules import Rules, faces_of
from engine.shengji.shapes import Part, is_quad, may_be_bombed, split_lead

POINTS = {card: {"5": 5, "T": 10, "K": 10}.get(card[0], 0) for card in faces_of(RANKS)}
MOST_DOUBLED = 64


def points_in(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


class Power(IntEnum):
    """How a play that can win does so. A greater one beats a lesser of any rank."""

    IN_SUIT = 0
    RUFF = 1
    BOMB = 2
    TRUMP_BOMB = 3


def strength(
    cards: Sequence[Card], parts: Sequence[Part], order: Order, rules: Rules
) -> tuple[Power, int] | None:
    """A follow's power and the step of its main part, or None if it cannot win."""
    led = order.suit[parts[0].faces[0]]
    suit = order.common_suit(cards)
    ruff = suit == TRUMPS and led != TRUMPS
    if suit is None or not (ruff or (suit == led and len(parts) == 1)):
        return None
    if may_be_bombed(parts, rules) and is_quad(cards):
        return Power.TRUMP_BOMB if ruff else Power.BOMB, order.step[cards[0]]
    holding = Holding(cards, order, suit)
    main, *others = (Need(*part.shape) for part in parts)
    for step, rest in holding.placements(main, holding.whole):
        if not others or holding.supplies(others, rest):
            return Power.RUFF if ruff else Power.IN_SUIT, step
    return None


def winning_index(plays: Sequence[Sequence[Card]], order: Order, rules: Rules) -> int:
    """Which of the plays so far, the lead first, is winning."""
    parts = split_lead(plays[0], order, rules)
    winner, best = 0, (Power.IN_SUIT, parts[0].step)
    for index in range(1, len(plays)):
        mine = strength(plays[index], parts, order, rules)
        if mine is not None and mine > best:
            winner, best = index, mine
    return winner


def kitty_multiplier(lead: Sequence[Card], order: Order, rules: Rules) -> int:
    """What the kitty's points are multiplied by if this is the last lead."""
    parts = split_lead(lead, order, rules)
    if rules.kitty_multiplier == "whole_lead":
        return 2 * len(lead)
    if rules.kitty_multiplier == "per_card":
        return 2 * parts[0].size
    return min(1 << max(part.width + len(part.faces) - 1 for part in parts), MOST_DOUBLED)


def is_bomb(lead: Sequence[Card], cards: Sequence[Card], order: Order, rules: Rules) -> bool:
    found = strength(cards, split_lead(lead, order, rules), order, rules) if rules.bombs else None
    return found is not None and found[0] >= Power.BOMB


def can_ruff(plays: Sequence[Sequence[Card]], hand: Sequence[Card], order: Order, rules: Rules) -> bool:
    """Whether a hand with none of the led suit holds trumps that would beat the plays so far."""
    parts = split_lead(plays[0], order, rules)
    best = max(strength(cards, parts, order, rules) or (Power.IN_SUIT, 0) for cards in plays)
    trumps = order.in_suit(hand, TRUMPS)
    if len(trumps) < len(plays[0]) or order.is_trump(plays[0][0]):
        return False
    # `strength` finds the highest way to make the lead's shapes, whatever trumps are left over.
    tries = [trumps, *((card,) * 4 for card in set(trumps) if trumps.count(card) == 4 == len(plays[0]))]
    return any((strength(cards, parts, order, rules) or best) > best for cards in tries)
