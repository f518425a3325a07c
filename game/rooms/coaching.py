"""The coach at a table: hints that go round, and the tutor's look at a play before it is made."""

from collections.abc import Iterator
from concurrent.futures import Future

from engine.coach.grading import Verdict, grade
from engine.coach.hints import Advice, cards_of, hints
from engine.shengji.actions import Action
from engine.shengji.view import SeatView
from game.rooms import messages as m
from game.rooms.thinking import Thinker

TUTOR_MS = 500
# In expected points. Smaller slips are left to the review.
COSTLY = 10.0


class Coaching:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._hints: tuple[int, Future[list[Advice]]] | None = None
        self._wanted: m.AskHint | None = None
        self._given = 0
        self._check: tuple[Action, Future[Verdict]] | None = None

    def forget(self) -> None:
        """The position has changed."""
        self._hints = self._wanted = self._check = None

    def ask(self, request: m.AskHint, view: SeatView) -> None:
        thinker, self._wanted = self._thinker, request
        if self._hints is None or self._hints[0] != request.seat:
            answer = thinker.run(lambda stopped: hints(view, thinker.seed, thinker.think_ms, stopped))
            self._hints, self._given = (request.seat, answer), 0

    def check(self, action: Action, view: SeatView) -> None:
        think_ms = self._thinker.think_ms or TUTOR_MS
        self._check = (
            action,
            self._thinker.run(lambda stopped: grade(view, cards_of(action), think_ms, stopped)),
        )

    def news(self) -> Iterator[tuple[int, m.Hint | m.Caution | Action]]:
        """What is ready for each seat. An action is one that the tutor has let through."""
        if self._wanted and self._hints and self._hints[1].done():
            request, self._wanted, advice = self._wanted, None, self._hints[1].result()
            index = self._given % len(advice)
            self._given += not request.pointing
            yield request.seat, m.Hint(advice[index], index + 1, len(advice), request.pointing)
        if self._check and self._check[1].done():
            (action, answer), self._check = self._check, None
            yield (
                action.seat,
                m.Caution(action, answer.result()) if answer.result().loss >= COSTLY else action,
            )
