"""Words for the end of a Guandan deal, and of a match."""

from engine.cards import RANKS, rank_label
from engine.guandan.rules import SEATS, partner_of
from engine.guandan.scoring import Outcome, rise_of
from engine.guandan.tribute import givers
from engine.guandan.view import SeatView
from game.guandan.words import finish_name, place_name, rise_name
from game.i18n import _
from game.rooms.client import TableClient
from game.table.sides import deal_headline, own_side
from game.words import wording

_Client = TableClient[SeatView]


def _ending(view: SeatView) -> tuple[tuple[int, ...], Outcome]:
    assert view.table is not None and view.outcome is not None
    return view.table.final_order, view.outcome


def headline(client: _Client) -> str:
    order, outcome = _ending(client.view)
    result = finish_name(rise_of(order))
    if own_side(client) is None:
        return _("{team} wins!").format(team=wording.team_name(outcome.side)) + f" {result}"
    return deal_headline(client, range(outcome.side, SEATS, 2), result)


def places(view: SeatView) -> dict[int, str]:
    """Every seat's, in order. After first and second, the other two share the last."""
    order = _ending(view)[0]
    rest = {seat: _("Both last") for seat in range(SEATS) if seat not in order}
    return {seat: place_name(at) for at, seat in enumerate(order)} | rest


def level_change(view: SeatView, side: int) -> str:
    before, after = rank_label(view.standing.levels[side]), rank_label(_ending(view)[1].levels[side])
    return after if before == after else f"{before} → {after}"


def risen(view: SeatView, side: int) -> int:
    return RANKS.index(_ending(view)[1].levels[side]) - RANKS.index(view.standing.levels[side])


def rise_note(view: SeatView, side: int) -> str:
    (order, outcome), rise = _ending(view), risen(view, side)
    if outcome.winner == side:
        return _("Passed A")
    if rise < 0:
        return _("Third failure at A")
    if outcome.failures[side] > view.standing.failures[side]:
        return _("Failure {count} of 3 at A").format(count=outcome.failures[side])
    if side == outcome.side and rise < rise_of(order):
        return _("Must win at A")
    return rise_name(rise) if rise else _("No change")


def rise_text(client: _Client) -> str:
    """Why the winners rise as they do."""
    view, (order, outcome) = client.view, _ending(client.view)
    if outcome.winner is not None:
        words = _("{name} went out first at A, and {partner} was not last. That wins the match.")
    elif view.standing.side == outcome.side and view.standing.level == RANKS[-1]:
        words = _("{name} went out first at A, but {partner} was last, so A is not passed.")
    else:
        words = (
            _("{name} went out first and {partner} last, which is worth 1 level."),
            _("{name} went out first and {partner} third, which is worth 2 levels."),
            _("{name} went out first and {partner} second, which is worth 3 levels."),
        )[rise_of(order) - 1]
    name, partner = (wording.player_name(client.state.players, it) for it in (order[0], partner_of(order[0])))
    return words.format(name=name, partner=partner)


def next_deal_text(client: _Client) -> str:
    """Its level, and its tribute."""
    view, (order, outcome) = client.view, _ending(client.view)
    if view.match_winner is not None:
        return ""
    first, *others = (wording.player_name(client.state.players, seat) for seat in (order[0], *givers(order)))
    if not view.rules.tribute:
        words = _("{first} leads.")
    elif others[1:]:
        words = _("{givers} both pay tribute, unless they hold both big jokers.")
    else:
        words = _("{givers} pays tribute to {first}, unless dealt both big jokers.")
    level = _("The next deal is at {level}.").format(level=rank_label(outcome.levels[outcome.side]))
    return wording.joined(level, words.format(first=first, givers=wording.listed(others)))


def early_end_text() -> str:
    return _("The side at the higher level wins. At equal levels, the side that won the last deal wins.")


def match_title(client: _Client, winner: int) -> str:
    if (own := own_side(client)) is None:
        return _("{team} wins!").format(team=wording.team_name(winner))
    return _("You win!") if own == winner else _("They win")


def why_won(client: _Client) -> str:
    outcome, count = _ending(client.view)[1], len(client.state.results)
    if outcome.winner is not None:
        return _("Passed A in deal {count}.").format(count=count)
    if len(set(outcome.levels)) == 1:
        return _("Levels are equal, so the last deal decides.")
    return wording.ahead_after(count)
