"""Looking after the person's turn: the chime, raising the cards that must go, and playing a forced move."""

from engine.cards import Cards
from engine.shengji.actions import Play
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView
from game.shengji.captions.prompts import can_declare
from game.table.hand_controller import HandController

_CHIME_DELAY = 0.3
# Long enough to see which cards are going.
_FORCED_DELAY = 1.0


class TurnAids:
    """`forced` holds the cards about to be played for the person.

    At a shared screen they are only selected: a move that played itself would put the next person's cover
    under a pointer that is reaching for a card.
    """

    def __init__(self, controller: HandController[SeatView]) -> None:
        self._controller, self._client, self._hand = controller, controller.client, controller.hand
        self.forced: Cards = ()
        self._due, self._undone_at, self._could_declare = 0.0, -1, False
        self._chimed: object = None
        self._turn: object = None

    def undone(self) -> None:
        """A move just taken back is not replayed, or Undo could never get past it."""
        self._undone_at = self._client.state.moment

    def watch(self) -> None:
        self._chime()
        client, now = self._client, self._controller.now
        is_playing = client.my_turn and client.view.phase is Phase.PLAYING
        plays_forced = self._controller.settings.play_forced and client.state.moment != self._undone_at
        if (turn := (is_playing, plays_forced, client.shown, client.state.moment)) != self._turn:
            self._turn, self._due, self._hand.follower, self.forced = turn, now + _FORCED_DELAY, None, ()
            if is_playing:
                self._begin_turn(plays_forced=plays_forced)
        elif self.forced and now >= self._due and client.shown is not None:
            cards, self.forced = self.forced, ()
            client.act(Play(client.shown, cards))

    def rest(self) -> None:
        """While a teacher asks, the answer is the pupil's to find."""
        self._hand.follower = self._turn = None

    def _begin_turn(self, *, plays_forced: bool) -> None:
        view = self._client.view
        only_play: Cards = view.hand if len(view.hand) == 1 else ()
        required = only_play
        if view.table:
            self._hand.follower = follower = Follower(view.lead, view.hand, view.order, view.rules)
            required, only_play = follower.required(), (plays_forced and follower.only_play()) or ()
        self._hand.raise_required(required)
        if plays_forced and only_play:
            self._hand.select(only_play)
            self.forced = () if self._client.takes_turns else only_play

    def _chime(self) -> None:
        client, phase = self._client, self._client.view.phase
        may_declare = can_declare(client) and not client.takes_turns
        if may_declare and not self._could_declare:
            self._controller.cue("may_declare", 0)
        self._could_declare, seat = may_declare, client.next_person
        in_turn = client.takes_turns or phase not in (Phase.DECLARING, Phase.STEALING)
        if in_turn and seat is not None and (turn := (seat, client.state.moment)) != self._chimed:
            self._chimed = turn
            self._controller.cue("turn", _CHIME_DELAY)
