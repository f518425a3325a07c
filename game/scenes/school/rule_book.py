"""The rule book: chapters with cards for pictures, and a glossary."""

from collections.abc import Sequence
from functools import partial

from engine.cards import CardOrder
from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.school.lessons import Chapter, Entry, glossary
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.table.cards import draw_card, fan

_TERMS_A_PAGE, _ENTRIES_A_PAGE = 8, 4
_HEADING = 26


class RuleBook(Dialog):
    """Away from a table, the rules are those chosen in the lobby."""

    outlasts_deal = True

    def __init__(self, services: Services, rules: object = None, chapter: str = "basics") -> None:
        others = {name: own for name, it in services.screens.items() if (own := it.chapter())}
        self._book = services.default_game.chapters(rules) | {
            "glossary": Chapter(_("Glossary"), ()),
            **others,
        }
        self._titles = {name: services.screens[name].title for name in others}
        self._default_title = services.default_game.game.title
        self._turn_to(chapter)

    def _turn_to(self, chapter: str) -> None:
        self._chapter = chapter
        self.pages = Pages(_TERMS_A_PAGE if chapter == "glossary" else _ENTRIES_A_PAGE)

    def draw(self, ui: Controls) -> None:
        game = self._titles.get(self._chapter, self._default_title)
        body = self.sheet(ui, _("Rule book") + f" · {game}", 1180, 680)
        self._draw_contents(ui, body.column(0, 220).row(0, 462))
        page = body.column(240, body.w - 240).row(4, 576)
        (_title, entries, order, note) = self._book[self._chapter]
        if note:
            ui.canvas.paragraph(note, body.column(0, 220).row(460, 68), 16, theme.SOFT_INK)
        if self._chapter == "glossary":
            self._draw_glossary(ui, page)
        else:
            room = page.row(0, page.h - 52 * (len(entries) > _ENTRIES_A_PAGE))
            self._draw_entries(ui, room, self.pages.of(entries), order)
        self.pages.draw(ui, Box.around((page.cx, page.bottom - 22), 200, 42))
        ui.button("close", body.column(0, 220).row(body.h - 52, 48), _("OK"), self.close, "gold")

    def _draw_contents(self, ui: Controls, box: Box) -> None:
        """The default game's chapters, and then one for each other game, each part under a heading."""
        parts = (
            (self._default_title, [key for key in self._book if key not in self._titles]),
            (_("Other games"), list(self._titles)),
        )
        step, top = (box.h - _HEADING * len(parts)) / len(self._book), 0.0
        for heading, keys in parts:
            ui.canvas.bold(heading, box.row(top, _HEADING - 2), 17, theme.RED, "left")
            top += _HEADING
            for key in keys:
                cell, turn = box.row(top, step - 4), partial(self._turn_to, key)
                ui.chip(f"chapter:{key}", cell, self._book[key].title, key == self._chapter, turn)
                top += step

    def _draw_entries(
        self, ui: Controls, page: Box, entries: Sequence[Entry], order: CardOrder | None
    ) -> None:
        canvas, step = ui.canvas, (page.h + 8) / max(3, len(entries))
        for index, (text, heading, words) in enumerate(entries):
            row, cards = page.row(index * step, step - 8), text.split()
            canvas.panel(row, theme.PAPER_DARK, 12)
            for card, box in zip(cards, fan(len(cards), row.column(12, 216)), strict=True):
                draw_card(canvas, card, box, order)
            inside = Box.around(row.column(244, row.w - 260).centre, row.w - 260, 126)
            canvas.bold(heading, inside.row(4, 34), 23, theme.INK, "left")
            canvas.paragraph(words, inside.row(38, 86), 19)

    def _draw_glossary(self, ui: Controls, page: Box) -> None:
        for index, term in enumerate(self.pages.of(glossary())):
            row = page.row(index * 66, 61)
            ui.canvas.panel(row, theme.PAPER_DARK, 10)
            name = term.name()
            ui.canvas.bold(name, row.column(14, 190).row(4, 30), 20, theme.INK, "left")
            other = term.name.en if name == term.name.zh else term.name.zh
            ui.canvas.text(other, row.column(14, 190).row(35, 20), 15, theme.SOFT_INK, "left")
            ui.canvas.paragraph(term.meaning(), row.column(214, row.w - 226).inset(0, 2), 18)
