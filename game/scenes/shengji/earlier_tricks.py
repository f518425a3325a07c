"""Looking back at the tricks of a Shengji deal."""

from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.table.earlier_tricks import TrickEntry, TricksDialog
from game.shengji.captions.sides import colour_of
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import draw_fan
from game.words import wording

_ROWS = 4


class ShengjiTricksDialog(TricksDialog):
    def __init__(self, client: TableClient[SeatView], all_tricks: bool) -> None:
        self._view = view = client.view
        entries = [
            TrickEntry(
                _("Trick {number}: {points} points").format(number=number, points=trick.points),
                trick.winner,
                colour_of(view, trick.winner),
                str(trick.points or ""),
            )
            for number, trick in enumerate(view.tricks, 1)
        ]
        super().__init__(client.state.players, entries, all_tricks=all_tricks)

    def draw_trick(self, canvas: Canvas, box: Box, index: int) -> None:
        trick, order = self._view.tricks[index], self._view.order
        columns = 1 if len(trick.plays) <= _ROWS else 2
        for at, play in enumerate(trick.plays):
            row = box.row(at % _ROWS * 114, 108).split(columns, 6)[at // _ROWS]
            won, label = play.seat == trick.winner, row.column(78, 190 if columns == 1 else 112)
            self.draw_maker(canvas, row, play.seat, colour_of(self._view, play.seat), won=won)
            self.draw_name(canvas, label, play.seat, led=at == 0, won=won)
            cards = Box(label.right + 6, row.y, row.right - label.right - 12, row.h).inset(0, 5)
            if play.tried:
                cards, note = cards.split(2, 6)
                tried = _("Failed throw: {cards}").format(
                    cards=wording.cards_name(order.arranged(play.tried))
                )
                canvas.paragraph(tried if columns == 1 else _("Throw failed"), note, 16, theme.SOFT_INK)
            draw_fan(canvas, play.cards, cards, order, 0)
