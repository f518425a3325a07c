"""The review of one seat's deal: how the expected result moved, and the costliest decisions."""

from collections.abc import Callable
from functools import partial

from engine.cards import Cards
from engine.kernel import COMPILED
from engine.shengji.actions import Calls
from engine.shengji.view import Phase, SeatView
from game.i18n import _, ngettext
from game.looks import Mood
from game.scenes.base import Dialog
from game.scenes.services import Services
from game.shengji.replay_room import Graded, ReplayRoom
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_fan
from game.words import wording
from game.words.reasons import verdict_text
from game.words.wording import pass_name

_A_PAGE = 3


def draw_choice(
    canvas: Canvas, box: Box, label: str, cards: Cards, view: SeatView, calls: Calls = ()
) -> None:
    """Cards or calls under a small heading; neither is a pass."""
    canvas.text(label, box.row(0, 22), 15, theme.SOFT_INK)
    if calls:
        canvas.paragraph(wording.calls_name(calls), box.row(24, box.h - 24), 21, theme.INK, "centre")
    elif cards:
        draw_fan(canvas, cards, box.row(24, box.h - 24), view.order)
    else:
        canvas.bold(pass_name(view), box.row(24, box.h - 24), 22, theme.INK)


def _moment(view: SeatView) -> str:
    if view.phase is Phase.PLAYING:
        return _("Trick {number}").format(number=len(view.tricks) + 1)
    return {Phase.BURYING: _("Burying"), Phase.STEALING: _("Stealing"), Phase.CALLING: _("Calling")}.get(
        view.phase, _("Declaring")
    )


