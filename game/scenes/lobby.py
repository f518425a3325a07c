"""The front door: start a game, set up a table, or continue a match."""

from collections.abc import Callable
from functools import partial

from engine.shengji.order import order_for
from engine.shengji.rules import SEATS, STANDARD, TRACTOR, Rules
from game import __version__, wording
from game.i18n import _
from game.looks import HOST, Mood
from game.scenes.base import Scene, Stage
from game.scenes.characters import OwnCharacter
from game.scenes.help import HelpDialog
from game.scenes.menu import Menu
from game.scenes.rule_book import RuleBook
from game.scenes.rules_card import RulesCard
from game.scenes.saves import SavesDialog, progress_of
from game.scenes.settings import SettingsDialog, language_choice
from game.storage.matches import Summary
from game.table_setup import Player, Players, TableSetup, cast
from game.ui import art, theme
from game.ui.backdrop import draw_scenery
from game.ui.box import Box
from game.ui.bubble import draw_bubble
from game.ui.canvas import BASE_SIZE, Canvas
from game.ui.cards import draw_held_cards
from game.ui.controls import Control, Controls
from game.ui.motion import eased
from game.ui.portraits import draw_figure
from game.ui.seats import draw_player

_ORDER = order_for("S", "7")
_ENTRANCE = 0.7
_COUNTER_HEIGHT = 100


