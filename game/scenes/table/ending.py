"""The end of a match: the winners, and the score sheet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.career import ladder
from game.i18n import _
from game.scenes.services import Services
from game.scenes.table.match_end import MatchEnd
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.effects import confetti
from game.ui.kit.lettering import draw_lettering
from game.ui.table.players import draw_named_figure
from game.ui.table.score_sheet import ScoreSheet
from game.words import wording
from game.words.rivals import rivals, rung_at


class Winners(NamedTuple):
    """`seats` gives each one's colour."""

    seats: dict[int, int | None]
    title: str
    why: str


class Ending(MatchEnd):
    def __init__(self, services: Services, sheet: ScoreSheet, winners: Winners) -> None:
        super().__init__(services)
        self._client, self._winners, self._sheet = sheet.client, winners, sheet
        people, saved = self._client.state.people, services.tables.saved
        self._game = saved.game.name if saved else ""
        self._beaten = saved and ladder.beaten_rung(services.screens[self._game].game, saved)
        self._welcome = not people or any(seat in winners.seats for seat in people)
        self.effects.sound("win" if self._welcome else "lose")
        for delay in (0, 0.9) if self._welcome else ():
            self.effects.add(confetti(), delay)

    def scroll(self, steps: int) -> None:
        self._sheet.turn(steps)

    def way_on(self) -> tuple[str, Callable[[], None]]:
        if self._client.state.event:
            return _("Back to the event"), self.services.tables.leave
        if self._beaten:
            label = _("The next rival") if self._beaten < ladder.RUNGS[-1] else _("Twelve rivals")
            return label, partial(self.nav.show_ladder, self._game)
        return super().way_on()

    def _parting(self) -> str:
        """A rival's last word, or why beating them does not count."""
        rung = rung_at(self._client.state.players)
        if rung is None:
            return ""
        if self._welcome and not self._beaten:
            return _("To open the next rival, play all the deals yourself.")
        rival = rivals()[rung]
        words = rival.lost() if self._welcome else rival.won()
        return _('{name}: "{words}"').format(name=wording.character_name(rival.character), words=words)

    def draw(self, ui: Controls) -> None:
        winners, results = self.frame(ui, _("Score sheet"), is_welcome=self._welcome)
        self._draw_winners(ui.canvas, winners)
        self._sheet.draw(ui, results.row(14, 400))
        self.effects.draw(ui.canvas)

    def _draw_winners(self, canvas: Canvas, box: Box) -> None:
        state, (sides, title, why) = self._client.state, self._winners
        seats = list(sides)
        draw_lettering(canvas, title, box.row(20, 90).inset(10, 0), 64)
        rows = [seats] if len(seats) <= 3 else [seats[: len(seats) // 2], seats[len(seats) // 2 :]]
        width = min(242, 504 / len(rows[-1]) - 8, 242 if len(rows) == 1 else 116)
        for at, row in enumerate(rows):
            top, height = (410, 42) if len(rows) == 1 else (248 + 176 * at, 34)
            line = Box.around(box.row(top, height).centre, (width + 10) * len(row) - 10, height)
            for seat, plate in zip(row, line.split(len(row), 10), strict=True):
                draw_named_figure(canvas, state.players, seat, sides[seat], plate, "pleased")
        canvas.bold(self._parting() or why, box.row(464, 40).inset(16, 0), 20)
