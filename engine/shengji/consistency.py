"""Whether a seat's view, as another program tells it, could have come from a deal.

A hand that is short of cards stands for a made-up ending. It is held only to what needs no earlier history.
"""

from collections import Counter
from itertools import pairwise

from engine.cards import NO_TRUMP, Card, Cards, InputError, missing_from
from engine.shengji.declaring import check_declaration, without_declaration
from engine.shengji.following import check_follow
from engine.shengji.friends import check_calls
from engine.shengji.leading import resolve_lead
from engine.shengji.refusals import describe
from engine.shengji.rules import check_copies
from engine.shengji.view import Phase, Played, SeatView

_KITTY_CLOSED = (Phase.CALLING, Phase.PLAYING)


def check_view(view: SeatView, seat: int) -> None:
    """Raises InputError, which names the first thing that cannot be."""
    whole = _check_hand_size(view, seat)
    _check_kitty(view, seat, whole=whole)
    _check_turned(view)
    _check_calls(view, seat)
    _check_turns(view, seat, whole=whole)
    _check_voids(view, seat)
    if whole or view.trump is None:
        _check_levels(view)
        _check_declarations(view, seat)
    if whole:
        _check_against_own_hand(view, seat)


def _played_by(view: SeatView, seat: int, since: int = 0) -> Cards:
    return tuple(card for play in view.plays[since:] if play.seat == seat for card in play.cards)


def _check_hand_size(view: SeatView, seat: int) -> bool:
    """Says whether all of the seat's cards are accounted for."""
    rules, burying = view.rules, view.phase is Phase.BURYING
    if view.phase is not Phase.PLAYING and view.plays:
        raise InputError("plays must be empty before the kitty is buried")
    left = rules.hand_size + rules.kitty_size * burying - len(_played_by(view, seat))
    if len(view.hand) > left:
        raise InputError(f"the hand has {len(view.hand)} cards, but can have only {max(0, left)}")
    if burying and len(view.hand) < rules.kitty_size:
        raise InputError(f"the hand has fewer than the {rules.kitty_size} cards to bury")
    if view.phase is Phase.PLAYING and len(view.hand) < max(1, len(view.lead)):
        raise InputError("the hand has too few cards to play")
    return len(view.hand) == left


def _buriers(view: SeatView) -> list[int]:
    return [view.dealer, *(shown.seat for shown in view.declarations if shown.stole)]


def _has_buried(view: SeatView, seat: int) -> bool:
    return seat in _buriers(view)


def _was_robbed(view: SeatView, seat: int) -> bool:
    """A seat that has stolen the kitty back counts until it has buried again."""
    return seat in _buriers(view)[:-1] and (seat != view.burier or view.phase is Phase.BURYING)


def _check_kitty(view: SeatView, seat: int, *, whole: bool) -> None:
    who = "dealer" if view.burier == view.dealer else "last thief"
    if view.phase is Phase.BURYING and seat != view.burier:
        raise InputError(f"only the {who}, seat {view.burier}, buries, not seat {seat}")
    for before, thief in pairwise(_buriers(view)):
        if before == thief:
            raise InputError(f"seat {thief} cannot steal the kitty that it buried itself")
    if view.phase is Phase.STEALING and seat == view.burier:
        raise InputError(f"seat {seat} buried last, and so is not asked to steal")
    if view.kitty and (seat != view.burier or view.phase not in _KITTY_CLOSED):
        raise InputError(f"the kitty is known only to the {who}, and only once it is buried")
    if view.buried and not _was_robbed(view, seat):
        raise InputError("buried is only for a seat whose burial has been stolen")
    if len(view.buried) > view.rules.kitty_size or (whole and 0 < len(view.buried) < view.rules.kitty_size):
        raise InputError(f"buried has {len(view.buried)} cards, not {view.rules.kitty_size}")
    if len(view.kitty) > view.rules.kitty_size:
        raise InputError(f"the kitty has {len(view.kitty)} cards, not {view.rules.kitty_size}")


def _check_turned(view: SeatView) -> None:
    if not view.turned:
        return
    if (
        view.rules.undeclared != "kitty"
        or view.trump is None
        or any(not it.stole for it in view.declarations)
    ):
        raise InputError('turned is only for when nobody has declared, under the rule undeclared "kitty"')
    suit, turned = without_declaration(view.turned, "", view.rules)
    if (
        turned != view.turned
        or len(turned) > view.rules.kitty_size
        or not (suit or len(turned) == view.rules.kitty_size)
    ):
        raise InputError("turned must be the kitty's cards up to the first that is not a joker")
    if suit and not view.standing and suit != view.trump:
        raise InputError(f"trump is {view.trump}, but the card turned up is {turned[-1]}")


def _check_calls(view: SeatView, seat: int) -> None:
    if not view.rules.calls and (view.calls or view.phase is Phase.CALLING):
        raise InputError('there are no calls unless the rule partners is "called"')
    if view.phase is Phase.CALLING and seat != view.dealer:
        raise InputError(f"only the dealer, seat {view.dealer}, calls, not seat {seat}")
    if view.phase is not Phase.PLAYING:
        if view.calls:
            raise InputError("calls must be empty until the dealer has made them")
    elif view.rules.calls and (refusal := check_calls(view.calls, view.order, view.rules)):
        raise InputError(f"calls: {describe(refusal)}")


