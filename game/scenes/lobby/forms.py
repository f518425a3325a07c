"""The tiles from which a form of a game is chosen."""

from collections.abc import Sequence
from itertools import cycle

from game.i18n import _
from game.scenes.game_screens import Form
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.table.cards import card_sprite, fan

_A_PAGE, _MOST_LARGE, _GAP = 12, 6, 8
_SMALLEST_TITLE = 18


def draw_form_cards(cards: str, canvas: Canvas, box: Box) -> None:
    for card, place in zip(cards.split(), fan(len(cards.split()), box), strict=True):
        canvas.sprite(card_sprite(canvas, card, place.w, None), place.centre)


class FormGrid:
    """The form that was chosen when it opened comes first, and choosing another moves no tile."""

    def __init__(self, forms: Sequence[Form]) -> None:
        self._first, self.pages = next((it.name for it in forms if it.is_chosen), ""), Pages(_A_PAGE)

    def draw(self, ui: Controls, box: Box, forms: Sequence[Form]) -> None:
        first = self.pages.first_of(len(forms))
        shown = sorted(forms, key=lambda it: it.name != self._first)[first : first + _A_PAGE]
        across, rows = (4, 3) if len(forms) > _MOST_LARGE else (-(-len(forms) // 2), 2)
        height = (box.h + _GAP) / rows
        for at, (form, colour) in enumerate(zip(shown, cycle(theme.TILES))):
            cell = box.row(at // across * height, height - _GAP).split(across, _GAP)[at % across]
            _draw_form(ui, cell, form, colour, is_large=rows == 2)


def _draw_form(ui: Controls, cell: Box, form: Form, colour: str, *, is_large: bool) -> None:
    canvas, on, inside = ui.canvas, form.is_chosen, cell.inset(8, 7)
    canvas.panel(cell, theme.GOLD_LIGHT if on else theme.PAPER_DARK, 14, theme.GOLD_DARK, 3 * on)
    top = inside.row(0, 116 if is_large else 60)
    picture = top.column(0, min(top.w * 0.48, top.w - 200) if is_large else 88)
    canvas.panel(picture, theme.TILES[colour], 10)
    form.draw_picture(canvas, picture.inset(10 if is_large else 5))
    name = top.column(picture.w + 10, top.w - picture.w - 10)
    size = 28 if is_large else 21
    if canvas.measure(form.title, _SMALLEST_TITLE, "sans-bold") <= name.w:
        canvas.bold(form.title, name, size, theme.INK, "left")
    else:
        canvas.paragraph(form.title, name, size, face="sans-bold")
    canvas.paragraph(form.about, inside.row(top.h + 1, inside.h - top.h - 25), 20 if is_large else 17)
    also = _("Also: {names}").format(names=form.also) if form.also else ""
    canvas.text(also, inside.row(inside.h - 23, 23), 18 if is_large else 16, theme.JADE[1], "left")
    ui.area(form.name, cell, form.choose, 14)
    if on:
        badge = Box(cell.x - 6, cell.y - 6, 28, 28)
        canvas.panel(badge, theme.JADE, 14, theme.GOLD_LIGHT, 1.5)
        canvas.picture("tick", badge.inset(5), theme.TEXT)
