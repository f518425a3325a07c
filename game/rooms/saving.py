"""Saving on a worker thread, so that a slow disk never holds up a card in flight."""

import copy
import dataclasses
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.storage.matches import SavedMatch


class Saver:
    """`error` is why the latest write failed. With `threaded` off, a save is on disk when it returns."""

    def __init__(self, write: Callable[[SavedMatch], None], *, threaded: bool = True) -> None:
        self._write = write
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="saver") if threaded else None
        self._latest: Future[None] | None = None
        self.error: str | None = None

    @classmethod
    def nowhere(cls) -> "Saver":
        """For a lesson or a retry, which is not a match to keep."""
        return cls(lambda saved: None, threaded=False)

    def save(self, saved: SavedMatch) -> None:
        snapshot = dataclasses.replace(saved, assists=copy.deepcopy(saved.assists))
        if self._pool is None:
            self._store(snapshot)
            return
        # Each save holds the whole match, so one that has not begun can give way to this one.
        if self._latest and not self._latest.cancel() and self._latest.done():
            self._latest.result()
        self._latest = self._pool.submit(self._store, snapshot)

    def _store(self, saved: SavedMatch) -> None:
        try:
            self._write(saved)
            self.error = None
        except OSError as error:
            self.error = error.strerror or str(error)

    def wait(self) -> None:
        """Until the last save is on disk."""
        if self._latest:
            self._latest.result()
