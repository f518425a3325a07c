"""The end of a match: the winners, and the score sheet."""

from typing import NamedTuple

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


class Winners(NamedTuple):
    """`seats` gives each one's colour."""

    seats: dict[int, int | None]
    title: str
    why: str


class Ending(MatchEnd):
    def __init__(self, services: Services, sheet: ScoreSheet, winners: Winners) -> None:
        super().__init__(services)
        self._client, self._winners, self._sheet = sheet.client, winners, sheet
        people = self._client.state.people
        self._welcome = not people or any(seat in winners.seats for seat in people)
        self.effects.sound("win" if self._welcome else "lose")
        for delay in (0, 0.9) if self._welcome else ():
            self.effects.add(confetti(), delay)

    def scroll(self, steps: int) -> None:
        self._sheet.turn(steps)

    def draw(self, ui: Controls) -> None:
        colour, in_event = "red" if self._welcome else "blue", bool(self._client.state.event)
        winners, results = self.frame(ui, _("Score sheet"), colour, in_event=in_event)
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
        canvas.bold(why, box.row(464, 40).inset(16, 0), 20)
