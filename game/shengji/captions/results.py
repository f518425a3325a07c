"""Words for the end of a deal, and of a match."""

from engine.cards import rank_label
from engine.shengji.rules import Rules
from engine.shengji.scoring import Tally
from engine.shengji.view import SeatView
from game.i18n import _, ngettext
from game.rooms.client import TableClient
from game.table.sides import deal_headline
from game.words import wording


def _result(view: SeatView) -> str:
    assert view.outcome is not None and view.tally is not None
    if not view.outcome.held:
        return _("The attackers take over")
    if view.tally.total == 0:
        return _("Shut-out: the dealer's side holds")
    big = view.tally.total < view.rules.takeover // 2
    return _("Big hold for the dealer's side") if big else _("The dealer's side holds")


def winners_of(view: SeatView) -> list[int]:
    assert view.outcome is not None
    return view.seats_of(attacking=not view.outcome.held)


def headline(client: TableClient[SeatView]) -> str:
    return deal_headline(client, winners_of(client.view), _result(client.view))


def kitty_fate(tally: Tally) -> str:
    if not tally.multiplier:
        return _("The dealer's side kept it safe.")
    if tally.kitty_points:
        return _("The attackers won the last trick and took the kitty.")
    return _("The attackers capture it, but it holds no points.")


def sum_rows(view: SeatView) -> list[tuple[str, str]]:
    """The parts of the attackers' total."""
    tally = view.tally
    assert tally is not None
    captured = f"{tally.kitty_points} × {tally.multiplier} = {tally.kitty_points * tally.multiplier}"
    rows = [
        (_("Points in tricks"), str(tally.trick_points)),
        (_("Captured kitty"), captured if tally.multiplier else "0"),
    ]
    if view.rules.throw_penalty:
        rows.append((_("Failed throws"), f"{tally.penalties:+}" if tally.penalties else "0"))
    return rows


def level_change(view: SeatView, side: int) -> str:
    assert view.outcome is not None
    before, after = rank_label(view.levels[side]), rank_label(view.outcome.levels[side])
    return after if before == after else f"{before} → {after}"


def risen(view: SeatView, seats: list[int]) -> int:
    """The most levels that any of the seats has moved, up or down."""
    assert view.outcome is not None
    sides, at = map(view.rules.side_of, seats), view.rules.levels.index
    return max((at(view.outcome.levels[side]) - at(view.levels[side]) for side in sides), key=abs)


def rise_note(view: SeatView, seats: list[int]) -> str:
    outcome, rise, rules, won = view.outcome, risen(view, seats), view.rules, seats == winners_of(view)
    assert outcome is not None
    if won and outcome.winner is not None:
        return _("Held at A")
    if rise < 0:
        return _("Hooked back to {level}").format(level=rank_label(rules.levels[0]))
    if won and rise < outcome.rise:
        return _("Must hold at {level}").format(level=rank_label(outcome.levels[rules.side_of(seats[0])]))
    if won and outcome.held and len(view.friends) < rules.calls:
        return _("With 1 for too few friends")
    words = ngettext("Up {count} level", "Up {count} levels", rise).format(count=rise)
    return words if rise else _("No change")


def early_end_text(rules: Rules) -> str:
    if rules.calls:
        return _("The player at the highest level wins. Equal levels share the win.")
    return _("The side at the higher level wins. At equal levels, the side that would deal next wins.")


def match_title(client: TableClient[SeatView], winners: tuple[int, ...]) -> str:
    state, rules = client.state, client.view.rules
    won = any(rules.side_of(seat) in winners for seat in state.people)
    if winners[1:]:
        return _("A shared win")
    if len(state.people) == 1 and (won or not rules.calls):
        return _("You win!") if won else _("They win")
    name = wording.player_name(state.players, winners[0]) if rules.calls else wording.team_name(winners[0])
    return _("{team} wins!").format(team=name)


def why_won(client: TableClient[SeatView], winners: tuple[int, ...]) -> str:
    outcome, count = client.view.outcome, len(client.state.results)
    assert outcome is not None
    if outcome.winner is not None:
        return _("Held at A in deal {count}.").format(count=count)
    if winners[1:]:
        return _("They end on the same, highest level.")
    if len(set(outcome.levels)) == 1:
        return _("Levels are equal, so the side due to deal next wins.")
    return wording.ahead_after(count)
