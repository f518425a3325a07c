"""A cup's page: the bracket, from the quarter-finals to the winners."""

from engine.cards import rank_label
from game.career.events import ROUNDS, Fixture, fixtures, other_fixture
from game.career.words import entrant_name, event_name, round_name
from game.i18n import _
from game.scenes.events.event_page import EventPage
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.words import wording

_TIE = (272, 100)
_GAP = 30


class BracketScene(EventPage):
    def title(self) -> str:
        strength = wording.bot_level_name(self.event.strength)
        return " · ".join((event_name("cup"), self.rules_name, strength))

    def play_label(self, fixture: Fixture) -> str:
        return _("Play the {round}").format(round=round_name(fixture.stage).lower())

    def draw_scores(self, ui: Controls, box: Box) -> None:
        canvas, field = ui.canvas, box.row(36, box.h - 36)
        ties = fixtures(self.event, self.standing.scores)
        for stage in range(ROUNDS):
            heading = box.row(0, 32).column(stage * (_TIE[0] + _GAP), _TIE[0])
            canvas.bold(round_name(stage), heading, 20, theme.SOFT_INK)
        for tie in ties:
            step = field.h / 2 ** (ROUNDS - 1 - tie.stage)
            place = Box(
                field.x + tie.stage * (_TIE[0] + _GAP),
                field.y + step * (tie.slot + 0.5) - _TIE[1] / 2,
                *_TIE,
            )
            bend = place.right + _GAP / 2
            onward = place.cy + step / 2 * (-1) ** tie.slot * (tie is not ties[-1])
            path = [(place.right, place.cy), (bend, place.cy), (bend, onward), (place.right + _GAP, onward)]
            canvas.polyline(path, theme.GOLD_DARK, 2)
            self._draw_tie(canvas, place, tie)
        self._draw_winners(canvas, Box(field.right - 198, field.cy - 170, 198, 340), ties[-1])
        note = _(
            "Beside each team: its level when the match ended. At equal levels, the side due to deal "
            "next wins."
        )
        canvas.paragraph(note, field.row(field.h - 56, 56).column(-500, 500), 16, theme.SOFT_INK, "right")

    def _draw_tie(self, canvas: Canvas, box: Box, tie: Fixture) -> None:
        score, own = self.standing.scores.get(tie.name), 0 in tie.teams
        canvas.panel(box, theme.WHITE, 12, theme.JADE[0] if own else theme.PAPER_LINE, 3 if own else 1.2)
        for side, team in enumerate(tie.teams):
            row = box.row(5 + side * 45, 45).inset(5, 0)
            if team is None:
                canvas.text(_("To be decided"), row, 17, theme.INK_OFF)
                continue
            won = score is not None and score.winner == side
            if won:
                canvas.panel(row, theme.GOLD_LIGHT, 9)
            self.draw_team(canvas, team, row.inset(4, 4))
            name = entrant_name(self.event, team, self.career.me)
            ink = theme.INK_OFF if score and not won else theme.INK
            canvas.paragraph(name, row.column(74, 132), 17, ink)
            if score:
                canvas.bold(rank_label(score.levels[side]), row.column(-34, 30), 20, ink)
            if won:
                canvas.picture("tick", row.column(-54, 18), theme.JADE[1])
        if self.standing.place is None and tie == other_fixture(self.event, self.standing.scores):
            canvas.tag(_("Playing"), (box.right - 4, box.y), theme.JADE, theme.TEXT, align="right")
        elif score and score.helped:
            canvas.tag(_("with help"), (box.right - 4, box.y - 4), theme.PAPER_DARK, theme.INK, align="right")

    def _draw_winners(self, canvas: Canvas, box: Box, final: Fixture) -> None:
        canvas.panel(box, theme.TILES["red"], 18, theme.GOLD, 3)
        canvas.picture("rays", box.row(0, 200).inset(4), theme.GOLD_LIGHT)
        canvas.picture("trophy", box.row(20, 160).inset(19, 0))
        score = self.standing.scores.get(final.name)
        if score and (team := final.teams[score.winner]) is not None:
            self.draw_team(canvas, team, Box.around((box.cx, box.y + 228), 126, 72))
            name = entrant_name(self.event, team, self.career.me)
            canvas.paragraph(name, box.row(268, 64).inset(10, 0), 20, theme.TEXT, "centre")
        else:
            canvas.paragraph(
                _("Who will lift the cup?"), box.row(200, 120).inset(14, 0), 22, theme.TEXT, "centre"
            )
