"""Shengji on a player's own page."""

from collections import Counter

from engine.shengji.presets import DEFAULT_PRESET
from game.i18n import _
from game.rewards.ranks import FIRST_RATING
from game.scenes.career.trends import rating_trend, smoothed, wins_trend
from game.scenes.game_screens import CHARTED, Trend
from game.shengji.credits import DealResult, tallies_for


def _average(total: int, count: int) -> str:
    return f"{total / count:.0f}" if count else "–"


def figures(all_tallies: Counter[str], preset: str) -> list[tuple[str, str]]:
    """One rating serves all the presets."""
    tallies = tallies_for(preset, all_tallies)
    return [
        (_("Deals played"), str(tallies["deals"])),
        (_("Won on the dealer's side"), f"{tallies['held']} / {tallies['defended']}"),
        (_("Won as attackers"), f"{tallies['taken']} / {tallies['attacked']}"),
        (_("Skill rating"), str(FIRST_RATING + all_tallies["rating"])),
        (_("Average points taken"), _average(tallies["attacked_points"], tallies["attacked"])),
        (_("Average points given up"), _average(tallies["defended_points"], tallies["defended"])),
        (_("Shut-outs"), str(tallies["shutouts"])),
        (_("Kitties captured"), str(tallies["kitties"])),
    ]


def trends(results: list[DealResult], preset: str) -> list[Trend]:
    own = [each for each in results if (each.preset or DEFAULT_PRESET) == preset][-CHARTED:]
    points = smoothed([each.points for each in own if each.attacking])
    note = _("Your latest attacks, each averaged with the nine before it.")
    return [
        rating_trend(results),
        wins_trend(it.won for it in own),
        Trend("points", _("Points taken"), points, note),
    ]
