"""The dialogs that keep count for the player: unseen cards, point cards taken, and the score sheet."""

from engine.cards import NO_TRUMP
from engine.shengji.coach.reading import inferences
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.base import Dialog
from game.shengji.captions.sides import colour_of, role_colour, role_name
from game.shengji.captions.status import state_text
from game.shengji.words.story import inference_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_host
from game.ui.shengji.counter import draw_counter
from game.ui.shengji.status import point_cards
from game.ui.table.cards import draw_card, fan
from game.ui.table.players import draw_player
from game.words import wording

_INFERENCES_A_PAGE = 7


class _ClientDialog(Dialog):
    def __init__(self, client: TableClient[SeatView]) -> None:
        self._client = client


class CounterDialog(_ClientDialog):
    """The count, and beside it what the play has shown of each hand."""

    def __init__(self, client: TableClient[SeatView]) -> None:
        super().__init__(client)
        self.pages = Pages(_INFERENCES_A_PAGE)

    def draw(self, ui: Controls) -> None:
        canvas, view, players = ui.canvas, self._client.view, self._client.state.players
        body = self.sheet(ui, _("Cards you have not seen"), 1240, 690)
        count, reading = body.column(0, 600), body.column(616, body.w - 616).row(0, 530)
        draw_counter(canvas, count.row(44, 250), view)
        where = (
            _("They are in the other hands.")
            if view.kitty
            else _("They are in the other hands, or in the kitty.")
        )
        if view.trump != NO_TRUMP:
            where += "\n" + _("The trumps' total counts all that is marked in gold.")
        canvas.paragraph(where, count.row(304, 70), 17, theme.SOFT_INK, "centre")
        draw_host(canvas, (count.cx, count.y + 540), 124, "thinking")
        canvas.bold(_("Card count"), count.row(4, 36), 21, theme.INK)
        canvas.bold(_("Read the table"), reading.row(4, 36), 21, theme.INK)
        found = inferences(view) if view.seat is not None else []
        for at, each in enumerate(self.pages.of(found)):
            row = reading.row(44 + at * 70, 66)
            canvas.panel(row, theme.GOLD_LIGHT if each.is_certain else theme.PAPER_DARK, 12)
            draw_player(canvas, players, each.seat, colour_of(view, each.seat), row.column(4, row.h).inset(5))
            canvas.paragraph(inference_text(each, players), row.column(76, row.w - 84).inset(0, 2), 18)
        if not found:
            canvas.paragraph(
                _("The play has shown nothing of the other hands yet."),
                reading.row(44, 250),
                19,
                theme.SOFT_INK,
                "centre",
            )
        self.pages.draw(ui, body.row(body.h - 46, 42).column(-200, 200))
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
