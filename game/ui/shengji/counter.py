"""The counter (记牌器): the cards that a seat has not seen, and the suits that others have run out of."""

from functools import lru_cache

from engine.cards import BIG_JOKER, JOKERS, Card, Cards, rank_label
from engine.shengji.bots.memory import Memory
from engine.shengji.order import TRUMPS, Order
from engine.shengji.view import SeatView
from game.i18n import _
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import card_ink
from game.words import wording

_ROWS = 6
_latest: tuple[SeatView, Memory] | None = None


def counted(view: SeatView) -> Memory:
    """The same count that a computer player keeps, from the same seat view."""
    global _latest
    if _latest is None or _latest[0] is not view:
        _latest = view, Memory(view)
    return _latest[1]


@lru_cache(maxsize=1)
def _faces_by_suit(order: Order) -> dict[str, Cards]:
    """Every face, high to low, with the suits in the order of a hand."""
    faces = order.arranged(order.suit)
    return {suit: order.in_suit(faces, suit) for suit in dict.fromkeys(map(order.suit.__getitem__, faces))}


def draw_suit_mark(canvas: Canvas, suit: str, box: Box) -> None:
    if suit == TRUMPS:
        canvas.picture("star", box, theme.STAR)
    else:
        canvas.picture(f"suit-{suit}", box, canvas.ink(suit))


def _draw_count(canvas: Canvas, count: int, cell: Box, size: float) -> None:
    if count:
        canvas.bold(str(count), cell, size, theme.INK)
    else:
        canvas.panel(Box.around(cell.centre, size / 2, 2), theme.INK_OFF, 1)


def _draw_top(canvas: Canvas, card: Card, count: int, cell: Box, size: float) -> None:
    """The word JOKER is too long for the cell, so a cap stands for it: large for the big one."""
    ink = card_ink(canvas, card) if count else theme.INK_OFF
    name = wording.joker_mark(card) if card in JOKERS else wording.card_name(card)
    if name.isascii():
        side = size * (1.3 if card == BIG_JOKER else 0.85)
        canvas.picture("cap", Box.around(cell.column(0, cell.w * 0.5).centre, side, side), ink)
        name, cell = "", cell.column(cell.w * 0.45, cell.w * 0.55)
    canvas.text(f"{name}×{count}", cell, size, ink, face="sans-bold" if count else "sans")


def _top_trumps(view: SeatView) -> list[Card]:
    return [card for card in _faces_by_suit(view.order)[TRUMPS] if card in JOKERS or card[0] == view.level]


def draw_counter(canvas: Canvas, box: Box, view: SeatView) -> None:
    """Jokers and level cards along the top, then a row for each suit's other ranks, and its total.

    A constant 2 keeps its place in the row of its printed suit, marked as a trump.
    """
    memory, order, tops = counted(view), view.order, _top_trumps(view)
    suits = _faces_by_suit(order)
    canvas.panel(box, theme.PAPER, 10, theme.GOLD_DARK, 1.5)
    inside = box.inset(5, 3)
    rows = [inside.row(index * inside.h / _ROWS, inside.h / _ROWS) for index in range(_ROWS)]
    size = round(rows[0].h * 0.76)
    for card, cell in zip(tops, rows[0].inset(0, 1).split(len(tops), 3), strict=True):
        count = memory.unseen[card]
        canvas.panel(cell, theme.GOLD_LIGHT if count else theme.PAPER_DARK, 5)
        _draw_top(canvas, card, count, cell.inset(2, 0), size)
    # In no-trump the trumps have no row of their own.
    plain_suits = {
        suit: plain
        for suit, faces in suits.items()
        if (plain := [it for it in faces if it not in order.constant])
    }
    for row, (suit, plain) in zip(rows[2:], plain_suits.items(), strict=True):
        plain += [
            it for it in suits[TRUMPS] if it in order.constant and it not in tops and it[1] == plain[0][1]
        ]
        mark, total = row.column(0, row.w * 0.11), row.column(-row.w * 0.14, row.w * 0.14)
        cells = row.column(mark.w, row.w - mark.w - total.w).split(len(plain))
        if suit == TRUMPS:
            canvas.panel(row, theme.GOLD_LIGHT, 4)
            draw_suit_mark(canvas, TRUMPS, Box.around((mark.right - size * 1.9, mark.cy), size, size))
        draw_suit_mark(canvas, plain[0][1], Box.around((mark.right - size * 0.8, mark.cy), size, size))
        for card, cell in zip(plain, cells, strict=True):
            if card in order.constant:
                canvas.panel(cell, theme.GOLD_LIGHT, 4)
            _draw_count(canvas, memory.unseen[card], cell, size)
            if row is rows[2]:
                canvas.text(rank_label(card[0]), cell.moved(0, -row.h), size, theme.SOFT_INK)
        canvas.bold(str(memory.out[suit]), total, size, theme.JADE[1])
        if row is rows[2]:
            canvas.text(_("Total"), total.moved(0, -row.h), size, theme.SOFT_INK)


def voids_of(view: SeatView, seat: int) -> list[str]:
    return [suit for suit in _faces_by_suit(view.order) if (seat, suit) in counted(view).void]
