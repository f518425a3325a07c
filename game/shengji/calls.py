"""What players call out at the table, by the names of their clips. A call tells only what all have seen."""

from engine.cards import NO_TRUMP, SUITS
from engine.games import Event
from engine.shengji.events import Happened
from engine.shengji.shapes import split_lead
from engine.shengji.view import SeatView, trick_of
from game.i18n import _
from game.shengji.words import terms


def call_words() -> dict[str, str]:
    suits = {suit.lower(): terms.suit_name(suit) for suit in (*SUITS, NO_TRUMP)}
    return {
        **{f"declare-{suit}": _("I call {suit}!").format(suit=name) for suit, name in suits.items()},
        **{f"counter-{suit}": _("Make it {suit}!").format(suit=name) for suit, name in suits.items()},
        "reinforce": _("One more!"),
        "steal": _("I'll take that kitty!"),
        "buried": _("The kitty is buried."),
        "find-friend": _("Who will be my friend?"),
        "join": _("I'm your friend!"),
        "pair": _("A pair!"),
        "triple": _("A triple!"),
        "quad": _("A quad!"),
        "tractor": _("A tractor!"),
        "throw": _("A throw!"),
        "throw-failed": _("Oh dear!"),
        "trumps": _("Trumps, please!"),
        "ruff": _("That's mine!"),
        "over-ruff": _("Mine's higher!"),
        "bomb": _("Here comes a bomb!"),
        "kitty": _("We've got the kitty!"),
        "held": _("We held!"),
        "shutout": _("Not a single point!"),
        "takeover": _("Our deal now!"),
        "match-won": _("We win the match!"),
    }


def is_over_ruff(view: SeatView) -> bool:
    """Whether the ruff just played beat another."""
    trick = view.latest_trick
    assert trick is not None
    before = trick_of(trick.plays[:-1], view.order, view.rules)
    best = next(play for play in before.plays if play.seat == before.winner)
    return view.order.is_ruff(trick.plays[0].cards, best.cards)


def _lead_call(view: SeatView) -> str:
    if view.table[0].tried:
        return ""
    if len(split_lead(view.lead, view.order, view.rules)) > 1:
        return "throw"
    if len(set(view.lead)) > 1:
        return "tractor"
    if len(view.lead) == 1:
        return "trumps" if view.order.is_trump(view.lead[0]) else ""
    return {2: "pair", 3: "triple", 4: "quad"}[len(view.lead)]


def call_for(event: Event, view: SeatView) -> str:
    """The call for an event, if it has one. `view` is any seat's or a watcher's, just after it."""
    if event.kind == Happened.PLAYED and len(view.table) == 1:
        return _lead_call(view)
    if event.kind in (Happened.DECLARED, Happened.COUNTERED) and view.standing:
        return f"{'declare' if event.kind == Happened.DECLARED else 'counter'}-{view.standing.suit.lower()}"
    if event.kind == Happened.RUFFED:
        return "over-ruff" if is_over_ruff(view) else "ruff"
    simple: dict[str, str] = {
        Happened.REINFORCED: "reinforce",
        Happened.THROW_FAILED: "throw-failed",
        Happened.STOLE: "steal",
        Happened.BOMBED: "bomb",
        Happened.BURIED: "buried",
        Happened.CALLED: "find-friend",
        Happened.JOINED: "join",
    }
    return simple.get(event.kind, "")


def result_call(view: SeatView) -> tuple[int, str]:
    """Who speaks for the side that has won a deal, and what they say."""
    assert view.outcome is not None and view.tally is not None
    speaker = view.seats_of(attacking=not view.outcome.held)[0]
    if view.rules.side_of(speaker) in view.match_winners and view.deal_number > 1:
        return speaker, "match-won"
    return speaker, "takeover" if not view.outcome.held else "held" if view.tally.total else "shutout"
