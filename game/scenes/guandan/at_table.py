"""What the scenes of a Guandan table share, and its keys."""

from functools import partial

import pygame

from engine.cards import SUITS
from engine.guandan.rules import side_of
from engine.guandan.view import SeatView
from game.guandan.captions import finished_tricks
from game.guandan.controller import GuandanController
from game.guandan.plugin import GUANDAN
from game.guandan.words import pass_name
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.guandan.earlier_tricks import GuandanTricksDialog
from game.scenes.school.rule_book import RuleBook
from game.scenes.table.aids import Aid
from game.scenes.table.menu import GameHelp
from game.scenes.table.ring_scene import RingScene
from game.ui.guandan.score_sheet import GuandanScoreSheet
from game.ui.guandan.table import GuandanTable
from game.ui.table.score_sheet import ScoreSheet

_OWN_SHORTCUTS = {
    pygame.K_n: "next_play",
    pygame.K_t: "sort:arrange",
    pygame.K_g: "sort:group",
    pygame.K_d: "sort:ungroup",
    pygame.K_b: "sort:by_rank",
    **{key: f"sort:{suit}" for key, suit in enumerate(SUITS, pygame.K_1)},
}


def _keys() -> list[tuple[str, str]]:
    return [
        (_("Click"), _("Choose a card or a group")),
        (_("Drag"), _("Choose several cards")),
        (_("Double-click"), _("Choose a whole column")),
        (_("Right-click"), _("Play the chosen cards")),
        ("← → ↑ ↓", _("Move along your hand")),
        (_("Space"), _("Choose a card or a group")),
        (_("Shift + Space"), _("Choose a whole column")),
        (_("Enter"), _("Press the gold button")),
        (_("Backspace"), _("Clear the selection")),
        ("Tab", _("Move between buttons")),
        ("Esc", _("Menu")),
        ("1  2  3  4", _("Straight flush in ♠ ♥ ♣ ♦")),
        ("P", pass_name()),
        ("N", _("The next possible play")),
        ("T", _("Arrange")),
        ("G", _("Group")),
        ("D", _("Ungroup")),
        ("B", _("By rank")),
        ("H", _("Hint")),
        ("U", _("Undo")),
        ("A", _("Play for me")),
        ("C", _("Card count")),
        ("L", _("Earlier tricks")),
        ("S", _("Score sheet")),
        ("R", _("Rule book")),
        ("V", _("Lift the cover")),
    ]


class GuandanScene(RingScene):
    game = GUANDAN
    shortcuts = RingScene.shortcuts | _OWN_SHORTCUTS
    table: GuandanTable
    controller: GuandanController
    client: TableClient[SeatView]

    @property
    def game_help(self) -> GameHelp:
        return GameHelp(_keys, partial(RuleBook, self.services, chapter=GUANDAN.name))

    def history_aids(self) -> list[Aid]:
        """As far back as the settings allow."""
        if self.settings.history == "off":
            return []
        all_tricks = self.settings.history == "all"
        label = _("Earlier tricks") if all_tricks else _("Last trick")
        show = self.opener(GuandanTricksDialog, self.client, all_tricks)
        return [Aid("history", "history", label, show, enabled=bool(finished_tricks(self.client.view)))]

    def side_of(self, seat: int) -> int:
        return side_of(seat)

    def score_sheet(self) -> ScoreSheet:
        return GuandanScoreSheet(self.client)
