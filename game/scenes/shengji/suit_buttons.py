"""The buttons for the suits and no-trump, which light up when they can be used, with Pass."""

from engine.cards import NO_TRUMP
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.shengji.table import Table


def _draw_suit(canvas: Canvas, box: Box, suit: str, count: int) -> None:
    ink, centre = canvas.ink(suit) if count else theme.SUIT_OFF, box.cx - (17 if count else 0)
    if suit == NO_TRUMP:
        canvas.bold(terms.trump_mark(suit), Box.around((centre + 2 * bool(count), box.cy), 44, 28), 20, ink)
    else:
        canvas.picture(f"suit-{suit}", Box.around((centre, box.cy), 28, 28), ink)
    if count:
        indent = 6 if suit == NO_TRUMP else 0
        canvas.bold(f"×{count}", box.column(box.w / 2 + indent, 36 - indent), 21, theme.INK)


def draw_declaring_offers(ui: Controls, table: Table) -> None:
    layout, shows = table.layout, table.controller.shows()
    boxes = dict(zip(shows, layout.suits_and_no_trump if NO_TRUMP in shows else layout.suits, strict=True))
    for name, label, activate, _is_main, enabled in table.controller.offers():
        if name == "pass" and enabled:
            ui.button(name, layout.decline, label, activate)
        elif (suit := name.partition(":")[2]) and ui.shows(name):
            ui.button(name, boxes[suit], "", activate, "gold", enabled=enabled)
            _draw_suit(ui.canvas, boxes[suit], suit, len(shows[suit]))
