"""A review's chart: the seat's chance of winning the deal after each of its choices."""

from collections.abc import Sequence

from engine.review import Grade, Graded
from game.i18n import _
from game.rooms.reviewer import Reviewer
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas


def _draw_axes(canvas: Canvas, box: Box, plot: Box, tricks: int) -> None:
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        canvas.rule(Box(plot.x, y, plot.w, 1), theme.PAPER_LINE)
        canvas.text(f"{share:.0%}", Box(box.x + 4, y - 10, 58, 20), 17, theme.SOFT_INK, "right")
    under = Box(box.x + 4, plot.bottom + 11, 58, 20)
    canvas.text(_("Trick"), under, 17, theme.SOFT_INK, "right")
    for trick in range(1, tricks + 1, 1 + tricks // 16):
        x = plot.x + plot.w * trick / (tricks + 1)
        canvas.text(str(trick), Box.around((x, under.cy), 36, 20), 17, theme.SOFT_INK)


def _draw_mark(canvas: Canvas, at: Point, kind: str) -> None:
    fill, icon = {
        "mistake": (theme.RED, "cross"),
        "praised": (theme.JADE[1], "tick"),
        "helped": (theme.INK_OFF, ""),
    }[kind]
    side = 26 if icon else 16
    canvas.panel(Box.around(at, side, side), fill if icon else theme.WHITE, side / 2, fill, 2)
    if icon:
        canvas.picture(icon, Box.around(at, 15, 15), theme.WHITE)


def draw_chance_chart(
    canvas: Canvas, box: Box, reviewer: Reviewer, graded: Sequence[Graded], end: object, won: bool | None
) -> None:
    """`won` is None until every choice has been graded."""
    canvas.panel(box, theme.WHITE, 12, theme.PAPER_LINE, 1)
    plot, tricks = Box(box.x + 74, box.y + 54, box.w - 170, box.h - 92), reviewer.progress(end)
    _draw_axes(canvas, box, plot, tricks)
    of_match = graded and reviewer.chance_is_of_match(graded[-1].view)
    title = _("Chance of winning the match") if of_match else _("Chance of winning the deal")
    canvas.text(title, box.row(6, 28).column(12, 400), 18, theme.SOFT_INK, "left")
    names = {"mistake": _("Mistake"), "praised": _("Well played"), "helped": _("With help")}
    for (kind, name), cell in zip(names.items(), box.row(6, 28).column(-540, 530).split(3), strict=True):
        _draw_mark(canvas, (cell.x + 12, cell.cy), kind)
        canvas.text(name, cell.column(32, cell.w - 32), 17, theme.SOFT_INK, "left")

    def place(trick: float, chance: float) -> Point:
        return plot.x + plot.w * trick / (tricks + 1), plot.bottom - plot.h * chance

    dots = [place(reviewer.progress(it.view), it.verdict.prospect.chance) for it in graded]
    last = [] if won is None else [place(tricks + 1, won)]
    canvas.polyline(dots + last, theme.JADE[0], 3)
    for dot, each in zip(dots, graded, strict=True):
        if each.helper or each.verdict.grade in (Grade.MISTAKE, Grade.PRAISED):
            _draw_mark(canvas, dot, "helped" if each.helper else each.verdict.grade.value)
        else:
            canvas.panel(Box.around(dot, 8, 8), theme.JADE[1], 4)
    for _x, y in last:
        canvas.bold(
            _("Victory") if won else _("Defeat"), Box(plot.right + 8, y - 12, 84, 24), 19, theme.INK, "left"
        )
