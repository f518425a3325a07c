"""Guandan's lessons at the table: their moves, their answers and their corrections."""

from engine.cards import Cards
from engine.guandan.actions import Action, Pass, Play, Refusal, Return, Tribute
from engine.guandan.match import Match
from engine.guandan.order import order_for
from engine.guandan.plays import readings
from engine.guandan.view import Phase
from game.guandan.plugin import GUANDAN
from game.guandan.prompts import refusal_text
from game.school.lesson_room import MOVE_SECONDS, LessonRoom


class GuandanLessonRoom(LessonRoom[Match]):
    game = GUANDAN

    def answer_of(self, action: Action) -> Cards:
        return () if isinstance(action, Pass) else action.cards

    def scripted_action(self, move: str) -> Action:
        """Cards such as "5S 5H", or "pass", for the first seat that is due."""
        deal, cards = self.saved.match.deal, tuple(move.split())
        seat = deal.to_act[0]
        if deal.phase is not Phase.PLAYING:
            return Tribute(seat, cards) if deal.phase is Phase.TRIBUTE else Return(seat, cards)
        return (
            Pass(seat) if move == "pass" else Play(seat, *readings(cards, order_for(deal.standing.level))[0])
        )

    def seconds_to_next_move(self) -> float:
        table = self.saved.match.deal.table
        return MOVE_SECONDS * (2 if table.plays and not table.top else 1)

    def has_lost(self) -> bool:
        outcome = self.saved.match.deal.outcome
        return outcome is not None and outcome.side != 0

    @property
    def is_slip(self) -> bool:
        return self.refusal is Refusal.NO_PLAY

    def correction(self) -> str:
        """The rules' own words for a play that is illegal, and the lesson's for one that is only unwise."""
        cards = self.answer_of(self.tried)
        if self.refusal is None:
            return self.step.wrong(cards)
        why = refusal_text(self.refusal, self.game.view_of(self.saved.match, 0), cards)
        return why if self.is_slip else f"{why}\n{self.step.wrong(cards)}"
