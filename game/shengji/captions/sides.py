"""How sides are coloured and named. Nothing here tells more than the whole table knows."""

from engine.shengji.rules import Rules
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.table.sides import side_name


def team_of(rules: Rules, seat: int) -> int | None:
    """A seat's colour for the whole match. With called partners it has none."""
    return None if rules.calls else rules.side_of(seat)


def role_colour(view: SeatView, *, attacking: bool) -> int:
    """With called partners the dealer's side has the first colour."""
    return (team_of(view.rules, view.dealer) or 0) ^ attacking


def colour_of(view: SeatView, seat: int) -> int | None:
    """A seat's colour in this deal, once all know its side."""
    if view.rules.calls and not (view.has_dealer and view.is_settled(seat)):
        return None
    return role_colour(view, attacking=view.is_attacker(seat))


def role_name(client: TableClient[SeatView], *, attacking: bool) -> str:
    view, role = client.view, _("attackers") if attacking else _("dealer's side")
    if view.rules.calls:
        return role.capitalize()
    return f"{side_name(client, role_colour(view, attacking=attacking))} · {role}"
