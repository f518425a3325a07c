"""What players call out at the table. A call speaks only of cards that everyone has seen."""

from engine.shengji.events import Event, Happened
from engine.shengji.shapes import split_lead
from engine.shengji.view import SeatView, trick_of
from game import wording
from game.i18n import _


def is_over_ruff(view: SeatView) -> bool:
    """Whether the ruff just played beat another."""
    trick = view.latest_trick
    assert trick is not None
    before = trick_of(trick.plays[:-1], view.order, view.rules)
    best = next(play for play in before.plays if play.seat == before.winner)
    return view.order.is_ruff(trick.plays[0].cards, best.cards)


def _lead_call(view: SeatView) -> str:
    parts = split_lead(view.lead, view.order, view.rules)
    if len(parts) > 1:
        return _("A throw!")
    if len(set(view.lead)) > 1:
        return _("A tractor!")
    if len(view.lead) == 1:
        return _("Trumps, please!") if view.order.is_trump(view.lead[0]) else ""
    return {2: _("A pair!"), 3: _("A triple!"), 4: _("A quad!")}[len(view.lead)]


def call_for(event: Event, view: SeatView) -> str:
    """The words for an event, if it has any. `view` is of the position just after it."""
    if event.kind is Happened.PLAYED and len(view.table) == 1:
        return _lead_call(view)
    if event.kind is Happened.DECLARED and view.standing:
        return _("I call {suit}!").format(suit=wording.suit_name(view.standing.suit))
    if event.kind is Happened.COUNTERED and view.standing:
        return _("Make it {suit}!").format(suit=wording.suit_name(view.standing.suit))
    return {
        Happened.REINFORCED: _("One more!"),
        Happened.THROW_FAILED: _("Oh dear!"),
        Happened.RUFFED: _("That's mine!"),
    }.get(event.kind, "")
