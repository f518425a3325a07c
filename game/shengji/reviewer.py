"""Shengji's coach, as the review, the tutor and the habits page see it."""

from itertools import accumulate

from msgspec.structs import replace

from engine.cards import Cards
from engine.games import Stopped
from engine.review import Verdict
from engine.shengji.actions import Action, Play
from engine.shengji.coach import review
from engine.shengji.coach.evaluation import Evaluation, action_for, cards_of
from engine.shengji.coach.grading import REVIEW_MS, grade
from engine.shengji.coach.hints import HINT_MS, Advice, account_for
from engine.shengji.coach.playouts import typical
from engine.shengji.coach.reasons import SEARCHED, compare
from engine.shengji.coach.review import Habit
from engine.shengji.deal import after_unwritten_passes, apply, rewound, turned
from engine.shengji.match import Match, alone, with_deal
from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.players import Players
from game.rooms.reviewer import HabitWords, Line, Reviewer
from game.shengji.captions.status import phase_label
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import choice_name, reason_text, verdict_text
from game.shengji.words.story import story_text, trick_text


class ShengjiReviewer(Reviewer):
    game, picture_order, has_points = SHENGJI, order_for("H", "7", STANDARD), True

    decisions = staticmethod(review.decisions)
    accuracy = staticmethod(review.accuracy)
    has_won = staticmethod(review.has_won)
    went_wrong = staticmethod(review.went_wrong)
    chance_is_of_match = staticmethod(review.chance_is_of_match)
    progress = staticmethod(review.trick_number)
    habit_of = staticmethod(review.habit_of)
    cards_of = staticmethod(cards_of)
    choice_name = staticmethod(choice_name)
    verdict_text = staticmethod(verdict_text)
    story = staticmethod(story_text)

    def grade(self, view: SeatView, played: Action, think_ms: int | None, stopped: Stopped) -> Verdict:
        return grade(view, played, think_ms or REVIEW_MS, stopped)

    def play_to_beat(self, view: SeatView) -> Play | None:
        trick = view.latest_trick if view.table else None
        return (
            next(Play(it.seat, it.cards) for it in trick.plays if it.seat == trick.winner) if trick else None
        )

    def advice_of(self, verdict: Verdict) -> Advice:
        return Advice(cards_of(verdict.best), verdict.reason)

    def alone(self, match: Match, index: int) -> Match:
        return alone(match.deals[index])

    def position(self, match: Match, action: int, seat: int) -> Match:
        return alone(turned(rewound(match.deal, action), seat))

    def can_compare(self, view: SeatView) -> bool:
        return not view.is_declaring

    def continuation(self, match: Match, view: SeatView, better: Action, worse: Action) -> list[Line]:
        def after(state: Match, action: Action) -> Match:
            return with_deal(state, apply(after_unwritten_passes(state.deal, action), action))

        evaluation = Evaluation(view, REVIEW_MS)
        guess = typical(evaluation, evaluation.option(better, ()), evaluation.option(worse, ()))
        start = with_deal(match, replace(match.deal, hands=guess.hands, kitty=guess.kitty))
        return [Line(it, list(accumulate(it, after, initial=start))) for it in guess.lines]

    def habits(self) -> dict[str, HabitWords]:
        return {
            Habit.POINTS: HabitWords(
                _("Giving points"),
                _("Who will win this trick? Give points to your side, and none to theirs."),
            ),
            Habit.KITTY: HabitWords(
                _("Guarding the kitty"), _("Who will win the last trick? Keep a top trump for it.")
            ),
            Habit.TRUMPS: HabitWords(
                _("Using trumps"), _("Who is out of which suit, and who still has trumps?")
            ),
            Habit.THROWS: HabitWords(
                _("Throws"), _("Could any part be beaten? If none can, lead them together.")
            ),
            Habit.BURYING: HabitWords(
                _("Burying"), _("Empty a suit, keep your winners, and bury points only with strong trumps.")
            ),
            Habit.TRICKS: HabitWords(
                _("Winning tricks"), _("Which of your cards can win, and is this the trick to spend one on?")
            ),
        }

    def moment_words(self, view: SeatView) -> tuple[str, str]:
        if view.phase is Phase.PLAYING:
            return _("Trick {number}").format(number=review.trick_number(view)), _("Played")
        done = _("Buried") if view.phase is Phase.BURYING else _("Chose")
        return _("Declaring") if view.phase is Phase.DEALING else phase_label(view, 0), done

    def contrast_text(self, view: SeatView, better: Cards, worse: Cards, players: Players) -> str:
        evaluation = Evaluation(view, HINT_MS)
        good, bad = (evaluation.option(action_for(view, it), ()) for it in (better, worse))
        return reason_text(compare(evaluation, good, bad, 1), players)

    def account_text(self, view: SeatView, action: Action, players: Players) -> str:
        reason = account_for(view, action)
        return "" if reason is SEARCHED else reason_text(reason, players)

    def trick_text(self, view: SeatView, end: SeatView, players: Players) -> str:
        return trick_text(end, len(view.tricks), players)


REVIEWER = ShengjiReviewer()
