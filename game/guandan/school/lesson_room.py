"""Guandan's lessons at the table: their moves, their answers and their corrections."""

from collections import Counter

from engine.cards import Cards
from engine.guandan.actions import Action, Refusal, Return, Tribute, cards_of
from engine.guandan.bots.question import outline
from engine.guandan.match import Match
from engine.guandan.order import rank_of
from engine.guandan.view import Phase, SeatView, action_for
from game.guandan.plugin import GUANDAN
from game.guandan.prompts import refusal_text
from game.school.lesson_room import MOVE_SECONDS, LessonRoom
from game.school.lessons import cards_in


def _held_like(cards: Cards, view: SeatView) -> Cards:
    """A card that the pupil has already played gives way to another of its rank."""
    held = Counter(cards) & Counter(view.hand)
    spare = list((Counter(view.hand) - held).elements())
    for lacking in (Counter(cards) - held).elements():
        spare.remove(
            card := next(it for it in spare if rank_of(it) == rank_of(lacking) and it != view.order.wild)
        )
        held[card] += 1
    return tuple(held.elements())


class GuandanLessonRoom(LessonRoom[Match]):
    game = GUANDAN

    def answer_of(self, action: Action) -> Cards:
        return cards_of(action)

    def accepts(self, action: Action) -> bool:
        """In a puzzle, any suits will do that leave the same straight flushes."""
        if not self.lesson.is_puzzle:
            return super().accepts(action)
        view = self.game.view_of(self.saved.match, 0)
        return outline(action, view) in (outline(self.scripted_action(it), view) for it in self.step.ask)

    def scripted_action(self, move: str) -> Action:
        """Cards such as "5S 5H", or "pass", for the first seat that is due."""
        view = self.game.view_of(self.saved.match, seat := self.saved.match.deal.to_act[0])
        cards = _held_like(cards_in(move), view)
        if view.phase is not Phase.PLAYING:
            return Tribute(seat, cards) if view.phase is Phase.TRIBUTE else Return(seat, cards)
        return action_for(view, cards)

    def seconds_to_next_move(self) -> float:
        table = self.saved.match.deal.table
        return MOVE_SECONDS * (2 if table.plays and not table.top else 1)

    def has_lost(self) -> bool:
        outcome = self.saved.match.deal.outcome
        return outcome is not None and outcome.side != 0

    @property
    def is_selection_error(self) -> bool:
        return self.refusal is Refusal.NO_PLAY

    def correction(self) -> str:
        """The rules' own words for a play that is illegal, and the lesson's for one that is only unwise."""
        cards = self.answer_of(self.tried)
        if self.refusal is None:
            return self.step.wrong(cards)
        why = refusal_text(self.refusal, self.game.view_of(self.saved.match, 0), cards)
        return why if self.is_selection_error else f"{why}\n{self.step.wrong(cards)}"
