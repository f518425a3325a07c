"""Going back to a seat: after the host has moved, and from a folder that two windows share."""

import subprocess
import sys

import pygame
import pytest

from game.game_settings import settings_file
from game.net import protocol as p
from game.net.tickets import tickets_file
from game.storage.claims import Claims
from tests.game.storage.test_database import HOLD_CLAIMS
from tests.support.helpers import ROOT
from tests.support.memory_transport import ADDRESS, MemoryConnection, MemoryTransport
from tests.support.network_tour import add_guest, own_code
from tests.support.online import TEN_ROUNDS, both_games, host_a_match, join_a_match
from tests.support.rig import Rig

MOVED = "ws://192.168.1.77:7717"


def move_host(rig, *, announced=True):
    rig.transport.close()
    rig.transport.address = MOVED
    if not announced:
        rig.transport.nearby = list
    rig.transport.host()


def type_code(rig, code, address=""):
    rig.click("join", "code")
    rig.send(pygame.TEXTINPUT, text=code)
    rig.click("address")
    rig.send(pygame.TEXTINPUT, text=address)
    rig.click("start")


def is_seated(rig):
    guest = rig.network.guest
    return guest and guest.connected and guest.roster.seat == 1 and rig.has("auto")


@both_games
def test_a_guest_at_the_table_follows_a_host_that_has_moved(rig, tmp_path, terms):
    join_a_match(rig, terms)
    move_host(rig)
    rig.wait(0)
    rig.wait_until(lambda: is_seated(rig))
    assert [it.address for it in tickets_file(tmp_path).content.tickets] == [MOVED]


@pytest.mark.parametrize("way", ["ticket", "code", "code and address"])
def test_a_guest_who_has_left_finds_the_seat_at_a_host_that_has_moved(rig, way):
    join_a_match(rig, TEN_ROUNDS)
    code = own_code(rig)
    rig.click("menu", "lobby")
    move_host(rig, announced=way != "code and address")
    rig.click("return") if way == "ticket" else type_code(rig, code, "192.168.1.77" * (way != "code"))
    rig.wait_until(lambda: is_seated(rig))
    assert [it.address for it in rig.network.tickets] == [MOVED]


def test_a_nearby_host_that_only_claims_the_seat_is_not_given_the_token(rig, tmp_path):
    join_a_match(rig, TEN_ROUNDS)
    token, stranger, sent = rig.network.guest.ticket.token, MemoryTransport(tmp_path / "other"), []
    stranger.host()
    rig.transport.close()

    def dial(address):
        line = MemoryConnection(stranger.hub if address == MOVED else None)
        line.tamper = lambda text: text.replace("null", f'"{"0" * 64}"')
        send = line.send
        line.send = lambda text: sent.append(text * (address == MOVED)) or send(text)
        return line

    rig.network.guest._dial, rig.network.guest._nearby = dial, lambda: [MOVED]
    for _ in range(20):
        rig.wait(1)
    assert "find_seat" in "".join(sent) and token not in "".join(sent)


@pytest.mark.parametrize("announced", [True, False])
def test_another_host_at_the_old_address_does_not_cost_the_seat(rig, tmp_path, announced):
    join_a_match(rig, TEN_ROUNDS)
    code, stranger, dial = own_code(rig), MemoryTransport(tmp_path / "other"), rig.transport.dial
    stranger.host()
    rig.click("menu", "lobby")
    move_host(rig, announced=False)
    rig.transport.dial = lambda address: stranger.dial(address) if address == ADDRESS else dial(address)
    began = rig.router.clock
    rig.transport.nearby = lambda: [MOVED] * (announced and rig.router.clock > began + 4)
    rig.click("return")
    if not announced:
        rig.wait_until(lambda: "That table has closed" in rig.text)
        rig.click("close")
        assert not rig.has("return")
        type_code(rig, code, "192.168.1.77")
    rig.wait_until(lambda: is_seated(rig))


