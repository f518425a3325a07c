"""Choosing a table's game, rules and level on a phone."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.net.protocol import Terms
from game.net.terms_options import TermsEditor
from game.plugin import Games
from game.table.options import Option
from game.table.page_screen import Button, Buttons, Row, Sheet

# In bytes of all the labels, which is near enough to their width in either language.
_MOST_SIDE_BY_SIDE = 30


class TermsSheet:
    """A long list of choices opens as a sheet of its own. Play `alone` has no clock or guests."""

    def __init__(self, terms: Terms, games: Games, *, alone: bool = False) -> None:
        self._editor = TermsEditor(terms, games, lambda name: games[name].usual_setup())
        self.terms, self._alone, self._listing = self._editor.terms, alone, ""

    def sheet(self, button: Buttons, title: str, answers: Callable[[], Sequence[Button]]) -> Sheet:
        editor = self._editor
        options = [editor.game_option(), *editor.setup_options(self.terms.game.setup_options)]
        options += [] if self._alone else [editor.clock_option(), editor.listed_option()]
        if listed := next((it for it in options if it.name == self._listing), None):
            rows = [Row(buttons=[each]) for each in self._choices(button, listed)]
            return Sheet(
                listed.label,
                rows,
                [button("close", _("Back"), partial(setattr, self, "_listing", ""), "paper")],
            )
        return Sheet(title, [self._row(button, option) for option in options], answers())

    def _row(self, button: Buttons, option: Option) -> Row:
        if sum(len(label.encode()) for _value, label in option.choices) <= _MOST_SIDE_BY_SIDE:
            return Row(note=option.label, buttons=self._choices(button, option))
        label = f"{dict(option.choices)[option.chosen]} →"
        return Row(
            note=option.label,
            buttons=[button(option.name, label, partial(setattr, self, "_listing", option.name), "on")],
        )

    def _choices(self, button: Buttons, option: Option) -> list[Button]:
        def choose(value: object) -> None:
            self._listing = ""
            option.choose(value)

        return [
            button(
                f"{option.name}:{value}",
                label,
                partial(choose, value),
                "on" if value == option.chosen else "paper",
            )
            for value, label in option.choices
        ]
