"""Whom a table waits for, and when its computer players act. Each game has its own policy."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic

from engine.games import AnyAction, Event, MatchT
from game.players import STRONGEST
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker, choose_action
from game.storage.saved_match import SavedMatch

Publish = Callable[[Sequence[Event]], None]
_FINISHING_THINK_MS = 15


class TurnPolicy(ABC, Generic[MatchT]):
    """`remote` people have a screen each. `auto` are the people for whom the computer is playing.

    `now` is the room's clock, and `paused` says that dealing has stopped for a person. A policy that changes
    the match by itself, as by dealing a card, then calls `publish`.
    """

    def __init__(
        self,
        saved: SavedMatch[MatchT],
        pace: Pace,
        thinker: Thinker,
        publish: Publish,
        *,
        remote: bool,
        seeded: bool,
    ) -> None:
        self.saved, self.pace, self.thinker, self.publish = saved, pace, thinker, publish
        self.remote, self.seeded = remote, seeded
        self.auto: set[int] = set()
        self._auto_before: set[int] = set()
        self.now, self.paused, self.finishing = 0.0, False, False
        self.set_up()

    def set_up(self) -> None:
        """For a policy's own state."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.saved.players) if player.is_person]

    def is_computer(self, seat: int) -> bool:
        return seat in self.auto or not self.saved.players[seat].is_person

    def start_thinking(self, seat: int) -> Future[AnyAction]:
        """The strongest computer plays for a person. While `finishing`, each thinks only briefly."""
        game, player, thinker = self.saved.game, self.saved.players[seat], self.thinker
        level = STRONGEST if player.is_person else player.level
        choose = partial(choose_action, game, level, game.view_of(self.saved.match, seat))
        if self.finishing:
            think_ms = min(_FINISHING_THINK_MS, thinker.think_ms or _FINISHING_THINK_MS)
            return thinker.run(partial(choose, thinker.seed, think_ms))
        return thinker.ask(choose)

    @abstractmethod
    def take_due(self) -> AnyAction | None:
        """The action that the computer makes now, if any."""

    def waiting_for(self) -> tuple[int, ...]:
        """It may be narrower than the seats that the rules let act."""
        return self.saved.deals[-1].to_act

    def shown_waiting_for(self) -> tuple[int, ...]:
        return self.waiting_for()

    def is_in_turn(self, action: Any) -> bool:
        return action.seat in self.people

    def changes_moment(self, before: MatchT, action: Any) -> bool:
        """Whether the action just made leaves stale what the others had chosen."""
        return True

    def moment_changed(self) -> None:
        """Whatever was planned is stale."""

    def deal_begun(self) -> None:
        """Called before `moment_changed`, for each deal that the table begins after its first."""

    def action_made(self, action: Any, events: Sequence[Event]) -> None:
        """Called before the action is published."""

    def advance(self, *, held: bool) -> None:
        """Do what the clock has made due, unless the room is held."""

    def hurry(self) -> None:
        """Someone has asked to skip a wait."""

    def finish(self) -> None:
        """Someone has asked for the rest of the deal to be played at once. It is then `finishing`."""

    def begin_finishing(self) -> None:
        if not self.finishing:
            self._auto_before, self.auto, self.finishing = self.auto, set(self.people), True

    def stop_finishing(self) -> None:
        """Everyone has their seat back who had not handed it over themselves."""
        if self.finishing:
            self.auto, self.finishing = self._auto_before, False

    def keep_dealing(self) -> None:
        """Someone has asked for the paused deal to go on."""

    @property
    def undo_allowed(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return False

    def undone(self) -> tuple[int, MatchT]:
        """Given `can_undo`: the seat whose action is taken back, and the match before it."""
        raise NotImplementedError