@both_games
def test_a_host_in_mid_match_is_shown_the_way_in_while_a_friend_is_cut_off(rig, terms):
    host_a_match(rig, terms)
    way_in = f"{own_code(rig)[3:]}, address 192.168.1.23"
    assert way_in not in rig.text
    rig.transport.others.clear()
    rig.transport.connections[-1].close()
    rig.wait(0)
    assert way_in in rig.text
    rig.click("menu")
    assert way_in in rig.text


def test_a_host_with_no_network_is_told_so_until_there_is_one(rig):
    rig.transport.public_addresses = list
    rig.click("friends", "network", "host", "start")
    rig.wait_until(lambda: "No network yet" in rig.text)
    rig.transport.public_addresses = lambda: [MOVED]
    rig.wait(0)
    assert "192.168.1.77" in rig.text


def test_two_windows_keep_each_others_tickets_and_settings(rig, tmp_path):
    second = Rig(tmp_path, pixels=False)
    second.manager.services.network.transport = rig.transport
    rig.network.open_table(TEN_ROUNDS)
    rig.wait(0)
    second.manager.services.network.join(ADDRESS, own_code(rig))
    second.wait(0)
    assert sorted(it.hosted for it in tickets_file(tmp_path).content.tickets) == [False, True]
    second.manager.services.network.leave()
    assert [it.hosted for it in tickets_file(tmp_path).content.tickets] == [True]
    rig.services.preferences.change("large", True)
    second.manager.services.preferences.change("tutor", True)
    assert settings_file(tmp_path).content.large and settings_file(tmp_path).content.tutor


def test_a_seat_that_another_window_sits_in_is_not_taken_from_it(rig, tmp_path):
    join_a_match(rig, TEN_ROUNDS)
    rig.click("menu", "lobby")
    (ticket,) = rig.network.tickets
    command = [sys.executable, "-c", HOLD_CLAIMS, str(tmp_path), ticket.match]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as other:
        other.stdout.readline()
        rig.network._claims = Claims(tmp_path)
        rig.click("return")
        assert "in another Tieniu window" in rig.text
        rig.click("close")
        type_code(rig, ticket.code, "192.168.1.23")
        rig.wait_until(lambda: "Watch this table?" in rig.text)
        other.kill()


def test_the_firewalls_question_is_explained_once_before_anything_listens(rig, tmp_path):
    looked = []
    rig.settings.explained_firewall, rig.transport.nearby = False, lambda: looked.append(1) or []
    rig.click("friends", "network")
    rig.wait(1)
    assert "Allow" in rig.text and not looked
    rig.click("go_on")
    assert looked and rig.has("host") and settings_file(tmp_path).content.explained_firewall


def test_a_seat_that_has_lapsed_in_a_waiting_room_does_not_keep_its_code_from_joining(rig):
    code = add_guest(rig, p.Open(TEN_ROUNDS), 3).guest.ticket.code
    rig.click("friends", "network")
    rig.click(rig.wait_for("table:0"))
    rig.wait_for("ready")
    rig.network.guest._connection.close()
    rig.network.guest = None
    rig.nav.show_network()
    for _ in range(13):
        rig.wait(5)
    type_code(rig, code)
    rig.wait(0)
    assert rig.has("ready")


def test_a_seat_is_looked_for_by_its_code_among_several_hosts(rig):
    join_a_match(rig, TEN_ROUNDS)
    code = own_code(rig)
    rig.click("menu", "lobby")
    move_host(rig)
    rig.network.poller.close()
    rig.network.look_around = lambda *_: None
    type_code(rig, code)
    rig.wait_until(lambda: is_seated(rig))


def test_after_a_long_outage_a_stranger_at_the_old_address_still_leaves_time_to_search(rig, tmp_path):
    join_a_match(rig, TEN_ROUNDS)
    guest, stranger = rig.network.guest, MemoryTransport(tmp_path / "other")
    stranger.host()
    rig.transport.close()
    for _ in range(20):
        rig.wait(1)
    guest._dial = lambda address: (stranger if address == ADDRESS else rig.transport).dial(address)
    for _ in range(16):
        rig.wait()
    move_host(rig)
    rig.wait_until(lambda: guest.failure or is_seated(rig))
    assert not guest.failure
