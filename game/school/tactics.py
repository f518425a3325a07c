"""A game's tactics in words, and what any coach says where none fits."""

import tomllib
from functools import cached_property

import msgspec

from game.i18n import _
from game.resources import ASSETS
from game.words.bilingual import Words


class TacticWords:
    """Each tactic has a name, and a sentence for each case of its evidence."""

    def __init__(self, game: str) -> None:
        self._path = ASSETS / "lessons" / "tactics" / f"{game}.toml"

    @cached_property
    def table(self) -> dict[str, dict[str, Words]]:
        return msgspec.convert(tomllib.loads(self._path.read_text("utf-8")), dict[str, dict[str, Words]])

    def name(self, tactic: str) -> str:
        return self.table[tactic]["name"]()

    def heading(self, tactic: str) -> str:
        return _("{tactic}.").format(tactic=self.name(tactic))

    def sentence(self, tactic: str, case: str) -> str:
        return self.table[tactic][case]()


def searched_text() -> str:
    return _("No rule of thumb says why, but this does best when the deal is played out.")


def close_text() -> str:
    return _("Another choice may be a little better, but they are close.")
