"""A lesson's room: a local room that a script holds, feeds with moves, and shields from wrong tries."""

from enum import Enum, auto
from typing import Any, Generic

from msgspec.structs import replace

from engine.cards import Cards
from engine.games import AnyAction, MatchT
from game.i18n import _
from game.looks import Mood
from game.players import Player, Players, classmates
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.room_game import RoomGame
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.school.lessons import Lesson, Step
from game.storage.saved_match import SavedMatch, fresh_id

MOVE_SECONDS = 0.8
_PRAISE = 1.6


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


class LessonRoom(Generic[MatchT]):
    """`tried` is the last wrong try at this step, and `refusal` why it was illegal, if it was.

    Each game extends it. Unless it `holds` the room, the computers play on while the teacher speaks.
    """

    game: RoomGame[MatchT, Any]
    holds = True

    def __init__(self, lesson: Lesson, pupil: Player, pace: Pace, thinker: Thinker) -> None:
        assert lesson.steps[0].table is not None
        match = lesson.steps[0].table()
        self.lesson, self.hinted = lesson, False
        self.tried: Any = None
        self.refusal: Any = None
        players = self.players(pupil, self.game.seats(match))
        self.saved = SavedMatch(self.game, lesson.id, match, players, lesson.open_hands)
        self.room = Room(self.saved, pace, Saver.nowhere(), thinker, seed=0)
        self._left_at: dict[int, MatchT] = {}
        self._begin(0, is_laid=True)

    def players(self, pupil: Player, seats: int) -> Players:
        return classmates(pupil, seats)

    def answer_of(self, action: Any) -> Cards:
        """The action in the words of a step's `ask`."""
        raise NotImplementedError

    def accepts(self, action: Any) -> bool:
        """Of a legal action."""
        return self.step.accepts(self.answer_of(action))

    def scripted_action(self, move: str) -> AnyAction:
        raise NotImplementedError

    def has_reached(self, phase: str) -> bool:
        return self.saved.deals[-1].is_over

    def has_lost(self) -> bool:
        return False

    def seconds_to_next_move(self) -> float:
        return MOVE_SECONDS

    def correction(self) -> str:
        return self.step.wrong(self.answer_of(self.tried))

    @property
    def is_selection_error(self) -> bool:
        """Whether the wrong try was a fault in choosing, and not a wrong idea."""
        return False

    def speech(self) -> tuple[str, Mood]:
        if self.doing is LessonState.LOST:
            return self.step.wrong(()), "dismayed"
        if self.doing is LessonState.PRAISING:
            return _("That's right!"), "pleased"
        if self.hinted and self.step.hint:
            return self.step.hint(), "thinking"
        if self.tried is not None:
            return self.correction(), "thinking"
        return self.step.say(), "calm" if self.step.asks else "pleased"

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    def _begin(self, number: int, *, is_laid: bool = False) -> None:
        if number == len(self.lesson.steps):
            self.doing = LessonState.FINISHED
            return
        self.number, self.tried, self.refusal = number, None, None
        self.room.hold(self.holds)
        if self.step.table and not is_laid:
            self.room.set_position(self.step.table())
        self._moves, self.doing = list(self.step.moves), LessonState.MOVING
        self._wait = self.seconds_to_next_move()
        self._speak_if_ready()

    def _speak_if_ready(self) -> None:
        if not self._moves:
            self.doing = LessonState.ASKING if self.step.asks else LessonState.SPEAKING

    def go_on(self) -> None:
        """The player has read what the teacher said."""
        self._left_at[self.number] = self.saved.match
        if self.doing is LessonState.LOST:
            self._begin(self.number)
        elif self.doing is LessonState.SPEAKING and self.step.until:
            self.doing = LessonState.PLAYING_FREELY
            self.room.hold(False)
        elif self.doing is LessonState.SPEAKING:
            self._begin(self.number + 1)

    @property
    def can_go_back(self) -> bool:
        """Not into free play, which would throw the pupil's deal away."""
        listening = self.doing in (LessonState.SPEAKING, LessonState.ASKING)
        return listening and self.number > 0 and not self.lesson.steps[self.number - 1].until

    def go_back(self) -> None:
        """To the step before, with the table as it was when the pupil left it."""
        self.number, self.tried, self.refusal = self.number - 1, None, None
        if self._left_at[self.number] is not self.saved.match:
            self.room.set_position(self._left_at[self.number])
        self._speak_if_ready()

    def ask_for_hint(self) -> None:
        self.hinted, self.tried, self.refusal = True, None, None

    def submit(self, command: m.Command) -> None:
        if self.doing is LessonState.PLAYING_FREELY:
            self.room.submit(command)
        elif self.doing is LessonState.ASKING and isinstance(command, m.Act):
            self._try(command.action)
        elif isinstance(command, m.Hurry):
            self._wait = 0.0

    def _try(self, action: AnyAction) -> None:
        self.refusal, self.hinted = self.game.check(self.saved.match, action), False
        self._left_at[self.number] = self.saved.match
        if self.refusal or not self.accepts(action):
            self.tried = action
        else:
            self.room.play(action)
            # The answer stays in view for a moment before new cards replace it.
            if any(step.table for step in self.lesson.steps[self.number + 1 :][:1]):
                self.doing, self.tried, self._wait = LessonState.PRAISING, None, _PRAISE
            else:
                self._begin(self.number + 1)

    def tick(self, seconds: float) -> None:
        self.room.tick(seconds)
        self._wait -= seconds
        if self.doing is LessonState.PRAISING and self._wait <= 0:
            self._begin(self.number + 1)
        elif self.doing is LessonState.MOVING and self._wait <= 0:
            self.room.play(self.scripted_action(self._moves.pop(0)))
            self._wait = self.seconds_to_next_move()
            self._speak_if_ready()
        if self.doing is LessonState.PLAYING_FREELY and self.has_reached(self.step.until):
            if self.step.must_win and self.has_lost():
                self.doing = LessonState.LOST
            else:
                self._begin(self.number + 1)

    def as_practice(self, profile: str) -> SavedMatch[MatchT]:
        """A finished guided deal, for History."""
        game, (pupil, *others) = self.game, self.saved.players
        players, count = (replace(pupil, profile=profile), *others), len(self.saved.deals)
        match = game.with_deal_limit(self.saved.match, count)
        saved = SavedMatch(game, fresh_id(), match, players, planned_deals=count, known_cards=True)
        saved.note_seated()
        saved.note_assist("hint", 0)
        return saved

    def receive(self, seat: int | None) -> list[m.Message]:
        return self.room.receive(seat)

    def close(self) -> None:
        self.room.close()
