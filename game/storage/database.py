"""profiles.db, kept usable whatever happens to the file or the disk."""

import contextlib
import errno
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from engine.jsondata import NewerFormat
from game.storage.files import make_private, replacing
from game.storage.tables import Damaged, Tables, error_code, is_damage
from game.storage.troubles import Report, Trouble, set_aside, trouble_with, unwritable

Answer = TypeVar("Answer")
_RETRY_SECONDS = 5
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
}


def _as_os_error(error: Exception) -> OSError:
    if isinstance(error, OSError):
        return error
    return OSError(_SYSTEM_ERRORS.get(error_code(error), 0), str(error))


class Database:
    """Safe to use from any thread. `revision` grows whenever an answer may have changed.

    A damaged file is set aside and its backup takes over. While the disk refuses writes, a copy in memory
    takes them, and they are made again on disk as soon as it allows.
    """

    def __init__(self, home: Path, report: Report, audit: Callable[[Tables], None]) -> None:
        """`audit` reads everything, and so raises on any damage."""
        self._audit = audit
        self._path, self._backup, self._report = home / "profiles.db", home / "profiles-backup.db", report
        self._lock = threading.RLock()
        self._answers: dict[Hashable, Any] = {}
        self._unwritten: list[Callable[[Tables], object]] = []
        self._retry_at = 0.0
        self._on_disk = self._hands_off = self._on_trial = False
        self.revision = self.recoveries = 0
        self._tables = Tables()
        try:
            self._use(self._connect(), on_disk=True)
        except (*_FAILURES, NewerFormat) as error:
            self._get_over(error)

    def read(self, ask: Callable[..., Answer], *values: Hashable) -> Answer:
        """`ask(tables, *values)`, remembered until the next write, so that a scene may ask in every frame."""
        with contextlib.suppress(KeyError):
            known: Answer = self._answers[ask, values]
            return known
        with self._lock:
            answer = self._answers[ask, values] = self._attempt(lambda: ask(self._tables, *values))
            return answer

    def write(self, change: Callable[[Tables], Answer]) -> Answer:
        """One transaction. The change may be made again later, so it must do nothing but write tables."""
        with self._lock:
            if time.monotonic() >= self._retry_at:
                self._return_to_disk()
            answer = self._attempt(lambda: self._tables.at_once(change))
            if not self._on_disk and not self._hands_off:
                self._unwritten.append(change)
            self.forget_answers()
            return answer

    @property
    def has_unwritten(self) -> bool:
        return bool(self._unwritten) and not self._hands_off

    def retry(self) -> None:
        with self._lock:
            self._return_to_disk()

    def forget_answers(self) -> None:
        with self._lock:
            self._answers = {}
            self.revision += 1

    def back_up(self) -> None:
        """Check the whole file, and copy it if it is sound."""
        with self._lock:
            self._attempt(lambda: self._audit(self._tables))
            self._on_trial = False
            if self._on_disk:
                with (
                    contextlib.suppress(*_FAILURES),
                    replacing(self._backup) as draft,
                    contextlib.closing(Tables(draft)) as copy,
                ):
                    self._tables.copy_to(copy)

    def close(self) -> None:
        """Later reads and writes meet an empty database, and change nothing on disk."""
        with self._lock:
            self._return_to_disk()
            self.back_up()
            self._hands_off = True
            self._use(Tables(), on_disk=False)

    def _attempt(self, work: Callable[[], Answer]) -> Answer:
        # At worst the file is damaged, then its backup, and then the disk is full.
        for _ in range(3):
            try:
                return work()
            except _FAILURES as error:
                self._get_over(error)
        return work()

    def _use(self, tables: Tables, *, on_disk: bool) -> None:
        self._tables.close()
        self._tables, self._on_disk = tables, on_disk
        self.forget_answers()

    def _connect(self) -> Tables:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists() and self._backup.exists():
            with replacing(self._path) as draft:
                shutil.copyfile(self._backup, draft)
        with contextlib.ExitStack() as unless_sound:
            tables = unless_sound.enter_context(contextlib.closing(Tables(self._path)))
            make_private(self._path.parent)
            if tables.is_blank():
                if self._backup.exists():
                    raise Damaged("there is nothing in it")
                tables.create()
            tables.check_format()
            tables.upgrade()
            unless_sound.pop_all()
        return tables

    def _get_over(self, error: Exception) -> None:
        if isinstance(error, NewerFormat):
            self._hands_off = True
            self._report(trouble_with("profiles", self._path, error))
        elif is_damage(error):
            self._recover(error)
        else:
            self._move_to_memory()
            self._report(unwritable("profiles", self._path, _as_os_error(error)))

    def _recover(self, error: Exception) -> None:
        self._use(Tables(), on_disk=False)
        trouble = set_aside(Trouble("profiles", "garbled", self._path, str(error)))
        self._report(trouble)
        if self._on_trial:
            # What has just failed was the backup's copy.
            set_aside(Trouble("profiles", "garbled", self._backup, ""))
        self.recoveries, self._on_trial = self.recoveries + 1, True
        self._hands_off |= not trouble.set_aside
        if not self._hands_off:
            try:
                self._use(self._connect(), on_disk=True)
            except (*_FAILURES, NewerFormat) as again:
                self._hands_off = self.recoveries > 2
                self._get_over(again)

    def _move_to_memory(self) -> None:
        copy = Tables()
        with contextlib.suppress(*_FAILURES):
            self._tables.copy_to(copy)
        self._use(copy, on_disk=False)
        self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _return_to_disk(self) -> None:
        if self._on_disk or self._hands_off:
            return
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        with contextlib.suppress(*_FAILURES, NewerFormat), contextlib.ExitStack() as unless_written:
            disk = unless_written.enter_context(contextlib.closing(self._connect()))
            disk.at_once(lambda tables: [change(tables) for change in self._unwritten])
            unless_written.pop_all()
            self._unwritten = []
            self._use(disk, on_disk=True)
