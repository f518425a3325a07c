"""Buttons and other controls. Each frame declares them afresh; input goes to the last frame's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas

Value = TypeVar("Value")
Style = Literal["gold", "jade", "paper"]
_LOOKS = {
    "gold": (theme.BUTTON_GOLD, theme.GOLD_DARK, theme.INK),
    "jade": (theme.JADE, theme.JADE_LIGHT, theme.TEXT),
    "paper": (theme.BUTTON_PAPER, theme.PAPER_LINE, theme.INK),
}


class Control(NamedTuple):
    box: Box
    activate: Callable[[], None]


class Controls:
    """`focus` is the control that the keyboard is on."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.live: dict[str, Control] = {}
        self.focus: str | None = None
        self.hovered: str | None = None
        self.pressed: str | None = None

    def at(self, point: Point) -> str | None:
        return next(
            (name for name, control in reversed(self.live.items()) if control.box.contains(point)), None
        )

    def activate(self, name: str | None) -> bool:
        control = self.live.get(name or "")
        if control:
            control.activate()
        return control is not None

    def move_focus(self, step: int) -> None:
        names = list(self.live)
        if names:
            start = names.index(self.focus) if self.focus in names else -1 if step > 0 else 0
            self.focus = names[(start + step) % len(names)]

    def area(self, name: str, box: Box, activate: Callable[[], None], radius: float = 12) -> None:
        """Make something already drawn clickable."""
        self.live[name] = Control(box, activate)
        if name == self.hovered:
            self.canvas.panel(box, theme.HOVER, radius)
        if name == self.focus:
            self.canvas.outline(box.inset(-4), theme.FOCUS, radius + 4)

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
    ) -> None:
        canvas, radius = self.canvas, min(box.h / 2, 26)
        fill, edge, ink = _LOOKS[style]
        if not enabled:
            canvas.panel(box, theme.PAPER_DARK if style == "paper" else theme.BUTTON_OFF, radius)
            canvas.bold(label, box.inset(8, 0), size, theme.INK_OFF if style == "paper" else theme.TEXT_OFF)
            return
        canvas.panel(box.moved(0, 3), theme.SHADOW, radius)
        face = box.moved(0, 2) if name == self.pressed else box
        canvas.panel(face, fill, radius, edge, 1.2)
        self.area(name, face, activate, radius)
        canvas.bold(label, face.inset(8, 0), size, ink)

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
        for step, icon, cell in ((-1, "left", box.column(0, box.h)), (1, "right", box.column(-box.h, box.h))):
            self.icon_button(
                f"{name}:{icon}", cell, icon, partial(choose, options[(at + step) % len(options)][0]), "paper"
            )
