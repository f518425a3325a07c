"""Looking back at the tricks of a Guandan deal."""

from engine.guandan.plays import in_order
from engine.guandan.rules import side_of
from engine.guandan.view import SeatView
from game.guandan.captions import finished_tricks
from game.guandan.words import play_label
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.table.earlier_tricks import TrickEntry, TricksDialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import draw_card, fan

_LEAST_ROWS, _MOST_COLUMNS = 4, 3


class GuandanTricksDialog(TricksDialog):
    """A trick may go round many times. The more plays it has, the fewer words stand beside each."""

    def __init__(self, client: TableClient[SeatView], all_tricks: bool) -> None:
        self._tricks, self._order = finished_tricks(client.view), client.view.order
        entries = [
            TrickEntry(_("Trick {number}").format(number=number), plays[-1].seat, side_of(plays[-1].seat))
            for number, plays in enumerate(self._tricks, 1)
        ]
        super().__init__(client.state.players, entries, all_tricks=all_tricks)

    def draw_trick(self, canvas: Canvas, box: Box, index: int) -> None:
        plays = self._tricks[index]
        rows = max(_LEAST_ROWS, -(-len(plays) // _MOST_COLUMNS))
        columns, step = -(-len(plays) // rows), box.h / rows
        name_width, kind_width = {1: (190, 190), 2: (112, 0)}.get(columns, (0, 0))
        for at, play in enumerate(plays):
            row, won = box.row(at % rows * step, step - 6).split(columns, 6)[at // rows], play is plays[-1]
            self.draw_maker(canvas, row, play.seat, side_of(play.seat), won=won)
            if name_width:
                self.draw_name(canvas, row.column(78, name_width), play.seat, led=at == 0, won=won)
            if kind_width:
                kind = row.column(-kind_width, kind_width - 14)
                canvas.text(play_label(play.combination), kind, 20, theme.INK, "right")
            area = row.column(84 + name_width, row.w - 90 - name_width - kind_width).inset(0, 4)
            cards = in_order(play.combination, self._order)
            for card, place in zip(cards, fan(len(cards), area, 0), strict=True):
                draw_card(canvas, card, place, self._order)
