"""One table at a host: its waiting room, its shuffles, and cover for whoever drops out."""

import contextlib
import math
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.net import protocol as p
from game.net.hosted_room import HostedRoom
from game.net.seats import Occupant, Peer, Seats
from game.net.shuffling import Shuffling, digest_of, seed_from
from game.net.table_files import KeptSeat, KeptTable, TableFiles
from game.net.turn_clock import TurnClock
from game.plugin import Games
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.rooms.saving import RETRY_SECONDS, Saver
from game.rooms.thinking import Thinker
from game.storage.records import record_of
from game.storage.saved_match import SavedMatch

# In seconds.
COVER_AFTER, COVER_AFTER_RESTART, SEAT_HELD = 10, 30, 60
# A locked phone is covered only once the table has waited so long for it.
PHONE_WAIT, PHONE_SEAT_HELD = 60, 300
_SHUFFLE_STEP, _LAGGARDS_WAIT, _UNATTENDED_WAIT = 5, 30, 12


class HostResources(NamedTuple):
    """What all of a host's tables share. Without a `disk` thread, files are written at once."""

    games: Games
    files: TableFiles
    pace: Pace
    thinker: Callable[[], Thinker]
    disk: Executor | None


def _restored(kept: KeptSeat, *, started: bool) -> Occupant:
    in_play, waiting = (PHONE_WAIT, PHONE_SEAT_HELD) if kept.phone else (COVER_AFTER_RESTART, SEAT_HELD)
    fields = {key: value for key, value in asdict(kept).items() if key != "seat"}
    return Occupant(**fields, due=in_play if started else waiting, awaited_until=COVER_AFTER_RESTART)


