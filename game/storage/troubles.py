"""What can go wrong with a file, as data that the screen puts into the player's language."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from engine.cards import InputError
from engine.jsondata import NewerFormat, NotJson, OtherFormat, TooLarge

Subject = Literal["settings", "profiles", "match", "outside", "voice"]
Cause = Literal["garbled", "too_large", "other_format", "wrong", "newer", "unreadable", "unwritable"]


class Trouble(NamedTuple):
    """`path` is where the file now is. `detail` is in English, or in the system's words."""

    subject: Subject
    cause: Cause
    path: Path
    detail: str
    set_aside: bool = False


Report = Callable[[Trouble], None]
_CAUSES: dict[type[Exception], Cause] = {
    NotJson: "garbled",
    TooLarge: "too_large",
    OtherFormat: "other_format",
    NewerFormat: "newer",
}


def trouble_with(subject: Subject, path: Path, error: OSError | InputError) -> Trouble:
    if isinstance(error, OSError):
        return Trouble(subject, "unreadable", path, error.strerror or str(error))
    return Trouble(subject, _CAUSES.get(type(error), "wrong"), path, str(error))


def set_aside(trouble: Trouble) -> Trouble:
    """Rename a damaged file so that it is neither read again nor overwritten. Any other stays put."""
    if trouble.cause in ("newer", "unreadable", "unwritable"):
        return trouble
    path, number = trouble.path, 1
    while (kept := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    try:
        return trouble._replace(path=path.rename(kept), set_aside=True)
    except OSError:
        return trouble
