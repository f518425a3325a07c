"""The players round the table: a portrait, a name, and badges that flow under it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.looks import Mood
from game.rooms.messages import RoomState
from game.table.page_screen import Badge
from game.ui.kit import art, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.players import draw_computer_mark, draw_player
from game.ui.table.ring_layout import RingLayout
from game.words import wording

_NAME_SIZE, _BADGE_SIZE = 21, 18
_PADDING, _GAP, _POINTER = 4, 7, 18


class SeatPlate(NamedTuple):
    """The most important `badges` come first, since those that do not fit are left out."""

    side: int | None
    mood: Mood | None
    badges: Sequence[Badge]
    has_button: bool


class _Inked(NamedTuple):
    """One with no `fill` is plain text."""

    words: str
    fill: art.Fill | None = None
    ink: theme.Colour = theme.MUTED


def _looks(canvas: Canvas, style: str) -> tuple[art.Fill | None, theme.Colour]:
    if style.startswith("suit-"):
        return theme.CARD, canvas.ink(style.removeprefix("suit-"))
    return {
        "dealer": (theme.RED, theme.TEXT),
        "points": (theme.GOLD_LIGHT, theme.INK),
        "paper": (theme.PAPER, theme.INK),
        "grey": (theme.TRACK, theme.TEXT),
        **{f"side-{side}": (ink, theme.TEXT) for side, ink in enumerate(theme.TEAM_INKS)},
    }.get(style, (None, theme.MUTED))


def _flowed(canvas: Canvas, lines: list[Box], badges: Sequence[Badge]) -> list[tuple[_Inked, Box]]:
    free = list(lines)
    placed: list[tuple[_Inked, Box]] = []
    for badge in (_Inked(it.words, *_looks(canvas, it.style)) for it in badges):
        for at, line in enumerate(free):
            before = [each for each, box in placed if box.y == line.y]
            parted = bool(before) and not badge.fill and not before[-1].fill
            shown = badge._replace(words="· " * parted + badge.words)
            width = canvas.measure(shown.words, canvas.sized(_BADGE_SIZE)) + 2 * _PADDING * bool(badge.fill)
            if width <= line.w:
                placed.append((shown, line.column(0, width)))
                free[at] = line.column(width + _GAP, line.w - width - _GAP)
                break
    return placed


def draw_seat(
    canvas: Canvas,
    layout: RingLayout,
    state: RoomState,
    seat: int,
    place: int,
    content: SeatPlate,
) -> None:
    """The plate is as wide as its words, unless it has no badges or its last line is left for a button."""
    side, mood, badges, has_button = content
    (name_line, *lines), plate = layout.seat_lines(place), layout.seat(place)
    name, to_act = wording.player_name(state.players, seat), state.waiting_for == (seat,)
    placed = _flowed(canvas, lines[:1] if has_button else lines, badges)
    spare = drop = 0.0
    if placed and not has_button:
        named = name_line.x + canvas.measure(name, canvas.sized(_NAME_SIZE), "sans-bold") + _POINTER
        spare = max(0.0, name_line.right - max(named, *(box.right for _badge, box in placed)) - 4)
        drop = 12 * all(box.y == lines[0].y for _badge, box in placed)
    shift = spare * layout.faces_left(place)
    plate_fill = theme.BUTTON_GOLD if to_act else theme.PLATE
    canvas.panel(plate.column(shift, plate.w - spare), plate_fill, 16, theme.PLATE_EDGE, 1.2)
    avatar, name_line = layout.avatar(place), name_line.moved(shift, drop)
    draw_player(canvas, state.players, seat, side, avatar, mood or ("thinking" if to_act else "calm"))
    draw_computer_mark(canvas, state, seat, avatar.moved(-8, 10))
    if to_act:
        canvas.picture("right", name_line.column(0, _POINTER - 2), theme.INK)
        name_line = name_line.column(_POINTER, name_line.w - _POINTER)
    canvas.bold(name, name_line, _NAME_SIZE, theme.INK if to_act else theme.TEXT, "left")
    for (words, fill, ink), box in placed:
        if fill:
            canvas.panel(box.moved(shift, drop).inset(0, 0.5), fill, 7)
        canvas.text(words, box.moved(shift, drop), _BADGE_SIZE, theme.INK if to_act and not fill else ink)
