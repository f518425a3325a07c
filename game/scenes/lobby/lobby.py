"""The first screen, from which every part of the game is reached."""

from collections.abc import Callable
from functools import partial

from game import __version__
from game.career.words import profile_name, rank_title
from game.i18n import _, pgettext
from game.looks import HOST
from game.net.tickets import Ticket
from game.rewards.ledger import EXPERIENCE
from game.rewards.ranks import rank_at, rank_progress
from game.scenes.app_scene import AppScene
from game.scenes.career.career import CareerScene
from game.scenes.history.history import HistoryScene
from game.scenes.history.saves import progress_of, unfinished
from game.scenes.lobby.choosing import ChoosingScene
from game.scenes.lobby.friends import FriendsDialog
from game.scenes.lobby.tiles import MainAction, draw_main_tile, draw_side_tile
from game.scenes.lobby.today import draw_today
from game.scenes.online.hosting import go_to_table
from game.scenes.settings.settings import SettingsDialog
from game.scenes.usual_game import game_with_events, quick_start, usual_game
from game.storage.match_index import Filter
from game.storage.saved_match import id_time
from game.ui.kit import art, theme
from game.ui.kit.backdrop import draw_scenery
from game.ui.kit.badges import draw_bar, draw_medal
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import BASE_SIZE
from game.ui.kit.controls import Controls
from game.ui.kit.motion import eased
from game.ui.kit.portraits import draw_figure
from game.words.rivals import rivals
from game.words.wording import bot_level_name, character_name

_ENTRANCE = 0.7
_COUNTER_HEIGHT = 100


