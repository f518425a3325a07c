"""The help page, and what a player sees after an unexpected error."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import __version__
from game.i18n import _
from game.scenes.app_scene import AppDialog, AppScene
from game.scenes.notices import Notice, OxDialog
from game.scenes.services import Services
from game.storage.troubles import Failure
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.words.wording import system_problem


def report_contents() -> str:
    return _(
        "A report holds the error log, the version, your settings and your latest finished deals, "
        "with the players' names. Nothing is sent anywhere."
    )


def _save_report(services: Services) -> None:
    try:
        words = _("The report is saved. You can pass this file to whoever gave you Tieniu:")
        services.nav.open(
            FileSaved(
                services,
                _("Problem report"),
                words,
                services.folders.problems.save_report(services.folders.handy),
            )
        )
    except OSError as error:
        words = _("The report cannot be saved: {reason}.").format(reason=system_problem(Failure.of(error)))
        services.nav.open(Notice(_("Problem report"), words))


def open_folder(services: Services, folder: Path) -> None:
    try:
        services.folders.show(folder)
    except OSError:
        words = _("No file manager could be started. The folder is:")
        services.nav.open(Notice(_("Open the folder"), f"{words}\n{folder}"))


class ProblemDialog(AppScene, OxDialog):
    """`last_time` is for a crash that closed the game."""

    def __init__(self, services: Services, *, last_time: bool = False) -> None:
        super().__init__(services)
        self._last_time = last_time

    def draw(self, ui: Controls) -> None:
        what = (
            _("Tieniu closed unexpectedly last time.") if self._last_time else _("Tieniu has met a problem.")
        )
        kept = _("If you were in a match, click Continue in the lobby to pick it up.")
        report, close = self.speak(ui, _("Sorry!"), "dismayed", f"{what}\n{kept}\n\n{report_contents()}")
        ui.button("report", report, _("Save a problem report"), partial(_save_report, self.services), "paper")
        ui.button("close", close, _("Back to the lobby"), self.close, "gold")


class FileSaved(AppScene, OxDialog):
    outlasts_deal = True

    def __init__(self, services: Services, title: str, words: str, path: Path) -> None:
        super().__init__(services)
        self._title, self._words, self._path = title, words, path

    def draw(self, ui: Controls) -> None:
        folder, close = self.speak(ui, self._title, "pleased", f"{self._words}\n{self._path}")
        activate = partial(open_folder, self.services, self._path.parent)
        ui.button("folder", folder, _("Open the folder"), activate, "paper")
        ui.button("close", close, _("OK"), self.close, "gold")


class HelpDialog(AppDialog):
    outlasts_deal = True

    def __init__(
        self, services: Services, show_rules: Callable[[], None], show_keys: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._show_rules, self._show_keys = show_rules, show_keys

    def draw(self, ui: Controls) -> None:
        canvas, services = ui.canvas, self.services
        body = self.sheet(ui, _("Help"), 1060, 660)
        kept = _(
            "Your matches and settings are kept in one folder. Upgrading or uninstalling leaves it alone."
        )
        topics: list[tuple[str, str, str, str, Callable[[], None]]] = [
            ("rules", "book", _("Rules"), _("How the games are played here"), self._show_rules),
            (
                "keys",
                "keys",
                _("Mouse and keys"),
                _("Choosing and playing cards, and the shortcuts."),
                self._show_keys,
            ),
            (
                "folder",
                "sheet",
                _("Open the folder"),
                kept,
                partial(open_folder, services, services.folders.home),
            ),
            (
                "report",
                "pencil",
                _("Save a problem report"),
                report_contents(),
                partial(_save_report, services),
            ),
        ]
        for index, (name, icon, label, words, activate) in enumerate(topics):
            row = body.row(4 + index * 104, 96)
            canvas.panel(row, theme.PAPER_DARK, 12)
            ui.button(name, row.column(16, 300).inset(0, 21), label, activate, icon=icon, size=20)
            canvas.paragraph(words, row.column(340, row.w - 356).inset(0, 4), 19)
        credit = _("Free software under the MIT licence. Fonts: Noto, under the SIL Open Font License.")
        credit += "\n" + _("The voices are synthesized with Kokoro-82M, under the Apache License 2.0.")
        canvas.paragraph(
            f"铁牛 Tieniu {__version__}\n{credit}", body.row(424, 76), 17, theme.SOFT_INK, "centre"
        )
        self.close_button(ui, body)
