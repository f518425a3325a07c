"""Where everything at the table goes. Places count from the bottom: 0 near, 1 right, 2 far, 3 left."""

from dataclasses import dataclass

from game.ui.box import Box, Point

NEAR, RIGHT, FAR, LEFT = range(4)
AVATAR = 76
_WIDEST = 1560
_BUTTON_HEIGHT = 46


@dataclass(frozen=True)
class Layout:
    """`open_hands` makes room for the other three hands."""

    window: Box
    open_hands: bool = False

    @property
    def stage(self) -> Box:
        """The window, less the margins of a very wide one."""
        return Box.around(self.window.centre, min(self.window.w, _WIDEST), self.window.h)

    @property
    def table(self) -> Box:
        return Box(self.stage.x + 52, 80, self.stage.w - 104, self.stage.h + 130)

    @property
    def middle(self) -> Point:
        return self.stage.cx, (134 + self.prompt.y) / 2

    @property
    def stock(self) -> Box:
        """The undealt cards lie off centre, clear of the near and far declarations."""
        return Box.around((self.middle[0] - 150, self.middle[1]), 58, 80)

    @property
    def status(self) -> Box:
        return Box(self.stage.x + 12, 10, 352, 78)

    @property
    def meter(self) -> Box:
        return Box(self.stage.right - 378, 10, 310, 78)

    @property
    def menu(self) -> Box:
        return Box(self.stage.right - 60, 25, 48, 48)

    @property
    def warning(self) -> Box:
        return Box(self.stage.right - 440, 94, 428, 46)

    @property
    def hand(self) -> Box:
        return Box(self.stage.x + 24, self.stage.bottom - 232, self.stage.w - 48, 222)

    @property
    def cover(self) -> Box:
        return Box.around(self.hand.centre, 900, self.hand.h)

    @property
    def buttons(self) -> Box:
        return Box(self.stage.x + 16, self.hand.y - 72, self.stage.w - 32, _BUTTON_HEIGHT)

    @property
    def prompt(self) -> Box:
        return Box.around((self.stage.cx, self.buttons.y - 27), 880, 36)

    def _button(self, offset: float, width: float) -> Box:
        return Box(self.stage.cx + offset, self.buttons.y, width, _BUTTON_HEIGHT)

    @property
    def clear(self) -> Box:
        return self._button(-262, 116)

    @property
    def hint(self) -> Box:
        return self._button(-134, 124)

    @property
    def confirm(self) -> Box:
        return self._button(2, 150)

    @property
    def suits(self) -> list[Box]:
        return self._button(-290, 408).split(4, 8)

    @property
    def decline(self) -> Box:
        return self._button(138, 152)

    @property
    def skip(self) -> Box:
        """Apart from Pass, so that a late click on it passes nothing."""
        return self._button(312, 140)

    @property
    def take_back(self) -> Box:
        return self._button(-424, 120).inset(0, 3)

    @property
    def put_away(self) -> Box:
        return Box(self.stage.right - 126, self.buttons.y - 46, 110, 40)

    def tool(self, index: int) -> Box:
        """The small buttons, counted from the right."""
        return self.buttons.column(-110 - 115 * index, 110).inset(0, 3)

    def avatar(self, place: int) -> Box:
        side_y = self.middle[1] - (106 if self.open_hands else 62)
        centres = {
            NEAR: (self.stage.x + 98, self.buttons.y - 22),
            RIGHT: (self.stage.right - 98, side_y),
            FAR: (self.stage.cx - (188 if self.open_hands else 0), 48),
            LEFT: (self.stage.x + 98, side_y),
        }
        return Box.around(centres[place], AVATAR, AVATAR)

    def plate(self, place: int) -> Box:
        avatar = self.avatar(place)
        return Box.around((avatar.cx, avatar.bottom + 19), 180, 44)

    def speech(self, place: int) -> Point:
        """Where a seat's declaration or remark is centred."""
        area = self.plays(place)
        return {LEFT: area.x + 80, RIGHT: area.right - 80}.get(place, area.cx), area.cy

    def plays(self, place: int) -> Box:
        x, y = self.middle
        if place in (NEAR, FAR):
            reach = min(76.0, (self.prompt.y - 134) / 4 - 2)
            return Box.around((x, y + (reach if place == NEAR else -reach)), 390, 100)
        margin = 272 if self.open_hands else 196
        width = self.stage.w / 2 - 205 - margin
        return Box(self.stage.x + margin if place == LEFT else x + 205, y - 72, width, 144)

    def open_hand(self, place: int) -> Box:
        if place == FAR:
            return Box(self.stage.cx - 92, 6, 346, 122)
        plate = self.plate(place)
        return Box(self.stage.x + 8 if place == LEFT else self.stage.right - 264, plate.bottom + 2, 256, 118)
