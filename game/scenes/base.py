"""What every scene and dialog is."""

from collections.abc import Callable

import pygame

from game.i18n import _
from game.ui.kit import theme
from game.ui.kit.art import Fill
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import Controls
from game.ui.kit.name_field import NameField
from game.ui.kit.pages import Pages
from game.ui.kit.toasts import ToastPlace


class Scene:
    """Controls get clicks first; the handlers here get what is left. Enter works the `default` control."""

    default = ""
    fade_seconds = 0.3
    # Where it has room for good news, which otherwise waits. At the top it stays, for slow readers.
    toast_place: ToastPlace | None = None
    # Whether large print keeps its text as large as at the table.
    has_table_text = False
    fields: tuple[NameField, ...] = ()
    # What the wheel turns. A scene with a list replaces it.
    pages = Pages(1)
    open: Callable[["Dialog"], None]

    def opener(self, dialog: Callable[..., "Dialog"], *args: object) -> Callable[[], None]:
        """For a button. The dialog is made only when it is clicked."""
        return lambda: self.open(dialog(*args))

    def advance(self, seconds: float) -> bool:
        """Let the scene's own animation run, and say whether the picture has changed."""
        return False

    def fades_from(self, earlier: "Scene") -> bool:
        return True

    def draw(self, ui: Controls) -> None:
        raise NotImplementedError

    def escape(self) -> None:
        """Esc was pressed."""

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        """A key with none of Ctrl, Alt and Cmd held. Say whether it meant anything."""
        return False

    def command_key(self, key: int, ui: Controls) -> None:
        """A key with Ctrl or Cmd held."""

    def press(self, point: Point, button: int, ui: Controls) -> None:
        """A mouse button went down outside every control."""

    def point_at(self, point: Point | None) -> bool:
        """The pointer has moved; None is onto a control or away. Say whether the picture has changed."""
        return False

    def scroll(self, steps: int) -> None:
        """The wheel was turned; down is positive."""
        self.pages.turn(steps)

    def release(self) -> None:
        """The left button came up."""


class Dialog(Scene):
    """A sheet of paper over the scene. The match waits under it. Opening it sets `open` and `close`."""

    default = "close"
    fade_seconds = 0.14
    # Whether it stays open when a table over the network moves on to another deal.
    outlasts_deal = False
    close: Callable[[], None]

    def escape(self) -> None:
        self.close()

    def close_and(self, then: Callable[[], None]) -> None:
        self.close()
        then()

    def sheet(self, ui: Controls, title: str, width: float, height: float) -> Box:
        """Draw the sheet, and return the space under its title."""
        ui.canvas.shade()
        box = draw_sheet(ui, title, width, height)
        ui.icon_button("dismiss", Box(box.right - 26, box.y - 58, 38, 38), "cross", self.escape, "paper")
        return box

    def close_button(self, ui: Controls, body: Box) -> None:
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("OK"), self.close, "gold")


def draw_sheet(ui: Controls, title: str, width: float, height: float, band: Fill = theme.LACQUER) -> Box:
    canvas = ui.canvas
    box = Box.around(canvas.box.centre, width, height)
    canvas.panel(box, theme.SHEET, 22, theme.GOLD_DARK, 3)
    heading = box.row(7, 56).inset(7, 0)
    canvas.panel(heading, band, 16, theme.GOLD, 1.5)
    canvas.bold(title, heading.inset(80, 0), 27, theme.GOLD_LIGHT)
    reach = canvas.measure(title, 27, "sans-bold") / 2 + 30
    for side in (-1, 1) if reach < width / 2 - 80 else ():
        canvas.picture("coin", Box.around((heading.cx + side * reach, heading.cy), 20, 20))
    return Box(box.x + 28, box.y + 74, box.w - 56, box.h - 96)
