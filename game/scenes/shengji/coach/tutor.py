"""The tutor's word before a costly play."""

from engine.review import Graded
from engine.shengji.actions import Play
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.hints import Advice
from engine.shengji.coach.review import chance_is_of_match, habit_of
from engine.shengji.coach.why import Kind, Why
from game.i18n import _
from game.rooms import messages
from game.scenes.base import Dialog
from game.scenes.table.review import draw_choice
from game.shengji.controller import ShengjiController
from game.shengji.replay_room import REVIEWER
from game.shengji.words.contrasts import habit_words
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.words.wording import joined


class TutorDialog(Dialog):
    def __init__(self, controller: ShengjiController, caution: messages.Caution) -> None:
        self._controller, self._caution = controller, caution

    def draw(self, ui: Controls) -> None:
        canvas, verdict, view = ui.canvas, self._caution.verdict, self._controller.client.view
        body = self.sheet(ui, _("Wait a moment"), 900, 456)
        draw_host(canvas, (body.x + 106, body.y + 264), 196, "thinking")
        cost = _("It costs about {points} points.").format(points=max(1, round(verdict.loss.points)))
        if verdict.loss.chance >= 0.03:
            words = _("Your chance of winning the deal falls from {best:.0%} to {own:.0%}.")
            if chance_is_of_match(view):
                words = _("Your chance of winning the match falls from {best:.0%} to {own:.0%}.")
            cost = words.format(best=verdict.other_prospect.chance, own=verdict.prospect.chance)
        inside = body.column(226, body.w - 226)
        tip = habit_words(habit_of(Graded(0, view, verdict)))[1]
        canvas.paragraph(joined(_("There is a better choice."), cost, tip), inside.row(4, 116), 22)
        self._draw_cards(canvas, inside.row(124, 130))
        note = _("To play without my help, turn off Tutor in Settings, under Aids.")
        canvas.text(note, inside.row(264, 26), 16, theme.SOFT_INK)
        anyway, show, rethink = Box.around((body.cx, body.bottom - 26), body.w, 52).split(3, 16)
        ui.button("anyway", anyway, _("Play it anyway"), self._insist, "paper")
        ui.button("show", show, _("Show me"), self._show, "paper")
        ui.button("close", rethink, _("Think again"), self.escape, "gold")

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
        advice = Advice(cards_of(verdict.best), Why(Kind.GENERIC), contrast=verdict.contrast)
        self._controller.show_news(messages.Hint(advice, 1, 1, pointing=False))
