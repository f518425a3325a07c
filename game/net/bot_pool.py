"""The workers on which all of a host's computer players think: one a core, and more briefly under load."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any

from game.rooms.thinking import Answer, Question, Thinker, usable_cores

# Master's time for a move, with workers to spare and at the least.
MOST_THINK_MS, LEAST_THINK_MS = 200, 2
# The time in which all waiting moves should be made. It is within a computer's usual pause before it plays.
_QUEUE_MS = 400
# Windows allows no more.
_MOST_WORKERS = 61


def _start_worker() -> None:
    """It leaves Ctrl+C to the server, and does not outlive one that is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


class BotPool:
    """Threads suit a window's few tables. Much of a move is Python, so many tables need `processes`."""

    def __init__(self, *, processes: bool) -> None:
        self._processes, self._workers = processes, min(usable_cores(), _MOST_WORKERS)
        self._executor = self._new_executor()
        self._waiting: list[Future[Any]] = []

    def ask(self, choose: Question[Answer]) -> Future[Answer]:
        """If a worker is killed, the answers still due fail with BrokenExecutor, and may be asked again."""
        self._waiting = [each for each in self._waiting if not each.done()]
        share = _QUEUE_MS * self._workers // (len(self._waiting) + 1)
        think = partial(choose, None, max(LEAST_THINK_MS, min(MOST_THINK_MS, share)), bool)
        try:
            answer = self._executor.submit(think)
        except BrokenExecutor:
            self._executor = self._new_executor()
            answer = self._executor.submit(think)
        self._waiting.append(answer)
        return answer

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _new_executor(self) -> Executor:
        if self._processes:
            return ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _start_worker)
        return ThreadPoolExecutor(self._workers, thread_name_prefix="thinker")


class PooledThinker(Thinker):
    def __init__(self, pool: BotPool) -> None:
        super().__init__(threaded=False)
        self._bots = pool

    def ask(self, choose: Question[Answer]) -> Future[Answer]:
        return self._bots.ask(choose)
