"""What a finished Shengji deal earns each person who played it."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from engine.shengji.match import Match
from engine.shengji.presets import DEFAULT_PRESET, PRESETS, nearest_preset
from game.players import STRONGEST
from game.rewards import ledger
from game.rewards.deals import Due, deal_key, deals_due, experience_for, stored_result
from game.rewards.ledger import Earned
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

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


def credit_deals(tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
    for index, players in sorted(saved.seated.items()):
        for seat, player in enumerate(players):
            if player.is_person:
                _sort_into_preset(tables, saved, index, seat)
    return [news for due in deals_due(tables, saved, "rating") for news in _credit_seat(tables, due, at)]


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
    result = stored_result(tables, DealResult, profile, key, saved.id)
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


def _credit_seat(tables: Tables, due: Due, at: float) -> list[Earned]:
    saved, index, seat, ratings, seen = due
    rules = saved.match.rules
    deal, players, side = saved.match.deals[index], saved.seated[index], rules.side_of(seat)
    tally, outcome, profile = deal.tally, deal.outcome, due.profile
    assert tally is not None and outcome is not None
    attacking = seat not in deal.defenders
    won = attacking != outcome.held
    ours = [other for other in range(rules.seats) if (other not in deal.defenders) == attacking]
    theirs = [other for other in range(rules.seats) if other not in ours]
    change = due.rating_change(ours, won=won)
    rated, own = change is not None, due.is_own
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
    experience, key = experience_for(outcome.rise, won=won), due.key
    news = ledger.credit(tables, profile, key, experience, counts, at, own=own)
    if news:
        result = DealResult(
            attacking, won, tally.total, experience, ratings[seat] + (change or 0), change, seen=seen
        )
        ledger.add_result(tables, profile, saved.game.name, key, saved.id, result)
        _sort_into_preset(tables, saved, index, seat)
    return news
