"""Reading a record on a thread, since a long one takes seconds to replay."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait

from game.i18n import _
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Trouble
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host

Loaded = SavedMatch | Trouble
# A record that is read within this time needs no dialog.
_PROMPT_SECONDS = 0.08


def open_match(services: Services, read: Callable[[], Loaded], use: Callable[[SavedMatch], None]) -> None:
    def then(loaded: Loaded) -> None:
        services.nav.report(loaded) if isinstance(loaded, Trouble) else use(loaded)

    if not services.thinkers.latest.threaded:
        then(read())
        return
    result: Future[Loaded] = Future()

    def work() -> None:
        try:
            result.set_result(read())
        except Exception as error:
            result.set_exception(error)

    # A daemon, so that quitting does not wait for a record that was cancelled.
    threading.Thread(target=work, name="reader", daemon=True).start()
    if wait([result], _PROMPT_SECONDS).done:
        then(result.result())
    else:
        services.nav.open(OpeningDialog(result, then))


class OpeningDialog(Dialog):
    def __init__(self, result: Future[Loaded], then: Callable[[Loaded], None]) -> None:
        self._result, self._then = result, then

    def advance(self, seconds: float) -> bool:
        if self._result.done():
            self.close()
            self._then(self._result.result())
        return super().advance(seconds)

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("One moment"), 640, 400)
        draw_host(ui.canvas, (body.cx, body.y + 184), 150, "thinking")
        ui.canvas.text(_("Opening the record, and checking every play..."), body.row(196, 40), 20, theme.INK)
        ui.button(
            "close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Cancel"), self.escape, "paper"
        )
