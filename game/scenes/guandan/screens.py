"""Guandan on the screens that all games share."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.cards import rank_label
from engine.guandan.order import order_for
from engine.guandan.rules import SEATS, Rules, side_of
from engine.guandan.scoring import Result, rise_of
from game.career.words import table_name
from game.guandan.credits import RATING
from game.guandan.matches import GuandanSetup, GuandanSummary
from game.guandan.options import house_rule_names
from game.guandan.plugin import GUANDAN
from game.guandan.reviewer import REVIEWER
from game.guandan.school.chapter import guandan_chapter
from game.guandan.school.lessons import guandan_course
from game.guandan.school.puzzle_lessons import filed_puzzles, puzzle_lessons
from game.guandan.words import finish_name
from game.i18n import _, ngettext
from game.players import Players, against_computers, with_opponents
from game.rewards.ranks import FIRST_RATING
from game.rooms.messages import RoomLike
from game.scenes.base import Dialog, Scene
from game.scenes.career.trends import rating_trend, wins_trend
from game.scenes.coached_screens import CoachedScreens
from game.scenes.game_screens import CHARTED, Form, Series, Shortcut, Trend
from game.scenes.guandan.sessions import REPLAY, LessonSession, MatchSession
from game.scenes.guandan.setup import GuandanSetupScene
from game.scenes.history.deals_sheet import DealsSheet
from game.scenes.lobby.forms import draw_form_cards
from game.scenes.school.introduction import introduce_then
from game.scenes.school.rule_book import RuleBook
from game.scenes.table.session import TableSession
from game.scenes.usual_game import first_match
from game.school.lessons import Chapter, Lesson
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.players import draw_player
from game.words import wording


class GuandanSheet(DealsSheet):
    def deal_words(self, canvas: Canvas, result: Result, players: Players) -> tuple[str, theme.Colour, str]:
        names = wording.listed(wording.player_name(players, it) for it in range(result.side, SEATS, 2))
        line = _("Won by {names}").format(names=names) + f" · +{rise_of(result.order)}"
        return rank_label(result.level), theme.INK, line


class GuandanScreens(CoachedScreens):
    game = GUANDAN
    reviewer = REVIEWER
    picture_hand = ("BJ", "2H", "AS", "AD", "AC", "AH", "KS")
    picture_order = order_for("2")

    def session(self, room: RoomLike, saved: SavedMatch | None) -> TableSession:
        return MatchSession(self._services, room, saved)

    def record_sheet(self, saved: SavedMatch, listed: Listed | None) -> Dialog:
        return GuandanSheet(self._services, saved, listed)

    def progress(self, summary: GuandanSummary) -> str:
        levels, count = " : ".join(map(rank_label, summary.levels)), summary.finished_deals
        if summary.winner is None:
            words = _("Deal {number} · levels {levels}").format(number=count + 1, levels=levels)
        else:
            words = ngettext("{count} deal · levels {levels}", "{count} deals · levels {levels}", count)
            words = words.format(count=count, levels=levels)
        practice = _("Practice") if summary.known_cards else ""
        kind = table_name(summary.event) if summary.event else practice
        return " · ".join(filter(None, (self.title, kind, words)))

    def position(self, summary: GuandanSummary) -> list[str]:
        levels = [it.level for it in summary.players[1::2] if not it.is_person]
        lines = [_("Against {level}").format(level=wording.bot_level_name(it)) for it in levels[:1]]
        return [*lines, _("Level {level}").format(level=rank_label(summary.level))]

    def result(self, summary: GuandanSummary, profile: str) -> tuple[str, theme.Colour] | None:
        if summary.winner is None:
            return None
        for seat, player in enumerate(summary.players):
            if player.is_person and player.profile == profile:
                return (
                    (_("Victory"), theme.RED)
                    if side_of(seat) == summary.winner
                    else (_("Defeat"), theme.SOFT_INK)
                )
        return _("{team} won").format(team=wording.team_name(summary.winner)), theme.TEAM_INKS[summary.winner]

    def draw_faces(self, canvas: Canvas, summary: GuandanSummary, box: Box) -> None:
        for place, seat in enumerate(sorted(range(SEATS), key=side_of)):
            left = box.h * (0.85 * place + 0.27 * side_of(seat))
            draw_player(canvas, summary.players, seat, side_of(seat), box.column(left, box.h))

    def hosted_setup(self) -> GuandanSetup:
        return replace(GUANDAN.usual_setup(), rules=self._settings.guandan.rules)

    def rule_book(self, setup: GuandanSetup) -> Dialog:
        return RuleBook(self._services, chapter=GUANDAN.name)

    def open_replay(self, saved: SavedMatch, deal: int) -> None:
        REPLAY.open(self._services, saved, deal)

    def event_rules(self) -> tuple[Rules, str]:
        rules = self._settings.guandan.rules
        return rules, " · ".join(house_rule_names(rules))

    def quick_setup(self) -> GuandanSetup:
        last = self._settings.guandan
        players = against_computers(self._services.career.me.player, usual=last.players)
        return replace(last, players=with_opponents(players, self._settings.opponents, side_of))

    def before_quick_start(self, start: Callable[[], None]) -> None:
        about = _(
            "Two teams race to play out their cards. "
            "Beat the last play with a higher one of its kind, or with a bomb."
        )
        introduce_then(self._services, self, about, start)

    def form_name(self) -> str:
        return wording.length_name(self._settings.guandan.max_deals)

    def forms(self) -> list[Form]:
        last, change = self._settings.guandan, self._services.preferences.change
        kinds = (
            (None, "2H AS", _("The whole game: climb from 2, and win at A."), _("Throwing Eggs")),
            (8, "8S 8H 8C 8D", _("For an evening. The higher level wins."), _("Club match")),
            (4, "4S 4H 4C 4D", _("For a spare moment. The higher level wins."), _("Short match")),
            (1, "BJ", _("One race to play out, with no tribute."), _("Quick game")),
        )
        return [
            Form(
                f"length:{deals}",
                wording.length_name(deals),
                about,
                also,
                partial(draw_form_cards, cards),
                deals == last.max_deals,
                partial(change, "guandan", replace(last, max_deals=deals)),
            )
            for deals, cards, about, also in kinds
        ]

    def setup_page(self) -> Scene:
        return GuandanSetupScene(self._services)

    def series(self) -> list[Series]:
        session = partial(LessonSession, self._services)
        return [
            Series("guandan", _("Lessons"), 20, guandan_course, session, shortcut=self._shortcut_after),
            self._puzzle_series("guandan_puzzles", session, puzzle_lessons, filed_puzzles),
            self._mistake_series("guandan_mistakes", session),
        ]

    def _shortcut_after(self, lesson: Lesson) -> Shortcut | None:
        label = _("Play a match: {rules}, against Beginner").format(rules=self.title)
        return first_match(self._services, GUANDAN.name, label) if lesson.guided else None

    def chapter(self) -> Chapter:
        return guandan_chapter()

    def figures(self, tallies: Counter[str], variant: str) -> list[tuple[str, str]]:
        deals = tallies["guandan_deals"]
        return [
            (_("Deals played"), str(deals)),
            (_("Deals won"), str(tallies["guandan_won"])),
            (_("Levels a deal"), f"{tallies['guandan_levels'] / deals:+.2f}" if deals else "–"),
            (_("Skill rating"), str(FIRST_RATING + tallies[RATING])),
            (_("Times first out"), str(tallies["guandan_firsts"])),
            (finish_name(3), str(tallies["guandan_doubles"])),
            (_("Bombs played"), str(tallies["guandan_bombs"])),
            (_("Passed A"), str(tallies["guandan_aces"])),
        ]

    def trends(self, variant: str) -> list[Trend]:
        results = self._services.career.latest_results(GUANDAN, CHARTED)
        return [rating_trend(results), wins_trend(it.rise > 0 for it in results)]
