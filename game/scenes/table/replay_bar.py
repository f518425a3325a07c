"""A replay's buttons, track and keys, in any game."""

from functools import partial

import pygame

from engine.review import mistakes
from game.i18n import _
from game.rooms.replay_room import ReplayRoom
from game.scenes.table.ring_menus import SideTableMenu
from game.scenes.table.ring_scene import RingScene
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import Controls

_KEYS = {
    pygame.K_LEFT: "step:left",
    pygame.K_RIGHT: "step:right",
    pygame.K_HOME: "first",
    pygame.K_END: "last",
    pygame.K_SPACE: "auto_play",
}


class ReplayControls(RingScene):
    default = "auto_play"
    room: ReplayRoom
    _track, _scrubbing = Box(0, 0, 0, 0), False

    def draw_replay_buttons(self, ui: Controls) -> None:
        places, is_open = self.table.layout.replay_tools, self.room.open_hands
        self._draw_transport(ui)
        ui.tool("leave", places[0], "undo", _("Back"), self.services.tables.leave)
        self.draw_tools(ui)
        ui.tool("open_hands", places[3], "kitty", _("All hands"), self._switch_open_hands, on=is_open)

    def draw_tools(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        ui.tool("seat", layout.replay_tools[2], "seat", _("Next seat"), self._next_seat)
        if room.deals > 1:
            deals = [(deal, _("Deal {number}").format(number=deal + 1)) for deal in range(room.deals)]
            ui.stepper("deal", layout.deal_stepper, deals, room.deal, partial(room.show, seat=room.seat))

    def _switch_open_hands(self) -> None:
        """A table with no room for the hands shows them on a sheet."""
        on_sheet = self.table.layout.seats > 4
        self.room.set_open_hands(on_sheet or not self.room.open_hands)
        if on_sheet:
            self.client.receive()
            self.show_open_hands()

    def _next_seat(self) -> None:
        seat = (self.room.seat + 1) % len(self.room.players)
        self.room.show(self.room.deal, seat)
        self.client.look_over(seat)

    def escape(self) -> None:
        self.open(SideTableMenu(self.services, self.game_help, lambda: _("Leave the replay")))

    def _draw_transport(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        first, back, play, forward, last = layout.transport.split(5, 6)
        ui.icon_button("first", first, "first", partial(room.jump, 0))
        ui.icon_button("step:left", back, "left", room.back)
        activate = partial(room.set_playing, not room.playing)
        ui.icon_button("auto_play", play, "pause" if room.playing else "play", activate, "gold")
        ui.icon_button("step:right", forward, "right", self._forward)
        ui.icon_button("last", last, "last", partial(room.jump, len(room.actions)))
        self._draw_track(ui, layout.track)

    def _draw_track(self, ui: Controls, box: Box) -> None:
        """The deal from end to end, with a mark at each mistake that the review has found."""
        canvas, room = ui.canvas, self.room
        canvas.plate(box, box.h / 2)
        self._track = track = Box.around(box.centre, box.w - 48, 8)
        canvas.panel(track, theme.TRACK, 4)

        def place(at: int) -> Point:
            return track.x + track.w * at / len(room.actions), track.cy

        for each in mistakes(room.graded):
            canvas.panel(Box.around(place(each.action), 5, 24), theme.MARK, 2)
        canvas.panel(Box.around(place(room.at), 24, 24), theme.BUTTON_GOLD, 12, theme.GOLD_DARK, 1.5)

    def _forward(self) -> None:
        self.room.playing = False
        self.room.forward()

    def scroll(self, steps: int) -> None:
        if steps:
            self._forward() if steps > 0 else self.room.back()

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if event.key == pygame.K_SPACE and ui.focus:
            return False
        return ui.activate("rule_book" if event.key == pygame.K_r else _KEYS.get(event.key))

    def press(self, point: Point, button: int, ui: Controls) -> None:
        self._scrubbing = self.table.layout.track.contains(point)
        self.point_at(point)

    def point_at(self, point: Point | None) -> bool:
        if self._scrubbing and point:
            self.room.jump(round((point[0] - self._track.x) / self._track.w * len(self.room.actions)))
        return self._scrubbing

    def release(self) -> None:
        self._scrubbing = False
