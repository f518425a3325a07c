"""What is always on show: the levels, the wild card, the goal, and the tribute or the card count."""

from collections import Counter

from engine.cards import JOKERS, rank_label
from engine.guandan.order import rank_of
from engine.guandan.view import SeatView
from game.guandan import captions
from game.i18n import _
from game.rooms.client import TableClient
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import card_ink
from game.ui.table.levels import draw_deal_label, draw_levels


def draw_status(canvas: Canvas, box: Box, client: TableClient[SeatView], hidden: tuple[str, ...]) -> None:
    view, upper, lower = client.view, box.row(5, 34).inset(10, 0), box.row(42, 33).inset(10, 0)
    canvas.plate(box)
    if "sides" not in hidden:
        draw_levels(canvas, upper, client, view.standing.levels)
        canvas.bold(captions.whose_deal(client), upper.column(-124, 124), 17, align="right")
    level = rank_label(view.standing.level)
    facts = (_("Level"), level, theme.INK), (_("Wild"), f"♥{level}", theme.RED)
    for label, value, ink in facts:
        left, width = canvas.measure(label, canvas.sized(17)) + 5, canvas.measure(value, 24, "sans-bold") + 12
        canvas.text(label, lower, 17, theme.MUTED, "left")
        canvas.panel(lower.column(left, width), theme.CARD, 8)
        canvas.bold(value, lower.column(left, width), 24, ink)
        lower = lower.column(left + width + 8, lower.w - left - width - 8)
    draw_deal_label(canvas, lower, client, hidden)


def draw_tribute(canvas: Canvas, box: Box, client: TableClient[SeatView]) -> None:
    lines = captions.tribute_lines(client)
    canvas.plate(box)
    for at, line in enumerate(lines):
        row = box.inset(10, 6).row(at * (box.h - 12) / len(lines), (box.h - 12) / len(lines))
        canvas.text(line, row, 18, theme.TEXT if client.view.tributes else theme.MUTED)


def draw_counter(canvas: Canvas, box: Box, view: SeatView) -> None:
    """The cards in the other hands, by rank. Four or more may be a bomb."""
    unseen, ranks = Counter(map(rank_of, view.unseen)), view.order.ranks[::-1]
    canvas.panel(box, theme.PAPER, 12, theme.GOLD_DARK, 1.5)
    for rank, cell in zip(ranks, box.inset(5, 4).split(len(ranks)), strict=True):
        head, count = cell.row(2, cell.h / 2 - 2), cell.row(cell.h / 2, cell.h / 2)
        if rank == view.order.level:
            canvas.panel(cell, theme.GOLD_LIGHT, 5)
        if rank in JOKERS:
            canvas.picture("cap", head.inset(2, 4), card_ink(canvas, rank))
        else:
            canvas.text(rank_label(rank), head, 19, theme.SOFT_INK)
        if unseen[rank]:
            canvas.bold(str(unseen[rank]), count, 22, theme.RED if unseen[rank] >= 4 else theme.INK)
        else:
            canvas.panel(Box.around(count.centre, 10, 2), theme.INK_OFF, 1)
