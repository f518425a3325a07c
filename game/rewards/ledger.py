"""Credits and tallies. A credit's key is taken in the transaction that pays it, so it is paid only once."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rewards.awards import AWARDS, Award
from game.rewards.ranks import rank_at
from game.storage.tables import Tables, as_json

EXPERIENCE = "experience"


class Earned(NamedTuple):
    """News for a player. `rank` is set if the credit has brought a new one."""

    profile: str
    key: str
    experience: int
    awards: tuple[Award, ...]
    rank: int | None


def tallies_of(tables: Tables, profile: str) -> Counter[str]:
    rows = tables.rows(tuple[str, int], "SELECT name, count FROM tallies WHERE profile = ?", profile)
    return Counter(dict(rows))


def credited(tables: Tables, profile: str, kind: str, until: float = math.inf) -> frozenset[str]:
    """The names after the colon in a profile's keys of one kind."""
    query = "SELECT key FROM credits WHERE profile = ? AND key > ? AND key < ? AND at < ?"
    keys = tables.column(str, query, profile, f"{kind}:", f"{kind};", until)
    return frozenset(key.partition(":")[2] for key in keys)


def is_due(tables: Tables, profile: str, key: str) -> bool:
    """Whether the profile is one of this computer's, and has not had this credit."""
    query = """SELECT id FROM profiles WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM credits WHERE profile = ?1 AND key = ?2)"""
    return bool(tables.column(str, query, profile, key))


def credit(
    tables: Tables,
    profile: str,
    key: str,
    experience: int,
    counts: Mapping[str, int],
    at: float,
    *,
    own: bool = True,
) -> list[Earned]:
    """Pay experience, add to tallies, and pay the achievements that this completes.

    Unless the play was the person's `own`, it counts only towards those for taking part.
    """
    if not is_due(tables, profile, key):
        return []
    tallies = tallies_of(tables, profile)
    rank = rank_at(tallies[EXPERIENCE])
    feats = (
        award for award in AWARDS if not (own or award.for_taking_part) and counts.get(award.tally, 0) > 0
    )
    counts = {**counts, **{award.excluded_tally: counts[award.tally] for award in feats}}
    tallies.update(counts)
    awards = tuple(
        award
        for award in AWARDS
        if award.progress(tallies) >= award.goal and is_due(tables, profile, award.key)
    )
    for paid, amount in ((key, experience), *((award.key, award.experience) for award in awards)):
        tables.run("INSERT INTO credits VALUES (?, ?, ?, ?)", profile, paid, amount, at)
        tallies[EXPERIENCE] += amount
    for name in (EXPERIENCE, *counts):
        tables.run("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?)", profile, name, tallies[name])
    reached = rank_at(tallies[EXPERIENCE])
    return [Earned(profile, key, experience, awards, reached if reached > rank else None)]


def add_result(tables: Tables, profile: str, game: str, key: str, match: str, result: object) -> None:
    tables.run("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?)", profile, game, key, match, as_json(result))


def replace_result(tables: Tables, profile: str, key: str, result: object) -> None:
    tables.run("UPDATE results SET result = ? WHERE profile = ? AND key = ?", as_json(result), profile, key)


def add_to_tallies(tables: Tables, profile: str, counts: Mapping[str, int]) -> None:
    statement = (
        "INSERT INTO tallies VALUES (?, ?, ?) ON CONFLICT (profile, name) DO UPDATE SET count = count + ?3"
    )
    for name, count in counts.items():
        tables.run(statement, profile, name, int(count))


def latest_results(tables: Tables, profile: str, game: str, kind: Any, most: int) -> list[Any]:
    """Oldest first."""
    query = "SELECT result FROM results WHERE profile = ? AND game = ? ORDER BY number DESC LIMIT ?"
    return tables.decoded(kind, query, profile, game, most)[::-1]
