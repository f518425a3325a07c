"""The review of one seat's deal: its story, its mistakes, fine plays and bad luck, and their figures."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from engine.review import Graded, mistakes, praised
from engine.search.race import COMPILED
from game.i18n import _
from game.looks import Mood
from game.rooms.replay_room import ReplayRoom
from game.rooms.reviewer import Reviewer
from game.scenes.base import Dialog
from game.school.habits import keep_review
from game.storage.database import Database
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_host
from game.ui.table.cards import draw_fan
from game.ui.table.chance_chart import draw_chance_chart
from game.words import wording

_ROW, _STORY = 124, 176
_A_PAGE, _MOST_PRAISED, _MOST_UNLUCKY = 3, 2, 1


class WaysOn(NamedTuple):
    """From a reviewed choice: to play on from its action, or to see what follows it and the other choice."""

    retry: Callable[[int], None]
    compare: Callable[[Graded], None]


class _Entry(NamedTuple):
    graded: Graded
    is_bad_luck: bool = False


def draw_choice(canvas: Canvas, box: Box, reviewer: Reviewer, label: str, action: object, view: Any) -> None:
    canvas.text(label, box.row(0, 22), 15, theme.SOFT_INK)
    if cards := reviewer.cards_of(action):
        draw_fan(canvas, cards, box.row(24, box.h - 24), view.order)
    else:
        canvas.paragraph(
            wording.as_sentence(reviewer.choice_name(action, view)),
            box.row(24, box.h - 24),
            22,
            theme.INK,
            "centre",
        )


class ReviewDialog(Dialog):
    def __init__(self, room: ReplayRoom, database: Database, ways_on: WaysOn) -> None:
        self._database, self._reviewer = database, room.reviewer
        self._room, self.pages, self._ways_on = room, Pages(_A_PAGE), ways_on
        self._graded: list[Graded] = []
        self._end, self._shows_details = room.final_view, False
        room.begin_review()
        self.advance(0)

    @property
    def _is_done(self) -> bool:
        return len(self._graded) == self._room.to_grade

    @property
    def _won(self) -> bool:
        return self._reviewer.has_won(self._graded[-1].view if self._graded else self._end, self._end)

    def advance(self, seconds: float) -> bool:
        before, self._graded = len(self._graded), self._room.graded
        if self._is_done and len(self._graded) != before:
            room = self._room
            keep_review(self._reviewer, self._database, room.saved, room.deal, room.seat, self._graded)
        return len(self._graded) != before

    @property
    def _entries(self) -> list[_Entry]:
        """While it is still thinking, the mistakes come in the order of play."""
        if not self._is_done:
            return [_Entry(each) for each in sorted(mistakes(self._graded), key=lambda each: each.action)]
        # A play that came to grief is not held up for praise, however sound it was.
        fine = [it for it in praised(self._graded) if not self._what_happened(it)]
        unlucky = [] if self._won else self._reviewer.bad_luck(self._graded, self._end)
        return [
            *map(_Entry, mistakes(self._graded) + fine[:_MOST_PRAISED]),
            *(_Entry(each, is_bad_luck=True) for each in unlucky[:_MOST_UNLUCKY]),
        ]

    def _what_happened(self, graded: Graded) -> str:
        went_wrong = self._reviewer.went_wrong(graded.view, self._end)
        return self._reviewer.trick_text(graded.view, self._end, self._room.players) if went_wrong else ""

    def draw(self, ui: Controls) -> None:
        room, canvas, entries = self._room, ui.canvas, self._entries
        name = wording.player_name(room.players, room.seat)
        body = self.sheet(
            ui, _("Review: {name}, deal {number}").format(name=name, number=room.deal + 1), 1240, 704
        )
        won = self._won if self._is_done else None
        height = _STORY + _ROW * self._shows_details
        box = body.row(0, height).column(0, body.w - 190)
        if self._shows_details:
            draw_chance_chart(canvas, box, self._reviewer, self._graded, self._end, won)
        else:
            self._draw_story(canvas, box)
        self._draw_accuracy(canvas, body.row(0, height).column(-180, 180))
        for index, entry in enumerate(self.pages.of(entries)):
            self._draw_entry(ui, body.row(height + 8 + index * _ROW, _ROW - 6), index, entry)
        if not entries:
            self._draw_host(canvas, body.row(height + 8, 536 - height))
        foot = body.row(body.h - 48, 48)
        canvas.paragraph(self._summary(), foot.column(0, 490), 16, theme.SOFT_INK)
        ui.chip(
            "details",
            foot.column(-400, 180).inset(0, 3),
            _("Details"),
            self._shows_details,
            self._switch_details,
        )
        pages = foot.column(-180, 180).inset(0, 3)
        self.pages.draw(ui, pages)
        ui.button("close", Box.around(foot.centre, 180, 46), _("OK"), self.close, "gold")

    def _switch_details(self) -> None:
        """The chart takes the room of one entry."""
        self._shows_details = not self._shows_details
        self.pages = Pages(_A_PAGE - self._shows_details)

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.WHITE, 12, theme.PAPER_LINE, 1.2)
        draw_host(canvas, (box.x + 74, box.bottom - 8), 118, "calm" if self._is_done else "thinking")
        story = self._reviewer.story(self._end, self._graded, self._room.players) if self._is_done else ""
        canvas.paragraph(story, box.column(150, box.w - 166).inset(0, 6), 21)

    def _summary(self) -> str:
        room, graded = self._room, self._graded
        if not self._is_done:
            return _("Thinking it over: {done} of {total}").format(done=len(graded), total=room.to_grade)
        count, helped = len(mistakes(graded)), sum(bool(each.helper) for each in graded)
        lines = []
        if helped < len(graded):
            summary = _("Mistakes: {count} of {total}, judged on what this seat knew.")
            lines.append(summary.format(count=count, total=len(graded) - helped))
        if room.had_stand_in:
            lines.append(_("Some were made by a stand-in, such as Play for me."))
        elif helped:
            left_out = _("Left out: {count} that followed a hint or were played for you.")
            lines.append(left_out.format(count=helped))
        elif self._shows_details:
            lines.append(_("Each loss is an average over the hands the others might hold."))
        return "\n".join(lines)

    def _draw_accuracy(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.JADE, 12, theme.GOLD, 1.5)
        share = self._reviewer.accuracy(self._graded) if self._is_done else None
        canvas.text(_("Accuracy"), box.row(box.h / 2 - 62, 32), 20)
        canvas.bold(
            "–" if share is None else f"{share:.0%}", box.row(box.h / 2 - 26, 72), 54, theme.GOLD_LIGHT
        )

    def _draw_host(self, canvas: Canvas, box: Box) -> None:
        mood: Mood = "pleased" if self._is_done else "thinking"
        words = (
            _("I found no clear mistakes.")
            if COMPILED
            else _("This copy of Tieniu searches too slowly to find small mistakes.")
        )
        if self._is_done and self._reviewer.accuracy(self._graded) is None:
            words = _("Every choice followed a hint or was played for you, so there is nothing to judge.")
        draw_host(canvas, (box.cx, box.y + 0.7 * box.h), 0.53 * box.h, mood)
        canvas.text(words if self._is_done else "", box.row(0.7 * box.h + 16, 36), 21, theme.INK)

    def _draw_figures(self, canvas: Canvas, box: Box, entry: _Entry) -> None:
        view, verdict = entry.graded.view, entry.graded.verdict
        canvas.bold(self._reviewer.moment_words(view)[0], box.row(6, 28), 19, theme.INK)
        if entry.is_bad_luck or not (verdict.is_mistake and self._shows_details):
            words, ink = (
                (_("A mistake"), theme.RED) if verdict.is_mistake else (_("Well played"), theme.JADE[1])
            )
            words, ink = (_("Bad luck"), theme.TEAM_INKS[0]) if entry.is_bad_luck else (words, ink)
            canvas.bold(words, box.row(44, 32), 21, ink)
            return
        chances = {"best": verdict.other_prospect.chance, "own": verdict.prospect.chance}
        lost = _("Win {best:.0%} → {own:.0%}").format(**chances)
        levels = _("−{levels:.1f} levels").format(levels=verdict.loss.levels)
        points = _("−{points} points").format(points=max(1, round(verdict.loss.points)))
        shown = {
            lost: verdict.loss.chance >= 0.01,
            levels: verdict.loss.levels >= 0.05,
            points: self._reviewer.has_points,
        }
        lines = [line for line, is_shown in shown.items() if is_shown]
        for at, line in enumerate(lines):
            canvas.bold(line, box.row(36 + 25 * at, 25), 17, theme.SOFT_INK if at else theme.RED)

    def _draw_entry(self, ui: Controls, row: Box, index: int, entry: _Entry) -> None:
        canvas, (action, view, verdict, _helper) = ui.canvas, entry.graded
        canvas.panel(row, theme.PAPER_DARK, 12)
        self._draw_figures(canvas, row.column(6, 168), entry)
        done = self._reviewer.moment_words(view)[1]
        draw_choice(canvas, row.column(178, 180).inset(0, 6), self._reviewer, done, verdict.played, view)
        reason = self._reviewer.verdict_text(verdict, view, self._room.players)
        if happened := self._what_happened(entry.graded):
            happened = _("As it went: {what}").format(what=happened)
        if entry.is_bad_luck:
            words = wording.joined(_("A sound choice, on what this seat knew."), happened)
            canvas.paragraph(words, row.column(380, 636).inset(0, 4), 18)
        else:
            label = _("Better") if verdict.is_mistake else _("Tempting")
            draw_choice(canvas, row.column(364, 180).inset(0, 6), self._reviewer, label, verdict.other, view)
            canvas.paragraph(wording.joined(reason, happened), row.column(556, 460).inset(0, 4), 18)
        ways = [("see", _("See it"), partial(self._see, action))]
        if not entry.is_bad_luck and self._reviewer.can_compare(view):
            ways.append(("compare", _("What follows"), partial(self._ways_on.compare, entry.graded)))
        if verdict.is_mistake:
            ways.append(("retry", _("Try again"), partial(self._retry, action)))
        for at, (name, label, activate) in enumerate(ways):
            box = row.column(-160, 152).row(row.h / 2 + 38 * (at - len(ways) / 2) + 1, 34)
            ui.button(
                f"{name}:{index}", box, label, activate, "jade" if name == "retry" else "paper", size=17
            )

    def _see(self, action: int) -> None:
        self._room.jump(action, to_decide=True)
        self.close()

    def _retry(self, action: int) -> None:
        self._see(action)
        self._ways_on.retry(action)
