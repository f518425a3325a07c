"""The tutor's word before a costly play."""

from functools import partial

from engine.shengji.actions import Play
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.hints import Advice
from engine.shengji.coach.review import chance_is_of_match, habit_of
from game.i18n import _
from game.rooms import messages
from game.scenes.base import Dialog
from game.scenes.table.review import draw_choice
from game.shengji.controller import ShengjiController
from game.shengji.replay_room import REVIEWER
from game.shengji.words.reasons import habit_words
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.words.wording import joined

_TELLING_CHANCE = 0.03


class TutorDialog(Dialog):
    def __init__(self, controller: ShengjiController, caution: messages.Caution) -> None:
        self._controller, self._caution, self._shows_details = controller, caution, False

    def draw(self, ui: Controls) -> None:
        canvas, verdict, view = ui.canvas, self._caution.verdict, self._controller.client.view
        body = self.sheet(ui, _("Wait a moment"), 900, 456)
        draw_host(canvas, (body.x + 106, body.y + 264), 196, "thinking")
        inside, tip = body.column(226, body.w - 226), habit_words(habit_of(view, verdict))[1]
        words = joined(_("There is a better choice."), self._cost() if self._shows_details else tip)
        canvas.paragraph(words, inside.row(4, 116).column(0, inside.w - 130), 22)
        switch = partial(setattr, self, "_shows_details", not self._shows_details)
        ui.chip("details", inside.row(40, 44).column(-120, 120), _("Details"), self._shows_details, switch)
        self._draw_cards(canvas, inside.row(124, 130))
        note = _("To make me gentler, or turn me off, see Settings, under Aids.")
        canvas.text(note, inside.row(264, 26), 16, theme.SOFT_INK)
        anyway, show, rethink = Box.around((body.cx, body.bottom - 26), body.w, 52).split(3, 16)
        ui.button("anyway", anyway, _("Play it anyway"), self._insist, "paper")
        ui.button("show", show, _("Show me"), self._show, "paper")
        ui.button("close", rethink, _("Think again"), self.escape, "gold")

    def _cost(self) -> str:
        verdict = self._caution.verdict
        if verdict.loss.chance < _TELLING_CHANCE:
            return _("It costs about {points} points.").format(points=max(1, round(verdict.loss.points)))
        words = _("Your chance of winning the deal falls from {best:.0%} to {own:.0%}.")
        if chance_is_of_match(self._controller.view):
            words = _("Your chance of winning the match falls from {best:.0%} to {own:.0%}.")
        return words.format(best=verdict.other_prospect.chance, own=verdict.prospect.chance)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        """The sheet hides the trick, so the play to beat is shown again."""
        view = self._controller.client.view
        if view.table and (trick := view.latest_trick):
            best = next(play for play in trick.plays if play.seat == trick.winner)
            label = _("{name} is winning").format(name=self._controller.name_of(best.seat))
            left, box = box.split(2, 20)
            draw_choice(canvas, left, REVIEWER, label, Play(best.seat, best.cards), view)
        draw_choice(canvas, box, REVIEWER, _("You chose"), self._caution.verdict.played, view)

    def escape(self) -> None:
        self._controller.hand.select(())
        self.close()

    def _insist(self) -> None:
        self.close()
        self._controller.client.act(self._caution.action)

    def _show(self) -> None:
        verdict = self._caution.verdict
        self.close()
        advice = Advice(cards_of(verdict.best), verdict.reason)
        self._controller.show_news(messages.Hint(advice, 1, 1, pointing=False))
