"""The rule book: chapters with cards for pictures, and a glossary."""

from functools import partial

from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from game.i18n import _
from game.scenes.base import Dialog, Stage
from game.school.chapters import Entry, chapters
from game.school.lessons import glossary
from game.ui import theme
from game.ui.box import Box
from game.ui.cards import draw_card, fan
from game.ui.controls import Controls

_EXAMPLE_ORDER = order_for("H", "7")
_TERMS_A_PAGE = 8


class RuleBook(Dialog):
    """Away from a table, the rules are those of the lobby's preset."""

    def __init__(self, stage: Stage, rules: Rules | None = None) -> None:
        super().__init__(stage)
        self._rules = rules or (TRACTOR if stage.settings.tractors else STANDARD)
        self._chapter, self._page = "basics", 0
        self._pages = -(-len(glossary()) // _TERMS_A_PAGE)

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + steps))

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Rule book"), 1180, 680)
        book = chapters(self._rules)
        titles = {**{key: title for key, (title, _entries) in book.items()}, "glossary": _("Glossary")}
        for index, (key, title) in enumerate(titles.items()):
            cell = body.column(0, 220).row(4 + index * 60, 52)
            ui.chip(
                f"chapter:{key}", cell, title, key == self._chapter, partial(setattr, self, "_chapter", key)
            )
        note = _("In the pictures, hearts are trumps and the level is 7.")
        ui.canvas.paragraph(note, body.column(0, 220).row(426, 92), 16, theme.SOFT_INK)
        page = body.column(240, body.w - 240).row(4, 576)
        if self._chapter in book:
            self._draw_entries(ui, page, book[self._chapter][1])
        else:
            self._draw_glossary(ui, page)
        ui.button("close", body.column(0, 220).row(body.h - 52, 48), _("OK"), self.stage.close, "gold")

    def _draw_entries(self, ui: Controls, page: Box, entries: list[Entry]) -> None:
        canvas, step = ui.canvas, (page.h + 8) / len(entries)
        for index, (text, heading, words) in enumerate(entries):
            row, cards = page.row(index * step, step - 8), text.split()
            canvas.panel(row, theme.PAPER_DARK, 12)
            for card, box in zip(cards, fan(len(cards), row.column(12, 216)), strict=True):
                draw_card(canvas, card, box, _EXAMPLE_ORDER)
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
        pages = [(number, f"{number + 1}/{self._pages}") for number in range(self._pages)]
        box = Box.around((page.cx, page.bottom - 22), 200, 42)
        ui.stepper("page", box, pages, self._page, partial(setattr, self, "_page"))
