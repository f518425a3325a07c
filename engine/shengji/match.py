"""A match: its deals in order, who has won it, and what each seat sees of it."""

import msgspec
from msgspec.structs import replace

from engine.cards import SUITS, InputError
from engine.shengji.deal import Deal, Shuffle, new_deal
from engine.shengji.rules import Levels, Rules
from engine.shengji.scoring import leading_side
from engine.shengji.view import Phase, SeatView
from engine.shuffle import NUMBER_DIGITS, Stream


class Start(msgspec.Struct, frozen=True):
    """Agreed starting levels and first dealer."""

    levels: Levels
    dealer: int


class Match(msgspec.Struct, frozen=True, kw_only=True):
    """Without a `start`, both sides begin at the lowest level and the first deal is won by declaring."""

    rules: Rules = Rules()
    start: Start | None = None
    max_deals: int | None = None
    deals: tuple[Deal, ...] = ()

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def winner(self) -> int | None:
        """The side that has won, by holding at A or by leading when the deals run out.

        Of several, the first.
        """
        outcome = self.deal.outcome if self.deals else None
        if outcome is None:
            return None
        return leading_side(outcome, self.rules) if len(self.deals) == self.max_deals else outcome.winner

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that have won. Only seats with called partners can share a win."""
        return view_of(self, None).match_winners if self.deals else ()

    @property
    def next_dealer(self) -> int | None:
        """Who must deal next, or None if declaring will decide."""
        if self.deals:
            return self.deal.outcome.next_dealer if self.deal.outcome else None
        return self.start.dealer if self.start else None


def with_deal(match: Match, deal: Deal) -> Match:
    """The match with its current deal in a new state."""
    return replace(match, deals=(*match.deals[:-1], deal))


def alone(deal: Deal) -> Match:
    """A match that begins with this deal."""
    start = None if deal.first_deal else Start(deal.levels, deal.shuffle.first)
    return Match(rules=deal.rules, start=start, deals=(deal,))


def begin_deal(match: Match, shuffle: Shuffle) -> Match:
    levels = match.start.levels if match.start else match.rules.first_levels
    if match.deals:
        if match.deal.outcome is None:
            raise InputError("the deal before this one is not finished")
        levels = match.deal.outcome.levels
    if match.winner is not None:
        raise InputError("the match is already over")
    dealer = match.next_dealer
    if dealer is not None and shuffle.first != dealer:
        raise InputError(f"the cards must go out from the dealer, seat {dealer}, not seat {shuffle.first}")
    deal = new_deal(match.rules, shuffle, levels, first_deal=dealer is None)
    return replace(match, deals=(*match.deals, deal))


def _shuffle(match: Match, seed: str) -> Shuffle:
    stream = Stream(seed)
    deck = stream.shuffled(match.rules.deck)
    suit = SUITS[stream.below(len(SUITS))]
    dealer = match.next_dealer
    return Shuffle(stream.below(match.rules.seats) if dealer is None else dealer, deck, suit)


def numbered_shuffle(match: Match, number: int) -> Shuffle:
    return replace(_shuffle(match, f"{number}/deal1"), number=number)


def numbered_deal(match: Match, number: int) -> Match:
    return begin_deal(match, numbered_shuffle(match, number))


def next_deal(match: Match, seed: int | str | None = None) -> Match:
    """Shuffle and begin a deal. One seed serves a whole match; with None the system draws a deal's number."""
    if seed is None:
        return numbered_deal(match, Stream().below(10**NUMBER_DIGITS))
    return begin_deal(match, _shuffle(match, f"{seed}/deal{len(match.deals) + 1}"))


def view_of(match: Match, seat: int | None) -> SeatView:
    """What a seat, or with None an onlooker, may know of the current deal."""
    deal = match.deal
    is_burier = seat == deal.burier and deal.trump is not None
    # Every burial but one that still lies in the kitty has been picked up by a thief.
    stolen = deal.burials if deal.phase is Phase.BURYING else deal.burials[:-1]
    picked_up = stolen[-1].cards if stolen else deal.shuffle.deck[deal.dealt :]
    own = () if is_burier else [burial.cards for burial in stolen if burial.seat == seat]
    return SeatView(
        seat=seat,
        rules=deal.rules,
        phase=deal.phase,
        level=deal.level,
        levels=deal.levels,
        dealer=deal.dealer,
        hand=() if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        first_deal=deal.first_deal,
        deal_number=len(match.deals),
        deals_left=None if match.max_deals is None else match.max_deals - len(match.deals) + 1,
        trump=deal.trump,
        kitty=deal.kitty if is_burier or deal.phase is Phase.OVER else (),
        from_kitty=picked_up if is_burier else (),
        buried=own[-1] if own else (),
        declarations=deal.declarations,
        passed=deal.passed,
        tricks=deal.tricks,
        table=deal.table,
        to_act=deal.to_act,
        points=deal.trick_points + deal.penalties,
        penalties=deal.penalties,
        tally=deal.tally,
        outcome=deal.outcome,
        match_winner=match.winner,
        calls=deal.calls,
        friends=deal.friends,
        turned=deal.turned,
    )
