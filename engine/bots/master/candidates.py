"""The plays and burials that are worth a search, each with the policy's opinion of it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.cards import Cards
from engine.kernel import COMPILED, inline
from engine.kernel.bridge import lanes_for, table_for
from engine.kernel.policy import Policy
from engine.kernel.table import Table
from engine.shengji.following import check_follow
from engine.shengji.view import Phase, SeatView

# With so few cards in hand, every legal play is listed.
_FEW_CARDS = 8
_BURIALS, _DRAWN_BURIALS = 40, 90
_TEMPERATURES = (1.0, 2.0, 3.5)


def _own_table(view: SeatView) -> Table:
    hands = (view.hand if seat == view.seat else () for seat in range(view.rules.seats))
    return table_for(view, [*hands, view.kitty])


def _all_plays(view: SeatView) -> Iterator[Cards]:
    order, hand = view.order, view.order.arranged(view.hand)
    if view.table:
        plays = dict.fromkeys(combinations(hand, len(view.lead)))
        yield from (it for it in plays if not check_follow(view.lead, hand, it, order, view.rules))
        return
    for size in range(2, 5):
        for suit in order.faces:
            yield from dict.fromkeys(combinations(order.in_suit(hand, suit), size))


def _plays(view: SeatView, policy: Policy, also: Sequence[Cards]) -> dict[Cards, float]:
    table, lanes = _own_table(view), lanes_for(view.order)
    policy.moves.wide = True
    policy.moves.generate(table)
    few = len(view.hand) <= _FEW_CARDS and len(view.lead) != 1
    for cards in (*also, *(_all_plays(view) if few else ())):
        policy.moves.add(lanes.pack(cards))
    best, moves = policy.score(table), policy.moves.cards
    scores = policy.scores
    return {
        view.order.arranged(lanes.unpack(moves[move])): (scores[move] - scores[best]) / inline.LOGIT
        for move in range(policy.moves.count)
    }


def _burials(view: SeatView, policy: Policy) -> dict[Cards, float]:
    """The policy's own burial, and others drawn ever more freely."""
    start, table, found = _own_table(view), Table(), dict[Cards, float]()
    for attempt in range(_DRAWN_BURIALS if COMPILED else 1):
        table.copy_from(start)
        log_odds = 0.0
        while table.to_bury:
            best = policy.rate(table)
            move = (
                policy.draw(best, _TEMPERATURES[attempt * len(_TEMPERATURES) // _DRAWN_BURIALS])
                if attempt
                else best
            )
            log_odds += policy.log_odds(move, best)
            policy.make(table, move)
        cards = view.order.arranged(lanes_for(view.order).unpack(table.hands[inline.KITTY]))
        found[cards] = max(log_odds, found.get(cards, log_odds))
        if len(found) == _BURIALS:
            break
    return found


def candidates(view: SeatView, policy: Policy, also: Sequence[Cards] = ()) -> dict[Cards, float]:
    """With their log-odds against the policy's own choice, best first. Any plays in `also` are among them."""
    found = _burials(view, policy) if view.phase is Phase.BURYING else _plays(view, policy, also)
    return dict(sorted(found.items(), key=lambda item: -item[1]))
