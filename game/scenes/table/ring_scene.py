"""The screen of a table with a hand of cards: the prompt, the buttons on offer, the cover, and the keys."""

from collections.abc import Callable
from functools import partial

import pygame

from game.i18n import _
from game.plugin import GamePlugin
from game.rooms import messages
from game.scenes.app_scene import AppScene
from game.scenes.base import Scene
from game.scenes.notices import Question
from game.scenes.online.status import draw_table_status
from game.scenes.services import Services
from game.scenes.table.aids import Aid, AidsDialog
from game.scenes.table.cover import draw_cover
from game.scenes.table.menu import GameHelp
from game.scenes.table.mode import TableMode
from game.scenes.table.phrases import say_button
from game.scenes.table.ring_dialogs import OpenHandsDialog, ScoreSheetDialog
from game.scenes.table.ring_menus import SideTableMenu, TableMenu, ladder_warning
from game.table.controller import Prompt
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import Controls, Style
from game.ui.kit.keys import ENTER_KEYS
from game.ui.table.prompt import draw_prompt_line
from game.ui.table.ring_table import RingTable
from game.ui.table.score_sheet import ScoreSheet

_SHORTCUTS = {
    pygame.K_h: "hint",
    pygame.K_l: "history",
    pygame.K_g: "last_trick",
    pygame.K_c: "counter",
    pygame.K_r: "rule_book",
    pygame.K_s: "score_sheet",
    pygame.K_u: "undo",
    pygame.K_a: "auto",
    pygame.K_p: "pass",
    pygame.K_v: "hand_over",
}


