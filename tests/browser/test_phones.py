"""Phones in Chromium at a table that the window hosts."""

import pytest

from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from tests.support.browser_phone import SIDEWAYS, SMALL, USUAL

pytestmark = pytest.mark.browser
NAMES = ("奶奶", "<b>Al</b>", "欧阳家的二舅姥爷和小外孙", "Christabella", "小明")
SCREENS = ((SMALL, "zh-CN"), (USUAL, "en-GB"), (SIDEWAYS, "zh-CN"), (SMALL, "en-GB"), (SIDEWAYS, "en-GB"))


def gather(host, count, *choices):
    link = host.open_table(*choices)
    for name, screen in zip(NAMES[:count], SCREENS, strict=False):
        host.new_phone(link, *screen).sit_down(name)
    host.begin()
    return link


def all_offer(host, name, phones=None):
    return lambda: all(name in phone.offered for phone in phones or host.phones)


def test_four_play_a_two_deck_deal_through_a_closed_page_and_a_restart(host):
    host.rig.settings.rules = PRESETS["two-decks"]
    link, phones = gather(host, 4), host.phones
    host.play_until(lambda: len(host.rig.view.tricks) >= 2 and host.rig.view.table)
    assert [phone.faults for phone in phones] == [[]] * 4
    assert host.rig.view.hand == () and "<b>Al</b>" in phones[0].page.inner_text("#felt")
    hands = [phone.hand for phone in phones]
    phones[1].page.close()
    phones[1].open(link)
    assert phones[1].hand == hands[1] != []
    host.restart()
    host.until(
        lambda: host.rig.tables.session and all(it.present for it in host.rig.network.guest.roster.chairs)
    )
    assert [phone.hand for phone in phones] == hands
    host.play_until(lambda: host.rig.view.is_over)
    host.until(all_offer(host, "next"))
    assert host.rig.table.client.state.auto == ()
    for phone in phones:
        assert phone.page.inner_text(".row.lit .value") == str(host.rig.view.tally.total)
        assert "verified" not in phone.page.content() and phone.faults == []


def test_five_play_find_friends(host):
    host.rig.settings.rules = PRESETS["find-friends"]
    gather(host, 5)
    host.play_until(lambda: host.rig.view.phase is Phase.PLAYING)
    assert [phone.faults for phone in host.phones] == [[]] * 5
    assert all(phone.page.inner_text("#note") for phone in host.phones)
    host.play_until(lambda: host.rig.view.is_over)
    host.until(all_offer(host, "next"))


def test_four_play_guandan_by_taps_through_a_tribute_and_keep_their_groups_over_a_reload(host):
    link, phones = gather(host, 4, "game:guandan"), host.phones
    host.until(all_offer(host, "sort"))
    phones[0].press("sort", "sort:arrange", "close")
    arranged = phones[0].hand, phones[0].faces("#hand .grouped")
    phones[0].page.close()
    phones[0].open(link)
    assert (phones[0].hand, phones[0].faces("#hand .grouped")) == arranged and len(arranged[1]) > 10
    client = host.rig.tables.session.client
    host.play_until(lambda: client.view.is_over)
    host.until(all_offer(host, "next"))
    for phone in phones:
        assert "→" in phone.text and phone.faults == []
        phone.press("next")
    host.play_until(lambda: client.view.deal_number == 2 and client.view.table and client.view.table.plays)
    assert client.view.resisted or all(it.returned for it in client.view.tributes)
    assert client.state.auto == () and [phone.faults for phone in phones] == [[]] * 4


def test_three_play_two_rounds_of_niuniu(host):
    gather(host, 3, "game:niuniu")
    for number in (1, 2):
        host.play_until(all_offer(host, "next"))
        for phone in host.phones:
            assert str(number) in phone.page.inner_text("#facts") and phone.faults == []
            assert "" not in phone.faces("#felt .card")
            phone.press("next")


def test_a_finger_sweeps_cards_and_the_phone_buzzes_on_its_turn(host):
    link = host.open_table()
    phone = host.new_phone(link)
    phone.page.evaluate("() => { navigator.vibrate = () => { window.buzzed = true; }; }")
    phone.sit_down("Al")
    host.begin()
    host.play_until(lambda: "confirm" in phone.offered)
    assert phone.page.evaluate("window.buzzed")
    phone.tap('[data-name="clear"]:enabled')
    phone.drag(0, 2)
    assert phone.faces("#hand .chosen") == phone.hand[:3]
    phone.drag(2, 1)
    assert phone.faces("#hand .chosen") == phone.hand[:1]


def test_a_first_load_is_small_and_all_from_the_host(host):
    link = host.open_table()
    phone = host.new_phone(link)
    phone.sit_down("Al")
    host.begin()
    host.play_until(lambda: "confirm" in phone.offered)
    loads = phone.page.evaluate(
        "performance.getEntries().filter(it => it.transferSize).map(it => it.toJSON())"
    )
    assert all(it["name"].startswith(link.partition("?")[0]) for it in loads)
    assert 50_000 < sum(it["transferSize"] for it in loads) < 500_000


def test_the_host_gives_a_seat_back_to_a_browser_that_lost_its_token(host):
    link = host.open_table()
    host.new_phone(link).sit_down("Al")
    host.begin()
    host.play_until(lambda: "confirm" in host.phones[0].offered)
    hand = host.phones[0].hand
    host.phones.pop().context.close()
    phone = host.new_phone(link)
    phone.press("claim:0")
    host.until(lambda: host.rig.has("grant"))
    assert phone.hand == [] and phone.page.inner_text("#number") in host.rig.text.split()
    host.rig.click("grant")
    host.until(lambda: phone.hand == hand)
