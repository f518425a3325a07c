"""The plays and burials that are worth a search, each with the policy's opinion of it."""

from collections.abc import Iterable, Sequence
from itertools import islice

from engine.cards import Cards
from engine.search.race import COMPILED
from engine.shengji.bots.master.variations import variations
from engine.shengji.following import check_follow
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import lanes_for, table_for
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.table import Table
from engine.shengji.view import Phase, SeatView

# Each round varies the best plays so far, and keeps the best of what it finds.
_ROUNDS_OF_VARIATION, _VARIED, _VARIATIONS_A_ROUND = 2, 2, 4
# In log-odds. The policy is not trained on variations, and rates them too well.
_UNTRAINED = 3.0
_BURIALS, _DRAWN_BURIALS = 40, 90
_TEMPERATURES = (1.0, 2.0, 3.5)


def _own_table(view: SeatView) -> Table:
    hands = (view.hand if seat == view.seat else () for seat in range(view.rules.seats))
    return table_for(view, [*hands, view.kitty])


def _scores(policy: Policy, table: Table, moves: list[list[int]]) -> list[float]:
    """In log-odds, for any number of moves."""
    scores: list[float] = []
    for start in range(0, len(moves), constants.MAX_MOVES):
        policy.moves.replace(moves[start : start + constants.MAX_MOVES])
        policy.run(table)
        scores += (score / constants.LOGIT for score in policy.scores[: policy.moves.count])
    return scores


def _best_first(found: dict[Cards, float]) -> dict[Cards, float]:
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def _plays(view: SeatView, policy: Policy, also: Sequence[Cards]) -> dict[Cards, float]:
    table, lanes = _own_table(view), lanes_for(view.order)

    def scored(plays: Iterable[Cards]) -> dict[Cards, float]:
        distinct = list(dict.fromkeys(map(view.order.arranged, plays)))
        scores = _scores(policy, table, list(map(lanes.pack, distinct)))
        return _best_first(dict(zip(distinct, scores, strict=True)))

    def is_legal(cards: Cards) -> bool:
        return not view.table or not check_follow(view.lead, view.hand, cards, view.order, view.rules)

    policy.moves.wide = not view.table
    policy.moves.generate(table)
    found = scored(map(lanes.unpack, policy.moves.cards[: policy.moves.count]))
    for _round in range(_ROUNDS_OF_VARIATION if len(view.lead) > 1 else 1):
        varied = scored(variations(view, list(found)[:_VARIED]))
        new = (cards for cards in varied if cards not in found and is_legal(cards))
        found = _best_first(found | {it: varied[it] - _UNTRAINED for it in islice(new, _VARIATIONS_A_ROUND)})
    top = max(found.values())
    return {cards: score - top for cards, score in (scored(also) | found).items()}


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
        cards = view.order.arranged(lanes_for(view.order).unpack(table.hands[constants.KITTY]))
        found[cards] = max(log_odds, found.get(cards, log_odds))
        if len(found) == _BURIALS:
            break
    return found


def candidates(view: SeatView, policy: Policy, also: Sequence[Cards] = ()) -> dict[Cards, float]:
    """With their log-odds against the policy's own choice, best first. Any plays in `also` are among them."""
    found = _burials(view, policy) if view.phase is Phase.BURYING else _plays(view, policy, also)
    return _best_first(found)
