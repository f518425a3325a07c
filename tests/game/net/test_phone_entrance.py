"""A phone with no table yet, at a server."""

from game.net.eviction import MOST_TABLES_AN_ADDRESS
from tests.support.memory_phone import MemoryPhone
from tests.support.online import run_until
from tests.support.phone_tour import same_cards, token_of, wait


def test_a_page_opens_a_table_with_its_own_choices_and_shares_it(transport):
    (phone := MemoryPhone(transport)).press(
        "open", "rules", "rules:2", "level:beginner", "game:niuniu", "game:shengji", "start"
    )
    phone.press("join", "invite", name="奶奶")
    (table,) = transport.hub.tables.values()
    assert table.terms.text == "Shengji · Two decks · 4 deals · Beginner" and not table.terms.listed
    assert phone.screen["sheet"]["invitation"]["link"] == f"http://192.168.1.23:7717/?{table.code}"


def test_quick_match_brings_pages_together_by_game(transport):
    for game in ("shengji", "niuniu", "shengji"):
        MemoryPhone(transport).press(f"quick:{game}", "join")
    assert {it.terms.game.name: len(it.seats.taken) for it in transport.hub.tables.values()} == {
        "shengji": 2,
        "niuniu": 1,
    }


def test_a_page_has_hints_only_while_it_plays_alone(transport, party):
    (phone := MemoryPhone(transport)).press("alone", "game:niuniu", "start")
    run_until(transport, lambda: "hint" in phone.offered)
    phone.press("hint")
    assert "Advice" in phone.table["prompt"]
    first, _second = party.begin(2)
    assert "hint" not in party.offering("confirm").offered
    first.command("press", name="hint")
    assert first.chosen == []


def test_a_deal_is_played_alone_by_hints(transport):
    with same_cards():
        (phone := MemoryPhone(transport)).press("alone", "rules", "rules:6", "length:1", "start")
        while "again" not in phone.offered:
            if {"hint", "confirm"} <= set(phone.offered):
                phone.press("hint", "confirm")
                assert not phone.table.get("alarm")
            else:
                phone.move()
            transport.advance(0.4)


def test_a_page_that_plays_alone_can_read_the_table(transport):
    with same_cards():
        (phone := MemoryPhone(transport)).press("alone", "start")
        while not ("confirm" in phone.offered and 0 < len(phone.hand) < 12):
            phone.move()
            transport.advance(0.4)
    phone.press("menu", "reading")
    assert "did not follow in trick" in phone.text


def test_the_servers_limit_on_tables_holds_for_pages(transport):
    phones = [MemoryPhone(transport, "203.0.113.5") for _each in range(MOST_TABLES_AN_ADDRESS + 1)]
    for phone in phones:
        phone.press("alone", "start")
    assert [bool(it.table) for it in phones] == [True] * MOST_TABLES_AN_ADDRESS + [False]
    assert "no room" in phones[-1].text


def test_typing_a_code_uses_the_token_that_the_browser_holds(party):
    (phone,) = party.begin(1)
    hand, code = party.offering("confirm").hand, party.opener.ticket.code
    phone.close()
    fresh = MemoryPhone(party.transport, tokens={code: token_of(phone), "000000": "stale"})
    assert [it for it in fresh.offered if it.startswith("return:")] == [f"return:{code}"]
    fresh.press("code")
    fresh.press("find", code=code)
    assert fresh.hand == hand


def test_after_leaving_an_open_table_is_not_said_to_have_closed(party):
    (phone := party.scan()).press("join", name="奶奶")
    token = token_of(phone)
    phone.press("ask_leave", "leave")
    again = party.scan(token=token)
    wait(party, 2)
    assert "join" in again.offered and "closed" not in again.text + phone.text
    party.opener.leave()
    wait(party, 2)
    assert "That table has closed" in again.text
