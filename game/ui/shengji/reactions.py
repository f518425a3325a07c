"""How the table answers what happens at it: sounds, banners, remarks and faces."""

from collections.abc import Callable
from functools import partial

from engine.games import Event
from engine.shengji.declaring import burier_of
from engine.shengji.events import Happened
from engine.shengji.tricks import is_bomb
from engine.shengji.view import SeatView
from game.i18n import _
from game.shengji import calls
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.effects import Effects, banner, flight
from game.ui.shengji.layout import Layout
from game.ui.table.cards import back_sprite, fan
from game.ui.table.moods import Moods
from game.ui.table.remarks import Remarks

_PAINFUL_POINTS = 20
_CLOSEST_DEAL_SOUNDS = 0.07
_QUAD = 4


class Reactions:
    def __init__(
        self, effects: Effects, remarks: Remarks, moods: Moods, place_of: Callable[[int], int]
    ) -> None:
        self._effects, self._remarks, self._place_of = effects, remarks, place_of
        self.moods, self._dealt_at = moods, -1.0

    def to(self, event: Event, view: SeatView, layout: Layout, shown: int | None) -> None:
        """`shown` is the seat whose hand is on screen."""
        effects, seat = self._effects, event.seat
        if call := calls.call_for(event, view):
            self._remarks.make(seat, call)
        match event.kind:
            case Happened.DEALT:
                self._dealt(seat, layout, shown)
            case Happened.DECLARED | Happened.REINFORCED:
                effects.sound("declare")
                self.moods.feel("pleased", seat)
            case Happened.COUNTERED:
                effects.sound("counter")
                self._banner(_("Countered!"), seat, layout, theme.ICE)
                self.moods.feel("dismayed", view.declarations[-2].seat)
                self.moods.feel("pleased", seat)
            case Happened.STOLE:
                effects.sound("counter")
                self._banner(_("Kitty stolen!"), seat, layout, theme.FIRE)
                self.moods.feel("dismayed", burier_of(view.declarations[:-1], view.dealer))
                self.moods.feel("pleased", seat)
            case Happened.BOMBED:
                effects.sound("quad", 0.1)
                self._banner(_("Bomb!"), seat, layout, theme.FIRE)
                self.moods.feel("pleased", seat)
            case Happened.BURIED:
                self._buried(seat, view, layout)
            case Happened.PLAYED:
                self._played(seat, view, layout)
            case Happened.THROW_FAILED:
                effects.sound("refuse", 0.3)
                self.moods.feel("dismayed", seat)
            case Happened.RUFFED:
                effects.sound("ruff")
                self._banner(
                    _("Over-ruff!") if calls.is_over_ruff(view) else _("Ruff!"), seat, layout, theme.FIRE
                )
                self.moods.feel("pleased", seat)
            case Happened.TRICK_WON if view.tricks[-1].points:
                self._points_won(seat, view)
            case Happened.CALLED:
                effects.sound("declare")
                names = terms.calls_name(view.calls)
                effects.add(banner(names[0].upper() + names[1:], layout.middle, theme.GILT, 38), 0.1)
            case Happened.JOINED:
                effects.sound("counter", 0.1)
                self._banner(_("A friend!"), seat, layout, theme.ICE)
                self.moods.feel("pleased", seat, view.dealer)
            case Happened.CALL_WASTED:
                self._banner(_("Call wasted"), seat, layout, theme.FIRE)
                self.moods.feel("dismayed", view.dealer)
            case Happened.UNDONE:
                self.moods.clear()
                self._remarks.clear()
                effects.clear()

    def _points_won(self, winner: int, view: SeatView) -> None:
        """A face must not tell a side, so only those whose sides all know show what they feel."""
        self.moods.feel("pleased", winner)
        for seat in filter(view.is_settled, range(view.rules.seats) if view.is_settled(winner) else ()):
            if view.is_attacker(seat) == view.is_attacker(winner):
                self.moods.feel("pleased", seat)
            elif view.tricks[-1].points >= _PAINFUL_POINTS:
                self.moods.feel("dismayed", seat)

    def _banner(self, words: str, seat: int, layout: Layout, colours: theme.Lettering) -> None:
        self._effects.add(banner(words, layout.banner(self._place_of(seat)), colours), 0.1)

    def _dealt(self, seat: int, layout: Layout, shown: int | None) -> None:
        if self.moods.now >= self._dealt_at + _CLOSEST_DEAL_SOUNDS:
            self._dealt_at = self.moods.now
            self._effects.sound("deal")
        if seat != shown:
            end = Box.around(layout.figure(self._place_of(seat)).centre, 34, 47)
            self._effects.add(flight(partial(back_sprite, width=layout.stock.w), layout.stock, end, 0.34))

    def _buried(self, seat: int, view: SeatView, layout: Layout) -> None:
        self._effects.sound("sweep")
        place = self._place_of(seat)
        end = Box.around(layout.figure(place).centre, 34, 47)
        for box in fan(view.rules.kitty_size, layout.kitty):
            self._effects.add(flight(partial(back_sprite, width=box.w), box, end, 0.5))

    def _played(self, seat: int, view: SeatView, layout: Layout) -> None:
        self._effects.sound("play")
        trick = view.latest_trick
        assert trick is not None
        cards = trick.plays[-1].cards
        ruffed = view.order.is_ruff(trick.plays[0].cards, cards)
        bombed = is_bomb(trick.plays[0].cards, cards, view.order, view.rules)
        if trick.winner == seat and not (ruffed or bombed) and max(map(cards.count, cards)) == _QUAD:
            self._effects.sound("quad", 0.1)
            self._banner(_("Quad!"), seat, layout, theme.GILT)
            self.moods.feel("pleased", seat)
