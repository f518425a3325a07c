"""Stored matches: a record each, in saves/ while it can be continued and in records/ afterwards."""

import contextlib
import errno
import os
import threading
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from engine.cards import InputError
from game.storage import match_index
from game.storage.database import Database
from game.storage.files import DRAFT_SUFFIX, move, read_json, remove, unused_path, write_json
from game.storage.match_index import DONE_FOLDER, OPEN_FOLDER, Filter, Listed, Stamp
from game.storage.records import read_record, record_of, summary_type
from game.storage.saved_match import SavedMatch, StoredGames, Summary
from game.storage.tables import Tables
from game.storage.troubles import Report, Trouble, set_aside, trouble_with, unwritable

# Lists a match and credits it, in one transaction. It is given the time of play and the listing's write.
Keeper = Callable[[SavedMatch, float, Callable[[Tables], None] | None], None]
_STALE_DRAFT_SECONDS = 3600


def _stamp(status: os.stat_result) -> Stamp:
    return Stamp(status.st_mtime_ns, status.st_size)


def _as_done(file: str) -> str:
    return f"{DONE_FOLDER}/{file.partition('/')[2]}"


def _listed_as(file: str, saved: SavedMatch) -> str:
    return _as_done(file) if saved.is_over else file


def _id_of(file: str) -> str:
    return Path(file).stem


def _read(path: Path, games: StoredGames) -> SavedMatch:
    if path.exists() and not path.is_file():
        # Opening a pipe would hang the window.
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    return read_record(read_json(path), path.stem, games)


def read_outside(path: Path, games: StoredGames) -> SavedMatch | Trouble:
    """A record from anywhere. It is not ours, so it is never renamed, however damaged."""
    try:
        return _read(path, games)
    except (OSError, InputError) as error:
        return trouble_with("outside", path, error)


def export(saved: SavedMatch, folders: list[Path]) -> Path | Trouble:
    """A copy of the finished deals to pass on, in the first of the folders that will take it."""
    record = record_of(saved.up_to(saved.finished_deals).without_profiles())
    stem = f"tieniu-{datetime.now():%Y-%m-%d-%H%M}"
    for folder in [folder for folder in folders[:-1] if folder.is_dir()] + folders[-1:]:
        try:
            write_json(path := unused_path(folder, stem, ".json"), record, public=True)
            return path
        except OSError as error:
            trouble = unwritable("outside", folder, error)
    return trouble


