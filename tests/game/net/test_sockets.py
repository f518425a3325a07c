"""Real sockets, on loopback only."""

import asyncio
import socket
import struct
import subprocess
import sys
import threading
import time

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.games import GAMES
from game.net import adapters
from game.net import protocol as p
from game.net import server as serving
from game.net.websocket import WebSocket
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player
from game.rooms.pace import Pace
from game.settings import Settings
from tests.support.helpers import ROOT, tieniu
from tests.support.online import READER
from tests.support.scripted_guest import ScriptedGuest

TERMS = p.Terms(NIUNIU, NiuniuSetup(players=(Player(),) * 2))
HELLO = p.encoded(p.Hello(p.VERSION))
NO_SOCKET = """
import sys, pathlib
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
from game.app import App, start_pygame
start_pygame()
app = App(pathlib.Path(sys.argv[1]))
app.frame()
game = app.manager.services.career.games["shengji"]
app.manager.tables.sit_down(game.new_match(app.manager.services.settings.setup))
app.frame()
app.manager.nav.quit()
app.manager.close_files()
"""
# In a network namespace of its own, where loopback is the only network there is.
DISCOVERY = """
import fcntl, pathlib, socket, struct, sys, time
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 0x1049))
import zeroconf
from ipaddress import IPv4Interface
from game.games import GAMES
from game.net import adapters, discovery
from game.rooms.pace import Pace
from game.settings import Settings
from game.net.transport import SocketTransport

def until(ready):
    while not ready():
        time.sleep(0.02)

def move_to(address):
    discovery.adapters = lambda interface: [adapters.Adapter(IPv4Interface(address))] if address else []

discovery.POLL_SECONDS, discovery.SEARCH_SECONDS = 0.05, 1.5
new = lambda: SocketTransport(pathlib.Path(sys.argv[1]), GAMES, Pace(Settings()), print, print)
host, guest = new(), new()
move_to("")
host.host(None)
assert host.public_addresses() == []
for address in ("127.0.0.2", "127.0.0.3"):
    move_to(address)
    until(lambda: guest.nearby() == host.public_addresses() == [f"ws://{address}:7717"])

# A newcomer whose first browser's questions are all swallowed, after the host has stopped announcing itself.
time.sleep(1)
guest.close()
send, first = zeroconf.Zeroconf.async_send, []

def swallowing(sender, message, *rest):
    if message.is_query() and not first:
        first.append(sender)
    if sender not in first:
        send(sender, message, *rest)

zeroconf.Zeroconf.async_send = swallowing
late = new()
until(late.nearby)
host.close()
until(lambda: not late.nearby())
late.close()
print("done")
"""


@pytest.fixture
def server(tmp_path):
    errors = []
    server = serving.Server(
        serving.listen("127.0.0.1", 0),
        tmp_path,
        GAMES,
        Pace(Settings(play_speed="fast")),
        errors.append,
        errors.append,
        anyone_opens=True,
        behind_proxy=True,
    )
    server.address, thread = f"ws://127.0.0.1:{server.port}", threading.Thread(target=server.run)
    thread.start()
    yield server
    server.stop()
    thread.join()
    assert errors == []


def play_until(ready, *guests):
    for _ in range(6000):
        if ready():
            return
        time.sleep(0.005)
        for guest in guests:
            guest.advance(0.005)
    raise TimeoutError


