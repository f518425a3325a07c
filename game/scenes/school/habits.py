"""A player's habits: their mistakes by kind, now and before, with their own mistakes to try again."""

from concurrent.futures import Future
from functools import partial
from statistics import fmean

from engine.games import Stopped
from game.i18n import _
from game.rooms.reviewer import Reviewer
from game.scenes.app_scene import Page
from game.scenes.services import Services
from game.school import habits
from game.school.habits import DealReview
from game.school.lessons import Lesson
from game.school.own_mistakes import own_lessons
from game.storage.troubles import Trouble
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.chart import draw_chart
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host

_RECENT, _CHARTED = 10, 60


def _rate(reviews: list[DealReview], habit: str) -> float:
    return fmean(review.habits.get(habit, 0) for review in reviews)


class HabitsScene(Page):
    """On opening, it reviews any of the latest deals that have not been."""

    def __init__(self, services: Services, reviewer: Reviewer) -> None:
        super().__init__(services)
        self._reviewer = reviewer
        career, self._thinker = services.career, services.thinkers.new()
        due = career.database.read(habits.unreviewed, career.me.id, reviewer.game.name, 2 * _RECENT)
        self._jobs: list[Future[None]] = [
            self._thinker.run(partial(self._review, career.me.id, *it)) for it in due
        ]
        self._done = -1
        self.advance(0)

    def _review(self, profile: str, key: str, file: str, stopped: Stopped) -> None:
        saved, think_ms = self.career.store.load(file), self._thinker.think_ms
        if isinstance(saved, Trouble):
            self.career.news.append(saved)
        else:
            habits.review_deal(self._reviewer, self.career.database, saved, profile, key, think_ms, stopped)

    def advance(self, seconds: float) -> bool:
        before, self._done = self._done, sum(job.result() is None for job in self._jobs if job.done())
        if before != self._done:
            reviews = self.career.database.read(
                habits.latest_reviews, self._reviewer, self.career.me.id, _CHARTED
            )
            self._reviews = [review for review in reviews if review.accuracy is not None]
            self._lessons = own_lessons(self._reviewer, self._reviews)
        return before != self._done

    def escape(self) -> None:
        self._thinker.close()
        super().escape()

    def _practise(self, lesson: Lesson) -> None:
        self._thinker.close()
        self.services.tables.start_lesson(lesson)

    def draw(self, ui: Controls) -> None:
        body, canvas = self.sheet(ui, _("My habits") + f" · {self._reviewer.game.title}"), ui.canvas
        if self._done < len(self._jobs):
            words = _("Going over your latest deals: {done} of {total}").format(
                done=self._done, total=len(self._jobs)
            )
            canvas.paragraph(words, body.row(body.h - 48, 48).column(0, 420), 17, theme.SOFT_INK)
        self.back_button(ui, body)
        if not self._reviews:
            draw_host(canvas, (body.cx, body.y + 330), 220, "thinking")
            words = _("Play a few deals without help, and I will tell you what to work on.")
            canvas.text(words, body.row(360, 40), 21, theme.INK)
            return
        self._draw_accuracy(canvas, body.row(2, 522).column(0, 330))
        recent, solved = self._reviews[-_RECENT:], self.career.credited("lesson")
        for at, habit in enumerate(sorted(self._reviewer.habits(), key=lambda habit: -_rate(recent, habit))):
            row = body.row(2 + at * 88, 82).column(342, body.w - 342)
            self._draw_habit(canvas, row, habit)
            if due := [it for kind, it in self._lessons if kind == habit and it.id not in solved]:
                label, start = _("Practise: {count}").format(count=len(due)), partial(self._practise, due[0])
                ui.button(
                    f"practise:{habit}", row.column(-150, 142).inset(0, 19), label, start, "gold", size=17
                )

    def _draw_accuracy(self, canvas: Canvas, box: Box) -> None:
        values = [100 * (review.accuracy or 0) for review in self._reviews]
        canvas.panel(box, theme.WHITE, 12, theme.PAPER_LINE, 1.2)
        canvas.bold(_("Accuracy"), box.row(14, 34), 22, theme.INK)
        canvas.bold(f"{fmean(values[-_RECENT:]):.0f}%", box.row(50, 70), 54, theme.JADE[1])
        words = _("Over your latest deals: {count}").format(count=len(values[-_RECENT:]))
        canvas.text(words, box.row(122, 28).inset(8, 0), 16, theme.SOFT_INK)
        if values[1:]:
            draw_chart(canvas, box.row(166, 300), values, "%")
            canvas.text(_("Deal by deal, oldest first"), box.row(478, 30).inset(8, 0), 16, theme.SOFT_INK)
        else:
            draw_host(canvas, (box.cx, box.y + 410), 190, "calm")
            words = _("After your next deal I can show you the trend.")
            canvas.paragraph(words, box.row(430, 76).inset(20, 0), 17, theme.SOFT_INK, "centre")

    def _draw_habit(self, canvas: Canvas, row: Box, habit: str) -> None:
        (name, tip), count = self._reviewer.habits()[habit], min(_RECENT, -(-len(self._reviews) // 2))
        now, earlier = _rate(self._reviews[-count:], habit), self._reviews[-2 * count : -count]
        canvas.panel(row, theme.PAPER_DARK, 12)
        canvas.bold(name, row.column(14, 400).row(4, 30), 20, theme.INK, "left")
        canvas.paragraph(tip, row.column(14, 430).row(34, 46), 16, theme.SOFT_INK)
        figures = row.column(450, 190)
        line = _("{count:.1f} a deal").format(count=now)
        canvas.bold(line, figures.row(10, 32), 21, theme.RED if now else theme.JADE[1])
        if earlier and round(before := _rate(earlier, habit), 1) != round(now, 1):
            words = _("Down from {count:.1f}") if now < before else _("Up from {count:.1f}")
            ink = theme.JADE[1] if now < before else theme.SOFT_INK
            canvas.text(words.format(count=before), figures.row(44, 28), 16, ink)
