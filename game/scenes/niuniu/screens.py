"""Niuniu on the screens that all games share."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from msgspec.structs import replace

from engine.niuniu.rules import Mode
from game.game_settings import game_settings
from game.i18n import _
from game.niuniu.lessons import niuniu_chapter, niuniu_course
from game.niuniu.matches import NiuniuSetup, NiuniuSummary
from game.niuniu.plugin import NIUNIU
from game.niuniu.words import mode_meaning, mode_name, place_name, places, signed
from game.players import Player, against_computers
from game.rooms.messages import RoomLike
from game.scenes.base import Dialog, Scene
from game.scenes.game_screens import CHARTED, Form, GameScreens, Series, Trend
from game.scenes.lobby.forms import draw_form_cards
from game.scenes.niuniu.record_sheet import NiuniuSheet
from game.scenes.niuniu.sessions import NiuniuLessonSession, NiuniuSession
from game.scenes.niuniu.setup import NiuniuSetupScene
from game.scenes.school.introduction import introduce_then
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.table.session import TableSession
from game.school.lessons import Chapter
from game.storage.match_index import Listed
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.niuniu.seats import draw_face

_MODE_PICTURES = {
    Mode.OPEN_BID: "KS QH TD 9C",
    Mode.FREE_BID: "AS",
    Mode.ROTATING: "JS QH KC",
    Mode.BULL_BANKS: "KS QH TD 6C 4H",
    Mode.SHOWDOWN: "9S 9H",
}


def _other_name(mode: Mode) -> str:
    return {
        Mode.OPEN_BID: _("Mingpai qiangzhuang"),
        Mode.FREE_BID: _("Ziyou qiangzhuang"),
        Mode.ROTATING: _("Lunzhuang"),
        Mode.BULL_BANKS: _("Niuniu shangzhuang"),
        Mode.SHOWDOWN: _("Tongbi niuniu"),
    }[mode]


class NiuniuScreens(GameScreens):
    game = NIUNIU
    picture_hand = ("KS", "QH", "TD", "6C", "4H")
    has_levels = False

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, game_settings(services.settings)

    def session(self, room: RoomLike, saved: SavedMatch | None) -> TableSession:
        return NiuniuSession(self._services, room, saved)

    def record_sheet(self, saved: SavedMatch, listed: Listed | None) -> Dialog:
        return NiuniuSheet(self._services, saved, listed)

    def progress(self, summary: NiuniuSummary) -> str:
        words = _("Niuniu · {mode} · {done}/{count} rounds")
        return words.format(
            mode=mode_name(summary.mode), done=summary.finished_rounds, count=summary.max_rounds
        )

    def result(self, summary: NiuniuSummary, profile: str) -> tuple[str, theme.Colour] | None:
        if not summary.is_over:
            return None
        placed = zip(summary.players, places(summary.scores), strict=False)
        place = next((place for player, place in placed if player.profile == profile), 0)
        return place_name(place) if place else _("Played out"), theme.RED if place == 1 else theme.SOFT_INK

    def draw_faces(self, canvas: Canvas, summary: NiuniuSummary, box: Box) -> None:
        step = min(0.94, 2.82 / (len(summary.players) - 1))
        for seat in range(len(summary.players)):
            draw_face(canvas, summary.players, seat, box.column(box.h * seat * step, box.h))

    def hosted_setup(self) -> NiuniuSetup:
        return replace(self._settings.niuniu, players=(Player(),) * len(self._settings.niuniu.players))

    def rule_book(self, setup: NiuniuSetup) -> Dialog:
        return RuleBook(self._services, chapter=NIUNIU.name)

    def quick_setup(self) -> NiuniuSetup:
        last = self._settings.niuniu
        return replace(last, players=against_computers(self._services.career.me.player, usual=last.players))

    def before_quick_start(self, start: Callable[[], None]) -> None:
        about = _(
            "Everyone gets five cards. "
            "Three that add up to 10, 20 or 30 make a bull, and the other two say how good it is."
        )
        introduce_then(self._services, self, about, start)

    def form_name(self) -> str:
        return mode_name(self._settings.niuniu.rules.mode)

    def forms(self) -> list[Form]:
        last, change = self._settings.niuniu, self._services.preferences.change
        return [
            Form(
                f"mode:{mode}",
                mode_name(mode),
                mode_meaning(mode),
                _other_name(mode),
                partial(draw_form_cards, cards),
                mode is last.rules.mode,
                partial(change, "niuniu", replace(last, rules=replace(last.rules, mode=mode))),
            )
            for mode, cards in _MODE_PICTURES.items()
        ]

    def setup_page(self) -> Scene:
        return NiuniuSetupScene(self._services)

    def series(self) -> list[Series]:
        return [
            Series("niuniu", _("Lessons"), 20, niuniu_course, partial(NiuniuLessonSession, self._services))
        ]

    def chapter(self) -> Chapter:
        return Chapter(self.title, niuniu_chapter())

    def figures(self, tallies: Counter[str], variant: str) -> list[tuple[str, str]]:
        return [
            (_("Rounds played"), str(tallies["niuniu_rounds"])),
            (_("Rounds won"), str(tallies["niuniu_won"])),
            (_("Times banker"), str(tallies["niuniu_banked"])),
            (_("Total score"), signed(tallies["niuniu_score"])),
            (_("Matches finished"), str(tallies["niuniu_matches"])),
            (_("First places"), str(tallies["niuniu_firsts"])),
            (_("Bull-bulls"), str(tallies["niuniu_bullbulls"])),
            (_("Special hands"), str(tallies["niuniu_specials"])),
        ]

    def trends(self, variant: str) -> list[Trend]:
        gains = self._services.career.latest_results(NIUNIU, CHARTED)
        totals = accumulate(
            gains,
            initial=self._services.career.tallies(self._services.career.me)["niuniu_score"] - sum(gains),
        )
        return [Trend("score", "", list(totals), _("Your total score over your latest rounds."))]
