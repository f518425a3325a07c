"""The rule book: chapters with cards for pictures, and a glossary."""

from functools import partial

from engine.shengji.order import Order, order_for
from engine.shengji.rules import Rules
from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.school.lessons import glossary
from game.shengji.school.chapters import Entry, chapters
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_card, fan

_TERMS_A_PAGE, _ENTRIES_A_PAGE = 8, 4


class RuleBook(Dialog):
    """Away from a table, the rules are those chosen in the lobby."""

    def __init__(self, services: Services, rules: Rules | None = None, chapter: str = "basics") -> None:
        super().__init__(services)
        self._rules = rules or services.settings.rules
        self._turn_to(chapter)

    def _turn_to(self, chapter: str) -> None:
        self._chapter, self._page = chapter, 0

    @property
    def _paging(self) -> tuple[int, int]:
        """How many items the chapter has, and how many go on a page."""
        if self._chapter == "glossary":
            return len(glossary()), _TERMS_A_PAGE
        return len(self._entries()), _ENTRIES_A_PAGE

    def _entries(self) -> list[Entry]:
        screens = self.services.screens.get(self._chapter)
        return screens.chapter() if screens else chapters(self._rules)[self._chapter][1]

    def scroll(self, steps: int) -> None:
        items, a_page = self._paging
        self._page = max(0, min((items - 1) // a_page, self._page + steps))

    def draw(self, ui: Controls) -> None:
        body, book = self.sheet(ui, _("Rule book"), 1180, 680), chapters(self._rules)
        titles = {key: title for key, (title, _entries) in book.items()}
        others = {name: each.title for name, each in self.services.screens.items() if each.chapter()}
        titles |= {"glossary": _("Glossary"), **others}
        for index, (key, title) in enumerate(titles.items()):
            cell = body.column(0, 220).row(4 + index * 440 / len(titles), 440 / len(titles) - 6)
            ui.chip(f"chapter:{key}", cell, title, key == self._chapter, partial(self._turn_to, key))
        page = body.column(240, body.w - 240).row(4, 576)
        if self._chapter in book:
            note = _("In the pictures, hearts are trumps and the level is 7.")
            ui.canvas.paragraph(note, body.column(0, 220).row(444, 82), 16, theme.SOFT_INK)
        if self._chapter == "glossary":
            self._draw_glossary(ui, page)
        else:
            entries, order = (
                self._entries(),
                order_for("H", "7", self._rules) if self._chapter in book else None,
            )
            room = page.row(0, page.h - 52 * (len(entries) > _ENTRIES_A_PAGE))
            self._draw_entries(ui, room, entries[self._page * _ENTRIES_A_PAGE :][:_ENTRIES_A_PAGE], order)
        pages = Box.around((page.cx, page.bottom - 22), 200, 42)
        ui.pager(pages, self._page, *self._paging, partial(setattr, self, "_page"))
        ui.button("close", body.column(0, 220).row(body.h - 52, 48), _("OK"), self.nav.close, "gold")

    def _draw_entries(self, ui: Controls, page: Box, entries: list[Entry], order: Order | None) -> None:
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
        for index, term in enumerate(glossary()[self._page * _TERMS_A_PAGE :][:_TERMS_A_PAGE]):
            row = page.row(index * 66, 61)
            ui.canvas.panel(row, theme.PAPER_DARK, 10)
            name = term.name()
            ui.canvas.bold(name, row.column(14, 190).row(4, 30), 20, theme.INK, "left")
            other = term.name.en if name == term.name.zh else term.name.zh
            ui.canvas.text(other, row.column(14, 190).row(35, 20), 15, theme.SOFT_INK, "left")
            ui.canvas.paragraph(term.meaning(), row.column(214, row.w - 226).inset(0, 2), 18)
