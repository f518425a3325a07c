"""How the daily deals have gone, day by day."""

from datetime import date, timedelta
from typing import Literal, get_args

from game.career.event_book import EventGames, latest, was_helped
from game.career.events import place_of
from game.storage.tables import Tables

Day = Literal["won", "played", "helped"]
_EVERY_DAY = -1


def days_played(tables: Tables, games: EventGames, profile: str) -> dict[date, Day]:
    """A day is won only without help. Its best game counts."""
    days: dict[date, Day] = {}
    for standing in latest(tables, games, profile, "daily", _EVERY_DAY):
        event, scores, place = standing
        if place:
            won = place_of(event, scores, 1) > 1
            day = date.fromisoformat(event.seed.partition("/")[2])
            result: Day = "helped" if was_helped(standing) else "won" if won else "played"
            days[day] = min(result, days.get(day, result), key=get_args(Day).index)
    return days


def streak(days: dict[date, Day], today: date) -> int:
    """Days in a row played without help. Today does not break it while it is still to be played."""
    last, count = today if today in days else today - timedelta(1), 0
    while days.get(last - timedelta(count)) in ("won", "played"):
        count += 1
    return count
