"""What Shengji's phase scenes share."""

import pygame

from engine.cards import NO_TRUMP, SUITS
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.scenes.shengji.card_dialogs import KittyDialog
from game.scenes.shengji.menu import shengji_help
from game.scenes.shengji.table_help import PointCardsDialog
from game.scenes.table.aids import Aid
from game.scenes.table.menu import GameHelp
from game.scenes.table.ring_scene import RingScene
from game.shengji.captions.sides import colour_of
from game.shengji.controller import ShengjiController
from game.shengji.plugin import SHENGJI
from game.ui.kit.controls import Controls
from game.ui.shengji.score_sheet import ShengjiScoreSheet
from game.ui.shengji.status import draw_point_piles, point_cards
from game.ui.shengji.table import Table
from game.ui.table.score_sheet import ScoreSheet

_OWN_SHORTCUTS = {
    pygame.K_t: "point_cards",
    pygame.K_k: "kitty",
    **{key: f"declare:{suit}" for key, suit in enumerate((*SUITS, NO_TRUMP), pygame.K_1)},
}


class TableScene(RingScene):
    game = SHENGJI
    shortcuts = RingScene.shortcuts | _OWN_SHORTCUTS
    table: Table
    controller: ShengjiController
    client: TableClient[SeatView]

    @property
    def view(self) -> SeatView:
        return self.client.view

    @property
    def game_help(self) -> GameHelp:
        return shengji_help(self.services, self.view.rules)

    def side_of(self, seat: int) -> int | None:
        return colour_of(self.view, seat)

    def score_sheet(self) -> ScoreSheet:
        return ShengjiScoreSheet(self.client)

    def buttons(self, ui: Controls) -> None:
        raise NotImplementedError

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
        layout = self.table.layout
        if self.view.phase not in (Phase.PLAYING, Phase.OVER) or not ui.shows("point_cards"):
            return
        details = self.opener(PointCardsDialog, self.client)
        if self.view.calls:
            ui.area("point_cards", layout.point_cards, details, 17)
        else:
            ui.button("point_cards", layout.point_cards, "", details, "dark")
            taken = point_cards(self.table.swept_tricks, self.view.seats_of(attacking=True))
            draw_point_piles(ui.canvas, layout.point_cards, taken)

    def aids(self) -> list[Aid]:
        view = self.view
        if view.buried or (view.kitty and view.seat == view.burier):
            return [Aid("kitty", "kitty", _("Kitty"), self.opener(KittyDialog, self.client)), *super().aids()]
        return super().aids()
