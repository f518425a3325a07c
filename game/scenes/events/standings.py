"""The pages of a duplicate event and of the daily deal: the same cards, table against table."""

from functools import partial

from game.career import events
from game.career.event_book import WITHDRAWN
from game.career.events import Fixture
from game.career.words import entrant_name, event_name, profile_name
from game.event_format import Score
from game.i18n import _
from game.looks import Mood
from game.scenes.events.event_page import EventPage
from game.scenes.services import Services
from game.storage.match_index import was_seen_by_another
from game.storage.saved_match import EventTable
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure
from game.words import wording

_ROW = 50


def _watch(services: Services, event: str, fixture: str) -> None:
    if saved := services.career.board_record(event, fixture):
        services.screens[saved.game.name].open_replay(saved, 0)


class StandingsScene(EventPage):
    """A board's results show once the player has played it."""

    def title(self) -> str:
        return f"{event_name('duplicate')} · {self.rules_name}"

    def play_label(self, fixture: Fixture) -> str:
        return _("Play deal {number} of {count}").format(number=fixture.stage + 1, count=self.event.deals)

    def draw_scores(self, ui: Controls, box: Box) -> None:
        canvas, event, scores = ui.canvas, self.event, self.standing.scores
        totals, heading = events.totals(event, scores), box.row(0, 50)
        for board, cell in enumerate(self._cells(heading)):
            own = scores.get(events.board_table(board, 0).name)
            canvas.bold(_("Deal {number}").format(number=board + 1), cell.row(2, 24), 17, theme.INK)
            if own:
                canvas.text(self.game.events.score_words(own)[0], cell.row(26, 20), 14, theme.SOFT_INK)
        canvas.bold(_("Score"), heading.column(-100, 100), 19, theme.INK)
        for index, team in enumerate(sorted(event.entrants, key=lambda team: -totals[team])):
            row = box.row(52 + index * (_ROW + 2), _ROW)
            canvas.panel(
                row, theme.PAPER_DARK if team else theme.GOLD_LIGHT, 10, theme.GOLD_DARK, 2 * (team == 0)
            )
            place = str(events.place_of(event, scores, team)) if any(totals) else "–"
            canvas.bold(place, row.column(4, 40), 22, theme.INK)
            self.draw_team(canvas, team, row.column(46, 76).inset(0, 4))
            self._draw_name(ui, row.column(128, 236), team)
            for board, cell in enumerate(self._cells(row)):
                self._draw_result(ui, cell.inset(2, 5), board, team)
            canvas.bold(str(totals[team]), row.column(-100, 100), 24, theme.RED)
        note = _(
            "On each deal a team scores 2 for every team that did worse with the same cards, and 1 "
            "for a tie. "
            "Click a result to watch how it was played."
        )
        canvas.paragraph(note, box.row(box.h - 50, 50), 16, theme.SOFT_INK, "centre")

    def _cells(self, row: Box) -> list[Box]:
        return row.column(368, row.w - 472).split(self.event.deals)

    def _draw_name(self, ui: Controls, box: Box, team: int) -> None:
        name = entrant_name(self.event, team, self.career.me)
        if team:
            note = " + ".join(map(wording.bot_level_name, self.event.teams[team].levels))
        else:
            note = _("with help") if any(score.helped for score in self.standing.scores.values()) else ""
        ui.canvas.paragraph(name, box.row(2, 26) if note else box, 18)
        ui.canvas.text(note, box.row(28, 18), 14, theme.SOFT_INK, "left")

    def _draw_result(self, ui: Controls, cell: Box, board: int, team: int) -> None:
        scores, name = self.standing.scores, events.board_table(board, team).name
        if events.board_table(board, 0).name not in scores or name not in scores:
            ui.canvas.text("·", cell, 18, theme.INK_OFF)
            return
        ui.chip(f"watch:{name}", cell, "", False, partial(_watch, self.services, self.event.id, name))
        inside = Box.around(cell.centre, min(cell.w - 6, 104), cell.h)
        # Both are set to the right, so that their digits line up down the column.
        points, earned = inside.column(0, inside.w - 4).split(2)
        ui.canvas.text(str(scores[name].points), points, 19, theme.INK, "right")
        if gains := events.match_points(self.event, scores, board):
            ui.canvas.bold(f"+{gains[team]}", earned, 17, theme.RED, "right")


