"""Words for how the deal stands: its number, the goal, the calls and the trick."""

from engine.shengji.bots.master.goals import deciding_line
from engine.shengji.friends import CallState
from engine.shengji.tricks import is_bomb
from engine.shengji.view import Phase, SeatView, Trick
from game.i18n import _, pgettext
from game.players import Players
from game.rooms.client import TableClient
from game.shengji.captions.sides import role_colour
from game.shengji.words import terms
from game.words import wording


def phase_label(view: SeatView, trick: int) -> str:
    return {
        Phase.DEALING: _("Dealing"),
        Phase.DECLARING: _("Declaring"),
        Phase.BURYING: _("Burying"),
        Phase.STEALING: _("Stealing"),
        Phase.CALLING: _("Calling"),
        Phase.PLAYING: _("Trick {number}").format(number=trick),
        Phase.OVER: _("Finished"),
    }[view.phase]


def next_goal(view: SeatView, points: int) -> str:
    rules = view.rules
    if points < rules.takeover:
        return _("{points} to take over").format(points=rules.takeover - points)
    rise, over = divmod(points - rules.takeover, rules.level_step)
    rise += rules.takeover_rises
    if rules.rise_limit is not None and rise >= rules.rise_limit:
        return _("Top result")
    return _("{points} to go up {levels}").format(points=rules.level_step - over, levels=rise + 1)


def _sides_goal(view: SeatView, seat: int, points: int) -> str:
    line, attacks = deciding_line(view), view.is_attacker(seat)
    if points >= line and not view.open_calls:
        words = _("You attack: take all that you can") if attacks else _("You defend: give up no more")
    elif line != view.rules.takeover:
        words = _("{points} points wins you the match") if attacks else _("Under {points} wins you the match")
    else:
        words = (
            _("You attack: take {points} points") if attacks else _("You defend: keep them under {points}")
        )
    return words.format(points=line)


def own_goal(client: TableClient[SeatView], points: int) -> str:
    """Which side the person at the screen is on, and what it must do."""
    view, seat = client.view, client.shown
    if not view.has_dealer:
        words = _("Declare to be the dealer's side")
    elif seat is None or client.state.is_replay:
        words = _("The attackers need {points} points") if view.rules.calls else _("{team} is attacking")
    elif view.may_join:
        words = _("You hold a called card: you may join") if view.calls else _("Sides are not known yet")
    else:
        return _sides_goal(view, seat, points)
    return words.format(points=view.rules.takeover, team=wording.team_name(role_colour(view, attacking=True)))


def state_text(state: CallState, players: Players) -> str:
    values = {"call": terms.calls_name((state.call,)), "count": state.played}
    if state.seat is None:
        return _("Called: {call}. Played so far: {count}.").format(**values)
    words = (
        _("{name} played {call}, and is a friend.")
        if state.joined
        else _("{name} played {call}: a wasted call.")
    )
    return words.format(name=wording.player_name(players, state.seat), **values)


def calls_text(view: SeatView, players: Players) -> str:
    words = _("{name} calls {calls}.")
    return words.format(name=wording.player_name(players, view.dealer), calls=terms.calls_name(view.calls))


def trick_label(view: SeatView, trick: Trick, *, is_short: bool = False) -> str:
    """How the best play so far wins, and what the trick holds."""
    lead = trick.plays[0].cards
    best = next(play.cards for play in trick.plays if play.seat == trick.winner)
    how = (
        _("Ruff")
        if view.order.is_ruff(lead, best)
        else pgettext("the highest play", "Top")
        if is_short
        else _("Highest")
    )
    how = _("Bomb") if is_bomb(lead, best, view.order, view.rules) else how
    return _("{how} · {points} pts").format(how=how, points=trick.points) if trick.points else how
