"""A computer's account of its play, in a replay."""

from engine.shengji.actions import Action
from engine.shengji.coach.hints import account_for
from engine.shengji.coach.reasons import SEARCHED
from engine.shengji.view import SeatView
from game.i18n import _
from game.players import Players, cast
from game.scenes.base import Dialog
from game.scenes.table.review import draw_choice
from game.shengji.replay_room import REVIEWER
from game.shengji.words.reasons import reason_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.ui.table.cards import draw_fan
from game.words.wording import player_name


class WhyDialog(Dialog):
    def __init__(self, view: SeatView, action: Action, players: Players) -> None:
        self._view, self._action, self._players = view, action, players
        self._reason = account_for(view, action)

    def draw(self, ui: Controls) -> None:
        canvas, view, seat = ui.canvas, self._view, self._action.seat
        body = self.sheet(
            ui, _("Why did you play that, {name}?").format(name=player_name(self._players, seat)), 1100, 520
        )
        draw_figure(
            canvas, cast(self._players)[seat], Box.around((body.x + 90, body.y + 210), 160, 0), "thinking"
        )
        draw_choice(
            canvas,
            body.row(40, 140).column(190, 220),
            REVIEWER,
            REVIEWER.moment_words(view)[1],
            self._action,
            view,
        )
        words = reason_text(self._reason, self._players)
        if self._reason is SEARCHED:
            words = _("No rule of thumb fits. It only seemed to me the best that I had.")
        canvas.paragraph(words, body.row(10, 200).column(430, body.w - 430), 22)
        canvas.text(_("My hand at the time"), body.row(224, 26), 17, theme.SOFT_INK)
        draw_fan(canvas, view.order.arranged(view.hand), body.row(254, 104), view.order)
        self.close_button(ui, body)
