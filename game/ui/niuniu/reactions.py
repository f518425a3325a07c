"""How the Niuniu table answers what happens at it: sounds, remarks, banners and flowing coins."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.niuniu.hands import Kind
from engine.niuniu.view import Phase, SeatView
from game.niuniu.playback import Playback
from game.niuniu.plugin import NIUNIU
from game.niuniu.words import kind_name
from game.ui.kit import art, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects, banner, flight
from game.ui.niuniu.layout import NiuniuLayout
from game.ui.table.remarks import Remarks

_COIN = 30
_MOST_COINS = 9


def _coin(canvas: Canvas) -> pygame.Surface:
    return art.picture("coin", canvas.px(_COIN), canvas.px(_COIN))


class Reactions:
    def __init__(self, effects: Effects, remarks: Remarks, place_of: Callable[[int], int]) -> None:
        self._effects, self._remarks, self._place_of = effects, remarks, place_of

    def to_update(self, before: SeatView, view: SeatView) -> None:
        if view.phase is Phase.STAKING and before.phase is Phase.BIDDING:
            # The first of the highest bidders speaks, which gives away nothing of the lot.
            self._remarks.make(view.bids.index(max(view.bids)), "bid" if any(view.bids) else "no-bid")
        if view.dealt != before.dealt and view.dealt:
            for index in range(4):
                self._effects.sound("deal", 0.08 * index)
        elif view.phase is before.phase and len(view.to_act) < len(before.to_act):
            self._effects.sound("pick" if view.phase is Phase.BIDDING else "play")

    def to_playback(self, before: Playback, playback: Playback, layout: NiuniuLayout) -> None:
        """To whatever has come about between two moments of one phase."""
        view, effects = playback.view, self._effects
        if playback.lit is not None and playback.lit != before.lit:
            effects.sound("pick")
        if view.phase is Phase.STAKING and playback.settled and not before.settled:
            effects.sound("declare")
        for seat, hand in enumerate(view.shown):
            if before.reveal_age(seat) < 0 <= playback.reveal_age(seat) and not playback.settled:
                effects.sound("quad" if hand.kind >= Kind.BULLBULL else "play")
                self._remarks.make(seat, hand.kind.label)
                if hand.kind >= Kind.BULLBULL:
                    centre = layout.hand(self._place_of(seat)).centre
                    effects.add(banner(kind_name(hand.kind), (centre[0], centre[1] - 14), theme.FIRE, 54))
        if playback.flowed and not before.flowed:
            self._flow(view, layout)

    def _flow(self, view: SeatView, layout: NiuniuLayout) -> None:
        """What the banker takes comes in first, and what the banker pays goes out after."""
        effects, gains = self._effects, [hand.gain for hand in view.shown]
        hub = gains.index(max(gains)) if view.banker is None else view.banker
        purse = partial(self._purse, layout)
        for seat, gain in enumerate(gains):
            ends = (purse(hub), purse(seat)) if gain > 0 else (purse(seat), purse(hub))
            for coin in range(min(_MOST_COINS, 2 + abs(gain) // 2) * (seat != hub)):
                effects.add(flight(_coin, *ends, 0.55), 0.05 * coin + 0.5 * (gain > 0))
        effects.sound("points")
        effects.sound("points", 0.6)
        others = [gain for seat, gain in enumerate(gains) if seat != hub]
        if view.banker is not None and len(others) > 1 and min(others) * max(others) > 0:
            call = "takes-all" if others[0] < 0 else "pays-all"
            self._remarks.make(view.banker, call)
            words = NIUNIU.calls()[call]
            effects.add(banner(words, layout.middle, theme.GILT if others[0] < 0 else theme.ICE))

    def _purse(self, layout: NiuniuLayout, seat: int) -> Box:
        return Box.around(layout.avatar(self._place_of(seat)).centre, _COIN, _COIN)
