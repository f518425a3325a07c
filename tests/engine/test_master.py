import shutil
import subprocess
import sys
from collections import Counter
from importlib import resources
from statistics import fmean

import pytest
from msgspec.structs import replace

from engine.bots import make_bot
from engine.search.budget import Budget, run_race
from engine.search.constants import LAYER_WORDS, RESULTS, ROW_WORDS
from engine.search.network import Network
from engine.search.race import COMPILED
from engine.search.weights_file import weights_file
from engine.shengji.actions import Call, Play
from engine.shengji.bots.master import question
from engine.shengji.bots.master.beliefs import add_beliefs
from engine.shengji.bots.master.deduction import Deduction
from engine.shengji.bots.master.goals import deciding_line, result_weights
from engine.shengji.bots.master.question import options_for, race_of, trials_for
from engine.shengji.deal import apply, check, from_position
from engine.shengji.duplicate import DUPLICATE, rules_for_pair
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import LAYOUT, lanes_for, trained_network
from engine.shengji.kernel.critic import Critic
from engine.shengji.kernel.policy import Policy
from engine.shengji.match import Match, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from game.cli.shengji.bot import view_from_request
from tests.engine.test_kernel import open_table, ready_to_bury
from tests.support.helpers import ROOT, cards, load_cases, random_step
from tests.support.positions import played_until, stacked
from tools.bench.duel import duel, kernel_player

needs_kernel = pytest.mark.skipif(not COMPILED, reason="master searches only with the compiled kernel")


def could_have_happened(view, hands):
    """Replay the deal so far with the guessed hands, and see the same cards reach the table."""
    whole = [
        hands[seat] + tuple(card for play in view.plays if play.seat == seat for card in play.cards)
        for seat in range(view.rules.seats)
    ]
    deal = from_position(
        hands=whole,
        trump=view.trump,
        dealer=view.dealer,
        leader=view.dealer,
        levels=view.levels,
        kitty=hands[constants.KITTY],
        rules=view.rules,
    )
    deal = apply(deal, Call(view.dealer, view.calls)) if view.calls else deal
    for play in view.plays:
        action = Play(play.seat, play.tried or play.cards)
        if check(deal, action):
            return False
        deal = apply(deal, action)
        if Counter((deal.table or deal.tricks[-1].plays)[-1].cards) != Counter(play.cards):
            return False
    return True


@pytest.mark.slow
@needs_kernel
def test_guessed_hands_agree_with_all_that_was_seen():
    drawn = agreed = 0
    for seed in range(18):
        match, chance = ready_to_bury(seed)
        while (match := random_step(match, chance)).deal.phase is not Phase.OVER:
            if chance.random() > 0.08 or match.deal.phase is not Phase.PLAYING:
                continue
            view = view_of(match, match.deal.turn)
            worlds, lanes = Deduction(view).worlds(seed), lanes_for(view.order)
            add_beliefs(worlds, view)
            for _ in range(3):
                drawn += 1
                if worlds.draw():
                    agreed += 1
                    hands = list(map(lanes.unpack, worlds.world.hands))
                    assert Counter(hands[view.seat]) == Counter(view.hand)
                    assert Counter(view.kitty) <= Counter(hands[constants.KITTY])
                    assert could_have_happened(view, hands)
    assert agreed > 0.95 * drawn > 100


def test_declared_cards_stay_with_the_declarer_and_other_cards_move():
    view = view_of(stacked({0: "7H AS"}, plays=("AS",)), 1)
    worlds, lanes = Deduction(view).worlds(1), lanes_for(view.order)
    guesses = [worlds.draw() and lanes.unpack(worlds.world.hands[0]) for _ in range(8)]
    assert all("7H" in hand for hand in guesses)
    assert len(set(guesses)) == 8


def test_in_a_last_deal_the_line_is_where_the_match_changes_hands():
    view = view_of(stacked({}), 1)
    assert deciding_line(view) == deciding_line(replace(view, deals_left=1)) == 160
    assert deciding_line(replace(view, deals_left=1, levels=("7", "6"))) == 240
    assert deciding_line(replace(view, deals_left=1, levels=("7", "9"))) == 80
    assert result_weights(replace(view, deals_left=1))[0] > 3 * result_weights(view)[0]


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
def test_search_overrules_a_bad_proposal(monkeypatch):
    hands = {0: "KS KS", 1: "6S 6S", 2: "KS KS", 3: "AS AS 9S 9S"}
    view = view_of(stacked(hands, plays=("KS KS", "6S 6S", "KS KS")), 3)
    monkeypatch.setattr(question, "candidates", lambda *_: {cards("9S 9S"): 0.0, cards("AS AS"): -5.0})
    assert make_bot("master", 1, 50).choose(view).cards == cards("AS AS")


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("request_", load_cases("blunders.jsonl"))
def test_master_avoids_blunders_that_a_club_player_would_shout_at(request_):
    view = view_from_request({key: it for key, it in request_.items() if key not in ("blunder", "why")})
    chosen = make_bot("master", 1, 100).choose(view).cards
    assert sorted(chosen) != sorted(request_["blunder"])


