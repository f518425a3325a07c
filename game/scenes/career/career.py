"""A player's own page: rank, statistics, trend and achievements."""

from collections import Counter
from functools import partial

from game.career.profiles import Profile
from game.career.words import award_words, profile_name, rank_title
from game.i18n import _
from game.rewards.awards import AWARDS
from game.rewards.ledger import EXPERIENCE
from game.rewards.ranks import RANK_STARTS, rank_at, rank_progress
from game.scenes.app_scene import Page
from game.scenes.career.profiles import ProfileEditor, ProfilePicker
from game.scenes.game_screens import Trend
from game.scenes.notices import Question
from game.scenes.services import Services
from game.ui.kit import theme
from game.ui.kit.badges import draw_bar, draw_medal
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.chart import draw_chart
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_figure

_AWARDS_A_PAGE = 10


def _draw_plot(canvas: Canvas, box: Box, trend: Trend) -> None:
    canvas.panel(box, theme.WHITE, 12, theme.PAPER_LINE, 1.2)
    canvas.bold(_("Trend"), box.row(10, 38).column(14, 200), 20, theme.INK, "left")
    plot = box.row(54, box.h - 88)
    if len(trend.values) > 1:
        draw_chart(canvas, plot, trend.values, trend.unit)
    else:
        canvas.picture("chart", Box.around((plot.cx, plot.cy - 24), 70, 70), theme.PAPER_LINE)
        canvas.text(
            _("Play a few deals, and your trend appears here."), plot.row(plot.h / 2 + 20, 32), 19, theme.INK
        )
    canvas.text(trend.note, box.row(box.h - 32, 26), 16, theme.SOFT_INK)


