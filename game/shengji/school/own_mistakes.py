"""A player's own mistakes, set again as puzzles."""

from collections.abc import Sequence
from functools import partial

from engine.cards import Cards
from engine.shengji.coach.review import Habit
from engine.shengji.deal import rewound, turned
from engine.shengji.match import Match, alone
from engine.shengji.record import from_record
from game.i18n import _
from game.school.lessons import Lesson, Step
from game.shengji.habits import DealReview, Slip
from game.shengji.words.contrasts import contrast_text, habit_words
from game.words import wording


def _position(review: DealReview, slip: Slip) -> Match:
    """The deal before the slip, turned so that the player has seat 0, as a pupil does."""
    return alone(turned(rewound(from_record(review.record).deal, slip.action), review.seat))


def _lesson(review: DealReview, slip: Slip) -> Lesson:
    def wrong(cards: Cards) -> str:
        if sorted(cards) == sorted(slip.played):
            return _("That is what you played then. There is better: try again.")
        return _("{cards} is not among the best plays here. Try again.").format(
            cards=wording.cards_name(cards)
        )

    def answer() -> str:
        is_follow = bool(_position(review, slip).deal.table)
        return wording.joined(_("That's right!"), contrast_text(slip.contrast, len(slip.played) * is_follow))

    steps = (
        Step(
            lambda: _("One of your own deals: find a better play this time."),
            partial(_position, review, slip),
            ask=tuple(" ".join(cards) for cards in slip.fine),
            wrong=wrong,
            counter=True,
            hint=lambda: habit_words(slip.habit)[1],
        ),
        Step(answer),
    )
    name = f"own-{review.key.partition(':')[2]}-{slip.action}"
    return Lesson(name, lambda: habit_words(slip.habit)[0], steps, slip.played[:4], is_puzzle=True)


def own_lessons(reviews: Sequence[DealReview]) -> list[tuple[Habit, Lesson]]:
    """The latest first."""
    return [(slip.habit, _lesson(review, slip)) for review in reversed(reviews) for slip in review.slips]
