"""How long things take at the table, in seconds."""

from engine.niuniu import view as niuniu
from game.storage.settings import Settings

FAILED_THROW = 3.0
# Long enough to see a new level card, or a hand dealt all at once, and reach for the button.
DECLARING_MOMENT = (1.6, 2.6)
MOMENT_AFTER_SKIP = 3.5
_CARD = {"slow": 0.14, "normal": 0.085, "fast": 0.04}
_FACE_DOWN_CARD = 0.015
_PLAY = {"slow": 1.3, "normal": 0.75, "fast": 0.25}
_TRICK = {"long": 3.2, "normal": 1.6, "short": 0.7}


class Pace:
    """Reads the settings each time, so that a change applies at once."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def card(self, *, watched: bool) -> float:
        """Cards go out quickly when nobody can declare during the deal."""
        return _CARD[self._settings.deal_speed] if watched else _FACE_DOWN_CARD

    @property
    def play(self) -> float:
        return _PLAY[self._settings.play_speed]

    @property
    def trick(self) -> float:
        return _TRICK[self._settings.trick_stay]

    @property
    def pauses_deal(self) -> bool:
        return self._settings.pause_to_declare

    @property
    def niuniu_reveal(self) -> float:
        """Between one hand's showing and the next."""
        return 0.5 + self.play * 0.8

    def niuniu_opening(self, view: niuniu.SeatView) -> float:
        """How long a phase of Niuniu takes to deal its cards, or to name its banker."""
        if view.phase is niuniu.Phase.STAKING:
            return 1.5 + self.play if view.contenders else 0.4 + self.play
        return 0.2 * view.seats + 0.2 if view.dealt else 0.3

    @property
    def burying(self) -> float:
        return 1 + 2 * self.play
