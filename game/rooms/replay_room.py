"""A room that replays the finished deals of a match, and reviews one seat's decisions in the background."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic

from msgspec.structs import replace

from engine.games import UNDONE, Event, MatchT
from engine.review import Decision, Graded, Verdict
from game.players import Players
from game.rooms import messages as m
from game.rooms.mailboxes import Mailboxes
from game.rooms.pace import Pace
from game.rooms.reviewer import Reviewer
from game.rooms.thinking import Thinker
from game.storage.saved_match import SavedMatch


class ReplayRoom(Generic[MatchT]):
    """`at` counts the actions made so far. The seat looked over is the one person, so its hand shows.

    `at_decision` is set while a decision is being looked at, when the trick before it would only confuse.
    Each game extends it.
    """

    reviewer: Reviewer

    def __init__(self, saved: SavedMatch[MatchT], pace: Pace, thinker: Thinker, deal: int) -> None:
        self.saved, self.pace, self._thinker = saved, pace, thinker
        self._game, self._mail = saved.game, Mailboxes(range(len(saved.players)))
        self.deals = saved.finished_deals
        self.seat = next((seat for seat, player in enumerate(saved.players_in(deal)) if player.is_person), 0)
        self.open_hands = self.playing = self.at_decision = False
        self.at = self.deal = 0
        self.states: list[MatchT] = []
        self._review: list[tuple[Decision, Future[Verdict]]] = []
        self._wait = 0.0
        self.show(deal, self.seat)

    def states_of(self, match: MatchT) -> list[MatchT]:
        """Before each action of the last deal, and at its end."""
        return list(self._game.history(match))

    def is_step(self, action: int) -> bool:
        """Whether stepping back stops at an action, by its number."""
        return True

    def seconds_shown(self) -> float:
        return self.pace.play

    @property
    def players(self) -> Players:
        seated = enumerate(self.saved.players_in(self.deal))
        return tuple(replace(it, kind="person" if seat == self.seat else "computer") for seat, it in seated)

    @property
    def actions(self) -> Sequence[Any]:
        return self._game.deals(self.states[-1])[-1].actions

    @property
    def final_view(self) -> Any:
        return self._game.view_of(self.states[-1], self.seat)

    def show(self, deal: int, seat: int) -> None:
        """Turn to a deal, from its start if it is another one, and to a seat."""
        self._thinker.stop()
        self._review, self.seat = [], seat
        if deal != self.deal or not self.states:
            self.deal = deal
            self.at = 0
            self.states = self.states_of(self._game.up_to(self.saved.match, deal + 1))
        self.jump(self.at)

    def set_open_hands(self, on: bool) -> None:
        self.open_hands = on
        self._publish()

    def jump(self, at: int, *, to_decide: bool = False) -> None:
        self.at_decision = to_decide
        self.at, self.playing = max(0, min(len(self.actions), at)), False
        self._publish(Event(UNDONE, self.seat))

    def back(self) -> None:
        earlier = (at for at in range(self.at - 1, -1, -1) if self.is_step(at))
        self.jump(next(earlier, self.at))

    def forward(self) -> None:
        """One step, with any actions before it that are not steps."""
        self.at_decision, last = False, len(self.actions) - 1
        if self.at <= last:
            self.at = next(filter(self.stops_after, range(self.at, last)), last) + 1
            self._publish(*self._game.events_of(self.states[self.at], self.actions[self.at - 1]))
            self._wait = self.seconds_shown()

    def stops_after(self, action: int) -> bool:
        return self.is_step(action)

    def set_playing(self, on: bool) -> None:
        if on and self.at == len(self.actions):
            self.jump(0)
        self.playing, self._wait = on, 0.0

    def tick(self, seconds: float) -> None:
        self._wait -= seconds
        if self.playing and self._wait <= 0:
            self.forward()
            self.playing = self.at < len(self.actions)

    def begin_review(self) -> None:
        if not self._review:
            grade, thinker = self.reviewer.grade, self._thinker
            own = (each for each in self.reviewer.decisions(self.states[-1]) if each.seat == self.seat)
            self._review = [
                (it, thinker.run(partial(grade, it.view, it.played, thinker.think_ms))) for it in own
            ]

    @property
    def had_stand_in(self) -> bool:
        """Whether someone else made choices for the seat, and the record does not say which."""
        noted = "auto" in self.saved.helped.get(self.deal, {}).values()
        swapped = self.seat in self.saved.assists.get(self.deal, {}).get("swap", ())
        return self.saved.had_stand_in(self.deal, self.seat) and (swapped or not noted)

    @property
    def to_grade(self) -> int:
        return len(self._review)

    @property
    def graded(self) -> list[Graded]:
        """The decisions graded so far."""
        helped = self.saved.helped.get(self.deal, {})
        done = ((each, answer.result()) for each, answer in self._review if answer.done())
        return [
            Graded(each.action, each.view, verdict, helped.get(each.action, "")) for each, verdict in done
        ]

    @property
    def computers_choice(self) -> tuple[Any, Any] | None:
        """The action just made and what its seat saw, if a computer chose it."""
        if not self.at:
            return None
        action, helper = self.actions[self.at - 1], self.saved.helped.get(self.deal, {}).get(self.at - 1)
        is_persons = self.saved.players_in(self.deal)[action.seat].is_person and helper != "auto"
        return None if is_persons else (self._game.view_of(self.states[self.at - 1], action.seat), action)

    def retry(self, action: int) -> SavedMatch[MatchT]:
        """The match as it stood before an action, for the seat to play on against the computer."""
        return SavedMatch(self._game, "retry", self.states[action], self.players)

    def submit(self, command: m.Command) -> None:
        """Nothing can be done at a replay."""

    def receive(self, seat: int | None) -> list[m.Message]:
        return self._mail.take(seat)

    def close(self) -> None:
        self._thinker.close()

    def _publish(self, *events: Event) -> None:
        match = self.states[self.at]
        results = self._game.results(match)
        state = m.RoomState(
            players=self.players,
            former_players=self.saved.former_players,
            open_hands=self.open_hands,
            results=results,
            is_replay=True,
        )
        self._mail.send_each(lambda seat: m.Update(self._game.view_of(match, seat), state, events))
