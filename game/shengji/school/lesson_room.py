"""A lesson's room: a local room that a script holds, feeds with moves, and shields from wrong tries."""

from enum import Enum, auto

from msgspec.structs import replace

from engine.shengji.actions import Action, Bury, Call, CalledCard, Declare, Pass, Play
from engine.shengji.coach.evaluation import calls_of, cards_of
from engine.shengji.deal import Deal, check
from engine.shengji.match import Match
from engine.shengji.refusals import Refusal
from engine.shengji.view import Phase
from game.players import Player, classmates
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.school.lessons import Lesson, Step
from game.shengji.plugin import SHENGJI
from game.shengji.turns import FAILED_THROW_SECONDS
from game.storage.saved_match import SavedMatch

_MOVE = 0.8
_AFTER_A_TRICK = 1.5
_PRAISE = 1.6
_PHASES = list(Phase)


class LessonState(Enum):
    MOVING = auto()
    PRAISING = auto()
    SPEAKING = auto()
    ASKING = auto()
    PLAYING_FREELY = auto()
    LOST = auto()
    FINISHED = auto()


class LessonPace(Pace):
    @property
    def pauses_deal(self) -> bool:
        return True


def scripted_action(move: str, deal: Deal) -> Action:
    """A move such as "AS AS" is played in turn. An earlier one is "1 pass", "1 7S 7S" or "1 bury 6C".

    "1 call AS/2" calls the second ♠A.
    """
    first, *rest = move.split()
    if deal.phase is Phase.PLAYING:
        return Play(deal.turn, (first, *rest))
    if rest[0] == "call":
        return Call(int(first), tuple(CalledCard(call[:2], int(call[3:])) for call in rest[1:]))
    if rest[0] == "bury":
        return Bury(int(first), tuple(rest[1:]))
    return Pass(int(first)) if rest == ["pass"] else Declare(int(first), tuple(rest))


class LessonRoom:
    """`tried` is the last wrong try at this step, and `refusal` why it was illegal, if it was."""

    def __init__(self, lesson: Lesson, pupil: Player, pace: Pace, thinker: Thinker) -> None:
        assert lesson.steps[0].table is not None
        match = lesson.steps[0].table()
        self.lesson, self.number, self.doing = lesson, 0, LessonState.MOVING
        self.tried: Action | None = None
        self.refusal: Refusal | None = None
        self.hinted = False
        self._saved = SavedMatch(SHENGJI, lesson.id, match, classmates(pupil, match.rules.seats))
        self._room = Room(self._saved, pace, Saver.nowhere(), thinker)
        self._moves: list[str] = []
        self._spoken_at: dict[int, Match] = {}
        self._wait = 0.0
        self._begin(0)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def _deal(self) -> Deal:
        return self._saved.match.deal

    def _begin(self, number: int) -> None:
        if number == len(self.lesson.steps):
            self.doing = LessonState.FINISHED
            return
        self.number, self.tried, self.refusal = number, None, None
        self._room.hold(True)
        if self.step.table:
            self._room.set_position(self.step.table())
        self._moves, self.doing = list(self.step.moves), LessonState.MOVING
        self._wait = self._pause()
        self._speak_if_ready()

    def _pause(self) -> float:
        deal = self._deal
        if len(deal.table) == 1 and deal.table[0].tried:
            return FAILED_THROW_SECONDS
        return (
            _AFTER_A_TRICK if deal.tricks and not deal.table and self.doing is LessonState.MOVING else _MOVE
        )

    def _speak_if_ready(self) -> None:
        if not self._moves:
            self._spoken_at[self.number] = self._saved.match
            self.doing = LessonState.ASKING if self.step.asks else LessonState.SPEAKING

    def go_on(self) -> None:
        """The player has read what the teacher said."""
        if self.doing is LessonState.LOST:
            self._begin(self.number)
        elif self.doing is LessonState.SPEAKING and self.step.until:
            self.doing = LessonState.PLAYING_FREELY
            self._room.hold(False)
        elif self.doing is LessonState.SPEAKING:
            self._begin(self.number + 1)

    @property
    def can_go_back(self) -> bool:
        """Not into free play, which would throw the pupil's deal away."""
        listening = self.doing in (LessonState.SPEAKING, LessonState.ASKING)
        return listening and self.number > 0 and not self.lesson.steps[self.number - 1].until

    def go_back(self) -> None:
        """To the step before, with the table as it was when the teacher spoke."""
        self.number, self.tried, self.refusal = self.number - 1, None, None
        self._room.set_position(self._spoken_at[self.number])
        self._speak_if_ready()

    def ask_for_hint(self) -> None:
        self.hinted, self.tried, self.refusal = True, None, None

    def submit(self, command: m.Command) -> None:
        if self.doing is LessonState.PLAYING_FREELY:
            self._room.submit(command)
        elif self.doing is LessonState.ASKING and isinstance(command, m.Act):
            self._try(command.action)
        elif isinstance(command, m.Hurry):
            self._wait = 0.0

    def _try(self, action: Action) -> None:
        self.refusal, self.hinted = check(self._deal, action), False
        answer = cards_of(action) or tuple(f"{call.card}/{call.copy}" for call in calls_of(action))
        if self.refusal or not self.step.accepts(answer):
            self.tried = action
        else:
            self._room.play(action)
            # The answer stays in view for a moment before new cards replace it.
            if any(step.table for step in self.lesson.steps[self.number + 1 :][:1]):
                self.doing, self.tried, self._wait = LessonState.PRAISING, None, _PRAISE
            else:
                self._begin(self.number + 1)

    def tick(self, seconds: float) -> None:
        self._room.tick(seconds)
        self._wait -= seconds
        if self.doing is LessonState.PRAISING and self._wait <= 0:
            self._begin(self.number + 1)
        elif self.doing is LessonState.MOVING and self._wait <= 0:
            self._room.play(scripted_action(self._moves.pop(0), self._deal))
            self._wait = self._pause()
            self._speak_if_ready()
        until, outcome = self.step.until, self._deal.outcome
        if (
            self.doing is LessonState.PLAYING_FREELY
            and until
            and _PHASES.index(self._deal.phase) >= _PHASES.index(until)
        ):
            if self.step.must_win and outcome and outcome.held != (0 in self._deal.defenders):
                self.doing = LessonState.LOST
            else:
                self._begin(self.number + 1)

    def receive(self, seat: int | None) -> list[m.Message]:
        messages = self._room.receive(seat)
        if seat != 0 or not self.lesson.shows_kitty:
            return messages
        kitty = self._deal.kitty
        return [
            replace(each, view=replace(each.view, kitty=kitty)) if isinstance(each, m.Update) else each
            for each in messages
        ]

    def close(self) -> None:
        self._room.close()
