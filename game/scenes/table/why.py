"""A computer's account of its play, in a replay."""

from typing import Any

from engine.games import AnyAction
from game.i18n import _
from game.players import Players, cast
from game.rooms.reviewer import Reviewer
from game.scenes.base import Dialog
from game.scenes.table.review import draw_choice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.ui.table.cards import draw_fan
from game.words.wording import player_name


class WhyDialog(Dialog):
    def __init__(self, reviewer: Reviewer, view: Any, action: AnyAction, players: Players) -> None:
        self._view, self._action, self._players = view, action, players
        self._reviewer, self._account = reviewer, reviewer.account_text(view, action, players)

    def draw(self, ui: Controls) -> None:
        canvas, view, seat = ui.canvas, self._view, self._action.seat
        has_cards = bool(self._reviewer.cards_of(self._action))
        title = _("Why did you play that, {name}?") if has_cards else _("Why did you choose that, {name}?")
        body = self.sheet(ui, title.format(name=player_name(self._players, seat)), 1100, 520)
        draw_figure(
            canvas, cast(self._players)[seat], Box.around((body.x + 90, body.y + 210), 160, 0), "thinking"
        )
        draw_choice(
            canvas,
            body.row(40, 140).column(190, 220),
            self._reviewer,
            self._reviewer.moment_words(view)[1],
            self._action,
            view,
        )
        words = self._account or _("No rule of thumb fits. It only seemed to me the best that I had.")
        canvas.paragraph(words, body.row(10, 200).column(430, body.w - 430), 22)
        canvas.text(_("My hand at the time"), body.row(224, 26), 17, theme.SOFT_INK)
        draw_fan(canvas, view.order.arranged(view.hand), body.row(254, 104), view.order)
        self.close_button(ui, body)
