"""What a deal has earned a person, beside its result sheet."""

from game.i18n import _
from game.rewards.deals import Earnings
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas


def draw_earnings(canvas: Canvas, box: Box, result: Earnings, *, is_practice: bool) -> None:
    canvas.panel(box, theme.TILES["plum"][1], 12, theme.GOLD, 1.2)
    gain = _("+{count} experience").format(count=result.experience)
    canvas.bold(gain, box.row(2, 21).inset(4, 0), 17, theme.GOLD_LIGHT)
    rating = _("Rating {rating} ({change:+})").format(rating=result.rating, change=result.change or 0)
    unrated = _("Not rated: practice") if is_practice else _("Not rated: help used")
    unrated = _("Not rated: cards seen") if result.seen else unrated
    if box.h > 40:
        canvas.text(unrated if result.change is None else rating, box.row(24, 17).inset(4, 0), 15)
