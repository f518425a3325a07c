"""All of settings.json: the common settings, what each game remembers, and the file's earlier versions."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from engine.shengji.presets import PRESETS
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from game.guandan.matches import GuandanSetup
from game.niuniu.matches import NiuniuSetup
from game.settings import Settings
from game.shengji.matches import NamedRules, ShengjiSetup
from game.storage.versioned import VersionedFile

MOST_OWN_RULES = 4


class GameSettings(Settings, kw_only=True):
    """`rules` are those of any new Shengji match, `own_rules` the kept sets, and `unnamed_rules` the last
    house rules that were not kept. `seen_presets` are the rules, by `summary_key`, that have shown their
    card before a first match.
    """

    rules: Rules = Rules()
    # Two windows that each keep one at the same moment may go past the usual limit.
    own_rules: Annotated[tuple[NamedRules, ...], msgspec.Meta(max_length=2 * MOST_OWN_RULES)] = ()
    unnamed_rules: Rules | None = None
    seen_presets: frozenset[str] = frozenset()
    setup: ShengjiSetup = ShengjiSetup()
    niuniu: NiuniuSetup = NiuniuSetup()
    guandan: GuandanSetup = GuandanSetup()


def game_settings(settings: Settings) -> GameSettings:
    """For a game's own screens, which shared code hands the settings as the common kind."""
    assert isinstance(settings, GameSettings)
    return settings


def _current_fields(old: GameSettings) -> GameSettings:
    return GameSettings(**{key: getattr(old, key) for key in GameSettings.__struct_fields__})


class _Version1(GameSettings):
    """It had two presets, and kept house rules only in the table set-up."""

    tractors: bool = False
    seen_rules: bool = False

    def upgraded(self) -> GameSettings:
        settings = _current_fields(self)
        settings.rules = TRACTOR if self.tractors else STANDARD
        settings.seen_presets = frozenset(("standard", "tractor") if self.seen_rules else ())
        if self.setup.rules not in (STANDARD, TRACTOR):
            settings.own_rules = (NamedRules("", self.setup.rules),)
        return settings


class _Version2(GameSettings):
    """Its presets with whole decks drew a suit by lot, and forced the lowest beaten part of a throw."""

    def upgraded(self) -> GameSettings:
        changed = {name: it for name, it in PRESETS.items() if it.undeclared == "kitty"}
        now = {replace(it, undeclared="drawn", failed_throw="beaten"): it for it in changed.values()}
        settings = _current_fields(self)
        # A family that gave the old preset its own name has chosen those rules.
        if all(own.rules != self.rules for own in self.own_rules):
            settings.rules = now.get(self.rules, self.rules)
            settings.setup = replace(self.setup, rules=now.get(self.setup.rules, self.setup.rules))
        settings.seen_presets = self.seen_presets - set(changed)
        return settings


def settings_file(home: Path) -> VersionedFile[GameSettings]:
    return VersionedFile(
        home / "settings.json", "tieniu-settings", 3, GameSettings, {1: _Version1, 2: _Version2}
    )