def _draw_figures(canvas: Canvas, box: Box, figures: list[tuple[str, str]]) -> None:
    for index, (label, value) in enumerate(figures):
        cell = box.row(index // 4 * 94, 86).split(4, 8)[index % 4]
        canvas.panel(cell, theme.PAPER_DARK, 12)
        canvas.bold(value, cell.row(6, 44).inset(6, 0), 30, theme.JADE[1])
        canvas.text(label, cell.row(52, 26).inset(4, 0), 16, theme.INK)


class CareerScene(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tab, self.pages = next(iter(services.screens)), Pages(_AWARDS_A_PAGE)
        tallies = services.career.tallies(services.career.me)
        self._variant = {name: each.variants()[1] for name, each in services.screens.items()}
        self._trend = {name: each.first_trend(tallies) for name, each in services.screens.items()}

    def draw(self, ui: Controls) -> None:
        career = self.career
        body, tallies = self.sheet(ui, _("My record")), career.tallies(career.me)
        self._draw_player(ui, body.column(0, 290).row(2, 522), tallies[EXPERIENCE])
        right = body.column(306, body.w - 306)
        won = len(career.credited("award") & {award.name for award in AWARDS})
        awards = _("Achievements {won}/{count}").format(won=won, count=len(AWARDS))
        tabs = [*((name, each.title) for name, each in self.services.screens.items()), ("awards", awards)]
        ui.choice("tab", right.row(2, 44), tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "awards":
            self._draw_awards(ui, right.row(56, 468), tallies)
        else:
            screens = self.services.screens[self._tab]
            variant, variants = self._variant[self._tab], screens.variants()[0]
            _draw_figures(ui.canvas, right.row(56, 180), screens.figures(tallies, variant))
            if variants:
                box = body.row(body.h - 45, 42).column(-340, 340)
                ui.stepper("variant", box, variants, variant, partial(self._variant.__setitem__, self._tab))
            if link := screens.career_link():
                ui.button(
                    "career_link", body.row(body.h - 45, 42).column(228, 192), *link, icon="bulb", size=18
                )
            if trends := screens.trends(variant):
                self._draw_trend(ui, right.row(246, 278), trends)
        self.back_button(ui, body)
        place = body.row(body.h - 44, 40).column(0, 220)
        ui.button("remove", place, _("Remove this player"), self._ask, "paper", size=16)

    def _draw_player(self, ui: Controls, box: Box, experience: int) -> None:
        canvas, services, me, rank = ui.canvas, self.services, self.career.me, rank_at(experience)
        canvas.panel(box, theme.TILES["plum"], 18, theme.GOLD, 2)
        canvas.picture("rays", box.row(0, 250).inset(8), theme.WHITE)
        draw_figure(canvas, me.character, Box.around((box.cx, box.y + 230), 180, 0), "pleased")
        plate = box.row(226, 168).inset(12, 0)
        canvas.panel(plate, theme.PLATE[:7], 14, theme.PLATE_EDGE, 1.2)
        inside = plate.inset(12, 0)
        canvas.bold(profile_name(me), inside.row(8, 36), 24)
        canvas.tag(rank_title(rank), (plate.cx, plate.y + 64), theme.BUTTON_GOLD, theme.INK, 19)
        draw_bar(canvas, inside.row(92, 12), rank_progress(experience))
        canvas.text(_("{count} experience").format(count=experience), inside.row(110, 24), 17)
        if later := RANK_STARTS[rank + 1 :]:
            words = _("{count} more to {title}").format(
                count=later[0] - experience, title=rank_title(rank + 1)
            )
            canvas.text(words, inside.row(136, 22), 16, theme.MUTED)
        edit, change = (box.row(top, 48).inset(12, 0) for top in (404, 460))
        activate = self.opener(ProfileEditor, services.career, me)
        ui.button("edit", edit, _("Name and animal"), activate, "paper", icon="pencil")
        activate = self.opener(ProfilePicker, services.career, me.id, self._play_as)
        ui.button("change", change, _("Change or add player"), activate, "gold")

    def _draw_trend(self, ui: Controls, box: Box, trends: list[Trend]) -> None:
        trend = trends[self._trend[self._tab]]
        _draw_plot(ui.canvas, box, trend)
        if len(trends) > 1:
            names = [each.name for each in trends]
            ui.choice(
                "series",
                box.row(10, 38).column(-494, 480),
                [(each.name, each.label) for each in trends],
                trend.name,
                lambda name: self._trend.update({self._tab: names.index(name)}),
            )

    def _draw_awards(self, ui: Controls, box: Box, tallies: Counter[str]) -> None:
        canvas, earned = ui.canvas, self.career.credited("award")
        for index, award in enumerate(self.pages.of(AWARDS)):
            cell, won = box.row(index // 2 * 85, 79).split(2, 8)[index % 2], award.name in earned
            title, how, icon = award_words(award.name)
            canvas.panel(cell, theme.GOLD_LIGHT if won else theme.PAPER_DARK, 12, theme.GOLD_DARK, 1.5 * won)
            draw_medal(canvas, icon, Box(cell.x + 8, cell.y + 7, 64, 64), won=won)
            words = cell.column(82, cell.w - 94)
            canvas.bold(title, words.row(6, 26).column(0, words.w - 90), 19, theme.INK, "left")
            canvas.paragraph(how, words.row(32, 44), 16, theme.SOFT_INK)
            state = _("Earned") if won else f"{award.progress(tallies)}/{award.goal}"
            canvas.bold(state, words.row(6, 26).column(-86, 86), 16, theme.JADE[1], "right")
        pages = Box.around((box.cx, box.bottom - 19), 200, 40)
        self.pages.draw(ui, pages)

    def _ask(self) -> None:
        me = self.career.me
        words = _(
            "{name}'s experience, statistics, lessons and events will be deleted for good. Their "
            "matches stay in History."
        ).format(name=profile_name(me))
        self.open(
            Question(_("Remove this player?"), words, _("Delete"), partial(self._remove, me), risky=True)
        )

    def _remove(self, profile: Profile) -> None:
        self.career.remove_profile(profile)
        self._play_as(self.career.me)

    def _play_as(self, profile: Profile) -> None:
        self.career.chosen = profile.id
        self.services.preferences.change("profile", profile.id)
