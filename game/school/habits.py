"""What reviews have found in a player's deals, kept to show their habits and to set their mistakes again."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.cards import Cards
from engine.review import Graded, mistakes
from game.rewards import ledger
from game.rewards.deals import deal_key
from game.rooms.reviewer import Reviewer
from game.storage.database import Database
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

_MOST_MISTAKES = 3


class StoredMistake(msgspec.Struct, frozen=True):
    """A mistake in the play, to be set again. `fine` are the plays that solve it, best first."""

    action: int
    habit: str
    played: Cards
    fine: tuple[Cards, ...]


class DealReview(msgspec.Struct, frozen=True):
    """`record` is of that deal alone, so its mistakes outlast the match. `order` is that of its result."""

    key: str
    order: int
    seat: int
    accuracy: float | None
    habits: dict[str, int]
    mistakes: tuple[StoredMistake, ...] = msgspec.field(default=(), name="slips")
    record: dict[str, Any] | None = None


def _kind(reviewer: Reviewer) -> str:
    """Reviews lie among the results, under this name for a game."""
    return f"{reviewer.game.name}-review"


def _stored(reviewer: Reviewer, graded: Graded) -> StoredMistake:
    verdict, cards_of = graded.verdict, reviewer.cards_of
    habit = reviewer.habit_of(graded.view, verdict)
    return StoredMistake(graded.action, habit, cards_of(verdict.played), tuple(map(cards_of, verdict.fine)))


def keep_review(
    reviewer: Reviewer, database: Database, saved: SavedMatch, index: int, seat: int, graded: Sequence[Graded]
) -> None:
    """Once, and only for a deal that earned the seat's player a result."""
    profile, key = saved.players_in(index)[seat].profile, deal_key(saved, index)
    noted = "auto" in saved.helped.get(index, {}).values()
    own = [] if saved.had_stand_in(index, seat) and not noted else list(graded)
    in_play = [it for it in mistakes(own) if it.view.phase == "playing"]
    kept = tuple(_stored(reviewer, it) for it in in_play[:_MOST_MISTAKES])
    habits = Counter(reviewer.habit_of(it.view, it.verdict) for it in mistakes(own))
    record = saved.game.to_record(reviewer.alone(saved.match, index)) if kept else None
    review = DealReview(key, 0, seat, reviewer.accuracy(own), habits, kept, record)

    def add(tables: Tables) -> None:
        query = "SELECT number FROM results WHERE profile = ? AND key = ? AND match = ?"
        if not tables.column(int, query, profile, f"review:{key}", saved.id):
            for number in tables.column(int, query, profile, key, saved.id):
                stored = replace(review, order=number)
                ledger.add_result(tables, profile, _kind(reviewer), f"review:{key}", saved.id, stored)

    database.write(add)


def review_deal(
    reviewer: Reviewer,
    database: Database,
    saved: SavedMatch,
    profile: str,
    key: str,
    think_ms: int | None,
    stopped: Callable[[], bool],
) -> None:
    for index, players in saved.seated.items():
        for seat in (
            at for at, it in enumerate(players) if it.profile == profile and deal_key(saved, index) == key
        ):
            own = (
                it for it in reviewer.decisions(saved.game.up_to(saved.match, index + 1)) if it.seat == seat
            )
            helped = saved.helped.get(index, {})
            graded = [
                Graded(it.action, it.view, reviewer.grade(it.view, it.played, think_ms, stopped))
                for it in own
                if it.action not in helped and not stopped()
            ]
            if not stopped():
                keep_review(reviewer, database, saved, index, seat, graded)


def latest_reviews(tables: Tables, reviewer: Reviewer, profile: str, most: int) -> list[DealReview]:
    """In the order of their deals."""
    return sorted(
        ledger.latest_results(tables, profile, _kind(reviewer), DealReview, most), key=lambda it: it.order
    )


def unreviewed(tables: Tables, profile: str, game: str, most: int) -> list[tuple[str, str]]:
    """Of the latest deals, the key of each that has no review yet, with the file of its match."""
    query = """SELECT latest.key, matches.file FROM
        (SELECT * FROM results WHERE profile = ?1 AND game = ?2 ORDER BY number DESC LIMIT ?3) AS latest
        JOIN matches ON matches.file
            IN ('saves/' || latest.match || '.json', 'records/' || latest.match || '.json')
        WHERE NOT EXISTS (SELECT 1 FROM results WHERE profile = ?1 AND key = 'review:' || latest.key)
        ORDER BY latest.number DESC"""
    return tables.rows(tuple[str, str], query, profile, game, most)
