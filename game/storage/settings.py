"""The player's preferences, in settings.json."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from engine.cards import InputError
from engine.jsondata import convert
from game.looks import BackName, SceneName
from game.storage.files import read_json, set_aside, write_json
from game.table_setup import TableSetup

FORMAT = "tieniu-settings"
VERSION = 1
LOUDEST = 10
Speed = Literal["slow", "normal", "fast"]
SortOrder = Literal["high", "low", "sets"]
Volume = Annotated[int, msgspec.Meta(ge=0, le=LOUDEST)]


class Settings(msgspec.Struct, kw_only=True):
    """`language` None follows the system. `tractors` is the preset of the one-click game."""

    language: Literal["zh", "en"] | None = None
    full_screen: bool = False
    window_size: tuple[int, int] | None = None
    maximized: bool = False
    effects_volume: Volume = 7
    chime_volume: Volume = 7
    large: bool = False
    reduced_motion: bool = False
    deal_speed: Speed = "normal"
    play_speed: Speed = "normal"
    trick_stay: Literal["short", "normal", "long"] = "normal"
    pause_to_declare: bool = False
    play_forced: bool = False
    confirm_throws: bool = True
    four_colours: bool = False
    sort_order: SortOrder = "high"
    dimming: bool = True
    counter: bool = True
    counter_open: bool = False
    history: Literal["all", "last", "off"] = "all"
    scene: SceneName = "teahouse"
    card_back: BackName = "coin"
    seen_rules: bool = False
    tractors: bool = False
    setup: TableSetup = TableSetup()


class SettingsFile:
    """`problem` says why the file was not used, and `kept_as` where a damaged one now is."""

    def __init__(self, home: Path) -> None:
        self._path = home / "settings.json"
        self._writable = True
        self.problem: str | None = None
        self.kept_as: Path | None = None
        self.settings = Settings()
        try:
            self._load()
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problem, self._writable = error.strerror, False

    def _load(self) -> None:
        try:
            data = read_json(self._path)
            version = data.get("version") if isinstance(data, dict) else None
            if isinstance(version, int) and version > VERSION:
                self.problem, self._writable = "they were saved by a newer Tieniu", False
            else:
                self.settings = convert(data, Settings)
        except InputError as error:
            self.problem, self.kept_as = str(error), set_aside(self._path)

    def save(self) -> None:
        """Raises OSError. A file that could not be read and is still in place is never overwritten."""
        if self._writable:
            write_json(
                self._path, {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(self.settings)}
            )
