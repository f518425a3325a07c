"""The dialogs that keep count for the player: unseen cards, point cards taken, and the score sheet."""

from engine.cards import NO_TRUMP
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.shengji.captions.sides import colour_of, role_colour, role_name
from game.shengji.captions.status import state_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.shengji.counter import draw_counter, draw_suit_mark, voids_of
from game.ui.shengji.score_sheet import ScoreSheet
from game.ui.shengji.status import point_cards
from game.ui.table.cards import draw_card, fan
from game.ui.table.players import draw_player
from game.words import wording


class _ClientDialog(Dialog):
    def __init__(self, client: TableClient[SeatView]) -> None:
        self._client = client


class CounterDialog(_ClientDialog):
    def draw(self, ui: Controls) -> None:
        canvas, view, players = ui.canvas, self._client.view, self._client.state.players
        others = [seat for seat in range(view.rules.seats) if seat != view.seat]
        across = 3 if len(others) in (3, 5, 6) else 4
        lines = -(-len(others) // across)
        body = self.sheet(ui, _("Cards you have not seen"), 960 + 200 * (across - 3), 546 + 74 * lines)
        draw_counter(canvas, body.row(6, 272), view)
        where = (
            _("They are in the other hands.")
            if view.kitty
            else _("They are in the other hands, or in the kitty.")
        )
        if view.trump != NO_TRUMP:
            where += "\n" + _("The trumps' total counts all that is marked in gold.")
        canvas.paragraph(where, body.row(282, 62), 17, theme.SOFT_INK, "centre")
        for at, seat in enumerate(others):
            step = 100 if lines == 1 else 88
            cell = body.row(348 + at // across * step, step - 6).split(across, 12)[at % across]
            canvas.panel(cell, theme.PAPER_DARK, 12)
            draw_player(canvas, players, seat, colour_of(view, seat), Box(cell.x + 8, cell.cy - 34, 68, 68))
            words, suits = cell.column(84, cell.w - 90), voids_of(view, seat)
            name, line = words.row(cell.h / 2 - 33, 30), words.row(cell.h / 2 + 2, 30)
            canvas.bold(wording.player_name(players, seat), name, 20, theme.INK, "left")
            label = _("Out of") if suits else _("No void shown")
            canvas.text(label, line, 18, theme.SOFT_INK, "left")
            left = canvas.measure(label, canvas.sized(18)) + 8
            for index, suit in enumerate(suits):
                draw_suit_mark(canvas, suit, line.column(left + 27 * index, 24))
        self.close_button(ui, body)


class PointCardsDialog(_ClientDialog):
    """By side, or with called partners by seat, under the calls."""

    def draw(self, ui: Controls) -> None:
        canvas, view = ui.canvas, self._client.view
        body = self.sheet(ui, _("Point cards taken"), *(1180, 700) if view.calls else (1000, 620))
        for at, state in enumerate(view.call_states):
            canvas.bold(state_text(state, self._client.state.players), body.row(at * 30, 30), 19, theme.INK)
        area = body.row(30 * len(view.calls) + 4, body.h - 96 - 30 * len(view.calls))
        (self._draw_seats if view.calls else self._draw_sides)(canvas, area)
        out = points_in(view.rules.deck) - sum(trick.points for trick in view.tricks)
        rest = (
            _("Kitty: {points} points")
            if view.tally
            else _("{points} points have yet to be won, the kitty's included.")
        )
        canvas.text(rest.format(points=out), body.row(body.h - 94, 34), 18, theme.INK)
        self.close_button(ui, body)

    def _draw_taken(self, canvas: Canvas, area: Box, total: Box, seats: list[int]) -> None:
        view = self._client.view
        cards = sorted(point_cards(view.tricks, seats), key=lambda card: ("KT5".index(card[0]), card))
        canvas.bold(_("{points} points").format(points=points_in(cards)), total, 24, theme.INK, "right")
        for card, box in zip(cards, fan(len(cards), area), strict=True):
            draw_card(canvas, card, box, view.order)
        if not cards:
            canvas.text(_("None yet"), area, 20, theme.SOFT_INK)

    def _draw_sides(self, canvas: Canvas, box: Box) -> None:
        view = self._client.view
        for index, attacking in enumerate((True, False)):
            row = box.row(index * 214, 206)
            canvas.panel(row, theme.PAPER_DARK, 12)
            heading = row.row(6, 36).inset(18, 0)
            ink = theme.TEAM_INKS[role_colour(view, attacking=attacking)]
            canvas.bold(role_name(self._client, attacking=attacking), heading, 21, ink, "left")
            self._draw_taken(
                canvas, row.row(46, 152).inset(18, 0), heading, view.seats_of(attacking=attacking)
            )

    def _draw_seats(self, canvas: Canvas, box: Box) -> None:
        view, players = self._client.view, self._client.state.players
        lines = -(-view.rules.seats // 2)
        for seat in range(view.rules.seats):
            cell = box.row(seat % lines * box.h / lines, box.h / lines - 6).split(2, 10)[seat // lines]
            canvas.panel(cell, theme.PAPER_DARK, 12)
            draw_player(canvas, players, seat, colour_of(view, seat), Box(cell.x + 8, cell.cy - 32, 64, 64))
            words = cell.column(76, 124)
            canvas.bold(
                wording.player_name(players, seat), words.row(cell.h / 2 - 32, 30), 19, theme.INK, "right"
            )
            self._draw_taken(
                canvas, cell.column(210, cell.w - 218).inset(0, 4), words.row(cell.h / 2, 32), [seat]
            )


class ScoreSheetDialog(Dialog):
    def __init__(self, client: TableClient[SeatView]) -> None:
        self._sheet, self._empty = ScoreSheet(client), not client.state.results

    def scroll(self, steps: int) -> None:
        self._sheet.turn(steps)

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("Score sheet"), 760, 550)
        self._sheet.draw(ui, body.row(6, 380))
        if self._empty:
            draw_host(ui.canvas, (body.cx, body.y + 300), 190, "thinking")
            ui.canvas.text(_("Each deal is written here as it ends."), body.row(320, 36), 20, theme.INK)
        self.close_button(ui, body)
