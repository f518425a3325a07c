"""Stored matches as rows of a list, and the list of unfinished ones."""

from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppDialog
from game.scenes.notices import Question
from game.scenes.services import Services
from game.storage.match_index import Filter, Listed
from game.storage.saved_match import Summary
from game.storage.troubles import unwritable
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.words import wording

_PAGE = 4


def unfinished(services: Services) -> Filter:
    return Filter(services.career.me.id, open_only=True)


def progress_of(services: Services, summary: Summary) -> str:
    online = _("With friends") if summary.online else ""
    source = _("A friend's") if summary.imported else online
    return " · ".join(filter(None, (source, services.screens[summary.game].progress(summary))))


def verdict_on(services: Services, listed: Listed) -> tuple[str, theme.Colour]:
    summary = listed.summary
    if result := services.screens[summary.game].result(summary, services.career.me.id):
        return result
    if listed.is_open or summary.online or summary.imported:
        return _("Unfinished"), theme.TEAM_INKS[0]
    return _("Given up"), theme.SOFT_INK


def draw_summary(services: Services, canvas: Canvas, row: Box, listed: Listed) -> None:
    """A match's players, progress and date, leaving the right of the row for buttons."""
    summary, players = listed.summary, listed.summary.players
    canvas.panel(row, theme.BUTTON_PAPER, 12, theme.PAPER_LINE, 1.2)
    canvas.panel(row.column(0, 216).inset(3), theme.JADE, 10, theme.WOOD_EDGE[0], 2)
    services.screens[summary.game].draw_faces(canvas, summary, Box(row.x + 9, row.cy - 26, 200, 52))
    people = [wording.player_name(players, seat) for seat, each in enumerate(players) if each.is_person]
    words = Box(row.x + 226, row.cy - 30, 394, 60)
    canvas.bold(progress_of(services, summary), words.row(0, 30), 20, theme.INK, "left")
    detail = f"{listed.saved_at:%Y-%m-%d %H:%M}  " + _(", ").join(people)
    canvas.text(detail, words.row(32, 26), 16, theme.SOFT_INK, "left")


def give_up(services: Services, listed: Listed, *, for_good: bool = False) -> None:
    if services.tables.may_change(listed.name):
        try:
            services.career.give_up(listed, for_good=for_good)
        except OSError as error:
            services.nav.report(unwritable("match", services.folders.home / listed.file, error))


def event_warning(listed: Listed) -> str:
    return _("You will also withdraw from its event.") if listed.is_open and listed.summary.event else ""


def _draw_unfinished(services: Services, canvas: Canvas, row: Box, listed: Listed) -> None:
    draw_summary(services, canvas, row, listed)
    lines = services.screens[listed.summary.game].position(listed.summary)
    for index, line in enumerate(lines):
        canvas.text(
            line, Box(row.x + 634, row.cy - 15 * len(lines) + 30 * index, 250, 30), 18, theme.INK, "left"
        )


class SavesDialog(AppDialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.pages = Pages(_PAGE)

    def draw(self, ui: Controls) -> None:
        store, wanted = self.career.store, unfinished(self.services)
        count = store.count(wanted)
        body = self.sheet(ui, _("Unfinished matches"), 1160, 170 + 88 * max(1, min(_PAGE, count)))
        for index, listed in enumerate(store.page(wanted, self.pages.first_of(count), _PAGE)):
            self._draw_save(ui, body.row(6 + index * 88, 80), index, listed)
        if not count:
            ui.canvas.text(_("There are none."), body.row(6, 80), 20, theme.INK)
        self.pages.draw(ui, body.row(body.h - 46, 42).column(0, 200))
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Back"), self.escape, "paper")

    def _draw_save(self, ui: Controls, row: Box, index: int, listed: Listed) -> None:
        _draw_unfinished(self.services, ui.canvas, row, listed)
        resume = partial(self.services.tables.continue_match, listed.file)
        ui.button(f"continue:{index}", row.column(-210, 140).inset(0, 16), _("Continue"), resume, "gold")
        ask = partial(self._ask_to_abandon, listed)
        ui.icon_button(f"abandon:{index}", row.column(-54, 42).inset(0, 19), "cross", ask, "paper")

    def _ask_to_abandon(self, listed: Listed) -> None:
        words = wording.joined(_("It stays in History, but cannot be continued."), event_warning(listed))
        abandon = partial(give_up, self.services, listed)
        self.open(Question(_("Give up this match?"), words, _("Give it up"), abandon, risky=True))
