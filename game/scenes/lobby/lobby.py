"""The first screen, from which every part of the game is reached."""

from collections.abc import Callable
from functools import partial

from engine.games import BOT_LEVELS
from engine.search.race import COMPILED
from game import __version__
from game.career.words import profile_name, rank_title
from game.i18n import _
from game.looks import HOST
from game.players import cast
from game.rewards.ledger import EXPERIENCE
from game.rewards.ranks import rank_at, rank_progress
from game.scenes.app_scene import AppScene
from game.scenes.career.career import CareerScene
from game.scenes.career.profiles import ProfileEditor
from game.scenes.game_screens import LobbyTile
from game.scenes.help import HelpDialog
from game.scenes.history.history import HistoryScene
from game.scenes.history.saves import ContinueOrNew, unfinished
from game.scenes.lobby.tiles import draw_continue_tile, draw_play_tile, draw_side_tile
from game.scenes.notices import Notice
from game.scenes.school.rule_book import RuleBook
from game.scenes.settings.settings import SettingsDialog, language_choice
from game.ui.kit import art, theme
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.badges import draw_bar, draw_medal
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import BASE_SIZE
from game.ui.kit.controls import Control, Controls
from game.ui.kit.motion import eased
from game.ui.kit.portraits import draw_figure
from game.words.wording import bot_level_name

_ENTRANCE = 0.7
_COUNTER_HEIGHT = 100
_SAVES_SEARCHED = 20


