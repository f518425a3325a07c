"""Shengji's replay, and its coach as the review sees it."""

from engine.cards import Cards
from engine.shengji.actions import Action, Pass
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.grading import REVIEW_MS, grade
from engine.shengji.coach.review import accuracy, bad_luck, chance_is_of_match, decisions, has_won, went_wrong
from engine.shengji.deal import history
from engine.shengji.leading import can_beat
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.shapes import split_lead
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.players import Players
from game.rooms.replay_room import ReplayRoom, Reviewer
from game.shengji.captions.status import phase_label
from game.shengji.habits import keep_review
from game.shengji.words.reasons import choice_name, verdict_text
from game.shengji.words.story import story_text, trick_text


def _moment_words(view: SeatView) -> tuple[str, str]:
    """When a choice was made, and the heading over it."""
    if view.phase is Phase.PLAYING:
        return _("Trick {number}").format(number=len(view.tricks) + 1), _("Played")
    done = _("Buried") if view.phase is Phase.BURYING else _("Chose")
    return _("Declaring") if view.phase is Phase.DEALING else phase_label(view, 0), done


def _what_happened(view: SeatView, end: SeatView, players: Players) -> str:
    return trick_text(end, len(view.tricks), players) if went_wrong(view, end) else ""


REVIEWER = Reviewer(
    decisions=decisions,
    grade=lambda view, played, think_ms, stopped: grade(view, played, think_ms or REVIEW_MS, stopped),
    accuracy=accuracy,
    bad_luck=bad_luck,
    story=story_text,
    what_happened=_what_happened,
    has_won=has_won,
    chance_is_of_match=chance_is_of_match,
    progress=lambda view: len(view.tricks) + (view.phase is Phase.PLAYING),
    moment_words=_moment_words,
    cards_of=cards_of,
    choice_name=choice_name,
    verdict_text=verdict_text,
    can_compare=lambda view: not view.is_declaring,
    keep=keep_review,
)


class ShengjiReplay(ReplayRoom[Match]):
    reviewer = REVIEWER

    def states_of(self, match: Match) -> list[Match]:
        return [with_deal(match, state) for state in history(match.deal)]

    def is_step(self, action: int) -> bool:
        return not isinstance(self.actions[action], Pass)

    def stops_after(self, action: int) -> bool:
        """Also a pass that settles trumps, or declines to steal."""
        return self.is_step(action) or self.states[action + 1].deal.trump is not None

    def seconds_shown(self) -> float:
        deal = self.states[self.at].deal
        return self.pace.play + (self.pace.trick if deal.tricks and not deal.table else 0)

    @property
    def computers_choice(self) -> tuple[SeatView, Action] | None:
        """The action just made and what its seat saw, if a computer chose it."""
        if not self.at:
            return None
        action, helper = self.actions[self.at - 1], self.saved.helped.get(self.deal, {}).get(self.at - 1)
        is_persons = (
            self.saved.seated.get(self.deal, self.saved.players)[action.seat].is_person and helper != "auto"
        )
        return None if is_persons else (view_of(self.states[self.at - 1], action.seat), action)

    @property
    def throw_beaten(self) -> tuple[int, Cards] | None:
        """Of a throw that has just failed: a seat that could beat a part of it, and that part."""
        deal = self.states[self.at].deal
        parts = (
            split_lead(deal.table[0].tried, deal.order, deal.rules)
            if deal.table and deal.table[0].tried
            else ()
        )
        others = deal.rules.seats_from(deal.turn)[:-1]
        return next(
            (
                (seat, it.cards)
                for it in parts
                for seat in others
                if can_beat(deal.hands[seat], it, deal.order)
            ),
            None,
        )
