"""Guandan's rules: the worked examples, the list of plays against brute force, and the flow of a deal."""

import random
from itertools import combinations

import msgspec
import pytest

from engine.cards import missing_from
from engine.guandan.actions import Pass, Play, Refusal, Return, Tribute
from engine.guandan.deal import Shuffle, apply, check, new_deal
from engine.guandan.listing import list_plays
from engine.guandan.order import rank_of
from engine.guandan.plays import Kind, beats, readings
from engine.guandan.rules import Rules
from engine.guandan.view import Given, Phase, Standing, Table
from game.cli import judge
from tests.support.guandan import dealt, tangled_hand
from tests.support.helpers import load_cases


@pytest.mark.parametrize("case", load_cases("guandan.jsonl"), ids=lambda case: case["why"])
def test_worked_example(case):
    request = {key: it for key, it in case.items() if key not in ("why", "expect")}
    answer = msgspec.json.decode(msgspec.json.encode(judge.answer(request)))
    for key, expected in case["expect"].items():
        is_set = key in ("readings", "cards")
        assert (
            sorted(map(str, answer[key])) == sorted(map(str, expected)) if is_set else answer[key] == expected
        )


def outline(play, order):
    """Suits matter only to a straight flush."""
    natural = [card for card in play.cards if card != order.wild]
    faces = natural if play.kind is Kind.STRAIGHT_FLUSH else map(rank_of, natural)
    return play.kind, play.rank, len(play.cards), tuple(sorted(faces))


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.slow
def test_the_list_of_plays_is_what_trying_every_choice_of_cards_gives(seed):
    chance = random.Random(seed)
    hand, order = tangled_hand(chance, 12)
    choices = {it for size in range(1, 11) for it in combinations(sorted(hand), size)}
    every, listed = [play for cards in choices for play in readings(cards, order)], list_plays(hand, order)
    assert sorted(outline(it, order) for it in listed) == sorted({outline(it, order) for it in every})
    assert all(it in readings(it.cards, order) and not missing_from(hand, it.cards) for it in listed)
    for against in chance.sample(list_plays(tangled_hand(chance, 27)[0], order), 8):
        assert list_plays(hand, order, against) == [it for it in listed if beats(it, against, order)]


def play(seat, card):
    return Play(seat, (card,), Kind.SINGLE, card[0])


def test_one_who_passed_may_play_later_and_the_last_to_play_leads():
    table, turns = Table(0), []
    for action in (
        play(0, "3S"),
        Pass(1),
        play(2, "4S"),
        Pass(3),
        Pass(0),
        play(1, "5S"),
        Pass(2),
        Pass(3),
        Pass(0),
    ):
        turns.append((table := table.after(action)).turn)
    assert turns == [1, 2, 3, 0, 1, 2, 3, 0, 1] and table.top is None


def test_the_partner_of_one_who_has_gone_out_leads_only_after_all_have_passed():
    table = Table(0, hand_sizes=(1, 5, 5, 5)).after(play(0, "AS")).after(Pass(1)).after(Pass(2))
    assert (table.turn, table.out) == (3, (0,)) and table.top
    assert (table.after(Pass(3)).turn, table.after(Pass(3)).top) == (2, None)


def test_the_tricks_of_short_hands_end_without_the_seats_that_are_out():
    table = Table(0, hand_sizes=(1, 5, 5, 5))
    for action in (play(0, "3S"), play(1, "4S"), Pass(2), Pass(3), play(1, "5S")):
        table = table.after(action)
    assert list(map(len, table.tricks)) == [4, 1]


def after_a_double_loss(stacked):
    return new_deal(Rules(), Shuffle(0, dealt(stacked)), Standing(("5", "2"), 0, last_order=(0, 2)))


def test_tributes_and_returns_are_hidden_until_both_are_chosen_and_the_higher_giver_leads():
    start = after_a_double_loss({0: "BJ LJ 3C", 1: "LJ", 2: "4C", 3: "BJ"})
    half = apply(start, Tribute(3, ("BJ",)))
    assert (half.to_act, half.hands, half.view_of(0).tributes, half.view_of(1).table) == (
        (1,),
        start.hands,
        (),
        None,
    )
    assert check(half, Tribute(3, ("BJ",))) is Refusal.NOT_YOUR_TURN
    assert check(half, Tribute(1, (start.hands[1][-1],))) is Refusal.NOT_HIGHEST
    given = apply(apply(half, Tribute(1, ("LJ",))), Return(2, ("4C",)))
    assert given.tributes == (Given(3, 0, "BJ"), Given(1, 2, "LJ")) and list(map(len, given.hands)) == [
        28,
        26,
        28,
        26,
    ]
    assert check(given, Return(0, ("BJ",))) is Refusal.NOT_LOW
    end = apply(given, Return(0, ("3C",)))
    assert (
        [it.returned for it in end.tributes] == ["3C", "4C"] and "3C" in end.hands[3] and end.to_act == (3,)
    )
    assert check(end, Pass(3)) is Refusal.MUST_LEAD


def test_losers_with_both_big_jokers_between_them_resist_and_the_first_player_leads():
    deal = after_a_double_loss({1: "BJ", 3: "BJ"})
    assert (deal.phase, deal.to_act, deal.view_of(None).resisted) == (Phase.PLAYING, (0,), (1, 3))
