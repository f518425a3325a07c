"""Buttons and other controls. Each frame declares them afresh; input goes to the last frame's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from game.sound.effects import Speaker
from game.ui.kit import theme
from game.ui.kit.art import Fill
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

DOUBLE_CLICK_SECONDS = 0.5

Value = TypeVar("Value")
Style = Literal["gold", "jade", "paper", "dark"]
_LOOKS: dict[Style, tuple[Fill, Colour, Colour]] = {
    "gold": (theme.BUTTON_GOLD, theme.GOLD_DARK, theme.INK),
    "jade": (theme.JADE, theme.JADE_LIGHT, theme.TEXT),
    "paper": (theme.BUTTON_PAPER, theme.PAPER_LINE, theme.INK),
    "dark": (theme.PLATE, theme.PLATE_EDGE, theme.TEXT),
}


class Control(NamedTuple):
    """A `guarded` one ignores, for several seconds, a click on the spot where another was clicked."""

    box: Box
    activate: Callable[[], None]
    takes_focus: bool = True
    guarded: bool = False


class Controls:
    """`focus` is the control that the keyboard is on, and `pointer` is where the mouse last was.
    `gold` names the frame's gold buttons.

    While `only` is set, buttons with other names are left out. A name counts up to its colon.
    """

    def __init__(self, canvas: Canvas, sound: Speaker) -> None:
        self.canvas, self._sound = canvas, sound
        self.pointer: Point = (0, 0)
        self.only: frozenset[str] | None = None
        self.live: dict[str, Control] = {}
        self.gold: list[str] = []
        self.focus: str | None = None
        self.hovered: str | None = None
        self.pressed: str | None = None

    def shows(self, name: str) -> bool:
        return self.only is None or name.partition(":")[0] in self.only

    def at(self, point: Point) -> str | None:
        return next(
            (name for name, control in reversed(self.live.items()) if control.box.contains(point)), None
        )

    def activate(self, name: str | None) -> bool:
        control = self.live.get(name or "")
        if control:
            self._sound("click")
            control.activate()
        return control is not None

    def move_focus(self, step: int) -> None:
        names = [name for name, control in self.live.items() if control.takes_focus]
        if names:
            start = names.index(self.focus) if self.focus in names else -1 if step > 0 else 0
            self.focus = names[(start + step) % len(names)]

    def area(
        self,
        name: str,
        box: Box,
        activate: Callable[[], None],
        radius: float = 12,
        *,
        guarded: bool = False,
    ) -> None:
        """Make something already drawn clickable."""
        self.live[name] = Control(box, activate, not guarded, guarded)
        if name == self.hovered:
            self.canvas.panel(box, theme.HOVER, radius)
        if name == self.focus:
            self.canvas.outline(box.inset(-4), theme.FOCUS, radius + 4)

    def _face(
        self, name: str, box: Box, activate: Callable[[], None], style: Style, enabled: bool, radius: float
    ) -> tuple[Box, Colour]:
        """Draw a blank button, and return where its label goes and in what colour."""
        canvas, (fill, edge, ink) = self.canvas, _LOOKS[style]
        if not enabled:
            canvas.panel(box, theme.PAPER_DARK if style == "paper" else theme.BUTTON_OFF, radius)
            return box, theme.INK_OFF if style == "paper" else theme.TEXT_OFF
        canvas.panel(box.moved(0, 3), theme.SHADOW, radius)
        face = box.moved(0, 2) if name == self.pressed else box
        canvas.panel(face, fill, radius, edge, 1.2)
        self.area(name, face, activate, radius)
        if style == "gold":
            self.gold.append(name)
        return face, ink

    def button(
        self,
        name: str,
        box: Box,
        label: str,
        activate: Callable[[], None],
        style: Style = "jade",
        *,
        enabled: bool = True,
        size: float = 19,
        icon: str = "",
    ) -> None:
        if not self.shows(name):
            return
        canvas = self.canvas
        face, ink = self._face(name, box, activate, style, enabled, min(box.h / 2, 26))
        room = face.inset(10, 0)
        if icon:
            width = min(room.w, canvas.measure(label, canvas.sized(size), "sans-bold") + size + 9)
            room = Box.around(room.centre, width, room.h)
            canvas.picture(icon, room.column(0, size + 2), ink)
            room = room.column(size + 9, width - size - 9)
        canvas.bold(label, room, size, ink)

    def tool(
        self,
        name: str,
        box: Box,
        icon: str,
        label: str,
        activate: Callable[[], None],
        *,
        on: bool = False,
        enabled: bool = True,
    ) -> None:
        """A small button with its picture over its name."""
        if not self.shows(name):
            return
        face, ink = self._face(name, box, activate, "gold" if on else "jade", enabled, 14)
        self.canvas.picture(icon, Box.around((face.cx, face.y + 13), 19, 19), ink)
        self.canvas.bold(label, face.row(26, 20).inset(6, 0), 15, ink)

    def icon_button(
        self, name: str, box: Box, icon: str, activate: Callable[[], None], style: Style = "jade"
    ) -> None:
        self.button(name, box, "", activate, style)
        self.canvas.picture(icon, Box.around(box.centre, box.h / 2, box.h / 2), _LOOKS[style][2])

    def chip(self, name: str, box: Box, label: str, on: bool, activate: Callable[[], None]) -> None:
        """One option, filled in and bold when it is chosen."""
        self.canvas.panel(
            box, theme.JADE if on else theme.BUTTON_PAPER, 9, theme.JADE[1] if on else theme.PAPER_LINE, 1.2
        )
        self.area(name, box, activate, 9)
        self.canvas.text(
            label, box.inset(3, 0), 17, theme.TEXT if on else theme.INK, face="sans-bold" if on else "sans"
        )

    def choice(
        self,
        name: str,
        box: Box,
        options: Sequence[tuple[Value, str]],
        chosen: Value,
        choose: Callable[[Value], None],
    ) -> None:
        """A row of options, one of them chosen. Each control is called "<name>:<value>"."""
        for (value, label), cell in zip(options, box.split(len(options), 6), strict=True):
            self.chip(f"{name}:{value}", cell, label, value == chosen, partial(choose, value))

    def _arrows(self, name: str, box: Box, move: Callable[[int], None]) -> None:
        """One at each end of the box. They move by -1 and 1."""
        self.icon_button(f"{name}:left", box.column(0, box.h), "left", partial(move, -1), "paper")
        self.icon_button(f"{name}:right", box.column(-box.h, box.h), "right", partial(move, 1), "paper")

    def stepper(
        self,
        name: str,
        box: Box,
        options: Sequence[tuple[Value, str]],
        chosen: Value,
        choose: Callable[[Value], None],
    ) -> None:
        """The chosen option between two arrows, which go round the list."""
        at = [value for value, _ in options].index(chosen)
        self.canvas.panel(box, theme.WHITE, box.h / 2, theme.PAPER_LINE, 1.2)
        self.canvas.bold(options[at][1], box.inset(box.h + 2, 0), 18, theme.INK)
        self._arrows(name, box, lambda step: choose(options[(at + step) % len(options)][0]))

    def slider(self, name: str, box: Box, value: int, most: int, choose: Callable[[int], None]) -> None:
        """A level from 0 to `most`, set by the arrows or by clicking a bar. It needs no dragging."""
        self._arrows(name, box, lambda step: choose(max(0, min(most, value + step))))
        for level, cell in enumerate(box.column(box.h + 8, box.w - 2 * box.h - 60).split(most), 1):
            height = box.h * (0.25 + 0.65 * level / most)
            bar = Box(cell.x + 3, cell.bottom - height - 2, cell.w - 6, height)
            self.canvas.panel(bar, theme.JADE if level <= value else theme.PAPER_LINE, 4)
            self.live[f"{name}:{level}"] = Control(cell, partial(choose, level), takes_focus=False)
        self.canvas.bold(str(value), box.column(-box.h - 48, 44), 20, theme.INK)

    def picture_option(self, name: str, box: Box, label: str, on: bool, activate: Callable[[], None]) -> None:
        """A frame with a caption, ticked when chosen. The caller draws the picture in it."""
        canvas = self.canvas
        canvas.panel(
            box, theme.JADE if on else theme.PAPER_DARK, 14, theme.GOLD if on else theme.PAPER_LINE, 2
        )
        self.area(name, box, activate, 14)
        caption = box.row(box.h - 42, 36).inset(8, 0)
        if on:
            canvas.picture("tick", caption.column(2, 18), theme.GOLD_LIGHT)
        canvas.bold(label, caption.inset(22 * on, 0), 19, theme.TEXT if on else theme.INK)
