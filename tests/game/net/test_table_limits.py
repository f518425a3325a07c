"""Which tables a server keeps, and how its computer players share the cores."""

from concurrent.futures import BrokenExecutor, Future
from functools import partial
from types import SimpleNamespace

import pytest

from engine.shengji.match import view_of
from game.net import bot_pool, hosted_table, hub
from game.net import protocol as p
from game.rooms.thinking import Thinker, choose_action
from game.shengji.plugin import SHENGJI
from tests.support.online import (
    ONE_DEAL,
    READER,
    TEN_ROUNDS,
    caller,
    in_mid_play,
    reasons,
    run_until,
    table_of,
)
from tests.support.positions import stacked

DAY = 24 * 3600


def start_table(transport, address, *, leave=True):
    """Returns its code, or None if it was refused. With `leave` off, the player is cut off instead."""
    line = caller(transport, p.Open(TEN_ROUNDS), p.Ready(), address=address)
    if "busy" in reasons(line):
        return None
    seated = READER.news(line.heard[0])
    transport.advance(5)
    transport.advance(0)
    assert transport.hub.tables[seated.code].is_in_mid_match
    if leave:
        line.send(p.encoded(p.Leave()))
    line.close()
    return seated


def restart(transport, monkeypatch, after=0):
    now = hosted_table.time.time() + after
    monkeypatch.setattr(hosted_table, "time", SimpleNamespace(time=lambda: now))
    transport.close()
    transport.host()
    transport.advance(1)


@pytest.mark.parametrize("leave", [True, False])
def test_tables_that_an_address_has_left_do_not_count_against_it_and_still_take_it_back(transport, leave):
    seats = [start_table(transport, "10.0.0.8", leave=leave) for _ in range(6)]
    assert all(seats) and not reasons(caller(transport, p.Return(seats[0].token)))


@pytest.mark.parametrize("restarted", [False, True])
def test_a_full_server_gives_a_deserted_tables_place_to_a_new_one(
    transport, tmp_path, monkeypatch, restarted
):
    monkeypatch.setattr(hub, "MOST_TABLES", 3)
    cut_off = start_table(transport, "10.0.0.1", leave=False)
    first, second = (start_table(transport, f"10.0.0.{it}") for it in (2, 3))
    if restarted:
        restart(transport, monkeypatch)
    for address in ("10.0.0.4", "10.0.0.5"):
        assert not reasons(caller(transport, p.Open(TEN_ROUNDS), address=address))
    assert (
        cut_off.code in transport.hub.tables and not {first.code, second.code} & transport.hub.tables.keys()
    )
    assert reasons(caller(transport, p.Open(TEN_ROUNDS))) == ["busy"]
    transport.advance(31)
    assert not reasons(caller(transport, p.Open(TEN_ROUNDS))) and len(list(tmp_path.glob("hosted/*"))) == 3


def test_an_address_that_keeps_opening_tables_pushes_out_only_its_own(transport, monkeypatch):
    monkeypatch.setattr(hub, "MOST_TABLES", 6)
    paused = start_table(transport, "10.0.0.1")
    assert all(start_table(transport, "10.0.0.66") for _ in range(12)) and paused.code in transport.hub.tables


def test_a_waiting_room_that_was_cut_off_a_moment_ago_outlasts_a_deserted_match(transport, monkeypatch):
    monkeypatch.setattr(hub, "MOST_TABLES", 2)
    deserted = start_table(transport, "10.0.0.1")
    caller(transport, p.Open(TEN_ROUNDS), address="10.0.0.2").close()
    assert not reasons(caller(transport, p.Open(TEN_ROUNDS))) and deserted.code not in transport.hub.tables


def test_a_finished_table_goes_when_its_last_player_leaves(transport, tmp_path):
    (player,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: player.guest.view)
    player.guest.send(p.LastDeal(True))
    run_until(transport, lambda: player.is_done)
    player.guest.leave()
    assert not transport.hub.tables and not list(tmp_path.glob("hosted/*"))


def test_a_weeks_expiry_runs_on_across_restarts(transport, monkeypatch):
    code = start_table(transport, "10.0.0.1", leave=False).code
    for _ in range(3):
        restart(transport, monkeypatch, 2 * DAY)
        assert code in transport.hub.tables
    restart(transport, monkeypatch, 2 * DAY)
    assert not transport.hub.tables


def test_a_match_hosted_at_home_waits_for_a_month_and_more(transport):
    code = start_table(transport, "127.0.0.1").code
    transport.hub._anyone_opens = False
    transport.advance(40 * DAY)
    assert code in transport.hub.tables


def test_thinking_gets_shorter_as_moves_queue_and_long_again_afterwards(monkeypatch):
    monkeypatch.setattr(bot_pool, "usable_cores", lambda: 2)
    pool, times = bot_pool.BotPool(processes=False), []
    pool._executor = SimpleNamespace(submit=lambda think: times.append(think.args[-2]) or Future())
    for answer in [pool.ask(partial(choose_action, SHENGJI, "master", None)) for _ in range(100)]:
        answer.set_result(None)
    pool.ask(partial(choose_action, SHENGJI, "master", None))
    assert (times[0], times[19], times[99], times[100]) == (200, 40, 8, 200)


def test_a_pool_of_processes_goes_on_after_a_worker_is_killed():
    pool, view = bot_pool.BotPool(processes=True), view_of(stacked({}), 0)
    lost = pool.ask(partial(choose_action, SHENGJI, "regular", view))
    for worker in pool._executor._processes.values():
        worker.kill()
    assert isinstance(lost.exception(60), BrokenExecutor)
    assert pool.ask(partial(choose_action, SHENGJI, "regular", view)).result(60).seat == 0
    pool.close()


def test_a_move_that_was_lost_with_its_worker_is_asked_for_again(transport, monkeypatch):
    ask, lost = Thinker.ask, Future()
    lost.set_exception(BrokenExecutor())
    (player,) = table_of(transport, ONE_DEAL, 1)
    run_until(transport, in_mid_play(player))
    failures, plays = [lost], len(player.guest.view.plays)
    monkeypatch.setattr(Thinker, "ask", lambda *words: failures.pop() if failures else ask(*words))
    run_until(transport, lambda: len(player.guest.view.plays) > plays + 8)
    assert not failures
