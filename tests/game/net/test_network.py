"""A real hub and real guests, joined in memory. test_sockets.py has the tests that need a socket."""

import json
import random
import shutil

import pygame
import pytest

from engine.cards import InputError
from engine.shengji.actions import Play
from game.i18n import set_language
from game.net import hub
from game.net import protocol as p
from game.net.addresses import parse_address, short_address
from game.net.tickets import tickets_file
from game.rooms.thinking import Thinker
from tests.support.helpers import SAMPLES
from tests.support.memory_transport import ADDRESS, MemoryTransport
from tests.support.network_tour import add_guest, own_code
from tests.support.niuniu_tour import play_round, scene_of
from tests.support.online import ONE_DEAL, TEN_ROUNDS, caller, in_mid_play, reasons, run_until, seat, table_of
from tests.support.rig import Rig
from tests.support.scripted_guest import ScriptedGuest


def test_a_computer_covers_for_a_dropped_player_who_then_returns_by_token(transport):
    stayer, leaver = table_of(transport, ONE_DEAL, 2)
    run_until(transport, in_mid_play(leaver))
    transport.others.remove(leaver.advance)
    transport.connections[1].close()
    table, plays = transport.hub.tables[stayer.guest.ticket.code], len(stayer.guest.view.plays)
    run_until(transport, lambda: len(stayer.guest.view.plays) > plays + 8)
    assert reasons(caller(transport, p.Return("0" * 64), p.Join(table.code))) == ["no_seat", "table_full"]
    back = ScriptedGuest(transport.dial, leaver.guest.ticket, None)
    transport.others.append(back.advance)
    run_until(transport, lambda: back.is_done)
    assert back.guest.roster.seat == 1 and back.guest.verdicts == {1: "verified"}
    assert back.guest.saved.assists == {0: {"auto": [1]}}


def test_the_clock_hands_an_idle_seat_to_the_computer_and_without_one_the_table_waits(transport):
    timed, untimed = (
        table_of(transport, p.Terms(TEN_ROUNDS.game, TEN_ROUNDS.setup, clock=clock), 1)[0]
        for clock in (30, 0)
    )
    timed.idle = untimed.idle = True
    run_until(transport, lambda: timed.guest.seconds_left == 5)
    assert 0 in timed.guest.view.to_act
    run_until(transport, lambda: timed.guest.verdicts)
    assert untimed.guest.view.to_act == (0,) and untimed.guest.seconds_left is None


@pytest.mark.parametrize("terms", [ONE_DEAL, TEN_ROUNDS], ids=["shengji", "niuniu"])
def test_a_player_is_told_when_it_was_the_clock_that_took_their_seat(rig, terms):
    rig.click("friends", "network")
    rig.network.open_table(p.Terms(terms.game, terms.setup, clock=30))
    rig.nav.show_waiting_room()
    rig.click(rig.wait_for("ready"))
    rig.wait_until(lambda: "Your time ran out" in rig.text)
    rig.click("auto")
    rig.wait_until(lambda: not rig.tables.session.controller.is_auto)
    rig.click("auto")
    rig.wait_until(lambda: "The computer is playing for you" in rig.text)


def test_a_table_that_fails_keeps_its_seats_for_the_hosts_next_start(rig, monkeypatch):
    errors = []
    rig.click("friends", "network", "game:niuniu", "host", "start")
    rig.click(rig.wait_for("ready"))
    rig.wait_for("amount:1")
    (table,) = rig.transport.hub.tables.values()
    monkeypatch.setattr(table, "tick", lambda seconds: 1 / 0)
    monkeypatch.setattr(rig.transport.hub, "_log", errors.append)
    for _attempt in range(2):
        rig.wait_until(lambda: "has met an error" in rig.text)
        rig.click("close")
        rig.network.go_back(rig.network.tickets[0])
    rig.transport.close()
    rig.nav.show_network()
    rig.click(rig.wait_for("return"))
    assert rig.wait_for("amount:1") and len(errors) == 1


