"""What a seat is sent, and what it makes of honest and crooked hosts."""

import json
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from engine.niuniu.rules import Mode, Rules
from engine.shengji.actions import Pass
from game.net import hosted_table
from game.net import protocol as p
from game.net.shuffling import Shuffling
from game.net.tickets import Ticket
from game.niuniu.plugin import NIUNIU
from tests.support.niuniu_tour import scene_of
from tests.support.online import CARD, ONE_DEAL, TEN_ROUNDS, run_until, table_of
from tests.support.scripted_guest import ScriptedGuest


def test_all_that_a_shengji_seat_is_sent_holds_no_hidden_card_and_the_deal_is_verified(transport):
    guests = table_of(transport, ONE_DEAL, 3)
    run_until(transport, lambda: all(guest.is_done for guest in guests))
    deal = guests[0].guest.saved.match.deal
    for at, (guest, line) in enumerate(zip(guests, transport.connections, strict=True)):
        assert guest.guest.verdicts == {1: "verified"} and guest.guest.saved.match.deal == deal
        ending = next(index for index, text in enumerate(line.heard) if '"phase":"over"' in text)
        dealt = deal.shuffle.deck[(at - deal.shuffle.first) % 4 : 160 : 4]
        for text in line.heard[:ending]:
            news = json.loads(text)
            view = news.pop("view", None)
            assert not CARD.search(json.dumps(news)) and "secret" not in news
            if view:
                kitty = deal.shuffle.deck[160:] if at == deal.dealer and view["trump"] else ()
                assert not Counter(view.pop("hand") + view.pop("kitty")) - Counter(dealt + kitty)
                assert tuple(view.pop("from_kitty")) == kitty
                shown = [
                    *view.pop("declarations"),
                    *view.pop("table"),
                    *(play for trick in view.pop("tricks") for play in trick["plays"]),
                ]
                made = [
                    (action.seat, sorted(action.cards))
                    for action in deal.actions
                    if not isinstance(action, Pass)
                ]
                assert all((it["seat"], sorted(it.get("tried") or it["cards"])) in made for it in shown)
                assert not CARD.search(json.dumps(view))


@pytest.mark.parametrize("mode", Mode)
def test_all_that_a_niuniu_seat_is_sent_holds_no_card_of_the_round_but_its_own(transport, mode):
    guests = table_of(transport, p.Terms(NIUNIU, replace(TEN_ROUNDS.setup, rules=Rules(mode))), 2)
    run_until(transport, lambda: len(guests[1].guest.verdicts) == 3)
    rounds, over = guests[1].guest.saved.match.rounds, 0
    assert set(guests[1].guest.verdicts.values()) == {"verified"}
    for text in transport.connections[1].heard:
        news = json.loads(text)
        if news["type"] == "proof":
            assert len(news["record"]["rounds"]) == over
        elif news["type"] == "update" and news["view"]["phase"] == "over":
            over = news["view"]["number"]
        elif over < len(rounds):
            limit = 5 if '"showing"' in text else 4 * (mode is Mode.OPEN_BID)
            assert set(CARD.findall(text)) <= set(rounds[over].hand(1)[:limit])


def swapping_two_cards(game):
    fair_deal = game.next_deal

    def next_deal(match, seed):
        fair = fair_deal(match, seed)
        state = game.deals(fair)[-1]
        deck = state.shuffle.deck
        other = next(at for at in range(len(deck) - 1, 0, -1) if deck[at] != deck[0])
        deck = (deck[other], *deck[1:other], deck[0], *deck[other + 1 :])
        return replace(fair, **{game.deals_key: (replace(state, shuffle=replace(state.shuffle, deck=deck)),)})

    return next_deal


@pytest.mark.parametrize("terms", [ONE_DEAL, TEN_ROUNDS], ids=["shengji", "niuniu"])
def test_a_host_that_swaps_a_card_in_the_deck_is_caught(transport, monkeypatch, terms):
    with monkeypatch.context() as crooked:
        crooked.setattr(terms.game, "next_deal", swapping_two_cards(terms.game))
        (guest,) = table_of(transport, terms, 1)
        run_until(transport, lambda: guest.guest.view)
    run_until(transport, lambda: guest.guest.verdicts)
    assert guest.guest.verdicts[1] == "bad_shuffle"


def test_a_host_that_shows_one_card_and_records_another_is_caught_and_the_window_warns(rig):
    rig.click("friends", "network", "game:niuniu", "quick")
    rig.click(rig.wait_for("ready"))
    rig.wait_for("amount:0")
    card = scene_of(rig).view.hand[0]
    rig.transport.connections[-1].tamper = lambda text: (
        text.replace(card, "AS" if card != "AS" else "2S") if '"staking"' in text else text
    )
    rig.click("amount:4")
    while not rig.has("leave"):
        rig.click(
            *[name for name in ("amount:1", "auto") if rig.has(name) and "Stop auto" not in rig.text][:1]
        )
        rig.wait()
    assert "failed its check" in rig.text and "does not match" in rig.text
    assert not rig.career.tallies(rig.career.me)


