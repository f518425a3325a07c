"""Phones at a hub in memory. tests/browser has the page itself."""

import json
import re
from functools import partial

import pytest

from engine.shengji.view import Phase
from game.net import protocol as p
from game.net.hosted_table import COVER_AFTER, PHONE_WAIT
from game.net.rate_limits import BURST
from tests.support.memory_phone import MemoryPhone
from tests.support.network_tour import own_code
from tests.support.online import ONE_DEAL, caller, reasons, run_until, seat
from tests.support.phone_tour import (
    Party,
    guandan_terms,
    niuniu_terms,
    page_screens,
    played,
    same_cards,
    shengji_terms,
    token_of,
    wait,
)


@pytest.mark.slow
def test_a_chinese_page_has_no_english_while_the_window_has(tmp_path):
    def words(part, key=""):
        if isinstance(part, dict | list):
            pairs = part.items() if isinstance(part, dict) else ((key, it) for it in part)
            return [it for name, each in pairs for it in words(each, name)]
        return re.findall("[A-Z]?[a-z]{3,}", part) if key in shown and isinstance(part, str) else []

    shown = {
        "label",
        "note",
        "title",
        "prompt",
        "goal",
        "words",
        "says",
        "spoken",
        "alarm",
        "offline",
        "value",
    }
    screens = [screen for _name, screen in page_screens(tmp_path, language="zh")]
    assert set(words(screens)) == {"English", "Christabella"}


@pytest.mark.parametrize("deals", [1, 2])
@pytest.mark.parametrize("terms", [partial(shengji_terms, "one-deck"), guandan_terms])
def test_the_losers_result_is_marked_as_lost(transport, terms, deals):
    with same_cards():
        (party := Party(transport, terms(deals))).begin(2)
        party.until(lambda it: ("again" if deals == 1 else "next") in it.offered)
        wait(party, 1)
    sheets = [phone.screen["sheet"] for phone in party.phones]
    assert [it.get("lost", False) for it in sheets] == [it["title"].startswith("They win") for it in sheets]
    assert any(it.get("lost") for it in sheets)


def test_a_page_is_sent_no_card_but_its_own_and_those_played_and_the_table_is_sent_none(party):
    first, *others = party.begin(4)
    party.until(lambda it: "last_trick" in it.offered)
    view = party.opener.view
    hidden = {card["face"] for phone in others for card in phone.hand} - set(view.standing.cards)
    assert len(hidden) > 25 and view.hand == view.kitty == ()
    assert not hidden & set(re.findall(r'"face": "(..)"', json.dumps(first.heard)))


def test_phones_a_desktop_guest_and_computers_mix_and_the_guest_verifies(transport):
    guest = seat(transport, p.Open(shengji_terms("one-deck")), 2)
    phone = MemoryPhone(transport, code=guest.guest.ticket.code)
    phone.press("join", "ready", name="奶奶")
    run_until(transport, lambda: phone.move() or (guest.is_done and "again" in phone.offered))
    assert guest.guest.verdicts == {1: "verified"} and "erified" not in json.dumps(phone.heard)


def test_the_table_waits_for_a_sleeping_phone_then_covers_and_gives_the_seat_back(party):
    party.begin(2)
    phone = party.until(lambda it: "confirm" in it.offered and played(it))
    hand, plays = phone.hand, len(party.opener.view.plays)
    phone.close()
    wait(party, 3 * COVER_AFTER)
    phone = party.scan(token=token_of(phone))
    assert phone.hand == hand and len(party.opener.view.plays) == plays
    phone.close()
    wait(party, PHONE_WAIT + 3)
    assert len(party.opener.view.plays) > plays
    assert "Stop auto" not in party.scan(token=token_of(phone)).text


@pytest.mark.parametrize("granted", [True, False])
def test_a_seat_goes_to_a_page_without_its_token_only_by_the_owners_word(party, granted):
    old, other = party.begin(2)
    party.offering("confirm")
    assert "claim:0" not in party.scan().offered
    old.close()
    new = party.scan()
    new.press("claim:0")
    other.end.send(p.Grant(0, on=True))
    wait(party, 1)
    assert new.hand == [] and party.opener.roster.claimed == 0
    party.opener.send(p.Grant(0, on=granted))
    wait(party, 1)
    assert (new.hand == old.hand) == granted == ("not given back" not in new.text)
    assert bool(party.scan(token=token_of(old)).hand) != granted


