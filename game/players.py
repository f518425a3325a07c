"""Who sits at a table."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.cards import quoted
from engine.games import BOT_LEVELS
from engine.ladder import ALL_LEVELS, rung_of
from game.looks import CHARACTERS, HOST

STRONGEST = BOT_LEVELS[-1]
MAX_NAME_LENGTH = 12
# Into which one character decomposes. Normalising an unbounded run of accents would take very long.
_MOST_PARTS = 4
_USUAL_CAST = ("pig", "rabbit", "ox", "tiger", "monkey", "goat", "dog", "rooster")
_CHOICES = {"kind": ("person", "computer"), "level": ALL_LEVELS, "character": ("", *CHARACTERS)}


def clean_name(text: str, most: int = MAX_NAME_LENGTH) -> str:
    """A name without control characters or line breaks, with its accents composed, and then cut to length."""
    shown = (char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Zl", "Zp"))
    return unicodedata.normalize("NFC", "".join(islice(shown, most * _MOST_PARTS)))[:most]


class Player(msgspec.Struct, frozen=True):
    """An empty name stands for the character's own, in the language on screen.

    An empty `character` stands for the seat's usual one. A person with no `profile` is a visitor.
    """

    kind: str = "computer"
    name: str = ""
    level: str = STRONGEST
    character: str = ""
    profile: str = ""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "name", clean_name(self.name))
        if self.profile and not (self.profile.isascii() and self.profile.isalnum()):
            raise ValueError(f"profile cannot be {quoted(self.profile)}: an id has only letters and digits")
        for key, allowed in _CHOICES.items():
            if (given := getattr(self, key)) not in allowed:
                if (value := given.strip().lower()) not in allowed:
                    options = ", ".join(it for it in allowed if it and not rung_of(it))
                    raise ValueError(f"{key} cannot be {quoted(given)}: use one of {options}")
                msgspec.structs.force_setattr(self, key, value)

    @property
    def is_person(self) -> bool:
        return self.kind == "person"


Players = tuple[Player, ...]
AGAINST_COMPUTER: Players = (Player("person"), Player(), Player(), Player())


@lru_cache(maxsize=64)
def cast(players: Players) -> tuple[str, ...]:
    """Each seat's character. A chosen one goes before a usual one, and neighbours never share one."""
    seats: dict[int, str] = {}
    for seat, player in enumerate(players):
        rivals = (character for other, character in seats.items() if (other - seat) % 2)
        if (
            player.character
            and player.character not in rivals
            and [*seats.values()].count(player.character) < 2
        ):
            seats[seat] = player.character
    for wishes in (
        [(usual,) for usual in _USUAL_CAST[: len(players)]],
        [_USUAL_CAST + CHARACTERS] * len(players),
    ):
        for seat, wished in enumerate(wishes):
            if free := [character for character in wished if character not in seats.values()]:
                seats.setdefault(seat, free[0])
    return tuple(seats[seat] for seat in range(len(players)))


def recast(players: Players, seat: int, character: str) -> Players:
    """Give the seat a character. Whoever had it gets the seat's old one."""
    before = cast(players)
    after = [before[seat] if old == character else old for old in before]
    after[seat] = character
    return tuple(replace(player, character=new) for player, new in zip(players, after, strict=True))


def seated(players: Players, seat: int, person: Player) -> Players:
    """Give the seat to a person. Nobody sits twice, and they keep their animal."""
    rest = (
        Player("person") if person.profile and each.profile == person.profile else each for each in players
    )
    rest = (replace(each, character="") if each.character == person.character else each for each in rest)
    return tuple(person if at == seat else each for at, each in enumerate(rest))


def for_seats(players: Players, seats: int) -> Players:
    """Without the last few, or with masters added."""
    return (*players, *(Player(),) * seats)[:seats]


def against_computers(me: Player, seat: int = 0, usual: Players = AGAINST_COMPUTER) -> Players:
    """One person, and masters with the characters of a usual table."""
    looks = ("" if each.is_person or each.character == me.character else each.character for each in usual)
    return tuple(me if at == seat else Player(character=look) for at, look in enumerate(looks))


def with_opponents(players: Players, level: str, side_of: Callable[[int], int]) -> Players:
    """Seat 0's fixed partners stay as they are."""
    return tuple(
        it if side_of(at) == side_of(0) else replace(it, level=level) for at, it in enumerate(players)
    )


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """What a table has agreed to play. Each game adds to it."""

    players: Players = AGAINST_COMPUTER
    rules: Any = None

    @property
    def may_be_hosted(self) -> bool:
        return True


def classmates(pupil: Player, seats: int = len(AGAINST_COMPUTER)) -> Players:
    """The pupil, with the ox in seat 2. The others play the same way every time, so a retry is fair."""
    me = Player("person", pupil.name, character="" if pupil.character == HOST else pupil.character)
    return me, *(Player(level="regular", character=HOST if seat == 2 else "") for seat in range(1, seats))