@pytest.mark.parametrize(
    ("trick", "verdict"),
    [
        ("another secret", "bad_shuffle"),
        ("another value", "bad_shuffle"),
        ("a value left out", "partly"),
        ("no proof", "bad_play"),
    ],
)
def test_a_host_cannot_steer_the_shuffle_unnoticed(transport, monkeypatch, trick, verdict):
    honest = Shuffling.reveal

    def reveal(shuffling, at, value):
        honest(shuffling, at, value)
        if trick == "another secret":
            shuffling.secret = "1" * 64
        elif trick == "another value":
            shuffling.values[0] = "2" * 64
        elif trick == "a value left out":
            shuffling.values.pop(0, None)

    monkeypatch.setattr(Shuffling, "reveal", reveal)
    if trick == "no proof":
        monkeypatch.setattr(hosted_table.HostedTable, "_proofs", lambda *_: [])
    guest = table_of(transport, TEN_ROUNDS, 2)[1]
    run_until(transport, lambda: guest.guest.verdicts)
    assert guest.guest.verdicts[1] == verdict


def unfair(guest):
    return {deal for deal, verdict in guest.guest.verdicts.items() if verdict.startswith("bad")}


def away(transport, guest):
    transport.others.remove(guest.advance)
    guest.guest._connection.close()


@pytest.mark.parametrize("rounds_missed", [0, 1, 2])
def test_an_honest_host_is_not_blamed_for_what_a_guest_missed(transport, rounds_missed):
    stayer, leaver = table_of(transport, TEN_ROUNDS, 2)
    run_until(
        transport, lambda: leaver.guest.view and leaver.guest.view.stakes[1] + (leaver.guest.view.banker == 1)
    )
    away(transport, leaver)
    run_until(transport, lambda: len(stayer.guest.verdicts) > rounds_missed)
    transport.others.append(leaver.advance)
    run_until(transport, lambda: 5 in leaver.guest.verdicts)
    assert not unfair(leaver) and leaver.guest.verdicts[5] == "verified"


def test_an_honest_host_that_dies_in_mid_shuffle_is_not_blamed(transport):
    stayer, leaver = table_of(transport, TEN_ROUNDS, 2)
    run_until(transport, lambda: leaver.guest.ticket.verifier.notes.pledges, step=0)
    kept = {path: path.read_bytes() for path in transport._folder.glob("*.json")}
    transport.close()
    for path, content in kept.items():
        path.write_text(json.dumps({**json.loads(content), "record": None, "shuffles": []}))
    transport.host()
    run_until(transport, lambda: 2 in leaver.guest.verdicts)
    assert not unfair(leaver) and not unfair(stayer)


def test_a_proof_sent_ahead_of_other_cards_proves_nothing(transport):
    (guest,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: guest.guest.view)
    guest.people_wanted = 9
    run_until(transport, lambda: guest.guest.verdicts)
    first = next(text for text in transport.connections[0].heard if '"bidding"' in text)
    last = next(text for text in transport.connections[0].heard if '"over"' in text)
    transport.hub = None
    for text in (first.replace(guest.guest.view.hand[0], "XX"), last):
        transport.connections[0].arrive(text)
    guest.advance(0)
    assert guest.guest.verdicts == {}
    guest.advance(20)
    assert unfair(guest) == {1}


@pytest.mark.parametrize("deals", [(1,), (99, 1)])
def test_a_shuffle_in_mid_deal_is_a_failure_that_outlasts_a_restart(transport, deals):
    (guest,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: guest.guest.view and guest.guest.view.bids)
    for deal in deals:
        transport.connections[0].arrive(p.encoded(p.Commitment(deal, "0" * 64)))
    guest.advance(0)
    assert 1 in unfair(
        ScriptedGuest(transport.dial, msgspec.json.decode(p.encoded(guest.guest.ticket), type=Ticket), None)
    )


def test_an_earlier_deal_cannot_be_rewritten_in_a_later_proof(transport):
    (guest,) = table_of(transport, TEN_ROUNDS, 1)
    run_until(transport, lambda: guest.guest.verdicts)

    def rewritten(text):
        news = json.loads(text)
        if news["type"] == "proof":
            deck = news["record"]["rounds"][0]["deck"]
            deck[-2:] = deck[:-3:-1]
        return json.dumps(news)

    transport.connections[0].tamper = rewritten
    run_until(transport, lambda: 2 in guest.guest.verdicts)
    assert unfair(guest) == {2}