@pytest.mark.slow
def test_serve_listens_on_loopback_and_a_round_is_played_and_verified(tmp_path):
    command = [sys.executable, "-m", "game", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[2].rstrip(",")
            first = ScriptedGuest.at(WebSocket, address, p.Open(TERMS), 2)
            play_until(lambda: first.guest.roster, first)
            second = ScriptedGuest.at(WebSocket, address, p.Join(first.guest.ticket.code), 2)
            play_until(lambda: second.guest.verdicts, first, second)
            assert b"another server" in tieniu("serve", "--port", "0").stderr
        finally:
            process.terminate()
    assert address.startswith("ws://127.0.0.1:") and second.guest.verdicts[1] == "verified"
    assert list(tmp_path.glob("served/*.json"))


def test_oversized_messages_web_pages_and_other_versions_are_turned_away(server):
    with connect(server.address, proxy=None) as connection, pytest.raises(ConnectionClosed, match="1009"):
        connection.send("x" * 5000)
        connection.recv()
    with pytest.raises(InvalidStatus), connect(server.address, proxy=None, origin="http://127.0.0.1"):
        pass
    with connect(server.address, proxy=None) as connection:
        connection.send('{"type": "hello", "version": 4, "new": true}')
        assert READER.news(connection.recv()) == p.Rejected("version", 3)


def test_behind_a_proxy_wrong_codes_count_against_the_address_it_gives(server):
    def try_codes(forwarded, count):
        with connect(
            server.address, proxy=None, additional_headers={"X-Forwarded-For": forwarded}
        ) as connection:
            for request in (HELLO, *[p.encoded(p.Join("x"))] * count):
                connection.send(request)
            return [READER.news(connection.recv()).reason for _ in range(count)][-1]

    assert try_codes("10.0.0.1", 6) == try_codes("10.9.9.9, 10.0.0.1", 1) == "too_many_tries"
    assert try_codes("10.0.0.2", 1) == "wrong_code"


def test_a_guest_who_stops_reading_is_dropped_and_stalls_nobody(server, monkeypatch):
    owner = ScriptedGuest.at(WebSocket, server.address, p.Open(TERMS), 3)
    play_until(lambda: owner.guest.roster, owner)
    # Padding fills the system's buffers in a few messages, where play would take hours.
    send = serving._Socket.send
    monkeypatch.setattr(
        serving._Socket,
        "send",
        lambda peer, text: send(peer, text + " " * 3_000_000 * (peer.address == "slow")),
    )
    with connect(
        server.address,
        proxy=None,
        max_size=None,
        max_queue=1,
        close_timeout=0,
        additional_headers={"X-Forwarded-For": "slow"},
    ) as slow:
        slow.send(HELLO)
        slow.send(p.encoded(p.Join(owner.guest.ticket.code)))
        play_until(lambda: owner.guest.roster.chairs[1].player.is_person, owner)
        for turn in range(30):
            owner.guest.send(p.Ready(turn % 2 == 0))
            play_until(lambda turn=turn: owner.guest.roster.chairs[0].ready == (turn % 2 == 0), owner)
        assert not owner.guest.roster.chairs[1].present


def test_a_failed_call_names_its_cause(server):
    with socket.create_server(("127.0.0.1", 0)) as other, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        addresses = {
            "unreachable": f"ws://127.0.0.1:{unused.getsockname()[1]}",
            "not_tieniu": f"ws://127.0.0.1:{other.getsockname()[1]}",
            "insecure": f"wss://127.0.0.1:{other.getsockname()[1]}",
        }
        for cause, address in addresses.items():
            guest = ScriptedGuest.at(WebSocket, address, p.Join("123456"))
            with socket.socket() if cause == "unreachable" else other.accept()[0] as answering:
                if cause != "unreachable":
                    answering.recv(9999)
                    answering.send(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                play_until(lambda guest=guest: guest.guest.failure, guest)
            assert guest.guest.failure == cause


@pytest.mark.slow
def test_the_game_opens_no_socket_until_network_play_is_chosen(tmp_path):
    done = subprocess.run([sys.executable, "-c", NO_SOCKET, tmp_path], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.slow
def test_a_host_is_found_at_each_new_address_and_by_asking_again_and_is_forgotten_when_it_closes(tmp_path):
    alone = ["unshare", "--map-root-user", "--net"]
    if (
        sys.platform != "linux"
        or subprocess.run(" ".join([*alone, "true"]), shell=True, capture_output=True).returncode
    ):
        pytest.skip("multicast can be kept to loopback only in a network namespace")
    done = subprocess.run(
        [*alone, sys.executable, "-c", DISCOVERY, tmp_path],
        cwd=ROOT,
        capture_output=True,
        timeout=60,
    )
    assert done.stdout.strip() == b"done", done.stderr


@pytest.mark.parametrize(
    ("cards", "default", "shown"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "en0": "169.254.3.4"}, "", []),
        ({"virbr0": "192.168.122.1", "wlp2s0": "10.0.0.5"}, "10.0.0.5", ["10.0.0.5"]),
        (
            {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.5"},
            "",
            ["10.0.0.5"],
        ),
        ({"utun4": "198.18.0.1", "en0": "192.168.1.9"}, "198.18.0.1", ["192.168.1.9"]),
        ({"eth0": "192.168.0.2", "wlan0": "10.0.0.5"}, "10.0.0.5", ["10.0.0.5", "192.168.0.2"]),
        ({"Hyper-V Virtual Ethernet Adapter": "192.168.1.9"}, "192.168.1.9", ["192.168.1.9"]),
    ],
)
def test_the_addresses_shown_are_those_that_friends_can_reach(monkeypatch, cards, default, shown):
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(adapters, "_default_address", lambda: default)
    assert adapters.reachable(adapters.adapters("")) == shown


@pytest.fixture
def no_default_loop(monkeypatch):
    """Windows' would close the listener."""
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)


def test_callers_that_reset_do_not_stop_the_listener(no_default_loop, server):
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port)) as caller:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    guest = ScriptedGuest.at(WebSocket, server.address, p.Open(TERMS))
    play_until(lambda: guest.guest.roster or guest.guest.failure, guest)
    assert guest.guest.roster


def test_silent_callers_cannot_open_more_sockets_than_the_loop_can_watch(server, monkeypatch):
    monkeypatch.setattr(serving, "MOST_SOCKETS", 2)
    address = "127.0.0.1", server.port
    with socket.create_connection(address), socket.create_connection(address):
        guest = ScriptedGuest.at(WebSocket, server.address, p.Open(TERMS))
        play_until(lambda: guest.guest.roster or guest.guest.failure, guest)
    assert guest.guest.failure


def test_serve_logs_that_it_cannot_save_and_plays_on(tmp_path):
    (tmp_path / "served").touch()
    command = [sys.executable, "-m", "game", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            guest = ScriptedGuest.at(
                WebSocket, process.stdout.readline().split()[2].rstrip(","), p.Open(TERMS)
            )
            play_until(lambda: guest.guest.view and guest._update.room.save_errno, guest)
        finally:
            process.terminate()
        assert process.stderr.read().count("cannot save tables") == 1
