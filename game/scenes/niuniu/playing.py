"""At a Niuniu table: the buttons, the keys, and what lies in the middle."""

from functools import partial

import pygame

from engine.niuniu.actions import Bid, Show, Stake
from engine.niuniu.hands import Kind, find_bull, is_bull, kind_of
from engine.niuniu.rules import HAND_SIZE, STAKES
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.prompts import prompt_for
from game.rooms import messages
from game.rooms.messages import AskHint, NextDeal, SetAuto
from game.scenes.base import Scene
from game.scenes.niuniu.menu import NiuniuMenu
from game.scenes.niuniu.results import ScoresDialog, Standings
from game.scenes.online.status import draw_table_status, draw_verdict, guest_at, next_deal_button
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.table.cover import draw_cover
from game.scenes.table.phrases import say_button
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import DOUBLE_CLICK_SECONDS, Controls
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


class NiuniuScene(Scene):
    default = "confirm"

    def __init__(self, services: Services, table: NiuniuTable) -> None:
        super().__init__(services)
        self._last_click = -1, 0.0
        self.table, self.client = table, table.client
        self._doubted_at: object = None
        self._reckoned = 0, 0

    @property
    def view(self) -> SeatView:
        return self.client.view

    @property
    def is_asked(self) -> bool:
        return self.table.may_act and self.client.my_turn

    @property
    def _is_picking(self) -> bool:
        table = self.table
        return (
            self.is_asked
            and self.view.phase is Phase.SHOWING
            and table.last_card_turned
            and table.picks_by_hand
        )

    @property
    def _doubts(self) -> bool:
        """Whether the player has just said "no bull" of a hand that has one."""
        return self._doubted_at == (self.client.state.moment, self.client.shown, self.table.picked)

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        self.table.draw(canvas)
        layout = self.table.layout
        self.draw_middle(ui)
        if self.is_asked:
            {Phase.SHOWING: self._draw_showing}.get(self.view.phase, self._draw_amounts)(ui)
        self.draw_tools(ui)
        ui.icon_button("menu", layout.menu, "menu", self.escape)
        book = partial(RuleBook, self.services, chapter="niuniu")
        ui.icon_button("rule_book", layout.rule_book, "book", lambda: self.nav.open(book()), "dark")
        self.table.draw_overhead(canvas)

    def draw_middle(self, ui: Controls) -> None:
        canvas, table, view, layout = ui.canvas, self.table, self.view, self.table.layout
        if isinstance(table.news, messages.Hint) and self.is_asked:
            draw_odds(canvas, layout.board, table.news.advice.odds)
        elif self._is_picking:
            draw_sum(canvas, layout.board.row(62, 62).inset(50, 0), table.picked)
        elif view.phase is Phase.OVER and table.playback.settled:
            self._draw_reckoning(ui)
        self.draw_prompt(ui, self.complaint() or prompt_for(table), alarm=bool(self.complaint()))

    def _draw_reckoning(self, ui: Controls) -> None:
        """One seat's, with arrows to the others. People come first, the luckiest at their head."""
        view, board, people = self.view, self.table.layout.board, self.client.state.people
        seats = sorted(range(view.seats), key=lambda seat: (seat not in people, -view.shown[seat].gain))
        at = self._reckoned[1] if self._reckoned[0] == view.number else 0
        draw_reckoning(ui.canvas, board, view, seats[at], self.table.name_of(seats[at]))
        for step, icon, left in ((-1, "left", board.x + 10), (1, "right", board.right - 52)):
            turn = partial(setattr, self, "_reckoned", (view.number, (at + step) % view.seats))
            ui.icon_button(f"reckoning:{icon}", Box(left, board.y + 10, 42, 42), icon, turn)

    def draw_prompt(self, ui: Controls, line: str, *, alarm: bool = False) -> None:
        canvas, room = ui.canvas, self.table.layout.prompt
        if line:
            box = Box.around(room.centre, min(room.w, canvas.measure(line, canvas.sized(19)) + 44), 38)
            canvas.panel(box, theme.ALARM if alarm else theme.PROMPT, 19)
            canvas.text(line, box.inset(14, 0), 19)

    def complaint(self) -> str:
        if isinstance(self.table.news, messages.Refused):
            return words.refusal_text(self.table.news.refusal)
        return _("Look again: three of these cards make a bull.") if self._doubts and self.is_asked else ""

    def _draw_amounts(self, ui: Controls) -> None:
        view, news = self.view, self.table.news
        assert view.seat is not None
        bidding = view.phase is Phase.BIDDING
        amounts, advised = (
            view.rules.bids if bidding else STAKES,
            news.advice.amount if isinstance(news, messages.Hint) else None,
        )
        for amount, box in zip(amounts, self.table.layout.buttons(len(amounts)), strict=True):
            label = words.bid_name(view.rules.mode, amount) if bidding else words.stake_name(amount)
            act = partial(self.client.act, (Bid if bidding else Stake)(view.seat, amount))
            gold = amount == advised if advised is not None else amount > 0
            ui.button(
                f"amount:{amount}",
                box,
                label,
                act,
                "gold" if gold else "jade",
                size=21,
                icon="tick" * (amount == advised),
            )

    def _draw_showing(self, ui: Controls) -> None:
        table, view, layout = self.table, self.view, self.table.layout
        assert view.seat is not None
        kind, show = kind_of(view.hand, view.rules.specials), partial(self.client.act, Show(view.seat))
        if not table.picks_by_hand:
            return
        if not table.last_card_turned:
            ui.button(
                "confirm", layout.buttons(1)[0], _("Turn it over"), table.turn_last_card, "gold", size=22
            )
        elif kind.is_special:
            ui.button("confirm", layout.buttons(1)[0], words.kind_name(kind), show, "gold", size=22)
        else:
            none, helping, confirm = layout.buttons(3)
            ui.button("no_bull", none, words.kind_name(Kind.NONE), self._doubt if kind else show, size=21)
            ui.button("pick_for_me", helping, _("Pick for me"), self._pick_for_me if kind else show, size=21)
            label = words.kind_name(kind) if is_bull(table.picked) else _("A bull!")
            # With nothing picked the room would pick, so one card is sent for it to refuse.
            picked = Show(view.seat, table.picked or view.hand[:1])
            ui.button("confirm", confirm, label, partial(self.client.act, picked), "gold", size=22)

    def _doubt(self) -> None:
        self._doubted_at, self.table.news = (
            (self.client.state.moment, self.client.shown, self.table.picked),
            None,
        )
        self.table.effects.sound("refuse")

    def _pick_for_me(self) -> None:
        self.table.picked, self.table.news, self._doubted_at = find_bull(self.view.hand), None, None

    def draw_tools(self, ui: Controls) -> None:
        services, client, table, layout = self.services, self.client, self.table, self.table.layout
        state, view, guest = client.state, self.view, guest_at(services, client.state)
        if view.phase is Phase.OVER and table.playback.settled:
            box = layout.buttons(1)[0].inset(-20, 0)
            if view.is_last:
                ui.button("confirm", box, _("Final standings"), self._show_standings, "gold", size=22)
            else:
                next_deal_button(ui, guest, "confirm", box, _("Next round"), partial(client.send, NextDeal()))
            draw_verdict(ui.canvas, guest, view.number, layout.prompt.centre)
        ui.button(
            "score_sheet",
            layout.score_sheet,
            _("Score sheet"),
            self._show_scores,
            "dark",
            size=15,
            icon="sheet",
        )
        if client.covered:
            lift = client.hand_over if table.may_act else None
            waited = client.next_person if table.playback.settled else None
            draw_cover(ui, layout.cover, state.players, waited, _("Hands are covered."), lift)
        if not client.covered:
            say_button(ui, services, layout.say, state, client.shown, client.send)
        if set(state.auto) & set(state.people):
            ui.tool("auto", layout.tool(1), "auto", _("Stop auto"), self._stop_auto, on=True)
        elif client.shown in state.people and client.shown is not None:
            ui.tool(
                "auto",
                layout.tool(1),
                "auto",
                _("Play for me"),
                partial(client.send, SetAuto(client.shown, True)),
            )
        if state.people:
            by_hand = services.settings.pick_bull
            ui.tool(
                "auto_pick",
                layout.tool(0),
                "horns" if by_hand else "tick",
                _("Auto pick"),
                partial(services.preferences.change, "pick_bull", not by_hand),
                on=not by_hand,
            )
        if self.is_asked and view.seat is not None and view.phase is not Phase.SHOWING and not guest:
            ui.tool("hint", layout.tool(2), "bulb", _("Hint"), partial(client.send, AskHint(view.seat)))
        if client.takes_turns and client.is_private and not client.covered:
            ui.tool("cover", layout.tool(3), "cover", _("Cover"), client.cover)
        draw_table_status(ui.canvas, services, state, layout.warning, layout.clock)

    def _show_standings(self) -> None:
        self.nav.open(Standings(self.services, self.client))

    def _show_scores(self) -> None:
        self.table.hurry()
        self.nav.open(ScoresDialog(self.services, self.client))

    def _stop_auto(self) -> None:
        for seat in set(self.client.state.auto) & set(self.client.state.people):
            self.client.send(SetAuto(seat, False))

    def escape(self) -> None:
        self.nav.open(NiuniuMenu(self.services, self.client))

    def _touch_card(self, at: int) -> None:
        if self._is_picking:
            self.table.pick(self.view.hand[at])
        elif self.is_asked and self.view.phase is Phase.SHOWING and at == HAND_SIZE - 1:
            self.table.turn_last_card()

    def press(self, point: Point, button: int, ui: Controls) -> None:
        if button == pygame.BUTTON_RIGHT:
            ui.activate("confirm")
        elif (at := self.table.card_at(point)) is not None and self.view.phase is Phase.SHOWING:
            (last, when), self._last_click = self._last_click, (at, self.table.now)
            # The second half of a double click must not put the card back.
            if at != last or self.table.now >= when + DOUBLE_CLICK_SECONDS:
                self._touch_card(at)
        else:
            self.table.hurry()

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if event.key in _NUMBER_KEYS:
            number = event.key - pygame.K_0
            if not ui.activate(f"amount:{number}") and number:
                self._touch_card(number - 1)
            return True
        if event.key in (*ENTER_KEYS, pygame.K_SPACE) and ui.focus not in ui.live:
            if not any(map(ui.activate, ("go_on", "confirm"))):
                self.table.hurry()
            return True
        return ui.activate(_SHORTCUTS.get(event.key))
