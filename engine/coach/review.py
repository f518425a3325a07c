"""The decisions in a deal, each with the view that its seat had at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Cards
from engine.coach.grading import has_choice
from engine.coach.hints import calls_of, cards_of
from engine.shengji.actions import Calls
from engine.shengji.deal import history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.view import SeatView


class Decision(NamedTuple):
    """`action` indexes the deal's actions."""

    action: int
    seat: int
    view: SeatView
    played: Cards
    calls: Calls


def up_to_deal(match: Match, index: int) -> Match:
    return replace(match, deals=match.deals[: index + 1])


def decisions(match: Match) -> Iterator[Decision]:
    """Those of the match's last deal in which there was a choice."""
    for index, (action, before) in enumerate(zip(match.deal.actions, history(match.deal), strict=False)):
        view = view_of(with_deal(match, before), action.seat)
        if has_choice(view):
            yield Decision(index, action.seat, view, cards_of(action), calls_of(action))
