"""How the daily deals have gone, day by day."""

from datetime import date, timedelta
from typing import Literal, get_args

from game.career.event_book import EventGames, latest, was_helped
from game.career.events import board_table, place_of
from game.storage.tables import Tables

Day = Literal["won", "played", "auto"]
_EVERY_DAY = -1


def days_played(tables: Tables, games: EventGames, profile: str) -> dict[date, Day]:
    """A day is won only without help. Its best game counts."""
    days: dict[date, Day] = {}
    for standing in latest(tables, games, profile, "daily", _EVERY_DAY):
        event, scores, place = standing
        if place:
            is_helped, score = was_helped(standing), scores[board_table(0, 0).name]
            in_person = score.own or score.only_seen
            won = place_of(event, scores, 1) > 1 and not is_helped
            day = date.fromisoformat(event.seed.partition("/")[2])
            result: Day = "auto" if is_helped and not in_person else "won" if won else "played"
            days[day] = min(result, days.get(day, result), key=get_args(Day).index)
    return days


def streak(days: dict[date, Day], today: date) -> int:
    """Days in a row played in person. Today does not break it while it is still to be played."""
    last, count = today if today in days else today - timedelta(1), 0
    while days.get(last - timedelta(count)) in ("won", "played"):
        count += 1
    return count
