"""A host that restarts from an old save, and tickets that outlive a release."""

import hashlib
import json
import shutil

import msgspec
import pytest
from msgspec.structs import replace

from game.games import GAMES
from game.net import protocol as p
from game.net.fingerprints import deal_fingerprints, view_fingerprint
from game.net.tickets import tickets_file
from game.players import Player
from game.shengji.plugin import SHENGJI
from game.storage.records import read_record
from tests.support.helpers import SAMPLES
from tests.support.memory_transport import MemoryTransport
from tests.support.niuniu_tour import play_round
from tests.support.online import ONE_DEAL, TEN_ROUNDS, in_mid_play, join_a_match, run_until, table_of
from tests.support.scripted_guest import ScriptedGuest

WHIMS = p.Terms(SHENGJI, replace(ONE_DEAL.setup, players=(Player(level="beginner"),) * 4))


def restart(transport, disk):
    transport.close()
    disk.full = False
    transport.host()


def test_twenty_lost_plays_played_again_differently_are_no_accusation(transport, disk):
    (player,) = table_of(transport, WHIMS, 1)
    guest = player.guest
    run_until(transport, in_mid_play(player))
    disk.full = True
    run_until(transport, lambda: len(guest.view.plays) > 30)
    lost = guest.view.plays
    restart(transport, disk)
    for table in transport.hub.tables.values():
        table._room._room._thinker.seed = 1
    run_until(transport, lambda: player.is_done)
    assert guest.view.plays[: len(lost)] != lost
    assert guest.verdicts == {1: "rewound"} and guest.take_rewind() and not guest.take_rewind()


@pytest.mark.parametrize("away", [False, True], ids=["at the table", "back later"])
@pytest.mark.parametrize("saved_rounds", [0, 1])
def test_whole_deals_that_are_lost_and_dealt_again_are_no_accusation(transport, disk, saved_rounds, away):
    stayer, player = table_of(transport, p.Terms(TEN_ROUNDS.game, TEN_ROUNDS.setup, clock=0), 2)
    guest = player.guest
    run_until(transport, lambda: guest.view and len(guest.verdicts) >= saved_rounds)
    disk.full = True
    run_until(transport, lambda: 3 in guest.verdicts)
    restart(transport, disk)
    if away:
        transport.others.remove(player.advance)
        run_until(transport, lambda: 5 in stayer.guest.verdicts)
        transport.others.append(player.advance)
    run_until(transport, lambda: 7 in guest.verdicts)
    assert guest.ticket.verifier.is_fair and guest.take_rewind()
    assert guest.verdicts[3] == "rewound" and guest.verdicts[7] == "verified"
    assert guest.saved.match.rounds[:5] == stayer.guest.saved.match.rounds[:5]


def test_a_restart_excuses_nothing_that_is_shown_after_it(transport, disk):
    (player,) = table_of(transport, TEN_ROUNDS, 1)
    player.idle = True
    run_until(transport, lambda: player.guest.view)
    restart(transport, disk)
    run_until(transport, lambda: len(transport.connections) > 1, step=0.1)
    transport.connections[-1].tamper = lambda text: text.replace('"past_bids":[]', '"past_bids":[[1,1,1]]')
    player.idle = False
    run_until(transport, lambda: player.guest.verdicts)
    assert player.guest.verdicts == {1: "bad_play"}


def test_the_window_explains_a_rewind_and_plays_on(rig, disk):
    join_a_match(rig, TEN_ROUNDS)
    disk.full = True
    rig.click("auto")
    guest = rig.network.guest
    rig.wait_until(lambda: guest.view.number == 3)
    rig.nav.dialogs.clear()
    restart(rig.transport, disk)
    rig.wait_until(lambda: "Play has gone back" in rig.text)
    rig.click("close")
    play_round(rig)
    rig.click("confirm")
    rig.wait_until(lambda: guest.view.number == 2)
    play_round(rig)
    assert "Partly played again" in rig.text and not rig.nav.dialogs


