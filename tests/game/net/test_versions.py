"""Guests and hosts of protocol version 1, beside the rules that came later."""

import json
import shutil

import pytest

from engine.shengji.declaring import Declaration
from engine.shengji.match import Match, next_deal, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.rules import Rules
from engine.shengji.view import SeatView
from game.net import protocol as p
from game.players import Player
from game.shengji import wire
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from tests.support.helpers import SAMPLES
from tests.support.memory_transport import ADDRESS, MemoryConnection, MemoryTransport
from tests.support.online import READER, run_until, seat, table_of
from tests.support.positions import played_until
from tests.support.scripted_guest import ScriptedGuest


def terms_for(preset):
    return p.Terms(
        SHENGJI,
        ShengjiSetup(
            players=(Player(level="regular"),) * PRESETS[preset].seats, rules=PRESETS[preset], max_deals=1
        ),
    )


def old_guest(transport, request):
    line = MemoryConnection(transport.hub)
    line.send('{"type": "hello", "version": 1}')
    line.send(p.encoded(request))
    return READER.news(line.heard[0])


def test_an_old_guest_is_told_to_upgrade_for_new_rules_and_is_seated_at_the_old(transport):
    new, old = (seat(transport, p.Open(terms_for(it)), 2).guest.ticket for it in ("two-decks", "tractor"))
    assert [it.code for it in old_guest(transport, p.ListTables()).tables] == [old.code]
    for request in (p.Join(new.code), p.Return(new.token), p.Open(terms_for("one-deck"))):
        assert old_guest(transport, request) == p.Rejected("version", 2)
    assert isinstance(old_guest(transport, p.Join(old.code)), p.Seated)


def test_a_guest_leaves_an_old_host_that_took_its_rules_for_the_standard_ones(transport):
    hooked = p.Terms(SHENGJI, ShengjiSetup(rules=Rules(hook=True)))
    player = ScriptedGuest.at(transport.dial, ADDRESS, p.Open(hooked))
    transport.connections[-1].tamper = lambda text: text.replace(',"hook":true', "")
    player.advance(0)
    assert (player.guest.failure, player.guest.hosts_version, transport.hub.tables) == ("version", 1, {})


@pytest.mark.slow
@pytest.mark.parametrize("preset", list(PRESETS)[2:])
def test_each_preset_is_hosted_through_a_restart_and_verified(transport, tmp_path, preset):
    players = table_of(transport, terms_for(preset), 3)
    run_until(transport, lambda: players[0].guest.view and len(players[0].guest.view.tricks) > 1)
    transport.close()
    assert json.loads(next(tmp_path.glob("hosted/*.json")).read_bytes())["version"] == 2
    transport.host()
    run_until(transport, lambda: all(each.guest.verdicts for each in players))
    assert [each.guest.verdicts for each in players] == [{1: "verified"}] * 3


def test_progress_never_falls_and_the_cards_dealt_stay_dealt_through_steals():
    match = played_until(
        Match(rules=PRESETS["steal-kitty"]), lambda deal: len(deal.burials) > 2 and deal.tricks
    )
    for seat_ in range(4):
        views = [view_of(each, seat_) for each in SHENGJI.history(match)]
        progress, dealt = list(map(SHENGJI.wire.progress, views)), list(map(SHENGJI.wire.cards_dealt, views))
        assert progress == sorted(progress)
        assert all(max(dealt, key=len)[: len(cards)] == cards for cards in dealt)


def test_the_wire_has_every_rule_and_every_key_of_a_view():
    for form, internal in ((wire._Rules, Rules), (wire._View, SeatView), (wire._Declaration, Declaration)):
        assert set(form.__struct_fields__) == set(internal.__struct_fields__)
    view = view_of(next_deal(Match(rules=Rules(decks=3, takeover=160, level_step=80)), 1), 0)
    assert SHENGJI.wire.view.decode(SHENGJI.wire.view.encode(view)) == view


def test_a_version_2_table_opens_in_mid_deal(tmp_path):
    shutil.copy(SAMPLES / "table-v2.json", tmp_path / "123456.json")
    transport = MemoryTransport(tmp_path)
    transport.host()
    table = transport.hub.tables["123456"]
    assert table.is_in_mid_match and table.terms == terms_for("steal-kitty") and not transport.troubles
