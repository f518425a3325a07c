"""What Shengji's phase scenes share."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from engine.cards import NO_TRUMP, SUITS
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.base import Scene
from game.scenes.services import Services
from game.scenes.shengji.card_dialogs import KittyDialog, OpenHandsDialog
from game.scenes.shengji.menu import SideTableMenu, TableMenu
from game.scenes.shengji.table_help import PointCardsDialog, ScoreSheetDialog
from game.scenes.table.ring_scene import RingScene
from game.scenes.table.teacher import Teacher
from game.shengji.controller import ShengjiController
from game.shengji.credits import DealResult
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.status import draw_point_piles, point_cards
from game.ui.shengji.table import Table

_OWN_SHORTCUTS = {
    pygame.K_t: "point_cards",
    pygame.K_k: "kitty",
    **{key: f"declare:{suit}" for key, suit in enumerate((*SUITS, NO_TRUMP), pygame.K_1)},
}


class TableMode(NamedTuple):
    """What a table is for. Only a match has results, and only one that is kept here can `review` a deal."""

    teacher: Teacher | None = None
    is_retry: bool = False
    review: Callable[[int], None] | None = None
    result_at: Callable[[int], DealResult | None] = lambda seat: None


class TableScene(RingScene):
    on_a_sheet = False
    shortcuts = RingScene.shortcuts | _OWN_SHORTCUTS
    table: Table
    controller: ShengjiController
    client: TableClient[SeatView]

    def __init__(self, services: Services, table: Table, mode: TableMode) -> None:
        super().__init__(services, table, mode.teacher)
        self.mode = mode

    @property
    def view(self) -> SeatView:
        return self.client.view

    def buttons(self, ui: Controls) -> None:
        raise NotImplementedError

    def fades_from(self, earlier: Scene) -> bool:
        """The phases of a deal run into each other on the same table."""
        return not isinstance(earlier, TableScene) or earlier.on_a_sheet != self.on_a_sheet

    @property
    def counting(self) -> bool:
        """Whether the card count is open on the table."""
        return False

    def draw(self, ui: Controls) -> None:
        ui.only = self.teacher.controls if self.teacher else None
        self.table.draw(
            ui.canvas, self.controller.playable() if ui.shows("confirm") else None, counting=self.counting
        )
        if not self.is_being_taught:
            self.draw_prompt(ui)
        self.buttons(ui)
        self.draw_seat_tools(ui)
        self.offer_open_hands(ui)
        self._draw_records(ui)
        self.draw_corner(ui)
        self.table.draw_overhead(ui.canvas)
        if self.teacher:
            self.teacher.draw(ui)

    def _draw_records(self, ui: Controls) -> None:
        layout, sheet = self.table.layout, self.opener(ScoreSheetDialog, self.client)
        ui.button("score_sheet", layout.score_sheet, _("Score sheet"), sheet, "dark", size=15, icon="sheet")
        if self.view.phase not in (Phase.PLAYING, Phase.OVER) or not ui.shows("point_cards"):
            return
        details = self.opener(PointCardsDialog, self.client)
        if self.view.calls:
            ui.area("point_cards", layout.point_cards, details, 17)
        else:
            ui.button("point_cards", layout.point_cards, "", details, "dark")
            taken = point_cards(self.table.swept_tricks, self.view.seats_of(attacking=True))
            draw_point_piles(ui.canvas, layout.point_cards, taken)

    def draw_kitty_button(self, ui: Controls, box: Box) -> None:
        if self.view.buried or (self.view.kitty and self.view.seat == self.view.burier):
            ui.tool("kitty", box, "kitty", _("Kitty"), self.opener(KittyDialog, self.client))

    def offer_open_hands(self, ui: Controls) -> None:
        """A click on any of the small hands shows them all large."""
        for seat in self.client.open_views().keys() - {self.client.shown}:
            box = self.table.layout.open_hand(self.table.place_of(seat))
            ui.area(f"open_hand:{seat}", box, self.opener(OpenHandsDialog, self.client), 8)

    def escape(self) -> None:
        self.table.hand.hover(None)
        if self.teacher or self.mode.is_retry:
            leave = _("Leave the lesson") if self.teacher else _("Back to the replay")
            self.open(SideTableMenu(self.services, self.view.rules, leave))
        else:
            self.open(TableMenu(self.services, self.client))
