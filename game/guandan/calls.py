"""What players call out at a Guandan table, by the names of their clips."""

from collections.abc import Sequence

from engine.games import Event
from engine.guandan.events import Happened
from engine.guandan.plays import Kind
from engine.guandan.rules import CALLED_FROM
from engine.guandan.view import SeatView
from game.i18n import _, ngettext

_SIMPLE: dict[str, str] = {
    Happened.GAVE: "tribute",
    Happened.RETURNED: "return",
    Happened.PASSED: "pass",
    Happened.WENT_OUT: "out",
    Happened.LEAD_INHERITED: "inherit",
}


def call_words() -> dict[str, str]:
    counts = range(1, CALLED_FROM + 1)
    return {
        **{
            f"left{it}": ngettext("{count} card left!", "{count} cards left!", it).format(count=it)
            for it in counts
        },
        "pass": _("I pass."),
        "beat": _("I can beat that!"),
        "pair": _("A pair!"),
        "triple": _("A triple!"),
        "full-house": _("A full house!"),
        "straight": _("A straight!"),
        "tube": _("Three pairs!"),
        "plate": _("Two triples!"),
        "bomb": _("Here comes a bomb!"),
        "straight-flush": _("A straight flush!"),
        "jokers": _("All four jokers!"),
        "out": _("I'm out!"),
        "inherit": _("My lead, partner!"),
        "tribute": _("Here is my tribute."),
        "return": _("Have this one back."),
        "resist": _("No tribute from me!"),
        "first-out": _("Up we go!"),
        "double": _("First and second!"),
        "match-won": _("We win the match!"),
    }


def _call_for(event: Event, view: SeatView) -> str:
    """The call for an event, if it has one. `view` is from just after it."""
    if event.kind not in (Happened.PLAYED, Happened.COUNT_CALLED):
        return _SIMPLE.get(event.kind, "")
    assert view.table is not None and view.table.latest_play is not None
    play = view.table.latest_play
    if event.kind == Happened.COUNT_CALLED:
        return f"left{view.table.hand_sizes[event.seat]}"
    if len(view.table.trick) > 1 and not play.combination.is_bomb:
        return "beat"
    return "" if play.kind is Kind.SINGLE else play.kind.replace("_", "-")


def calls_for(events: Sequence[Event], view: SeatView) -> dict[int, str]:
    """By seat. Going out and the count go before the name of a play."""
    return {event.seat: call for event in events if (call := _call_for(event, view))}


def result_call(view: SeatView) -> tuple[int, str]:
    """Who speaks for the side that has won a deal, and what they say."""
    assert view.table is not None and view.outcome is not None
    order = view.table.final_order
    if view.match_winner == view.outcome.side and view.deal_number > 1:
        return order[0], "match-won"
    return order[0], "double" if len(order) == 2 else "first-out"
