from collections import Counter

from engine.shengji.actions import Play
from engine.shengji.bots.master.beliefs import add_beliefs
from engine.shengji.bots.master.candidates import candidates
from engine.shengji.bots.master.deduction import Deduction
from engine.shengji.bots.master.question import trials_for
from engine.shengji.bots.master.variations import variations
from engine.shengji.deal import check
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import lanes_for, trained_network
from engine.shengji.kernel.policy import Policy
from engine.shengji.match import view_of
from engine.shengji.view import Phase
from tests.engine.test_kernel import ready_to_bury
from tests.engine.test_master import needs_kernel
from tests.support.helpers import cards, random_step
from tests.support.positions import stacked


@needs_kernel
def test_every_candidate_is_legal_under_any_rules():
    widest = 0
    for seed in range(5):
        match, chance = ready_to_bury(seed)
        while (match := random_step(match, chance)).deal.phase is not Phase.OVER:
            view = view_of(match, match.deal.turn)
            if match.deal.phase is Phase.PLAYING and len(view.lead) != 1:
                found = candidates(view, Policy(trained_network(), 1))
                assert not any(check(match.deal, Play(view.seat, each)) for each in found)
                assert list(found.values()) == sorted(found.values(), reverse=True)
                widest = max(widest, len(view.lead))
    assert widest > 2


def test_a_follow_is_varied_within_what_it_owes():
    view = view_of(stacked({0: "AS AS AS", 1: "KS QS 9S 6S"}, plays=("AS AS AS",)), 1)
    follow = view.order.in_suit(view.order.arranged(view.hand), "S")[-3:]
    varied = list(variations(view, [follow]))
    assert any("KS" in each for each in varied)
    assert all(len(view.order.in_suit(each, "S")) == 3 for each in varied)
    assert all(sum((Counter(each) - Counter(follow)).values()) <= 1 for each in varied)


def test_the_strongest_sets_are_thrown_in_every_mix():
    view = view_of(stacked({0: "AS AS AS AS KS KS KS KS QS QS QS QS"}), 0)
    throws = set(map(view.order.arranged, variations(view, [])))
    assert {cards("AS " * 4 + "QS " * 4), cards("KS " * 4 + "QS " * 4)} <= throws


def test_a_longer_search_looks_further_ahead():
    view = view_of(stacked({}), 0)
    assert [trials_for(view, 1, work).horizon for work in (0, 5_000, 60_000)] == [2, 6, 10]


@needs_kernel
def test_guesses_expect_a_dealer_to_have_buried_a_whole_suit_and_not_trumps():
    view = view_of(stacked({0: "AS"}, plays=("AS",)), 1)
    worlds, lanes = Deduction(view).worlds(1), lanes_for(view.order)
    add_beliefs(worlds, view)
    guesses = [worlds.draw() and worlds.world.hands for _ in range(600)]
    voids = [sum(not hands[seat][lanes.suits[suit]] for hands in guesses for suit in "CD") for seat in (0, 3)]
    assert voids[0] > 20 + 5 * voids[1]
    assert sum(bool(hands[constants.KITTY][constants.TRUMPS]) for hands in guesses) < 100


def test_early_in_the_deal_a_lost_trick_is_offered_only_the_lowest_card_of_a_kind():
    view = view_of(stacked({0: "AS", 1: "QS JS 9S 8S 6S"}, plays=("AS",)), 1)
    held = Counter(view.hand)
    offered = [card for (card,) in candidates(view, Policy(trained_network(), 1)) if card[0] in "QJ986"]
    assert len({min(3, held[card]) for card in offered}) == len(offered) < 5
