"""Error logs, and the report that a player can save and pass on. Nothing here sends anything."""

import contextlib
import faulthandler
import json
import platform
import sys
import traceback
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from engine.cards import InputError
from engine.search.race import COMPILED
from game import __version__
from game.storage.files import MAX_FILE_BYTES, read_json, unused_path
from game.storage.match_index import DONE_FOLDER, OPEN_FOLDER
from game.storage.records import without_live_deal
from game.storage.saved_match import StoredGames

_LOGS_KEPT = 20
_LOGS_REPORTED = 5


def about() -> str:
    kernel = "compiled" if COMPILED else "not compiled"
    build = "installed app" if getattr(sys, "frozen", False) else "source"
    system = f"Python {platform.python_version()}, {platform.platform()}"
    return f"Tieniu {__version__} ({build}, kernel {kernel})\n{system}\n"


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    return unused_path(folder, f"{stem}-{datetime.now():%Y%m%d-%H%M%S}", suffix)


def _latest(paths: Iterator[Path]) -> list[Path]:
    dated = []
    for path in paths:
        with contextlib.suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _time, path in sorted(dated, reverse=True)]


class Problems:
    """An error is also kept in memory, so that it can be reported when the disk is what has failed."""

    def __init__(self, home: Path, games: StoredGames) -> None:
        self._home, self._logs, self._games = home, home / "logs", games
        self._unwritten: list[str] = []

    def log(self, error: BaseException | str) -> None:
        details = error if isinstance(error, str) else "".join(traceback.format_exception(error))
        entry = f"{about()}{datetime.now():%Y-%m-%d %H:%M:%S}\n\n{details}"
        print(entry, file=sys.stderr)
        try:
            self._logs.mkdir(parents=True, exist_ok=True)
            _unused(self._logs, "crash", ".txt").write_text(entry, "utf-8", "backslashreplace")
        except OSError:
            self._unwritten.append(entry)
        for old in _latest(self._logs.glob("crash-*.txt"))[_LOGS_KEPT:]:
            with contextlib.suppress(OSError):
                old.unlink()

    @contextlib.contextmanager
    def watching_for_faults(self) -> Iterator[bool]:
        """Have a crash in compiled code leave its trace on disk. Yields whether the last run left one."""
        path = self._logs / "fault.txt"
        with contextlib.ExitStack() as stack:
            earlier = ""
            with contextlib.suppress(OSError):
                self._logs.mkdir(parents=True, exist_ok=True)
                file = stack.enter_context(path.open("a+", encoding="utf-8", errors="replace"))
                file.seek(0)
                if earlier := file.read(MAX_FILE_BYTES):
                    self.log(earlier)
                    file.truncate(0)
                # Windows also writes up faults that it recovers from. After a clean exit they are noise.
                stack.callback(file.truncate, 0)
                faulthandler.enable(file)
                stack.callback(faulthandler.disable)
            yield bool(earlier)

    def save_report(self, folders: list[Path]) -> Path:
        """A zip in the first of the folders that will take it. Raises OSError if none will."""
        for folder in folders[:-1]:
            with contextlib.suppress(OSError):
                return self._write_report(folder)
        return self._write_report(folders[-1])

    def _write_report(self, folder: Path) -> Path:
        path = _unused(folder, "tieniu-report", ".zip")
        contents = {"about.txt": "\n".join([about(), *self._unwritten]).encode("utf-8", "backslashreplace")}
        for file in (*_latest(self._logs.glob("crash-*.txt"))[:_LOGS_REPORTED], self._home / "settings.json"):
            with contextlib.suppress(OSError), file.open("rb") as source:
                contents[file.relative_to(self._home).as_posix()] = source.read(MAX_FILE_BYTES)
        for kind in (OPEN_FOLDER, DONE_FOLDER):
            for file in _latest(self._home.glob(f"{kind}/*.json"))[:1]:
                with contextlib.suppress(OSError, InputError):
                    record = without_live_deal(read_json(file), self._games)
                    contents[f"{kind}/{file.name}"] = json.dumps(record).encode()
        with path.open("xb") as target:
            try:
                with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as report:
                    for name, content in contents.items():
                        report.writestr(name, content)
                target.flush()
                return path
            except OSError as error:
                failure = error
        path.unlink()
        raise failure
