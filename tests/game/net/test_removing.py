"""Who may find a table, and how its owner sends a person away."""

import pytest

from game.net import protocol as p
from tests.support.memory_phone import MemoryPhone
from tests.support.network_tour import own_code
from tests.support.online import (
    ONE_DEAL,
    READER,
    both_games,
    caller,
    host_a_match,
    reasons,
    run_until,
    seat,
)

STRANGER = "192.168.1.66"


@pytest.mark.parametrize("game", ["shengji", "niuniu"])
def test_a_table_for_phones_needs_its_code(rig, game):
    rig.click("friends", "phones", f"game:{game}", "start")
    rig.wait_for("cannot_connect")
    assert READER.news(caller(rig.transport, p.ListTables(), address=STRANGER).heard[0]).tables == ()
    stranger, invited = MemoryPhone(rig.transport, STRANGER), MemoryPhone(rig.transport, code=own_code(rig))
    rig.wait(2)
    assert "join" in invited.offered and own_code(rig) not in stranger.text and "join" not in stranger.offered


def test_the_window_removes_a_phone_that_blocks_the_start(rig):
    rig.click("friends", "phones", "start")
    rig.wait_for("cannot_connect")
    invited, stranger = (
        MemoryPhone(rig.transport, it, code=own_code(rig)) for it in ("192.168.1.5", STRANGER)
    )
    invited.press("join", "ready", name="Ann")
    stranger.press("join", name="Mallory")
    rig.click(rig.wait_for("ready"), "remove:1")
    assert "Mallory will have to leave" in rig.text
    rig.click("yes")
    rig.wait_until(lambda: rig.tables.session)
    assert "has removed you" in stranger.text and not stranger.screen["kept"]["token"]
    assert [it.name for it in rig.network.guest.roster.players if it.is_person] == ["Ann"]


@both_games
def test_in_a_match_the_computer_takes_the_seat_and_the_token_stops_working(rig, terms):
    friend = host_a_match(rig, terms)
    rig.click("menu", "people", "remove:1", "yes")
    rig.wait_until(lambda: 1 in rig.tables.session.client.state.auto)
    assert friend.guest.failure == "removed" and "Nobody else" in rig.text
    rig.transport.close()
    rig.transport.host()
    assert reasons(caller(rig.transport, p.Return(friend.guest.ticket.token))) == ["no_seat"]


def test_someone_who_was_removed_must_wait_a_minute(transport):
    owner = seat(transport, p.Open(ONE_DEAL), 4).guest
    join = p.Join(owner.ticket.code)
    caller(transport, join, address=STRANGER)
    owner.send(p.Remove(1))
    assert reasons(caller(transport, join, address=STRANGER)) == ["removed"]
    transport.advance(61)
    assert reasons(caller(transport, join, address=STRANGER)) == []


def test_only_the_owner_removes_and_never_one_who_came_earlier(transport):
    first = caller(transport, p.Open(ONE_DEAL))
    (table,) = transport.hub.tables.values()
    second = caller(transport, p.Join(table.code))
    third = caller(transport, p.Join(table.code), p.Remove(1))
    first.close()
    second.send(p.encoded(p.Remove(0)))
    assert reasons(second) == reasons(third) == ["not_allowed"] and len(table.seats.taken) == 3


def test_a_phone_that_owns_the_table_removes_before_and_during_the_match(transport):
    opener = caller(transport, p.Open(ONE_DEAL))
    (code,) = transport.hub.tables
    owner, second, third = (MemoryPhone(transport, code=code) for _ in range(3))
    for phone in (owner, second, third):
        phone.press("join")
    opener.send(p.encoded(p.Leave()))
    transport.advance(0.1)
    assert not any(name.startswith("remove") for name in second.offered)
    owner.press("remove:3", "remove", "ready")
    second.press("ready")
    run_until(transport, lambda: "menu" in owner.offered)
    owner.press("menu", "people", "remove:2", "remove")
    transport.advance(0.1)
    assert all("has removed you" in phone.text for phone in (second, third)) and "menu" in owner.offered
