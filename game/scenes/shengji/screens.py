"""Shengji on the screens that all games share."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.order import order_for
from engine.shengji.presets import DEFAULT_PRESET, PRESETS, for_two_pairs, nearest_preset
from engine.shengji.rules import STANDARD, Rules
from game.career.words import table_name
from game.i18n import _, ngettext
from game.players import Player, against_computers, for_seats, with_opponents
from game.rooms.messages import RoomLike
from game.scenes.base import Dialog, Scene
from game.scenes.coached_screens import CoachedScreens
from game.scenes.game_screens import CHARTED, Form, Series, Shortcut, Trend
from game.scenes.school.rule_book import RuleBook
from game.scenes.shengji import statistics
from game.scenes.shengji.match_sheet import MatchSheet
from game.scenes.shengji.rules.card import RulesCard, mark_seen, summary_key
from game.scenes.shengji.rules.house_rules import name_in
from game.scenes.shengji.rules.picker import offered_rules, rules_button, shengji_forms
from game.scenes.shengji.sessions import REPLAY, LessonSession, MatchSession
from game.scenes.shengji.setup import SetupScene
from game.scenes.table.session import TableSession
from game.scenes.usual_game import first_match
from game.school.lessons import Lesson
from game.shengji.captions.sides import team_of
from game.shengji.hosting import USUAL_DEALS, hosting_options
from game.shengji.matches import ShengjiSetup, ShengjiSummary
from game.shengji.plugin import SHENGJI
from game.shengji.reviewer import REVIEWER
from game.shengji.school.lessons import SHORT_DEAL, SHORT_DEAL_FROM, course
from game.shengji.school.puzzle_lessons import filed_puzzles, puzzle_lessons
from game.shengji.words import terms
from game.shengji.words.presets import preset_words, rules_name
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.table.options import ChangeSetup, Option
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.table.players import draw_player
from game.words import wording


class ShengjiScreens(CoachedScreens):
    game = SHENGJI
    reviewer = REVIEWER
    picture_hand = ("BJ", "LJ", "AH", "AH", "AH", "KD", "QC")
    picture_order = order_for("H", "7", STANDARD)

    def session(self, room: RoomLike, saved: SavedMatch | None) -> TableSession:
        return MatchSession(self._services, room, saved)

    def record_sheet(self, saved: SavedMatch, listed: Listed | None) -> Dialog:
        return MatchSheet(self._services, saved, listed)

    def progress(self, summary: ShengjiSummary) -> str:
        levels = (" " if summary.rules.calls else " : ").join(map(rank_label, summary.levels))
        if summary.winner is None:
            words = _("Deal {number} · levels {levels}").format(number=summary.deal_number, levels=levels)
        else:
            count = summary.finished_deals
            words = ngettext("{count} deal · levels {levels}", "{count} deals · levels {levels}", count)
            words = words.format(count=count, levels=levels)
        is_default = summary.rules == PRESETS[DEFAULT_PRESET]
        words = f"{self.title if is_default else name_in(self._settings, summary.rules)} · {words}"
        words += _(" · open") if summary.open_hands else ""
        if summary.event:
            return f"{table_name(summary.event)} · {words}"
        return _("Practice") + f" · {words}" if summary.known_cards else words

    def position(self, summary: ShengjiSummary) -> list[str]:
        levels = [player.level for player in summary.players[1::2] if not player.is_person]
        lines = [_("Against {level}").format(level=wording.bot_level_name(levels[0]))] if levels else []
        if summary.trumps:
            words = _("{trumps} · trick {trick} · {points} pts")
            trumps = terms.trump_and_level(*summary.trumps)
            lines.append(words.format(trumps=trumps, trick=summary.tricks + 1, points=summary.points))
        return lines

    def result(self, summary: ShengjiSummary, profile: str) -> tuple[str, theme.Colour] | None:
        if summary.winner is None:
            return None
        for seat, player in enumerate(summary.players):
            if player.is_person and player.profile == profile:
                won = summary.rules.side_of(seat) in (summary.winner, *summary.winners)
                return (_("Victory"), theme.RED) if won else (_("Defeat"), theme.SOFT_INK)
        if summary.rules.calls:
            name = wording.player_name(summary.players, summary.winner)
            return _("A shared win") if summary.winners else _("{team} won").format(team=name), theme.INK
        return _("{team} won").format(team=wording.team_name(summary.winner)), theme.TEAM_INKS[summary.winner]

    def draw_faces(self, canvas: Canvas, summary: ShengjiSummary, box: Box) -> None:
        rules = summary.rules
        for place, seat in enumerate(sorted(range(rules.seats), key=rules.side_of)):
            team = team_of(rules, seat)
            left = box.h * (2.55 * place / (rules.seats - 1) + 0.27 * (team or 0))
            draw_player(canvas, summary.players, seat, team, box.column(left, box.h))

    def hosted_setup(self) -> ShengjiSetup:
        rules = self._settings.rules
        return ShengjiSetup(players=(Player(),) * rules.seats, rules=rules, max_deals=USUAL_DEALS)

    def rule_book(self, setup: ShengjiSetup) -> Dialog:
        return RuleBook(self._services, setup.rules)

    def hosting_options(self, setup: ShengjiSetup, change: ChangeSetup) -> list[Option]:
        """With the family's own rules. Those chosen become the usual ones."""

        def change_and_remember(**fields: object) -> None:
            if "rules" in fields:
                self._services.preferences.change("rules", fields["rules"])
            change(**fields)

        offered = {it: name_in(self._settings, it) for it in (*offered_rules(self._settings), setup.rules)}
        return hosting_options(setup, change_and_remember, offered)

    def event_rules(self) -> tuple[Rules, str]:
        if (rules := for_two_pairs(self._settings.rules)) == self._settings.rules:
            return rules, ""
        return rules, _("Events are for four players, so they use: {name}").format(name=rules_name(rules))

    def rules_name(self, rules: Rules) -> str:
        return name_in(self._settings, rules)

    def draw_rules_button(self, ui: Controls, box: Box) -> None:
        rules_button(ui, self._services.preferences, self._services.nav.open, box)

    def open_replay(self, saved: SavedMatch, deal: int) -> None:
        REPLAY.open(self._services, saved, deal)

    def quick_setup(self) -> ShengjiSetup:
        rules = self._settings.rules
        usual = for_seats(self._settings.setup.players, rules.seats)
        players = against_computers(self._services.career.me.player, usual=usual)
        return ShengjiSetup(
            players=with_opponents(players, self._settings.opponents, rules.side_of), rules=rules
        )

    def before_quick_start(self, start: Callable[[], None]) -> None:
        def accept() -> None:
            mark_seen(self._services.preferences, self._settings.rules)
            start()

        if summary_key(self._settings.rules) in self._settings.seen_presets:
            start()
        else:
            self._services.nav.open(RulesCard(self._services.preferences, accept))

    def form_name(self) -> str:
        return name_in(self._settings, self._settings.rules)

    def forms(self) -> list[Form]:
        return shengji_forms(self._services.preferences, self._services.nav.open)

    def setup_page(self) -> Scene:
        return SetupScene(self._services)

    def series(self) -> list[Series]:
        session = partial(LessonSession, self._services)
        return [
            Series("lessons", _("Lessons"), 20, course, session, shortcut=self._shortcut_after),
            self._puzzle_series("puzzles", session, puzzle_lessons, filed_puzzles),
            self._mistake_series("own_mistakes", session),
        ]

    def _shortcut_after(self, lesson: Lesson) -> Shortcut | None:
        """After a guided deal, a match by its rules. Earlier, the short deal, once it can be followed."""
        services, names = self._services, [each.id for each in course()]
        if lesson.guided and (table := lesson.steps[0].table):
            rules = table().rules
            label = _("Play a match: {rules}, against Beginner").format(rules=rules_name(rules))
            return first_match(
                services, SHENGJI.name, label, partial(services.preferences.change, "rules", rules)
            )
        is_ready = names.index(SHORT_DEAL_FROM) <= names.index(lesson.id) < names.index(SHORT_DEAL) - 1
        if is_ready and SHORT_DEAL not in services.career.credited("lesson"):
            start = partial(services.tables.start_lesson, course()[names.index(SHORT_DEAL)])
            return Shortcut(_("Try a short deal now, with my help"), start)
        return None

    def variants(self) -> tuple[list[tuple[str, str]], str]:
        return [(preset, preset_words(preset)[0]) for preset in PRESETS], nearest_preset(self._settings.rules)

    def figures(self, tallies: Counter[str], variant: str) -> list[tuple[str, str]]:
        return statistics.figures(tallies, variant)

    def trends(self, variant: str) -> list[Trend]:
        return statistics.trends(
            self._services.career.latest_results(SHENGJI, len(PRESETS) * CHARTED), variant
        )

    def first_trend(self, tallies: Counter[str]) -> int:
        """The rating, once there is one."""
        return 0 if tallies["rated"] else 1
