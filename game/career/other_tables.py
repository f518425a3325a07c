"""Playing out the tables of an event at which no person sits."""

from collections.abc import Callable, Iterator

from engine.bots import make_bot
from engine.shengji.match import Match, next_deal
from game.career.events import Event
from game.storage.saved_match import SavedMatch

# Master's time for a move. At the daily deal it has its usual time, since it stands in the player's place.
THINK_MS = 100


def play_out(
    event: Event, saved: SavedMatch[Match], think_ms: int | None, stopped: Callable[[], bool]
) -> Iterator[None]:
    """Play the match to its end, yielding after each step. The same table always gets the same cards."""
    think_ms = think_ms or (None if event.kind == "daily" else THINK_MS)
    # A bot's seed is its seat, and so tells it nothing of the cards.
    bots = [make_bot(player.level, seat, think_ms, stopped) for seat, player in enumerate(saved.players)]
    assert saved.event is not None
    while not saved.is_over:
        if not saved.match.deals or saved.match.deal.outcome:
            saved.match = next_deal(saved.match, f"{event.seed}/{saved.event.fixture}")
        saved.match = saved.game.step(saved.match, bots)
        yield
