"""The players round the table: a figure on its name plate, with badges beside it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.looks import Mood
from game.players import cast
from game.rooms.messages import RoomState
from game.table.page_screen import Badge
from game.ui.kit import art, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.portraits import draw_figure, side_colour
from game.ui.table.players import draw_computer_mark
from game.ui.table.ring_layout import RingLayout
from game.words import wording

_NAME_SIZE, _BADGE_SIZE = 19, 18
# Latin letters hang below the line, so text is set a little high on its plate.
_LIFT = -1.5
_PADDING, _GAP, _POINTER = 7, 3, 16


class SeatPlate(NamedTuple):
    """The most important `badges` come first, since those that do not fit are left out.

    The lowest line of them is left free if the seat `has_button`.
    """

    side: int | None
    mood: Mood | None
    badges: Sequence[Badge]
    has_button: bool
    is_speaking: bool


def _looks(canvas: Canvas, style: str) -> tuple[art.Fill, theme.Colour]:
    if style.startswith("suit-"):
        return theme.CARD, canvas.ink(style.removeprefix("suit-"))
    return {
        "dealer": (theme.RED, theme.TEXT),
        "points": (theme.GOLD_LIGHT, theme.INK),
        "paper": (theme.PAPER, theme.INK),
        "grey": (theme.TRACK, theme.TEXT),
        **{f"side-{side}": (ink, theme.TEXT) for side, ink in enumerate(theme.TEAM_INKS)},
    }.get(style, (theme.PROMPT, theme.TEXT))


def _flowed(
    canvas: Canvas, lines: list[Box], badges: Sequence[Badge], *, leftward: bool
) -> Iterator[tuple[Badge, Box]]:
    """Each in the first line that has room, starting from the figure."""
    free = list(lines)
    for badge in badges:
        width = min(lines[0].w, canvas.measure(badge.words, canvas.sized(_BADGE_SIZE)) + 2 * _PADDING)
        if (at := next((at for at, line in enumerate(free) if width <= line.w), None)) is not None:
            line = free[at]
            yield badge, line.column(-width if leftward else 0, width)
            free[at] = line.column(0 if leftward else width + _GAP, line.w - width - _GAP)


def draw_seat(
    canvas: Canvas, layout: RingLayout, state: RoomState, seat: int, place: int, content: SeatPlate
) -> None:
    side, mood, badges, has_button, is_speaking = content
    (plate, name), figure, to_act = (
        layout.name_plate(place),
        layout.figure(place),
        state.waiting_for == (seat,),
    )
    canvas.panel(plate, theme.BUTTON_GOLD if to_act else theme.WOOD, 12, side_colour(side), 2)
    draw_figure(
        canvas, cast(state.players)[seat], figure.moved(0, -2), mood or ("thinking" if to_act else "calm")
    )
    draw_computer_mark(canvas, state, seat, figure.moved(-8, 8))
    if to_act:
        canvas.picture("right", name.column(0, _POINTER - 2), theme.INK)
        name = name.column(_POINTER, name.w - _POINTER)
    canvas.bold(
        wording.player_name(state.players, seat),
        name.moved(0, _LIFT),
        _NAME_SIZE,
        theme.INK if to_act else theme.TEXT,
    )
    lines = layout.badge_lines(place)[has_button:]
    lines = [it for it in lines if not (is_speaking and it.overlaps(layout.bubble(place)))]
    for badge, box in _flowed(canvas, lines, badges if lines else (), leftward=layout.faces_left(place)):
        fill, ink = _looks(canvas, badge.style)
        canvas.panel(box, fill, 9)
        canvas.text(badge.words, box.inset(4, 0).moved(0, _LIFT), _BADGE_SIZE, ink)
