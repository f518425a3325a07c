"""The levels of two sides, on a table's status plate."""

from collections.abc import Collection, Sequence

from engine.cards import rank_label
from game.career.words import table_name
from game.i18n import _
from game.rooms.client import TableClient
from game.table.sides import side_name
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.words import wording


def draw_labelled(canvas: Canvas, line: Box, label: str, value: str, colour: theme.Colour) -> Box:
    """Returns the rest of the line."""
    start = canvas.measure(label, canvas.sized(17)) + 5
    canvas.text(label, line, 17, theme.MUTED, "left")
    canvas.bold(value, line.column(start, 140), 28, colour, "left")
    used = start + canvas.measure(value, 28, "sans-bold") + 11
    return line.column(used, line.w - used)


def draw_levels(canvas: Canvas, line: Box, client: TableClient, levels: Sequence[str]) -> None:
    """The person's own side comes first."""
    first = client.bottom % 2 if len(client.state.people) == 1 else 0
    line = draw_labelled(canvas, line, _("Levels:"), "", theme.TEXT).moved(-10, 0)
    for side in (first, 1 - first):
        line = draw_labelled(
            canvas, line, side_name(client, side), rank_label(levels[side]), theme.TEAMS[side]
        )


def draw_deal_label(canvas: Canvas, box: Box, client: TableClient, hidden: Collection[str]) -> None:
    view, event = client.view, client.state.event
    label = (
        table_name(event)
        if event and event.kind != "cup"
        else wording.deal_label(view.deal_number, view.deals_left)
    )
    colour = theme.GOLD if view.deals_left == 1 else theme.MUTED
    canvas.text(_("Practice") if "deal" in hidden else label, box, 17, colour, "right")
