"""The player's preferences, in settings.json."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from engine.shengji.presets import PRESETS, nearest_preset
from engine.shengji.rules import TRACTOR, Rules
from game.i18n import set_language, system_language
from game.looks import BackName, SceneName
from game.niuniu.matches import NiuniuSetup
from game.shengji.matches import NamedRules, ShengjiSetup
from game.shengji.selection import SortOrder
from game.storage.claims import Claims
from game.storage.troubles import Trouble, unwritable
from game.storage.versioned import VersionedFile

LOUDEST = 10
MOST_OWN_RULES = 4
_WITH_LARGE_PRINT = {
    "deal_speed": "slow",
    "play_speed": "slow",
    "trick_stay": "long",
    "pause_to_declare": True,
}
Speed = Literal["slow", "normal", "fast"]
Volume = Annotated[int, msgspec.Meta(ge=0, le=LOUDEST)]


class Settings(msgspec.Struct, kw_only=True):
    """`language` None follows the system.

    `rules` are those of any new Shengji match, `own_rules` the kept sets, and `unnamed_rules` the last
    house rules that were not kept. `seen_presets` have shown their card before a first match.

    `tractors` and `seen_rules` are read only from version 1, which had two presets.
    """

    language: Literal["zh", "en"] | None = None
    full_screen: bool = False
    window_size: tuple[int, int] | None = None
    window_position: tuple[int, int] | None = None
    maximized: bool = False
    effects_volume: Volume = 7
    chime_volume: Volume = 7
    voice_volume: Volume = 8
    read_lessons: bool = True
    voice: str = ""
    seat_voices: dict[int, str] = {}
    large: bool = False
    reduced_motion: bool = False
    deal_speed: Speed = "normal"
    play_speed: Speed = "normal"
    trick_stay: Literal["short", "normal", "long"] = "normal"
    pause_to_declare: bool = False
    play_forced: bool = False
    confirm_throws: bool = True
    tutor: bool = False
    four_colours: bool = False
    sort_order: SortOrder = "high"
    dimming: bool = True
    counter: bool = True
    counter_open: bool = False
    history: Literal["all", "last", "off"] = "all"
    scene: SceneName = "teahouse"
    card_back: BackName = "coin"
    offered_lessons: bool = False
    seen_rules: bool | msgspec.UnsetType = msgspec.UNSET
    seen_presets: frozenset[str] = frozenset()
    explained_firewall: bool = False
    tractors: bool | msgspec.UnsetType = msgspec.UNSET
    rules: Rules = Rules()
    own_rules: Annotated[tuple[NamedRules, ...], msgspec.Meta(max_length=MOST_OWN_RULES)] = ()
    unnamed_rules: Rules | None = None
    opponents: Literal["beginner", "regular", "master"] = "master"
    profile: str = ""
    server: str = ""
    setup: ShengjiSetup = ShengjiSetup()
    pick_bull: bool = True
    niuniu: NiuniuSetup = NiuniuSetup()

    def __post_init__(self) -> None:
        self.rules, self.tractors = TRACTOR if self.tractors is True else self.rules, msgspec.UNSET
        if self.seen_rules is True:
            self.seen_presets |= {"standard", "tractor"}
        self.seen_rules = msgspec.UNSET


def _from_version_1(settings: Settings) -> None:
    """House rules were kept only in the table set-up. They become a set of the family's own."""
    if settings.setup.rules not in PRESETS.values():
        settings.own_rules = (NamedRules("", settings.setup.rules),)


def settings_file(home: Path) -> VersionedFile[Settings]:
    return VersionedFile(home / "settings.json", "tieniu-settings", 2, Settings, _from_version_1)


class Preferences:
    """The settings in force. A change takes effect even if it cannot be written."""

    def __init__(self, home: Path, claims: Claims, report: Callable[[Trouble], None]) -> None:
        self._file, self._claims, self._report = settings_file(home), claims, report
        self.settings, self.trouble = self._file.content, self._file.trouble
        set_language(self.settings.language or system_language())

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            set_language(str(value))
        try:
            self._file.change(name, lambda stored: setattr(stored, name, value), self._claims)
        except OSError as error:
            self._report(unwritable("settings", self._file.path, error))

    def set_large_print(self, on: object) -> None:
        """Whoever needs large print also needs more time. Each of these can be set back by itself."""
        if on and not self.settings.large:
            for name, value in _WITH_LARGE_PRINT.items():
                self.change(name, value)
        self.change("large", on)

    def mark_seen(self, rules: Rules) -> None:
        self.change("seen_presets", self.settings.seen_presets | {nearest_preset(rules)})

    def retry_writes(self) -> None:
        self._file.retry(self._claims)
