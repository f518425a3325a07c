"""Looking after the person's turn: the chime, raising the cards that must go, and playing a forced move."""

from engine.cards import Cards
from engine.shengji.actions import Play
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView
from game.rooms.client import TableClient
from game.settings import Settings
from game.shengji.captions.prompts import can_declare
from game.ui.kit.effects import Effects
from game.ui.shengji.hand import Hand

_CHIME_DELAY = 0.3
# Long enough to see which cards are going.
_FORCED_DELAY = 1.0


def only_play(view: SeatView) -> Cards:
    """The one legal play, or no cards if there is a choice."""
    if view.table:
        return Follower(view.lead, view.hand, view.order, view.rules).only_play() or ()
    return view.hand if len(view.hand) == 1 else ()


class TurnAids:
    """`forced` holds the cards about to be played for the person.

    At a shared screen they are only selected: a move that played itself would put the next person's cover
    under a pointer that is reaching for a card.
    """

    def __init__(
        self, client: TableClient[SeatView], hand: Hand, settings: Settings, effects: Effects
    ) -> None:
        self._client, self._hand, self._settings, self._effects = client, hand, settings, effects
        self.forced: Cards = ()
        self._due = 0.0
        self._chimed: object = None
        self._weighed: object = None
        self._following: object = None
        self._could_declare = False
        self._undone_at = -1

    def undone(self) -> None:
        """A move just taken back is not replayed, or Undo could never get past it."""
        self._undone_at = self._client.state.moment

    def watch(self, now: float) -> None:
        self._chime()
        self._help_follow()
        client, view = self._client, self._client.view
        wanted = self._settings.play_forced and client.my_turn and view.phase is Phase.PLAYING
        wanted = wanted and client.state.moment != self._undone_at
        if (turn := (wanted, client.state.moment)) != self._weighed:
            self._weighed, self._due = turn, now + _FORCED_DELAY
            cards = only_play(view) if wanted else ()
            self.forced = () if client.takes_turns else cards
            if cards:
                self._hand.select(cards)
        elif self.forced and now >= self._due and view.seat is not None:
            cards, self.forced = self.forced, ()
            client.act(Play(view.seat, cards))

    def rest(self) -> None:
        """While a teacher asks, the answer is the pupil's to find."""
        self._hand.follower = self._following = None

    def _help_follow(self) -> None:
        client, view = self._client, self._client.view
        following = client.my_turn and bool(view.table)
        if (turn := (following, client.shown, client.state.moment)) != self._following:
            self._following = turn
            self._hand.follower = (
                Follower(view.lead, view.hand, view.order, view.rules) if following else None
            )
            if self._hand.follower:
                self._hand.raise_required(self._hand.follower.required())

    def _chime(self) -> None:
        client, phase = self._client, self._client.view.phase
        may_declare = can_declare(client) and not client.takes_turns
        if may_declare and not self._could_declare:
            self._effects.sound("may_declare")
        self._could_declare = may_declare
        seat = client.next_person
        asked = phase in (Phase.BURYING, Phase.CALLING, Phase.PLAYING) or (
            phase is Phase.DECLARING and client.takes_turns
        )
        asked |= phase is Phase.STEALING and client.takes_turns
        if asked and seat is not None and (turn := (seat, client.state.moment)) != self._chimed:
            self._chimed = turn
            self._effects.sound("turn", _CHIME_DELAY)
