"""The daily deals, a month at a time."""

import calendar
from datetime import date
from functools import partial

from game.career import events
from game.career.dailies import Day, streak
from game.i18n import _, ngettext
from game.scenes.app_scene import AppDialog
from game.scenes.services import Services
from game.ui.kit import art, theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls

_LOOKS: dict[Day, tuple[art.Fill, theme.Colour, str]] = {
    "won": (theme.BUTTON_GOLD, theme.INK, "star"),
    "played": (theme.JADE, theme.TEXT, "tick"),
    "auto": (theme.PAPER_LINE, theme.INK, "auto"),
}


def streak_text(days: dict[date, Day]) -> str:
    count = streak(days, date.today())
    return ngettext("Streak: {count} day", "Streak: {count} days", count).format(count=count)


class DailyCalendar(AppDialog):
    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._game, today = game, date.today()
        self._month = self._this_month = today.year * 12 + today.month - 1

    def scroll(self, steps: int) -> None:
        self._month = max(self._this_month - 1200, min(self._this_month, self._month + steps))

    def draw(self, ui: Controls) -> None:
        canvas, body = ui.canvas, self.sheet(ui, _("Daily deals"), 980, 640)
        days = self.career.days_played
        (year, month) = divmod(self._month, 12)
        grid, side = body.column(0, 630), body.column(-270, 270)
        top = grid.row(4, 44).inset(150, 0)
        ui.icon_button("month:left", top.column(0, 44), "left", partial(self.scroll, -1), "paper")
        canvas.bold(f"{year}-{month + 1:02}", top, 26, theme.INK)
        if self._month < self._this_month:
            ui.icon_button("month:right", top.column(-44, 44), "right", partial(self.scroll, 1), "paper")
        for name, cell in zip(
            _("Mon Tue Wed Thu Fri Sat Sun").split(), grid.row(54, 30).split(7, 6), strict=True
        ):
            canvas.text(name, cell, 18, theme.SOFT_INK)
        for row, week in enumerate(calendar.Calendar().monthdatescalendar(year, month + 1)):
            for day, cell in zip(week, grid.row(88 + 66 * row, 60).split(7, 6), strict=True):
                if day.month == month + 1:
                    self._draw_day(ui, cell, day, days.get(day))
        canvas.bold(streak_text(days), side.row(60, 44), 28, theme.RED, "left")
        canvas.paragraph(
            _("Hints keep the streak. Play for me does not."), side.row(108, 60), 18, theme.SOFT_INK
        )
        meanings = _("Better than Master"), _("Played it"), _("Play for me")
        for index, ((fill, ink, icon), meaning) in enumerate(zip(_LOOKS.values(), meanings, strict=True)):
            line = side.row(200 + 54 * index, 42)
            canvas.panel(line.column(0, 42), fill, 10)
            canvas.picture(icon, line.column(0, 42).inset(9), ink)
            canvas.text(meaning, line.column(54, 216), 19, theme.INK, "left")
        self.close_button(ui, body)

    def _draw_day(self, ui: Controls, cell: Box, day: date, result: Day | None) -> None:
        fill, ink, icon = _LOOKS[result] if result else (theme.PAPER_DARK, theme.SOFT_INK, "")
        ui.canvas.panel(cell, fill, 10, theme.RED, 3 * (day == date.today()))
        ui.canvas.bold(str(day.day), cell.column(8, 40), 22, ink)
        if icon:
            ui.canvas.picture(icon, cell.column(-34, 24), ink)
            ui.area(f"day:{day.day}", cell, partial(self._show, day), 10)

    def _show(self, day: date) -> None:
        """That of the chosen game, if it was played that day."""
        games = (it.game for it in self.services.screens.values() if it.event_rules())
        names = (
            events.daily_id(it, self.career.me, day)
            for it in sorted(games, key=lambda it: it.name != self._game)
        )
        self.nav.show_event(next(filter(self.career.standing, names)))
