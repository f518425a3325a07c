"""Where Tieniu's files live, and how they are read and written safely."""

import contextlib
import os
import secrets
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from engine.jsondata import TooLarge, parse_json, within_memory

MAX_FILE_BYTES = 20_000_000
DRAFT_SUFFIX = ".tmp"
_RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
_PRIVATE, _PUBLIC = 0o600, 0o666
# They hold seats' tokens, or the cards of deals that are still to be played.
_SECRET_FILES = ("tickets.json*", "profiles*.db*", "saves/*", "hosted/*", "served/*")
Result = TypeVar("Result")
_still_refused: set[tuple[str, Path]] = set()


def home_folder() -> Path:
    chosen = os.environ.get("TIENIU_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Tieniu", appauthor=False)


def handy_folders(home: Path) -> list[Path]:
    """Where to put a file for the player to pass on, best first."""
    return [platformdirs.user_desktop_path(), Path.home(), home]


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def _retried(key: tuple[str, Path], operation: Callable[[], Result]) -> Result:
    """Windows refuses a file for as long as a virus scanner, an indexer or another window has it open.

    A file that stays refused is not waited for again until it has been let go, or the window would stutter.
    """
    for delay in () if key in _still_refused else _RETRY_DELAYS:
        with contextlib.suppress(PermissionError):
            return operation()
        time.sleep(delay)
    _still_refused.add(key)
    result = operation()
    _still_refused.discard(key)
    return result


def move(source: Path, target: Path) -> None:
    """In one step, over any file that is there. Raises OSError."""
    _retried(("move", target), lambda: source.replace(target))


def remove(path: Path) -> None:
    """If it exists. Raises OSError."""
    _retried(("remove", path), lambda: path.unlink(missing_ok=True))


@within_memory()
def read_json(path: Path) -> Any:
    """Raises OSError if the file cannot be opened, and InputError if it is too large or not JSON."""
    with _retried(("read", path), lambda: path.open("rb")) as file:
        raw = file.read(MAX_FILE_BYTES + 1)
    if len(raw) > MAX_FILE_BYTES:
        raise TooLarge("the file is larger than 20 MB")
    return parse_json(raw)


@contextlib.contextmanager
def replacing(path: Path, mode: int = _PRIVATE) -> Iterator[Path]:
    """A draft that replaces the file in one step, so that a crash leaves the old content or the new."""
    draft = path.with_name(f".{secrets.token_hex(6)}{DRAFT_SUFFIX}")
    try:
        draft.touch(mode)
        yield draft
        move(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)


def make_private(home: Path) -> None:
    """Shut other accounts out of the secret files that were copied in, or written by an earlier release."""
    for pattern in _SECRET_FILES:
        with contextlib.suppress(OSError):
            for path in home.glob(pattern):
                with contextlib.suppress(OSError):
                    if path.is_file():
                        path.chmod(path.stat().st_mode & _PRIVATE)


def write_json(path: Path, data: object, *, public: bool = False) -> None:
    """Only a `public` file, which is for passing on, can be read by the computer's other accounts."""
    content = msgspec.json.encode(data) + b"\n"
    if path.exists() and not path.is_file():
        # A device or pipe must be written to, not replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, _PUBLIC if public else _PRIVATE) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
