"""The Niuniu table widget owns the sprites, picking and playback; the scene adds prompt and buttons."""

import math
from collections.abc import Sequence

from engine.cards import Card, Cards
from engine.niuniu.actions import Show
from engine.niuniu.rules import HAND_SIZE
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu.playback import Playback
from game.niuniu.words import mode_name
from game.rooms import messages
from game.rooms.client import TableClient
from game.rooms.messages import NextDeal
from game.rooms.pace import Pace
from game.settings import Settings
from game.sound.effects import Speaker
from game.sound.voice import Voice
from game.ui.kit import theme
from game.ui.kit.backdrop import draw_table
from game.ui.kit.box import Box, Point
from game.ui.kit.bubble import draw_bubble
from game.ui.kit.canvas import BASE_SIZE, Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.motion import Motion
from game.ui.niuniu.hands import TURNING, draw_ribbon, draw_turning
from game.ui.niuniu.layout import NiuniuLayout
from game.ui.niuniu.reactions import Reactions
from game.ui.niuniu.seats import draw_seat
from game.ui.table.remarks import Remarks
from game.words import wording

# A doubled click by one person must not act for the next.
_GUARD = 0.6
_LOOK_AT_LAST_CARD = 1.1
_BETWEEN_ROUNDS = 2.5
_DEALING_GAP = 0.035
_LIFT = 18


