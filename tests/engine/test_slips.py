"""Slips: what counts as one, and that master and the coach keep clear of them."""

import pytest

from engine.bots import make_bot
from engine.review import Grade
from engine.search.budget import Budget, confirmed_leader
from engine.search.constants import RESULTS
from engine.shengji.actions import Bury
from engine.shengji.bots.master import question
from engine.shengji.bots.master.question import Option, options_for, race_of, trials_for
from engine.shengji.bots.master.textbook import shortlist
from engine.shengji.bots.slips import Slip, Slips
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import action_for
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.grading import grade
from engine.shengji.coach.hints import hints
from engine.shengji.coach.reasons import differences
from engine.shengji.deal import apply, check, from_position
from engine.shengji.match import Match, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from game.cli.shengji.bot import view_from_request
from tests.engine.test_friends import position
from tests.engine.test_kernel import ready_to_bury
from tests.engine.test_master import needs_kernel
from tests.support.helpers import cards, load_cases, random_step
from tests.support.positions import stacked

pytestmark = pytest.mark.usefixtures("stopped_clock")
SLIPS, CALLED_SUIT = load_cases("slips.jsonl"), load_cases("called-suit.jsonl")


def following(hand, *plays):
    """Seat 0 leads, with hearts and 7s as trumps, and the hand is next to play."""
    hands = [cards(f"{it} 6D 8D 9D JD QD") for it in plays]
    hands = [*(it[: len(cards(hand))] for it in hands), cards(hand)]
    hands += [cards("6C 8C 9C JC QC")] * (4 - len(hands))
    deal = from_position(hands=hands, trump="H", dealer=0, leader=0, levels=("7", "7"))
    for played in plays:
        deal = apply(deal, action_for(view_of(Match(deals=(deal,)), deal.turn), cards(played)))
    return view_of(Match(deals=(deal,)), deal.turn)


@pytest.mark.parametrize(
    ("hand", "table", "played", "slip"),
    [
        ("KS 6S 5C 5C 9H", ("AS", "8S", "9S"), "KS", Slip.POINTS_ON_A_LOST_TRICK),
        ("KS 6S 5C 5C 9H", ("AS",), "KS", Slip.POINTS_ON_A_LOST_TRICK),
        ("TS 6S 5C 5C 9H", ("QS",), "TS", None),
        ("KS 6S 5C 5C 9H", ("AS", "8S", "9S"), "6S", None),
        ("KS 6S 6S 5C 9H", ("AS", "8S", "9S"), "KS", None),
        ("TC 6C 8H 8H 9H", ("AS", "8S", "9S"), "TC", Slip.POINTS_ON_A_LOST_TRICK),
        ("TS 9S 6S 5C 9H", ("AS AS",), "TS 6S", Slip.POINTS_ON_A_LOST_TRICK),
        ("TS TS 9S 6S 9H", ("AS AS",), "TS TS", None),
        ("KS 6S 5C 5C 9H", ("8S", "AS", "9S"), "6S", Slip.POINTS_KEPT_FROM_PARTNER),
        ("KS 6S 5C 5C 9H", ("8S", "AS", "9S"), "KS", None),
        ("6S 6S 9S 5C 9H", ("AS",), "6S", Slip.PAIR_SPLIT),
        ("QS QS 6S 5C 9H", ("JS",), "QS", None),
        ("AS 6S 5C 5C 9H", ("AS",), "AS", Slip.TOP_CARD_THROWN_AWAY),
        ("6H 9C 5C 5C 9H", ("AS", "AH"), "6H", Slip.TRUMP_THROWN_AWAY),
        ("BJ 6H 5C 5C 9C", ("8H", "LJ", "9H"), "BJ", Slip.JOKER_ON_PARTNERS_TRICK),
        ("BJ 6H 5C 5C 9C", ("LJ", "8H", "9H"), "BJ", None),
        ("KS 6S 5C 9H", ("AS", "8S", "9S"), "KS", None),
    ],
)
def test_a_follow_is_a_slip_only_if_a_spare_would_have_done(hand, table, played, slip):
    assert Slips(following(hand, *table)).of(cards(played)) == slip


def test_a_low_lead_is_a_slip_while_a_sure_ace_waits():
    slips = Slips(view_of(stacked({0: "AD 6S 9S 9S"}), 0))
    assert [slips.of(cards(it)) for it in ("6S", "AD", "9S 9S")] == [Slip.SURE_ACE_NOT_CASHED, None, None]


def test_a_pair_led_out_of_a_top_tractor_is_a_slip_and_the_coach_says_so():
    hands = {0: "AS AS KS KS 5C 5C 4C 4C 7H AH AH KH KH", 1: "QS QS JS JS", 2: "9C 9C 8C 8C"}
    view = view_of(stacked(hands, PRESETS["two-decks"]), 0)
    leads = ("KS KS", "AS", "AS AS KS KS", "5C 5C", "KH KH")
    assert [it for it in leads if Slips(view).of(cards(it)) is Slip.TOP_TRACTOR_BROKEN] == ["KS KS", "AS"]
    whole, part = (Choice(Facts(view), action_for(view, cards(it))) for it in (leads[2], leads[0]))
    assert ("lead_a_pair", "broken") in [(it.tactic, it.evidence.case) for it in differences(whole, part)]


