"""A player's own mistakes, set again as puzzles."""

from collections.abc import Sequence
from functools import cache, partial

from engine.cards import Cards
from engine.shengji.coach.evaluation import Evaluation, action_for
from engine.shengji.coach.hints import HINT_MS
from engine.shengji.coach.reasons import Reason, compare
from engine.shengji.coach.review import Habit
from engine.shengji.deal import rewound, turned
from engine.shengji.match import Match, alone, view_of
from engine.shengji.record import from_record
from game.i18n import _
from game.players import Player, classmates
from game.school.lessons import Lesson, Step
from game.shengji.habits import DealReview, Slip
from game.shengji.words.reasons import habit_words, reason_text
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

    @cache
    def reason() -> Reason:
        view = view_of(_position(review, slip), 0)
        best, played = (action_for(view, cards) for cards in (slip.fine[0], slip.played))
        evaluation = Evaluation(view, HINT_MS)
        return compare(evaluation, evaluation.option(best, ()), evaluation.option(played, ()), 1)

    def answer() -> str:
        players = classmates(Player(), _position(review, slip).rules.seats)
        return wording.joined(_("That's right!"), reason_text(reason(), players))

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
