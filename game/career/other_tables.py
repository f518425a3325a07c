"""Playing out the tables of an event at which no person sits."""

from collections.abc import Callable, Iterator

from game.career.events import Event
from game.storage.saved_match import SavedMatch

# Master's time for a move. At the daily deal it has its usual time, since it stands in the player's place.
THINK_MS = 100


def play_out(
    event: Event, saved: SavedMatch, think_ms: int | None, stopped: Callable[[], bool]
) -> Iterator[None]:
    """Play the match to its end, yielding after each step. The same table always gets the same cards."""
    think_ms = think_ms or (None if event.kind == "daily" else THINK_MS)
    # A bot's seed is its seat, and so tells it nothing of the cards.
    bots = [saved.game.make_bot(it.level, seat, think_ms, stopped) for seat, it in enumerate(saved.players)]
    assert saved.event is not None
    for match in saved.game.self_play(saved.match, bots, f"{event.seed}/{saved.event.fixture}"):
        saved.match = match
        yield
