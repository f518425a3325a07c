"""A small JSON file with a format name and version, which is never overwritten unread."""

import contextlib
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from engine.cards import InputError, printable
from engine.jsondata import check_format, with_lower_keys
from game.storage.bad_values import without_bad_values
from game.storage.claims import Claims
from game.storage.files import read_json, write_json
from game.storage.troubles import Trouble, damaged_name, set_aside, trouble_with

Content = TypeVar("Content", bound=msgspec.Struct)


class VersionedFile(Generic[Content]):
    """`trouble` says why the file, or some values in it, were not used.

    `earlier` has the type of each earlier version, whose `upgraded` method gives today's content.
    Two windows may share the file, so each change is made to what it holds at that moment.
    """

    def __init__(
        self, path: Path, format_name: str, version: int, kind: type[Content], earlier: Mapping[int, Any]
    ) -> None:
        self.path, self._heading = path, {"format": format_name, "version": version}
        self._format, self._version, self._kinds = format_name, version, {**earlier, version: kind}
        self._unwritten: dict[str, Callable[[Content], None]] = {}
        self.trouble: Trouble | None = None
        self.content = kind()
        self.reload()

    def reload(self) -> None:
        """If the file is missing or unusable, `content` stays."""
        self.trouble = None
        try:
            self._read()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, InputError) as error:
            self.trouble = set_aside(trouble_with("settings", self.path, error))
        for edit in self._unwritten.values():
            edit(self.content)

    def _read(self) -> None:
        data = with_lower_keys(read_json(self.path))
        # A file written by hand may leave out its heading.
        data = {**self._heading, **data} if isinstance(data, dict) else data
        version = check_format(data, f"{self.path.stem} file", self._format, self._version)["version"]
        body = {key: value for key, value in data.items() if key not in self._heading}
        content, lost = without_bad_values(body, self._kinds[version])
        self.content = content if version == self._version else content.upgraded()
        if lost:
            self.trouble = Trouble("settings", "values", self.path, printable(", ".join(lost)))
            with contextlib.suppress(OSError):
                shutil.copy(self.path, kept := damaged_name(self.path))
                self.trouble = self.trouble._replace(path=kept, set_aside=True)
                self._store()

    def _store(self) -> None:
        write_json(self.path, {**self._heading, **msgspec.to_builtins(self.content)})

    def change(self, key: str, edit: Callable[[Content], None], claims: Claims) -> None:
        """Raises OSError. The edit then waits for `retry`, unless a later one has its key.

        It may be made more than once.
        """
        self._unwritten.pop(key, None)
        self._unwritten[key] = edit
        self._write(claims)

    def retry(self, claims: Claims) -> None:
        if self._unwritten:
            with contextlib.suppress(OSError):
                self._write(claims)

    def _write(self, claims: Claims) -> None:
        with claims.exclusive(f"/{self.path.name}"):
            self.reload()
            # A file that could not be read, and is still in place, is never overwritten.
            if self.trouble is None or self.trouble.set_aside:
                self._store()
                self._unwritten.clear()
