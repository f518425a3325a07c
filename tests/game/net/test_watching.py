"""Latecomers, and seats that change hands."""

import json
import re

import pytest

from game.net import protocol as p
from game.net.hosted_table import PHONE_SEAT_HELD
from tests.support.memory_phone import MemoryPhone
from tests.support.network_tour import add_guest
from tests.support.online import TEN_ROUNDS, caller, reasons, run_until, table_of
from tests.support.phone_tour import Party, niuniu_terms, same_cards, shengji_terms, token_of, wait


def watcher(party, name="Bo"):
    (phone := party.scan()).press("watch", name=name)
    return phone


def test_a_watcher_sees_only_what_is_played_and_can_make_no_move(party):
    phones = party.begin(4)
    late = watcher(party)
    party.until(lambda it: "last_trick" in it.offered)
    hidden = {card["face"] for phone in phones for card in phone.hand} - set(party.opener.view.standing.cards)
    assert late.hand == [] and not hidden & set(re.findall(r'"face": "(..)"', json.dumps(late.heard)))
    for request in (p.Auto(True), p.Say("hello"), p.LastDeal(True), p.Remove(0), p.Sit(0)):
        late.end.send(request)
    late.press("ask_seat")
    assert "Every seat is taken" in late.text and party.opener.roster.applicant is None
    assert party.opener.roster.chairs[0].present


@pytest.mark.parametrize("agreed", [True, False])
@pytest.mark.parametrize("terms", [shengji_terms("one-deck", 3), niuniu_terms(4)], ids=["shengji", "niuniu"])
def test_a_watcher_plays_from_the_next_deal_only_if_the_owner_agrees(transport, terms, agreed):
    with same_cards():
        (first,) = (party := Party(transport, terms)).begin(1)
        late = watcher(party)
        late.press("ask_seat", "sit:2")
        first.end.send(p.Grant(-2, on=True))
        wait(party, 1)
        assert "Waiting for the person at the computer to agree" in late.text
        party.opener.send(p.Grant(-2, on=agreed))
        wait(party, 1)
        assert ("at the next deal" if agreed else "No seat was given") in late.text and late.hand == []
        party.phones.append(late)
        party.restart_host()
        party.offering("next").press("next")
        wait(party, 3)
    assert bool(party.phones[1].hand) == agreed == (party.opener.roster.players[2].name == "Bo")


def test_a_watcher_may_have_the_seat_of_one_who_left_unless_they_come_back(transport):
    _first, second = (party := Party(transport, niuniu_terms(2))).begin(2)
    token, late = token_of(second), watcher(party)
    second.press("menu", "ask_leave", "leave")
    late.press("ask_seat", "sit:1")
    party.opener.send(p.Grant(-2, on=True))
    party.phones[1] = party.scan(token=token)
    party.until(lambda it: all("next" in each.offered for each in party.phones))
    for phone in party.phones:
        phone.press("next")
    wait(party, 3)
    assert party.opener.view.deal_number == 2 and party.phones[1].hand and "ask_seat" in late.offered


def test_watchers_are_limited_can_be_removed_and_are_forgotten(party):
    party.begin(1)
    code = party.opener.ticket.code
    phone = watcher(party)
    lines = [caller(party.transport, p.Watch(code)) for _each in p.WATCHERS]
    assert list(map(reasons, lines)) == [[]] * 7 + [["table_full"]]
    party.opener.send(p.Remove(-2))
    for line in lines:
        line.close()
    wait(party, PHONE_SEAT_HELD // 4)
    assert "removed you" in phone.text and not party.opener.roster.watchers


def test_a_window_watches_then_plays_and_earns_only_its_own_rounds(rig):
    owner = add_guest(rig, p.Open(TEN_ROUNDS))
    rig.wait_until(lambda: owner.guest.verdicts)
    rig.click("friends", "network")
    rig.network.join(rig.transport.address, owner.guest.ticket.code)
    rig.nav.show_waiting_room()
    rig.click(rig.wait_for("yes"))
    rig.wait_until(lambda: "You are watching" in rig.text)
    rig.click("menu", "ask_seat", "sit:1")
    owner.guest.send(p.Grant(-2, on=True))
    rig.click(rig.wait_for("auto"))
    first = rig.tables.session.client.view.deal_number
    rig.wait_until(lambda: owner.is_done and 10 in rig.network.guest.verdicts)
    assert rig.network.guest.ticket.verifier.is_fair and rig.network.guest.verdicts[first] == "verified"
    assert rig.career.tallies(rig.career.me)["niuniu_rounds"] == 11 - first < 10
    assert rig.career.tallies(rig.career.me)["niuniu_matches"] == 0


def test_a_claim_shows_one_number_on_both_screens_and_can_be_cancelled(party):
    old, _other = party.begin(2)
    old.close()
    first, second = party.scan(), party.scan()
    first.press("claim:0")
    wait(party, 1)
    number = party.opener.roster.claim_number
    assert first.screen["sheet"]["number"] == str(number) and number >= 100
    second.press("claim:0")
    assert "Someone else is asking" in second.text
    first.press("close")
    second.press("claim:0")
    wait(party, 1)
    party.opener.send(p.Grant(0, on=True, number=party.opener.roster.claim_number + 1))
    wait(party, 1)
    assert party.opener.roster.claimed == 0 and not (first.table or second.table)


def test_a_claim_with_nobody_to_answer_it_says_so(transport):
    (guest,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: guest.guest.view)
    guest.guest.leave()
    (phone := MemoryPhone(transport, code=guest.guest.ticket.code)).press("claim:0")
    assert "Nobody is at the table to say yes" in phone.text
