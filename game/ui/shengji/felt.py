"""The cards that lie in the middle of the table: the stock, declarations and the trick."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.cards import Card
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, Played, SeatView, Trick
from game.i18n import _
from game.shengji.captions.status import trick_label
from game.shengji.words import terms
from game.ui.kit import art, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects, flight, rising
from game.ui.kit.motion import Motion
from game.ui.shengji.layout import Layout
from game.ui.table.cards import CORNER, card_sprite, draw_back, draw_card, fan, played_index
from game.ui.table.ring_layout import bounds

SWEEP = 0.5


class Felt:
    """One frame's view of the middle. `departed` is where the viewer's cards lay in the hand."""

    def __init__(
        self, view: SeatView, layout: Layout, place_of: Callable[[int], int], departed: Mapping[Card, Box]
    ) -> None:
        self._view, self._layout, self._place_of, self._departed = view, layout, place_of, departed

    def _beside(self, seat: int) -> Box:
        return Box.around(self._layout.figure(self._place_of(seat)).centre, 30, 41)

    def _laid_out(self, seat: int, cards: tuple[Card, ...]) -> list[tuple[Card, Box]]:
        boxes = self._layout.plays(len(cards))[self._place_of(seat)]
        return list(zip(self._view.order.arranged(cards), boxes, strict=True))

    def draw_declaring(self, canvas: Canvas, motion: Motion) -> None:
        view, layout = self._view, self._layout
        stock = layout.stock
        left = len(view.rules.deck) - sum(view.hand_sizes)
        for layer in range(1 + left // 30):
            draw_back(canvas, stock.moved(-2 * layer, -2 * layer))
        label = str(left) if view.phase is Phase.DEALING else _("Kitty")
        canvas.tag(label, (stock.right + 6, stock.cy), theme.PROMPT, theme.TEXT, 16, "left")
        standing = view.standing
        if standing:
            area, cards = layout.declaration(self._place_of(standing.seat)), standing.shown(view.rules)
            for index, box in enumerate(
                fan(len(cards), area, largest=0.9, index=played_index(1, large=layout.large))
            ):
                at = motion.place((standing.seat, standing.suit, index), box, self._beside(standing.seat))
                draw_card(canvas, cards[index], at, view.order, rest=box, played=True)
        for seat in view.passed:
            if not standing or seat != standing.seat:
                words = terms.pass_name(view, seat)
                canvas.tag(words, layout.declaration(self._place_of(seat)).centre, theme.PAPER, theme.INK, 20)

    def draw_trick(self, canvas: Canvas, motion: Motion, trick: Trick, failed_throw: Played | None) -> None:
        view, number = self._view, (*self._view.tricks, trick).index(trick)
        for play in trick.plays:
            failed, own = play == failed_throw, play.seat == view.seat
            laid = self._laid_out(play.seat, play.tried if failed else play.cards)
            if play.seat == trick.winner and len(trick.plays) > 1:
                canvas.outline(bounds(tuple(box for _card, box in laid)).inset(-3), theme.GOLD, CORNER + 4, 4)
            for index, (card, box) in enumerate(laid):
                key = (number, play.seat, card, sum(card == other for other, _box in laid[:index]))
                origin = self._departed.get(card) if own else None
                at = motion.place(key, box, origin or self._beside(play.seat))
                draw_card(
                    canvas, card, at, view.order, dim=failed and card not in play.cards, rest=box, played=True
                )
                if failed and card in play.cards:
                    canvas.outline(at, theme.MARK, CORNER)
        point, align = self._layout.label(
            self._place_of(trick.winner), len(failed_throw.tried if failed_throw else trick.plays[0].cards)
        )
        if view.rules.seats == 4 and self._place_of(trick.winner) % 2 == 0:
            # The label lies as near to the left seat's cards as to its own.
            point = point[0] - 14, point[1]
            pointer = art.wedge(canvas.px(52), 0, theme.RED if failed_throw else theme.GOLD)
            canvas.sprite(pointer, (point[0] - 8, point[1]))
        if failed_throw:
            canvas.tag(_("Throw failed"), point, theme.RED, theme.TEXT, 18, align)
        else:
            canvas.tag(
                trick_label(view, trick, is_short=view.rules.seats > 4),
                point,
                theme.BUTTON_GOLD,
                theme.INK,
                18,
                align,
            )

    def sweep(self, trick: Trick, effects: Effects, *, counted: bool) -> None:
        """Send a finished trick to its winner, and the attackers' points to the meter unless `counted`."""
        attacks = self._view.is_attacker(trick.winner) and self._view.is_settled(trick.winner)
        scores = attacks and trick.points > 0 and not counted
        meter = Box.around(self._layout.point_cards.centre, 24, 33)
        effects.sound("sweep")
        for play in trick.plays:
            for card, box in self._laid_out(play.seat, play.cards):
                sprite = partial(card_sprite, card=card, width=box.w, order=self._view.order, played=True)
                if scores and points_in([card]):
                    effects.add(flight(sprite, box, meter, SWEEP))
                else:
                    effects.add(flight(sprite, box, self._beside(trick.winner), SWEEP * 0.75))
        if scores:
            effects.sound("points", SWEEP * 0.8)
            effects.add(
                rising(f"+{trick.points}", (self._layout.point_cards.x - 44, meter.y + 20)), SWEEP * 0.8
            )
