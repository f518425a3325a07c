"""A replay of how a deal typically goes on, from a choice and from the one that it is set against."""

from msgspec.structs import replace

from engine.review import Graded
from engine.shengji.actions import Action
from engine.shengji.coach.evaluation import Evaluation
from engine.shengji.coach.grading import REVIEW_MS
from engine.shengji.coach.playouts import typical
from engine.shengji.deal import after_unwritten_passes, apply
from engine.shengji.match import Match, with_deal
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.shengji.replay_room import ShengjiReplay


class ContinuationRoom(ShengjiReplay):
    """The hidden cards are a guess that fits what the seat knew.

    `line` 0 is the better choice, and 1 the worse.
    """

    def __init__(self, replay: ShengjiReplay, graded: Graded, pace: Pace, thinker: Thinker) -> None:
        verdict, evaluation = graded.verdict, Evaluation(graded.view, REVIEW_MS)
        pair = (verdict.other, verdict.played) if verdict.is_mistake else (verdict.played, verdict.other)
        guess = typical(evaluation, *(evaluation.option(it, ()) for it in pair))
        match = replay.states[graded.action]
        self._start = with_deal(match, replace(match.deal, hands=guess.hands, kitty=guess.kitty))
        self.choice, self._lines, self.line, self._own_seat = graded, guess.lines, 1, replay.seat
        super().__init__(replay.saved, pace, thinker, replay.deal)
        self.deals = 1

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._lines[self.line]

    def first_action(self, line: int) -> Action:
        return self._lines[line][0]

    def show(self, deal: int, seat: int) -> None:
        self.deal, self.seat = deal, self._own_seat
        self.show_line(self.line)

    def show_line(self, line: int) -> None:
        self.line = line
        states: list[Match] = [self._start]
        for action in self.actions:
            states.append(
                with_deal(self._start, apply(after_unwritten_passes(states[-1].deal, action), action))
            )
        self.states = states
        self.jump(0, to_decide=True)