def test_a_finished_match_that_goes_back_is_no_longer_over(transport, disk):
    (player,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: player.guest.view)
    disk.full = True
    player.guest.send(p.LastDeal(True))
    run_until(transport, lambda: player.is_done)
    player.idle = True
    restart(transport, disk)
    run_until(transport, lambda: not player.guest.view.is_over)
    assert not player.is_done


def test_dealing_that_is_repeated_after_a_restart_is_no_rewind(transport, disk):
    (player,) = table_of(transport, ONE_DEAL, 1)
    run_until(transport, lambda: player.guest.view and len(player.guest.view.hand) > 5, step=0.3)
    restart(transport, disk)
    run_until(transport, in_mid_play(player))
    assert not player.guest.take_rewind()


def sample(name, deals=None):
    saved = read_record(json.loads((SAMPLES / name).read_bytes()), "sample", GAMES)
    saved.match = saved.game.up_to(saved.match, deals or saved.finished_deals)
    return saved


def true_views(saved, seat):
    return [saved.game.view_of(match, seat) for match in saved.game.history(saved.match)]


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        it
        for path in sorted(SAMPLES.glob("fingerprints-v*.json"))
        for it in json.loads(path.read_bytes()).items()
    ],
)
def test_fingerprints_are_those_of_the_releases(name, digest):
    saved = sample(name)
    marks = deal_fingerprints(saved) + [view_fingerprint(saved.game, view) for view in true_views(saved, 1)]
    assert hashlib.sha256(" ".join(marks).encode()).hexdigest() == digest


def with_another_field(value):
    kind = msgspec.defstruct("Later", [("later", int, 7)], bases=(type(value),), frozen=True, kw_only=True)
    return kind(**msgspec.structs.asdict(value))


@pytest.mark.parametrize(("name", "field"), [("record-v1.json", "deals"), ("niuniu-v1.json", "rounds")])
def test_a_field_added_to_a_view_or_a_deal_changes_no_fingerprint(name, field):
    saved = sample(name, 1)
    *_, view = true_views(saved, 0)
    assert view_fingerprint(saved.game, with_another_field(view)) == view_fingerprint(saved.game, view)
    marks, (deal,) = deal_fingerprints(saved), getattr(saved.match, field)
    saved.match = replace(saved.match, **{field: (with_another_field(deal),)})
    assert deal_fingerprints(saved) == marks


def carry_on(tmp_path, tickets):
    (tmp_path / "tickets.json").write_text(json.dumps(tickets))
    (ticket,) = tickets_file(tmp_path).content.tickets
    (tmp_path / "hosted").mkdir()
    shutil.copy(SAMPLES / "table-v1.json", tmp_path / "hosted" / f"{ticket.code}.json")
    transport = MemoryTransport(tmp_path / "hosted")
    transport.host()
    transport.hub._run = ticket.run
    player = ScriptedGuest(transport.dial, ticket, None)
    transport.others.append(player.advance)
    run_until(transport, lambda: player.guest.verdicts)
    return player.guest.verdicts


def test_a_version_1_ticket_that_holds_plays_lost_before_the_upgrade_is_no_accusation(tmp_path):
    tickets = json.loads((SAMPLES / "tickets-v1.json").read_bytes())
    tickets["tickets"][0]["witness"]["notes"]["seen"] |= {"0" * 24: 420, "1" * 24: 440}
    assert carry_on(tmp_path, tickets) == {1: "rewound"}


def test_a_verdict_that_version_1_gave_on_a_rewind_is_not_held_against_the_host(tmp_path):
    tickets = json.loads((SAMPLES / "tickets-v1.json").read_bytes())
    tickets["tickets"][0]["witness"]["verdicts"] = {"1": "bad_play"}
    assert carry_on(tmp_path, tickets) == {1: "rewound"}


def test_a_version_2_ticket_carries_a_match_on(tmp_path):
    assert carry_on(tmp_path, json.loads((SAMPLES / "tickets-v2.json").read_bytes())) == {1: "verified"}
