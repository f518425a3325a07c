"""Which cards a dealer calls."""

from engine.cards import Card
from engine.shengji.actions import CalledCard, Calls
from engine.shengji.order import TRUMPS
from engine.shengji.view import SeatView

_FOR_A_LEAD_TO_GIVE = 3.0
_FOR_EACH_CARD_TO_LOSE = -0.1
_FOR_EACH_COPY_HELD = -3.0
_FOR_EACH_STEP_DOWN = -8.0
_FOR_A_SUIT_CALLED_ALREADY = -4.0


def _first_copy_elsewhere(view: SeatView, card: Card) -> int:
    """The dealer leads their own copies first."""
    return view.hand.count(card) + 1


def _merit(view: SeatView, call: CalledCard, made: list[CalledCard]) -> float:
    order, suit = view.order, view.order.suit[call.card]
    lower = sum(order.step[card] < order.step[call.card] for card in order.in_suit(view.hand, suit))
    return (
        _FOR_A_LEAD_TO_GIVE * (lower > 0)
        + _FOR_EACH_CARD_TO_LOSE * lower
        + _FOR_EACH_COPY_HELD * (call.copy - 1)
        + _FOR_EACH_STEP_DOWN * (order.top_plain - order.step[call.card])
        + _FOR_A_SUIT_CALLED_ALREADY * sum(order.suit[each.card] == suit for each in made)
    )


def answerable(view: SeatView) -> list[CalledCard]:
    """The calls that another seat can answer once the dealer's own copies are gone."""
    return [
        CalledCard(card, copy)
        for suit, faces in view.order.faces.items()
        if suit != TRUMPS
        for card in faces
        for copy in range(_first_copy_elsewhere(view, card), view.rules.decks - view.kitty.count(card) + 1)
    ]


def choose_calls(view: SeatView, *first: CalledCard) -> Calls:
    """Top cards that the dealer lacks, in suits with a low card to hand over the lead, after any given."""
    made, options = list(first), answerable(view)
    while len(made) < view.rules.calls:
        made.append(max((it for it in options if it not in made), key=lambda it: _merit(view, it, made)))
    return tuple(made)


def call_options(view: SeatView) -> list[Calls]:
    """The usual calls, and then the best that include each other copy of a top card."""
    tops = (it for it in answerable(view) if view.order.step[it.card] == view.order.top_plain)
    options = [choose_calls(view), *(choose_calls(view, call) for call in tops)]
    return [calls for at, calls in enumerate(options) if set(calls) not in map(set, options[:at])]
