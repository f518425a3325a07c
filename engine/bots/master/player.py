"""The master: the learned policy proposes, and playouts over guessed hands decide."""

import hashlib
import secrets
from collections.abc import Callable

from engine.bots.calling import call_options
from engine.bots.master.beliefs import add_beliefs
from engine.bots.master.declaring import search_declaration
from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import worth_of_totals
from engine.bots.master.manners import acceptable
from engine.bots.master.race import Budget, race
from engine.bots.opening import choose_declaration
from engine.bots.players import Regular
from engine.cards import Cards
from engine.kernel import COMPILED, inline
from engine.kernel.bridge import lanes_for, table_for, trained_network
from engine.kernel.policy import Policy
from engine.kernel.table import Table
from engine.kernel.trials import Trials
from engine.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase, SeatView

DEFAULT_THINK_MS = 600
_POLICY_MOVES = 4
_RULE_MOVES = 2
_SAMPLED_BURIALS = 12
_MOST_BURIALS = 6


class Master:
    """With a seed it does a fixed amount of work, so that the same view gets the same choice."""

    def __init__(self, seed: int | None, think_ms: int | None, stopped: Callable[[], bool]) -> None:
        self._seed, self._think_ms, self._stopped = seed, think_ms, stopped
        self._regular = Regular()
        self._network = trained_network()

    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        # A larger table has more plays to a trick, and must not take longer over it.
        think_ms = self._think_ms or DEFAULT_THINK_MS * STANDARD.seats // view.rules.seats
        budget = Budget(think_ms, repeatable=self._seed is not None, stopped=self._stopped)
        if view.phase is Phase.DEALING or not _is_whole_deal(view):
            return self._regular.choose(view)
        seed = self._seed_for(view)
        policy = Policy(self._network, seed)
        if view.phase in (Phase.DECLARING, Phase.STEALING):
            shown = choose_declaration(view)
            shown = search_declaration(view, shown, policy, seed, budget) if COMPILED else shown
            return Declare(view.seat, shown) if shown else Pass(view.seat)
        if view.phase is Phase.CALLING:
            calls = call_options(view)
            moves = list(map(lanes_for(view.order).pack_calls, calls))
            return Call(view.seat, calls[_search(view, moves, policy, seed, budget)])
        options = self._options(view, policy, widely=False)
        cards = options[_search(view, list(map(lanes_for(view.order).pack, options)), policy, seed, budget)]
        return (Bury if view.phase is Phase.BURYING else Play)(view.seat, cards)

    def options(self, view: SeatView, *, widely: bool = False) -> list[Cards]:
        """The burials or plays that it weighs, likeliest first. `widely` keeps those that only look silly."""
        if not _is_whole_deal(view):
            ruled = [view.order.arranged(each.cards) for each in self._regular.candidates(view)]
            return ruled[:_POLICY_MOVES] if view.phase is Phase.BURYING else acceptable(view, ruled, ruled[0])
        return self._options(view, Policy(self._network, self._seed_for(view)), widely=widely)

    def _options(self, view: SeatView, policy: Policy, *, widely: bool) -> list[Cards]:
        by_rule = self._regular.candidates(view)
        if by_rule[0].forced:
            return [by_rule[0].cards]
        burying = view.phase is Phase.BURYING
        proposed = _burials(view, policy) if burying else _plays(view, policy)
        proposed += [each.cards for each in by_rule[: _RULE_MOVES + widely]]
        options = list(dict.fromkeys(map(view.order.arranged, proposed)))
        return options if burying or widely else acceptable(view, options, by_rule[0].cards)

    def _seed_for(self, view: SeatView) -> int:
        if self._seed is None:
            return secrets.randbits(63)
        key = f"{self._seed}/{sorted(view.hand)}/{len(view.table)}"
        return int.from_bytes(hashlib.sha256(key.encode()).digest()[:7])


def _is_whole_deal(view: SeatView) -> bool:
    """Whether every card is accounted for. A made-up position with short hands cannot be sampled."""
    gone = sum(len(play.cards) for play in view.plays)
    buried = 0 if view.phase is Phase.BURYING else view.rules.kitty_size
    knows_kitty = view.phase in (Phase.CALLING, Phase.PLAYING) and view.seat == view.burier
    whole = sum(view.hand_sizes) + gone + buried == len(view.rules.deck)
    may_bury = view.phase is not Phase.BURYING or view.seat == view.burier
    return whole and may_bury and len(view.kitty) == knows_kitty * view.rules.kitty_size


def _search(view: SeatView, moves: list[list[int]], policy: Policy, seed: int, budget: Budget) -> int:
    assert view.seat is not None
    if not COMPILED or len(moves) == 1:
        return 0
    worlds = Deduction(view).worlds(seed)
    add_beliefs(worlds, view)
    return race(Trials(policy, worlds, view.seat, worth_of_totals(view)), moves, len(view.hand), budget)


def _own_table(view: SeatView) -> Table:
    return table_for(
        view, [*(view.hand if seat == view.seat else () for seat in range(view.rules.seats)), view.kitty]
    )


def _plays(view: SeatView, policy: Policy) -> list[Cards]:
    """The policy's favourites, best first."""
    policy.rate(_own_table(view))
    scores, moves = policy.scores, policy.moves.cards
    ranked = sorted(range(policy.moves.count), key=lambda move: -scores[move])
    return [lanes_for(view.order).unpack(moves[move]) for move in ranked[:_POLICY_MOVES]]


def _burials(view: SeatView, policy: Policy) -> list[Cards]:
    """The policy's burial, then others drawn by its chances."""
    found = []
    for choose in (policy.rate, *[policy.sample] * (_SAMPLED_BURIALS if COMPILED else 0)):
        table = _own_table(view)
        while table.to_bury:
            policy.make(table, choose(table))
        found.append(lanes_for(view.order).unpack(table.hands[inline.KITTY]))
    return list(dict.fromkeys(found))[:_MOST_BURIALS]
