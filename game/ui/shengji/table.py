"""The table widget owns the sprites, selection and animation; scenes add the prompt and buttons."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.games import Event
from engine.shengji.actions import Action
from engine.shengji.events import Happened
from engine.shengji.view import Phase, Played, SeatView, Trick
from game.i18n import _
from game.rooms import messages
from game.rooms.client import TableClient
from game.rooms.pace import Pace
from game.settings import Settings
from game.shengji.captions.sides import colour_of
from game.shengji.turns import FAILED_THROW_SECONDS, TURNING_SECONDS
from game.sound.effects import Speaker
from game.sound.voice import Voice
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_table
from game.ui.kit.box import Box
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import BASE_SIZE, Canvas
from game.ui.kit.effects import Effects, banner
from game.ui.kit.motion import Motion
from game.ui.kit.regions import Regions
from game.ui.shengji.felt import SWEEP, Felt
from game.ui.shengji.glance import Glance
from game.ui.shengji.hand import Hand
from game.ui.shengji.hand_layout import ONE_ROW_CARDS, SMALL_HAND
from game.ui.shengji.layout import Layout
from game.ui.shengji.panels import Panels
from game.ui.shengji.preloading import preloads
from game.ui.shengji.reactions import Reactions
from game.ui.shengji.turn_aids import TurnAids
from game.ui.table.players import draw_player
from game.ui.table.remarks import Remarks
from game.words import wording

# A doubled click or key press by one person must not uncover the next one's hand.
_COVER_GUARD = 0.6
_COUNTING_RATE = 7.0


class Staging(NamedTuple):
    """How a lesson or a replay wants the table. `scripted` makes room for the teacher."""

    holds_trick: bool = False
    scripted: bool = False
    hidden: tuple[str, ...] = ()


class Pointing(NamedTuple):
    """What a teacher points out. A `wrong_try` that was `mistaken`, and no mere slip, is put back."""

    marked: frozenset[Card]
    new_cards: bool
    wrong_try: bool
    mistaken: bool


class Table:
    """`news` is the latest refusal or hint, until the selection or the position changes.

    `on_phase` is told the phase on show, which lags behind the deal's while the last trick is cleared.
    """

    def __init__(
        self,
        client: TableClient[SeatView],
        settings: Settings,
        sound: Speaker,
        voice: Voice,
        on_phase: Callable[[Phase], None],
        staging: Staging,
    ) -> None:
        self.client, self._on_phase, self._staging = client, on_phase, staging
        self.hand = Hand(self._selection_changed)
        # In a minimized window, cards move before any frame has fitted the layout.
        self.layout = Layout(Box(0, 0, *BASE_SIZE), seats=client.view.rules.seats)
        self.effects = Effects(settings, sound)
        self.turn_aids = TurnAids(client, self.hand, settings, self.effects)
        self.regions = Regions()
        self.glance = Glance(client, Pace(settings))
        self.remarks = Remarks(voice, lambda: client.state)
        self.reactions = Reactions(self.effects, self.remarks, self.place_of)
        self.news: messages.Refused | messages.Hint | None = None
        self.now = 0.0
        self._settings = settings
        self._motion = Motion()
        self._trick_until = self._throw_until = 0.0
        self._lying: Trick | None = None
        self._was_held = False
        self._swept_at, self._settled_at = -SWEEP, -math.inf
        self._meter = float(self._points_swept)
        self._shown = client.shown
        self._covered_choice: dict[tuple[int | None, int], Cards] = {}
        self._waiting, self._cover_since = client.next_person, 0.0
        self._seen: object = None
        self._preloaded: object = None
        self._sync([])

    @property
    def finished_trick(self) -> Trick | None:
        """The trick just won, for as long as it stays on the table."""
        view = self.client.view
        stays = self._staging.holds_trick or self.now < self._trick_until
        return view.tricks[-1] if view.tricks and not view.table and stays else None

    @property
    def clearing(self) -> bool:
        """Whether a finished trick is on the table, or on its way off it."""
        return self.finished_trick is not None or self.effects.clock < self._swept_at + SWEEP

    @property
    def swept_tricks(self) -> tuple[Trick, ...]:
        tricks = self.client.view.tricks
        return tricks[:-1] if self.clearing else tricks

    @property
    def failed_throw(self) -> Played | None:
        """A throw that failed, for as long as it is on show."""
        table = self.client.view.table
        return table[0] if len(table) == 1 and table[0].tried and self.now < self._throw_until else None

    @property
    def turned_so_far(self) -> Cards:
        """The kitty's cards are turned up one by one."""
        turned, waited = self.client.view.turned, self.now - self._settled_at
        return tuple(card for at, card in enumerate(turned, 1) if waited >= at * TURNING_SECONDS)

    @property
    def may_hand_over(self) -> bool:
        return self.now >= self._cover_since + _COVER_GUARD

    @property
    def _points_swept(self) -> int:
        """The attackers' points, less those that have yet to reach the meter."""
        view = self.client.view
        if self.clearing and view.tricks and not self._staging.holds_trick and not view.open_calls:
            return view.points - view.tricks[-1].points * view.is_attacker(view.tricks[-1].winner)
        return view.tally.total if view.tally else view.points

    @property
    def _felt(self) -> Felt:
        return Felt(self.client.view, self.layout, self.place_of, self.hand.departed)

    @property
    def has_room_for_teacher(self) -> bool:
        return self._staging.scripted and len(self.hand.slots) <= ONE_ROW_CARDS

    @property
    def stoppable(self) -> list[int]:
        """The people for whom the computer is playing, other than the one whose hand is shown."""
        state = self.client.state
        return [seat for seat in state.auto if seat != self.client.shown and seat in state.people]

    def place_of(self, seat: int) -> int:
        """People who take turns at the screen keep their places, as they would at a real table."""
        client = self.client
        bottom = client.state.people[0] if client.takes_turns and client.is_private else client.bottom
        return (seat - bottom) % client.view.rules.seats

    def name_of(self, seat: int) -> str:
        return wording.player_name(self.client.state.players, seat)

    def act(self, action: Action) -> None:
        self.glance.close()
        self.client.act(action, tutored=self._settings.tutor)

    def set_staging(self, staging: Staging) -> None:
        self._staging = staging
        self._on_phase(Phase.PLAYING if self.clearing else self.client.view.phase)

    def point_out(self, pointing: Pointing) -> None:
        if pointing.new_cards:
            self.effects.add(banner(_("New cards"), self.layout.middle, theme.ICE, 38), 0.1)
        if pointing.wrong_try:
            self.effects.sound("refuse")
            self.hand.select(() if pointing.mistaken else self.hand.selected)
        self.hand.marked = pointing.marked

    def show_hint(self, hint: messages.Hint) -> None:
        self.glance.close()
        self.hand.marked = frozenset(hint.advice.cards if hint.pointing else ())
        if not hint.pointing:
            self.hand.select(hint.advice.cards)
        self.news = hint

    def hurry(self) -> None:
        if self.glance.trick:
            self.glance.close()
            return
        self._trick_until = self._throw_until = 0.0
        self.client.send(messages.Hurry())

    def advance(self, news: Sequence[messages.Message], seconds: float, *, paused: bool) -> bool:
        """Let time pass, and say whether the picture has changed. A pause only lets sprites come to rest."""
        moved = self._motion.moving and seconds > 0
        self._motion.advance(seconds)
        moved |= self.effects.advance(seconds)
        if paused and seconds and self.client.covered:
            self._cover_since = self.now
        if not paused:
            self.now = self.reactions.now = self.now + seconds
        self.remarks.muted = self._staging.scripted
        heard = self._sync(news)
        self.remarks.advance(self.now)
        self.glance.advance(self.now)
        if self._staging.scripted:
            self.turn_aids.rest()
        elif not paused:
            self.turn_aids.watch(self.now)
        self._count_up(seconds)
        self.set_staging(self._staging)
        seen = (
            (
                self.client.revision,
                self.finished_trick,
                self.clearing,
                self.failed_throw,
                self.turned_so_far,
                self.may_hand_over,
                self.glance.trick,
            ),
            (round(self._meter), self.remarks.showing, self.reactions.moods, self.turn_aids.forced),
        )
        changed, self._seen = seen != self._seen, seen
        return moved or heard or changed

    def _count_up(self, seconds: float) -> None:
        left = 0 if self._settings.reduced_motion else math.exp(-_COUNTING_RATE * seconds)
        self._meter = self._points_swept + (self._meter - self._points_swept) * left

    def _selection_changed(self) -> None:
        self.glance.close()
        if not (isinstance(self.news, messages.Hint) and self.news.pointing):
            self.news = None
        if self.hand.selected:
            self.effects.sound("pick")

    def _clear_choice(self) -> None:
        self.hand.select(())
        self.hand.marked, self.news = frozenset(), None

    def _sync(self, news: Sequence[messages.Message]) -> bool:
        client = self.client
        chosen, moment = self.hand.selected, client.state.moment
        if client.next_person != self._waiting:
            self._waiting, self._cover_since = client.next_person, self.now
        self.hand.hold(client.view.hand, client.view.order, self._settings.sort_order)
        if client.shown != self._shown:
            self._clear_choice()
            # Someone who puts the cover back in mid-turn finds their choice as they left it.
            if client.shown is not None:
                self.hand.select(self._covered_choice.get((client.shown, moment), ()))
            self._covered_choice = (
                {(self._shown, moment): chosen} if self._shown == client.next_person else {}
            )
            self._shown = client.shown
        for item in news:
            if isinstance(item, messages.Update):
                for event in item.events:
                    self._react(event, item.view)
            elif isinstance(item, messages.Hint):
                self.show_hint(item)
            elif isinstance(item, messages.Refused):
                self.hand.marked, self.news = frozenset(item.refusal.cards), item
                self.effects.sound("refuse")
        lying, self._lying = self._lying, self.finished_trick
        if lying and lying != self._lying:
            # A trick that was held on the table is on the meter already.
            if not self._was_held:
                self._swept_at = self.effects.clock
            self._felt.sweep(lying, self.effects, counted=self._was_held)
        self._was_held = self._staging.holds_trick
        return any(not isinstance(it, messages.Update) or it.events for it in news)

    def _react(self, event: Event, view: SeatView) -> None:
        if self.client.state.finishing:
            self._clear_choice()
            return
        self.reactions.to(event, view, self.layout, self._shown)
        if event.kind == Happened.DEALT:
            return
        self.news = None
        if event.kind == Happened.TRICK_WON:
            self._trick_until = self.now + Pace(self._settings).trick
        elif event.kind == Happened.THROW_FAILED:
            self._throw_until = self.now + FAILED_THROW_SECONDS
        elif event.kind == Happened.TRUMP_SETTLED:
            self._settled_at = self.now
        elif event.kind == Happened.UNDONE:
            self._trick_until = self._throw_until = 0.0
            self._lying, self._swept_at = None, -SWEEP
            self.turn_aids.undone()
        if event.seat == self._shown or event.kind in (
            Happened.UNDONE,
            Happened.TRUMP_SETTLED,
            Happened.STOLE,
        ):
            self._clear_choice()

    def fit(self, canvas: Canvas, *, counting: bool = False) -> Layout:
        """The layout for this canvas. Whatever was on its way somewhere in another layout is dropped."""
        rules = self.client.view.rules
        public = self.client.state.here == messages.SITTING_OUT
        small_hand = rules.hand_size <= SMALL_HAND and not (self.has_room_for_teacher or public)
        layout = Layout(
            canvas.box,
            self.client.state.open_hands,
            canvas.settings.large,
            rules.seats,
            small_hand,
            public=public,
        )
        if layout != replace(self.layout, counting=False):
            self._motion = Motion()
            self.effects.hide()
        self.layout = replace(layout, counting=counting and layout.fits_counter)
        return self.layout

    def draw(
        self, canvas: Canvas, playable: Collection[Card] | None = None, *, counting: bool = False
    ) -> None:
        """Everything but what passes over the buttons, which is `draw_overhead`."""
        client, view, layout = self.client, self.client.view, self.fit(canvas, counting=counting)
        self._motion.still = canvas.settings.reduced_motion
        self._motion.begin_frame()
        if self._preloaded != (looks := (canvas.scale, layout, view.order)):
            self._preloaded = looks
            canvas.preloads += preloads(canvas, layout, view, client.state.players, self.place_of)
        draw_table(canvas, layout.table, layout.middle)
        panels = Panels(canvas, self.regions, layout, client, self._staging.hidden)
        panels.draw_status(len(view.tricks) + (not self.finished_trick), max(0, round(self._meter)))
        panels.draw_seats(self.place_of, self.reactions.moods, self.remarks.showing, self.stoppable)
        if view.is_declaring:
            self._felt.draw_declaring(canvas, self._motion)
        burying = view.phase is Phase.BURYING
        arriving = view.phase is Phase.DEALING or (burying and not client.takes_turns)
        self.hand.draw(
            canvas,
            layout.low_hand if self.has_room_for_teacher else layout.hand,
            view.order,
            self._motion,
            origin=layout.stock if arriving else None,
            playable=playable if canvas.settings.dimming else None,
            from_kitty=view.from_kitty if burying else (),
            dealt=view.rules.hand_size * layout.small_hand,
        )

    def draw_overhead(self, canvas: Canvas) -> None:
        view = self.client.view
        failed = None if self.glance.trick else self.failed_throw
        if trick := self.glance.trick or self.finished_trick or (view.latest_trick if view.table else None):
            self._felt.draw_trick(canvas, self._motion, trick, failed)
            for play in trick.plays:
                count = len(play.tried if failed else play.cards)
                if mark := self.layout.owner_mark(self.place_of(play.seat), count):
                    draw_player(
                        canvas, self.client.state.players, play.seat, colour_of(view, play.seat), mark
                    )
        for seat, words in self.remarks.showing.items():
            place = self.place_of(seat)
            draw_bubble(canvas, words, self.layout.bubble(place), self.layout.avatar(place).centre)
        self.effects.draw(canvas)