class DailyScene(EventPage):
    def title(self) -> str:
        rules, day = self.rules_name, self.event.seed.partition("/")[2]
        return " · ".join((event_name("daily"), rules, day))

    def play_label(self, fixture: Fixture) -> str:
        return _("Play today's deal")

    def draw_scores(self, ui: Controls, box: Box) -> None:
        me, scores = self.career.me, self.standing.scores
        own, rival = (scores.get(events.board_table(0, team).name) for team in (0, 1))
        lead = own.worth - rival.worth if own and rival else 0
        left, right = box.row(0, 456).inset(60, 0).split(2, 120)
        given_up = self.standing.place == WITHDRAWN
        waiting = _("Not finished yet") if self.has_begun(events.board_table(0, 0)) else _("Not started yet")
        waiting = _("Given up") if given_up else waiting
        self._draw_side(ui, left, 0, (me.character, profile_name(me)), own, waiting, lead)
        waiting = "–" if given_up else _("Playing") if own else _("Shown when you have played")
        master = self.event.teams[1].character, _("Master, in your seat")
        self._draw_side(ui, right, 1, master, rival if own or given_up else None, waiting, -lead)
        ui.canvas.picture("twin-cards", Box.around((box.cx, left.cy - 30), 100, 100))
        ui.canvas.paragraph(
            _("Same cards"), Box.around((box.cx, left.cy + 52), 110, 60), 18, theme.SOFT_INK, "centre"
        )
        note = _("Both have Master as partner and as opponents. Your first try is the one that counts.")
        table = EventTable(self.event.id, self.event.kind, events.board_table(0, 0).name)
        if own is None and self.career.database.read(was_seen_by_another, table):
            note = _("Another player here has seen today's cards, so it is not rated. Your streak counts.")
        ui.canvas.text(note, box.row(470, 40), 18, theme.SOFT_INK)

    def _draw_side(
        self,
        ui: Controls,
        box: Box,
        team: int,
        who: tuple[str, str],
        score: Score | None,
        waiting: str,
        lead: int,
    ) -> None:
        canvas = ui.canvas
        canvas.panel(box, theme.TILES["blue" if team else "red"], 20, theme.GOLD, 3)
        canvas.picture("rays", box.row(0, 260).inset(6), theme.WHITE)
        mood: Mood = "pleased" if lead > 0 else "dismayed" if lead < 0 else "calm" if score else "thinking"
        draw_figure(canvas, who[0], Box.around((box.cx, box.y + 236), 184, 0), mood)
        plate = box.row(232, 212).inset(12, 0)
        canvas.panel(plate, theme.PAPER, 14, theme.GOLD_DARK, 1.5)
        canvas.bold(who[1], plate.row(8, 36).inset(10, 0), 23, theme.INK)
        if score is None:
            canvas.paragraph(waiting, plate.row(56, 130).inset(14, 0), 21, theme.SOFT_INK, "centre")
            return
        canvas.bold(self.game.events.score_words(score)[1], plate.row(48, 54), 34, theme.RED)
        outcome = _("Won the deal") if score.winner == 0 else _("Lost the deal")
        if score.helped:
            outcome += " · " + _("with help")
        canvas.text(outcome, plate.row(104, 30), 19, theme.INK)
        watch = partial(_watch, self.services, self.event.id, events.board_table(0, team).name)
        ui.button(f"watch:{team}", plate.row(148, 48).inset(60, 0), _("Replay, review"), watch, icon="play")
