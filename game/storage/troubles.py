"""What can go wrong with a file, as data that the screen puts into the player's language."""

import errno
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from engine.cards import FileFault, InputError
from engine.jsondata import NewerFormat, NotJson, NotUnicode, OtherFormat, OutOfMemory, TooLarge
from game.storage.files import move

Subject = Literal["settings", "profiles", "match", "record", "tickets", "table", "outside", "voice"]
Cause = Literal[
    "garbled",
    "encoding",
    "values",
    "too_large",
    "no_memory",
    "other_format",
    "wrong",
    "newer",
    "unreadable",
    "unwritable",
]
# Windows' sharing and lock violations, which Python reports as EACCES.
_WINDOWS_IN_USE = (32, 33)


class Failure(NamedTuple):
    """An OSError as data. `errno` is a name, such as ENOSPC; `text` varies with the system's language."""

    errno: str
    text: str

    @classmethod
    def of(cls, error: OSError) -> "Failure":
        number = errno.EBUSY if getattr(error, "winerror", None) in _WINDOWS_IN_USE else error.errno
        return cls(errno.errorcode.get(number or 0, "").removeprefix("WSA"), error.strerror or str(error))


class Trouble(NamedTuple):
    """`path` is where the file now is. `detail` is in English, or in the system's words for its `errno`."""

    subject: Subject
    cause: Cause
    path: Path
    detail: str
    errno: str = ""
    set_aside: bool = False
    fault: FileFault = FileFault()


Report = Callable[[Trouble], None]
_CAUSES: dict[type[Exception], Cause] = {
    NotJson: "garbled",
    NotUnicode: "encoding",
    TooLarge: "too_large",
    OutOfMemory: "no_memory",
    OtherFormat: "other_format",
    NewerFormat: "newer",
}


def unwritable(subject: Subject, path: Path, error: OSError) -> Trouble:
    failure = Failure.of(error)
    return Trouble(subject, "unwritable", path, failure.text, failure.errno)


def trouble_with(subject: Subject, path: Path, error: OSError | InputError) -> Trouble:
    if isinstance(error, OSError):
        return unwritable(subject, path, error)._replace(cause="unreadable")
    return Trouble(subject, _CAUSES.get(type(error), "wrong"), path, str(error), fault=error.fault)


def damaged_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(trouble: Trouble) -> Trouble:
    """Rename a damaged file so that it is neither read again nor overwritten. Any other stays put."""
    if trouble.cause in ("newer", "encoding", "no_memory", "unreadable", "unwritable"):
        return trouble
    try:
        move(trouble.path, kept := damaged_name(trouble.path))
    except OSError:
        return trouble
    return trouble._replace(path=kept, set_aside=True)