def test_a_code_and_an_address_can_be_entered_with_the_mouse_alone(rig):
    rig.click(
        "friends", "network", "join", *(f"digit{key}:right" for key in "123456127.0.0.2"), "rub_out:left"
    )
    rig.click("digit1:right", "code", "rub_out:left", "digit9:right")
    assert [field.value for field in rig.nav.top.fields] == ["123459", "127.0.0.1"]


def test_switching_auto_to_and_fro_neither_holds_a_timed_table_nor_piles_up_thinking(transport, monkeypatch):
    (guest,) = table_of(transport, p.Terms(ONE_DEAL.game, ONE_DEAL.setup, clock=30), 1)
    run_until(transport, in_mid_play(guest))
    guest.idle, asked, ask = True, [], Thinker.ask
    run_until(transport, lambda: guest.guest.view.to_act == (0,))
    monkeypatch.setattr(Thinker, "ask", lambda thinker, choose: asked.append(choose) or ask(thinker, choose))
    plays = len(guest.guest.view.plays)

    def dither():
        for on in (True, False):
            guest.guest.send(p.Auto(on))
            transport.advance(0.06)
        return len(guest.guest.view.plays) > plays

    run_until(transport, dither, step=0.2)
    assert len(asked) < 3


@pytest.mark.parametrize("lost_plays", [0, 2])
def test_a_restarted_host_resumes_and_guests_return_by_themselves(transport, tmp_path, lost_plays):
    guests = table_of(transport, ONE_DEAL, 2)
    run_until(transport, in_mid_play(guests[0]))
    transport.close()
    (path,) = tmp_path.glob("hosted/*.json")
    kept = json.loads(path.read_bytes())
    assert guests[0].guest.ticket.token not in path.read_text("utf-8")
    del kept["record"]["deals"][0]["actions"][len(kept["record"]["deals"][0]["actions"]) - lost_plays :]
    path.write_text(json.dumps(kept))
    for _ in range(20):
        transport.advance(1)
    assert not any(guest.guest.connected or guest.guest.failure for guest in guests)
    transport.host()
    run_until(transport, lambda: all(guest.is_done for guest in guests))
    assert [guest.guest.verdicts for guest in guests] == [{1: "verified"}] * 2


def test_stale_repeated_out_of_turn_and_malformed_requests_leave_the_table_as_it_was(transport):
    guests = table_of(transport, ONE_DEAL, 4)
    run_until(transport, in_mid_play(guests[0]))
    transport.others.clear()
    room = transport.hub.tables[guests[0].guest.ticket.code]._room
    before, moment, turn = room.saved.match, room.state.moment, room.state.waiting_for[0]
    last, waiting = before.deal.actions[-1], (turn + 1) % 4
    tries = [
        (last.seat, p.Act(p.raw(last), moment - 1)),
        (waiting, p.Act(p.raw(Play(waiting, before.deal.hands[waiting][:1])), moment)),
        (waiting, p.Act(p.raw(Play(turn, before.deal.hands[turn][:1])), moment)),
        (turn, p.Act(p.raw(Play(turn, ("XX", "", "\x00"))), moment)),
        (turn, p.Act(p.raw({"act": "stake", "seat": turn, "amount": 1}), moment)),
        *(
            (turn, it)
            for it in (p.Sit(0), p.Ready(), p.Pledge(1, "0" * 64), p.Open(ONE_DEAL), {"type": "undo"}, [[[]]])
        ),
        (3, p.LastDeal(False)),
    ]
    for at, request in tries:
        line, count = transport.connections[at], len(transport.connections[at].heard)
        line.send(p.encoded(request))
        assert [json.loads(text)["type"] for text in line.heard[count:]] in (["refused"], ["rejected"])
    assert room.saved.match is before
    transport.others += [guest.advance for guest in guests]
    run_until(transport, lambda: guests[0].is_done)


