"""The tutor's word before a costly play."""

from engine.coach.evaluation import cards_of
from engine.coach.hints import Advice
from engine.coach.review import Graded, habit_of
from engine.coach.why import Kind, Why
from game.i18n import _
from game.rooms import messages
from game.scenes.base import Dialog
from game.scenes.coach.review import draw_choice
from game.scenes.services import Services
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.shengji.table import Table
from game.words.contrasts import habit_words
from game.words.wording import joined


class TutorDialog(Dialog):
    def __init__(self, services: Services, table: Table, caution: messages.Caution) -> None:
        super().__init__(services)
        self._table, self._caution = table, caution

    def draw(self, ui: Controls) -> None:
        canvas, verdict = ui.canvas, self._caution.verdict
        body = self.sheet(ui, _("Wait a moment"), 900, 440)
        draw_host(canvas, (body.x + 106, body.y + 264), 196, "thinking")
        cost = _("It costs about {points} points.").format(points=max(1, round(verdict.loss.points)))
        if verdict.loss.chance >= 0.03:
            words = _("Your chance of winning the deal falls from {best:.0%} to {own:.0%}.")
            cost = words.format(best=verdict.other_prospect.chance, own=verdict.prospect.chance)
        inside, view = body.column(226, body.w - 226), self._table.client.view
        tip = habit_words(habit_of(Graded(0, view, verdict)))[1]
        canvas.paragraph(joined(_("There is a better choice."), cost, tip), inside.row(4, 116), 22)
        draw_choice(canvas, inside.row(124, 130), _("You chose"), verdict.played, view)
        anyway, show, rethink = Box.around((body.cx, body.bottom - 26), body.w, 52).split(3, 16)
        ui.button("anyway", anyway, _("Play it anyway"), self._insist, "paper")
        ui.button("show", show, _("Show me"), self._show, "paper")
        ui.button("close", rethink, _("Think again"), self.escape, "gold")

    def escape(self) -> None:
        self._table.hand.select(())
        self.nav.close()

    def _insist(self) -> None:
        self.nav.close()
        self._table.client.act(self._caution.action)

    def _show(self) -> None:
        verdict = self._caution.verdict
        self.nav.close()
        self._table.show_hint(
            messages.Hint(
                Advice(cards_of(verdict.best), Why(Kind.GENERIC), contrast=verdict.contrast),
                1,
                1,
                pointing=False,
            )
        )
