"""Deal numbers: eighteen digits that name a deal's cards, its levels, its tribute and its rules."""

import contextlib
from itertools import permutations

from engine.cards import RANKS, InputError, digits_in
from engine.guandan.deal import Deal, Shuffle
from engine.guandan.match import Match, Start, begin_deal, numbered_shuffle
from engine.guandan.rules import SEATS, Rules, partner_of, side_of
from engine.shuffle import NUMBER_DIGITS, deal_number_text

LENGTH = NUMBER_DIGITS + 6
_ORDERS = dict.fromkeys(it[:2] if it[1] == partner_of(it[0]) else it for it in permutations(range(SEATS)))
# Whose deal it is, and the order of the deal before. A number holds a place in this list, and in the next.
_BEFORE = [(None, ()), (0, ()), (1, ()), *((side_of(order[0]), order) for order in _ORDERS)]
_RULES = [Rules(), Rules(return_card="any"), Rules(tribute=False)]


def _alone(rules: Rules, start: Start, shuffle: Shuffle) -> Match:
    return begin_deal(Match(rules=rules, start=start, max_deals=1), shuffle)


def number_of(deal: Deal) -> str:
    """Empty for a deal that was shuffled some other way."""
    if deal.shuffle.number is None:
        return ""
    standing, rules = deal.standing, Rules(return_card=deal.rules.return_card)
    first, second = map(RANKS.index, standing.levels)
    before = _BEFORE.index((standing.side, standing.last_order))
    kind = _RULES.index(rules if deal.rules.tribute else Rules(tribute=False)) * len(_BEFORE) + before
    return deal_number_text(
        f"{deal.shuffle.number:0{NUMBER_DIGITS}}{first * len(RANKS) + second:03}{kind:02}"
    )


def deal_for(number: str) -> Match:
    """A match of that one deal. Raises InputError."""
    digits = digits_in(number)
    if len(digits) != LENGTH:
        raise InputError(f"a Guandan deal's number has {LENGTH} digits, not {len(digits)}")
    with contextlib.suppress(IndexError):
        first, second = divmod(int(digits[-6:-3]), len(RANKS))
        rules, before = divmod(int(digits[-3:-1]), len(_BEFORE))
        start = Start((RANKS[first], RANKS[second]), *_BEFORE[before])
        match = _alone(_RULES[rules], start, numbered_shuffle(int(digits[:NUMBER_DIGITS])))
        if digits_in(number_of(match.deal)) == digits and (start.side is not None or first == second):
            return match
    raise InputError("no deal has this number: a digit is wrong")


def dealt_again(deal: Deal) -> Match:
    """A match of that one deal, under its own house rules. It needs no number."""
    standing = deal.standing
    return _alone(deal.rules, Start(standing.levels, standing.side, standing.last_order), deal.shuffle)
