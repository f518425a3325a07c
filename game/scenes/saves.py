"""The list of unfinished matches."""

from functools import partial

from engine.cards import rank_label
from game import wording
from game.i18n import _
from game.scenes.base import Dialog, Notice, Question, Stage
from game.storage.matches import Summary
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.seats import draw_player

_PAGE = 4


def progress_of(save: Summary) -> str:
    levels = " : ".join(map(rank_label, save.levels))
    words = _("Deal {number} · levels {levels}").format(number=save.deal_number, levels=levels)
    return words + (_(" · open") if save.open_hands else "")


def draw_summary(canvas: Canvas, row: Box, save: Summary) -> None:
    """A match's players, progress and date, leaving the right of the row for buttons."""
    players = save.players
    canvas.panel(row, theme.PAPER_DARK, 12)
    for place, seat in enumerate((0, 2, 1, 3)):
        draw_player(
            canvas, players, seat, Box(row.x + 10 + place * 44 + place // 2 * 14, row.cy - 26, 52, 52)
        )
    people = [wording.player_name(players, seat) for seat, each in enumerate(players) if each.is_person]
    words = row.column(222, 390)
    canvas.bold(progress_of(save), words.row(10, 30), 20, theme.INK, "left")
    canvas.text(
        f"{save.saved_at:%m-%d %H:%M}  {', '.join(people)}", words.row(42, 26), 16, theme.SOFT_INK, "left"
    )


class SavesDialog(Dialog):
    def __init__(self, stage: Stage, saves: list[Summary]) -> None:
        super().__init__(stage)
        self._saves, self._page = saves, 0
        self._pages = -(-len(saves) // _PAGE)

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + steps))

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Unfinished matches"), 900, 170 + 88 * min(_PAGE, len(self._saves)))
        for index, save in enumerate(self._saves[self._page * _PAGE :][:_PAGE]):
            self._draw_save(ui, body.row(6 + index * 88, 80), index, save)
        if self._pages > 1:
            pages = [(page, f"{page + 1}/{self._pages}") for page in range(self._pages)]
            box = body.row(body.h - 46, 42).column(0, 180)
            ui.stepper("page", box, pages, self._page, partial(setattr, self, "_page"))
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Back"), self.escape, "paper")

    def _draw_save(self, ui: Controls, row: Box, index: int, save: Summary) -> None:
        draw_summary(ui.canvas, row, save)
        resume = partial(self.stage.continue_match, save.path)
        ui.button(f"continue:{index}", row.column(-210, 140).inset(0, 16), _("Continue"), resume, "gold")
        ask = partial(self._ask_to_abandon, save)
        ui.icon_button(f"abandon:{index}", row.column(-54, 42).inset(0, 19), "cross", ask, "paper")

    def _ask_to_abandon(self, save: Summary) -> None:
        words = _("It leaves this list and cannot be continued from here.")
        abandon = partial(self._abandon, save)
        self.stage.open(Question(self.stage, _("Give up this match?"), words, _("Give it up"), abandon))

    def _abandon(self, save: Summary) -> None:
        stage = self.stage
        try:
            stage.store.abandon(save.path)
        except OSError as error:
            stage.open(Notice(stage, _("The match could not be moved"), f"{save.path}\n{error.strerror}"))
            return
        stage.show_lobby()
        if rest := [each for each in self._saves if each != save]:
            stage.open(SavesDialog(stage, rest))
