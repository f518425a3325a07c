"""The front door: start a game, set up a table, or continue a match."""

from collections.abc import Callable
from functools import partial

from engine.cards import rank_label
from engine.shengji.order import order_for
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from game import __version__, wording
from game.i18n import _
from game.scenes.base import Notice, Question, Scene, Stage
from game.scenes.menu import KeysDialog, SettingsDialog, language_choice
from game.scenes.rules_card import RulesCard
from game.storage.matches import Summary
from game.table_setup import CHARACTERS, TableSetup
from game.ui import theme
from game.ui.backdrop import draw_backdrop, draw_felt_table
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.controls import Controls

_PAGE = 3
_SHOWN_CARDS = ("BJ", "LJ", "AH", "AH", "AH", "AH", "KS", "QS", "JS")


class LobbyScene(Scene):
    default = "play"

    def __init__(self, stage: Stage, saves: list[Summary]) -> None:
        super().__init__(stage)
        self._saves, self._page = saves, 0

    @property
    def _rules(self) -> Rules:
        return TRACTOR if self.stage.settings.tractors else STANDARD

    def draw(self, ui: Controls) -> None:
        canvas, stage = ui.canvas, self.stage
        area = Box.around(canvas.box.centre, 1280, 720)
        draw_backdrop(canvas)
        self._draw_art(canvas, area.column(30, 700))
        panel = Box(
            area.x + 770,
            area.y + 76,
            470,
            292 + (40 + 74 * min(_PAGE, len(self._saves)) if self._saves else 0),
        )
        panel = panel.moved(0, (554 - panel.h) / 2)
        canvas.panel(panel, theme.PAPER, 22, theme.GOLD_DARK, 3)
        inside = panel.inset(28, 0)
        ui.button("play", inside.row(26, 80), _("Play the computer"), self._play, "gold", size=32)
        presets = [(False, _("Standard rules")), (True, _("Tractor rules"))]
        ui.choice(
            "tractors",
            inside.row(122, 42),
            presets,
            stage.settings.tractors,
            partial(stage.change_setting, "tractors"),
        )
        ui.button("setup", inside.row(186, 56), _("Table set-up"), stage.show_setup, size=23)
        canvas.text(
            _("Friends at this computer, open hands, house rules"), inside.row(250, 26), 16, theme.SOFT_INK
        )
        if self._saves:
            self._draw_saves(ui, inside.row(286, 260))
        links: list[tuple[str, str, Callable[[], None]]] = [
            ("rules", _("Rules"), partial(stage.open, RulesCard(stage, self._rules))),
            ("keys", _("Keys"), partial(stage.open, KeysDialog(stage))),
            ("settings", _("Settings"), partial(stage.open, SettingsDialog(stage))),
            ("quit", _("Quit"), stage.quit),
        ]
        for (name, label, activate), cell in zip(
            links, Box(panel.x, area.y + 650, panel.w, 46).split(4, 10), strict=True
        ):
            ui.button(name, cell, label, activate, size=18)
        language_choice(ui, Box(panel.right - 210, area.y + 18, 210, 40), stage)
        canvas.text(__version__, Box(area.x + 64, area.bottom - 30, 80, 20), 14, theme.TEXT_OFF, "left")

    def _draw_art(self, canvas: Canvas, box: Box) -> None:
        for x in (box.x + 20, box.right - 120):
            canvas.rule(Box(x + 49, 0, 2, box.y + 20), theme.GOLD_DARK)
            canvas.picture("lantern", Box(x, box.y + 16, 100, 162))
        canvas.text("铁牛", box.row(54, 140), 136, theme.GOLD, face="title")
        canvas.text(_("Tieniu · four-deck Shengji"), box.row(208, 44), 30, theme.TEXT)
        for seat, offset, drop in ((3, -226, 30), (1, 226, 30), (0, 80, 0), (2, -80, 0)):
            x, y = box.cx + offset, box.y + 372 + drop
            canvas.picture("robe", Box.around((x, y + 42), 132, 132), tuple(theme.ROBES.values())[seat])
            canvas.picture(CHARACTERS[seat], Box.around((x, y - 8), 148, 148))
        draw_felt_table(canvas, Box(box.x - 20, box.y + 470, box.w + 40, canvas.box.h))
        order = order_for("H", "7")
        for index, card in enumerate(_SHOWN_CARDS):
            away = index - len(_SHOWN_CARDS) // 2
            draw_card(
                canvas, card, Box.around((box.cx + away * 48, box.y + 606 + away**2 * 1.5), 100, 138), order
            )

    def _draw_saves(self, ui: Controls, box: Box) -> None:
        canvas, first = ui.canvas, self._page * _PAGE
        canvas.rule(box.row(0, 1), theme.PAPER_LINE)
        canvas.bold(_("Unfinished matches"), box.row(4, 32), 17, theme.INK, "left")
        if len(self._saves) > _PAGE:
            pages = [
                (page, f"{page + 1}/{-(-len(self._saves) // _PAGE)}")
                for page in range(-(-len(self._saves) // _PAGE))
            ]
            ui.stepper(
                "page", box.row(5, 29).column(-130, 130), pages, self._page, partial(setattr, self, "_page")
            )
        for index, save in enumerate(self._saves[first : first + _PAGE]):
            row = box.row(40 + index * 72, 64)
            canvas.panel(row, theme.PAPER_DARK, 12)
            levels = " : ".join(map(rank_label, save.levels))
            title = _("Deal {number} · levels {levels}").format(number=save.deal_number, levels=levels)
            title += _(" · open") if save.open_hands else ""
            people = [
                wording.player_name(save.players, seat)
                for seat, each in enumerate(save.players)
                if each.is_person
            ]
            canvas.bold(title, row.column(12, 236).row(7, 26), 17, theme.INK, "left")
            canvas.text(
                f"{save.saved_at:%m-%d %H:%M}  {', '.join(people)}",
                row.column(12, 236).row(34, 22),
                15,
                theme.SOFT_INK,
                "left",
            )
            resume = partial(self.stage.continue_match, save.path)
            ui.button(
                f"continue:{index}",
                row.column(-162, 112).inset(0, 11),
                _("Continue"),
                resume,
                "gold",
                size=18,
            )
            ui.icon_button(
                f"abandon:{index}",
                row.column(-42, 34).inset(0, 15),
                "cross",
                partial(self._ask_to_abandon, save),
                "paper",
            )

    def _play(self) -> None:
        settings = self.stage.settings
        if settings.seen_rules or settings.tractors:
            self._start(settings.tractors)
        else:
            self.stage.open(RulesCard(self.stage, STANDARD, self._start))

    def _start(self, tractors: bool) -> None:
        self.stage.change_setting("seen_rules", True)
        self.stage.change_setting("tractors", tractors)
        self.stage.start_match(TableSetup(rules=self._rules))

    def _ask_to_abandon(self, save: Summary) -> None:
        words = _("It leaves this list and cannot be continued from here.")
        self.stage.open(
            Question(
                self.stage, _("Give up this match?"), words, _("Give it up"), partial(self._abandon, save)
            )
        )

    def _abandon(self, save: Summary) -> None:
        try:
            self.stage.store.abandon(save.path)
        except OSError as error:
            self.stage.open(
                Notice(self.stage, _("The match could not be moved"), f"{save.path}\n{error.strerror}")
            )
        else:
            self.stage.show_lobby()
