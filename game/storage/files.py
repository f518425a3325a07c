"""Where Tieniu's files live, and how they are read and written safely."""

import contextlib
import os
import secrets
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from engine.cards import InputError
from engine.jsondata import decode_text, parse_json

MAX_FILE_BYTES = 20_000_000


def home_folder() -> Path:
    chosen = os.environ.get("TIENIU_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Tieniu", appauthor=False)


def read_json(path: Path) -> Any:
    """Raises OSError if the file cannot be opened, and InputError if it is too large or not JSON."""
    with path.open("rb") as file:
        raw = file.read(MAX_FILE_BYTES + 1)
    if len(raw) > MAX_FILE_BYTES:
        raise InputError("the file is larger than 20 MB")
    return parse_json(decode_text(raw))


def write_json(path: Path, data: object) -> None:
    """Replace the file in one step, so that a crash leaves either the old content or the new."""
    content = msgspec.json.encode(data) + b"\n"
    if path.exists() and not path.is_file():
        # A device or pipe must be written to, not replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that it is neither read again nor overwritten."""
    number = 1
    while (kept := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return path.rename(kept)
