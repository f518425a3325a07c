"""Guests at a hub in memory."""

import re

import pytest

from game.games import GAMES
from game.guandan.matches import GuandanSetup
from game.guandan.plugin import GUANDAN
from game.net import protocol as p
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from tests.support.memory_transport import ADDRESS, MemoryConnection
from tests.support.network_tour import add_guest, own_code
from tests.support.scripted_guest import ScriptedGuest

READER = p.Reader(GAMES)
CARD = re.compile(r'"([2-9TJQKA][SHCD]|[LB]J)"')
ONE_DEAL = p.Terms(SHENGJI, ShengjiSetup(players=(Player(level="regular"),) * 4, max_deals=1))
TEN_ROUNDS = p.Terms(NIUNIU, NiuniuSetup(players=(Player(),) * 3))
TWO_DEALS = p.Terms(GUANDAN, GuandanSetup(players=(Player(level="beginner"),) * 4, max_deals=2))
both_games = pytest.mark.parametrize("terms", [ONE_DEAL, TEN_ROUNDS], ids=["shengji", "niuniu"])


def seat(transport, request, people_wanted=1):
    guest = ScriptedGuest.at(transport.dial, ADDRESS, request, people_wanted)
    transport.others.append(guest.advance)
    transport.advance(0)
    return guest


def table_of(transport, terms, people):
    first = seat(transport, p.Open(terms), people)
    return [first, *(seat(transport, p.Join(first.guest.ticket.code), people) for _ in range(people - 1))]


def run_until(transport, ready, step=0.5):
    for _ in range(3000):
        if ready():
            return
        transport.advance(step)
    raise TimeoutError


def host_a_match(rig, terms):
    """The window hosts one friend, and has made it to the table."""
    rig.click("friends", "network")
    rig.network.open_table(terms)
    rig.nav.show_waiting_room()
    rig.wait(0)
    friend = add_guest(rig, p.Join(own_code(rig)))
    rig.click(rig.wait_for("ready"))
    rig.wait_for("auto")
    return friend


def join_a_match(rig, terms):
    """The window joins a friend, and has made it to the table."""
    friend = add_guest(rig, p.Open(terms), 2)
    rig.click("friends", "network")
    rig.click(rig.wait_for("table:0"))
    rig.click(rig.wait_for("ready"))
    rig.wait_for("auto")
    return friend


def in_mid_play(guest):
    return lambda: guest.guest.view and len(guest.guest.view.plays) > 5


def caller(transport, *requests, address="127.0.0.1"):
    line = MemoryConnection(transport.hub, address)
    for request in (p.Hello(p.VERSION), *requests):
        line.send(request if isinstance(request, str | bytes) else p.encoded(request))
    return line


def reasons(line):
    return [news.reason for news in map(READER.news, line.heard) if isinstance(news, p.Rejected)]
