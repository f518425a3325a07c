"""How a Guandan table answers what happens at it: sounds, banners, remarks and faces."""

from collections.abc import Callable, Sequence

from engine.games import UNDONE, Event
from engine.guandan.events import Happened
from engine.guandan.rules import SEATS, partner_of
from engine.guandan.view import SeatView
from game.guandan.calls import calls_for
from game.guandan.words import kind_name, place_name
from game.i18n import _
from game.ui.guandan.layout import Layout
from game.ui.kit import theme
from game.ui.kit.effects import Effects, banner, shock_wave
from game.ui.table.moods import Moods
from game.ui.table.remarks import Remarks


class Reactions:
    def __init__(
        self, effects: Effects, remarks: Remarks, moods: Moods, place_of: Callable[[int], int]
    ) -> None:
        self._effects, self._remarks, self._place_of = effects, remarks, place_of
        self.moods = moods

    def to_new_deal(self, view: SeatView, layout: Layout) -> None:
        self._effects.sound("sweep")
        for seat in view.resisted[:1]:
            self._effects.sound("counter", 0.6)
            self._effects.add(banner(_("Tribute resisted!"), layout.middle, theme.ICE, 54), 0.6)
            self._remarks.make(seat, "resist")
            self.moods.feel("pleased", seat, partner_of(seat))

    def to(self, events: Sequence[Event], view: SeatView, layout: Layout) -> None:
        effects, table = self._effects, view.table
        for seat, call in calls_for(events, view).items():
            self._remarks.make(seat, call)
        for event in events:
            seat, near = event.seat, layout.banner(self._place_of(event.seat))
            match event.kind:
                case Happened.GAVE | Happened.RETURNED:
                    effects.sound("declare")
                case Happened.PLAYED:
                    self._played(seat, view, layout)
                case Happened.WENT_OUT if table:
                    effects.sound("points", 0.2)
                    effects.add(banner(place_name(table.out.index(seat)), near), 0.5)
                    self.moods.feel("pleased", seat, partner_of(seat))
                case Happened.LEAD_INHERITED:
                    effects.add(banner(_("Partner leads"), near, theme.ICE, 40), 0.1)
                case Happened.TRICK_WON:
                    effects.sound("sweep", 0.3)
        if any(event.kind == UNDONE for event in events):
            self.moods.clear()
            self._remarks.clear()
            effects.clear()

    def _played(self, seat: int, view: SeatView, layout: Layout) -> None:
        assert view.table is not None and view.table.latest_play is not None
        play = view.table.latest_play.combination
        self._effects.sound("play")
        if play.is_bomb:
            self._effects.sound("quad", 0.1)
            self._effects.add(shock_wave(layout.cell(self._place_of(seat)).centre), 0.15)
            size = min(84, 44 + 4 * len(play.cards))
            self._effects.add(
                banner(_("{name}!").format(name=kind_name(play.kind)), layout.middle, theme.FIRE, size), 0.15
            )
            self.moods.feel("pleased", seat)
            self.moods.feel("dismayed", (seat + 1) % SEATS, (seat - 1) % SEATS)
