"""Claims that keep two running copies off the same match. The system drops them when a copy dies.

A lock library would make a file for each name, which a full disk refuses.
"""

import contextlib
import errno
import os
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

_WAIT_SECONDS = 1.0

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int, byte: int, *, on: bool) -> None:
        os.lseek(descriptor, byte, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int, byte: int, *, on: bool) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN, 1, byte)


class Claims:
    """Each name locks one byte of an empty file. Where nothing can be locked, every claim is granted."""

    def __init__(self, home: Path) -> None:
        self._held: set[str] = set()
        self._descriptor: int | None = None
        with contextlib.suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(home / "lock", os.O_RDWR | os.O_CREAT, 0o666)

    def _set(self, name: str, *, on: bool) -> None:
        if self._descriptor is not None:
            _lock(self._descriptor, zlib.crc32(os.fsencode(name)) >> 2, on=on)

    def take(self, name: str) -> bool:
        if name not in self._held:
            try:
                self._set(name, on=True)
            except OSError as error:
                return error.errno not in (errno.EACCES, errno.EAGAIN)
            self._held.add(name)
        return True

    def is_free(self, name: str) -> bool:
        """Whether no other copy holds it."""
        held, free = name in self._held, self.take(name)
        if not held:
            self.release(name)
        return free

    def release(self, name: str) -> None:
        if name in self._held:
            self._held.remove(name)
            with contextlib.suppress(OSError):
                self._set(name, on=False)

    @contextlib.contextmanager
    def exclusive(self, name: str) -> Iterator[None]:
        """For a moment's work on a shared file. A copy that has hung on it is not waited for."""
        deadline = time.monotonic() + _WAIT_SECONDS
        while not self.take(name) and time.monotonic() < deadline:
            time.sleep(0.005)
        try:
            yield
        finally:
            self.release(name)

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None