class LobbyScene(Scene):
    default = "play"

    def __init__(self, stage: Stage, saves: list[Summary]) -> None:
        super().__init__(stage)
        self._saves = saves

    @property
    def _rules(self) -> Rules:
        return TRACTOR if self.stage.settings.tractors else STANDARD

    @property
    def _players(self) -> Players:
        """The one-click table: the player as they have chosen to be, and three computers."""
        me, *others = self.stage.settings.setup.players
        return Player("person", me.name, character=me.character), *(
            Player(character=p.character) for p in others
        )

    def advance(self, seconds: float) -> bool:
        entering = seconds > 0 and self.effects.clock < _ENTRANCE
        return super().advance(seconds) or entering

    def escape(self) -> None:
        self.stage.open(Menu(self.stage, self._rules))

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        draw_scenery(canvas, "lobby")
        front = Box.around(canvas.box.centre, BASE_SIZE[0], canvas.box.h)
        # The gate grows with a window of another shape, and its signboard keeps to the roof.
        roof = 82 * max(canvas.box.w / BASE_SIZE[0], canvas.box.h / BASE_SIZE[1])
        logo = Box.around((front.cx, roof), 410, 156)
        canvas.blit(art.kept_painting("logo", (canvas.px(logo.w), canvas.px(logo.h))), logo[:2])
        canvas.tag(
            _("Tieniu · four-deck Shengji"), (logo.cx, logo.bottom + 2), theme.BUTTON_GOLD, theme.INK, 20
        )
        counter = front.row(front.h - _COUNTER_HEIGHT, _COUNTER_HEIGHT)
        self._draw_doors(ui, Box.around((front.cx, (logo.bottom + 20 + counter.y) / 2), 660, 396))
        self._draw_hosts(ui, counter)
        self._draw_counter(ui, counter)

    def _tile(self, ui: Controls, name: str, box: Box, colour: str, activate: Callable[[], None]) -> Mood:
        """A framed picture to click. Returns the mood of whoever is drawn in it."""
        lit = name in (ui.hovered, ui.focus)
        ui.canvas.panel(box.moved(0, 5), theme.SHADOW, 22)
        ui.canvas.panel(box, theme.TILES[colour], 22, theme.GOLD_LIGHT if lit else theme.GOLD, 4)
        ui.canvas.picture("rays", box.inset(6), theme.WHITE)
        ui.area(name, box, activate, 22)
        return "pleased" if lit else "calm"

    def _caption(self, canvas: Canvas, tile: Box, words: str, fill: art.Fill = theme.BUTTON_PAPER) -> None:
        band = tile.row(tile.h - 62, 54).inset(8, 0)
        canvas.panel(band, fill, 16, theme.GOLD_DARK, 1.5)
        canvas.bold(words, band.inset(10, 0), 24, theme.INK)

    def _draw_doors(self, ui: Controls, box: Box) -> None:
        canvas, stage, characters = ui.canvas, self.stage, cast(self._players)
        tile = box.column(0, 384).row(0, 342)
        mood = self._tile(ui, "play", tile, "red", self._play)
        for seat, offset, drop in ((3, -108, 212), (1, 108, 212), (2, 0, 196)):
            draw_figure(canvas, characters[seat], Box.around((tile.cx + offset, tile.y + drop), 152, 0), mood)
        canvas.panel(tile.row(176, 158).inset(8, 0), theme.JADE, 18, theme.WOOD_EDGE[0], 4)
        draw_held_cards(
            canvas,
            ("BJ", "LJ", "AH", "AH", "AH", "KD", "QC"),
            Box.around((tile.cx, tile.y + 212), 76, 105),
            _ORDER,
        )
        band = tile.row(tile.h - 84, 76).inset(8, 0)
        canvas.panel(band, theme.BUTTON_GOLD, 18, theme.GOLD_DARK, 2)
        canvas.bold(_("Play the computer"), band.inset(12, 0), 36, theme.INK)
        presets = [(False, _("Standard rules")), (True, _("Tractor rules"))]
        choose = partial(stage.change_setting, "tractors")
        ui.choice("tractors", box.column(0, 384).row(354, 42), presets, stage.settings.tractors, choose)
        side = box.column(-260, 260)
        height = 100 if self._saves else 194
        self._draw_side_door(
            ui, "school", side.row(0, height), "blue", _("Learn"), ("rat", HOST), stage.show_school
        )
        friends = ("monkey", "goat")
        self._draw_side_door(
            ui, "setup", side.row(height + 8, height), "jade", _("Table set-up"), friends, stage.show_setup
        )
        if self._saves:
            self._draw_continue(ui, side.row(216, 132))

    def _draw_side_door(
        self,
        ui: Controls,
        name: str,
        tile: Box,
        colour: str,
        label: str,
        figures: tuple[str, str],
        activate: Callable[[], None],
    ) -> None:
        """Two characters over the caption, or in a low tile, one beside it."""
        mood = self._tile(ui, name, tile, colour, activate)
        if tile.h > tile.w / 2:
            for character, offset in zip(figures, (-54, 54), strict=True):
                draw_figure(ui.canvas, character, Box.around((tile.cx + offset, tile.y + 150), 116, 0), mood)
            self._caption(ui.canvas, tile, label)
        else:
            draw_figure(ui.canvas, figures[1], tile.row(0, tile.h - 4).column(10, 76), mood)
            self._caption(ui.canvas, tile.row(0, tile.h - 15).column(84, tile.w - 88), label)

    def _draw_continue(self, ui: Controls, tile: Box) -> None:
        canvas, stage, saves = ui.canvas, self.stage, self._saves
        self._tile(ui, "continue:0", tile, "plum", partial(stage.continue_match, saves[0].path))
        canvas.panel(tile.row(7, 61).inset(8, 0), theme.PROMPT, 16)
        canvas.bold(progress_of(saves[0]), tile.row(10, 30).inset(14, 0), 19)
        for seat in range(SEATS):
            draw_player(canvas, saves[0].players, seat, Box(tile.x + 16 + 28 * seat, tile.y + 40, 28, 28))
        canvas.text(f"{saves[0].saved_at:%m-%d %H:%M}", tile.row(42, 24).column(-122, 106), 17, align="right")
        self._caption(canvas, tile, _("Continue"), theme.BUTTON_GOLD)
        label = _("Unfinished ({count})").format(count=len(saves))
        ui.chip("saves", tile.row(138, 42), label, False, lambda: stage.open(SavesDialog(stage, saves)))

    def _draw_hosts(self, ui: Controls, counter: Box) -> None:
        """The player's character and the host rise from behind the counter."""
        canvas, me = ui.canvas, cast(self._players)[0]
        arrived = 1 if canvas.settings.reduced_motion else eased(self.effects.clock / _ENTRANCE)
        foot = counter.row(4 + 90 * (1 - arrived), 0)
        draw_figure(canvas, me, foot.column(8, 250), "pleased" if ui.hovered in ("me", "figure") else "calm")
        ui.live["figure"] = Control(
            Box(foot.x + 40, counter.y - 280, 186, 280), self._choose_character, False
        )
        words = {
            "play": _("Sit down! We three are ready."),
            "setup": _("Friends at this computer, open hands, house rules"),
            "school": _("Lessons, puzzles and your past deals."),
            "continue:0": _("We kept your cards just as they were."),
            "me": _("Choose your animal and your name."),
            "figure": _("Choose your animal and your name."),
        }.get(ui.hovered or ui.focus or "")
        host = foot.column(-258, 250)
        draw_figure(canvas, "tiger" if me == HOST else HOST, host, "calm" if words else "pleased")
        room = Box(host.x + 4, counter.y - 386, 242, 72)
        draw_bubble(canvas, words or _("Welcome! Come in and play a hand."), room, (host.cx, counter.y), 19)

    def _draw_counter(self, ui: Controls, counter: Box) -> None:
        canvas, stage = ui.canvas, self.stage
        whole = Box(0, counter.y, canvas.box.w + 1, counter.h + 1)
        canvas.panel(whole, theme.WOOD, 0)
        canvas.panel(whole.row(0, 14), theme.WOOD_EDGE, 0)
        row = counter.row(30, 52)
        name = wording.player_name(self._players, 0)
        ui.button("me", row.column(16, 244), name, self._choose_character, "paper", size=20, icon="pencil")
        links: list[tuple[str, str, str, Callable[[], None]]] = [
            ("rules", "book", _("Rules"), self._show_rules),
            (
                "help",
                "question",
                _("Help"),
                lambda: stage.open(HelpDialog(stage, self._show_rules, self.escape)),
            ),
            ("settings", "gear", _("Settings"), lambda: stage.open(SettingsDialog(stage))),
            ("quit", "power", _("Quit"), stage.quit),
        ]
        for (key, icon, label, activate), cell in zip(links, row.column(310, 660).split(4, 12), strict=True):
            ui.button(key, cell, label, activate, "dark", size=20, icon=icon)
        language_choice(ui, row.column(-250, 234).inset(0, 4), stage)
        canvas.text(__version__, counter.row(82, 16).column(-100, 84), 14, theme.MUTED, "right")

    def _choose_character(self) -> None:
        self.stage.open(OwnCharacter(self.stage))

    def _show_rules(self) -> None:
        self.stage.open(RuleBook(self.stage, self._rules))

    def _play(self) -> None:
        settings = self.stage.settings
        if settings.seen_rules or settings.tractors:
            self._start(settings.tractors)
        else:
            self.stage.open(RulesCard(self.stage, self._start))

    def _start(self, tractors: bool) -> None:
        self.stage.change_setting("seen_rules", True)
        self.stage.change_setting("tractors", tractors)
        self.stage.start_match(TableSetup(players=self._players, rules=self._rules))