def test_mangled_requests_never_raise_at_the_host(transport):
    chance, odd = random.Random(0), [None, -1, 9, 2**70, 1.5, "", "AS", "\ud800", [], {}, ["7H"] * 300, True]
    samples = [
        p.Open(ONE_DEAL, "a"),
        p.Open(TEN_ROUNDS),
        p.Join("1"),
        p.Sit(1),
        p.Say("hello"),
        p.Auto(True),
        p.LastDeal(True),
        p.Ready(),
    ]
    actions = [
        {"act": act, "seat": 0, "cards": ["5S"], "amount": 1, "dealt": 1}
        for act in ("declare", "bury", "play", "bid", "show")
    ]
    for terms in (ONE_DEAL, TEN_ROUNDS):
        (guest,) = table_of(transport, terms, 1)
        for _ in range(300):
            room = transport.hub.tables[guest.guest.ticket.code]._room
            acts = [p.Act(p.raw(action), room.state.moment if room else 0) for action in actions]
            holder = data = json.loads(p.encoded(chance.choice(samples + acts * 2)))
            while isinstance(holder[key := chance.choice(list(holder))], dict) and holder[key]:
                holder = holder[key]
            holder[key] = chance.choice(odd)
            transport.connections[-1].send(json.dumps(data)) if chance.random() < 0.8 else caller(
                transport, json.dumps(data)
            ).close()
            transport.advance(0.2)
        assert not guest.guest.failure and guest.guest.view


def test_the_limits_on_rate_codes_connections_and_tables(transport, monkeypatch):
    assert reasons(caller(transport, *[p.ListTables()] * 70)) == ["too_fast"]
    assert reasons(caller(transport, *[b"\xff"] * 20)) == ["malformed"] * 10
    code = seat(
        transport, p.Open(p.Terms(TEN_ROUNDS.game, TEN_ROUNDS.setup, listed=False)), 3
    ).guest.ticket.code
    guesser = caller(transport, p.ListTables(), *[p.Join("x")] * 5, p.Join(code), address="10.0.0.9")
    assert code not in guesser.heard[0] and reasons(guesser) == ["wrong_code"] * 5 + ["too_many_tries"]
    openers = [caller(transport, p.Open(TEN_ROUNDS), address="10.0.0.8") for _ in range(17)]
    assert [bool(reasons(line)) for line in openers] == [False] * 4 + [True] * 13 and len(
        transport.hub._clients
    ) == 18
    monkeypatch.setattr(hub, "MOST_TABLES", 5)
    assert reasons(caller(transport, p.Open(TEN_ROUNDS))) == ["busy"]
    transport.advance(61)
    assert reasons(caller(transport, p.Join(code), address="10.0.0.9")) == []
    transport.hub._anyone_opens = False
    assert reasons(caller(transport, p.Open(TEN_ROUNDS), address="10.0.0.7")) == ["not_allowed"]


@pytest.mark.parametrize(("language", "words"), [("en", "newer Tieniu"), ("zh", "比你的新")])
def test_another_version_is_explained_in_the_players_language(rig, monkeypatch, language, words):
    set_language(language)
    rig.transport.host()
    monkeypatch.setattr(hub.Hub, "_serve", lambda *_: "version")
    rig.nav.show_network()
    rig.network.join(ADDRESS, "123456")
    rig.transport.connections[-1].tamper = lambda text: text.replace('"version":3', '"version":4')
    rig.wait(0)
    assert words in rig.text


@pytest.mark.slow
def test_a_window_hosts_plays_without_help_returns_after_a_restart_and_keeps_the_record(rig, tmp_path):
    rig.click("friends", "network", "host", "length:1", "start")
    add_guest(rig, p.Join(own_code(rig), "老李"))
    rig.click(rig.wait_for("sit:2"))
    assert (
        "老李" in rig.text
        and "Is ready" in rig.text
        and f"{own_code(rig)[:3]} {own_code(rig)[3:]}" in rig.text
    )
    rig.click("ready")
    while rig.wait_for("pass", "confirm") == "pass":
        rig.click("pass")
    assert rig.view.seat == 2 and not {"hint", "undo", "skip"} & set(rig.ui.live)
    rig.click("say", "say:hello")
    rig.wait(0)
    assert "Hello, everyone!" in rig.text
    others, hand = rig.transport.others, rig.view.hand
    rig.transport.close()
    old, rig = rig.transport, Rig(tmp_path, pixels=False)
    rig.network.transport = rig.transport = old
    assert "Seat kept" in rig.text and old.hub is None and others
    rig.click("friends", "network", "return")
    rig.click(rig.wait_for("auto"))
    assert rig.view.hand == hand
    rig.wait_for("next")
    assert "Deal verified" in rig.text and "experience" in rig.text
    rig.click("next", "lobby", "yes", "past")
    assert "With friends" in rig.text and rig.network.tickets == []
    assert rig.career.tallies(rig.career.me)["deals"] == 1


