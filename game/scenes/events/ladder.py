"""The ladder's page: the twelve rivals on their steps, and the way to a match against one."""

from functools import partial

from game.career import ladder
from game.i18n import _
from game.looks import Mood
from game.scenes.app_scene import Page
from game.scenes.services import Services
from game.scenes.usual_game import game_with_events
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import FIGURE_RATIO, draw_figure, figure_picture
from game.words import wording
from game.words.rivals import rivals

_STEP_RISE, _LOWEST_STEP = 13, 46


class LadderScene(Page):
    default = "challenge"

    def __init__(self, services: Services, game: str = "") -> None:
        super().__init__(services)
        self._show(game or game_with_events(services).game.name)

    def _show(self, game: str) -> None:
        self._screens = self.services.screens[game]
        self._rung = self.career.ladder_progress(self._screens.game).suggested

    def draw(self, ui: Controls) -> None:
        body, screens = self.sheet(ui, _("Twelve rivals")), self._screens
        progress = self.career.ladder_progress(screens.game)
        stairs = body.row(2, 322)
        ui.canvas.panel(stairs, theme.TILES["blue"], 18, theme.GOLD, 2)
        for rung, cell in zip(ladder.RUNGS, stairs.inset(8).split(len(ladder.RUNGS), 4), strict=True):
            self._draw_step(ui, cell, rung, progress)
        count = _("Beaten: {count} of {all}").format(count=len(progress.beaten), all=len(ladder.RUNGS))
        ui.canvas.bold(count, stairs.row(12, 40).column(22, 360), 26, theme.TEXT, "left")
        self._draw_rival(ui, body.row(334, 188), progress)
        foot = body.row(body.h - 52, 52)
        games = [(name, it.title) for name, it in self.services.screens.items() if it.event_rules()]
        ui.choice("game", foot.column(0, 230).inset(0, 4), games, screens.game.name, self._show)
        screens.draw_rules_button(ui, foot.column(240, 356).inset(0, 3))
        ui.button("back", foot.column(-462, 150).inset(0, 2), _("Back"), self.escape, "paper")
        if self._rung <= progress.highest_open:
            label = _("Challenge {name}").format(name=wording.character_name(rivals()[self._rung].character))
            ui.button("challenge", foot.column(-300, 300), label, self._challenge, "gold", size=22)

    def _draw_step(self, ui: Controls, cell: Box, rung: int, progress: ladder.Progress) -> None:
        canvas, height = ui.canvas, _LOWEST_STEP + _STEP_RISE * (rung - 1)
        step, is_chosen, is_open = (
            cell.row(cell.h - height, height),
            rung == self._rung,
            rung <= progress.highest_open,
        )
        mood: Mood = "dismayed" if rung in progress.beaten else "pleased" if is_chosen and is_open else "calm"
        picture = figure_picture(canvas, rivals()[rung].character, cell.w, mood)
        canvas.sprite(
            picture, (cell.cx, step.y + 2 - cell.w * FIGURE_RATIO / 2), opacity=1 if is_open else 0.4
        )
        fill = (
            theme.BUTTON_GOLD if is_chosen else theme.JADE if rung in progress.beaten else theme.BUTTON_PAPER
        )
        canvas.panel(step, fill if is_open or is_chosen else theme.SLATE, 8, theme.GOLD_DARK, 1.2)
        ink = theme.INK if is_chosen or (is_open and rung not in progress.beaten) else theme.TEXT
        number, mark = step.row(4, 38).inset(10, 0).split(2)
        if icon := "tick" if rung in progress.beaten else "" if is_open else "lock":
            canvas.picture(icon, Box.around(mark.centre, 22, 22), ink)
        canvas.bold(str(rung), number if icon else step.row(4, 38), 24, ink)
        whole = cell.row(cell.h - height - cell.w * FIGURE_RATIO, height + cell.w * FIGURE_RATIO)
        ui.area(f"rung:{rung}", whole, partial(setattr, self, "_rung", rung), 8)

    def _draw_rival(self, ui: Controls, box: Box, progress: ladder.Progress) -> None:
        canvas, rung, rival = ui.canvas, self._rung, rivals()[self._rung]
        canvas.panel(box, theme.PAPER_DARK, 16)
        draw_figure(canvas, rival.character, box.column(20, 148))
        words = box.column(190, box.w - 210)
        canvas.bold(
            wording.character_name(rival.character), words.row(10, 44).column(0, 300), 30, theme.INK, "left"
        )
        if rung == progress.suggested:
            canvas.tag(
                _("The one for you") if progress.fitting > 1 else _("Up next"),
                (words.right, words.y + 32),
                theme.LACQUER,
                theme.TEXT,
                19,
                "right",
            )
        canvas.paragraph(rival.about(), words.row(56, 40), 22)
        canvas.paragraph(self._terms(progress), words.row(100, 80), 18, theme.SOFT_INK)

    def _terms(self, progress: ladder.Progress) -> str:
        if self._rung > progress.highest_open:
            name = wording.character_name(rivals()[self._rung - 1].character)
            return _("Beat {name} first.").format(name=name)
        if self._rung in progress.beaten:
            return _("You have beaten this rival, and may play again at any time.")
        terms = _(
            "Play {count} deals with Master as your partner, and end ahead. "
            "Hints are allowed, but not Play for me."
        )
        is_same = self.career.me.character == rivals()[self._rung].character
        borrowed = _("You are the same animal, so you will borrow another.") if is_same else ""
        return wording.joined(terms.format(count=ladder.MATCH_DEALS), borrowed)

    def _challenge(self) -> None:
        screens, offered = self._screens, self._screens.event_rules()
        assert offered is not None
        self.services.preferences.change("game", screens.game.name)
        self.services.tables.sit_down(
            ladder.match_against(screens.game, offered[0], self.career.me, self._rung)
        )