class HostedTable:
    """Its time stands still while nobody is there. `unattended` is for how long that has been so.

    Once it `is_closed`, its finished match may still be looked at, but no other is played.
    """

    def __init__(
        self, code: str, kept: KeptTable, saved: SavedMatch | None, resources: HostResources
    ) -> None:
        self.code, self.terms, self._match, self._resources = code, kept.terms, kept.match, resources
        self.is_closed = False
        taken = {each.seat: _restored(each, started=saved is not None) for each in kept.seats}
        self.seats = Seats(kept.terms.setup.players, taken)
        self.unattended = max(0.0, time.time() - kept.unattended_since) if kept.unattended_since else 0.0
        self._now = self._since_retry = 0.0
        self._shuffles = kept.shuffles
        self._shuffling: Shuffling | None = None
        self._shuffle_due = self._next_deal_due = math.inf
        self._clock = TurnClock()
        self._awaited: tuple[int, ...] = ()
        self._proved = 0
        self._saver = Saver(self._write, threaded=resources.disk is not None, pool=resources.disk)
        self._room = self._room_for(saved) if saved else None
        if taken and not saved:
            self._save()
        for seat, each in self.seats.seated.items():
            self._set_auto(seat, each.auto)
        self._send_news()

    @property
    def started(self) -> bool:
        return bool(self._room or self._shuffling)

    @property
    def is_over(self) -> bool:
        return self._room is not None and self._room.saved.is_over

    @property
    def is_in_mid_match(self) -> bool:
        return self._room is not None and not self.is_over

    @property
    def is_deserted(self) -> bool:
        """Whether everyone has chosen to leave."""
        return all(each.left for each in self.seats.members.values())

    def attach(self, occupant: Occupant, peer: Peer) -> None:
        occupant.peer, occupant.left, self.unattended = peer, False, 0
        occupant.phone = peer.is_phone
        for news in occupant.last_match:
            peer.send(p.encoded(news))
        self._welcome(occupant) if self.started else self.send_roster()

    def _welcome(self, occupant: Occupant) -> None:
        """Bring them up to date with the match in hand."""
        seat, occupant.last_match = self.seats.seat_of(occupant), ()
        self.send_roster()
        if room := self._room:
            self._save()
            for news in self._catch_up(room, seat):
                self.seats.send(seat, news)
            self._set_auto(seat, occupant.auto)
        if self._shuffling and not self._shuffling.sealed:
            self.seats.send(seat, p.Commitment(self._shuffling.deal, digest_of(self._shuffling.secret)))
        self._send_news()

    def _catch_up(self, room: HostedRoom, seat: int) -> list[p.News]:
        return [*self._proofs(room.saved), room.update_for(seat, self._seconds_left)]

    def detach(self, occupant: Occupant, *, for_good: bool = False) -> None:
        seat, asleep = self.seats.seat_of(occupant), occupant.phone and not for_good
        holds_cards = self.started and seat not in p.WATCHERS
        in_play, waiting = (PHONE_WAIT, PHONE_SEAT_HELD) if asleep else (COVER_AFTER, SEAT_HELD)
        occupant.peer, occupant.left, occupant.awaited_until = None, for_good, self._now + COVER_AFTER
        occupant.due = self._now + (0 if for_good else in_play if holds_cards else waiting)
        if for_good:
            occupant.ready = occupant.auto = False
            if not holds_cards:
                del self.seats.taken[seat]
        self.send_roster()
        if self._room and (for_good or not self.seats.present):
            self._save()

    def remove(self, occupant: Occupant) -> None:
        """Their token no longer works."""
        occupant.new_token()
        self.detach(occupant, for_good=True)
        self._save()
        self._advance()

    def handle(self, occupant: Occupant, request: p.AtTable) -> bool:
        """Says whether the request made sense here. One that does not changes nothing."""
        seat, room, shuffling = self.seats.seat_of(occupant), self._room, self._shuffling
        match request:
            case p.PlayAgain() if occupant.last_match or self.is_over:
                self._play_again(occupant)
            case _ if occupant.last_match:
                return False
            case p.StopMatch() if room and seat == self.seats.owner and not shuffling:
                self._stop_match(room)
            case p.Sit() if not self.started:
                self.seats.move(seat, request.seat)
                self.send_roster()
            case p.Sit() if seat in p.WATCHERS and self.is_in_mid_match:
                self.seats.ask_for(occupant, request.seat)
                self.send_roster()
            case p.SetTerms() if seat == self.seats.owner and not self.started:
                return self._set_terms(request.terms)
            case p.Ready() if self._is_between_deals and seat not in p.WATCHERS:
                occupant.ready = request.on
                if room:
                    self._next_deal_due = min(self._next_deal_due, self._now + _LAGGARDS_WAIT)
                    self._save()
                self.send_roster()
            case p.Pledge() if shuffling and shuffling.deal == request.deal:
                shuffling.pledge(seat, request.digest)
            case p.Reveal() if shuffling and shuffling.deal == request.deal:
                shuffling.reveal(seat, request.value)
            case p.Act() | p.Say() | p.Auto() if seat <= m.SITTING_OUT:
                return False
            case p.Act() if room and room.act(seat, request):
                pass
            case p.Say() if room:
                room.submit(m.Say(seat, request.phrase))
            case p.Auto() if room:
                occupant.auto = request.on
                self._set_auto(seat, request.on)
                self._save()
            case p.LastDeal() if room and seat == self.seats.owner and not shuffling:
                room.submit(m.SetLastDeal(request.on))
                self._proved = 0
            case _:
                return False
        self._advance()
        return True

    def _set_terms(self, terms: p.Terms) -> bool:
        if not self.seats.has_room_for(len(terms.setup.players)):
            return False
        self.terms = terms
        self.seats.resize(terms.setup.players)
        self._call_from_result()
        self.send_roster()
        return True

    def _call_from_result(self) -> None:
        for each in [it for it in self.seats.taken.values() if it.peer and it.last_match]:
            self._welcome(each)

    def _stop_match(self, room: HostedRoom) -> None:
        self._clear_table(room)
        for each in self.seats.taken.values():
            each.last_match = ()
        self.send_roster()

    def _play_again(self, occupant: Occupant) -> None:
        """The owner is not yet ready, since they may want to change the game."""
        if self._room and self.is_over:
            self._clear_table(self._room)
        occupant.ready = self.seats.seat_of(occupant) != self.seats.owner
        self._welcome(occupant)

    def _clear_table(self, room: HostedRoom) -> None:
        """Everyone stays at the result until they ask for more."""
        rosters = self._rosters()
        for seat, each in list(self.seats.taken.items()):
            each.last_match = each.last_match or [rosters[seat], *self._catch_up(room, seat)]
            each.ready, each.auto, each.wants, each.admitted = False, False, None, False
            each.due = self._now + (PHONE_SEAT_HELD if each.phone else SEAT_HELD)
            each.awaited_until = self._now + COVER_AFTER
            if each.left:
                del self.seats.taken[seat]
        room.close()
        self._room, self._shuffles, self._proved, self._match = None, [], 0, self._match + 1
        self._clock = TurnClock()
        self._next_deal_due = math.inf

    def tick(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS and self.code in self._resources.files.unsaved:
            self._save()
        if not self.seats.present:
            self.unattended += seconds
            return
        if self._room and max(self.seats.present) <= m.SITTING_OUT:
            return
        self._now += seconds
        for seat, each in list(self.seats.taken.items()):
            if each.phone and not each.left and self._room and seat >= 0 and not self._waits_for(seat):
                each.due = self._now + PHONE_WAIT
            gone = each.peer is None and self._now >= each.due
            if gone and (seat in p.WATCHERS or not self.started):
                self.detach(each, for_good=True)
            elif self._room and (
                gone or (self._clock.has_run_out(self._now) and seat in self._room.state.waiting_for)
            ):
                if not gone and seat not in self._room.state.auto:
                    self._room.timed_out.add(seat)
                self._set_auto(seat, True)
        if self._room:
            self._room.tick(seconds)
        self._advance()

    def close(self) -> None:
        if self._room:
            self._room.close()
        elif self.code in self._resources.files.unsaved:
            self._save()

    @property
    def _is_between_deals(self) -> bool:
        settled = self._room is None or self._room.view.is_over
        return settled and not self._shuffling and not self.is_over

    @property
    def _seconds_left(self) -> float | None:
        return self._clock.seconds_left(self._now)

    def _waits_for(self, seat: int) -> bool:
        """Once the computer covers a seat, it does so until its person is back."""
        return self._room is not None and seat in (*self._room.state.waiting_for, *self._room.state.auto)

    def _set_auto(self, seat: int, on: bool) -> None:
        if self._room and seat > m.SITTING_OUT and (seat in self._room.state.auto) != on:
            if not on:
                self._room.timed_out.discard(seat)
            self._room.submit(m.SetAuto(seat, on))
            self._room.refresh()
            if not on and seat in self._room.state.waiting_for:
                self._clock.restart_for(seat, self._now, self._turn_seconds(self._room))

    def _turn_seconds(self, room: HostedRoom) -> int:
        return self.terms.clock * self.terms.game.clock_factor(room.view) if room.state.waiting_for else 0

    def _advance(self) -> None:
        self._send_news()
        if self._awaited != self._who_is_awaited():
            self.send_roster()
        if self._is_between_deals and self._all_are_ready():
            self._begin_shuffle()
        if self._shuffling:
            self._advance_shuffle(self._shuffling)

    def _who_is_awaited(self) -> tuple[int, ...]:
        """For the next deal. A match starts without someone who stays away, and the computer covers."""
        if not self._is_between_deals:
            return ()
        unready = {
            seat: each
            for seat, each in self.seats.members.items()
            # A computer that is away would miss the shuffle. A phone has no part in it.
            if not (each.ready and (each.peer or each.phone))
        }
        if self._room:
            return tuple(seat for seat in unready if seat not in (m.SITTING_OUT, *self._room.state.auto))
        return tuple(seat for seat, each in unready.items() if each.peer or self._now < each.awaited_until)

    def _all_are_ready(self) -> bool:
        members, seated = self.seats.members.values(), self.seats.seated
        if self._room is None:
            return bool(seated) and any(each.peer for each in members) and not self._awaited
        if seated.keys() - set(self._room.state.auto):
            return self._now >= self._next_deal_due or not self._awaited
        self._next_deal_due = min(self._next_deal_due, self._now + _UNATTENDED_WAIT)
        return self._now >= self._next_deal_due or all(each.ready for each in members if each.peer)

    def _begin_shuffle(self) -> None:
        self._call_from_result()
        self._shuffling = Shuffling(1 + (len(self._room.saved.deals) if self._room else 0))
        self._shuffle_due, self._next_deal_due = self._now + _SHUFFLE_STEP, math.inf
        self.seats.send_all(p.Commitment(self._shuffling.deal, digest_of(self._shuffling.secret)))

    def _advance_shuffle(self, shuffling: Shuffling) -> None:
        late = self._now >= self._shuffle_due
        present = {seat for seat, each in self.seats.taken.items() if each.peer and not each.phone}
        if not shuffling.sealed:
            if late or present <= shuffling.pledges.keys():
                shuffling.sealed, self._shuffle_due = True, self._now + _SHUFFLE_STEP
                self.seats.send_all(p.Pledges(shuffling.deal, shuffling.pledges))
        elif late or present & shuffling.pledges.keys() <= shuffling.values.keys():
            self._shuffles = [*(it for it in self._shuffles if it.deal == shuffling.deal - 1), shuffling]
            self._shuffling = None
            self._deal(seed_from(shuffling.secret, shuffling.values))

    def _deal(self, seed: str) -> None:
        if room := self._room:
            newcomers = self.seats.due_to_sit()
            for seat, each in newcomers.items():
                room.hand_over(seat, each.player)
            # They must hear the last of this deal as watchers.
            self._send_news()
            for seat, each in newcomers.items():
                self.seats.seat_watcher(each, seat)
            covered = list(room.state.auto)
            room.deal_next(seed)
            room.refresh()
        else:
            saved = self.terms.game.new_match(replace(self.terms.setup, players=self.seats.players))
            saved.match = saved.game.next_deal(saved.match, seed)
            self._room = self._room_for(saved)
            covered = [seat for seat, each in self.seats.seated.items() if not (each.peer or each.ready)]
        for seat in covered:
            self._set_auto(seat, True)
        for each in self.seats.taken.values():
            each.ready = False
        self.send_roster()
        self._save()
        self._send_news()

    def _room_for(self, saved: SavedMatch) -> HostedRoom:
        return HostedRoom(saved, self._resources.pace, self._saver, self._resources.thinker())

    def _send_news(self) -> None:
        if (room := self._room) is None:
            return
        room.refresh()
        turn = room.state.moment, bool(room.state.waiting_for)
        self._clock.follow(turn, self._now, self._turn_seconds(room))
        for seat, news in room.news(self.seats.present, self._seconds_left):
            self.seats.send(seat, news)
        if room.view.is_over and self._proved != (number := room.view.deal_number):
            self._proved = number
            for proof in self._proofs(room.saved)[-1:]:
                self.seats.send_all(proof)

    def _proofs(self, saved: SavedMatch) -> list[p.Proof]:
        """For the latest finished deals, oldest first. They hold nothing of the deal in progress."""
        return [
            p.Proof(it.deal, it.secret, it.values, p.raw(record_of(saved.up_to(it.deal))))
            for it in self._shuffles
            if it.deal <= saved.finished_deals
        ]

    def send_roster(self) -> None:
        self._awaited = self._who_is_awaited()
        for seat, roster in self._rosters().items():
            self.seats.send(seat, roster)
        if self._room is None:
            self._save()

    def _rosters(self) -> dict[int, p.Roster]:
        return self.seats.rosters(self.terms, self._match, self._awaited, started=self._room is not None)

    def _save(self) -> None:
        self._since_retry = 0.0
        if self._room:
            self._saver.save(self._room.saved)
        else:
            with contextlib.suppress(OSError):
                self._write(None)

    def _write(self, saved: SavedMatch | None) -> None:
        seats = [
            KeptSeat(seat, it.player, it.digest, it.left, it.phone, it.ready, it.auto, it.wants, it.admitted)
            for seat, it in list(self.seats.taken.items())
        ]
        since = None if self.seats.present else time.time() - self.unattended
        kept = KeptTable(self.terms, seats, self._shuffles, unattended_since=since, match=self._match)
        self._resources.files.write(self.code, kept, saved)