def test_a_window_goes_back_to_the_waiting_room_if_the_host_has_lost_the_start(rig, tmp_path):
    rig.click("friends", "network", "host", "start")
    (path,) = tmp_path.glob("hosted/*")
    waiting = path.read_bytes()
    rig.click(rig.wait_for("ready"))
    rig.wait_for("say")
    rig.transport.close()
    path.write_bytes(waiting)
    rig.transport.host()
    rig.click(rig.wait_for("ready"))
    assert rig.wait_for("say")


def test_a_host_is_asked_before_closing_on_its_guests(rig):
    rig.click("friends", "network", "host", "start")
    add_guest(rig, p.Join(own_code(rig)))
    rig.send(pygame.QUIT)
    assert rig.nav.running and "Friends are playing" in rig.text
    rig.click("yes")
    assert not rig.nav.running


def test_a_wrong_code_can_be_corrected_and_its_host_forgotten(rig):
    rig.transport.host()
    rig.click("friends", "network", "join", "address")
    rig.send(pygame.TEXTINPUT, text="192.168.1.23")
    rig.click("code")
    rig.send(pygame.TEXTINPUT, text="123 456")
    rig.click("start")
    assert "no table with that room code" in rig.text
    rig.click("close", "join")
    assert "123456" in rig.text and "192.168.1.23" in rig.text
    rig.click("close", "forget_server")
    assert rig.settings.server == ""


def test_quick_match_takes_a_free_seat_of_its_game_and_the_table_goes_on_under_a_dialog(rig):
    add_guest(rig, p.Open(ONE_DEAL), 2)
    other = add_guest(rig, p.Open(TEN_ROUNDS), 2)
    rig.click("friends", "network", "game:niuniu", "quick")
    rig.click(rig.wait_for("ready"))
    assert own_code(rig) == other.guest.ticket.code
    play_round(rig)
    rig.click("confirm", "menu")
    rig.wait_until(lambda: scene_of(rig).view.number == 2)
    assert not rig.has("last_deal") and rig.has("lobby")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.5", "ws://192.168.1.5:7717"),
        (" １９２。１６８。１。５：８０００ ", "ws://192.168.1.5:8000"),
        ("HTTPS://Example.org/cards", "wss://example.org/cards"),
        ("[::1]:9", "ws://[::1]:9"),
        *((bad, None) for bad in ("", "a:b", "ftp://a", "ws://me@a", "a..b", "[")),
    ],
)
def test_addresses_as_people_type_them(typed, address):
    if address is None:
        with pytest.raises(InputError):
            parse_address(typed)
    else:
        assert parse_address(typed) == address == parse_address(short_address(address))


def test_version_1_tables_and_tickets_carry_a_match_on(tmp_path):
    shutil.copy(SAMPLES / "tickets-v1.json", tmp_path / "tickets.json")
    (ticket,) = tickets_file(tmp_path).content.tickets
    (tmp_path / "hosted").mkdir()
    shutil.copy(SAMPLES / "table-v1.json", tmp_path / "hosted" / f"{ticket.code}.json")
    (tmp_path / "hosted" / "000000.json").write_text("{")
    transport = MemoryTransport(tmp_path / "hosted")
    transport.host()
    guest = ScriptedGuest(transport.dial, ticket, None)
    transport.others.append(guest.advance)
    run_until(transport, lambda: guest.guest.verdicts)
    assert guest.guest.verdicts == {1: "verified"} and transport.troubles[0].set_aside
