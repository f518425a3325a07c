"""The dealer's calls, kept in sight: each card, how many copies are out, and who answered."""

from engine.shengji.view import SeatView
from game.i18n import _
from game.players import Players
from game.shengji.captions.sides import colour_of
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import card_ink
from game.ui.table.players import draw_player
from game.words import wording


def draw_call_board(canvas: Canvas, box: Box, view: SeatView, players: Players) -> None:
    states = view.call_states
    canvas.plate(box, box.h / 2)
    for state, cell in zip(states, box.inset(9, 3).split(len(states), 4), strict=True):
        alone, (card, copy) = len(states) == 1, (state.call.card, state.call.copy)
        chip = cell.column(0, 124 if alone else 42)
        name = f"{terms.copy_name(copy)} {wording.card_name(card)}" if alone else wording.card_name(card)
        canvas.panel(chip, theme.CARD, 7)
        canvas.bold(name, chip.inset(2, 0), 20, card_ink(canvas, card))
        rest = cell.column(chip.w + 2, cell.w - chip.w - 2)
        if state.seat is None:
            words = _("{count} played").format(count=state.played) if alone else f"{state.played}/{copy}"
            canvas.bold(words, rest, 19, theme.GOLD_LIGHT)
            continue
        mark = rest.column(2, rest.h)
        if state.joined:
            draw_player(canvas, players, state.seat, colour_of(view, state.seat), mark)
        else:
            canvas.picture("cross", mark.inset(6), theme.MUTED)
        if alone:
            canvas.text(
                _("Friend") if state.joined else _("Wasted"), rest.column(mark.w + 4, rest.w - mark.w - 4), 18
            )
