"""Guandan's coach, as the review, the tutor and the habits page see it."""

from itertools import accumulate

from msgspec.structs import replace

from engine.cards import Cards
from engine.guandan.actions import Action, Pass, Play, cards_of
from engine.guandan.coach import review
from engine.guandan.coach.evaluation import Evaluation
from engine.guandan.coach.grading import grade
from engine.guandan.coach.hints import Advice
from engine.guandan.coach.reasons import SEARCHED, difference, explain, habit_of
from engine.guandan.coach.tactics.tactic import Habit
from engine.guandan.deal import replayed, turned
from engine.guandan.match import Match, alone, with_deal
from engine.guandan.order import order_for
from engine.guandan.view import Phase, SeatView, action_for
from engine.review import Verdict
from game.guandan.plugin import GUANDAN
from game.guandan.reasons import choice_name, reason_text, verdict_text
from game.guandan.story import story_text, trick_text
from game.i18n import _
from game.players import Players
from game.rooms.reviewer import HabitWords, Line, Reviewer


class GuandanReviewer(Reviewer):
    game, picture_order = GUANDAN, order_for("2")

    decisions = staticmethod(review.decisions)
    grade = staticmethod(grade)
    accuracy = staticmethod(review.accuracy)
    went_wrong = staticmethod(review.went_wrong)
    progress = staticmethod(review.trick_number)
    cards_of = staticmethod(cards_of)
    verdict_text = staticmethod(verdict_text)
    story = staticmethod(story_text)

    def has_won(self, view: SeatView, end: SeatView) -> bool:
        return review.has_won(end)

    def play_to_beat(self, view: SeatView) -> Play | None:
        return view.table.top if view.table else None

    def advice_of(self, verdict: Verdict) -> Advice:
        return Advice(verdict.best, verdict.reason)

    def habit_of(self, view: SeatView, verdict: Verdict) -> str:
        return habit_of(view, verdict.reason)

    def alone(self, match: Match, index: int) -> Match:
        return alone(match.deals[index])

    def position(self, match: Match, action: int, seat: int) -> Match:
        return alone(turned(replayed(match.deal, match.deal.actions[:action]), seat))

    def can_compare(self, view: SeatView) -> bool:
        return view.phase is Phase.PLAYING

    def continuation(
        self, match: Match, view: SeatView, better: Play | Pass, worse: Play | Pass
    ) -> list[Line]:
        guess = Evaluation(view).typical(better, worse)
        start = with_deal(match, replace(match.deal, hands=guess.hands))
        return [Line(it, list(accumulate(it, GUANDAN.apply, initial=start))) for it in guess.lines]

    def habits(self) -> dict[str, HabitWords]:
        return {
            Habit.PARTNER: HabitWords(
                _("Helping your partner"), _("How many cards has your partner, and what would help them out?")
            ),
            Habit.BLOCKING: HabitWords(
                _("Stopping the opponents"), _("Is an opponent nearly out? What could they go out on?")
            ),
            Habit.BOMBS: HabitWords(
                _("Using bombs"), _("What would you do with the lead? Is it worth a bomb now?")
            ),
            Habit.SHAPE: HabitWords(
                _("Keeping your hand whole"), _("What does this leave? Keep your bombs, runs and wild cards.")
            ),
            Habit.LEADING: HabitWords(
                _("Choosing a lead"),
                _("Which play is hardest to be rid of, and what will win the lead back?"),
            ),
            Habit.FOLLOWING: HabitWords(
                _("Beating or passing"),
                _("Can a weak play go now for nothing? Is the lead worth a high card?"),
            ),
        }

    def moment_words(self, view: SeatView) -> tuple[str, str]:
        number = review.trick_number(view)
        return _("Trick {number}").format(number=number) if number else _("Tribute"), _("Chose")

    def choice_name(self, action: Action, view: SeatView) -> str:
        return choice_name(action)

    def contrast_text(self, view: SeatView, better: Cards, worse: Cards, players: Players) -> str:
        return reason_text(difference(view, action_for(view, better), action_for(view, worse)), players)

    def account_text(self, view: SeatView, action: Action, players: Players) -> str:
        reason = explain(view, action)
        return "" if reason is SEARCHED else reason_text(reason, players)

    def trick_text(self, view: SeatView, end: SeatView, players: Players) -> str:
        return trick_text(end, review.trick_number(view), players)


REVIEWER = GuandanReviewer()
