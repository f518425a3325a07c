"""The tutor's word before a costly play."""

from functools import partial

from game.i18n import _
from game.rooms import messages
from game.rooms.reviewer import Reviewer
from game.scenes.base import Dialog
from game.scenes.table.review import draw_choice
from game.table.hand_controller import HandController
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.words.wording import joined

_TELLING_CHANCE = 0.03


class TutorDialog(Dialog):
    def __init__(self, controller: HandController, reviewer: Reviewer, caution: messages.Caution) -> None:
        self._controller, self._reviewer, self._caution = controller, reviewer, caution
        self._shows_details = False

    def draw(self, ui: Controls) -> None:
        canvas, verdict, view = ui.canvas, self._caution.verdict, self._controller.client.view
        body = self.sheet(ui, _("Wait a moment"), 900, 456)
        draw_host(canvas, (body.x + 106, body.y + 264), 196, "thinking")
        inside = body.column(226, body.w - 226)
        tip = self._reviewer.habits()[self._reviewer.habit_of(view, verdict)].tip
        words = joined(_("There is a better choice."), self._cost() if self._shows_details else tip)
        canvas.paragraph(words, inside.row(4, 116).column(0, inside.w - 130), 22)
        switch = partial(setattr, self, "_shows_details", not self._shows_details)
        ui.chip("details", inside.row(40, 44).column(-120, 120), _("Details"), self._shows_details, switch)
        self._draw_cards(canvas, inside.row(124, 130))
        note = _("To make me gentler, or turn me off, see Settings, under Aids.")
        canvas.text(note, inside.row(264, 26), 16, theme.SOFT_INK)
        anyway, show, rethink = Box.around((body.cx, body.bottom - 26), body.w, 52).split(3, 16)
        label = _("Play it anyway") if self._reviewer.cards_of(verdict.played) else _("Pass anyway")
        ui.button("anyway", anyway, label, self._insist, "paper")
        ui.button("show", show, _("Show me"), self._show, "paper")
        ui.button("close", rethink, _("Think again"), self.escape, "gold")

    def _cost(self) -> str:
        verdict = self._caution.verdict
        if verdict.loss.chance < _TELLING_CHANCE:
            points = _("It costs about {points} points.").format(points=max(1, round(verdict.loss.points)))
            levels = _("It costs about {levels:.1f} levels.").format(levels=max(0.1, verdict.loss.levels))
            return points if self._reviewer.has_points else levels
        words = _("Your chance of winning the deal falls from {best:.0%} to {own:.0%}.")
        if self._reviewer.chance_is_of_match(self._controller.view):
            words = _("Your chance of winning the match falls from {best:.0%} to {own:.0%}.")
        return words.format(best=verdict.other_prospect.chance, own=verdict.prospect.chance)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        """The sheet hides the trick, so the play to beat is shown again."""
        view = self._controller.client.view
        if best := self._reviewer.play_to_beat(view):
            label = _("{name} is winning").format(name=self._controller.name_of(best.seat))
            left, box = box.split(2, 20)
            draw_choice(canvas, left, self._reviewer, label, best, view)
        draw_choice(canvas, box, self._reviewer, _("You chose"), self._caution.verdict.played, view)

    def escape(self) -> None:
        self._controller.hand.select(())
        self.close()

    def _insist(self) -> None:
        self.close()
        self._controller.client.act(self._caution.action)

    def _show(self) -> None:
        self.close()
        advice = self._reviewer.advice_of(self._caution.verdict)
        self._controller.show_news(messages.Hint(advice, 1, 1, pointing=False))
