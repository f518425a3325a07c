"""How Shengji is played in duplicate."""

from engine.duplicate import Duplicate, PairResult
from engine.shengji.deal import Deal
from engine.shengji.game import Shengji
from engine.shengji.match import Match, Start, next_deal
from engine.shengji.presets import random_rules
from engine.shengji.rules import STANDARD, TRACTOR, Rules, choices_for, parse_rules
from engine.shengji.scoring import stake
from engine.shuffle import Stream

# Standard and Tractor in turn; random house rules for those cards; and random mixes of all the rules.
MIXES = ("presets", "mixed", "family")
_FOUR_DECK_RULES = ("tractors", "failed_throw", "protect_sets", "throw_penalty", "takeover", "level_step")


def rules_for_pair(rules: Rules | str, number: int, seed: str) -> Rules:
    """The given rules, or those of one of MIXES."""
    if isinstance(rules, Rules):
        return rules
    if rules == "presets":
        return (STANDARD, TRACTOR)[number % 2]
    stream = Stream(f"{seed}/rules")
    if rules == "family":
        return random_rules(stream.below)
    options = {**choices_for(STANDARD.decks), "takeover": tuple(range(80, 241, 20))}
    chosen = {name: options[name][stream.below(len(options[name]))] for name in _FOUR_DECK_RULES}
    return parse_rules({**chosen, "must_play": [level for level in STANDARD.ranks if stream.below(6) == 0]})


def duplicate_deal(seed: str, rules: Rules) -> Match:
    """A deal from the middle of a match, at a random level and with a random dealer."""
    stream = Stream(f"{seed}/start")
    level = rules.levels[stream.below(len(rules.levels))]
    return next_deal(Match(rules=rules, start=Start((level,) * rules.sides, stream.below(rules.seats))), seed)


def seatings(rules: Rules) -> list[tuple[int, ...]]:
    """The first player's seats in each playing: either pair at a table of two pairs, or else every seat."""
    if rules.is_two_pairs:
        return [rules.defenders(side) for side in range(rules.sides)]
    return [(seat,) for seat in range(rules.seats)]


def lead_of(deal: Deal, seat: int) -> PairResult:
    """A seat's gain, less the mean of those who do not share its level. A take-over counts as one level."""
    assert deal.tally is not None and deal.outcome is not None
    share = stake(seat, deal.defenders, deal.rules)
    levels = -deal.outcome.rise if deal.outcome.held else deal.outcome.rise + 1
    return PairResult(share * (deal.tally.total - deal.rules.takeover), share * levels, share * levels > 0)


DUPLICATE = Duplicate(Shengji(), MIXES, rules_for_pair, duplicate_deal, seatings, lead_of)
