"""The Guandan table's widget: the status, the seats, the hand, and what lies before each seat."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from engine.cards import Card
from engine.guandan.rules import DECK, HAND_SIZE, SEATS, side_of
from engine.guandan.view import SeatView
from game.guandan import captions
from game.guandan.captions import PlayedCards
from game.guandan.controller import GuandanController
from game.rooms.client import TableClient
from game.rooms.messages import Update
from game.ui.guandan.hand import ColumnHand
from game.ui.guandan.layout import Layout
from game.ui.guandan.reactions import Reactions
from game.ui.guandan.status import draw_counter, draw_status, draw_tribute
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.cards import CORNER, card_sprite, draw_card
from game.ui.table.ring_layout import bounds
from game.ui.table.ring_table import RingTable

_MOST_CARDS_UNDER_TEACHER = 14


class GuandanTable(RingTable):
    controller: GuandanController
    client: TableClient[SeatView]
    layout: Layout
    layout_type, hand_type = Layout, ColumnHand

    def set_up(self) -> None:
        super().set_up()
        self.reactions = Reactions(self.effects, self.remarks, self.moods, self.place_of)
        self._deal = 0
        self._preloaded: object = None

    @property
    def has_room_for_teacher(self) -> bool:
        return self.controller.staging.scripted and len(self.client.view.hand) <= _MOST_CARDS_UNDER_TEACHER

    @property
    def _is_untouched(self) -> bool:
        """Whether the cards lie as they were dealt."""
        view = self.client.view
        return not (view.tributes or (view.table and view.table.plays))

    def react(self, updates: Sequence[Update], seconds: float) -> None:
        view = self.client.view
        self.hand.follow()
        for update in () if self.client.state.finishing else updates:
            self.reactions.to(update.events, update.view, self.layout)
        if self._deal != view.deal_number and self._is_untouched:
            self.reactions.to_new_deal(view, self.layout)
        self._deal = view.deal_number

    def looks(self) -> object:
        it = self.controller
        return (
            it.shows_trick,
            it.may_hand_over,
            it.is_passing,
            it.hand.columns,
            it.hand.chosen,
            self.moods.showing,
        )

    def draw(
        self, canvas: Canvas, playable: Collection[Card] | None = None, *, counting: bool = False
    ) -> None:
        """Everything but what passes over the buttons, which is `draw_overhead`."""
        client, view = self.client, self.client.view
        self.fit(canvas, HAND_SIZE)
        self.begin_frame(canvas)
        layout = self.layout
        if self._preloaded != (looks := (canvas.scale, layout, view.order)):
            self._preloaded, width = looks, layout.played_boxes(0, 1)[0].w
            canvas.preloads += (
                partial(card_sprite, canvas, it, width, view.order, played=True) for it in set(DECK)
            )
        self._draw_status(canvas, counting=counting)
        for seat in range(SEATS):
            badges = captions.seat_badges(client, seat)
            badges += captions.tribute_badges(view, seat) if counting else []
            self.draw_seat(canvas, seat, side_of(seat), self.moods.showing.get(seat), badges)
        self.draw_open_hands(canvas)
        is_dealing = self._is_untouched and not (client.takes_turns or client.state.is_replay)
        self.hand.draw(
            canvas,
            layout.low_hand if self.has_room_for_teacher else layout.hand,
            view.order,
            self.motion,
            origin=Box.around(layout.middle, 40, 40) if is_dealing else None,
            playable=playable if canvas.settings.dimming else None,
            picked_up=captions.received_cards(view),
        )

    def _draw_status(self, canvas: Canvas, *, counting: bool) -> None:
        """A panel is laid out afresh only when what it shows changes. A lesson hides some."""
        client, layout, hidden = self.client, self.layout, self.controller.staging.hidden
        view, state = client.view, client.state
        shown = (
            replace(view, hand=(), table=None, to_act=()),
            state.players,
            state.people,
            client.bottom,
            hidden,
        )
        if "level" not in hidden:
            paint = partial(draw_status, canvas, layout.status, client, hidden)
            self.regions.draw(canvas, "status", layout.status, shown, paint)
        if counting:
            self.regions.draw(
                canvas, "counter", layout.counter, view, partial(draw_counter, canvas, layout.counter, view)
            )
        elif "tribute" not in hidden:
            self.regions.draw(
                canvas, "tribute", layout.meter, shown, partial(draw_tribute, canvas, layout.meter, client)
            )
        canvas.plate(layout.goal, layout.goal.h / 2)
        canvas.bold(captions.goal_text(client), layout.goal.inset(10, 0), 17, theme.GOLD_LIGHT)

    def draw_overhead(self, canvas: Canvas) -> None:
        by_seat = captions.played_cards(self.client, shows_trick=self.controller.shows_trick)
        for seat, played in by_seat.items():
            self._draw_played(canvas, seat, played)
        self.draw_remarks(canvas)
        self.effects.draw(canvas)

    def _draw_played(self, canvas: Canvas, seat: int, played: PlayedCards) -> None:
        layout, view, place = self.layout, self.client.view, self.place_of(seat)
        boxes = layout.played_boxes(place, len(played.cards))
        source = seat if played.source is None else played.source
        beside = Box.around(layout.figure(self.place_of(source)).centre, 30, 41)
        if played.is_top:
            canvas.outline(bounds(tuple(boxes)).inset(-3), theme.GOLD, CORNER + 4, 4)
        for at, (card, box) in enumerate(zip(played.cards, boxes, strict=True)):
            origin = self.hand.departed.get(card) if source == view.seat else None
            start = Box.around(origin.centre, origin.w, origin.w * box.h / box.w) if origin else beside
            now = self.motion.place((played.key, seat, card, at), box, start)
            draw_card(canvas, card, now, view.order, dim=played.is_beaten, rest=box, played=True)
        if played.label:
            point, align = layout.played_label(place, len(boxes))
            fill = theme.BUTTON_GOLD if played.is_top else theme.PAPER
            canvas.tag(played.label, point, fill, theme.INK, 18 if boxes else 24, align)
