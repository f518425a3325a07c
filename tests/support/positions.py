"""Matches brought to a chosen moment, for the tour of the screens and for tests."""

from collections.abc import Callable
from functools import cache

from engine.bots import make_bot
from engine.cards import without
from engine.selfplay import play_deal
from engine.shengji.actions import Bury, Declare, Play
from engine.shengji.deal import Deal, Shuffle, apply, close_declaring, deal_cards, from_position
from engine.shengji.match import Match, Start, begin_deal, next_deal, with_deal
from engine.shengji.rules import STANDARD, Rules
from engine.shengji.view import Phase
from engine.shuffle import Stream
from game.shengji.plugin import SHENGJI

_BOTS = [make_bot("regular")] * 8


def played_until(match: Match, ready: Callable[[Deal], object], seed: int = 1) -> Match:
    """Let the computer play, through as many deals as it takes."""
    while not (match.deals and ready(match.deal)):
        between_deals = not match.deals or match.deal.phase is Phase.OVER
        match = next_deal(match, seed) if between_deals else SHENGJI.step(match, _BOTS)
    return match


def stacked(
    hands: dict[int, str],
    rules: Rules = STANDARD,
    dealer: int = 0,
    plays: tuple[str, ...] = (),
    *,
    until: Phase = Phase.PLAYING,
) -> Match:
    """A deal with hearts and 7s as trumps, buried and ready for the dealer's lead, and then the plays.

    Each seat holds the cards named for it, and those after the last seat's begin the kitty. The rest are
    shuffled. `until` stops it at an earlier phase.
    """
    *named, kitty = [hands.get(seat, "").split() for seat in range(rules.seats + 1)]
    rest = list(Stream("stacked").shuffled(without(rules.deck, sum(named, kitty))))
    full = [hand + [rest.pop() for _ in range(rules.hand_size - len(hand))] for hand in named]
    rest = kitty + rest
    deck = [full[(dealer + at) % rules.seats][at // rules.seats] for at in range(rules.cards_to_deal)] + rest
    match = begin_deal(Match(rules=rules, start=Start(("7", "7"), dealer)), Shuffle(dealer, tuple(deck), "H"))
    deal = deal_cards(match.deal, rules.cards_to_deal)
    if until is Phase.DECLARING:
        return with_deal(match, deal)
    if "7H" in deal.hands[dealer]:
        deal = apply(deal, Declare(dealer, ("7H",)))
    deal = close_declaring(deal)
    if until is Phase.PLAYING:
        deal = apply(deal, Bury(dealer, tuple(rest)))
    for cards in plays:
        deal = apply(deal, Play(deal.turn, tuple(cards.split())))
    return with_deal(match, deal)


def facing_aces() -> Match:
    """Seat 0 must follow a rival's aces, with ♠K ♠K, which gives away 20 points, or with ♠6 ♠6."""
    led = stacked({1: "AS AS", 0: "KS KS 6S 6S"}, dealer=1, plays=("AS AS",))
    return played_until(led, lambda deal: deal.turn == 0)


def made_up(hands: list[str], leader: int, lead: str, rules: Rules | None = None) -> Match:
    """An ending with hearts and 7s as trumps, just after the lead."""
    deal = from_position(
        hands=[hand.split() for hand in hands],
        trump="H",
        dealer=leader,
        leader=leader,
        levels=("7", "7"),
        rules=rules,
    )
    return Match(rules=deal.rules, deals=(apply(deal, Play(leader, tuple(lead.split()))),))


@cache
def two_finished_deals() -> Match:
    """A beginner has seat 0 in the second, so there are mistakes to review."""
    first = played_until(Match(start=Start(("7", "7"), 1)), lambda deal: deal.outcome)
    return play_deal(next_deal(first, 3), [make_bot("beginner", 1), *[make_bot("regular")] * 3])
