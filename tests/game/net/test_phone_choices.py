"""What a phone has chosen outlives its connection and its host, and a sheet never outlives its deal."""

import json

import pytest

from game.net.hosted_table import PHONE_WAIT
from game.net.page.phone import FROZEN_AFTER
from tests.support.phone_tour import Party, niuniu_terms, played, same_cards, shengji_terms, wait


@pytest.fixture(autouse=True)
def _same_cards():
    with same_cards():
        yield


def reload(party):
    party.reload(party.phones[0])


both_breaks = pytest.mark.parametrize("interrupt", [reload, Party.restart_host])


@both_breaks
def test_chosen_cards_stay_chosen(party, interrupt):
    party.begin(1)
    phone = party.until(lambda it: "confirm" in it.offered and not it.chosen)
    phone.command("tap", card=next(it["id"] for it in phone.hand if not it.get("dim")))
    interrupt(party)
    assert party.phones[0].chosen == phone.chosen != []


@both_breaks
def test_a_changed_call_stays_changed(transport, interrupt):
    (party := Party(transport, shengji_terms("find-friends"))).begin(5)
    phone = party.offering("pick_call")
    party.phones.sort(key=lambda it: it is not phone)
    phone.press("pick_call", "call_rank:7", "call_copy:3", "close")
    interrupt(party)
    assert party.phones[0].table["prompt"] == phone.table["prompt"] and "3rd" in phone.table["prompt"]


@both_breaks
def test_a_niuniu_pick_stays_picked(transport, interrupt):
    (party := Party(transport, niuniu_terms(3))).begin(1)
    phone = party.offering("pick_for_me")
    phone.command("drag", cards=["0", "4"], on=True)
    interrupt(party)
    assert party.phones[0].chosen == phone.chosen and len(phone.chosen) == 2


@both_breaks
def test_play_for_me_stays_on(party, interrupt):
    party.begin(1)[0].press("menu", "auto")
    interrupt(party)
    assert "Stop auto" in party.phones[0].text


@both_breaks
@pytest.mark.parametrize("between_deals", [False, True])
def test_ready_stays_ready(transport, interrupt, between_deals):
    party = Party(transport, niuniu_terms(3))
    if between_deals:
        party.begin(2)
        party.until(lambda it: all("next" in each.offered for each in party.phones)).press("next")
    else:
        party.phones.append(phone := party.scan())
        phone.press("join", "ready", name="奶奶")
    interrupt(party)
    assert (
        "Waiting for Christabella" if between_deals else "Waiting for the person at the computer"
    ) in party.phones[0].text


@pytest.mark.parametrize(
    "draft",
    [
        "[",
        '["0/1/calling", [["ZZ"], [["BJ", 1]]]]',
        '["0/1/calling", [[], [["AH", 99]]]]',
        '["0/1/calling", [[], [["", 1]]]]',
    ],
)
def test_a_made_up_draft_is_ignored(transport, draft):
    (party := Party(transport, shengji_terms("find-friends"))).begin(5)
    phone = party.offering("pick_call")
    wait(party, 1)
    party.phones, prompt = [phone], phone.table["prompt"]
    assert json.loads(phone.screen["kept"]["draft"])[0] == "0/1/calling"
    phone.screen["kept"]["draft"] = draft
    party.restart_host()
    assert party.phones[0].table["prompt"] == prompt and party.phones[0].chosen == []


def test_a_frozen_page_is_dropped_and_then_covered(party):
    party.begin(2)
    phone = party.until(lambda it: "confirm" in it.offered and played(it))
    phone.is_frozen, plays = True, len(party.opener.view.plays)
    wait(party, int(FROZEN_AFTER) + 1)
    assert not phone.is_open and sum(it.is_open for it in party.phones) == 1
    wait(party, PHONE_WAIT + 3)
    assert len(party.opener.view.plays) > plays


def test_the_table_under_a_sheet_takes_no_press(party):
    party.begin(4)
    leader = party.until(lambda it: "confirm" in it.offered and "Trick" in it.text)
    leader.command("drag", cards=[it["id"] for it in max(leader.table["hand"], key=len)[-2:]], on=True)
    for _tap in range(2):
        leader.command("press", name="confirm", moment=leader.screen["moment"])
    assert leader.title == "Throw these cards?" and not party.opener.view.plays


def test_the_result_can_be_put_aside_and_no_sheet_stays_into_the_next_deal(transport):
    (party := Party(transport, shengji_terms("one-deck", 3))).begin(2)
    party.until(lambda it: all("next" in each.offered for each in party.phones))
    first, second = party.phones
    assert f"Attackers {party.opener.view.tally.total}" in first.text
    first.press("close", "last_trick", "close", "say")
    second.press("next")
    assert "Waiting for 奶奶" in second.text and first.title == "Say something"
    wait(party, 32)
    assert party.opener.view.deal_number == 2 and first.title == ""


def test_the_header_counts_a_captured_kitty(transport):
    (party := Party(transport, shengji_terms("one-deck", 2))).begin(1)
    phone, tally = party.offering("next"), party.opener.view.tally
    assert tally.total > tally.trick_points and phone.table["facts"][1]["words"] == f"Attackers {tally.total}"
    phone.press("score_sheet")
    assert "Won by Snowy and Stripes" in phone.text


def test_back_closes_a_sheet_and_then_asks_before_leaving(party):
    (phone,) = party.begin(1)
    phone.press("menu")
    titles = [phone.command("back") or phone.title for _press in range(3)]
    assert titles == ["", "Leave the table?", ""] and phone.screen["takes_back"]


def test_the_others_see_the_whole_of_a_failed_throw(transport):
    (party := Party(transport, shengji_terms("standard"))).begin(4)
    phone = party.until(lambda it: "confirm" in it.offered and "Trick" in it.text)
    thrown = max(phone.table["hand"][1:], key=len)[-5:]
    phone.command("drag", cards=[it["id"] for it in thrown], on=True)
    phone.press("confirm", "yes")
    for other in party.phones:
        (seat,) = (it for it in other.table["seats"] if it.get("label") == "Throw failed")
        assert sorted(it["face"] for it in seat["cards"]) == sorted(it["face"] for it in thrown)


def test_one_tap_puts_back_a_card_that_rose_by_itself(party):
    party.begin(1)
    phone = party.until(lambda it: "confirm" in it.offered and it.chosen and played(it))
    phone.command("tap", card=next(it["id"] for it in phone.hand if it.get("chosen")))
    assert phone.chosen == []