class ReviewDialog(Dialog):
    def __init__(self, services: Services, room: ReplayRoom, retry: Callable[[SavedMatch], None]) -> None:
        super().__init__(services)
        self._room, self._page, self._open_retry = room, 0, retry
        room.begin_review()
        self._graded = room.graded

    def advance(self, seconds: float) -> bool:
        before, self._graded = len(self._graded), self._room.graded
        return len(self._graded) != before

    @property
    def _mistakes(self) -> list[Graded]:
        return sorted(
            (each for each in self._graded if each.verdict.loss), key=lambda each: -each.verdict.loss
        )

    def scroll(self, steps: int) -> None:
        self._page = max(0, min((len(self._mistakes) - 1) // _A_PAGE, self._page + steps))

    def draw(self, ui: Controls) -> None:
        room, canvas, mistakes = self._room, ui.canvas, self._mistakes
        title = _("Review: {name}, deal {number}").format(
            name=wording.player_name(room.players, room.seat), number=room.deal + 1
        )
        body = self.sheet(ui, title, 1200, 704)
        self._draw_chart(canvas, body.row(0, 176))
        if len(self._graded) < room.to_grade:
            self._draw_progress(canvas, body.row(184, 360))
        elif mistakes:
            for index, each in enumerate(mistakes[self._page * _A_PAGE :][:_A_PAGE]):
                self._draw_mistake(ui, body.row(184 + index * 124, 118), index, each)
        else:
            words = (
                _("I found no clear mistakes.")
                if COMPILED
                else _("This copy of Tieniu searches too slowly to find small mistakes.")
            )
            self._draw_host(canvas, body.row(184, 360), words)
        foot = body.row(body.h - 46, 46)
        if len(self._graded) == room.to_grade:
            summary = ngettext(
                "{count} mistake in {total} decisions, judged on what this seat knew.",
                "{count} mistakes in {total} decisions, judged on what this seat knew.",
                len(mistakes),
            )
            others = _("Some were made by a stand-in, such as Play for me.") * room.had_stand_in
            canvas.paragraph(
                f"{summary.format(count=len(mistakes), total=room.to_grade)}\n{others}".strip(),
                foot.column(0, 460),
                16,
                theme.SOFT_INK,
            )
            pages = foot.column(-180, 180).inset(0, 2)
            ui.pager(pages, self._page, len(mistakes), _A_PAGE, partial(setattr, self, "_page"))
        ui.button("close", Box.around(foot.centre, 180, 46), _("OK"), self.nav.close, "gold")

    def _draw_host(self, canvas: Canvas, box: Box, words: str, mood: Mood = "pleased") -> None:
        draw_host(canvas, (box.cx, box.y + 250), 190, mood)
        canvas.text(words, box.row(268, 36), 21, theme.INK)

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        done, total = len(self._graded), self._room.to_grade
        self._draw_host(
            canvas, box, _("Thinking it over: {done} of {total}").format(done=done, total=total), "thinking"
        )
        bar = Box.around((box.cx, box.y + 324), 520, 18)
        canvas.panel(bar, theme.PAPER_DARK, 9, theme.PAPER_LINE, 1)
        canvas.panel(bar.column(0, max(bar.h, bar.w * done / total)), theme.JADE, 9)

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        """The attackers' expected total after each of the seat's decisions, and the real one at the end."""
        room, end = self._room, self._room.final_view
        assert end.tally is not None
        canvas.panel(box, theme.WHITE, 12, theme.PAPER_LINE, 1)
        wish = (
            _("higher is better for this seat")
            if end.is_attacker(room.seat)
            else _("lower is better for this seat")
        )
        heading = _("The attackers' expected total ({wish})").format(wish=wish)
        canvas.text(heading, box.row(4, 26).inset(14, 0), 16, theme.SOFT_INK, "left")
        series = [(each.action, each.verdict.expected, each.verdict.loss) for each in self._graded]
        points = [(at, value, loss) for at, value, loss in series if value is not None]
        if len(self._graded) == room.to_grade:
            points.append((len(room.actions), end.tally.total, 0.0))
        line, values = end.rules.takeover, [value for _at, value, _loss in points]
        low, high = min([line, *values]) - 20, max([line, *values]) + 20
        plot = Box(box.x + 130, box.y + 36, box.w - 200, box.h - 48)

        def place(at: float, value: float) -> Point:
            return plot.x + plot.w * at / len(room.actions), plot.bottom - plot.h * (value - low) / (
                high - low
            )

        y = place(0, line)[1]
        canvas.rule(Box(plot.x, y, plot.w, 2), theme.GOLD)
        canvas.text(
            _("{points} takes over").format(points=line),
            Box(box.x + 6, y - 9, 118, 18),
            15,
            theme.GOLD_DARK,
            "right",
        )
        dots = [place(at, value) for at, value, _loss in points]
        canvas.polyline(dots, theme.JADE[0], 3)
        for dot, (_at, _value, loss) in zip(dots, points, strict=True):
            canvas.panel(Box.around(dot, *[20 if loss else 8] * 2), theme.RED if loss else theme.JADE[1], 10)
            if loss:
                canvas.picture("cross", Box.around(dot, 11, 11), theme.WHITE)
        if len(self._graded) == room.to_grade:
            canvas.bold(
                str(end.tally.total), Box(plot.right + 10, dots[-1][1] - 11, 54, 22), 20, theme.INK, "left"
            )

    def _draw_mistake(self, ui: Controls, row: Box, index: int, graded: Graded) -> None:
        canvas, (action, view, verdict) = ui.canvas, graded
        canvas.panel(row, theme.PAPER_DARK, 12)
        canvas.bold(_moment(view), row.column(10, 120).row(24, 30), 19, theme.INK)
        canvas.bold(
            _("−{points} points").format(points=round(verdict.loss)),
            row.column(10, 120).row(58, 30),
            20,
            theme.RED,
        )
        done = {Phase.BURYING: _("Buried"), Phase.PLAYING: _("Played")}.get(view.phase, _("Chose"))
        draw_choice(
            canvas, row.column(136, 210).inset(0, 6), done, verdict.played, view, verdict.played_calls
        )
        draw_choice(
            canvas, row.column(354, 210).inset(0, 6), _("Better"), verdict.best, view, verdict.best_calls
        )
        canvas.paragraph(verdict_text(verdict, view), row.column(582, 386).inset(0, 6), 18)
        buttons = row.column(-164, 150)
        ui.button(
            f"see:{index}", buttons.row(12, 42), _("See it"), partial(self._see, action), "paper", size=18
        )
        ui.button(
            f"retry:{index}", buttons.row(63, 42), _("Try again"), partial(self._retry, action), size=18
        )

    def _see(self, action: int) -> None:
        self._room.jump(action)
        self.nav.close()

    def _retry(self, action: int) -> None:
        self._see(action)
        self._open_retry(self._room.retry(action))
