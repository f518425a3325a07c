"""Opening a record from outside: the chooser, and the sheet that shows what was opened."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.i18n import _
from game.players import clean_name
from game.scenes.app_scene import AppDialog
from game.scenes.history.record_sheet import RecordSheet
from game.scenes.opening import open_match
from game.scenes.services import Services
from game.storage.browsing import Found, drives, is_folder, listing
from game.storage.saved_match import SavedMatch
from game.storage.store import read_outside
from game.storage.troubles import Failure
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_host
from game.words.wording import system_problem

_ROWS = 7
_LONGEST_NAME = 120


def open_record(services: Services, path: Path) -> None:
    def show(saved: SavedMatch) -> None:
        if isinstance(services.nav.top, RecordSheet | FileChooser):
            services.nav.close()
        services.nav.open(services.screens[saved.game.name].record_sheet(saved, None))

    open_match(services, partial(read_outside, path, services.career.games), show)


class FileChooser(AppDialog):
    """Drawn by the game, so that it has the player's language and large print on every desktop."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._places = {name: path for name, path in services.folders.usual.items() if is_folder(path)}
        self._enter(next(iter(self._places.values()), services.folders.home))

    def _enter(self, folder: Path) -> None:
        self._folder, self.pages, self._problem = folder, Pages(_ROWS), ""
        try:
            self._found = listing(folder) + (drives() if folder == folder.parent else [])
        except OSError as error:
            self._found, self._problem = [], system_problem(Failure.of(error), reading=True)

    def draw(self, ui: Controls) -> None:
        canvas, body = ui.canvas, self.sheet(ui, _("Open a friend's record"), 1100, 620)
        names = {
            "downloads": _("Downloads"),
            "desktop": _("Desktop"),
            "documents": _("Documents"),
            "home": _("Home folder"),
        }
        for index, (name, path) in enumerate(self._places.items()):
            box = body.column(0, 190).row(4 + 60 * index, 52)
            ui.chip(f"place:{name}", box, names[name], path == self._folder, partial(self._enter, path))
        hint = _("You can also drop the file on this window.")
        canvas.paragraph(hint, body.column(0, 190).row(260, 120), 17, theme.SOFT_INK)
        files, parent = body.column(206, body.w - 206), self._folder.parent
        top = files.row(4, 44)
        up = partial(self._enter, parent)
        ui.button(
            "up", top.column(0, 150), _("Up a folder"), up, "paper", enabled=parent != self._folder, size=18
        )
        canvas.bold(_shown(self._folder), top.column(166, top.w - 166), 20, theme.INK, "left")
        for index, found in enumerate(self.pages.of(self._found)):
            self._draw_entry(ui, files.row(58 + 57 * index, 51), index, found)
        if not self._found:
            draw_host(canvas, (files.cx, files.y + 320), 190, "thinking")
            words = (
                _("This folder cannot be read: {reason}.")
                if self._problem
                else _("There are no records here.")
            )
            canvas.paragraph(
                words.format(reason=self._problem), files.row(330, 70), 20, theme.SOFT_INK, "centre"
            )
        foot = body.row(body.h - 48, 48)
        self.pages.draw(ui, foot.column(-330, 330).inset(0, 3))
        ui.button("close", Box.around(foot.centre, 180, 48), _("Cancel"), self.escape, "paper")

    def _draw_entry(self, ui: Controls, row: Box, index: int, found: Found) -> None:
        canvas = ui.canvas
        choose = self._enter if found.is_folder else partial(open_record, self.services)
        ui.chip(f"file:{index}", row, "", False, partial(choose, found.path))
        canvas.picture("right" if found.is_folder else "sheet", row.column(14, 24), theme.GOLD_DARK)
        canvas.text(_shown(found.path), row.column(52, row.w - 250), 20, theme.INK, "left")
        note = (
            _("Folder")
            if found.is_folder
            else f"{datetime.fromtimestamp(max(0, found.modified)):%Y-%m-%d %H:%M}"
        )
        canvas.text(note, row.column(-194, 180), 17, theme.SOFT_INK, "right")


def _shown(path: Path) -> str:
    return clean_name(path.name or str(path), _LONGEST_NAME)
