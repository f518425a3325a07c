"""One controller serves the window and a phone, and a phone's belongs to its seat."""

import pytest

from game.players import AGAINST_COMPUTER
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.phone_tour import Party, niuniu_terms, played, same_cards, shengji_terms
from tests.support.positions import stacked


@pytest.fixture(autouse=True)
def _same_cards():
    with same_cards():
        yield


def chosen(phone):
    return [card["id"] for card in phone.hand if card.get("chosen")]


def redial(party, phone):
    phone.close()
    party.transport.advance(3)
    party.phones[party.phones.index(phone)] = again = party.scan(token=phone.screen["kept"]["token"])
    return again


def leader(party):
    party.begin(4)
    return party.until(lambda it: "confirm" in it.offered and len(it.hand) <= 12 and not played(it))


def test_chosen_cards_outlive_a_redial_and_go_once_played(transport):
    party = Party(transport, shengji_terms("one-deck"))
    phone = leader(party)
    phone.command("tap", card=(card := phone.hand[-1]["id"]))
    phone = redial(party, phone)
    assert chosen(phone) == [card]
    phone.press("confirm")
    assert chosen(phone) == [] and len(phone.hand) == 11


def test_a_choice_does_not_outlive_a_turn_that_the_computer_played(transport):
    party = Party(transport, shengji_terms("one-deck"))
    phone = leader(party)
    phone.command("drag", cards=[card["id"] for card in phone.hand], on=True)
    phone.close()
    party.until(lambda it: it.is_open and played(it))
    phone = redial(party, phone)
    assert len(phone.hand) < 12 and chosen(phone) == []


def test_a_niuniu_pick_outlives_a_redial(transport):
    party = Party(transport, niuniu_terms(3))
    party.begin(3)
    phone = party.offering("pick_for_me")
    phone.command("tap", card="1")
    phone = redial(party, phone)
    assert chosen(phone) == ["1"] and "turn" not in phone.offered


def test_a_refusal_stays_on_the_page_until_the_choice_changes(transport):
    phone = leader(Party(transport, shengji_terms("one-deck")))
    phone.press("confirm")
    assert phone.table["alarm"] and phone.table["prompt"] == "Tap the cards you want first."
    phone.command("tap", card=phone.hand[0]["id"])
    assert "alarm" not in phone.table and phone.table["prompt"].startswith("Chosen")


def test_a_refusal_stays_in_the_window_until_the_choice_changes(rig):
    rig.tables.sit_down(SavedMatch(SHENGJI, "lead", stacked({0: "AS"}), AGAINST_COMPUTER))
    rig.wait(0)
    rig.click("confirm")
    assert "Click the cards you want first." in rig.text
    rig.pick(["AS"])
    assert "Click the cards" not in rig.text and "Chosen" in rig.text
