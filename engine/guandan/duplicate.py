"""How Guandan is played in duplicate."""

from engine.cards import RANKS
from engine.duplicate import Duplicate, PairResult
from engine.guandan.deal import Deal
from engine.guandan.game import Guandan
from engine.guandan.match import Match, Start, next_deal
from engine.guandan.rules import Rules, side_of
from engine.guandan.scoring import rise_of
from engine.shuffle import Stream


def rules_for_pair(rules: Rules | str, number: int, seed: str) -> Rules:
    """No house rule changes a first deal, so there is nothing to mix."""
    return rules if isinstance(rules, Rules) else Rules()


def duplicate_deal(seed: str, rules: Rules) -> Match:
    """A first deal at a random level."""
    level = RANKS[Stream(f"{seed}/start").below(len(RANKS))]
    return next_deal(Match(rules=rules, start=Start((level, level), None)), seed)


def seatings(rules: Rules) -> list[tuple[int, ...]]:
    return [(0, 2), (1, 3)]


def lead_of(deal: Deal, seat: int) -> PairResult:
    order = deal.table.final_order
    has_won = side_of(order[0]) == side_of(seat)
    return PairResult(0, rise_of(order) * (1 if has_won else -1), has_won)


DUPLICATE = Duplicate(
    Guandan(), ("presets",), rules_for_pair, duplicate_deal, seatings, lead_of, has_points=False
)