class MatchStore:
    """The files are the truth. The index follows them, and `rescan` mends it after a crash or a copy.

    A match that the disk refuses is listed and loaded from memory, until `retry` has written it.
    """

    def __init__(
        self, home: Path, games: StoredGames, database: Database, keep: Keeper, report: Report
    ) -> None:
        self._home, self._database, self._keep, self._report = home, database, keep, report
        self._games = games
        self._lock = threading.RLock()
        self._last_listed: tuple[str, Summary] | None = None
        self._unwritten: dict[str, tuple[str, SavedMatch]] = {}
        self._refused: dict[str, Stamp] = {}

    def count(self, wanted: Filter) -> int:
        return self._database.read(match_index.count, wanted)

    def page(self, wanted: Filter, first: int, most: int) -> list[Listed]:
        return self._database.read(match_index.page, summary_type(self._games), wanted, first, most)

    @property
    def has_unwritten(self) -> bool:
        return bool(self._unwritten)

    def is_unwritten(self, name: str) -> bool:
        return name in self._unwritten

    def open_file(self, name: str) -> str | None:
        """The file of the unfinished match with this id, if there is one."""
        file = f"{OPEN_FOLDER}/{name}.json"
        if held := self._unwritten.get(name):
            return file if _listed_as(*held) == file else None
        return file if os.path.isfile(self._home / file) else None  # noqa: PTH113 (never raises)

    def save(self, saved: SavedMatch) -> None:
        """Raises OSError, leaving the previous save whole. What the match has earned is credited anyway."""
        self._write(f"{OPEN_FOLDER}/{saved.id}.json", saved)

    def add(self, saved: SavedMatch) -> None:
        """Keep a match that is not to be continued. Raises OSError."""
        self._write(f"{DONE_FOLDER}/{saved.id}.json", saved)

    def retry(self) -> None:
        with self._lock:
            for file, saved in list(self._unwritten.values()):
                with contextlib.suppress(OSError):
                    self._write(file, saved)

    def _write(self, file: str, saved: SavedMatch) -> None:
        with self._lock:
            # Most actions change nothing that is listed, and need not wait for the database.
            changed = self._last_listed != (file, saved.summary)
            try:
                write_json(self._home / file, record_of(saved))
                if changed or saved.is_over or saved.id in self._unwritten:
                    self._list(file, saved)
            except OSError:
                self._unwritten[saved.id] = file, saved.snapshot()
                if changed:
                    self._index(file, saved, Stamp(time.time_ns(), 0))
                raise
            else:
                self._unwritten.pop(saved.id, None)
            finally:
                self._last_listed = file, saved.summary

    def load(self, file: str) -> SavedMatch | Trouble:
        self._last_listed = None
        if held := self._unwritten.get(_id_of(file)):
            return held[1].snapshot()
        try:
            return _read(self._home / file, self._games)
        except (OSError, InputError) as error:
            with self._lock:
                self._unlist(file)
                return set_aside(trouble_with("match", self._home / file, error))

    def abandon(self, file: str) -> None:
        """Take a match off the list to continue, keeping its record. Raises OSError."""
        with self._lock:
            held = self._unwritten.get(_id_of(file))
            if held is None or (self._home / file).exists():
                self._move_to_done(file)
            self._unlist(file)
            if held:
                with contextlib.suppress(OSError):
                    self.add(held[1])
            else:
                self._examine(_as_done(file))

    def delete(self, file: str) -> None:
        """Raises OSError."""
        with self._lock:
            if held := self._unwritten.get(_id_of(file)):
                remove(self._home / held[0])
            remove(self._home / file)
            self._unwritten.pop(_id_of(file), None)
            self._unlist(file)

    def rescan(self) -> Iterator[None]:
        """Bring the index and the credits up to date with the folders. It yields after each file read."""
        self._database.forget_answers()
        known, found = self._database.read(match_index.stamps), dict(self._files())
        for file in known.keys() - found.keys():
            with self._lock:
                if _id_of(file) not in self._unwritten and not os.path.exists(self._home / file):  # noqa: PTH110
                    self._unlist(file)
        # Oldest first, so that a rating is built up in the order of play.
        for file, stamp in sorted(found.items(), key=lambda item: item[1]):
            if stamp not in (known.get(file), self._refused.get(file)):
                self._examine(file)
                yield

    def _files(self) -> Iterator[tuple[str, Stamp]]:
        for folder in (OPEN_FOLDER, DONE_FOLDER):
            with contextlib.suppress(OSError):
                for entry in list(os.scandir(self._home / folder)):
                    with contextlib.suppress(OSError):
                        stamp = _stamp(entry.stat())
                        if name := _tidied(entry, stamp):
                            yield f"{folder}/{name}", stamp

    def _examine(self, file: str) -> None:
        """A long record is read outside the lock, so that saving need not wait for it."""
        path = self._home / file
        with contextlib.suppress(OSError):
            stamp = _stamp(path.stat())
            try:
                found: SavedMatch | Trouble = _read(path, self._games)
            except (OSError, InputError) as error:
                found = trouble_with("match", path, error)
            with self._lock:
                if _id_of(file) in self._unwritten or stamp != _stamp(path.stat()):
                    return
                if isinstance(found, Trouble):
                    if found.cause != "no_memory":
                        self._refused[file] = stamp
                    self._unlist(file)
                    self._report(set_aside(found))
                else:
                    self._list(file, found)

    def _list(self, file: str, saved: SavedMatch) -> None:
        # Credited before it moves: until then, an event finds its match in saves/ and does not deal another.
        self._index(file, saved, _stamp((self._home / file).stat()))
        if _listed_as(file, saved) != file:
            self._move_to_done(file)

    def _index(self, file: str, saved: SavedMatch, stamp: Stamp) -> None:
        now, summary = _listed_as(file, saved), saved.summary

        def listing(tables: Tables) -> None:
            match_index.drop(tables, file)
            match_index.put(tables, now, stamp, summary)

        self._keep(saved, stamp.modified / 1e9, listing)

    def _unlist(self, file: str) -> None:
        self._last_listed = None
        self._database.write(partial(match_index.drop, file=file))

    def _move_to_done(self, file: str) -> None:
        (self._home / DONE_FOLDER).mkdir(exist_ok=True)
        move(self._home / file, self._home / _as_done(file))


def _tidied(entry: os.DirEntry[str], stamp: Stamp) -> str | None:
    """The name of a record, mended if it cannot serve as an id. Drafts left by a crash are removed."""
    name = entry.name
    if name.startswith("."):
        if name.endswith(DRAFT_SUFFIX) and time.time() - stamp.modified / 1e9 > _STALE_DRAFT_SECONDS:
            Path(entry).unlink()
        return None
    if not name.lower().endswith(".json") or not entry.is_file():
        return None
    stem = name[: -len(".json")].encode(errors="replace").decode().replace("?", "_")
    if name != f"{stem}.json":
        move(Path(entry), mended := unused_path(Path(entry).parent, stem, ".json"))
        return mended.name
    return name