def test_a_press_that_answers_an_older_screen_plays_nothing(party):
    party.begin(1)
    phone = party.until(lambda it: "confirm" in it.offered and played(it))
    phone.command("tap", card=next(it["id"] for it in phone.hand if not it.get("dim")))
    held = len(phone.hand)
    phone.command("press", name="confirm", moment=phone.screen["moment"] - 1)
    assert len(phone.hand) == held


@pytest.mark.parametrize("terms", [ONE_DEAL, niuniu_terms(3)], ids=["shengji", "niuniu"])
def test_nonsense_changes_nothing_and_a_flood_is_cut_off(transport, terms):
    (phone,) = (party := Party(transport, terms)).begin(1)
    party.offering("confirm")
    hand = phone.hand
    for text in ("", "[]", b"\xff", '{"type": "tap", "card": 3}', p.encoded(p.Auto(True))):
        phone.end.receive(text)
    phone.command("tap", card="9" * 99)
    phone.command("press", name="next")
    assert phone.is_open and phone.hand == hand
    for _ in range(BURST + 1):
        phone.end.receive('{"type": "tap", "card": ""}')
    assert not phone.is_open


def test_guessing_codes_from_a_page_is_rationed_with_the_address(party):
    phone = party.scan(code="", address="192.168.1.9")
    phone.press("code")
    for guess in range(6):
        phone.press("find", code=f"{(int(party.opener.ticket.code) + 1 + guess) % 10**6:06}")
    desktop = caller(party.transport, p.Join(party.opener.ticket.code), address="192.168.1.9")
    assert reasons(desktop) == ["too_many_tries"]


def test_a_window_that_sits_out_shows_the_table_and_no_hand_and_comes_back_to_it(rig):
    rig.click("friends", "phones", "start")
    rig.wait_for("cannot_connect")
    phone = MemoryPhone(rig.transport, code=own_code(rig))
    phone.press("join", "ready", name="奶奶")
    rig.click(rig.wait_for("ready"))
    rig.wait_until(lambda: phone.move() or (rig.shengji_table and rig.view.tricks))
    assert rig.view.phase is Phase.PLAYING and rig.view.hand == () and not rig.controller.hand.slots
    assert "奶奶" in rig.text and rig.heard and rig.speech_player.played
    rig.click("menu", "lobby")
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("friends", "phones", "return")
    rig.wait_until(lambda: rig.shengji_table)
    assert rig.view.tricks and rig.view.hand == ()


def test_a_phone_warns_before_a_throw_and_throws_only_when_told(party):
    phones = party.begin(4)
    party.until(lambda it: "confirm" in it.offered and party.opener.view.phase is Phase.PLAYING)
    leader = next(it for it in phones if "confirm" in it.offered)
    for card in max(leader.table["hand"], key=len)[-2:]:
        leader.command("tap", card=card["id"])
    leader.press("confirm")
    assert "Throw these cards?" in leader.text and not party.opener.view.plays
    leader.press("close", "confirm", "yes")
    assert len(party.opener.view.plays) == 1


@pytest.mark.parametrize("preset", ["one-deck", "steal-kitty"])
def test_nobody_learns_who_has_nothing_to_declare_or_steal_with(transport, preset):
    """The host passes for no one but the declarer, however long the others take."""
    party, asked = Party(transport, shengji_terms(preset)), 0
    with same_cards():
        phones = party.begin(4)
        wait(party, 1)
    while party.opener.view.phase != "playing":
        before = party.opener.view
        wait(party, 5)
        view = party.opener.view
        if before.phase == view.phase and view.phase in ("declaring", "stealing"):
            declarer = {view.standing.seat} if view.standing else set()
            assert set(view.passed) - set(before.passed) <= declarer
            assert all("pass" in phones[seat].offered for seat in view.to_act)
            prompts = (phones[seat].table["prompt"] for seat in set(view.to_act) - declarer)
            assert view.phase == "stealing" or all(it.lower().endswith("tap pass.") for it in prompts)
            asked += sum(not any("declare:" in it for it in phones[seat].offered) for seat in view.to_act)
        if view.to_act:
            phones[view.to_act[0]].move()
    assert asked
