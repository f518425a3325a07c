"""Who sits at a table and what they have agreed to play."""

import unicodedata
from functools import lru_cache
from typing import Literal

import msgspec

from engine.bots import BOT_LEVELS
from engine.shengji.rules import LEVELS, SEATS, Levels, Rules
from game.looks import CHARACTERS

STRONGEST = BOT_LEVELS[-1]
MAX_NAME_LENGTH = 12
_USUAL_CAST = ("pig", "rabbit", "ox", "tiger")
MATCH_LENGTHS = (None, 1, 4, 8)
FIRST_LEVELS = (LEVELS[0], LEVELS[0])


def clean_name(text: str) -> str:
    """A name without control characters or line breaks, cut to length."""
    shown = (char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp"))
    return "".join(shown)[:MAX_NAME_LENGTH]


class Player(msgspec.Struct, frozen=True):
    """An empty name stands for the character's own, in the language on screen.

    An empty `character` stands for the seat's usual one.
    """

    kind: Literal["person", "computer"] = "computer"
    name: str = ""
    level: str = STRONGEST
    character: str = ""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "name", clean_name(self.name))
        if self.level not in BOT_LEVELS:
            msgspec.structs.force_setattr(self, "level", STRONGEST)
        if self.character not in CHARACTERS:
            msgspec.structs.force_setattr(self, "character", "")

    @property
    def is_person(self) -> bool:
        return self.kind == "person"


Players = tuple[Player, ...]
AGAINST_COMPUTER: Players = (Player("person"), Player(), Player(), Player())


@lru_cache(maxsize=16)
def cast(players: Players) -> tuple[str, ...]:
    """Each seat's character. No two are the same, and a chosen one goes before a usual one."""
    seats: dict[str, int] = {}
    for seat, player in enumerate(players):
        if player.character:
            seats.setdefault(player.character, seat)
    for wishes in ([(usual,) for usual in _USUAL_CAST], [_USUAL_CAST + CHARACTERS] * len(players)):
        for seat, wished in enumerate(wishes):
            free = [character for character in wished if character not in seats]
            if free and seat not in seats.values():
                seats[free[0]] = seat
    return tuple(sorted(seats, key=seats.__getitem__))


def recast(players: Players, seat: int, character: str) -> Players:
    """Give the seat a character. Whoever had it gets the seat's old one."""
    before = cast(players)
    swap = {before[seat]: character, character: before[seat]}
    return tuple(
        msgspec.structs.replace(player, character=swap.get(old, old))
        for player, old in zip(players, before, strict=True)
    )


class TableSetup(msgspec.Struct, frozen=True, kw_only=True):
    """`dealer` None leaves the first deal to declaring, or to a draw if the levels are not 5-5."""

    players: Players = AGAINST_COMPUTER
    rules: Rules = Rules()
    levels: Levels = FIRST_LEVELS
    dealer: int | None = None
    max_deals: int | None = None
    open_hands: bool = False

    def __post_init__(self) -> None:
        if len(self.players) != SEATS:
            raise ValueError(f"a table has {SEATS} players")
        if not set(self.levels) <= set(LEVELS):
            raise ValueError("levels run from 5 to A")
        if self.dealer not in (None, *range(SEATS)):
            raise ValueError(f"seats are 0 to {SEATS - 1}")
        if self.max_deals is not None and self.max_deals < 1:
            raise ValueError("a match has at least one deal")