class RingScene(AppScene):
    """Each game extends it."""

    game: GamePlugin
    default = "confirm"
    has_table_text = True
    on_a_sheet = False
    shortcuts = _SHORTCUTS

    def __init__(self, services: Services, table: RingTable, mode: TableMode) -> None:
        super().__init__(services)
        self.table = table
        self.controller = table.controller
        self.client = table.client
        self.mode, self.teacher = mode, mode.teacher

    @property
    def game_help(self) -> GameHelp:
        raise NotImplementedError

    def side_of(self, seat: int) -> int | None:
        """For its colour."""
        raise NotImplementedError

    def score_sheet(self) -> ScoreSheet:
        raise NotImplementedError

    def show_score_sheet(self) -> None:
        self.open(ScoreSheetDialog(self.score_sheet()))

    def show_open_hands(self) -> None:
        self.open(OpenHandsDialog(self.client, self.side_of))

    def fades_from(self, earlier: Scene) -> bool:
        """The phases of a deal run into each other on the same table."""
        return not isinstance(earlier, RingScene) or earlier.on_a_sheet != self.on_a_sheet

    def prompt(self) -> Prompt:
        return self.controller.prompt()

    def prompt_room(self) -> Box:
        return self.table.layout.prompt

    def draw_prompt(self, ui: Controls) -> None:
        words, is_alarm = self.prompt()
        if words:
            draw_prompt_line(
                ui.canvas,
                words,
                theme.ALARM if is_alarm else theme.PROMPT,
                self.table.layout,
                self.prompt_room(),
            )

    def place_of_offer(self, name: str) -> Box:
        layout = self.table.layout
        clear = layout.hint if self.client.state.is_remote else layout.clear
        return {"clear": clear, "hint": layout.hint}.get(name, layout.confirm)

    def place_of_stop_auto(self) -> Box:
        return self.place_of_offer("confirm")

    def draw_offers(self, ui: Controls) -> None:
        """Only those that can be used. Each keeps its place."""
        for name, label, activate, is_main, enabled in (
            () if self.controller.is_auto else self.controller.offers()
        ):
            if enabled:
                style: Style = "gold" if is_main else "jade"
                ui.button(name, self.place_of_offer(name), label, activate, style, size=21 if is_main else 19)

    def aids(self) -> list[Aid]:
        """Each phase may add its own."""
        state, seat = self.client.state, self.client.shown
        aids = [self.score_sheet_aid()]
        if seat is not None and seat in state.people:
            name, label, switch, is_on, _enabled = self.controller.auto_offer(seat)
            if not is_on and (warning := ladder_warning(state)):
                switch = self.opener(partial(Question, label, warning, label, switch, risky=True))
            aids.append(Aid(name, "auto", label, switch, is_on))
        return aids

    def score_sheet_aid(self) -> Aid:
        return Aid("score_sheet", "sheet", _("Score sheet"), self.show_score_sheet)

    def undo_aids(self) -> list[Aid]:
        state, undo = self.client.state, partial(self.client.send, messages.Undo())
        return [Aid("undo", "undo", _("Undo"), undo, enabled=state.can_undo)] if state.undo_allowed else []

    def counter_aid(self, activate: Callable[[], None] | None = None) -> Aid:
        """By default it opens or closes the count on the table."""
        is_open = self.settings.counter_open and activate is None
        switch = partial(self.services.preferences.change, "counter_open", not is_open)
        return Aid(
            "counter",
            "counter",
            _("Card count"),
            activate or switch,
            is_open,
            self.client.view.seat is not None,
        )

    def use(self, name: str, ui: Controls) -> bool:
        """Work a control, or an aid without opening the aids. Says whether there was one."""
        aid = next((it for it in self.aids() if it.name == name and it.enabled and "aids" in ui.live), None)
        if aid and name not in ui.live:
            self.services.sound("click")
            aid.activate()
            return True
        return ui.activate(name)

    def draw_seat_tools(self, ui: Controls) -> None:
        """The aids, Stop auto, and the cover."""
        state, seat, layout = self.client.state, self.client.shown, self.table.layout
        keys = {name: key for key, name in self.shortcuts.items()}
        ui.button("aids", layout.aids, _("Aids"), self.opener(AidsDialog, self.aids, keys), icon="bulb")
        if seat is not None and seat in state.people and self.controller.is_auto:
            name, label, switch, _on, _enabled = self.controller.auto_offer(seat)
            ui.button(name, self.place_of_stop_auto(), label, switch)
        if seat is not None and self.client.takes_turns and not state.open_hands:
            ui.button("cover", layout.cover_button, _("Cover"), self.client.cover, icon="cover", size=17)
        for each in self.controller.stoppable:
            box, stop = layout.badge_lines(self.table.place_of(each))[0], self.controller.auto_offer(each)
            ui.button(f"stop_auto:{each}", box, stop.label, stop.activate, size=16)
        if not self.teacher and not state.open_hands:
            say_button(ui, self.open, layout.say, self.client)
        if seat is None and not layout.public:
            lift = self.client.hand_over if self.controller.may_hand_over else None
            idle = (
                _("Hands are covered.") if self.client.covered else _("You are watching the computer play.")
            )
            draw_cover(ui, layout.cover, state.players, self.client.next_person, idle, lift)

    def offer_open_hands(self, ui: Controls) -> None:
        """A click on any of the small hands shows them all large."""
        for seat in self.client.open_views().keys() - {self.client.shown}:
            box = self.table.layout.open_hand(self.table.place_of(seat))
            ui.area(f"open_hand:{seat}", box, self.show_open_hands, 8)

    def draw_corner(self, ui: Controls) -> None:
        layout, book = self.table.layout, self.opener(self.game_help.rule_book)
        ui.icon_button("menu", layout.menu, "menu", self.escape)
        ui.icon_button("rule_book", layout.rule_book, "book", book)
        ui.canvas.set_least_text(at_table=False)
        draw_table_status(ui.canvas, self.services.network, self.client.state, layout.warning, layout.clock)
        ui.canvas.set_least_text(at_table=self.has_table_text)

    @property
    def is_being_taught(self) -> bool:
        return self.teacher is not None and self.teacher.teaching

    def _leave_label(self) -> str:
        return _("Leave the lesson") if self.teacher else _("Back to the replay")

    def escape(self) -> None:
        self.table.hand.hover(None)
        if self.teacher or self.mode.is_retry:
            self.open(SideTableMenu(self.services, self.game_help, self._leave_label))
        else:
            self.open(TableMenu(self.services, self.game_help, self.controller))

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if event.key in self.shortcuts:
            return self.use(self.shortcuts[event.key], ui)
        if ui.focus in ui.live and event.key in (*ENTER_KEYS, pygame.K_SPACE):
            return False
        if event.key in (*ENTER_KEYS, pygame.K_SPACE) and ui.activate("go_on"):
            return True
        if self.table.hand.key(event):
            ui.focus = None
            return True
        return False

    def command_key(self, key: int, ui: Controls) -> None:
        if key == pygame.K_z:
            self.use("undo", ui)

    def press(self, point: Point, button: int, ui: Controls) -> None:
        if button == pygame.BUTTON_RIGHT:
            ui.activate("confirm")
            return
        listening = self.is_being_taught and not ui.live.keys() & {"confirm", "pass"}
        on_a_card = not listening and self.table.hand.press(point, self.controller.now)
        if not on_a_card and point[1] < self.prompt_room().y:
            self.hurry()

    def hurry(self) -> None:
        self.controller.hurry()

    def point_at(self, point: Point | None) -> bool:
        hand = self.table.hand
        return hand.hover(point) | bool(point and hand.drag(point))

    def release(self) -> None:
        self.table.hand.release()
