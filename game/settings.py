"""The player's preferences, in settings.json."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from engine.shengji.presets import PRESETS, nearest_preset
from engine.shengji.rules import STANDARD, TRACTOR, Rules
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


class Settings(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """`language` None follows the system.

    `rules` are those of any new Shengji match, `own_rules` the kept sets, and `unnamed_rules` the last
    house rules that were not kept. `seen_presets` are the rules, by `summary_key`, that have shown their
    card before a first match.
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
    seen_presets: frozenset[str] = frozenset()
    explained_firewall: bool = False
    rules: Rules = Rules()
    # Two windows that each keep one at the same moment may go past the usual limit.
    own_rules: Annotated[tuple[NamedRules, ...], msgspec.Meta(max_length=2 * MOST_OWN_RULES)] = ()
    unnamed_rules: Rules | None = None
    opponents: Literal["beginner", "regular", "master"] = "master"
    profile: str = ""
    server: str = ""
    setup: ShengjiSetup = ShengjiSetup()
    pick_bull: bool = True
    niuniu: NiuniuSetup = NiuniuSetup()


class _Version1(Settings):
    """It had two presets, and kept house rules only in the table set-up."""

    tractors: bool = False
    seen_rules: bool = False

    def upgraded(self) -> Settings:
        settings = Settings(**{key: getattr(self, key) for key in Settings.__struct_fields__})
        settings.rules = TRACTOR if self.tractors else STANDARD
        settings.seen_presets = frozenset(("standard", "tractor") if self.seen_rules else ())
        if self.setup.rules not in (STANDARD, TRACTOR):
            settings.own_rules = (NamedRules("", self.setup.rules),)
        return settings


class _Version2(Settings):
    """Its presets with whole decks drew a suit by lot, and forced the lowest beaten part of a throw."""

    def upgraded(self) -> Settings:
        changed = {name: it for name, it in PRESETS.items() if it.undeclared == "kitty"}
        now = {replace(it, undeclared="drawn", failed_throw="beaten"): it for it in changed.values()}
        settings = Settings(**{key: getattr(self, key) for key in Settings.__struct_fields__})
        # A family that gave the old preset its own name has chosen those rules.
        if all(own.rules != self.rules for own in self.own_rules):
            settings.rules = now.get(self.rules, self.rules)
            settings.setup = replace(self.setup, rules=now.get(self.setup.rules, self.setup.rules))
        settings.seen_presets = self.seen_presets - set(changed)
        return settings


def summary_key(rules: Rules) -> str:
    preset = nearest_preset(rules)
    return preset if rules == PRESETS[preset] else msgspec.json.encode(rules.to_json()).decode()


def settings_file(home: Path) -> VersionedFile[Settings]:
    return VersionedFile(home / "settings.json", "tieniu-settings", 3, Settings, {1: _Version1, 2: _Version2})


class Preferences:
    """The settings in force. A change takes effect even if it cannot be written."""

    def __init__(self, home: Path, claims: Claims, report: Callable[[Trouble], None]) -> None:
        self._file, self._claims, self._report = settings_file(home), claims, report
        self.settings, self.trouble = copy.copy(self._file.content), self._file.trouble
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

    def mark_seen(self, rules: Rules) -> None:
        key = summary_key(rules)
        self.edit("seen_presets", key, lambda seen: seen | {key})

    def retry_writes(self) -> None:
        self._file.retry(self._claims)
