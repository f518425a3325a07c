"""Changing a table's terms, in the window or on a phone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.i18n import _
from game.net.protocol import CLOCKS, Terms
from game.players import Player, Setup
from game.plugin import Games
from game.table.options import ChangeSetup, Option


class TermsEditor:
    """It works on a copy. `usual` gives the set-up with which a game of that name starts."""

    def __init__(self, terms: Terms, games: Games, usual: Callable[[str], Setup]) -> None:
        self.terms = Terms(terms.game, terms.setup, terms.clock, listed=terms.listed)
        self._games, self._usual, self._setups = games, usual, dict[str, Setup]()

    def game_option(self) -> Option:
        titles = [(name, game.title) for name, game in self._games.items()]
        return Option("game", _("Game"), titles, self.terms.game.name, self._choose_game)

    def setup_options(self, options: Callable[[Any, ChangeSetup], list[Option]]) -> list[Option]:
        return options(self.terms.setup, self._change_setup)

    def clock_option(self) -> Option:
        clocks = [(it, _("{count} seconds").format(count=it) if it else _("No limit")) for it in CLOCKS]
        return Option(
            "clock", _("Turn clock"), clocks, self.terms.clock, partial(setattr, self.terms, "clock")
        )

    def listed_option(self) -> Option:
        choices = [(True, _("Anyone who sees it")), (False, _("Only with the room code"))]
        choose = partial(setattr, self.terms, "listed")
        return Option("listed", _("Who may join"), choices, self.terms.listed, choose)

    def _choose_game(self, name: str) -> None:
        """A look at another game loses nothing that was chosen for this one."""
        terms = self.terms
        self._setups[terms.game.name] = terms.setup
        terms.game, terms.setup = self._games[name], self._setups.get(name) or self._fresh_setup(name)

    def _fresh_setup(self, name: str) -> Setup:
        """The computers keep their level."""
        usual, computer = self._usual(name), Player(level=self.terms.setup.players[0].level)
        return replace(usual, players=(computer,) * len(usual.players))

    def _change_setup(self, **fields: object) -> None:
        self.terms.setup = replace(self.terms.setup, **fields)