@needs_kernel
def test_several_threads_share_one_race():
    view = view_of(stacked({}), 0)
    options = options_for(view, 1)[:6]
    race, trials = race_of(view, options), [trials_for(view, seed, 500) for seed in (1, 2**40)]
    trials[0].weights = [0.0] * RESULTS
    run_race(race, trials, Budget(5, bool, timed=False))
    assert any(race.sums)
    assert race.worlds == sum(each.drawn for each in trials) > trials[0].drawn > 0
    assert trials[0].worlds.world.hands != trials[1].worlds.world.hands


def test_the_network_gives_the_same_numbers_with_any_vector_instructions():
    network = Network(resources.files("engine.shengji.kernel").joinpath("network.bin").read_bytes(), LAYOUT)
    results = []
    for bits in (0, min(128, network.bits), min(256, network.bits), network.bits):
        network.bits = bits
        policy, critic, table = Policy(network, 1), Critic(network), open_table(stacked({}))
        while table.cards_left > 30:
            policy.make(table, policy.rate(table))
        critic.judge(table, 1)
        results.append((list(policy.scores), list(critic.results)))
    assert results == [results[0]] * 4 and any(results[0][1])


@pytest.mark.slow
@needs_kernel
def test_a_duel_in_the_kernel_ties_equal_players_and_the_network_beats_an_empty_one():
    trained, empty = (
        trained_network(),
        Network(
            weights_file(
                LAYOUT, bytes(2 * (sum(LAYOUT.rows.values()) * ROW_WORDS + len(LAYOUT.layers) * LAYER_WORDS))
            ),
            LAYOUT,
        ),
    )
    for rules in (PRESETS["two-decks"], PRESETS["find-friends"]):
        same = duel(rules, kernel_player(trained, 0, 1), kernel_player(trained, 0, 1), range(5))
        assert [points for points, _levels in same] == pytest.approx([0] * 5)
        ahead = duel(rules, kernel_player(trained, 50, 1), kernel_player(empty, 0, 1), range(10))
        assert fmean(points for points, _levels in ahead) > 10


def test_a_forced_play_and_a_stopped_search_end_at_once():
    asked = []
    master = make_bot("master", 1, 10**8, lambda: asked.append(1) or True)
    match = played_until(
        stacked({}), lambda deal: len(deal.hands[deal.turn]) == len((deal.table or [Play(0, ())])[0].cards)
    )
    assert check(match.deal, master.choose(view_of(match, match.deal.turn))) is None
    assert not asked
    assert check(stacked({}).deal, master.choose(view_of(stacked({}), 0))) is None


def test_a_position_with_short_hands_is_played_by_the_rules():
    hands = [cards("8S 9D"), cards("AS KD"), cards("6S 6D"), cards("9S AD")]
    view = view_of(Match(deals=(from_position(hands=hands, trump="H", dealer=0, leader=1),)), 1)
    assert make_bot("master", 1).choose(view) == make_bot("regular").choose(view)


PLAY_WITHOUT_SEARCH = """
from engine.search.race import COMPILED
from engine.shengji.kernel.bridge import empty_table, trained_network
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.presets import PRESETS
for rules in (PRESETS["steal-kitty"], PRESETS["find-friends-7"]):
    print(SelfPlay(5).play(empty_table(rules), Policy(trained_network(), 1), 1))
"""


@pytest.mark.slow
def test_the_uncompiled_kernel_plays_the_same_and_says_so(tmp_path):
    for package in ("engine", "game"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))

    def run(folder, *arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)

    assert run(tmp_path, "-c", PLAY_WITHOUT_SEARCH) == run(ROOT, "-c", PLAY_WITHOUT_SEARCH)
    assert "not compiled" in run(tmp_path, "-m", "game", "--version")
    assert "deal 1:" in run(
        tmp_path,
        "-m",
        "game",
        "selfplay",
        "--level",
        "master",
        "--rules",
        "one-deck",
        "--deals",
        "1",
        "--seed",
        "1",
        "--out",
        "r.json",
    )


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
def test_search_declares_a_long_suit_that_the_rules_would_pass(monkeypatch):
    monkeypatch.setattr(question, "choose_declaration", lambda view: ())
    hand = cards("7C 7C 7D 5S 6S 8S 5D 6D" + " 5C 6C 8C 9C TC JC QC KC" * 4)
    view = replace(view_of(stacked({}), 1), phase=Phase.DECLARING, trump=None, hand=hand, declarations=())
    assert make_bot("master", 1, 20).choose(view).cards == cards("7C 7C")


@pytest.mark.slow
@needs_kernel
def test_master_beats_regular_on_seeded_duplicate_deals(stopped_clock):
    master, regular = make_bot("master", 1, 3), make_bot("regular")
    pairs = [
        DUPLICATE.play_pair(f"floor/{n}", rules_for_pair("presets", n, ""), master, regular)
        for n in range(16)
    ]
    assert fmean(pair.points for pair in pairs) > 0
