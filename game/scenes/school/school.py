"""The school: lessons and puzzles, and the dialogs that lead in and out of them."""

from functools import partial

from game.i18n import _
from game.scenes.app_scene import AppScene, Page
from game.scenes.game_screens import all_series, game_of_series, series_of
from game.scenes.notices import OxDialog
from game.scenes.school.path import LessonPath
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.settings.settings import language_choice
from game.school.lessons import Lesson
from game.storage.match_index import Filter
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.controls import Controls
from game.ui.kit.effects import confetti


class SchoolScene(Page):
    def __init__(self, services: Services, tab: str) -> None:
        super().__init__(services)
        self._show(tab)

    def _show(self, tab: str) -> None:
        screens = self.services.screens
        series, order = all_series(screens)[tab], game_of_series(screens, tab).picture_order
        self._tab, self._draw_page = (
            tab,
            series.draw or LessonPath(self.services, series.lessons(), order).draw,
        )

    def draw(self, ui: Controls) -> None:
        services, body = self.services, self.sheet(ui, _("The ox's school"))
        games = {
            name: own for name, it in services.screens.items() if (own := {s.name: s for s in it.series()})
        }
        game, series = next(it for it in games.items() if self._tab in it[1])
        titles = [(name, services.screens[name].title) for name in games]
        top = body.row(2, 44)
        ui.choice(
            "game",
            top.column(0, 130 * len(titles)),
            titles,
            game,
            lambda it: self._show(next(iter(games[it]))),
        )
        if len(tabs := [(name, each.label) for name, each in series.items()]) > 1:
            ui.choice("tab", top.column(130 * len(titles) + 24, 160 * len(tabs)), tabs, self._tab, self._show)
        book = top.column(-190, 190)
        ui.button("rule_book", book, _("Rule book"), self.opener(RuleBook, services), icon="book")
        self.default = self._draw_page(ui, body.row(58, 466))
        self.back_button(ui, body)


class Welcome(AppScene, OxDialog):
    """The first launch's offer, with the two settings that someone may need in order to read it."""

    default = "learn"
    height = 500

    def _ask_which(self) -> None:
        self.close()
        self.open(self.services.default_game.first_rules_question())

    def _begin_as_newcomer(self) -> None:
        self.services.preferences.change("opponents", "beginner")
        self.services.preferences.change("tutor", True)
        self.services.tables.start_lesson(all_series(self.services.screens)["lessons"].lessons()[0])

    def draw(self, ui: Controls) -> None:
        words = _(
            "Welcome to the teahouse! If Shengji is new to you, I can teach you at the table, a "
            "minute a lesson."
        )
        later = _("We play Guandan and Niuniu here too. All the lessons are in the lobby, under Learn.")
        close, learn = self.speak(ui, _("Hello, I am Old Ox"), "pleased", f"{words}\n\n{later}")
        services, above = self.services, close.moved(0, -78).inset(0, 4)
        language_choice(ui, above, services)
        sizes = [(False, _("Usual size")), (True, _("Large print"))]
        ui.choice(
            "large",
            above._replace(x=learn.x),
            sizes,
            services.settings.large,
            services.preferences.set_large_print,
        )
        ui.button("close", close, _("I know how to play"), self._ask_which, "paper")
        ui.button("learn", learn, _("Teach me"), self._begin_as_newcomer, "gold")


class LessonDone(AppScene, OxDialog):
    default = "onward"
    toast_place = "top"

    def __init__(self, services: Services, lesson: Lesson) -> None:
        super().__init__(services)
        self._series = series_of(services.screens, lesson)
        series = self._series.lessons()
        at = [each.id for each in series].index(lesson.id)
        # Someone who has jumped ahead goes on from the first lesson that they skipped.
        done = services.career.credited("lesson") | {lesson.id}
        skipped = [each for each in series[:at] if each.id not in done] if series[0].id in done else []
        self._lesson, self._next = lesson, next(iter([*skipped, *series[at + 1 :]]), None)
        self._is_new = lesson.id not in services.career.credited("lesson")
        self._shortcut = self._series.shortcut(lesson)
        self.height += 60 * bool(self._shortcut)
        self._point_newcomer_to_this_game()
        self.effects.sound("level_up")
        self.effects.add(confetti())

    def _point_newcomer_to_this_game(self) -> None:
        """Before their first match, the lobby offers the game being learned, against beginners."""
        services = self.services
        if self._series.draw is None and not services.career.store.count(Filter(services.career.me.id)):
            services.preferences.change("game", game_of_series(services.screens, self._series.name).game.name)
            services.preferences.change("opponents", "beginner")

    def escape(self) -> None:
        self.nav.show_school(self._series.name)

    def _go_and_play(self) -> None:
        self.services.preferences.change(
            "game", game_of_series(self.services.screens, self._series.name).game.name
        )
        self.nav.show_lobby()

    def draw(self, ui: Controls) -> None:
        done = _('You have finished "{title}".').format(title=self._lesson.title())
        ahead = (
            _("Up next: {title}").format(title=self._next.title())
            if self._next
            else _("That was the last one. Now for a real match!")
        )
        draw_scenery(ui.canvas)
        if self._is_new:
            done += "\n" + _("+{count} experience").format(count=self._series.experience)
        back, onward = self.speak(ui, _("Well done!"), "pleased", f"{done}\n\n{ahead}")
        ui.button("close", back, _("Back to the school"), self.escape, "paper")
        if self._shortcut:
            box = back.moved(0, -66)._replace(w=onward.right - back.x)
            ui.button("shortcut", box, *self._shortcut)
        if self._next:
            ui.button(
                "onward", onward, _("Go on"), partial(self.services.tables.start_lesson, self._next), "gold"
            )
        else:
            ui.button("onward", onward, _("Go and play"), self._go_and_play, "gold")
        self.effects.draw(ui.canvas)