class LobbyScene(AppScene):
    toast_place = "corner"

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
        counter = front.row(front.h - _COUNTER_HEIGHT, _COUNTER_HEIGHT)
        room = counter.y - logo.bottom - 22
        self._draw_tiles(ui, Box.around((front.cx, (logo.bottom + counter.y) / 2), 740, min(460, room)))
        self._draw_hosts(ui, counter)
        self._draw_counter(ui, counter)

    def _table_last_hosted(self) -> Ticket | None:
        """Unless the player has played something else since it began. A match's name starts with its time."""
        ticket = next((it for it in self.services.network.tickets if it.hosted), None)
        latest = self.career.store.page(Filter(self.career.me.id), 0, 1)
        since = (
            it for it in latest if ticket and it.name != ticket.match and id_time(it.saved_at) > ticket.match
        )
        return None if any(since) else ticket

    def _main_action(self) -> MainAction:
        services = self.services
        if ticket := self._table_last_hosted():
            screens, go_back = services.screens[ticket.game], partial(services.network.go_back, ticket)
            detail = "\n".join((screens.title, _("Your friends' table is unfinished")))
            resume = partial(go_to_table, services, go_back)
            return MainAction(
                "return", _("Back to the table"), detail, screens, screens.quick_setup().players, resume
            )
        for listed in self.career.store.page(unfinished(services), 0, 1):
            summary, resume = listed.summary, partial(services.tables.continue_match, listed.file)
            screens, detail = services.screens[summary.game], progress_of(services, summary)
            detail = "\n".join((detail, *screens.position(summary)[:1]))
            return MainAction("continue:0", _("Continue"), detail, screens, summary.players, resume)
        screens = usual_game(services)
        detail = f"{screens.title} · {screens.form_name()}"
        if screens.has_levels:
            detail += "\n" + _("Against {level}").format(level=bot_level_name(self.settings.opponents))
        label, start = pgettext("a match", "Play"), partial(quick_start, services)
        return MainAction("play", label, detail, screens, screens.quick_setup().players, start)

    def _draw_tiles(self, ui: Controls, box: Box) -> None:
        services, action = self.services, self._main_action()
        left, right = box.column(0, 400), box.column(414, box.w - 414)
        self.default = action.name
        draw_main_tile(ui, left.row(0, box.h - 62), action)
        cells = left.row(box.h - 50, 50).split(1 + (action.name != "play"), 8)
        if action.name != "play":
            label = _("New: {game}").format(game=usual_game(services).title)
            ui.button("play", cells[0], label, partial(quick_start, services), size=21)
        label = _("Change game or rules") if action.name == "play" else _("Change game")
        ui.button("choose", cells[-1], label, lambda: self.nav.show(ChoosingScene(services)), size=21)
        draw_today(ui, services, right.row(0, box.h - 192))
        rung = self.career.ladder_progress(game_with_events(services).game).suggested
        rival = rivals()[rung].character
        words = _("Twelve rivals"), _("Next: {name}").format(name=character_name(rival))
        draw_side_tile(ui, "rivals", right.row(box.h - 182, 86), "plum", rival, words, self.nav.show_ladder)
        words = (
            pgettext("in the lobby", "With friends"),
            _("Seat kept") if services.network.tickets else _("Phones or computers"),
        )
        ask = self.opener(FriendsDialog, services)
        draw_side_tile(
            ui,
            "friends",
            right.row(box.h - 86, 86),
            "teal",
            "monkey" if rival == "horse" else "horse",
            words,
            ask,
        )

    def _draw_hosts(self, ui: Controls, counter: Box) -> None:
        """The player's character and the host rise from behind the counter."""
        canvas, me = ui.canvas, self.career.me.character
        arrived = 1 if canvas.settings.reduced_motion else eased(self.effects.clock / _ENTRANCE)
        foot = counter.row(4 + 90 * (1 - arrived), 0)
        draw_figure(canvas, me, foot.column(8, 250), "pleased" if ui.hovered == "me" else "calm")
        words = {
            "play": _("Sit down! We are ready."),
            "choose": _("Shengji, Guandan or Niuniu, by your own rules."),
            "next_lesson": _("Lessons and puzzles, a minute each."),
            "daily": _("Can you do better than Master today?"),
            "daily_puzzle": _("Find the one play that wins."),
            "rivals": _("Beat one, and the next will play you."),
            "friends": _("Family and friends, here or far away."),
            "school": _("Lessons and puzzles, a minute each."),
            "events": _("A cup, a duplicate event and today's deal."),
            "past": _("Replay and review your past matches."),
            "menu": _("The rule book, help, and the way out."),
            "continue:0": _("We kept your cards just as they were."),
            "me": _("Your rank and results, or another player's turn."),
        }.get(ui.hovered or ui.focus or "")
        host = foot.column(-258, 250)
        draw_figure(canvas, "tiger" if me == HOST else HOST, host, "calm" if words else "pleased")
        room = Box(host.x + 10, counter.y - 378, 238, 72)
        draw_bubble(canvas, words or _("Welcome! Come in and play a hand."), room, (host.cx, counter.y), 19)

    def _draw_counter(self, ui: Controls, counter: Box) -> None:
        canvas, services = ui.canvas, self.services
        whole = Box(0, counter.y, canvas.box.w + 1, counter.h + 1)
        canvas.panel(whole, theme.WOOD, 0)
        canvas.panel(whole.row(0, 14), theme.WOOD_EDGE, 0)
        self._draw_me(ui, counter.row(22, 68).column(16, 274))
        pages: list[tuple[str, str, str, Callable[[], None]]] = [
            ("school", "book", _("Learn"), self._show_school),
            ("events", "cup", _("Events"), self.nav.show_events),
            ("past", "history", _("History"), lambda: self.nav.show(HistoryScene(services))),
        ]
        row = counter.row(26, 58)
        for (name, icon, label, activate), cell in zip(pages, row.column(306, 606).split(3, 12), strict=True):
            ui.button(name, cell, label, activate, "paper", size=24, icon=icon)
        settings, menu = row.column(-340, 324).inset(0, 4).split(2, 10)
        ui.button(
            "settings", settings, _("Settings"), self.opener(SettingsDialog, services), "dark", icon="gear"
        )
        ui.button("menu", menu, _("Menu"), self.escape, "dark", icon="menu")
        canvas.text(__version__, counter.row(82, 16).column(-100, 84), 14, theme.MUTED, "right")

    def _show_school(self) -> None:
        self.nav.show_school(usual_game(self.services).series()[0].name)

    def _draw_me(self, ui: Controls, box: Box) -> None:
        canvas, services, me = ui.canvas, self.services, self.career.me
        experience = services.career.tallies(me)[EXPERIENCE]
        ui.button("me", box, "", lambda: services.nav.show(CareerScene(services)), "paper")
        draw_medal(canvas, "person", box.column(4, box.h).inset(7))
        words = box.column(74, box.w - 92)
        canvas.bold(profile_name(me), words.row(5, 26), 20, theme.INK, "left")
        canvas.text(rank_title(rank_at(experience)), words.row(31, 20), 16, theme.SOFT_INK, "left")
        draw_bar(canvas, words.row(54, 7), rank_progress(experience))
