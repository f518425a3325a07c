"""Another match with the same people, and the end of a table."""

import pygame
import pytest
from msgspec.structs import replace

from game.net import protocol as p
from game.net.hosted_table import COVER_AFTER
from game.niuniu.plugin import NIUNIU
from game.storage.match_index import Filter
from tests.support.memory_phone import MemoryPhone
from tests.support.network_tour import add_guest, own_code
from tests.support.online import ONE_DEAL, TEN_ROUNDS, caller, host_a_match, reasons, run_until, table_of
from tests.support.phone_tour import Party, niuniu_terms, shengji_terms, wait


def finish(party):
    party.until(lambda it: all("again" in each.offered for each in party.phones))


def test_each_phone_stays_at_the_result_until_it_asks_for_more(party):
    first, second = party.begin(2)
    finish(party)
    first.press("again")
    party.opener.send(p.PlayAgain())
    party.opener.send(p.Ready())
    wait(party, 3 * COVER_AFTER)
    second = party.reload(second)
    assert "Waiting for Christabella" in first.text and "again" in second.offered
    second.press("again")
    party.offering("confirm")
    assert party.opener.roster.match == 1 and [it.name for it in party.opener.roster.players[:2]] == [
        "奶奶",
        "Christabella",
    ]


def test_only_the_owner_changes_the_game_and_the_last_to_come_give_way(party):
    phones = party.begin(4)
    finish(party)
    party.opener.send(p.PlayAgain())
    for phone in phones:
        phone.press("again")
    phones[0].end.send(p.SetTerms(niuniu_terms(2)))
    wait(party, 1)
    assert party.opener.roster.terms.game.name == "shengji"
    party.opener.send(p.SetTerms(niuniu_terms(3)))
    party.restart_host()
    assert [it.chair.player.name for it in party.opener.roster.watchers.values()] == ["<b>Al</b>"]
    party.opener.send(p.SetTerms(niuniu_terms(5)))
    party.opener.send(p.Ready())
    party.offering("amount:")
    assert (
        sum(it.is_person for it in party.opener.roster.players) == 4
        and party.opener.roster.terms.game is NIUNIU
    )


@pytest.mark.parametrize("is_away", [False, True])
def test_a_computer_keeps_the_first_record_and_verifies_the_second_match(transport, is_away):
    owner, friend = table_of(transport, ONE_DEAL, 2)
    records = []
    friend.guest._keep_record = records.append
    if is_away:
        run_until(transport, lambda: friend.guest.view and friend.guest.view.tricks)
        transport.others.remove(friend.advance)
        transport.connections[-1].close()
    run_until(transport, lambda: owner.is_done)
    owner.guest.send(p.PlayAgain())
    owner.guest.send(p.SetTerms(TEN_ROUNDS))
    owner.people_wanted = 9
    transport.others += [friend.advance] * is_away
    run_until(transport, lambda: friend.is_done)
    assert records[-1].game.name == "shengji" and friend.guest.ticket.verifier.is_fair
    friend.guest.send(p.PlayAgain())
    owner.guest.send(p.Ready())
    run_until(transport, lambda: len(friend.guest.verdicts) > 1)
    assert set(friend.guest.verdicts.values()) == {"verified"} and records[-1].game is NIUNIU


@pytest.mark.slow
def test_the_window_plays_again_at_another_level_and_history_has_both_matches(rig):
    friend = host_a_match(rig, ONE_DEAL)
    for match in range(2):
        rig.click(rig.wait_for("auto"))
        rig.click(rig.wait_for("next"), "again")
        friend.guest.send(p.PlayAgain())
        if match == 0:
            rig.click(rig.wait_for("terms"), "level:beginner", "start")
            rig.wait_until(lambda: "Beginner" in rig.text)
            rig.click("ready")
    records = [it.summary for it in rig.career.store.page(Filter(), 0, 9)]
    assert sorted(it.players[3].level for it in records) == ["beginner", "regular"]
    assert len(rig.network.tickets) == 1 and rig.wait_for("terms")


def test_a_question_about_one_deal_is_not_left_open_in_the_next(rig):
    friend = host_a_match(rig, p.Terms(ONE_DEAL.game, replace(ONE_DEAL.setup, max_deals=4)))
    friend.people_wanted = 9
    rig.click("auto")
    rig.click(rig.wait_for("end_match"))
    assert rig.has("yes")
    friend.people_wanted = 1
    rig.wait_until(lambda: rig.view.deal_number == 2)
    assert not rig.nav.dialogs


def test_someone_who_stays_away_does_not_hold_up_the_start_and_keeps_the_seat(party):
    (away := party.scan()).press("join", name="Bo")
    away.close()
    party.phones.append(phone := party.scan())
    phone.press("join", "ready", name="奶奶")
    party.opener.send(p.Ready())
    wait(party, 1)
    assert "Waiting for Bo" in phone.text
    wait(party, COVER_AFTER)
    assert phone.table["seats"][-1]["badges"][:2] == [{"words": "Away", "style": "grey"}, {"words": "Auto"}]
    back = away.again()
    assert back.hand and "Stop auto" not in back.text


def test_a_host_is_asked_before_closing_the_waiting_room_and_everyone_is_told(rig):
    rig.click("friends", "phones", "start")
    rig.wait_for("cannot_connect")
    (phone := MemoryPhone(rig.transport, code=own_code(rig))).press("join", name="奶奶")
    friend = add_guest(rig, p.Join(own_code(rig)))
    rig.click("back", "no")
    assert phone.title == "Waiting room"
    rig.click("back", "yes")
    rig.wait(2)
    assert "The host has closed the table" in phone.text and friend.guest.failure == "closed"
    assert not rig.transport.hub.tables and not rig.network.tickets


