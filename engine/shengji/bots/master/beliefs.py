"""Where the hidden cards probably lie, as read from the play so far."""

from collections import Counter

from engine.shengji.kernel import constants
from engine.shengji.kernel.beliefs import Beliefs
from engine.shengji.kernel.bridge import history_for, holders, lanes_for, trained_beliefs, trained_network
from engine.shengji.kernel.likelihood import Likelihood
from engine.shengji.kernel.worlds import Worlds
from engine.shengji.order import Order
from engine.shengji.view import SeatView

# The powers to which the network's odds and the likelihood are raised. Real players are less regular than
# the network expects, and the two overlap.
_NETWORK_POWER, _NETWORK_POWER_BESIDE_LIKELIHOOD, _LIKELIHOOD_POWER = 0.85, 0.75, 0.45
# Each style's share of players, its temperature, and its chance of a stray play.
STYLES = [(0.5, 1.0, 0.03), (0.3, 2.0, 0.1), (0.2, 3.0, 0.4)]
_SWEEPS, _SWEEPS_WITH_LIKELIHOOD = 12, 6
# The likelihood adds nothing early in a deal. It is slow, so it needs this much work for each hidden card.
_MOST_HIDDEN_FOR_LIKELIHOOD, _WORK_FOR_LIKELIHOOD = 50, 1000


def add_beliefs(worlds: Worlds, view: SeatView, work: float = 0, order: Order | None = None) -> None:
    """`work` is that of the whole search. `order` is that of the worlds, if they suppose other trumps."""
    history, power = history_for(view), _NETWORK_POWER
    worlds.sweeps = _SWEEPS
    if view.plays and worlds.count <= min(_MOST_HIDDEN_FOR_LIKELIHOOD, work / _WORK_FOR_LIKELIHOOD):
        worlds.weigh_by(Likelihood(trained_network(), history, STYLES), _LIKELIHOOD_POWER)
        worlds.sweeps, power = _SWEEPS_WITH_LIKELIHOOD, _NETWORK_POWER_BESIDE_LIKELIHOOD
    _add_odds(worlds, view, Beliefs(trained_beliefs(), history, power), order or view.order)


def _add_odds(worlds: Worlds, view: SeatView, beliefs: Beliefs, order: Order) -> None:
    lanes, supposed = lanes_for(view.order), lanes_for(order)
    seen = *view.hand, *view.kitty, *(card for play in view.plays for card in play.cards)
    unseen = Counter(view.rules.deck) - Counter(seen)
    packed = lanes.pack(unseen.elements())
    for holder in holders(view.rules):
        if holder == view.seat or (holder == constants.KITTY and view.seat == view.burier):
            continue
        lengths = {}
        for name, suit in lanes.suits.items():
            lengths[name] = beliefs.length_odds(holder, suit, packed[suit])
            for face in filter(unseen.get, view.order.faces[name]):
                odds = beliefs.face_odds(holder, *lanes.of[face], packed[suit])
                worlds.believe_face(holder, *supposed.of[face], odds)
        for name, suit in supposed.suits.items():
            worlds.believe_length(holder, suit, lengths[view.order.suit[order.faces[name][0]]])
