"""Events in the database: entering, scoring each table once, and the prize at the end."""

from types import GenericAlias
from typing import Any, NamedTuple

from game.career.events import Event, board_table, fixtures, is_finished, place_of, score_of
from game.event_format import Score
from game.plugin import GamePlugin
from game.rewards import ledger
from game.rewards.ledger import Earned
from game.storage.match_index import was_seen_by_another
from game.storage.records import record_of
from game.storage.saved_match import EventKind, SavedMatch
from game.storage.tables import Tables, as_json

WITHDRAWN = 0
# Experience by place. A cup's is multiplied by its strength.
_CUP_PRIZES = {1: 100, 2: 60, 3: 40, 5: 20}
_CUP_FACTORS = {"beginner": 1, "regular": 2, "master": 3}
_FOR_A_TEAM_BEHIND, _FOR_THE_DAILY = 20, 20


# The default game comes first.
EventGames = tuple[GamePlugin, ...]


class Standing(NamedTuple):
    """`place` is None while the event goes on."""

    event: Event
    scores: dict[str, Score]
    place: int | None


def enter(tables: Tables, event: Event, at: float) -> None:
    tables.run(
        "INSERT OR IGNORE INTO events SELECT ?, id, ?, ?, ?, NULL FROM profiles WHERE id = ?",
        *(event.id, event.kind, at, as_json(event), event.profile),
    )


def game_of(games: EventGames, event: Event) -> GamePlugin:
    return next((game for game in games if game.name == event.game), games[0])


def standing_of(tables: Tables, games: EventGames, name: str) -> Standing | None:
    query = "SELECT plan FROM events WHERE id = ?"
    for plan in tables.decoded(Event, query, name):
        form: Any = GenericAlias(Event, game_of(games, plan).events.rules_type)
        event: Event = tables.decoded(form, query, name)[0]
        source = "FROM scores WHERE event = ? ORDER BY fixture"
        names = tables.column(str, f"SELECT fixture {source}", name)
        scores = tables.decoded(Score, f"SELECT score {source}", name)
        ((place,),) = tables.rows(tuple[int | None], "SELECT place FROM events WHERE id = ?", name)
        return Standing(event, dict(zip(names, scores, strict=False)), place)
    return None


def latest(tables: Tables, games: EventGames, profile: str, kind: EventKind, most: int) -> list[Standing]:
    query = "SELECT id FROM events WHERE profile = ? AND kind = ? ORDER BY created DESC, rowid DESC LIMIT ?"
    return [
        it
        for name in tables.column(str, query, profile, kind, most)
        if (it := standing_of(tables, games, name))
    ]


def under_way(tables: Tables, games: EventGames, profile: str) -> list[Standing]:
    query = "SELECT id FROM events WHERE profile = ? AND place IS NULL ORDER BY created DESC"
    return [it for name in tables.column(str, query, profile) if (it := standing_of(tables, games, name))]


def record_at(tables: Tables, name: str, fixture: str) -> str:
    query = "SELECT record FROM scores WHERE event = ? AND fixture = ? AND record IS NOT NULL"
    return "".join(tables.column(str, query, name, fixture))


def withdraw(tables: Tables, name: str) -> None:
    tables.run("UPDATE events SET place = ? WHERE id = ? AND place IS NULL", WITHDRAWN, name)


def score_table(tables: Tables, games: EventGames, saved: SavedMatch, at: float) -> list[Earned]:
    """The first result at a table stands. A board keeps its record, for the others to look at."""
    if saved.event is None or not saved.is_over:
        return []
    game = next(it for it in games if it is saved.game)
    name, record = saved.event.id, None if saved.event.kind == "cup" else as_json(record_of(saved))
    score = score_of(game, saved, seen=was_seen_by_another(tables, saved.event))
    tables.run(
        "INSERT OR IGNORE INTO scores SELECT id, ?, ?, ? FROM events WHERE id = ? AND place IS NULL",
        *(saved.event.fixture, as_json(score), record, name),
    )
    standing = standing_of(tables, games, name)
    if standing is None or standing.place is not None or not is_finished(standing.event, standing.scores):
        return []
    event, place = standing.event, place_of(standing.event, standing.scores)
    tables.run("UPDATE events SET place = ? WHERE id = ?", place, name)
    experience, counts = prize_for(standing._replace(place=place))
    own = all(standing.scores[it.name].own for it in fixtures(event, standing.scores) if it.teams[0] == 0)
    winners = filter(None, (event.profile, event.partner.profile if event.partner else ""))
    return [
        it
        for profile in winners
        for it in ledger.credit(tables, profile, f"event:{name}", experience, counts, at, own=own)
    ]


def was_helped(standing: Standing) -> bool:
    """At the daily deal."""
    own = standing.scores.get(board_table(0, 0).name)
    return own is not None and own.helped


def prize_for(standing: Standing) -> tuple[int, dict[str, int]]:
    """The experience and the tallies that a finished event earns."""
    event, scores, place = standing
    assert place is not None
    won = place == 1
    if event.kind == "cup":
        counts: dict[str, int] = {"cups": won, "master_cups": won and event.strength == "master"}
        return _CUP_PRIZES[place] * _CUP_FACTORS[event.strength], counts
    if event.kind == "duplicate":
        return _FOR_A_TEAM_BEHIND * (len(event.entrants) + 1 - place), {"duplicates_won": won}
    outright = place_of(event, scores, 1) > 1 and not was_helped(standing)
    return _FOR_THE_DAILY * (1 + outright), {"dailies": 1, "dailies_won": outright}
