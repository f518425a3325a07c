"""Real sockets, on loopback only."""

import os
import socket
import subprocess
import sys
import threading
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.net import protocol as p
from game.net import server as serving
from game.net.link import Link
from game.selftest.scripted import ScriptedGuest
from game.storage.settings import Settings
from game.table_setup import NiuniuSetup, Player
from tests.helpers import ROOT, tieniu

TERMS = p.Terms(niuniu=NiuniuSetup(players=(Player(),) * 2))
HELLO = p.encoded(p.Hello(p.VERSION))
NO_SOCKET = """
import sys, pathlib
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
from game.app import App, start_pygame
start_pygame()
app = App(pathlib.Path(sys.argv[1]))
app.frame()
app.manager.start_match(app.manager.settings.setup)
app.frame()
app.manager.quit()
app.manager.close_files()
"""
# In a network namespace of its own, where loopback is the only network there is.
DISCOVERY = """
import fcntl, pathlib, socket, struct, sys, time
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 0x1049))
from game.net.wires import RealWires
host, guest = (RealWires(pathlib.Path(sys.argv[1]), print, print) for _ in range(2))
address = host.host(None)
while guest.nearby() != [address]:
    time.sleep(0.02)
host.close()
while guest.nearby():
    time.sleep(0.02)
guest.close()
print(address)
"""


@pytest.fixture
def server(tmp_path):
    errors = []
    server = serving.Server(
        serving.listen("127.0.0.1", 0),
        tmp_path,
        errors.append,
        errors.append,
        anyone_opens=True,
        behind_proxy=True,
        pace=Settings(play_speed="fast"),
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


def test_serve_listens_on_loopback_and_a_round_is_played_and_verified(tmp_path):
    command = [sys.executable, "-m", "game", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[2].rstrip(",")
            first = ScriptedGuest.at(Link, address, p.Open(TERMS), 2)
            play_until(lambda: first.guest.roster, first)
            second = ScriptedGuest.at(Link, address, p.Join(first.guest.ticket.code), 2)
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
        connection.send('{"type": "hello", "version": 2, "new": true}')
        assert p.read_news(connection.recv()) == p.Rejected("version", 1)


def test_behind_a_proxy_wrong_codes_count_against_the_address_it_gives(server):
    def try_codes(forwarded, count):
        with connect(
            server.address, proxy=None, additional_headers={"X-Forwarded-For": forwarded}
        ) as connection:
            for request in (HELLO, *[p.encoded(p.Join("x"))] * count):
                connection.send(request)
            return [p.read_news(connection.recv()).reason for _ in range(count)][-1]

    assert try_codes("10.0.0.1", 6) == try_codes("10.9.9.9, 10.0.0.1", 1) == "too_many_tries"
    assert try_codes("10.0.0.2", 1) == "wrong_code"


def test_a_guest_who_stops_reading_is_dropped_and_stalls_nobody(server, monkeypatch):
    owner = ScriptedGuest.at(Link, server.address, p.Open(TERMS), 3)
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
            guest = ScriptedGuest.at(Link, address, p.Join("123456"))
            with socket.socket() if cause == "unreachable" else other.accept()[0] as answering:
                if cause != "unreachable":
                    answering.recv(9999)
                    answering.send(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                play_until(lambda guest=guest: guest.guest.failure, guest)
            assert guest.guest.failure == cause


def test_the_game_opens_no_socket_until_network_play_is_chosen(tmp_path):
    done = subprocess.run([sys.executable, "-c", NO_SOCKET, tmp_path], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_host_is_found_and_forgotten_when_it_closes(tmp_path):
    alone = ["unshare", "--map-root-user", "--net"]
    if (
        sys.platform != "linux"
        or subprocess.run(" ".join([*alone, "true"]), shell=True, capture_output=True).returncode
    ):
        pytest.skip("multicast can be kept to loopback only in a network namespace")
    environment = {**os.environ, "TIENIU_INTERFACE": "127.0.0.1"}
    done = subprocess.run(
        [*alone, sys.executable, "-c", DISCOVERY, tmp_path],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        timeout=60,
    )
    assert done.stdout.strip() == b"ws://127.0.0.1:7717", done.stderr
