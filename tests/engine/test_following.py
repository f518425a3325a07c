import random
from collections import Counter

import pytest

from engine.shengji.following import check_follow, duty_of
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.refusals import Code, Refusal
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from engine.shengji.selection import Follower
from engine.shengji.shapes import Shape, split_lead
from engine.shengji.tricks import strength
from tests.engine import naive
from tests.support.helpers import cards, load_cases

ORDER = order_for("H", "7", Rules())


def clumped(chance, faces, size):
    """Cards rich in sets and runs."""
    start = chance.randrange(len(faces) - 5)
    found = [
        face for face in faces[start : start + 8] for _ in range(chance.choice((0, 1, 2, 2, 2, 3, 3, 4)))
    ]
    return tuple((found or faces)[:size])


@pytest.mark.parametrize("seed", range(8))
def test_follows_and_selections_agree_with_brute_force(seed):
    chance = random.Random(seed)
    for _ in range(50):
        rules = Rules(tractors=chance.random() < 0.6, protect_sets=chance.random() < 0.5)
        faces = ORDER.faces[chance.choice((TRUMPS, "S"))]
        lead, hand = clumped(chance, faces, chance.randint(2, 9)), clumped(chance, faces, 13)
        if len(hand) < len(lead):
            continue
        legal = naive.legal_follows(lead, hand, ORDER, rules)
        follower = Follower(lead, hand, ORDER, rules)
        assert (follower.only_play() is not None) == (len(legal) == 1)
        for _ in range(12):
            play = tuple(sorted(chance.sample(hand, len(lead))))
            assert (check_follow(lead, hand, play, ORDER, rules) is None) == (play in legal)
            part = chance.sample(play, chance.randrange(len(play)))
            around = [Counter(each) - Counter(part) for each in legal if Counter(part) <= Counter(each)]
            assert follower.playable(part) == {card for rest in around for card in rest}
            whole = follower.complete(part)
            assert (
                (tuple(sorted(whole)) in legal and Counter(part) <= Counter(whole))
                if around
                else whole is None
            )


def test_ruffs_agree_with_brute_force():
    chance, ruffs = random.Random(1), 0
    for _ in range(1500):
        lead = clumped(chance, ORDER.faces["S"], chance.randint(2, 10))
        play = clumped(chance, ORDER.faces[TRUMPS], len(lead))
        if len(play) == len(lead):
            parts = split_lead(lead, ORDER, chance.choice((STANDARD, TRACTOR)))
            height = naive.ruff_height(play, parts, ORDER)
            assert strength(play, parts, ORDER, STANDARD) == (None if height is None else (True, height))
            ruffs += height is not None
    assert ruffs > 200


@pytest.mark.parametrize("case", [case for case in load_cases("long-leads.jsonl") if case["op"] == "follow"])
def test_a_long_lead_can_be_completed(case):
    rules = Rules(**case["rules"])
    order = order_for(case["trump"], case["level"], rules)
    play = Follower(case["lead"], case["hand"], order, rules).complete()
    assert check_follow(case["lead"], case["hand"], play, order, rules) is None


def test_a_refusal_names_the_shape_and_the_cards_that_supply_it():
    refusal = check_follow(cards("AS AS"), cards("9S 9S 6S 5S KD"), cards("6S 5S"), ORDER, STANDARD)
    assert refusal == Refusal(Code.SHAPE_OWED, suit="S", shapes=(Shape(2),), cards=cards("9S 9S"))


def test_a_short_suit_is_owed_whole_and_the_rest_is_free():
    lead, hand = cards("AS AS AS"), cards("9S KD 5C BJ")
    duty, follower = duty_of(lead, hand, ORDER, STANDARD), Follower(lead, hand, ORDER, STANDARD)
    assert (duty.size, duty.suit, duty.in_suit, duty.shapes) == (3, "S", 1, ())
    assert follower.playable(cards("KD 5C")) == {"9S"}
    assert follower.complete(cards("KD 5C BJ")) is None
