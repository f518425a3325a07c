"""The story of a deal, and what is read of the other hands."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.review import Grade, Graded, Prospect, Verdict, unlucky
from engine.shengji.actions import Play
from engine.shengji.coach.reading import Sign, inferences
from engine.shengji.deal import apply, from_position, history
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from game.players import Player
from game.shengji.reviewer import REVIEWER
from game.shengji.words.story import inference_text, story_text
from tests.support.positions import played_until
from tools.bench.reading import is_true

PLAYERS = tuple(Player(name=name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gu", "Hal"))


def ruffed_ending():
    """Ann defends, with 140 points gone. Bo ruffs her ♦K and 25 points, which loses the deal."""
    hands = [["KD", "AS"], ["6H", "6S"], ["5D", "8S"], ["TD", "9S"]]
    deal = from_position(hands=hands, trump="H", dealer=0, leader=0, levels=("7", "7"), points=140)
    start = view_of(Match(deals=(deal,)), 0)
    for card in ("KD", "6H", "5D", "TD", "6S", "8S", "9S", "AS"):
        deal = apply(deal, Play(deal.turn, (card,)))
    return start, view_of(Match(deals=(deal,)), 0)


def lead_graded(view, kind):
    played, other = Play(0, ("KD",)), Play(0, ("AS",))
    chance = 0.2 if kind is Grade.MISTAKE else 0.7
    return [
        Graded(0, view, Verdict(kind, played, Prospect(chance, 0, 0), other, Prospect(0.7, 0, 20), cost=20))
    ]


@pytest.mark.parametrize(
    ("kind", "blame"),
    [
        (Grade.MISTAKE, "a choice, and not the cards: ♠A was better."),
        (Grade.GOOD, "it came down to the cards"),
    ],
)
def test_the_story_tells_the_points_the_deciding_trick_and_whether_it_was_a_choice(kind, blame):
    start, end = ruffed_ending()
    story = story_text(end, lead_graded(start, kind), PLAYERS)
    assert story.startswith("The attackers took 165 points, and needed 160.")
    assert "Trick 1 decided it: Bo ruffed Ann's ♦K, and took 25 points." in story and blame in story


def test_a_sound_lead_that_is_ruffed_is_bad_luck_and_a_mistake_is_not():
    start, end = ruffed_ending()
    assert [
        len(REVIEWER.bad_luck(lead_graded(start, kind), end)) for kind in (Grade.GOOD, Grade.MISTAKE)
    ] == [1, 0]


@pytest.mark.parametrize("preset", ["standard", "two-decks", "find-friends"])
def test_what_is_certain_is_true_and_each_inference_comes_from_a_play_of_that_seat(preset):
    match, seen = played_until(Match(rules=PRESETS[preset]), lambda deal: deal.outcome), Counter()
    for deal in [it for it in history(match.deal) if it.phase is Phase.PLAYING][::3]:
        view = view_of(with_deal(match, deal), 0)
        for each in inferences(view):
            assert is_true(each, deal.hands[each.seat], view) or not each.is_certain
            assert view.plays[(each.trick - 1) * view.rules.seats :][: view.rules.seats] and each.seat != 0
            assert inference_text(each, PLAYERS).startswith(PLAYERS[each.seat].name)
            seen[each.sign] += 1
    assert seen[Sign.VOID] and seen[Sign.NO_PAIR] + seen[Sign.NO_POINTS]


def test_a_guess_is_dropped_when_a_later_play_disproves_it():
    deal = from_position(
        hands=[["6S", "8S", "9S"], ["AD", "AD", "6S"], ["9D", "8D", "5D"], ["6D", "TD", "KD"]],
        trump="H",
        dealer=0,
        leader=1,
        levels=("7", "7"),
    )
    signs = []
    for trick in (("AD", "9D", "6D", "6S"), ("AD", "8D", "TD", "8S")):
        for card in trick:
            deal = apply(deal, Play(deal.turn, (card,)))
        signs.append([(it.seat, it.sign, it.trick) for it in inferences(view_of(Match(deals=(deal,)), 0))])
    assert signs == [[(3, Sign.NO_POINTS, 1)], []]


def test_a_play_that_the_computer_made_is_not_the_players_bad_luck():
    graded = lead_graded(ruffed_ending()[0], Grade.GOOD)
    assert unlucky(graded, won=False) and not unlucky([graded[0]._replace(helper="auto")], won=False)


@pytest.mark.parametrize(("penalties", "words"), [(10, "added 10"), (-10, "took off 10")])
def test_the_story_counts_failed_throws(penalties, words):
    end = ruffed_ending()[1]
    assert words in story_text(replace(end, tally=replace(end.tally, penalties=penalties)), [], PLAYERS)
