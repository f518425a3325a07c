"""Computer players think on a worker thread, so that the window never waits for them."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from engine.games import AnyAction, Game, Stopped

Answer = TypeVar("Answer")
# Given a seed, the milliseconds allowed and when to give up. It may be sent to another process.
Question = Callable[[int | None, int | None, Stopped], Answer]


def choose_action(
    game: Game, level: str, view: object, seed: int | None, think_ms: int | None, stopped: Stopped
) -> AnyAction:
    action: AnyAction = game.make_bot(level, seed, think_ms, stopped).choose(view)
    return action


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def resolved(value: Answer) -> Future[Answer]:
    answer: Future[Answer] = Future()
    answer.set_result(value)
    return answer


class Thinker:
    """With a seed and `threaded` off, answers are ready at once and a room is repeatable."""

    def __init__(
        self, *, seed: int | None = None, threaded: bool = True, think_ms: int | None = None
    ) -> None:
        self.seed, self.threaded, self.think_ms = seed, threaded, think_ms
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="thinker") if threaded else None
        self._asked: list[Future[Any]] = []
        self._stop = threading.Event()

    @property
    def busy(self) -> bool:
        return any(asked.running() for asked in self._asked)

    def ask(self, choose: Question[Answer]) -> Future[Answer]:
        return self.run(partial(choose, self.seed, self.think_ms))

    def run(self, think: Callable[[Stopped], Answer]) -> Future[Answer]:
        """`think` is given a function that says when to give up."""
        if self._pool is None:
            return resolved(think(self._stop.is_set))
        answer = self._pool.submit(think, self._stop.is_set)
        self._asked = [*(asked for asked in self._asked if not asked.done()), answer]
        return answer

    def stop(self) -> None:
        """Drop every open question, and cut short the one being thought about."""
        for asked in self._asked:
            asked.cancel()
        self._stop.set()
        self._stop = threading.Event()

    def close(self) -> None:
        self.stop()
        if self._pool:
            self._pool.shutdown(wait=False)
