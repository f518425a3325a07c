"""What a finished Shengji deal earns each person who played it."""

from collections import Counter
from statistics import fmean

import msgspec
from msgspec.structs import replace

from engine.shengji.match import Match
from engine.shengji.presets import DEFAULT_PRESET, PRESETS, nearest_preset
from game.players import STRONGEST, Player
from game.rewards import ledger
from game.rewards.ledger import Earned
from game.rewards.ranks import COMPUTER_RATINGS, FIRST_RATING, rating_change
from game.storage.database import Database
from game.storage.match_index import was_seen_by_another
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

FOR_FINISHING, FOR_WINNING, FOR_A_LEVEL = 10, 10, 5
_BIG_KITTY = 80


class DealResult(msgspec.Struct, frozen=True):
    """`points` are the attackers'. `rating` is the new one, and `change` is None for an unrated deal.

    `preset` is empty in a result from a version 1 database, until its record has been read again.
    `seen` says that someone else at this computer had sat down to the same cards.
    """

    attacking: bool
    won: bool
    points: int
    experience: int
    rating: int
    change: int | None
    preset: str = ""
    seen: bool = False


def deal_key(saved: SavedMatch[Match], index: int) -> str:
    return f"deal:{saved.cards_key(index)}"


def _stored_result(tables: Tables, profile: str, key: str, match: str) -> DealResult | None:
    query = "SELECT result FROM results WHERE profile = ? AND key = ? AND match = ?"
    return next(iter(tables.decoded(DealResult, query, profile, key, match)), None)


def result_at(database: Database, saved: SavedMatch[Match], seat: int) -> DealResult | None:
    """What the deal on the table earned the seat. Cards that it had played before earn nothing."""
    index = len(saved.deals) - 1
    player = saved.seated.get(index, saved.players)[seat]
    if not player.is_person:
        return None
    return database.read(_stored_result, player.profile, deal_key(saved, index), saved.id)


def credit_deals(tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
    news = []
    for index, players in sorted(saved.seated.items()):
        key = deal_key(saved, index)
        for seat, player in enumerate(players):
            if player.is_person:
                _sort_into_preset(tables, saved, index, seat)
        due = [
            seat
            for seat, player in enumerate(players)
            if player.is_person and ledger.is_due(tables, player.profile, key)
        ]
        if due and saved.match.deals[index].outcome:
            ratings = [_rating(tables, player) for player in players]
            for seat in due:
                news += _credit_seat(tables, saved, index, seat, ratings, at)
    return news


def _statistics(saved: SavedMatch[Match], index: int, seat: int) -> dict[str, int]:
    """The tallies that are also kept for each preset."""
    deal = saved.match.deals[index]
    assert deal.tally is not None and deal.outcome is not None
    attacking = seat not in deal.defenders
    role = "attacked" if attacking else "defended"
    return {
        "deals": 1,
        role: 1,
        f"{role}_points": deal.tally.total,
        "taken" if attacking else "held": attacking != deal.outcome.held,
        "kitties": attacking and deal.tally.multiplier > 0,
        "shutouts": not attacking and deal.tally.total == 0,
    }


def _sort_into_preset(tables: Tables, saved: SavedMatch[Match], index: int, seat: int) -> None:
    """Once for each result, be it new or from a version 1 database."""
    profile, key = saved.seated[index][seat].profile, deal_key(saved, index)
    result = _stored_result(tables, profile, key, saved.id)
    if result and not result.preset and saved.match.deals[index].outcome:
        preset = nearest_preset(saved.match.rules)
        ledger.replace_result(tables, profile, key, replace(result, preset=preset))
        counts = _statistics(saved, index, seat)
        ledger.add_to_tallies(tables, profile, {f"{preset}/{name}": count for name, count in counts.items()})


def tallies_for(preset: str, tallies: Counter[str]) -> Counter[str]:
    """Standard has all that no other preset has, since that includes old deals whose records are gone."""
    others = [it for it in PRESETS if it != preset]
    if preset != DEFAULT_PRESET:
        return Counter({name: tallies[f"{preset}/{name}"] for name in tallies})
    return Counter(
        {name: count - sum(tallies[f"{it}/{name}"] for it in others) for name, count in tallies.items()}
    )


def _rating(tables: Tables, player: Player) -> int:
    if player.is_person:
        return FIRST_RATING + ledger.tallies_of(tables, player.profile)["rating"]
    return COMPUTER_RATINGS[player.level]


def _credit_seat(
    tables: Tables, saved: SavedMatch[Match], index: int, seat: int, ratings: list[int], at: float
) -> list[Earned]:
    rules = saved.match.rules
    deal, players, side = saved.match.deals[index], saved.seated[index], rules.side_of(seat)
    tally, outcome, profile = deal.tally, deal.outcome, players[seat].profile
    assert tally is not None and outcome is not None
    attacking = seat not in deal.defenders
    won = attacking != outcome.held
    ours = [other for other in range(rules.seats) if (other not in deal.defenders) == attacking]
    theirs = [other for other in range(rules.seats) if other not in ours]
    seen = saved.event is not None and was_seen_by_another(tables, saved.event)
    rated = not (saved.assists.get(index) or saved.is_practice or seen)
    # A feat counts towards an achievement with hints or undo, but not if the computer did it.
    own = not (saved.is_practice or seen or saved.had_stand_in(index, seat))
    strengths = (fmean(ratings[other] for other in seats) for seats in (ours, theirs))
    change = rating_change(*strengths, won=won) if rated else None
    rivals = [players[other] for other in theirs]
    captured, shutout = attacking and tally.multiplier > 0, not attacking and tally.total == 0
    streak = ledger.tallies_of(tables, profile)["streak"]
    counts = {
        **_statistics(saved, index, seat),
        "rated": rated,
        "rating": change or 0,
        "own_kitties": captured,
        "big_kitties": tally.kitty_points * tally.multiplier * attacking >= _BIG_KITTY,
        "own_shutouts": shutout,
        "aces_held": outcome.winner == side,
        "streak": int(own) if won else -streak,
        "masters_beaten": rated and won and all(not it.is_person and it.level == STRONGEST for it in rivals),
    }
    experience = FOR_FINISHING + won * (FOR_WINNING + FOR_A_LEVEL * outcome.rise)
    key = deal_key(saved, index)
    news = ledger.credit(tables, profile, key, experience, counts, at, own=own)
    if news:
        result = DealResult(
            attacking, won, tally.total, experience, ratings[seat] + (change or 0), change, seen=seen
        )
        ledger.add_result(tables, profile, saved.game.name, key, saved.id, result)
        _sort_into_preset(tables, saved, index, seat)
    return news
