"""Computer players think on a worker thread, so that the window never waits for them."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor

from engine.bots import Choice, Reason, make_bot
from engine.shengji.actions import Pass
from engine.shengji.view import SeatView


def _ready(choice: Choice) -> Future[Choice]:
    answer: Future[Choice] = Future()
    answer.set_result(choice)
    return answer


class Thinker:
    """With `threaded` off, answers are ready at once, which makes a room repeatable."""

    def __init__(self, *, seed: int | None = None, threaded: bool = True) -> None:
        self.seed = secrets.randbits(64) if seed is None else seed
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="thinker") if threaded else None
        self._asked: list[Future[Choice]] = []

    def ask(self, level: str, view: SeatView) -> Future[Choice]:
        bot = make_bot(level, self.seed)
        if self._pool is None:
            return _ready(bot.choose(view))
        self._asked = [asked for asked in self._asked if not asked.done()]
        self._asked.append(self._pool.submit(bot.choose, view))
        return self._asked[-1]

    @staticmethod
    def passing(seat: int) -> Future[Choice]:
        return _ready(Choice(Pass(seat), Reason.WAIT))

    def stop(self) -> None:
        """Drop every open question."""
        for asked in self._asked:
            asked.cancel()

    def close(self) -> None:
        self.stop()
        if self._pool:
            self._pool.shutdown(wait=False)
