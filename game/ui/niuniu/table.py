"""The Niuniu table's widget: the seats, their cards as they arrive and turn, and the reactions."""

import math
from collections.abc import Sequence
from itertools import pairwise

from engine.niuniu.rules import HAND_SIZE
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu.controller import NiuniuController
from game.niuniu.words import mode_name
from game.rooms.client import TableClient
from game.rooms.messages import Update
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import BASE_SIZE, Canvas
from game.ui.niuniu.hands import TURNING, draw_ribbon, draw_turning
from game.ui.niuniu.layout import NiuniuLayout
from game.ui.niuniu.reactions import Reactions
from game.ui.niuniu.seats import draw_seat
from game.ui.table.widget import TableWidget

_DEALING_GAP = 0.035
_LIFT = 18


class NiuniuTable(TableWidget):
    controller: NiuniuController
    client: TableClient[SeatView]
    layout: NiuniuLayout

    def set_up(self) -> None:
        self.layout = NiuniuLayout(Box(0, 0, *BASE_SIZE), self.client.view.seats)
        self._reactions = Reactions(self.effects, self.remarks, self.place_of)
        self._playback, self._phases, self._deals = self.controller.playback, 0, 0

    def card_at(self, point: Point) -> int | None:
        places = enumerate(self.layout.cards(0))
        return next((at for at, box in places if box.inset(-3, -_LIFT / 2).contains(point)), None)

    def react(self, updates: Sequence[Update], seconds: float) -> None:
        before, self._playback = self._playback, self.controller.playback
        if self._phases == self.controller.phases:
            self._reactions.to_playback(before, self._playback, self.layout)
        elif before.view.is_over or self._playback.view.phase is before.view.phase:
            self._deals += 1
            self.effects.clear()
        self._phases = self.controller.phases
        for earlier, view in pairwise([before.view, *(update.view for update in updates)]):
            self._reactions.to_update(earlier, view)

    def looks(self) -> object:
        it = self.controller
        return it.may_act, min(it.playback.age, it.playback.length), min(it.now - it.turned_at, TURNING)

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.client.view, NiuniuLayout(canvas.box, self.layout.seats)
        if layout != self.layout:
            self.use_layout(layout)
        self.begin_frame(canvas)
        if not self.controller.staging.scripted:
            canvas.plate(layout.status)
            canvas.bold(
                mode_name(view.rules.mode), layout.status.row(6, 32).inset(8, 0), 22, theme.GOLD_LIGHT
            )
            words = _("Round {number} of {count}").format(number=view.number, count=view.rounds)
            canvas.text(words, layout.status.row(38, 26), 18)
        for seat in range(view.seats):
            draw_seat(canvas, layout, self._playback, self.client.state, seat, self.place_of(seat))
            if self.place_of(seat) or not self.client.covered:
                self._draw_hand(canvas, seat)

    def draw_overhead(self, canvas: Canvas) -> None:
        if not self.controller.staging.scripted:
            self.draw_remarks(canvas)
        self.effects.draw(canvas)

    def _draw_hand(self, canvas: Canvas, seat: int) -> None:
        view, playback, place = self.client.view, self._playback, self.place_of(seat)
        own, age = view.hand if seat == view.seat else (), playback.reveal_age(seat)
        if age >= 0:
            hand = view.shown[seat]
            for card, rest in zip(
                (*hand.front, *hand.back), self.layout.cards(place, len(hand.front)), strict=True
            ):
                key = self._deals, seat, own.index(card) if own else card
                draw_turning(canvas, card, self.motion.place(key, rest), rest, math.inf if own else age)
            if age >= TURNING / 2:
                draw_ribbon(canvas, hand.kind, self.layout.ribbon(place))
            return
        picking = view.phase is Phase.SHOWING and seat in view.to_act
        for at, rest in enumerate(self.layout.cards(place)[: view.dealt]):
            if not self._has_arrived(seat, at):
                continue
            face = own[at] if own else None
            goal = rest.moved(0, -_LIFT * (picking and face in self.controller.picked))
            box = self.motion.place(
                (self._deals, seat, at), goal, None if playback.settled else self.layout.stock
            )
            draw_turning(
                canvas,
                face,
                box,
                rest,
                self.controller.now - self.controller.turned_at
                if picking and at == HAND_SIZE - 1
                else math.inf,
            )
            if picking and face in self.controller.picked:
                canvas.outline(box.inset(-2), theme.GOLD, 11, 4)
        if view.phase is Phase.SHOWING and not picking and place:
            canvas.tag(_("Ready"), self.layout.ribbon(place).centre, theme.JADE, theme.TEXT, 18)

    def _has_arrived(self, seat: int, at: int) -> bool:
        """Cards go out one by one, as a phase begins that brings them."""
        view = self.client.view
        first = {Phase.BIDDING: 0, Phase.SHOWING: (HAND_SIZE - 1) * view.rules.shows_four}.get(
            view.phase, HAND_SIZE
        )
        return (
            self._playback.settled or self._playback.age >= ((at - first) * view.seats + seat) * _DEALING_GAP
        )
