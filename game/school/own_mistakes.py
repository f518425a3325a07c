"""A player's own mistakes, set again as puzzles."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from engine.cards import Cards
from game.i18n import _, language
from game.players import Player, classmates
from game.rooms.reviewer import Reviewer
from game.school.habits import DealReview, StoredMistake
from game.school.lessons import Lesson, Step
from game.words import wording


def _lesson(reviewer: Reviewer, review: DealReview, mistake: StoredMistake) -> Lesson:
    game = reviewer.game

    def position() -> Any:
        return reviewer.position(game.from_record(review.record), mistake.action, review.seat)

    def wrong(cards: Cards) -> str:
        if sorted(cards) == sorted(mistake.played):
            return _("That is what you played then. There is better: try again.")
        return _("That is not among the best plays here. Try again.")

    @cache
    def reason(_language: str) -> str:
        players = classmates(Player(), game.seats(match := position()))
        return reviewer.contrast_text(game.view_of(match, 0), mistake.fine[0], mistake.played, players)

    steps = (
        Step(
            lambda: _("One of your own deals: find a better play this time."),
            position,
            ask=tuple(" ".join(cards) for cards in mistake.fine),
            wrong=wrong,
            counter=True,
            hint=lambda: reviewer.habits()[mistake.habit].tip,
        ),
        Step(lambda: wording.joined(_("That's right!"), reason(language()))),
    )
    name = f"own-{review.key.partition(':')[2]}-{mistake.action}"
    return Lesson(
        name, lambda: reviewer.habits()[mistake.habit].name, steps, mistake.played[:4], is_puzzle=True
    )


def own_lessons(reviewer: Reviewer, reviews: Sequence[DealReview]) -> list[tuple[str, Lesson]]:
    """The latest first, each with its habit."""
    return [
        (mistake.habit, _lesson(reviewer, review, mistake))
        for review in reversed(reviews)
        for mistake in review.mistakes
    ]
