"""What the phase scenes share: the table, the prompt line, the cover, and the keys."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

import pygame

from engine.cards import Card
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms import messages
from game.rooms.client import TableClient
from game.scenes.base import Dialog, Scene
from game.scenes.online.status import draw_table_status
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.shengji.card_dialogs import OpenHandsDialog
from game.scenes.shengji.menu import SideTableMenu, TableMenu
from game.scenes.shengji.table_help import PointCardsDialog, ScoreSheetDialog
from game.scenes.shengji.teacher import Teacher
from game.scenes.table.cover import draw_cover
from game.scenes.table.phrases import say_button
from game.shengji.captions.prompts import refusal_line
from game.shengji.credits import DealResult
from game.shengji.words.reasons import advice_text
from game.ui.kit import theme
from game.ui.kit.box import Point
from game.ui.kit.controls import Controls
from game.ui.kit.keys import ENTER_KEYS
from game.ui.shengji.prompt import draw_prompt_line
from game.ui.shengji.status import draw_point_piles, point_cards
from game.ui.shengji.table import Table
from game.words import wording

_SHORTCUTS = {
    pygame.K_h: "hint",
    pygame.K_l: "history",
    pygame.K_g: "last_trick",
    pygame.K_c: "counter",
    pygame.K_r: "rule_book",
    pygame.K_s: "score_sheet",
    pygame.K_t: "point_cards",
    pygame.K_u: "undo",
    pygame.K_k: "kitty",
    pygame.K_a: "auto",
    pygame.K_p: "pass",
    pygame.K_v: "hand_over",
    pygame.K_1: "declare:S",
    pygame.K_2: "declare:H",
    pygame.K_3: "declare:C",
    pygame.K_4: "declare:D",
    pygame.K_5: "declare:NT",
}


class TableMode(NamedTuple):
    """What a table is for. Only a match has results, and only one that is kept here can `review` a deal."""

    teacher: Teacher | None = None
    is_retry: bool = False
    review: Callable[[int], None] | None = None
    result_at: Callable[[int], DealResult | None] = lambda seat: None


class TableScene(Scene):
    default = "confirm"
    on_a_sheet = False
    has_table_text = True

    def __init__(self, services: Services, table: Table, mode: TableMode) -> None:
        super().__init__(services)
        self.table, self.client, self.mode = table, table.client, mode

    @property
    def view(self) -> SeatView:
        return self.client.view

    def prompt(self) -> str:
        """The line that says what is wanted."""
        raise NotImplementedError

    def buttons(self, ui: Controls) -> None:
        raise NotImplementedError

    def playable(self) -> Collection[Card] | None:
        return None

    def fades_from(self, earlier: Scene) -> bool:
        """The phases of a deal run into each other on the same table."""
        return not isinstance(earlier, TableScene) or earlier.on_a_sheet != self.on_a_sheet

    @property
    def counting(self) -> bool:
        """Whether the card count is open on the table."""
        return False

    def draw(self, ui: Controls) -> None:
        teacher = self.mode.teacher
        ui.only = teacher.controls if teacher else None
        self.table.draw(ui.canvas, self.playable() if ui.shows("confirm") else None, counting=self.counting)
        if not self.is_being_taught:
            self.draw_prompt(ui)
        self.buttons(ui)
        self._draw_auto(ui)
        self.offer_open_hands(ui)
        if not teacher and not self.client.state.open_hands:
            say_button(
                ui,
                self.services,
                self.table.layout.say,
                self.client.state,
                self.client.shown,
                self.client.send,
            )
        if self.client.shown is None and not self.table.layout.public:
            self._draw_cover(ui)
        self._draw_records(ui)
        self.draw_corner(ui)
        self.table.draw_overhead(ui.canvas)
        if teacher:
            teacher.draw(ui, self.table.layout, has_room=self.table.has_room_for_teacher)

    @property
    def is_being_taught(self) -> bool:
        return self.mode.teacher is not None and self.mode.teacher.teaching

    def _draw_records(self, ui: Controls) -> None:
        table, layout = self.table, self.table.layout
        sheet = partial(self.open_dialog, ScoreSheetDialog)
        ui.button("score_sheet", layout.score_sheet, _("Score sheet"), sheet, "dark", size=15, icon="sheet")
        if self.view.phase not in (Phase.PLAYING, Phase.OVER) or not ui.shows("point_cards"):
            return
        details = partial(self.open_dialog, PointCardsDialog)
        if self.view.calls:
            ui.area("point_cards", layout.point_cards, details, 17)
        else:
            ui.button("point_cards", layout.point_cards, "", details, "dark")
            taken = point_cards(table.swept_tricks, self.view.seats_of(attacking=True))
            draw_point_piles(ui.canvas, layout.point_cards, taken)

    def offer_open_hands(self, ui: Controls) -> None:
        """A click on any of the small hands shows them all large."""
        for seat in self.client.open_views().keys() - {self.client.shown}:
            box = self.table.layout.open_hand(self.table.place_of(seat))
            ui.area(f"open_hand:{seat}", box, partial(self.open_dialog, OpenHandsDialog), 8)

    def open_dialog(self, dialog: Callable[[Services, TableClient[SeatView]], Dialog]) -> None:
        self.nav.open(dialog(self.services, self.client))

    def draw_corner(self, ui: Controls) -> None:
        layout = self.table.layout
        ui.icon_button("menu", layout.menu, "menu", self.escape)
        ui.icon_button(
            "rule_book",
            layout.rule_book,
            "book",
            lambda: self.nav.open(RuleBook(self.services, self.view.rules)),
            "dark",
        )
        ui.canvas.set_least_text(at_table=False)
        draw_table_status(ui.canvas, self.services, self.client.state, layout.warning, layout.clock)
        ui.canvas.set_least_text(at_table=self.has_table_text)

    def choosing_buttons(self, ui: Controls, label: str) -> None:
        """Clear, Hint, and the button that commits the selection."""
        layout, hand, seat = self.table.layout, self.table.hand, self.client.shown
        if self.client.my_turn and seat is not None:
            remote = self.client.state.is_remote
            ui.button(
                "clear",
                layout.hint if remote else layout.clear,
                _("Clear"),
                partial(hand.select, ()),
                enabled=bool(hand.selected),
            )
            if not remote:
                ui.button("hint", layout.hint, _("Hint"), partial(self.client.send, messages.AskHint(seat)))
            ui.button("confirm", layout.confirm, label, self.confirm, "gold", size=21)

    def confirm(self) -> None:
        """Commit the selection."""

    def draw_prompt(self, ui: Controls) -> None:
        # A hint or a refusal speaks of the trick under way, which a glance at the last one hides.
        news, canvas = None if self.table.glance.trick else self.table.news, ui.canvas
        if isinstance(news, messages.Refused):
            words, fill = refusal_line(news.refusal, self.table.hand.selected), theme.ALARM
        elif self.client.state.finishing:
            words, fill = _("Playing out the rest of the deal..."), theme.PROMPT
        elif self.client.shown in self.client.state.auto and not (
            self.table.failed_throw or self.table.glance.trick
        ):
            words, fill = wording.auto_text(timed_out=self.client.state.timed_out), theme.PROMPT
        else:
            words, fill = self._hint_text(news) if news else self.prompt(), theme.PROMPT
        if words:
            draw_prompt_line(canvas, words, fill, self.table.layout)

    def _hint_text(self, hint: messages.Hint) -> str:
        reason = advice_text(hint.advice, self.view)
        if hint.pointing:
            return _("Advice: {reason}").format(reason=reason)
        words = _("Idea {number}/{total}: {reason}")
        return (
            words.format(number=hint.number, total=hint.out_of, reason=reason) if hint.out_of > 1 else reason
        )

    def _draw_auto(self, ui: Controls) -> None:
        state, seat, layout = self.client.state, self.client.shown, self.table.layout
        if seat is not None and seat in state.people:
            on = seat in state.auto
            label, switch = _("Stop auto") if on else _("Play for me"), partial(self._set_auto, seat, not on)
            ui.tool("auto", layout.tool(0), "auto", label, switch, on=on)
        if seat is not None and self.client.takes_turns and not state.open_hands:
            ui.tool("cover", layout.tool(2), "cover", _("Cover"), self.client.cover)
        for each in self.table.stoppable:
            box = layout.seat_lines(self.table.place_of(each))[-1]
            ui.button(f"stop_auto:{each}", box, _("Stop auto"), partial(self._set_auto, each, False), size=16)

    def _set_auto(self, seat: int, on: bool) -> None:
        self.client.send(messages.SetAuto(seat, on))

    def _draw_cover(self, ui: Controls) -> None:
        client, lift = self.client, self.client.hand_over if self.table.may_hand_over else None
        idle = _("Hands are covered.") if client.covered else _("You are watching the computer play.")
        draw_cover(ui, self.table.layout.cover, client.state.players, client.next_person, idle, lift)

    def escape(self) -> None:
        self.table.hand.hover(None)
        if self.mode.teacher or self.mode.is_retry:
            leave = _("Leave the lesson") if self.mode.teacher else _("Back to the replay")
            self.nav.open(SideTableMenu(self.services, self.view.rules, leave))
        else:
            self.open_dialog(TableMenu)

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if event.key in _SHORTCUTS:
            return ui.activate(_SHORTCUTS[event.key])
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
            ui.activate("undo")

    def press(self, point: Point, button: int, ui: Controls) -> None:
        if button == pygame.BUTTON_RIGHT:
            ui.activate("confirm")
            return
        listening = self.is_being_taught and not ui.live.keys() & {"confirm", "pass"}
        on_a_card = not listening and self.table.hand.press(point, self.table.now)
        if not on_a_card and point[1] < self.table.layout.prompt.y:
            self.hurry()

    def hurry(self) -> None:
        self.table.hurry()

    def point_at(self, point: Point | None) -> bool:
        hand = self.table.hand
        return hand.hover(point) | bool(point and hand.drag(point))

    def release(self) -> None:
        self.table.hand.release()
