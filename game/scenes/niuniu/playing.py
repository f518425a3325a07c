"""At a Niuniu table: the buttons, the keys, and what lies in the middle."""

from functools import partial

import pygame

from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.rooms import messages
from game.rooms.messages import NextDeal, SetAuto
from game.scenes.app_scene import AppScene
from game.scenes.niuniu.menu import NiuniuMenu
from game.scenes.niuniu.results import ScoresDialog, Standings
from game.scenes.online.status import draw_table_status, draw_verdict, guest_at, next_deal_button
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.table.cover import draw_cover
from game.scenes.table.phrases import say_button
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import DOUBLE_CLICK_SECONDS, Controls, Style
from game.ui.kit.keys import ENTER_KEYS
from game.ui.niuniu.boards import draw_odds, draw_reckoning, draw_sum
from game.ui.niuniu.table import NiuniuTable

_SHORTCUTS = {
    pygame.K_h: "hint",
    pygame.K_a: "auto",
    pygame.K_r: "rule_book",
    pygame.K_s: "score_sheet",
    pygame.K_p: "amount:0",
    pygame.K_n: "no_bull",
    pygame.K_v: "hand_over",
}
_NUMBER_KEYS = range(pygame.K_0, pygame.K_6)


class NiuniuScene(AppScene):
    default = "confirm"

    def __init__(self, services: Services, table: NiuniuTable) -> None:
        super().__init__(services)
        self._last_click = -1, 0.0
        self.table, self.controller, self.client = table, table.controller, table.client
        self._reckoned = 0, 0

    @property
    def view(self) -> SeatView:
        return self.client.view

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        self.table.draw(canvas)
        layout = self.table.layout
        self.draw_middle(ui)
        self.draw_offers(ui)
        self.draw_tools(ui)
        ui.icon_button("menu", layout.menu, "menu", self.escape)
        activate = self.opener(RuleBook, self.services, None, "niuniu")
        ui.icon_button("rule_book", layout.rule_book, "book", activate, "dark")
        self.table.draw_overhead(canvas)

    def draw_middle(self, ui: Controls) -> None:
        canvas, controller, layout = ui.canvas, self.controller, self.table.layout
        if isinstance(controller.news, messages.Hint) and controller.is_asked:
            draw_odds(canvas, layout.board, controller.news.advice.odds)
        elif controller.is_picking:
            draw_sum(canvas, layout.board.row(62, 62).inset(50, 0), controller.picked)
        elif controller.shows_result:
            self._draw_reckoning(ui)
        line, is_alarm = controller.prompt()
        if line:
            box = Box.around(
                layout.prompt.centre, min(layout.prompt.w, canvas.measure(line, canvas.sized(19)) + 44), 38
            )
            canvas.panel(box, theme.ALARM if is_alarm else theme.PROMPT, 19)
            canvas.text(line, box.inset(14, 0), 19)

    def _draw_reckoning(self, ui: Controls) -> None:
        """One seat's, with arrows to the others. People come first, the luckiest at their head."""
        view, board, people = self.view, self.table.layout.board, self.client.state.people
        seats = sorted(range(view.seats), key=lambda seat: (seat not in people, -view.shown[seat].gain))
        at = self._reckoned[1] if self._reckoned[0] == view.number else 0
        draw_reckoning(ui.canvas, board, view, seats[at], self.controller.name_of(seats[at]))
        for step, icon, left in ((-1, "left", board.x + 10), (1, "right", board.right - 52)):
            turn = partial(setattr, self, "_reckoned", (view.number, (at + step) % view.seats))
            ui.icon_button(f"reckoning:{icon}", Box(left, board.y + 10, 42, 42), icon, turn)

    def draw_offers(self, ui: Controls) -> None:
        offers, advised = self.controller.offers(), f"amount:{self.controller.advised}"
        for offer, box in zip(offers, self.table.layout.buttons(len(offers)) if offers else (), strict=True):
            name = "confirm" if offer.name == "turn" else offer.name
            size, icon = 22 if name == "confirm" else 21, "tick" if name == advised else ""
            style: Style = "gold" if offer.is_main else "jade"
            ui.button(name, box, offer.label, offer.activate, style, size=size, icon=icon)

    def draw_tools(self, ui: Controls) -> None:
        client, controller, layout, state = self.client, self.controller, self.table.layout, self.client.state
        if controller.shows_result:
            self._draw_way_on(ui)
        label = _("Score sheet")
        ui.button("score_sheet", layout.score_sheet, label, self._show_scores, "dark", size=15, icon="sheet")
        if client.covered:
            lift = client.hand_over if controller.may_act else None
            waited = client.next_person if controller.playback.settled else None
            draw_cover(ui, layout.cover, state.players, waited, _("Hands are covered."), lift)
        say_button(ui, self.open, layout.say, client)
        if set(state.auto) & set(state.people):
            ui.tool("auto", layout.tool(1), "auto", _("Stop auto"), self._stop_auto, on=True)
        elif client.shown in state.people and client.shown is not None:
            ui.tool("auto", layout.tool(1), "auto", *controller.auto_offer(client.shown)[1:3])
        if state.people:
            by_hand = self.settings.pick_bull
            switch = partial(self.services.preferences.change, "pick_bull", not by_hand)
            icon = "horns" if by_hand else "tick"
            ui.tool("auto_pick", layout.tool(0), icon, _("Auto pick"), switch, on=not by_hand)
        for hint in (
            controller.hint_offers() if controller.is_asked and self.view.phase is not Phase.SHOWING else ()
        ):
            ui.tool("hint", layout.tool(2), "bulb", hint.label, hint.activate)
        if client.takes_turns and client.is_private and not client.covered:
            ui.tool("cover", layout.tool(3), "cover", _("Cover"), client.cover)
        draw_table_status(ui.canvas, self.services.network, state, layout.warning, layout.clock)

    def _draw_way_on(self, ui: Controls) -> None:
        layout, guest = self.table.layout, guest_at(self.services.network, self.client.state)
        box = layout.buttons(1)[0].inset(-20, 0)
        if self.view.is_last:
            standings = self.opener(Standings, self.services, self.client)
            ui.button("confirm", box, _("Final standings"), standings, "gold", size=22)
        else:
            next_deal_button(
                ui, guest, "confirm", box, _("Next round"), partial(self.client.send, NextDeal())
            )
        draw_verdict(ui.canvas, guest, self.view.number, layout.prompt.centre)

    def _show_scores(self) -> None:
        self.controller.hurry()
        self.open(ScoresDialog(self.client))

    def _stop_auto(self) -> None:
        for seat in set(self.client.state.auto) & set(self.client.state.people):
            self.client.send(SetAuto(seat, False))

    def escape(self) -> None:
        self.open(NiuniuMenu(self.services, self.client))

    def press(self, point: Point, button: int, ui: Controls) -> None:
        if button == pygame.BUTTON_RIGHT:
            ui.activate("confirm")
        elif (at := self.table.card_at(point)) is not None and self.view.phase is Phase.SHOWING:
            (last, when), self._last_click = self._last_click, (at, self.controller.now)
            # The second half of a double click must not put the card back.
            if at != last or self.controller.now >= when + DOUBLE_CLICK_SECONDS:
                self.controller.touch(at)
        else:
            self.controller.hurry()

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if event.key in _NUMBER_KEYS:
            number = event.key - pygame.K_0
            if not ui.activate(f"amount:{number}") and number:
                self.controller.touch(number - 1)
            return True
        if event.key in (*ENTER_KEYS, pygame.K_SPACE) and ui.focus not in ui.live:
            if event.key in ENTER_KEYS and any(name.startswith("amount:") for name in ui.gold):
                return False
            if not any(map(ui.activate, ("go_on", "confirm"))):
                self.controller.hurry()
            return True
        return ui.activate(_SHORTCUTS.get(event.key))
