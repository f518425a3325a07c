"""Choosing a declaration or a steal, once the hand is whole, by playing the deal out under each trump."""

from msgspec.structs import replace

from engine.bots.master.beliefs import add_beliefs
from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import worth_of_totals
from engine.bots.master.race import Budget
from engine.bots.opening import waits_to_steal
from engine.cards import SUITS, Cards
from engine.kernel import inline
from engine.kernel.policy import Policy
from engine.kernel.trials import Trials
from engine.kernel.worlds import Worlds
from engine.shengji.declaring import Declaration, trump_shown
from engine.shengji.view import Phase, SeatView

_WORLDS_A_ROUND = 2
_FEWEST_WORLDS = 20
# In points for each deck. Overruling the rule-based choice must gain the margin, plus a standard error.
_MARGIN = 1.0
_SPREAD = 20.0
_PLAY_ON = [[0] * inline.SUITS]


def search_declaration(view: SeatView, by_rule: Cards, policy: Policy, seed: int, budget: Budget) -> Cards:
    """The cards to show, or none. Winning a first deal, and waiting to steal, are left to the rules."""
    assert view.seat is not None
    stealing = view.phase is Phase.STEALING
    standing, shows = view.standing, {trump_shown(cards): cards for cards in view.declarable}
    if not shows or (not stealing and (view.first_deal or (standing and set(shows) == {standing.suit}))):
        return by_rule
    if waits_to_steal(view):
        return by_rule
    if by_rule:
        shows[trump_shown(by_rule)] = by_rule
    unchanged = [view.trump or standing.suit] if standing else [view.trump] if view.trump else list(SUITS)
    # By the trump, and whether this seat has stolen.
    futures = dict.fromkeys(
        [*((trump, False) for trump in unchanged), *((trump, stealing) for trump in shows)]
    )
    trials = {
        (trump, stole): Trials(
            policy,
            worlds_after(view, trump, shows[trump] if stole else (), seed),
            view.seat,
            worth_of_totals(view),
        )
        for trump, stole in futures
    }
    sums, worlds = dict.fromkeys(trials, 0.0), 0
    while budget.used < 1:
        worlds += _WORLDS_A_ROUND
        for future, trial in trials.items():
            sums[future] += trial.run(_PLAY_ON, _WORLDS_A_ROUND)[0][0]
            budget.spend(_WORLDS_A_ROUND * (len(view.hand) + 3 * view.rules.kitty_size))
    if worlds < _FEWEST_WORLDS:
        return by_rule
    values = {cards: sums[trump, stealing] / worlds for trump, cards in shows.items()}
    values[()] = sum(sums[trump, False] for trump in unchanged) / len(unchanged) / worlds
    values[by_rule] += view.rules.decks * (_MARGIN + _SPREAD / worlds**0.5)
    return max(values, key=values.__getitem__)


def worlds_after(view: SeatView, trump: str, stolen_with: Cards, seed: int) -> Worlds:
    """Guesses at the deal if it is played with these trumps, and this seat steals with any cards given."""
    assert view.seat is not None
    steal = (Declaration(view.seat, stolen_with, stole=True),) if stolen_with else ()
    future = replace(
        view, phase=Phase.PLAYING, trump=trump, to_act=(view.dealer,), declarations=view.declarations + steal
    )
    worlds = Deduction(future).worlds(seed)
    if view.phase is Phase.STEALING:
        add_beliefs(worlds, view, future.order)
    worlds.world.kitty_waits = bool(steal) or view.phase is not Phase.STEALING
    return worlds
