"""Leaving a table over the network, which closes it if it is this computer's."""

from collections.abc import Callable

from game.i18n import _
from game.rooms.messages import SITTING_OUT
from game.scenes.notices import Question
from game.scenes.services import Services


def way_out(services: Services) -> Callable[[], None]:
    """A screen that was the table for phones has no use for the list of other people's tables."""
    roster = services.network.guest.roster if services.network.guest else None
    return services.nav.show_lobby if roster and roster.seat == SITTING_OUT else services.nav.show_network


def close_table_then(services: Services, leave: Callable[[], None]) -> None:
    """Outside a match. It asks first if this is the host, and others are at the table."""
    guest = services.network.guest
    roster = guest.roster if guest and guest.ticket.hosted else None
    chairs = [*roster.chairs, *(it.chair for it in roster.onlookers)] if roster else []
    if sum(it.player.is_person and not it.left for it in chairs) > 1:
        words = _("Others are still here. They will be told that the table has closed.")
        services.nav.open(Question(_("Close the table?"), words, _("Close the table"), leave, risky=True))
    else:
        leave()
