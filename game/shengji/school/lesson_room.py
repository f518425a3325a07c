"""Shengji's lessons at the table: their moves, their answers and their corrections."""

from msgspec.structs import replace

from engine.cards import Cards
from engine.shengji.actions import Action, Bury, Call, CalledCard, Declare, Pass, Play
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.match import Match
from engine.shengji.refusals import Code
from engine.shengji.view import Phase
from game.i18n import _
from game.rooms import messages as m
from game.school.lesson_room import MOVE_SECONDS, LessonRoom
from game.shengji.plugin import SHENGJI
from game.shengji.school.lessons import taught_before
from game.shengji.turns import FAILED_THROW_SECONDS
from game.shengji.words import terms

_AFTER_A_TRICK = 1.5
_PHASES = list(Phase)


# Refusals about the selection itself, which the lesson's own words would not explain.
_SELECTION_ERRORS = (Code.NO_CARDS, Code.WRONG_COUNT, Code.MIXED_SUITS)


class ShengjiLessonRoom(LessonRoom[Match]):
    game = SHENGJI

    def submit(self, command: m.Command) -> None:
        if isinstance(command, m.AskHint):
            command = replace(command, taught=taught_before(self.lesson))
        super().submit(command)

    def answer_of(self, action: Action) -> Cards:
        return cards_of(action) or tuple(f"{call.card}/{call.copy}" for call in calls_of(action))

    def scripted_action(self, move: str) -> Action:
        """A move such as "AS AS" is played in turn. An earlier one is "1 pass", "1 7S 7S" or "1 bury 6C".

        "1 call AS/2" calls the second ♠A.
        """
        deal, (first, *rest) = self.saved.match.deal, move.split()
        if deal.phase is Phase.PLAYING:
            return Play(deal.turn, (first, *rest))
        if rest[0] == "call":
            return Call(int(first), tuple(CalledCard(call[:2], int(call[3:])) for call in rest[1:]))
        if rest[0] == "bury":
            return Bury(int(first), tuple(rest[1:]))
        return Pass(int(first)) if rest == ["pass"] else Declare(int(first), tuple(rest))

    def has_reached(self, phase: str) -> bool:
        return _PHASES.index(self.saved.match.deal.phase) >= _PHASES.index(Phase(phase))

    def has_lost(self) -> bool:
        deal = self.saved.match.deal
        return deal.outcome is not None and deal.outcome.held != (0 in deal.defenders)

    def seconds_to_next_move(self) -> float:
        deal = self.saved.match.deal
        if len(deal.table) == 1 and deal.table[0].tried:
            return FAILED_THROW_SECONDS
        return _AFTER_A_TRICK if deal.tricks and not deal.table else MOVE_SECONDS

    @property
    def is_selection_error(self) -> bool:
        return self.refusal is not None and self.refusal.code in _SELECTION_ERRORS

    def correction(self) -> str:
        own = self.step.wrong(cards_of(self.tried))
        if self.refusal and self.refusal.code is Code.MIXED_SUITS:
            return _("Choose cards of one suit only. To put a card back, click it again.")
        if self.refusal and (self.is_selection_error or not own):
            return f"{terms.refusal_text(self.refusal)}\n{self.step.say()}"
        return own

    def receive(self, seat: int | None) -> list[m.Message]:
        messages, kitty = super().receive(seat), self.saved.match.deal.kitty
        if seat != 0 or not self.lesson.shows_kitty:
            return messages
        return [
            replace(it, view=replace(it.view, kitty=kitty)) if isinstance(it, m.Update) else it
            for it in messages
        ]
