"""The lines that the games of two sides chart on a player's page."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from game.i18n import _
from game.rewards.deals import Earnings
from game.scenes.game_screens import CHARTED, Trend

_AVERAGED = 10


def smoothed(values: list[int]) -> list[float]:
    return [fmean(values[max(0, end - _AVERAGED) : end]) for end in range(1, len(values) + 1)]


def rating_trend(results: Sequence[Earnings]) -> Trend:
    rated = [(each.rating, each.change) for each in results[-CHARTED:] if each.change is not None]
    ratings = [rating - change for rating, change in rated[:1]] + [rating for rating, _change in rated]
    note = _("Deals with undo, hints or Play for me do not move the rating.")
    return Trend("rating", _("Skill rating"), ratings, note)


def wins_trend(won: Iterable[bool]) -> Trend:
    note = _("Your latest deals, each averaged with the nine before it.")
    return Trend("wins", _("Deals won"), smoothed([100 * it for it in won]), note, "%")
