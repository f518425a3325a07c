"""The small dialogs that tell the player something, or ask."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.looks import Mood
from game.scenes.base import Dialog
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host


class Notice(Dialog):
    """With a `mood`, the ox says it."""

    outlasts_deal = True

    def __init__(self, title: str, message: str, mood: Mood | None = None) -> None:
        self._title, self._message, self._mood = title, message, mood

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, self._title, *((900, 420) if self._mood else (720, 380)))
        words = body.row(0, body.h - 60)
        if self._mood:
            draw_host(ui.canvas, (body.x + 106, body.y + 252), 196, self._mood)
            words = words.column(226, words.w - 226)
        ui.canvas.paragraph(self._message, words, 19)
        self.close_button(ui, body)


class Question(Dialog):
    """If it is `risky`, Enter and the gold button answer no."""

    def __init__(
        self,
        title: str,
        message: str,
        yes: str,
        then: Callable[[], None],
        *,
        risky: bool = False,
    ) -> None:
        self.default = "no" if risky else "yes"
        self._title, self._message, self._yes, self._then = title, message, yes, then

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, self._title, 640, 280)
        ui.canvas.paragraph(self._message, body.row(0, body.h - 60), 19, align="centre")
        self.answer_buttons(ui, body)

    def answer_buttons(self, ui: Controls, body: Box) -> None:
        no, yes = Box.around((body.cx, body.bottom - 24), 420, 48).split(2, 20)
        ui.button("no", no, _("Cancel"), self.escape, "gold" if self.default == "no" else "paper")
        ui.button(
            "yes",
            yes,
            self._yes,
            partial(self.close_and, self._then),
            "gold" if self.default == "yes" else "paper",
        )


class OxDialog(Dialog):
    """The ox, a few words and two buttons."""

    height = 420

    def speak(self, ui: Controls, title: str, mood: Mood, words: str) -> list[Box]:
        """Draw the sheet, and return the places for its two buttons."""
        body = self.sheet(ui, title, 900, self.height)
        draw_host(ui.canvas, (body.x + 106, body.y + 252), 196, mood)
        ui.canvas.paragraph(words, body.column(226, body.w - 226).row(0, 260), 20)
        return Box.around((body.cx, body.bottom - 26), 620, 52).split(2, 20)
