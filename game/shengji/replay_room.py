"""A room that replays the finished deals of a match, and reviews one seat's decisions in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from msgspec.structs import replace

from engine.cards import Cards
from engine.games import Event
from engine.shengji.actions import Action, Pass
from engine.shengji.coach.grading import REVIEW_MS, Verdict, grade
from engine.shengji.coach.review import Decision, Graded, decisions, up_to_deal
from engine.shengji.deal import history
from engine.shengji.events import Happened, events_of
from engine.shengji.leading import can_beat
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.shapes import split_lead
from engine.shengji.view import SeatView
from game.players import Players
from game.rooms import messages as m
from game.rooms.mailboxes import Mailboxes
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch


class ReplayRoom:
    """`at` counts the actions made so far. The seat looked over is the one person, so its hand shows.

    `at_decision` is set while a decision is being looked at, when the trick before it would only confuse.
    """

    def __init__(self, saved: SavedMatch[Match], pace: Pace, thinker: Thinker, deal: int) -> None:
        self._saved, self._pace, self._thinker = saved, pace, thinker
        self._mail = Mailboxes(range(self._saved.match.rules.seats))
        self.deals = saved.finished_deals
        self.seat = next((seat for seat, player in enumerate(saved.players) if player.is_person), 0)
        self.open_hands = self.playing = self.at_decision = False
        self.at = self.deal = 0
        self._states: list[Match] = []
        self._review: list[tuple[Decision, Future[Verdict]]] = []
        self._wait = 0.0
        self.show(deal, self.seat)

    @property
    def players(self) -> Players:
        kinds = (
            "person" if seat == self.seat else "computer" for seat in range(self._saved.match.rules.seats)
        )
        return tuple(
            replace(player, kind=kind) for player, kind in zip(self._saved.players, kinds, strict=True)
        )

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._states[-1].deal.actions

    @property
    def final_view(self) -> SeatView:
        return view_of(self._states[-1], self.seat)

    def show(self, deal: int, seat: int) -> None:
        """Turn to a deal, from its start if it is another one, and to a seat."""
        self._thinker.stop()
        self._review, self.seat = [], seat
        if deal != self.deal or not self._states:
            match = up_to_deal(self._saved.match, deal)
            self.deal, self._states = deal, [with_deal(match, state) for state in history(match.deal)]
            self.at = 0
        self.jump(self.at)

    def set_open_hands(self, on: bool) -> None:
        self.open_hands = on
        self._publish()

    def jump(self, at: int, *, to_decide: bool = False) -> None:
        self.at_decision = to_decide
        self.at, self.playing = max(0, min(len(self.actions), at)), False
        self._publish(Event(Happened.UNDONE, self.seat))

    def back(self) -> None:
        earlier = (at for at in range(self.at - 1, -1, -1) if not isinstance(self.actions[at], Pass))
        self.jump(next(earlier, self.at))

    def forward(self) -> None:
        """One action, with any passes before it."""
        self.at_decision = False
        while self.at < len(self.actions):
            action, self.at = self.actions[self.at], self.at + 1
            if not isinstance(action, Pass) or self._states[self.at].deal.trump:
                view = view_of(self._states[self.at], None)
                self._publish(*events_of(action, view))
                self._wait = self._pace.play + (self._pace.trick if view.tricks and not view.table else 0)
                return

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
        def judge(decision: Decision, stopped: Callable[[], bool]) -> Verdict:
            return grade(decision.view, decision.played, self._thinker.think_ms or REVIEW_MS, stopped)

        if not self._review:
            own = [each for each in decisions(self._states[-1]) if each.seat == self.seat]
            self._review = [(each, self._thinker.run(partial(judge, each))) for each in own]

    @property
    def had_stand_in(self) -> bool:
        """Whether someone else made choices for the seat, and the record does not say which."""
        noted = "auto" in self._saved.helped.get(self.deal, {}).values()
        swapped = self.seat in self._saved.assists.get(self.deal, {}).get("swap", ())
        return self._saved.had_stand_in(self.deal, self.seat) and (swapped or not noted)

    @property
    def to_grade(self) -> int:
        return len(self._review)

    @property
    def graded(self) -> list[Graded]:
        """The decisions graded so far."""
        helped = self._saved.helped.get(self.deal, {})
        done = ((each, answer.result()) for each, answer in self._review if answer.done())
        return [
            Graded(each.action, each.view, verdict, helped.get(each.action, "")) for each, verdict in done
        ]

    @property
    def saved(self) -> SavedMatch[Match]:
        return self._saved

    def before(self, action: int) -> Match:
        return self._states[action]

    @property
    def throw_beaten(self) -> tuple[int, Cards] | None:
        """Of a throw that has just failed: a seat that could beat a part of it, and that part."""
        deal = self._states[self.at].deal
        parts = (
            split_lead(deal.table[0].tried, deal.order, deal.rules)
            if deal.table and deal.table[0].tried
            else ()
        )
        others = deal.rules.seats_from(deal.turn)[:-1]
        return next(
            (
                (seat, it.cards)
                for it in parts
                for seat in others
                if can_beat(deal.hands[seat], it, deal.order)
            ),
            None,
        )

    def retry(self, action: int) -> SavedMatch[Match]:
        """The match as it stood before an action, for the seat to play on against the computer."""
        return SavedMatch(SHENGJI, "retry", self._states[action], self.players)

    def submit(self, command: m.Command) -> None:
        """Nothing can be done at a replay."""

    def receive(self, seat: int | None) -> list[m.Message]:
        return self._mail.take(seat)

    def close(self) -> None:
        self._thinker.close()

    def _publish(self, *events: Event) -> None:
        match = self._states[self.at]
        results = SHENGJI.results(match)
        state = m.RoomState(players=self.players, open_hands=self.open_hands, results=results, is_replay=True)
        self._mail.send_each(lambda seat: m.Update(view_of(match, seat), state, events))
