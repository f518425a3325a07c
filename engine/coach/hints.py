"""The best few actions for a seat, each with its reason. All of it comes from the seat's view."""

from collections.abc import Callable

import msgspec

from engine.bots.calling import call_options
from engine.bots.master.player import Master
from engine.cards import Cards
from engine.coach.facts import Facts
from engine.coach.follows import why_follow
from engine.coach.leads import why_lead
from engine.coach.opening import why_bury, why_call, why_declare
from engine.coach.why import Kind, Why
from engine.shengji.actions import Action, Call, Calls, Pass
from engine.shengji.declaring import trump_shown
from engine.shengji.view import Phase, SeatView

HINT_MS = 250
_MOST_HINTS = 3


class Advice(msgspec.Struct, frozen=True):
    """No cards and no calls means a pass."""

    cards: Cards
    why: Why
    calls: Calls = ()


def cards_of(action: Action) -> Cards:
    return () if isinstance(action, Pass | Call) else action.cards


def calls_of(action: Action) -> Calls:
    return action.calls if isinstance(action, Call) else ()


def explain(view: SeatView, cards: Cards) -> Why:
    """What can be said for any legal choice of cards."""
    if view.is_declaring:
        return why_declare(view, cards)
    cards = view.order.arranged(cards)
    if view.phase is Phase.BURYING:
        return why_bury(view, cards)
    return (why_follow if view.table else why_lead)(Facts(view), cards)


def declaring_options(view: SeatView) -> list[Cards]:
    """A pass, and the fullest show of each suit."""
    return [(), *{trump_shown(cards): cards for cards in view.declarable}.values()]


def hints(
    view: SeatView, seed: int | None = None, think_ms: int | None = None, stopped: Callable[[], bool] = bool
) -> list[Advice]:
    """Master's choice, then the rivals that it weighed, as far as there is something to say for them."""
    master = Master(seed, think_ms or HINT_MS, stopped)
    if view.phase is Phase.CALLING:
        options = dict.fromkeys([calls_of(master.choose(view)), *call_options(view)])
        return [Advice((), why_call(view, calls), calls) for calls in options][:_MOST_HINTS]
    best = view.order.arranged(cards_of(master.choose(view)))
    declaring = view.is_declaring
    rivals = [] if declaring else [cards for cards in master.options(view) if cards != best]
    others = [Advice(cards, explain(view, cards)) for cards in rivals]
    advice = [
        Advice(best, explain(view, best)),
        *(each for each in others if each.why.kind is not Kind.GENERIC),
    ]
    # Master may gamble on a throw. A learner is shown the sound plays first.
    return sorted(advice[:_MOST_HINTS], key=lambda each: each.why.kind is Kind.THROW_GAMBLE)
