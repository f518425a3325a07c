"""The Shengji table's widget: the status, the seats, the hand, and the trick and its way to the winner."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from engine.cards import SUIT_SYMBOLS, Card
from engine.games import UNDONE
from engine.shengji.order import TRUMPS
from engine.shengji.view import Phase, SeatView, Trick
from game.i18n import _
from game.rooms.client import TableClient
from game.rooms.messages import Update
from game.shengji.captions.badges import seat_badges
from game.shengji.captions.sides import colour_of
from game.shengji.controller import ShengjiController
from game.table.page_screen import Badge
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.shengji.call_board import draw_call_board
from game.ui.shengji.counter import voids_of
from game.ui.shengji.felt import SWEEP, Felt
from game.ui.shengji.layout import Layout
from game.ui.shengji.reactions import Reactions
from game.ui.shengji.status import draw_meter, draw_status
from game.ui.table.cards import card_sprite
from game.ui.table.players import draw_player
from game.ui.table.ring_table import RingTable
from game.words import wording

_COUNTING_RATE = 7.0


class Table(RingTable):
    controller: ShengjiController
    client: TableClient[SeatView]
    layout: Layout
    layout_type = Layout

    def set_up(self) -> None:
        super().set_up()
        self.reactions = Reactions(self.effects, self.remarks, self.moods, self.place_of)
        self._lying, self._was_held = self.controller.finished_trick, self.controller.staging.holds_trick
        self._swept_at = -SWEEP
        self._meter = float(self._points_swept)
        self._preloaded: object = None

    @property
    def clearing(self) -> bool:
        """Whether a finished trick is on the table, or on its way off it."""
        return self.controller.finished_trick is not None or self.effects.clock < self._swept_at + SWEEP

    @property
    def swept_tricks(self) -> tuple[Trick, ...]:
        tricks = self.client.view.tricks
        return tricks[:-1] if self.clearing else tricks

    @property
    def _points_swept(self) -> int:
        """The attackers' points, less those that have yet to reach the meter."""
        view = self.client.view
        if self.clearing and view.tricks and not self.controller.staging.holds_trick and not view.open_calls:
            return view.points - view.tricks[-1].points * view.is_attacker(view.tricks[-1].winner)
        return view.tally.total if view.tally else view.points

    @property
    def _felt(self) -> Felt:
        return Felt(self.client.view, self.layout, self.place_of, self.hand.departed)

    def anchor(self, name: str) -> Box | None:
        trick = self.client.view.latest_trick
        return self.layout.anchor(name, len(trick.plays[0].cards) if trick else 1)

    def react(self, updates: Sequence[Update], seconds: float) -> None:
        controller = self.controller
        self.hand.follow()
        for update in () if self.client.state.finishing else updates:
            for event in update.events:
                self.reactions.to(event, update.view, self.layout, self.client.shown)
                if event.kind == UNDONE:
                    self._lying, self._swept_at = None, -SWEEP
        lying, self._lying = self._lying, controller.finished_trick
        if lying and lying != self._lying:
            # A trick that was held on the table is on the meter already.
            if not self._was_held:
                self._swept_at = self.effects.clock
            self._felt.sweep(lying, self.effects, counted=self._was_held)
        self._was_held = controller.staging.holds_trick
        left = 0 if controller.settings.reduced_motion else math.exp(-_COUNTING_RATE * seconds)
        self._meter = self._points_swept + (self._meter - self._points_swept) * left

    def looks(self) -> object:
        it = self.controller
        timed = (
            it.finished_trick,
            it.failed_throw,
            it.turned_so_far,
            it.may_hand_over,
            it.last_trick_viewer.trick,
            it.aids.forced,
        )
        return timed, self.clearing, round(self._meter), self.moods.showing

    def draw(
        self, canvas: Canvas, playable: Collection[Card] | None = None, *, counting: bool = False
    ) -> None:
        """Everything but what passes over the buttons, which is `draw_overhead`."""
        client, view = self.client, self.client.view
        # A teacher, or a replay's buttons, leave the prompt no room in their row.
        is_tall = not (client.state.is_replay or self.controller.staging.scripted)
        self.fit(canvas, view.rules.hand_size, counting=counting, tall_trick=is_tall)
        self.begin_frame(canvas)
        layout = self.layout
        if self._preloaded != (looks := (canvas.scale, layout, view.order)):
            self._preloaded, width = looks, layout.plays(1)[0][0].w
            canvas.preloads += (
                partial(card_sprite, canvas, it, width, view.order, played=True)
                for it in dict.fromkeys(view.rules.deck)
            )
        self._draw_status(canvas)
        for seat in range(layout.seats):
            self.draw_seat(
                canvas,
                seat,
                colour_of(view, seat),
                self.moods.showing.get(seat),
                self._badges(seat),
            )
        self.draw_open_hands(canvas)
        if view.is_declaring:
            self._felt.draw_declaring(canvas, self.motion)
        burying = view.phase is Phase.BURYING
        arriving = view.phase is Phase.DEALING or (burying and not client.takes_turns)
        self.hand.draw(
            canvas,
            layout.low_hand if self.has_room_for_teacher else layout.hand,
            view.order,
            self.motion,
            origin=layout.stock if arriving else None,
            playable=playable if canvas.settings.dimming else None,
            picked_up=view.from_kitty if burying else (),
            dealt=view.rules.hand_size * layout.small_hand,
        )

    def _badges(self, seat: int) -> list[Badge]:
        view = self.client.view
        badges = seat_badges(self.client, seat, dealer="sides" not in self.controller.staging.hidden)
        if self.layout.counting and seat != view.seat and (suits := voids_of(view, seat)):
            marks = "".join("★" if suit == TRUMPS else SUIT_SYMBOLS[suit] for suit in suits)
            badges.append(Badge(_("No {suits}").format(suits=marks), "paper"))
        return [*badges, Badge(wording.card_count(view.hand_sizes[seat]))]

    def _draw_status(self, canvas: Canvas) -> None:
        """A panel is laid out afresh only when what it shows changes. A lesson hides some."""
        client = self.client
        layout = self.layout
        regions = self.regions
        hidden = self.controller.staging.hidden
        trick, points = self.controller.trick_number, max(0, round(self._meter))
        # None shows a hand, and so none is drawn afresh for each card dealt.
        public = structs.replace(client.view, hand=(), hand_sizes=())
        shown = public, client.view.may_join, client.state, client.bottom, client.shown
        if "status" not in hidden:
            paint = partial(draw_status, canvas, layout.status, client, trick, hidden)
            regions.draw(canvas, "status", layout.status, (shown, trick, hidden), paint)
        if "sides" not in hidden:
            paint = partial(draw_meter, canvas, layout.meter, client, points)
            regions.draw(canvas, "meter", layout.meter, (shown, points), paint)
        if client.view.calls:
            paint = partial(draw_call_board, canvas, layout.point_cards, client.view, client.state.players)
            regions.draw(canvas, "calls", layout.point_cards, shown, paint)

    def draw_overhead(self, canvas: Canvas) -> None:
        controller, view, players = self.controller, self.client.view, self.client.state.players
        failed = None if controller.last_trick_viewer.trick else controller.failed_throw
        if (
            trick := controller.last_trick_viewer.trick
            or controller.finished_trick
            or (view.latest_trick if view.table else None)
        ):
            self._felt.draw_trick(canvas, self.motion, trick, failed)
            for play in trick.plays:
                count = len(play.tried if failed else play.cards)
                if mark := self.layout.owner_mark(self.place_of(play.seat), count):
                    draw_player(canvas, players, play.seat, colour_of(view, play.seat), mark)
        self.draw_remarks(canvas)
        self.effects.draw(canvas)
