"""A match: its deals in order, who has won it, and what each seat sees of it."""

import msgspec
from msgspec.structs import replace

from engine.cards import InputError
from engine.guandan.deal import Deal, Shuffle, new_deal, replayed
from engine.guandan.rules import DECK, FIRST_LEVELS, SEATS, Levels, Rules
from engine.guandan.view import SeatView, Standing
from engine.shuffle import NUMBER_DIGITS, Stream


class Start(msgspec.Struct, frozen=True, omit_defaults=True):
    """Agreed starting levels, and whose the first deal is. It may be nobody's only if they are equal.

    A deal that is played again on its own has a `last_order`, and so its tribute.
    """

    levels: Levels
    side: int | None
    last_order: tuple[int, ...] = ()


class Match(msgspec.Struct, frozen=True, kw_only=True):
    rules: Rules = Rules()
    start: Start | None = None
    max_deals: int | None = None
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def winner(self) -> int | None:
        """The side that has passed A, or that leads when the deals run out."""
        outcome = self.deal.outcome if self.deals else None
        if outcome is None or outcome.winner is not None or len(self.deals) != self.max_deals:
            return outcome.winner if outcome else None
        return outcome.leading_side


def with_deal(match: Match, deal: Deal) -> Match:
    """The match with its current deal in a new state."""
    return replace(match, deals=(*match.deals[:-1], deal))


def alone(deal: Deal) -> Match:
    """A match of that one deal, as far as it has gone. Earlier failures at A are forgotten."""
    start = Start(deal.standing.levels, deal.standing.side, deal.standing.last_order)
    fresh = replace(deal, standing=replace(deal.standing, failures=(0, 0)))
    return Match(rules=deal.rules, start=start, deals=(replayed(fresh, deal.actions),))


def next_standing(match: Match) -> Standing:
    if not match.deals:
        start = match.start or Start(FIRST_LEVELS, None)
        return Standing(start.levels, start.side, last_order=start.last_order)
    if (end := match.deal.outcome) is None:
        raise InputError("the deal before this one is not finished")
    return Standing(end.levels, end.side, end.failures, match.deal.table.final_order)


def begin_deal(match: Match, shuffle: Shuffle) -> Match:
    if match.winner is not None:
        raise InputError("the match is already over")
    return replace(match, deals=(*match.deals, new_deal(match.rules, shuffle, next_standing(match))))


def _shuffle(seed: str) -> Shuffle:
    stream = Stream(seed)
    deck = stream.shuffled(DECK)
    return Shuffle(stream.below(SEATS), deck)


def numbered_shuffle(number: int) -> Shuffle:
    return replace(_shuffle(f"{number}/deal1"), number=number)


def next_deal(match: Match, seed: int | str | None = None) -> Match:
    """Shuffle and begin a deal. One seed serves a whole match; with None the system draws a deal's number."""
    if seed is None:
        return begin_deal(match, numbered_shuffle(Stream().below(10**NUMBER_DIGITS)))
    return begin_deal(match, _shuffle(f"{seed}/deal{len(match.deals) + 1}"))


def view_of(match: Match, seat: int | None) -> SeatView:
    """What a seat, or with None an onlooker, may know of the current deal."""
    number = len(match.deals)
    left = match.max_deals - number + 1 if match.max_deals else None
    return replace(match.deal.view_of(seat), deal_number=number, deals_left=left, match_winner=match.winner)
