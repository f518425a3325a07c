"""What a table is for."""

from collections.abc import Callable
from typing import NamedTuple

from game.rewards.deals import Earnings, result_at
from game.scenes.services import Services
from game.scenes.table.teacher import Teacher
from game.storage.saved_match import SavedMatch


class TableMode(NamedTuple):
    """Only a match has results, and only one that is kept here can `review` a deal."""

    teacher: Teacher | None = None
    is_retry: bool = False
    review: Callable[[int], None] | None = None
    result_at: Callable[[int], Earnings | None] = lambda seat: None


def earnings_at(services: Services, saved: SavedMatch | None, seat: int) -> Earnings | None:
    """At another computer's table they come from the proof of the deal."""
    guest = services.network.guest
    if guest and guest.view and guest.view.deal_number in guest.verdicts:
        saved = guest.saved
    if saved is None:
        return None
    return result_at(
        services.career.database, services.career.games[saved.game.name].result_type, saved, seat
    )