class LobbyScene(AppScene):
    default = "play"

    def advance(self, seconds: float) -> bool:
        entering = seconds > 0 and self.effects.clock < _ENTRANCE
        return super().advance(seconds) or entering

    def escape(self) -> None:
        self.open(self.services.default_game.menu())

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        draw_scenery(canvas, "lobby")
        front = Box.around(canvas.box.centre, BASE_SIZE[0], canvas.box.h)
        # The gate grows with a window of another shape, and its signboard keeps to the roof.
        roof = 82 * max(canvas.box.w / BASE_SIZE[0], canvas.box.h / BASE_SIZE[1])
        logo = Box.around((front.cx, roof), 410, 156)
        canvas.blit(art.kept_painting("logo", (canvas.px(logo.w), canvas.px(logo.h))), logo[:2])
        presets = Box.around((front.cx, logo.bottom + 32), 1252, 62)
        self.services.default_game.draw_presets(ui, presets)
        counter = front.row(front.h - _COUNTER_HEIGHT, _COUNTER_HEIGHT)
        self._draw_tiles(
            ui,
            Box.around(
                (front.cx, (presets.bottom + counter.y) / 2), 724, min(408, counter.y - presets.bottom - 26)
            ),
        )
        self._draw_hosts(ui, counter)
        self._draw_counter(ui, counter)
        if not COMPILED:
            box, label = Box(front.x + 14, 14, 290, 48), _("Master is weaker here")
            ui.button("no_kernel", box, label, self._explain_no_kernel, "paper", icon="question")

    def _draw_tiles(self, ui: Controls, box: Box) -> None:
        services, store = self.services, self.career.store
        if saves := store.page(unfinished(services), 0, 1):
            draw_continue_tile(
                ui, services, box.row(box.h - 68, 68), saves[0], store.count(unfinished(services))
            )
            box = box.row(0, box.h - 80)
        draw_play_tile(ui, box.column(0, 340).row(0, box.h - 52), services.default_game, self._play)
        levels = [(level, bot_level_name(level)) for level in BOT_LEVELS]
        choose = partial(services.preferences.change, "opponents")
        ui.choice(
            "opponents", box.column(0, 340).row(box.h - 42, 42), levels, self.settings.opponents, choose
        )
        items = self._side_tiles()
        side, step = box.column(352, box.w - 352), (box.h - 42) / -(-len(items) // 2)
        place = side.row(box.h - 42, 42)
        ui.button("phones", place, _("Play with phones"), services.nav.offer_phones, size=21, icon="phone")
        for index, item in enumerate(items):
            draw_side_tile(ui, side.row(index // 2 * step, step - 10).split(2, 10)[index % 2], item)

    def _side_tiles(self) -> list[LobbyTile]:
        services = self.services
        return [
            *(tile for screens in services.screens.values() for tile in screens.lobby_tiles()),
            LobbyTile(
                "network",
                "teal",
                _("With friends"),
                ("horse", "snake"),
                _("Play with friends on their own computers."),
                services.nav.show_network,
                badge=_("Seat kept") if services.network.tickets else "",
            ),
            LobbyTile(
                "school",
                "blue",
                _("Learn"),
                ("rat", HOST),
                _("Lessons and puzzles, a minute each."),
                services.nav.show_school,
            ),
            LobbyTile(
                "events",
                "red",
                _("Events"),
                ("dragon", "trophy"),
                _("A cup, a duplicate event and today's deal."),
                services.nav.show_events,
            ),
            LobbyTile(
                "setup",
                "jade",
                _("Table set-up"),
                ("monkey", "goat"),
                _("Friends at this computer, open hands, house rules"),
                lambda: services.nav.show(services.default_game.setup_page()),
            ),
            LobbyTile(
                "past",
                "plum",
                _("History"),
                ("dog", "ledger"),
                _("Replay and review your past matches."),
                lambda: services.nav.show(HistoryScene(services)),
            ),
        ]

    def _draw_hosts(self, ui: Controls, counter: Box) -> None:
        """The player's character and the host rise from behind the counter."""
        canvas, me = ui.canvas, cast(self.services.default_game.quick_players())[0]
        arrived = 1 if canvas.settings.reduced_motion else eased(self.effects.clock / _ENTRANCE)
        foot = counter.row(4 + 90 * (1 - arrived), 0)
        draw_figure(canvas, me, foot.column(8, 250), "pleased" if ui.hovered in ("me", "figure") else "calm")
        ui.live["figure"] = Control(
            Box(foot.x + 40, counter.y - 280, 186, 280), self._choose_character, False
        )
        words = {
            "play": _("Sit down! We are ready."),
            **{tile.name: tile.hover for tile in self._side_tiles()},
            **{f"opponents:{level}": _("How well your opponents play.") for level in BOT_LEVELS},
            "phones": _("Everyone's phone is their hand. Nothing to install."),
            "continue:0": _("We kept your cards just as they were."),
            "me": _("Your rank and results, or another player's turn."),
            "figure": _("Choose your animal and your name."),
        }.get(ui.hovered or ui.focus or "")
        host = foot.column(-258, 250)
        draw_figure(canvas, "tiger" if me == HOST else HOST, host, "calm" if words else "pleased")
        room = Box(host.x + 4, counter.y - 378, 242, 72)
        draw_bubble(canvas, words or _("Welcome! Come in and play a hand."), room, (host.cx, counter.y), 19)

    def _draw_counter(self, ui: Controls, counter: Box) -> None:
        canvas, services = ui.canvas, self.services
        whole = Box(0, counter.y, canvas.box.w + 1, counter.h + 1)
        canvas.panel(whole, theme.WOOD, 0)
        canvas.panel(whole.row(0, 14), theme.WOOD_EDGE, 0)
        row = counter.row(30, 52)
        self._draw_me(ui, counter.row(22, 68).column(16, 274))
        links: list[tuple[str, str, str, Callable[[], None]]] = [
            ("rules", "book", _("Rules"), self._show_rules),
            (
                "help",
                "question",
                _("Help"),
                self.opener(HelpDialog, services, self._show_rules, self.escape),
            ),
            ("settings", "gear", _("Settings"), self.opener(SettingsDialog, services)),
            ("quit", "power", _("Quit"), services.nav.quit),
        ]
        for (key, icon, label, activate), cell in zip(links, row.column(310, 660).split(4, 12), strict=True):
            ui.button(key, cell, label, activate, "dark", size=20, icon=icon)
        language_choice(ui, row.column(-250, 234).inset(0, 4), services)
        canvas.text(__version__, counter.row(82, 16).column(-100, 84), 14, theme.MUTED, "right")

    def _draw_me(self, ui: Controls, box: Box) -> None:
        canvas, services, me = ui.canvas, self.services, self.career.me
        experience = services.career.tallies(me)[EXPERIENCE]
        ui.button("me", box, "", lambda: services.nav.show(CareerScene(services)), "paper")
        draw_medal(canvas, "person", box.column(4, box.h).inset(7))
        words = box.column(74, box.w - 92)
        canvas.bold(profile_name(me), words.row(5, 26), 20, theme.INK, "left")
        canvas.text(rank_title(rank_at(experience)), words.row(31, 20), 16, theme.SOFT_INK, "left")
        draw_bar(canvas, words.row(54, 7), rank_progress(experience))

    def _explain_no_kernel(self) -> None:
        words = _(
            "This copy was installed without a C compiler, so Master cannot look ahead and plays far worse. "
            "Hints and reviews are rougher too.\n"
            "For full strength use Tieniu's installer, or install a C compiler and then Tieniu again."
        )
        self.open(Notice(_("Master is weaker here"), words, "dismayed"))

    def _choose_character(self) -> None:
        self.open(ProfileEditor(self.career, self.career.me))

    def _show_rules(self) -> None:
        self.open(RuleBook(self.services))

    def _play(self) -> None:
        saves = self.career.store.page(unfinished(self.services), 0, _SAVES_SEARCHED)
        default = self.services.default_game
        own = (it for it in saves if it.summary.game == default.game.name and not it.summary.event)
        if latest := next(own, None):
            self.open(ContinueOrNew(self.services, latest, default.quick_start))
        else:
            default.quick_start()
