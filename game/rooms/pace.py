"""How long things take at the table, in seconds."""

from game.settings import Settings

_CARD = {"slow": 0.14, "normal": 0.085, "fast": 0.04}
_FACE_DOWN_CARD = 0.015
_PLAY = {"slow": 1.3, "normal": 0.75, "fast": 0.25}
_TRICK = {"long": 3.2, "normal": 1.6, "short": 0.7}


class Pace:
    """Reads the settings each time, so that a change applies at once."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def card(self, *, watched: bool) -> float:
        """Cards go out quickly when nobody can declare during the deal."""
        return _CARD[self.settings.deal_speed] if watched else _FACE_DOWN_CARD

    @property
    def play(self) -> float:
        return _PLAY[self.settings.play_speed]

    @property
    def trick(self) -> float:
        return _TRICK[self.settings.trick_stay]

    @property
    def pauses_deal(self) -> bool:
        return self.settings.pause_to_declare
