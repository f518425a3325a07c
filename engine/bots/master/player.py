"""The master: the learned policy proposes, and playouts over guessed hands decide."""

import hashlib
import secrets
from collections.abc import Callable

from msgspec.structs import replace

from engine.bots.choice import Choice, Reason
from engine.bots.master.beliefs import add_beliefs
from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import worth_of_totals
from engine.bots.master.manners import acceptable
from engine.bots.master.race import Budget, Tally, race
from engine.bots.players import Regular
from engine.cards import SUITS, Cards
from engine.kernel import COMPILED, inline
from engine.kernel.bridge import lanes_for, table_for, trained_network
from engine.kernel.policy import Policy
from engine.kernel.table import Table
from engine.kernel.trials import Trials
from engine.shengji.actions import Bury, Declare, Pass, Play
from engine.shengji.rules import SEATS
from engine.shengji.view import Phase, SeatView

DEFAULT_THINK_MS = 600
_POLICY_MOVES = 4
_RULE_MOVES = 2
_SAMPLED_BURIALS = 12
_MOST_BURIALS = 6
# In points: what a declaration must gain to overrule the rule-based choice.
_DECLARING_MARGIN = 4.0


class Master:
    """With a seed it does a fixed amount of work, so that the same view gets the same choice."""

    def __init__(self, seed: int | None, think_ms: int | None, stopped: Callable[[], bool]) -> None:
        self._seed, self._think_ms, self._stopped = seed, think_ms or DEFAULT_THINK_MS, stopped
        self._regular = Regular()
        self._network = trained_network()

    def choose(self, view: SeatView) -> Choice:
        assert view.seat is not None
        budget = Budget(self._think_ms, repeatable=self._seed is not None, stopped=self._stopped)
        if view.phase is Phase.DEALING or not _is_whole_deal(view):
            return self._regular.choose(view)
        key = f"{self._seed}/{sorted(view.hand)}/{len(view.table)}".encode()
        seed = (
            secrets.randbits(63) if self._seed is None else int.from_bytes(hashlib.sha256(key).digest()[:7])
        )
        policy = Policy(self._network, seed)
        if view.phase is Phase.DECLARING:
            return self._declare(view, policy, seed, budget)
        by_rule = self._regular.candidates(view)
        if by_rule[0].reason is Reason.FORCED:
            return Choice(Play(view.seat, by_rule[0].cards), Reason.FORCED)
        burying = view.phase is Phase.BURYING
        proposed = _burials(view, policy) if burying else _plays(view, policy)
        options = list(
            dict.fromkeys(
                map(view.order.arranged, [*proposed, *(each.cards for each in by_rule[:_RULE_MOVES])])
            )
        )
        if not burying:
            options = acceptable(view, options, by_rule[0].cards)
        cards = options[0]
        if COMPILED and len(options) > 1:
            moves = list(map(lanes_for(view.order).pack, options))
            cards = options[race(_trials(view, policy, seed), moves, len(view.hand), budget)]
        return Choice((Bury if burying else Play)(view.seat, cards), self._regular.reason_for(view, cards))

    def _declare(self, view: SeatView, policy: Policy, seed: int, budget: Budget) -> Choice:
        """Play the deal out under each trump suit on offer. Winning a first deal is left to the rules."""
        assert view.seat is not None
        by_rule, standing = self._regular.choose(view), view.standing
        shows = {cards[0][1]: cards for cards in view.declarable}
        if not COMPILED or view.first_deal or not shows or (standing and set(shows) == {standing.suit}):
            return by_rule
        suits = [suit for suit in SUITS if not standing or suit in shows or suit == standing.suit]
        futures = {
            suit: replace(view, phase=Phase.PLAYING, trump=suit, to_act=(view.dealer,)) for suit in suits
        }
        trials = {suit: _trials(future, policy, seed, guessing=False) for suit, future in futures.items()}
        tallies = {suit: Tally(1) for suit in suits}
        while budget.used < 1:
            for suit in suits:
                tallies[suit].add([0], 2, *trials[suit].run([[0] * inline.SUITS], 2))
                budget.spend(2 * (len(view.hand) + 3 * view.rules.kitty_size))
        worlds = tallies[suits[0]].worlds
        if worlds < 20:
            return by_rule
        means = {suit: tally.sums[0] / worlds for suit, tally in tallies.items()}
        values: dict[Cards, float] = {cards: means[suit] for suit, cards in shows.items()}
        values[()] = means[standing.suit] if standing else sum(means.values()) / len(means)
        values[by_rule.action.cards if isinstance(by_rule.action, Declare) else ()] += (
            _DECLARING_MARGIN + 80 / worlds**0.5
        )
        best = max(values, key=values.__getitem__)
        return (
            Choice(Declare(view.seat, best), Reason.LONG_SUIT)
            if best
            else Choice(Pass(view.seat), Reason.WAIT)
        )


def _is_whole_deal(view: SeatView) -> bool:
    """Whether every card is accounted for. A made-up position with short hands cannot be sampled."""
    gone = sum(len(play.cards) for play in view.plays)
    buried = 0 if view.phase is Phase.BURYING else view.rules.kitty_size
    knows_kitty = view.phase is Phase.PLAYING and view.seat == view.dealer
    whole = sum(view.hand_sizes) + gone + buried == len(view.rules.deck)
    burier_deals = view.phase is not Phase.BURYING or view.seat == view.dealer
    return whole and burier_deals and len(view.kitty) == knows_kitty * view.rules.kitty_size


def _trials(view: SeatView, policy: Policy, seed: int, *, guessing: bool = True) -> Trials:
    worlds = Deduction(view).worlds(seed)
    if guessing:
        add_beliefs(worlds, view)
    return Trials(policy, worlds, worth_of_totals(view))


def _own_table(view: SeatView) -> Table:
    return table_for(view, [*(view.hand if seat == view.seat else () for seat in range(SEATS)), view.kitty])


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