class NiuniuTable:
    """`news` is the latest refusal or hint. A `scripted` table never acts by itself."""

    def __init__(
        self,
        client: TableClient[SeatView],
        settings: Settings,
        sound: Speaker,
        voice: Voice,
        *,
        scripted: bool = False,
    ) -> None:
        self.client, self._settings, self._scripted = client, settings, scripted
        self.layout = NiuniuLayout(Box(0, 0, *BASE_SIZE), client.view.seats)
        self.effects = Effects(settings, sound)
        self.playback = Playback(client.view, Pace(settings), 0)
        self.news: messages.Refused | messages.Hint | None = None
        self.picked: Cards = ()
        self.now = 0.0
        self._remarks = Remarks(voice, lambda: client.state)
        self._remarks.muted = scripted
        self._reactions, self._motion = Reactions(self.effects, self._remarks, self.place_of), Motion()
        self._moment, self._deals = client.state.moment, 0
        self._turn: object = None
        self._acted: object = None
        self._turn_began, self._turned_at = 0.0, math.inf
        self._seen: object = None

    @property
    def view(self) -> SeatView:
        return self.client.view

    @property
    def last_card_turned(self) -> bool:
        return self._turned_at <= self.now

    @property
    def may_act(self) -> bool:
        """Whether the table has settled, and is waiting for the person at the screen."""
        guarded = self.client.takes_turns and self.now < self._turn_began + _GUARD
        return self.playback.settled and not guarded and self.client.next_person is not None

    @property
    def picks_by_hand(self) -> bool:
        return self._settings.pick_bull or self._scripted

    def place_of(self, seat: int) -> int:
        return (seat - self.client.bottom) % self.view.seats

    def name_of(self, seat: int) -> str:
        return wording.player_name(self.client.state.players, seat)

    def turn_last_card(self) -> None:
        if not self.last_card_turned:
            self._turned_at = self.now
            self.effects.sound("play")

    def pick(self, card: Card) -> None:
        """A fourth card takes the place of the first."""
        picked = self.picked
        self.picked = tuple(it for it in picked if it != card) if card in picked else (*picked, card)[-3:]
        self.news = None
        self.effects.sound("pick")

    def card_at(self, point: Point) -> int | None:
        places = enumerate(self.layout.cards(0))
        return next((at for at, box in places if box.inset(-3, -_LIFT / 2).contains(point)), None)

    def hurry(self) -> None:
        if self.view.phase is Phase.OVER and not self.playback.settled:
            self._play_on(self.playback._replace(age=self.playback.length))

    def advance(self, news: Sequence[messages.Message], seconds: float, *, paused: bool) -> bool:
        """Let time pass, and say whether the picture has changed."""
        moved = seconds > 0 and (self._motion.moving or not (paused or self.playback.settled))
        moved |= not paused and 0 <= self.now - self._turned_at <= TURNING
        self._motion.advance(seconds)
        moved |= self.effects.advance(seconds)
        if not paused:
            self.now += seconds
            self._play_on(self.playback._replace(age=self.playback.age + seconds))
        heard = self._sync(news)
        self._remarks.advance(self.now)
        if not paused and not self._scripted:
            self._act_unasked()
        seen, self._seen = self._seen, (self.client.revision, self.may_act, self._remarks.showing)
        return moved or heard or seen != self._seen

    def _play_on(self, playback: Playback) -> None:
        before, self.playback = self.playback, playback
        self._reactions.to_playback(before, playback, self.layout)

    def _sync(self, news: Sequence[messages.Message]) -> bool:
        client = self.client
        for item in news:
            if isinstance(item, messages.Update):
                self._take(item)
            elif not isinstance(item, messages.Caution):
                self.news = item
                if isinstance(item, messages.Refused):
                    self.effects.sound("refuse")
        if (
            turn := (client.state.moment, self.view.phase, client.next_person if client.takes_turns else 0)
        ) != self._turn:
            self._turn, self._turn_began, self.news = turn, self.now, None
            self.picked, self._turned_at = (), math.inf
            if client.next_person is not None and not self._scripted:
                self.effects.sound("turn", max(0.3, self.playback.length - self.playback.age))
        return bool(news)

    def _take(self, update: messages.Update) -> None:
        before, view = self.playback.view, update.view
        fresh = (update.room.moment, view.phase) != (self._moment, before.phase)
        self._moment = update.room.moment
        if fresh and (before.phase is Phase.OVER or view.phase is before.phase):
            self._deals += 1
            self.effects.clear()
        self.playback = self.playback._replace(view=view, age=0 if fresh else self.playback.age)
        self._reactions.to_update(before, view)

    def _act_unasked(self) -> None:
        client, view = self.client, self.view
        if (
            view.phase is Phase.SHOWING
            and client.my_turn
            and view.seat is not None
            and not self.picks_by_hand
        ):
            if self.may_act:
                self.turn_last_card()
            if self.now >= self._turned_at + _LOOK_AT_LAST_CARD and self._is_first_time():
                client.act(Show(view.seat))
        unattended = set(client.state.people) <= set(client.state.auto)
        if (
            unattended
            and view.phase is Phase.OVER
            and self.playback.age > self.playback.length + _BETWEEN_ROUNDS
            and self._is_first_time()
        ):
            client.send(NextDeal())

    def _is_first_time(self) -> bool:
        """A host takes a moment to answer, and must not be asked again in every frame until it has."""
        earlier, self._acted = self._acted, self._turn
        return earlier != self._turn

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.view, NiuniuLayout(canvas.box, self.view.seats)
        if layout != self.layout:
            self.layout, self._motion = layout, Motion()
            self.effects.hide()
        self._motion.still = canvas.settings.reduced_motion
        self._motion.begin_frame()
        draw_table(canvas, layout.table, layout.middle)
        if not self._scripted:
            canvas.plate(layout.status)
            canvas.bold(
                mode_name(view.rules.mode), layout.status.row(6, 32).inset(8, 0), 22, theme.GOLD_LIGHT
            )
            words = _("Round {number} of {count}").format(number=view.number, count=view.rounds)
            canvas.text(words, layout.status.row(38, 26), 18)
        for seat in range(view.seats):
            draw_seat(canvas, layout, self.playback, self.client.state, seat, self.place_of(seat))
            if self.place_of(seat) or not self.client.covered:
                self._draw_hand(canvas, seat)

    def draw_overhead(self, canvas: Canvas) -> None:
        for seat, words in () if self._scripted else self._remarks.showing.items():
            place = self.place_of(seat)
            draw_bubble(canvas, words, self.layout.bubble(place), self.layout.avatar(place).centre)
        self.effects.draw(canvas)

    def _draw_hand(self, canvas: Canvas, seat: int) -> None:
        view, playback, place = self.view, self.playback, self.place_of(seat)
        own, age = view.hand if seat == view.seat else (), playback.reveal_age(seat)
        if age >= 0:
            hand = view.shown[seat]
            for card, rest in zip(
                (*hand.front, *hand.back), self.layout.cards(place, len(hand.front)), strict=True
            ):
                key = self._deals, seat, own.index(card) if own else card
                draw_turning(canvas, card, self._motion.place(key, rest), rest, math.inf if own else age)
            if age >= TURNING / 2:
                draw_ribbon(canvas, hand.kind, self.layout.ribbon(place))
            return
        picking = view.phase is Phase.SHOWING and seat in view.to_act
        for at, rest in enumerate(self.layout.cards(place)[: view.dealt]):
            if not self._has_arrived(seat, at):
                continue
            face = own[at] if own else None
            goal = rest.moved(0, -_LIFT * (picking and face in self.picked))
            box = self._motion.place(
                (self._deals, seat, at), goal, None if playback.settled else self.layout.stock
            )
            draw_turning(
                canvas,
                face,
                box,
                rest,
                self.now - self._turned_at if picking and at == HAND_SIZE - 1 else math.inf,
            )
            if picking and face in self.picked:
                canvas.outline(box.inset(-2), theme.GOLD, 11, 4)
        if view.phase is Phase.SHOWING and not picking and place:
            canvas.tag(_("Ready"), self.layout.ribbon(place).centre, theme.JADE, theme.TEXT, 18)

    def _has_arrived(self, seat: int, at: int) -> bool:
        """Cards go out one by one, as a phase begins that brings them."""
        view = self.view
        first = {Phase.BIDDING: 0, Phase.SHOWING: (HAND_SIZE - 1) * view.rules.shows_four}.get(
            view.phase, HAND_SIZE
        )
        return self.playback.settled or self.playback.age >= ((at - first) * view.seats + seat) * _DEALING_GAP
