"""A small JSON file with a format name and version, which is never overwritten unread."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from engine.cards import InputError
from engine.jsondata import convert
from game.storage.files import read_json, set_aside, write_json

Content = TypeVar("Content", bound=msgspec.Struct)


class VersionedFile(Generic[Content]):
    """`problem` says why the file was not used, and `kept_as` where a damaged one now is."""

    def __init__(self, path: Path, format_name: str, version: int, kind: type[Content]) -> None:
        self._path, self._format, self._version = path, format_name, version
        self._writable = True
        self.problem: str | None = None
        self.kept_as: Path | None = None
        self.content = kind()
        try:
            self._load(kind)
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problem, self._writable = error.strerror, False

    def _load(self, kind: type[Content]) -> None:
        try:
            data = read_json(self._path)
            version = data.get("version") if isinstance(data, dict) else None
            if isinstance(version, int) and version > self._version:
                self.problem, self._writable = "saved by a newer Tieniu", False
            else:
                self.content = convert(data, kind)
        except InputError as error:
            self.problem, self.kept_as = str(error), set_aside(self._path)

    def save(self) -> None:
        """Raises OSError. A file that could not be read and is still in place is never overwritten."""
        if self._writable:
            heading = {"format": self._format, "version": self._version}
            write_json(self._path, {**heading, **msgspec.to_builtins(self.content)})
