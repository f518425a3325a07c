"""Two fixed sides, who sit in alternate seats."""

from collections.abc import Collection, Iterable

from game.i18n import _
from game.players import Players
from game.rooms.client import TableClient
from game.table.page_screen import Badge
from game.words import wording


def own_side(client: TableClient) -> int | None:
    """That of the one person at the screen, if there is just one."""
    people = client.state.people
    return people[0] % 2 if len(people) == 1 else None


def has_lost(client: TableClient, winners: Iterable[int]) -> bool:
    """Whether people play at this screen, and none of them is in a winning seat."""
    people = client.state.people
    return bool(people) and set(people).isdisjoint(winners)


def side_name(client: TableClient, side: int) -> str:
    """With one person they are us and them; otherwise they go by colour."""
    own = own_side(client)
    return wording.team_name(side) if own is None else _("Us") if side == own else _("Them")


def _role(client: TableClient, seat: int) -> str:
    state = client.state
    if len(state.people) != 1 or state.is_replay:
        return wording.team_name(seat % 2)
    if seat in state.people:
        return _("You")
    return _("Partner") if seat % 2 == own_side(client) else _("Opponent")


def role_badges(client: TableClient, seat: int) -> list[Badge]:
    """A side that goes by its colour is shown in it."""
    role = _role(client, seat)
    badge = Badge(role, f"side-{seat % 2}" if role == wording.team_name(seat % 2) else "")
    return [Badge(_("Auto")), badge] if seat in client.state.auto else [badge]


def sides_text(players: Players) -> str:
    """Who Blue and Orange are."""
    names = (
        wording.listed(wording.player_name(players, it) for it in range(side, len(players), 2))
        for side in (0, 1)
    )
    return _("Blue is {blue}. Orange is {orange}.").format(blue=next(names), orange=next(names))


def deal_headline(client: TableClient, winners: Collection[int], result: str) -> str:
    people = client.state.people
    if len(people) != 1:
        return result
    return (_("We win! {result}") if people[0] in winners else _("They win. {result}")).format(result=result)
