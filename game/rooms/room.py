"""The room: a match of any game, the actions that move it on, and what each seat is told."""

from collections.abc import Sequence
from typing import Generic

from msgspec.structs import replace

from engine.games import UNDONE, AnyAction, Event, MatchT
from game.players import Player
from game.rooms import messages as m
from game.rooms.coaching import Coaching
from game.rooms.mailboxes import Mailboxes
from game.rooms.pace import Pace
from game.rooms.phrases import TablePhrases
from game.rooms.room_game import RoomGame
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.storage.saved_match import SavedMatch
from game.storage.troubles import Failure


def _is_another(new: Player, old: Player) -> bool:
    return replace(new, name=old.name, character=old.character) != old


class Room(Generic[MatchT]):
    """The match is saved after every action. `seed` fixes the cards. `remote` people have a screen each.

    Its game's turn policy does the pacing, `Coaching` the hints, and the `saver` the writing.
    """

    def __init__(
        self,
        saved: SavedMatch[MatchT],
        pace: Pace,
        saver: Saver,
        thinker: Thinker,
        seed: int | None = None,
        *,
        remote: bool = False,
    ) -> None:
        assert isinstance(saved.game, RoomGame)
        self.saved, self._game = saved, saved.game
        self._saver, self._thinker, self._seed = saver, thinker, seed
        self._mail = Mailboxes(range(len(saved.players)))
        self._turns = self._game.turn_policy(
            saved, pace, thinker, self._publish_for_policy, remote=remote, seeded=seed is not None
        )
        self._coach = Coaching(self._game, thinker)
        self._phrases = TablePhrases()
        self._held = False
        self._told_error: Failure | None = None
        self._moment = 0
        if not saved.deals:
            saved.match = self._game.next_deal(saved.match, seed)
        self._turns.moment_changed()
        self._commit()

    def receive(self, seat: int | None) -> list[m.Message]:
        return self._mail.take(seat)

    def close(self) -> None:
        self._thinker.close()
        self._saver.save(self.saved)
        self._saver.wait()

    def hold(self, on: bool) -> None:
        """While it is held, no card goes out and no computer moves: a script does that with `play`."""
        self._held = on

    def set_position(self, match: MatchT) -> None:
        """Clear the table, and set out another position."""
        self.saved.match = match
        self._turns.stop_finishing()
        self._turns.auto.clear()
        self._next_moment()
        self._commit(Event(UNDONE, 0))

    def submit(self, command: m.Command) -> None:
        saved, game, turns = self.saved, self._game, self._turns
        match command:
            case m.Act() if command.action.seat in range(len(saved.players)):
                self._act_for_person(command)
            case m.AskHint(seat=seat) if seat in turns.waiting_for():
                self._coach.ask(command, game.view_of(saved.match, seat))
            case m.Say() if self._phrases.hear(command, saved.players, turns.now):
                self.publish()
            case m.Undo() if turns.can_undo:
                self._undo()
            case m.SetAuto(seat=seat, on=on):
                turns.stop_finishing()
                turns.auto = turns.auto | {seat} if on else turns.auto - {seat}
                self.publish()
            case m.SetGroups():
                saved.groups = {**saved.groups, command.seat: command.groups}
                self._saver.save(saved)
            case m.SetPlayer() if not saved.event:
                self._set_player(command.seat, command.player)
            case m.SetLastDeal(on=on) if not (saved.is_over or saved.event):
                saved.match = game.with_deal_limit(
                    saved.match, len(saved.deals) if on else saved.planned_deals
                )
                self._commit()
            case m.Hurry():
                turns.hurry()
            case m.FinishDeal() if not turns.remote:
                turns.finish()
                self._next_moment()
                self.publish()
            case m.KeepDealing():
                turns.keep_dealing()
            case m.NextDeal() if saved.deals[-1].is_over and not saved.is_over:
                self.deal_next(self._seed)

    def deal_next(self, seed: int | str | None) -> None:
        self.saved.match = self._game.next_deal(self.saved.match, seed)
        self._turns.deal_begun()
        self._next_moment()
        self._commit()

    def tick(self, seconds: float) -> None:
        turns = self._turns
        turns.now += seconds
        self._saver.retry(self.saved, seconds)
        if self._phrases.has_reply(turns.now) or self._saver.error != self._told_error:
            self.publish()
        for seat, news in self._coach.news():
            if isinstance(news, m.Hint | m.Caution):
                self.saved.note_assist("hint", seat)
                self._mail.send(seat, news)
            else:
                self.play(news)
        turns.advance(held=self._held)
        if not self._held and not self._saver.busy and (action := turns.take_due()):
            if action.seat in turns.auto:
                self.saved.note_assist("auto", action.seat)
            self.play(action)

    def play(self, action: AnyAction) -> None:
        """Make an action that is known to be legal."""
        saved, before = self.saved, self.saved.match
        saved.note_helper(
            "auto" if action.seat in self._turns.auto else "hint" if self._coach.has_advised(action) else None
        )
        saved.match = self._game.apply(before, action)
        if saved.deals[-1].is_over:
            saved.note_seated()
            saved.groups = {}
            self._turns.stop_finishing()
        events = self._game.events_of(saved.match, action)
        if self._turns.changes_moment(before, action):
            self._next_moment()
        self._turns.action_made(action, events)
        self._commit(*events)

    def _act_for_person(self, command: m.Act) -> None:
        game, match, action = self._game, self.saved.match, command.action
        if command.moment != self._moment:
            refusal = game.refusal("stale")
        elif not self._turns.is_in_turn(action):
            refusal = game.refusal("not_your_turn")
        else:
            refusal = game.check(match, action)
        if refusal is not None:
            self._mail.send(action.seat, m.Refused(refusal))
        elif (
            command.tutor
            and not self._coach.has_advised(action)
            and game.is_tutored(view := game.view_of(match, action.seat), action)
        ):
            self._coach.check(action, view, command.tutor)
        else:
            self.play(action)

    def _set_player(self, seat: int, player: Player) -> None:
        saved = self.saved
        if not saved.deals[-1].is_over and _is_another(player, saved.players[seat]):
            saved.note_assist("swap", seat)
        self._turns.stop_finishing()
        saved.players = (*saved.players[:seat], player, *saved.players[seat + 1 :])
        self._turns.auto.discard(seat)
        self._next_moment()
        self._commit()

    def _undo(self) -> None:
        seat, self.saved.match = self._turns.undone()
        self.saved.note_assist("undo", seat)
        self._turns.stop_finishing()
        self._turns.auto.discard(seat)
        self._next_moment()
        self._commit(Event(UNDONE, seat))

    def _next_moment(self) -> None:
        """Make stale whatever was chosen, or is being thought about, for the position before."""
        self._moment += 1
        self._turns.moment_changed()
        self._coach.forget()
        self._thinker.stop()

    def _publish_for_policy(self, events: Sequence[Event]) -> None:
        """Cards that go out are saved once, when the deal waits for someone."""
        if events and self.saved.deals[-1].to_act:
            self._saver.save(self.saved)
        self.publish(*events)

    def _commit(self, *events: Event) -> None:
        self._saver.save(self.saved)
        self.publish(*events)

    def publish(self, *events: Event) -> None:
        saved, game, turns, self._told_error = self.saved, self._game, self._turns, self._saver.error
        state = m.RoomState(
            players=saved.players,
            former_players=saved.former_players,
            open_hands=saved.open_hands,
            auto=tuple(sorted(turns.auto)),
            waiting_for=turns.shown_waiting_for(),
            moment=self._moment,
            deal_paused=turns.paused,
            finishing=turns.finishing,
            undo_allowed=turns.undo_allowed,
            can_undo=turns.can_undo,
            planned_deals=saved.planned_deals,
            event=saved.event,
            is_practice=saved.is_practice,
            number=game.deal_code(saved.match),
            results=game.results(saved.match),
            said=self._phrases.said,
            save_error=self._told_error.text if self._told_error else None,
            save_errno=self._told_error.errno if self._told_error else "",
        )
        self._mail.send_each(lambda seat: m.Update(game.view_of(saved.match, seat), state, events))