def test_a_closed_table_leaves_its_result_up_and_refuses_another_match(party):
    (phone,) = party.begin(1)
    party.opener.send(p.Close())
    finish(party)
    phone.end.send(p.Close())
    assert not party.transport.hub.tables[party.opener.ticket.code].is_closed
    party.opener.send(p.Close())
    wait(party, 1)
    phone.press("again")
    wait(party, 1)
    assert "The host has closed the table" in phone.text


def test_another_match_cannot_be_begun_in_the_middle_of_one(transport):
    line = caller(transport, p.Open(TEN_ROUNDS), p.Ready())
    run_until(transport, lambda: '"update"' in line.heard[-1])
    for request in (p.PlayAgain(), p.SetTerms(ONE_DEAL), p.Close()):
        line.send(p.encoded(request))
    assert reasons(line) == ["not_allowed"] * 3


def test_after_a_crash_enter_goes_back_to_the_table_and_a_new_address_says_scan_again(rig):
    rig.click("friends", "phones", "start")
    rig.wait_for("cannot_connect")
    code = own_code(rig)
    MemoryPhone(rig.transport, code=code).press("join", name="奶奶")
    for has_moved in (False, True):
        rig.transport.others.clear()
        rig.transport.close()
        rig.network._claims.release(rig.network.guest.ticket.match)
        rig.network.guest, rig.transport.address = None, f"ws://192.168.1.23:{7717 + has_moved}"
        rig.nav.show_lobby()
        rig.wait(0)
        rig.click("friends", "phones")
        rig.press(pygame.K_RETURN)
        rig.wait(1)
        assert own_code(rig) == code and ("Scan again" in rig.text) == has_moved


def test_an_iphones_hotspot_is_warned_of(rig):
    rig.transport.address = "ws://192.0.0.2:7717"
    rig.click("friends", "phones", "start")
    rig.wait_for("cannot_connect")
    assert "This hotspot may keep phones out" in rig.text


def test_a_watcher_is_not_told_of_a_shuffle_after_the_match(party):
    party.begin(1)
    (late := party.scan()).press("watch")
    finish(party)
    wait(party, 5)
    late.press("close")
    assert "Shuffling" not in late.text


def test_the_lobby_leads_back_to_a_hosted_table_until_something_else_is_played(rig):
    host_a_match(rig, ONE_DEAL)
    code = own_code(rig)
    for _time in range(2):
        rig.nav.show_lobby()
        rig.wait(0)
        rig.click("return")
        rig.wait_for("auto")
        assert own_code(rig) == code
    rig.nav.show_lobby()
    rig.network.tickets[0].match = "20200101-000000-000000"
    rig.wait(0)
    rig.click("play", "start", "menu", "lobby")
    assert rig.has("continue:0") and not rig.has("return")


def test_a_closed_table_is_not_offered_again(party):
    (phone,) = party.begin(1)
    finish(party)
    party.opener.send(p.Close())
    wait(party, 1)
    phone.press("again")
    wait(party, 3)
    assert "The host has closed the table" in phone.text and "Your seat is waiting" not in phone.text


def test_a_change_of_game_calls_everyone_from_the_result(party):
    phones = party.begin(2)
    finish(party)
    party.opener.send(p.PlayAgain())
    party.opener.send(p.SetTerms(niuniu_terms(2)))
    wait(party, 1)
    assert all(it.title == "Waiting room" and "Niuniu" in it.text for it in phones)


def test_only_the_owner_can_stop_a_match_and_it_stays_stopped(party):
    first, second = party.begin(2)
    party.offering("confirm")
    first.end.send(p.StopMatch())
    wait(party, 1)
    assert party.opener.roster.started and "stop_match" not in first.text
    second.close()
    party.opener.send(p.StopMatch())
    wait(party, 1)
    assert first.title == "Waiting room" and "stopped the match" in first.text
    party.restart_host()
    assert [it.title for it in party.phones] == ["Waiting room"] * 2 and not party.opener.roster.started


@pytest.mark.parametrize("is_over", [False, True])
def test_the_window_changes_the_game_in_a_match_or_after_it_and_keeps_the_level(rig, is_over):
    friend = host_a_match(rig, ONE_DEAL)
    if is_over:
        rig.click("auto")
        rig.wait_until(lambda: rig.network.guest.verdicts)
        rig.click(rig.wait_for("next"), "lobby")
        assert "Close the table?" in rig.text
    rig.click(*(("no", "change_game") if is_over else ("menu", "change_game", "yes")))
    rig.click(rig.wait_for("game:guandan"), "start")
    rig.wait(1)
    terms = friend.guest.roster.terms
    assert (terms.game.name, terms.setup.players[0].level) == ("guandan", "regular")
    friend.guest.send(p.Ready())
    rig.click("ready")
    rig.wait_for("sort:arrange")


def test_the_last_to_be_ready_is_told_so(transport):
    party = Party(transport, shengji_terms("one-deck", deals=2))
    first, second = party.begin(2)
    party.until(lambda it: all("next" in each.offered for each in party.phones))
    assert "Everyone else is ready" not in second.text
    first.press("next")
    wait(party, 1)
    assert "Everyone else is ready" in second.text and "Waiting for Christabella" in first.text
