"""A small JSON file with a format name and version, which is never overwritten unread."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from engine.cards import InputError
from engine.jsondata import check_format, convert
from game.storage.files import read_json, write_json
from game.storage.troubles import Trouble, set_aside, trouble_with

Content = TypeVar("Content", bound=msgspec.Struct)


class VersionedFile(Generic[Content]):
    """`trouble` says why the file was not used."""

    def __init__(self, path: Path, format_name: str, version: int, kind: type[Content]) -> None:
        self.path, self._heading = path, {"format": format_name, "version": version}
        self.trouble: Trouble | None = None
        self.content = kind()
        try:
            data = read_json(path)
            # A file written by hand may leave out its heading.
            data = {**self._heading, **data} if isinstance(data, dict) else data
            self.content = convert(check_format(data, f"{path.stem} file", format_name, version), kind)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, InputError) as error:
            self.trouble = set_aside(trouble_with("settings", path, error))

    def save(self) -> None:
        """Raises OSError. A file that could not be read and is still in place is never overwritten."""
        if self.trouble is None or self.trouble.set_aside:
            write_json(self.path, {**self._heading, **msgspec.to_builtins(self.content)})
