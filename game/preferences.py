"""Changing the settings, which another window may be changing too."""

import copy
from collections.abc import Callable
from typing import Any

from game.i18n import set_language, system_language
from game.settings import Settings
from game.storage.claims import Claims
from game.storage.troubles import Trouble, unwritable
from game.storage.versioned import VersionedFile

_WITH_LARGE_PRINT = {
    "deal_speed": "slow",
    "play_speed": "slow",
    "trick_stay": "long",
    "pause_to_declare": True,
}


class Preferences:
    """The settings in force. A change takes effect even if it cannot be written."""

    def __init__(self, file: VersionedFile[Any], claims: Claims, report: Callable[[Trouble], None]) -> None:
        self._file, self._claims, self._report = file, claims, report
        self.settings: Settings = copy.copy(file.content)
        self.trouble = file.trouble
        set_language(self.settings.language or system_language())

    def change(self, name: str, value: object) -> None:
        self.edit(name, "", lambda _old: value)
        if name == "language":
            set_language(str(value))

    def edit(self, name: str, part: object, edited: Callable[[Any], object]) -> None:
        """Change one part of a setting that has many, keeping the parts that another window has changed."""

        def apply(stored: Settings) -> None:
            setattr(stored, name, edited(getattr(stored, name)))

        try:
            self._file.change(f"{name}/{part}", apply, self._claims)
        except OSError as error:
            self._report(unwritable("settings", self._file.path, error))
        self._take_stored(name)

    def refresh(self, name: str) -> None:
        """Take up what another window has made of a setting."""
        self._file.reload()
        self._take_stored(name)

    def _take_stored(self, name: str) -> None:
        setattr(self.settings, name, getattr(self._file.content, name))
        if (trouble := self._file.trouble) and trouble.cause == "values":
            self._report(trouble)

    def set_large_print(self, on: object) -> None:
        """Whoever needs large print also needs more time. Each of these can be set back by itself."""
        if on and not self.settings.large:
            for name, value in _WITH_LARGE_PRINT.items():
                self.change(name, value)
        self.change("large", on)

    def retry_writes(self) -> None:
        self._file.retry(self._claims)
