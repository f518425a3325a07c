"""The coach at a table: hints that go round, and the tutor's look at an action before it is made."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from engine.games import AnyAction, AnyView, Stopped
from game.rooms import messages as m
from game.rooms.room_game import RoomGame
from game.rooms.thinking import Thinker
from game.settings import Strictness


def _hints(
    game: RoomGame,
    view: AnyView,
    taught: tuple[str, ...] | None,
    seed: int | None,
    think_ms: int | None,
    stopped: Stopped,
) -> Sequence[object]:
    return game.hints(view, think_ms, stopped, taught)


class Coaching:
    def __init__(self, game: RoomGame, thinker: Thinker) -> None:
        self._game, self._thinker = game, thinker
        self._hints: tuple[int, Future[Sequence[object]]] | None = None
        self._wanted: m.AskHint | None = None
        self._given = 0
        self._shown: list[object] = []
        self._check: tuple[AnyAction, Future[object]] | None = None

    def forget(self) -> None:
        """The position has changed."""
        self._hints = self._wanted = self._check = None
        self._shown = []

    def has_advised(self, action: AnyAction) -> bool:
        return any(self._game.follows(action, advice) for advice in self._shown)

    def ask(self, request: m.AskHint, view: AnyView) -> None:
        thinker, self._wanted = self._thinker, request
        if self._hints is None or self._hints[0] != request.seat:
            answer = thinker.ask(partial(_hints, self._game, view, request.taught))
            self._hints, self._given = (request.seat, answer), 0

    def check(self, action: AnyAction, view: AnyView, strictness: Strictness) -> None:
        thinker = self._thinker
        self._check = (
            action,
            thinker.run(partial(self._game.objection, view, action, strictness, thinker.think_ms)),
        )

    def news(self) -> Iterator[tuple[int, m.Hint | m.Caution | AnyAction]]:
        """What is ready for each seat. An action is one that the tutor has let through."""
        if self._wanted and self._hints and self._hints[1].done():
            request, self._wanted = self._wanted, None
            if isinstance(self._hints[1].exception(), BrokenExecutor):
                # Its worker was killed. Asking again starts another.
                self._hints = None
            elif advice := self._hints[1].result():
                index = self._given % len(advice)
                self._shown.append(advice[index])
                self._given += not request.pointing
                yield request.seat, m.Hint(advice[index], index + 1, len(advice), request.pointing)
        if self._check and self._check[1].done():
            (action, answer), self._check = self._check, None
            objection = answer.result()
            if objection is not None:
                self._shown.append(objection)
            yield action.seat, action if objection is None else m.Caution(action, objection)
