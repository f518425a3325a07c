"""Guandan at a hosted table."""

import json
from collections import Counter

from tests.support.online import CARD, TWO_DEALS, host_a_match, run_until, table_of
from tests.support.phone_tour import Party, guandan_terms, same_cards


def test_a_seat_is_sent_no_hidden_card_and_both_deals_are_verified(transport):
    guests = table_of(transport, TWO_DEALS, 2)
    run_until(transport, lambda: all(guest.is_done for guest in guests))
    deals = guests[0].guest.saved.match.deals
    for at, (guest, line) in enumerate(zip(guests, transport.connections, strict=True)):
        assert guest.guest.verdicts == {1: "verified", 2: "verified"} and guest.refusals == 0
        for news in (it for it in map(json.loads, line.heard) if it["type"] == "update"):
            view = news.pop("view")
            deal, table, tributes = deals[view["deal_number"] - 1], view.pop("table"), view.pop("tributes")
            dealt = deal.shuffle.deck[(at - deal.shuffle.first) % 4 :: 4]
            given = [card for it in tributes for card in (it["card"], it["returned"])]
            assert not Counter(view.pop("hand")) - Counter([*dealt, *given])
            if view["phase"] == "over":
                assert view.pop("cards_left") == list(map(list, deal.hands))
            assert not CARD.search(json.dumps([news, view]))
            assert view["phase"] != "tribute" or not (table or tributes)


def test_a_pass_shows_no_sooner_for_having_nothing_to_play(transport):
    with same_cards():
        (party := Party(transport, guandan_terms())).begin(4)
    phone = party.until(lambda it: "pass" in it.offered and "confirm" not in it.offered)
    moment = phone.screen["moment"]
    assert "nothing that beats" in phone.table["prompt"] and phone.table["buttons"][0]["style"] == "gold"
    phone.press("pass")
    transport.advance(0.5)
    assert phone.screen["moment"] == moment and "pass" not in phone.offered
    for _step in range(50):
        transport.advance(0.05)
        assert "pass" not in phone.offered
    assert phone.screen["moment"] == moment + 1


def test_a_phone_keeps_its_groups_and_its_choice_when_the_host_is_killed(transport):
    phone = (party := Party(transport, guandan_terms())).begin(4)[0]
    phone.press("sort", "sort:arrange", "close")
    phone.command("tap", card=next(it["id"] for it in phone.hand if it.get("group")))
    before = phone.hand
    party.restart_host()
    assert party.phones[0].hand == before and len(party.phones[0].chosen) > 1


def test_a_phone_looks_back_at_the_last_trick_and_sees_the_losers_cards(transport):
    with same_cards():
        (party := Party(transport, guandan_terms())).begin(1)
    phone = party.until(lambda it: "next" in it.offered)
    (table,) = transport.hub.tables.values()
    deal = table._room.saved.match.deal
    left = [card["face"] for row in phone.screen["sheet"]["rows"] for card in row.get("cards", ())]
    assert sorted(left) == sorted(card for hand in deal.hands for card in hand) != []
    phone.press("close", "menu", "last_trick")
    rows, last = phone.screen["sheet"]["rows"], deal.actions[-1]
    assert rows[-1]["lit"] and sorted(card["face"] for card in rows[-1]["cards"]) == sorted(last.cards)


def test_the_window_plays_at_a_hosted_table_and_is_credited(rig):
    friend = host_a_match(rig, TWO_DEALS)
    rig.click("sort:arrange", "auto")
    assert not rig.has("undo")
    rig.wait_until(lambda: "Deal verified" in rig.text and friend.is_done)
    assert rig.career.tallies(rig.career.me)["guandan_deals"] == 2
