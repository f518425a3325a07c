"""A room on this computer: people at one screen, and computer players."""

import random
from concurrent.futures import Future
from typing import NamedTuple

from msgspec.structs import replace

from engine.coach.grading import has_choice
from engine.shengji.actions import Action, Bury, Declare, Pass, Play
from engine.shengji.deal import Deal, apply, check, deal_cards, rewound
from engine.shengji.events import Event, Happened, events_of
from engine.shengji.match import Match, next_deal, view_of, with_deal
from engine.shengji.numbers import number_of
from engine.shengji.record import result_of
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import SEATS, seats_from
from engine.shengji.view import Phase
from game.rooms import messages as m
from game.rooms.chatter import Chatter
from game.rooms.coaching import Coaching
from game.rooms.deal_pause import DealPause
from game.rooms.pace import DECLARING_MOMENT, FAILED_THROW, MOMENT_AFTER_SKIP, Pace
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.storage.matches import SavedMatch
from game.table_setup import STRONGEST, Player

_LISTENERS = (None, *range(SEATS))


class _Plan(NamedTuple):
    """A computer's next action, held back until it is `due`."""

    due: float
    choice: Future[Action]


def _is_another(new: Player, old: Player) -> bool:
    return replace(new, name=old.name, character=old.character) != old


class LocalRoom:
    """The match is saved after every action. `seed` fixes the cards. `remote` people have a screen each."""

    def __init__(
        self,
        saved: SavedMatch,
        pace: Pace,
        saver: Saver,
        thinker: Thinker,
        seed: int | None = None,
        *,
        remote: bool = False,
    ) -> None:
        self.saved, self._remote = saved, remote
        self._pace, self._saver, self._thinker, self._seed = pace, saver, thinker, seed
        self._timing = random.Random(thinker.seed)
        self._queues: dict[int | None, list[m.Message]] = {seat: [] for seat in _LISTENERS}
        self._auto: set[int] = set()
        self._plans: dict[int, _Plan] = {}
        self._coach = Coaching(thinker)
        self._chatter = Chatter()
        self._held = False
        self._told_error: str | None = None
        self._moment = 0
        self._pause = DealPause()
        self._now = self._next_card_at = self._quiet_until = 0.0
        if not saved.match.deals:
            saved.match = next_deal(saved.match, seed)
        self._commit()

    @property
    def _deal(self) -> Deal:
        return self.saved.match.deal

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.saved.players) if player.is_person]

    @property
    def _declaring_in_turn(self) -> bool:
        """People who share a screen cannot all watch their cards arrive."""
        return len(self._people) > 1 and not self._remote

    @property
    def _pauses_for(self) -> int | None:
        """The person for whom the deal stops when they can declare."""
        people = self._people
        wanted = self._pace.pauses_deal and len(people) == 1 and people[0] not in self._auto
        return people[0] if wanted else None

    def receive(self, seat: int | None) -> list[m.Message]:
        waiting, self._queues[seat] = self._queues[seat], []
        return waiting

    def close(self) -> None:
        self._thinker.close()
        self._saver.save(self.saved)
        self._saver.wait()

    def hold(self, on: bool) -> None:
        """While it is held, no card goes out and no computer moves: a script does that with `play`."""
        self._held = on

    def play(self, action: Action) -> None:
        self._apply(action)

    def lay(self, match: Match) -> None:
        """Clear the table, and set out another position."""
        self.saved.match = match
        self._auto.clear()
        self._move_on()
        self._commit(Event(Happened.UNDONE, 0))

    def submit(self, command: m.Command) -> None:
        match command:
            case m.Act():
                self._act_for_person(command)
            case m.AskHint(seat=seat) if seat in self._waiting_for():
                self._coach.ask(command, view_of(self.saved.match, seat))
            case m.Say() if self._chatter.hear(command, self.saved.players, self._now):
                self._publish()
            case m.Undo():
                self._undo()
            case m.SetAuto(seat=seat, on=on):
                self._auto = self._auto | {seat} if on else self._auto - {seat}
                # Its plan is kept, so that switching to and fro piles up no thinking.
                self._publish()
            case m.SetPlayer(seat=seat, player=player) if not self.saved.event:
                if self._deal.phase in (Phase.BURYING, Phase.PLAYING) and _is_another(
                    player, self.saved.players[seat]
                ):
                    self.saved.note_assist("swap", seat)
                self.saved.players = (*self.saved.players[:seat], player, *self.saved.players[seat + 1 :])
                self._auto.discard(seat)
                self._move_on()
                self._commit()
            case m.SetLastDeal(on=on) if not (self.saved.is_over or self.saved.event):
                limit = len(self.saved.match.deals) if on else self.saved.planned_deals
                self.saved.match = replace(self.saved.match, max_deals=limit)
                self._commit()
            case m.Hurry():
                self._hurry()
            case m.KeepDealing() if self._deal.phase is Phase.DEALING:
                self._keep_dealing()
            case m.NextDeal() if self._deal.phase is Phase.OVER and self.saved.match.winner is None:
                self.deal_next(self._seed)

    def deal_next(self, seed: int | str | None) -> None:
        self.saved.match = next_deal(self.saved.match, seed)
        self._next_card_at = self._quiet_until = self._now
        self._auto.clear()
        self._move_on()
        self._commit()

    def tick(self, seconds: float) -> None:
        self._now += seconds
        if self._chatter.has_reply(self._now) or self._saver.error != self._told_error:
            self._publish()
        for seat, news in self._coach.news():
            self._pass_on(seat, news)
        if self._held:
            self._next_card_at = self._now
            return
        if self._pause.on and self._pauses_for is None:
            self._keep_dealing()
        while self._deal.phase is Phase.DEALING and self._now >= self._next_card_at and not self._pause.on:
            self._next_card_at += self._pace.card(watched=len(self._people) == 1 or self._remote)
            self._deal_to(self._deal.dealt + 1)
        if self._pause.on:
            self._next_card_at = self._now
            return
        for seat in self._waiting_for():
            self._plan(seat)
        for seat, plan in sorted(self._plans.items(), key=lambda item: item[1].due):
            if (
                self._is_planned_for(seat)
                and self._now >= max(plan.due, self._quiet_until)
                and plan.choice.done()
                and not self._saver.busy
            ):
                del self._plans[seat]
                self._act_for_computer(plan.choice.result())
                break

    def _pass_on(self, seat: int, news: m.Hint | m.Caution | Action) -> None:
        if isinstance(news, m.Hint | m.Caution):
            self.saved.note_assist("hint", seat)
            self._queues[seat].append(news)
        else:
            self._apply(news)

    def _waiting_for(self) -> tuple[int, ...]:
        deal = self._deal
        if deal.phase is Phase.DECLARING and self._declaring_in_turn:
            first = deal.declarations[-1].seat + 1 if deal.declarations else deal.dealer
            return (next(seat for seat in seats_from(first) if seat in deal.to_act),)
        return deal.to_act

    def _is_computer(self, seat: int) -> bool:
        return seat in self._auto or not self.saved.players[seat].is_person

    def _is_planned_for(self, seat: int) -> bool:
        return self._is_computer(seat) or (self._deal.phase is Phase.DECLARING and self._passes_unasked(seat))

    def _plan(self, seat: int) -> None:
        """Start on the seat's next action, if no person has to choose it."""
        if seat in self._plans:
            return
        deal, player = self._deal, self.saved.players[seat]
        if deal.phase is Phase.DECLARING and self._passes_unasked(seat):
            # Among other people, a pass that always came at once would tell of an empty hand.
            delay = self._timing.uniform(*DECLARING_MOMENT) if self._remote else self._pace.play
            self._plans[seat] = _Plan(self._now + delay, self._thinker.passing(seat))
        elif self._is_computer(seat):
            if deal.phase in (Phase.DEALING, Phase.DECLARING) and not self._declaring_in_turn:
                delay = self._timing.uniform(*DECLARING_MOMENT)
            else:
                delay = self._pace.burying if deal.phase is Phase.BURYING else self._pace.play
            level = STRONGEST if player.is_person else player.level
            self._plans[seat] = _Plan(
                self._now + delay, self._thinker.ask(level, view_of(self.saved.match, seat))
            )

    def _passes_unasked(self, seat: int) -> bool:
        """In turns only an unopposed declarer is skipped: skipping an empty-handed seat would tell on it."""
        deal = self._deal
        if self._declaring_in_turn:
            return bool(deal.declarations) and deal.declarations[-1].seat == seat
        return self.saved.players[seat].is_person and not view_of(self.saved.match, seat).declarable

    def _deal_to(self, dealt: int) -> None:
        self.saved.match = with_deal(self.saved.match, deal_cards(self._deal, dealt))
        seat = (self._deal.shuffle.first + dealt - 1) % SEATS
        if self._deal.phase is Phase.DECLARING:
            # A "not yet" decided on part of a hand is no pass.
            self._plans.clear()
            self._saver.save(self.saved)
        elif not self._declaring_in_turn and view_of(self.saved.match, seat).declarable:
            self._plan(seat)
        self._watch_for_chances()
        self._publish(Event(Happened.DEALT, seat))

    def _watch_for_chances(self, actor: int | None = None) -> None:
        seat = self._pauses_for
        self._pause.watch(None if seat is None else view_of(self.saved.match, seat), just_acted=actor == seat)

    def _keep_dealing(self) -> None:
        self._pause.on = False
        self._publish()

    def _hurry(self) -> None:
        if self._deal.phase is Phase.DEALING:
            self._deal_to(self._deal.rules.cards_to_deal)
            if len(self._people) == 1 and view_of(self.saved.match, self._people[0]).declarable:
                self._quiet_until = self._now + MOMENT_AFTER_SKIP
        elif self._deal.phase is Phase.PLAYING:
            self._quiet_until = self._now

    def _act_for_person(self, command: m.Act) -> None:
        action = command.action
        if action.seat not in range(SEATS):
            return
        in_turn = action.seat in self._waiting_for() or (
            isinstance(action, Declare) and not self._declaring_in_turn
        )
        if command.moment != self._moment:
            refusal: Refusal | None = Refusal(Code.STALE)
        elif not in_turn or not self.saved.players[action.seat].is_person:
            refusal = Refusal(Code.NOT_YOUR_TURN)
        else:
            refusal = check(self._deal, action)
        if refusal:
            self._queues[action.seat].append(m.Refused(refusal))
        elif (
            command.tutored
            and isinstance(action, Bury | Play)
            and has_choice(view := view_of(self.saved.match, action.seat))
        ):
            self._coach.check(action, view)
        else:
            self._apply(action)

    def _act_for_computer(self, action: Action) -> None:
        if isinstance(action, Pass) and self._deal.phase is Phase.DEALING:
            return
        if action.seat in self._auto:
            self.saved.note_assist("auto", action.seat)
        self._apply(action)

    def _apply(self, action: Action) -> None:
        self.saved.match = with_deal(self.saved.match, apply(self._deal, action))
        if self._deal.outcome:
            self.saved.note_seated()
        events = events_of(action, view_of(self.saved.match, None))
        pauses = {
            Happened.THROW_FAILED: FAILED_THROW,
            Happened.TRICK_WON: self._pace.trick + self._pace.play / 2,
        }
        self._quiet_until = self._now + max(pauses.get(event.kind, 0.0) for event in events)
        self._plans.pop(action.seat, None)
        if not isinstance(action, Pass) or self._deal.phase is Phase.BURYING:
            self._move_on()
        self._watch_for_chances(action.seat)
        self._commit(*events)

    def _move_on(self) -> None:
        """Make stale whatever was chosen, or is being thought about, for the position before."""
        self._moment += 1
        self._plans.clear()
        self._coach.forget()
        self._thinker.stop()

    def _undo_allowed(self) -> bool:
        # A made-up position has no deck to be rebuilt from.
        whole = len(self._deal.shuffle.deck) == len(self._deal.rules.deck)
        return whole and not self._remote and (self.saved.open_hands or len(self._people) == 1)

    def _undo_point(self) -> int | None:
        """The latest burial or play by a person. Once the kitty is shown, the deal stands."""
        if self._deal.phase is not Phase.PLAYING or not self._undo_allowed():
            return None
        actions, people = self._deal.actions, self._people
        mine = (
            at
            for at, action in enumerate(actions)
            if isinstance(action, Bury | Play) and action.seat in people
        )
        return max(mine, default=None)

    def _undo(self) -> None:
        point = self._undo_point()
        if point is None:
            return
        seat = self._deal.actions[point].seat
        self.saved.note_assist("undo", seat)
        self.saved.match = with_deal(self.saved.match, rewound(self._deal, point))
        self._auto.discard(seat)
        self._move_on()
        self._commit(Event(Happened.UNDONE, seat))

    def _commit(self, *events: Event) -> None:
        self._saver.save(self.saved)
        self._publish(*events)

    def _publish(self, *events: Event) -> None:
        match, self._told_error = self.saved.match, self._saver.error
        waiting = self._waiting_for()
        if (
            self._deal.phase is Phase.DECLARING
            and self._declaring_in_turn
            and self._passes_unasked(waiting[0])
        ):
            waiting = ()
        state = m.RoomState(
            players=self.saved.players,
            open_hands=self.saved.open_hands,
            auto=tuple(sorted(self._auto)),
            waiting_for=waiting,
            moment=self._moment,
            deal_paused=self._pause.on,
            undo_allowed=self._undo_allowed(),
            can_undo=self._undo_point() is not None,
            planned_deals=self.saved.planned_deals,
            event=self.saved.event,
            known_cards=self.saved.known_cards,
            number=number_of(self._deal) if self._deal.outcome else "",
            results=tuple(result for deal in match.deals if (result := result_of(deal))),
            said=self._chatter.said,
            save_error=self._told_error,
        )
        for seat, queue in self._queues.items():
            queue.append(m.Update(view_of(match, seat), state, events))
