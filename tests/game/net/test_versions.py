"""The protocol's version, and every preset on the wire."""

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
from tests.support.helpers import SAMPLES, as_in_version_2
from tests.support.memory_transport import MemoryConnection, MemoryTransport
from tests.support.online import READER, caller, reasons, run_until, table_of
from tests.support.positions import played_until


def terms_for(preset):
    return p.Terms(
        SHENGJI,
        ShengjiSetup(
            players=(Player(level="regular"),) * PRESETS[preset].seats, rules=PRESETS[preset], max_deals=1
        ),
    )


@pytest.mark.parametrize("hello", [{"version": 1}, {"version": 1, "newest": 2}, {"version": 99}])
def test_a_guest_of_another_version_is_told_the_hosts(transport, hello):
    line = MemoryConnection(transport.hub)
    line.send(json.dumps({"type": "hello", **hello}))
    line.send(p.encoded(p.Open(terms_for("standard"))))
    assert list(map(READER.news, line.heard)) == [p.Rejected("version", p.VERSION)]
    assert not transport.hub.tables


@pytest.mark.parametrize("version", [2, 3])
def test_a_guest_of_version_2_or_3_is_served(transport, version):
    line = MemoryConnection(transport.hub)
    line.send(json.dumps({"type": "hello", "version": version}))
    line.send(p.encoded(p.Open(terms_for("standard"))))
    assert transport.hub.tables


def test_a_table_with_an_unknown_rule_is_not_opened_under_other_rules(transport):
    line = caller(transport, '{"type": "open", "terms": {"shengji": {"rules": {"Decks": 2}}}}')
    assert reasons(line) == ["malformed"] and not transport.hub.tables


@pytest.mark.slow
@pytest.mark.parametrize("preset", list(PRESETS)[2:])
def test_each_preset_is_hosted_through_a_restart_and_verified(transport, tmp_path, preset):
    players = table_of(transport, terms_for(preset), 3)
    run_until(transport, lambda: players[0].guest.view and len(players[0].guest.view.tricks) > 1)
    transport.close()
    assert json.loads(next(tmp_path.glob("hosted/*.json")).read_bytes())["version"] == 3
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


@pytest.mark.parametrize(
    ("version", "rules"), [(2, as_in_version_2(PRESETS["steal-kitty"])), (3, PRESETS["constant-twos"])]
)
def test_a_stored_table_opens_in_mid_deal(tmp_path, version, rules):
    shutil.copy(SAMPLES / f"table-v{version}.json", tmp_path / "123456.json")
    transport = MemoryTransport(tmp_path)
    transport.host()
    table = transport.hub.tables["123456"]
    assert table.is_in_mid_match and table.terms.setup.rules == rules and not transport.troubles