def test_a_burial_takes_the_last_spare_of_a_suit():
    rules, spades = PRESETS["two-decks"], "2S 3S 4S 6S 8S 9S JS"
    hearts = " ".join(f"{rank}H" for rank in "2345689TJ" + "2345689T7")
    match = stacked({0: f"{spades} {hearts}", 4: "QS 2C 3C 4C 6C 8C 9C JC"}, rules, until=Phase.BURYING)
    view = view_of(match, 0)
    slips, untidy = Slips(view), cards(f"{spades} 2C")
    assert slips.of(untidy) is Slip.VOID_MISSED_IN_BURIAL
    (usual,) = shortlist(view, [Option(Bury(0, untidy), [], 0.0)])
    assert sorted(usual.action.cards) == sorted(cards(f"{spades} QS"))


def test_a_throw_that_is_called_doomed_fails():
    doomed = 0
    for seed in range(12):
        match, chance = ready_to_bury(seed)
        while (match := random_step(match, chance)).deal.phase is not Phase.OVER:
            view = view_of(match, match.deal.turn)
            for suit in view.order.faces if view.phase is Phase.PLAYING and not view.table else ():
                throw = action_for(view, view.order.in_suit(view.order.arranged(view.hand), suit)[:4])
                if throw.cards and Slips(view).of(throw.cards) is Slip.DOOMED_THROW:
                    doomed += 1
                    assert apply(match.deal, throw).table[0].tried
    assert doomed > 50


@pytest.mark.parametrize("case", SLIPS)
def test_an_example_is_a_slip_that_is_never_the_usual_play(case):
    view, played = view_from_request(case["request"]), tuple(case["played"])
    assert Slips(view).of(played)
    usual, *others = shortlist(view, options_for(view, 1, [played]))
    assert not usual.slip
    assert Slip.DOOMED_THROW not in [Slips(view).of(it.action.cards) for it in others]


@needs_kernel
def test_master_and_the_hints_seldom_repeat_the_examples():
    views = [view_from_request(case["request"]) for case in SLIPS]
    assert sum(bool(Slips(it).of(make_bot("master", 1, 20).choose(it).cards)) for it in views) <= 1
    assert sum(bool(Slips(it).of(hint.cards)) for it in views for hint in hints(it, 30)) <= 1


@needs_kernel
@pytest.mark.parametrize("case", CALLED_SUIT)
def test_nobody_hands_points_to_the_called_ace_and_the_review_does_not_approve(case):
    view = view_from_request(case["request"])
    for level in ("regular", "master"):
        assert make_bot(level, 1, 30).choose(view).cards[0] not in case["wrong"]
    assert grade(view, action_for(view, (case["wrong"][-1],)), 100).grade in (Grade.CLOSE, Grade.MISTAKE)


@needs_kernel
def test_every_option_is_legal_under_any_rules():
    for seed in range(4):
        match, chance = ready_to_bury(seed)
        while match.deal.phase is not Phase.OVER:
            view = view_of(match, match.deal.turn)
            if view.phase in (Phase.BURYING, Phase.PLAYING):
                assert not any(check(match.deal, it.action) for it in shortlist(view, options_for(view, 1)))
            match = random_step(match, chance)


@needs_kernel
def test_the_same_position_gets_the_same_guesses_without_a_seed(monkeypatch):
    seeds, view = [], view_of(stacked({}), 0)
    monkeypatch.setattr(
        question, "add_beliefs", lambda worlds, *_: worlds.draw() and seeds.append(worlds.world.hands)
    )
    assert make_bot("master", None, 5).choose(view) == make_bot("master", None, 5).choose(view)
    assert seeds[0] == seeds[1]


@needs_kernel
def test_of_equal_plays_the_usual_one_is_made_whatever_the_policy_thinks():
    view = view_of(stacked({}), 0)
    usual = shortlist(view, options_for(view, 1))[0]
    race = race_of(view, [usual, usual._replace(log_odds=1.0)])
    assert confirmed_leader(race, [trials_for(view, 1, 0)], Budget(20, bool)) == 0


@needs_kernel
@pytest.mark.parametrize("holds", [True, False])
def test_a_lead_in_the_race_must_hold_on_fresh_worlds(holds):
    hands = {0: "KS KS", 1: "6S 6S", 2: "KS KS", 3: "AS AS 9S 9S"}
    view = view_of(stacked(hands, plays=("KS KS", "6S 6S", "KS KS")), 3)
    by_cards = {it.action.cards: it for it in options_for(view, 1)}
    race, trials = race_of(view, [by_cards[cards("9S 9S")], by_cards[cards("AS AS")]]), trials_for(view, 1, 0)
    trials.run(race, 200)
    trials.report(race)
    race.prune(1.0)
    trials.weights = trials.weights if holds else [0.0] * RESULTS
    assert (race.leader(), confirmed_leader(race, [trials], Budget(20, bool))) == (1, holds)


def test_an_attacker_does_not_lead_points_to_the_called_ace():
    hands = ["3C 3S 4D", "AC KS 4S", "4C AS 6D", "5C 6S 7D", "6C 8S 8D"]
    slips = Slips(view_of(position(hands, ["AS/1"], "3C", "AC", "4C", "5C", "6C"), 1))
    assert (slips.of(("KS",)), slips.of(("4S",))) == (Slip.POINTS_BEFORE_THE_CALLED_CARD, None)
