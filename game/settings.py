"""The player's preferences."""

from typing import Annotated, Literal

import msgspec

from engine.games import BotLevel
from game.looks import BackName, SceneName

LOUDEST = 10
SortOrder = Literal["high", "low", "sets"]
Strictness = Literal["gentle", "usual", "strict"]
Speed = Literal["slow", "normal", "fast"]
Volume = Annotated[int, msgspec.Meta(ge=0, le=LOUDEST)]


class Settings(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """`language` None follows the system. `GameSettings` adds what each game remembers."""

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
    tutor_strictness: Strictness = "usual"
    four_colours: bool = False
    sort_order: SortOrder = "high"
    dimming: bool = True
    counter: bool = True
    counter_open: bool = False
    history: Literal["all", "last", "off"] = "all"
    scene: SceneName = "teahouse"
    card_back: BackName = "coin"
    offered_lessons: bool = False
    introduced_games: frozenset[str] = frozenset()
    explained_firewall: bool = False
    game: str = ""
    opponents: BotLevel = "master"
    profile: str = ""
    server: str = ""
    pick_bull: bool = True
