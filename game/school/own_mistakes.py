"""A player's own mistakes, set again as puzzles."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from engine.cards import Cards
from game.i18n import _, language
from game.players import Player, classmates
from game.rooms.reviewer import Reviewer
from game.school.habits import DealReview, Slip
from game.school.lessons import Lesson, Step
from game.words import wording


def _lesson(reviewer: Reviewer, review: DealReview, slip: Slip) -> Lesson:
    game = reviewer.game

    def position() -> Any:
        return reviewer.position(game.from_record(review.record), slip.action, review.seat)

    def wrong(cards: Cards) -> str:
        if sorted(cards) == sorted(slip.played):
            return _("That is what you played then. There is better: try again.")
        return _("That is not among the best plays here. Try again.")

    @cache
    def reason(_language: str) -> str:
        players = classmates(Player(), game.seats(match := position()))
        return reviewer.contrast_text(game.view_of(match, 0), slip.fine[0], slip.played, players)

    steps = (
        Step(
            lambda: _("One of your own deals: find a better play this time."),
            position,
            ask=tuple(" ".join(cards) for cards in slip.fine),
            wrong=wrong,
            counter=True,
            hint=lambda: reviewer.habits()[slip.habit].tip,
        ),
        Step(lambda: wording.joined(_("That's right!"), reason(language()))),
    )
    name = f"own-{review.key.partition(':')[2]}-{slip.action}"
    return Lesson(name, lambda: reviewer.habits()[slip.habit].name, steps, slip.played[:4], is_puzzle=True)


def own_lessons(reviewer: Reviewer, reviews: Sequence[DealReview]) -> list[tuple[str, Lesson]]:
    """The latest first, each with its habit."""
    return [
        (slip.habit, _lesson(reviewer, review, slip)) for review in reversed(reviews) for slip in review.slips
    ]
