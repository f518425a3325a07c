"""Deal numbers: digits that name a deal's cards, levels, dealer and preset.

Sixteen serve four decks from 5. Other decks and tables need twenty. docs/formats.md gives both layouts.
"""

import contextlib

from msgspec.structs import replace

from engine.cards import RANKS, InputError, digits_in
from engine.shengji.deal import Deal
from engine.shengji.match import Match, Start, alone, begin_deal, numbered_deal
from engine.shengji.presets import PRESETS, nearest_preset, with_rules
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from engine.shuffle import NUMBER_DIGITS, deal_number_text

LENGTH, LONG_LENGTH = NUMBER_DIGITS + 4, NUMBER_DIGITS + 8
# In place of a dealer's seat, for a deal that is won by declaring.
_OPEN, _LONG_OPEN = 4, 9
_LOWEST = ("5", "2")
# What is added to the preset's place for each rule that changes which hands are good.
_ADDED_FOR = {"constant_twos": 20, "joker_to_declare": 40}
_MOST_PRESETS = 20


def number_of(deal: Deal) -> str:
    """Empty for a deal that was shuffled some other way."""
    if deal.shuffle.number is None:
        return ""
    rules, digits = deal.rules, f"{deal.shuffle.number:0{NUMBER_DIGITS}}"
    # Of the seats' own levels only the dealer's bears on the play.
    first, second = map(rules.ranks.index, (deal.level,) * 2 if rules.calls else deal.levels)
    added = sum(amount for key, amount in _ADDED_FOR.items() if getattr(rules, key))
    if rules.deck == STANDARD.deck and rules.is_two_pairs and not added:
        dealer = _OPEN if deal.first_deal else deal.shuffle.first
        digits += f"{first}{second}{dealer + (_OPEN + 1) * rules.tractors}"
    else:
        preset = list(PRESETS).index(nearest_preset(rules))
        cards = 2 * (rules.decks - 1) + _LOWEST.index(rules.lowest)
        dealer = _LONG_OPEN if deal.first_deal else deal.shuffle.first
        table = ((rules.seats - STANDARD.seats) * len(RANKS) + first) * len(RANKS) + second
        digits += f"{table:03}{dealer}{preset + added:02}{cards}"
    return deal_number_text(digits)


def _read_short(digits: str) -> tuple[Rules, int, int, int | None]:
    tractors, dealer = divmod(int(digits[2]), _OPEN + 1)
    return (
        TRACTOR if tractors else STANDARD,
        int(digits[0]),
        int(digits[1]),
        None if dealer == _OPEN else dealer,
    )


def _read_long(digits: str) -> tuple[Rules, int, int, int | None]:
    preset, (decks, whole) = int(digits[4:6]), divmod(int(digits[6]), 2)
    rules = list(PRESETS.values())[preset % _MOST_PRESETS]
    extra_seats, levels = divmod(int(digits[:3]), len(RANKS) ** 2)
    changes = {"decks": decks + 1, "lowest": _LOWEST[whole], "seats": STANDARD.seats + extra_seats}
    changes |= {key: preset // amount % 2 == 1 for key, amount in _ADDED_FOR.items()}
    dealer = None if int(digits[3]) == _LONG_OPEN else int(digits[3])
    return with_rules(rules, changes), *divmod(levels, len(RANKS)), dealer


def deal_for(number: str) -> Match:
    """A match of that one deal. Raises InputError."""
    digits = digits_in(number)
    if len(digits) not in (LENGTH, LONG_LENGTH):
        raise InputError(f"a deal number has {LENGTH} or {LONG_LENGTH} digits, not {len(digits)}")
    with contextlib.suppress(InputError, IndexError):
        rules, first, second, dealer = (_read_short if len(digits) == LENGTH else _read_long)(
            digits[NUMBER_DIGITS:]
        )
        levels = (rules.ranks[first], *(rules.ranks[second],) * (rules.sides - 1))
        start = None if dealer is None else Start(levels, dealer)
        match = numbered_deal(Match(rules=rules, start=start, max_deals=1), int(digits[:NUMBER_DIGITS]))
        if digits_in(number_of(match.deal)) == digits:
            return match
    raise InputError("no deal has this number: a digit is wrong")


def dealt_again(deal: Deal) -> Match:
    """A match of that one deal, under its own house rules. It needs no number."""
    return begin_deal(replace(alone(deal), max_deals=1, deals=()), deal.shuffle)
