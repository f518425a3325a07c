"""Where the hidden cards probably lie, guessed from how each seat has played.

Each holder and card has a few clues, and a learned weight for each clue adds to the log-odds that the holder
has the card. tools/training/beliefs.py fits the weights.
"""

import json
import math
from functools import cache
from importlib import resources

from engine.bots.master.clues import Clue, Clues, Standing
from engine.cards import Card
from engine.kernel import constants
from engine.kernel.bridge import holders, lanes_for
from engine.kernel.worlds import Worlds
from engine.shengji.order import Order
from engine.shengji.view import SeatView

_BEFORE_THE_CALLED, _AFTER_THE_CALLED = 4.0, 0.05


@cache
def _weights() -> dict[Clue, float]:
    stored = json.loads(resources.files(__package__).joinpath("beliefs.json").read_text("utf-8"))
    return {tuple(clue): weight for *clue, weight in stored}


def _odds_from_calls(view: SeatView) -> dict[tuple[int, Card], float]:
    """A dealer calls the copy after their own, and buries none."""
    odds = {}
    for state in sorted(view.call_states, key=lambda state: -state.call.copy):
        odds[view.dealer, state.call.card] = _BEFORE_THE_CALLED if state.to_come > 1 else _AFTER_THE_CALLED
        odds[constants.KITTY, state.call.card] = _AFTER_THE_CALLED if view.burier == view.dealer else 1
    return odds


def add_beliefs(worlds: Worlds, view: SeatView, order: Order | None = None) -> None:
    """`order` is that of the worlds, if they suppose other trumps than the view's."""
    order = order or view.order
    clues, lanes, weights = Clues(view), lanes_for(order), _weights()

    called = _odds_from_calls(view)

    def odds(found: list[Clue]) -> float:
        return math.exp(sum([weights.get(clue, 0.0) for clue in found]))

    @cache
    def crowding(holder: int, suit: str, standing: Standing, joined: int) -> float:
        return odds(clues.of_crowd(holder, suit, standing, joined))

    for holder in holders(view.rules):
        if holder == view.seat or (holder == constants.KITTY and view.seat == view.burier):
            continue
        for suit, faces in order.faces.items():
            known_as, unseen = view.order.suit[faces[0]], list(filter(clues.unseen.get, faces))
            for face in unseen:
                alone = odds(clues.of_card(holder, face)) * called.get((holder, face), 1)
                standing, copies = clues.standing(holder, face), range(clues.unseen[face])
                by_copy = [alone * crowding(holder, known_as, standing, joined) for joined in copies]
                worlds.believe_face(holder, *lanes.of[face], by_copy)
            lengths = range(min(constants.LANES, sum(map(clues.unseen.__getitem__, unseen))))
            by_length = [odds(clues.of_length(holder, known_as, joined)) for joined in lengths]
            worlds.believe_length(holder, lanes.suits[suit], by_length)
