"""The table widget owns the sprites, selection and animation; scenes add the prompt and buttons."""

from collections.abc import Collection

from engine.cards import Card
from engine.shengji.actions import Action
from engine.shengji.events import Event, Happened
from engine.shengji.rules import SEATS
from engine.shengji.view import Phase, Played, Trick
from game import wording
from game.i18n import _
from game.rooms import messages
from game.rooms.pace import FAILED_THROW, Pace
from game.rooms.sitting import Sitting
from game.ui import theme
from game.ui.backdrop import draw_backdrop
from game.ui.box import Box, Point
from game.ui.canvas import BASE_SIZE, Canvas
from game.ui.cards import CORNER, draw_back, draw_card, fan
from game.ui.hand import Hand
from game.ui.layout import FAR, LEFT, NEAR, RIGHT, Layout
from game.ui.motion import Motion
from game.ui.seats import draw_open_hand, draw_seat
from game.ui.status import draw_meter, draw_status

_SWEEP = 0.3
_FLIGHT = 0.25
# A doubled click or key press by one person must not uncover the next one's hand.
_COVER_GUARD = 0.6
_ALIGN = {NEAR: 0.5, FAR: 0.5, LEFT: 0.0, RIGHT: 1.0}


class Table:
    """`news` is the latest refusal or hint, until the selection or the position changes."""

    def __init__(self, sitting: Sitting, pace: Pace) -> None:
        self.sitting = sitting
        self.hand = Hand(self._forget_news)
        self.layout = Layout(Box(0, 0, *BASE_SIZE))
        self.news: messages.Refused | messages.Hint | None = None
        self.now = 0.0
        self._pace = pace
        self._motion = Motion()
        self._trick_until = self._throw_until = 0.0
        self._flying: dict[float, int] = {}
        self._shown = sitting.shown
        self._waiting, self._cover_since = sitting.next_person, 0.0
        self._seen: object = None
        self._sync()

    @property
    def finished_trick(self) -> Trick | None:
        """The trick just won, for as long as it stays on the table."""
        view = self.sitting.view
        return view.tricks[-1] if view.tricks and not view.table and self.now < self._trick_until else None

    @property
    def failed_throw(self) -> Played | None:
        """A throw that failed, for as long as it is on show."""
        table = self.sitting.view.table
        return table[0] if len(table) == 1 and table[0].tried and self.now < self._throw_until else None

    @property
    def may_hand_over(self) -> bool:
        return self.now >= self._cover_since + _COVER_GUARD

    def place_of(self, seat: int) -> int:
        return (seat - self.sitting.bottom) % SEATS

    def name_of(self, seat: int) -> str:
        return wording.player_name(self.sitting.state.players, seat)

    def act(self, action: Action) -> None:
        self.sitting.act(action)

    def hurry(self) -> None:
        self._trick_until = min(self._trick_until, self.now + _SWEEP)
        self._throw_until = 0.0
        self.sitting.send(messages.Hurry())

    def advance(self, seconds: float, *, paused: bool = False) -> bool:
        """Let time pass, and say whether the picture has changed. A pause only lets sprites come to rest."""
        moved = self._motion.moving or bool(self._flying)
        self._motion.advance(seconds)
        self._flying = {
            start: seat for start, seat in self._flying.items() if self.now < start + _FLIGHT and not paused
        }
        if paused and seconds and self.sitting.covered:
            self._cover_since = self.now
        if not paused:
            self.now += seconds
            self.sitting.tick(seconds)
        heard = self._sync()
        seen = (
            self.sitting.revision,
            self.finished_trick,
            self._sweeping,
            self.failed_throw,
            self.may_hand_over,
        )
        changed, self._seen = seen != self._seen, seen
        return moved or heard or changed

    @property
    def _sweeping(self) -> bool:
        return self._trick_until - _SWEEP <= self.now < self._trick_until

    def _forget_news(self) -> None:
        self.news = None

    def _clear_choice(self) -> None:
        self.hand.select(())
        self.hand.marked, self.news = frozenset(), None

    def _sync(self) -> bool:
        news = self.sitting.pump()
        if self.sitting.next_person != self._waiting:
            self._waiting, self._cover_since = self.sitting.next_person, self.now
        if self.sitting.shown != self._shown:
            self._shown = self.sitting.shown
            self._clear_choice()
        self.hand.hold(self.sitting.view.hand, self.sitting.view.order)
        for item in news:
            if isinstance(item, Event):
                self._react(item)
                continue
            if isinstance(item, messages.Hint):
                self.hand.select(item.cards)
            else:
                self.hand.marked = frozenset(item.refusal.cards)
            self.news = item
        return bool(news)

    def _react(self, event: Event) -> None:
        if event.kind is Happened.DEALT:
            if event.seat != self._shown:
                self._flying[self.now] = event.seat
            return
        self.news = None
        if event.kind is Happened.TRICK_WON:
            self._trick_until = self.now + self._pace.trick + _SWEEP
        elif event.kind is Happened.THROW_FAILED:
            self._throw_until = self.now + FAILED_THROW
        elif event.kind is Happened.UNDONE:
            self._trick_until = self._throw_until = 0.0
        if event.seat == self._shown or event.kind in (Happened.UNDONE, Happened.TRUMP_SETTLED):
            self._clear_choice()

    def draw(self, canvas: Canvas, playable: Collection[Card] | None = None) -> None:
        sitting, view = self.sitting, self.sitting.view
        layout = Layout(canvas.box, sitting.state.open_hands)
        if layout != self.layout:
            self.layout, self._motion = layout, Motion()
        self._motion.begin_frame()
        draw_backdrop(canvas, layout.table, layout.middle)
        draw_status(canvas, layout.status, sitting, len(view.tricks) + (not self.finished_trick))
        draw_meter(canvas, layout.meter, view)
        if view.trump is None:
            self._draw_declaring(canvas)
        elif trick := self.finished_trick or (view.latest_trick if view.table else None):
            self._draw_trick(canvas, trick)
        for seat in range(SEATS):
            draw_seat(canvas, layout, sitting, seat, self.place_of(seat))
        for seat, open_view in sitting.open_views().items():
            if seat != sitting.shown:
                draw_open_hand(canvas, open_view, layout.open_hand(self.place_of(seat)))
        burying = view.phase is Phase.BURYING
        self.hand.draw(
            canvas,
            layout.hand,
            view.order,
            self._motion,
            origin=layout.stock.centre
            if view.phase is Phase.DEALING or (burying and not sitting.takes_turns)
            else None,
            playable=playable,
            from_kitty=view.from_kitty if burying else (),
        )

    def _source_of(self, seat: int) -> Point:
        return (
            self.layout.hand.centre if seat == self._shown else self.layout.avatar(self.place_of(seat)).centre
        )

    def _draw_declaring(self, canvas: Canvas) -> None:
        view, layout = self.sitting.view, self.layout
        stock = layout.stock
        left = len(view.rules.deck) - sum(view.hand_sizes)
        for layer in range(1 + left // 30):
            draw_back(canvas, stock.moved(-2 * layer, -2 * layer))
        label = _("Kitty") if view.phase is Phase.DECLARING else str(left)
        canvas.tag(label, (stock.cx, stock.bottom + 16), theme.PROMPT, theme.TEXT)
        for start, seat in self._flying.items():
            draw_back(
                canvas, self._motion.place(start, Box.around(self._source_of(seat), 42, 58), stock.centre)
            )
        standing = view.standing
        if standing:
            place = self.place_of(standing.seat)
            area = Box.around(layout.speech(place), 160, 98)
            for index, box in enumerate(fan(len(standing.cards), area)):
                at = self._motion.place(
                    (standing.seat, standing.suit, index), box, self._source_of(standing.seat)
                )
                draw_card(canvas, standing.cards[index], at, view.order)
        for seat in view.passed:
            if not standing or seat != standing.seat:
                canvas.tag(_("Pass"), layout.speech(self.place_of(seat)), theme.PAPER, theme.INK, 20)

    def _draw_trick(self, canvas: Canvas, trick: Trick) -> None:
        view, order = self.sitting.view, self.sitting.view.order
        number = len(view.tricks) + bool(view.table)
        sweeping = self._sweeping and not view.table
        for play in trick.plays:
            place = self.place_of(play.seat)
            failed = play is self.failed_throw
            cards = order.arranged(play.tried if failed else play.cards)
            boxes = fan(len(cards), self.layout.plays(place), _ALIGN[place])
            for index, (card, box) in enumerate(zip(cards, boxes, strict=True)):
                if sweeping:
                    box = Box.around(self.layout.avatar(self.place_of(trick.winner)).centre, box.w, box.h)
                key = (number, play.seat, card, cards[:index].count(card))
                at = self._motion.place(key, box, self._source_of(play.seat))
                draw_card(canvas, card, at, order, dim=failed and card not in play.cards)
                if failed and card in play.cards:
                    canvas.outline(at, theme.MARK, CORNER)
            corner = (boxes[-1].right - 22, boxes[-1].bottom - 12)
            if failed:
                canvas.tag(_("Throw failed"), corner, theme.RED, theme.TEXT)
            elif play.seat == trick.winner and not sweeping:
                ruff = order.is_ruff(trick.plays[0].cards, play.cards)
                canvas.tag(_("Ruff") if ruff else _("Highest"), corner, theme.BUTTON_GOLD, theme.INK)
