import shutil
import subprocess
import sys
from collections import Counter
from statistics import fmean

import pytest
from msgspec.structs import replace

from engine.bots import make_bot
from engine.bots.master import player
from engine.bots.master.beliefs import add_beliefs
from engine.bots.master.stealing import search_declaration
from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import worth_of_totals
from engine.bots.master.manners import Faults, faults_of
from engine.bots.master.race import Budget
from engine.duplicate import play_pair, rules_for_pair
from engine.kernel import COMPILED, inline
from engine.kernel.bridge import lanes_for, trained_network
from engine.kernel.policy import Policy
from engine.shengji.actions import Call, Play
from engine.shengji.deal import apply, check, from_position
from engine.shengji.match import Match, view_of
from engine.shengji.view import Phase
from tests.engine.test_bots import NO_SPADES
from tests.engine.test_kernel import ready_to_bury
from tests.support.helpers import ROOT, cards, random_step
from tests.support.positions import played_until, stacked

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
        kitty=hands[inline.KITTY],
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
                    assert Counter(view.kitty) <= Counter(hands[inline.KITTY])
                    assert could_have_happened(view, hands)
    assert agreed > 0.95 * drawn > 100


def test_declared_cards_stay_with_the_declarer_and_other_cards_move():
    view = view_of(stacked({0: "7H AS"}, plays=("AS",)), 1)
    worlds, lanes = Deduction(view).worlds(1), lanes_for(view.order)
    guesses = [worlds.draw() and lanes.unpack(worlds.world.hands[0]) for _ in range(8)]
    assert all("7H" in hand for hand in guesses)
    assert len(set(guesses)) == 8


def test_the_line_is_worth_far_more_than_five_other_points():
    worth = worth_of_totals(view_of(stacked({}), 1))
    assert worth[160 // 5] - worth[155 // 5] > 10 * (worth[155 // 5] - worth[150 // 5]) > 0
    defending = worth_of_totals(view_of(stacked({}), 0))[2 * inline.TOTALS :]
    assert defending[: inline.TOTALS] == [-value for value in worth[: inline.TOTALS]]


@pytest.mark.parametrize(
    ("hand", "plays", "play", "faults"),
    [
        ("KS 9S", ("AS", "6S", "8S"), "KS", Faults(points_given=10)),
        (NO_SPADES, ("6S", "AS", "8S"), "6H", Faults(ruffs_partner=True)),
        ("9S 9S 9S 9S", ("AS", "6S", "8S"), "9S", Faults(quads_broken=1)),
        ("LJ", ("BJ", "6H", "8H"), "LJ", Faults(high_trumps_wasted=1)),
        ("KS", ("6S", "AS", "8S"), "KS", Faults()),
    ],
)
def test_silly_plays_are_recognised(hand, plays, play, faults):
    match = stacked({**dict(enumerate(plays)), 3: hand}, plays=plays)
    assert faults_of(view_of(match, 3), cards(play)) == faults


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
def test_search_overrules_a_bad_proposal(monkeypatch):

    hands = {0: "KS KS", 1: "6S 6S", 2: "KS KS", 3: "AS AS 9S 9S"}
    view = view_of(stacked(hands, plays=("KS KS", "6S 6S", "KS KS")), 3)
    monkeypatch.setattr(player, "_plays", lambda view, policy: [cards("9S 9S")])
    assert make_bot("master", 1, 100).choose(view).cards == cards("AS AS")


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
from engine.kernel import COMPILED
from engine.kernel.bridge import empty_table, trained_network
from engine.kernel.selfplay import SelfPlay
from engine.shengji.presets import PRESETS
for rules in PRESETS.values():
    print(SelfPlay(trained_network(), 5).play(empty_table(rules, no_trump=rules.steal_kitty), 1))
"""


def test_the_uncompiled_kernel_needs_no_cython_plays_the_same_and_says_so(tmp_path):
    (tmp_path / "cython.py").write_text("raise ImportError")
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
        "--deals",
        "1",
        "--seed",
        "1",
        "--out",
        "r.json",
    )


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
def test_search_declares_a_long_suit_that_the_rules_would_pass():
    hand = cards("7C 7C 7D 5S 6S 8S 5D 6D" + " 5C 6C 8C 9C TC JC QC KC" * 4)
    view = replace(view_of(stacked({}), 1), phase=Phase.DECLARING, trump=None, hand=hand, declarations=())
    budget = Budget(60, repeatable=True, stopped=bool)
    assert search_declaration(view, (), Policy(trained_network(), 1), 1, budget) == cards("7C 7C")


@needs_kernel
def test_master_beats_regular_on_seeded_duplicate_deals(stopped_clock):
    """It leads by 13 points a deal on these cards, and trails by 69 with its policy zeroed."""
    master, regular = make_bot("master", 1, 3), make_bot("regular")
    pairs = [play_pair(f"floor/{n}", rules_for_pair("presets", n, ""), master, regular) for n in range(16)]
    assert fmean(pair.points for pair in pairs) > 0
