"""After a change of players, an earlier deal still goes by those who played it."""

import msgspec
import pytest

from game.guandan.plugin import GUANDAN
from game.net import protocol as p
from game.players import Player
from game.rooms import messages
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.guandan import match_with
from tests.support.guandan_tour import finished
from tests.support.phone_tour import Party, guandan_terms, same_cards, shengji_terms
from tests.support.positions import two_finished_deals


def named(name):
    return (
        Player("person", f"{name} 0"),
        *(Player(name=f"{name} {it}", level="regular") for it in (1, 2, 3)),
    )


def changed_twice(game):
    match = two_finished_deals() if game is SHENGJI else finished(match_with({}), 2)
    return SavedMatch(game, "test", match, named("Now"), seated={0: named("First"), 1: named("Second")})


def test_the_score_sheet_names_each_deals_own_dealer(rig):
    rig.tables.sit_down(changed_twice(SHENGJI))
    rig.click(rig.wait_for("score_sheet"))
    first, second = rig.tables.session.table.client.state.results
    assert f"First {first.dealer}" in rig.text and f"Second {second.dealer}" in rig.text


@pytest.mark.parametrize("game", [SHENGJI, GUANDAN], ids=lambda it: it.name)
def test_history_and_its_replay_name_each_deals_own_players(rig, game):
    rig.nav.open(rig.services.screens[game.name].record_sheet(changed_twice(game), None))
    rig.wait(0)
    assert "First " in rig.text and "Second " in rig.text
    rig.click("replay:0")
    assert "First 1" in rig.text and "Now 1" not in rig.text


def test_only_a_change_of_players_is_told():
    saved = changed_twice(GUANDAN)
    saved.seated = {0: named("First"), 1: named("First"), 2: named("Now")}
    state = messages.RoomState(players=saved.players, open_hands=False, former_players=saved.former_players)
    assert len(state.former_players) == 1
    assert [state.players_in(it)[0].name for it in range(3)] == ["First 0", "First 0", "Now 0"]


def test_a_host_cannot_leave_a_seat_out_of_the_former_players():
    room = {"players": [{}] * 4, "open_hands": False, "former_players": [[0, [{}]]]}
    with pytest.raises(p.MALFORMED, match="every seat"):
        msgspec.convert(room, p.RoomInfo)


@pytest.mark.parametrize(
    "terms", [shengji_terms("one-deck", 3), guandan_terms(3)], ids=["shengji", "guandan"]
)
def test_a_phones_score_sheet_names_each_deals_own_winners(transport, terms):
    with same_cards():
        (party := Party(transport, terms)).begin(1)
    phone = party.until(lambda it: "next" in it.offered)
    (table,) = transport.hub.tables.values()
    table._room.saved.seated = {0: named("First")}
    phone.press("next")
    party.offering("confirm").press("menu", "score_sheet")
    assert "Won by First" in phone.text