def _check_turns(view: SeatView, seat: int, *, whole: bool) -> None:
    if view.phase is not Phase.PLAYING:
        return
    turn = view.dealer if whole else view.plays[0].seat if view.plays else seat
    for index, play in enumerate(view.plays):
        trick, place = divmod(index, view.rules.seats)
        if play.seat != turn:
            raise InputError(f"trick {trick + 1}: seat {play.seat} played out of turn: it was seat {turn}'s")
        if play.tried and place:
            raise InputError("only a lead can have tried a throw")
        if play.tried and (missing_from(play.tried, play.cards) or len(play.tried) == len(play.cards)):
            raise InputError(
                f"trick {trick + 1}: the cards played are not a part of the throw that was tried"
            )
        turn = view.tricks[trick].winner if place == view.rules.seats - 1 else (turn + 1) % view.rules.seats
    if turn != seat:
        raise InputError(f"it is not seat {seat}'s turn, but seat {turn}'s")


def _check_voids(view: SeatView, seat: int) -> None:
    suit_of, shown_out = view.order.suit, dict[tuple[int, str], int]()

    def check(holder: int, cards: Cards, verb: str) -> None:
        for card in cards:
            if trick := shown_out.get((holder, suit_of[card])):
                raise InputError(f"seat {holder} {verb} {card}, but showed out of that suit in trick {trick}")

    for index, play in enumerate(view.plays):
        check(play.seat, play.tried or play.cards, "later plays")
        led = suit_of[view.plays[index - index % view.rules.seats].cards[0]]
        if any(suit_of[card] != led for card in play.cards):
            shown_out.setdefault((play.seat, led), index // view.rules.seats + 1)
    check(seat, view.hand, "holds")


def _check_levels(view: SeatView) -> None:
    if view.level != (dealers := view.levels[view.rules.side_of(view.dealer)]):
        raise InputError(f"the level is {view.level}, but the dealer's side stands at {dealers}")
    if view.first_deal and len(set(view.levels)) > 1:
        raise InputError("declaring can win the deal only when both sides stand at the same level")


def _check_declarations(view: SeatView, seat: int) -> None:
    own = view.hand + view.kitty + _played_by(view, seat)
    # What a seat showed may have been buried, and then stolen or left out of the request.
    stolen = view.standing is not None and view.standing.stole
    unseen = _has_buried(view, seat) and (stolen or (view.phase in _KITTY_CLOSED and not view.kitty))
    for number, (standing, shown) in enumerate(
        zip((None, *view.declarations), view.declarations, strict=False), 1
    ):
        hand = own if shown.seat == seat and not unseen else shown.shown(view.rules)
        if shown.stole and not (view.rules.steal_kitty and view.trump):
            raise InputError(f"declaration {number} is a steal, which needs the rule steal_kitty and a trump")
        if standing and standing.stole and not shown.stole:
            raise InputError(f"declaration {number} follows a steal, and so must be one")
        if refusal := check_declaration(
            view.level, standing, shown.seat, hand, shown.cards, view.rules, stealing=shown.stole
        ):
            raise InputError(f"declaration {number}, by seat {shown.seat}: {describe(refusal)}")
    if view.trump and view.standing and view.standing.suit != view.trump:
        raise InputError(f"trump is {view.trump}, but the last declaration is of {view.standing.suit}")
    if view.trump == NO_TRUMP and not view.standing and view.rules.undeclared != "no_trump":
        raise InputError(f"trump is {NO_TRUMP}, but nobody has declared jokers")
    declared = [shown.seat for shown in view.declarations if not shown.stole]
    if view.trump and view.first_deal and declared and declared[-1] != view.dealer:
        raise InputError(f"in a first deal the last declarer, seat {declared[-1]}, is the dealer")
    if seat == view.dealer and not unseen and (lacking := missing_from(own, view.turned)):
        raise InputError(f"the dealer took {lacking[0]}, which was turned up, but does not have it")
    check_copies(
        own,
        *(_known_to_hold(view, other) for other in range(view.rules.seats) if other != seat),
        rules=view.rules,
    )


def _known_to_hold(view: SeatView, seat: int) -> list[Card]:
    """The least that a seat must have been dealt, by what it has played, tried and shown."""
    known, played = Counter[Card](), Counter[Card]()
    # A stolen burial may have passed to another hand what was shown before it.
    passed_on = view.standing is not None and view.standing.stole and _has_buried(view, seat)
    for shown in view.declarations[-1:] if passed_on else view.declarations:
        known |= Counter(shown.shown(view.rules) if shown.seat == seat else ())
    known |= Counter(view.turned if seat == view.dealer and not passed_on else ())
    for play in view.plays:
        if play.seat == seat:
            known |= played + Counter(play.tried or play.cards)
            played.update(play.cards)
    return list(known.elements())


def _check_against_own_hand(view: SeatView, seat: int) -> None:
    """Each play, against the hand as it was then."""
    plays = view.plays
    for index, play in enumerate(plays):
        lead, hand = plays[index - index % view.rules.seats], view.hand + _played_by(view, seat, index)
        if fault := _fault_in(view, play, lead, hand, own=play.seat == seat):
            raise InputError(f"trick {index // view.rules.seats + 1}, seat {play.seat}: {fault}")


def _fault_in(view: SeatView, play: Played, lead: Played, hand: Cards, *, own: bool) -> str:
    if play is not lead:
        refusal = check_follow(lead.cards, hand, play.cards, view.order, view.rules) if own else None
        return describe(refusal) if refusal else ""
    if own:
        missing = missing_from(hand, play.tried)
        return "the throw that was tried holds cards that the hand did not" if missing else ""
    beaten = len(resolve_lead(play.cards, [hand], view.order, view.rules)) < len(play.cards)
    return "the throw could not have stood, since the hand could beat a part of it" if beaten else ""
