import threading
import time
from functools import partial

from engine.shengji.actions import Declare, Pass, Play
from engine.shengji.match import Match, view_of
from engine.shengji.refusals import Code
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker, choose_action
from game.settings import Settings
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.helpers import people_at
from tests.support.positions import stacked


def room_for(match, *people, threaded=False):
    saved = SavedMatch(SHENGJI, "test", match, people_at(*people))
    return Room(
        saved,
        Pace(Settings()),
        Saver(lambda saved: None),
        Thinker(seed=0, threaded=threaded, think_ms=1),
        seed=1,
    )


def test_a_card_being_dealt_makes_no_declaration_stale():
    room = room_for(Match(), 0)
    while not (update := room.receive(0)[-1]).view.declarable:
        room.tick(0.09)
    room.tick(0.2)
    room.submit(m.Act(Declare(0, update.view.declarable[0]), update.room.moment))
    assert room.receive(0)[-1].view.standing.seat == 0


def test_a_repeated_action_is_refused_to_its_seat_alone():
    room = room_for(stacked({0: "AS AS"}), 0)
    command = m.Act(Play(0, ("AS",)), room.receive(0)[-1].room.moment)
    room.submit(command)
    room.submit(command)
    assert room.receive(0)[-1].refusal.code is Code.STALE
    assert all(isinstance(message, m.Update) for message in room.receive(1) + room.receive(None))


def test_nobody_acts_for_a_computer_or_out_of_turn():
    room = room_for(Match(), 0, 1, 2)
    room.submit(m.Hurry())
    state = room.receive(None)[-1].room
    for seat in {0, 1, 2, 3} - (set(state.waiting_for) & set(state.people)):
        room.submit(m.Act(Pass(seat), state.moment))
        assert room.receive(seat)[-1].refusal.code is Code.NOT_YOUR_TURN


def test_computers_finish_a_deal_on_the_worker_thread():
    room = room_for(stacked({}), threaded=True)
    while room.saved.match.deal.outcome is None:
        room.tick(1)
    room.close()
    assert len(room.receive(None)[-1].room.results) == 1


def test_stopping_cuts_short_a_search_that_would_never_end():
    thinker, view = Thinker(think_ms=10**9), view_of(stacked({}), 0)
    abandoned = thinker.ask(partial(choose_action, SHENGJI, "master", view))
    while not (abandoned.running() or abandoned.done()):
        time.sleep(0.001)
    thinker.stop()
    assert thinker.ask(partial(choose_action, SHENGJI, "regular", view)).result(timeout=60).seat == 0
    thinker.close()


def test_a_slow_disk_holds_up_no_move_and_closing_waits_for_the_last_save():
    disk_free, written = threading.Event(), []

    def write(saved):
        assert disk_free.wait(60)
        written.append(saved.match)

    saved = SavedMatch(SHENGJI, "test", stacked({0: "AS"}), people_at(0, 1))
    room = Room(saved, Pace(Settings()), Saver(write), Thinker(threaded=False))
    room.submit(m.Act(Play(0, ("AS",)), 0))
    assert room.receive(None)[-1].view.table and not written
    disk_free.set()
    room.close()
    assert written[-1] == saved.match


def test_a_save_that_fails_later_is_still_reported():
    def write(saved):
        raise OSError(28, "No space")

    saver = Saver(write)
    room = Room(SavedMatch(SHENGJI, "test", stacked({}), people_at(0)), Pace(Settings()), saver, Thinker())
    saver.wait()
    room.tick(0)
    assert room.receive(None)[-1].room.save_error == "No space"
