"""What reviews have found in a player's deals, kept to show their habits and to set their mistakes again."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.cards import Cards
from engine.review import Graded, mistakes
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.grading import grade
from engine.shengji.coach.review import Habit, accuracy, decisions, habit_of
from engine.shengji.match import Match, alone
from engine.shengji.record import to_record
from engine.shengji.view import Phase
from game.rewards import ledger
from game.rewards.deals import deal_key
from game.shengji.plugin import SHENGJI
from game.storage.database import Database
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

# Reviews lie among the results, under this name for a game.
_KIND = "shengji-review"
_MOST_SLIPS = 3


class Slip(msgspec.Struct, frozen=True):
    """A mistake in the play, to be set again. `fine` are the plays that solve it, best first."""

    action: int
    habit: Habit
    played: Cards
    fine: tuple[Cards, ...]


class DealReview(msgspec.Struct, frozen=True):
    """`record` is of that deal alone, so that its slips outlast the match. `order` is that of its result."""

    key: str
    order: int
    seat: int
    accuracy: float | None
    habits: dict[Habit, int]
    slips: tuple[Slip, ...] = ()
    record: dict[str, Any] | None = None


def _slip(graded: Graded) -> Slip:
    verdict = graded.verdict
    return Slip(
        graded.action,
        habit_of(graded.view, verdict),
        cards_of(verdict.played),
        tuple(map(cards_of, verdict.fine)),
    )


def keep_review(
    database: Database, saved: SavedMatch[Match], index: int, seat: int, graded: Sequence[Graded]
) -> None:
    """Once, and only for a deal that earned the seat's player a result."""
    profile, key = saved.seated.get(index, saved.players)[seat].profile, deal_key(saved, index)
    noted = "auto" in saved.helped.get(index, {}).values()
    own = [] if saved.had_stand_in(index, seat) and not noted else list(graded)
    slips = tuple(_slip(it) for it in mistakes(own) if it.view.phase is Phase.PLAYING)[:_MOST_SLIPS]
    review = DealReview(
        key, 0, seat, accuracy(own), Counter(habit_of(it.view, it.verdict) for it in mistakes(own)), slips
    )

    def add(tables: Tables) -> None:
        query = "SELECT number FROM results WHERE profile = ? AND key = ? AND match = ?"
        if not tables.column(int, query, profile, f"review:{key}", saved.id):
            for number in tables.column(int, query, profile, key, saved.id):
                stored = replace(
                    review, order=number, record=to_record(alone(saved.match.deals[index])) if slips else None
                )
                ledger.add_result(tables, profile, _KIND, f"review:{key}", saved.id, stored)

    database.write(add)


def review_deal(
    database: Database,
    saved: SavedMatch[Match],
    profile: str,
    key: str,
    think_ms: int,
    stopped: Callable[[], bool],
) -> None:
    for index, players in saved.seated.items():
        for seat in (
            at for at, it in enumerate(players) if it.profile == profile and deal_key(saved, index) == key
        ):
            own = (it for it in decisions(SHENGJI.up_to(saved.match, index + 1)) if it.seat == seat)
            helped = saved.helped.get(index, {})
            graded = [
                Graded(it.action, it.view, grade(it.view, it.played, think_ms, stopped))
                for it in own
                if it.action not in helped and not stopped()
            ]
            if not stopped():
                keep_review(database, saved, index, seat, graded)


def latest_reviews(tables: Tables, profile: str, most: int) -> list[DealReview]:
    """In the order of their deals."""
    return sorted(ledger.latest_results(tables, profile, _KIND, DealReview, most), key=lambda it: it.order)


def unreviewed(tables: Tables, profile: str, game: str, most: int) -> list[tuple[str, str]]:
    """Of the latest deals, the key of each that has no review yet, with the file of its match."""
    query = """SELECT latest.key, matches.file FROM
        (SELECT * FROM results WHERE profile = ?1 AND game = ?2 ORDER BY number DESC LIMIT ?3) AS latest
        JOIN matches ON matches.file
            IN ('saves/' || latest.match || '.json', 'records/' || latest.match || '.json')
        WHERE NOT EXISTS (SELECT 1 FROM results WHERE profile = ?1 AND key = 'review:' || latest.key)
        ORDER BY latest.number DESC"""
    return tables.rows(tuple[str, str], query, profile, game, most)
