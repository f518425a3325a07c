"""The stored puzzles. `python -m tools.assets.puzzles --verify` proves all of them over every layout."""

from itertools import combinations

import pytest

from engine.bots import make_bot
from engine.shengji.actions import Play
from engine.shengji.deal import apply, check
from game.shengji.school.puzzles import all_puzzles, puzzle_view
from tools.assets.shengji_endgame import Endgame


def plain_minimax(deal):
    if deal.tally:
        return deal.tally.total
    hand = sorted(deal.hands[deal.turn])
    plays = {Play(deal.turn, cards) for size in range(1, len(hand) + 1) for cards in combinations(hand, size)}
    totals = [plain_minimax(apply(deal, play)) for play in plays if check(deal, play) is None]
    return (min if deal.turn % 2 == deal.dealer % 2 else max)(totals)


def test_there_are_enough_and_regular_misses_the_hard_ones():
    puzzles = all_puzzles()
    missed = [
        p for p in puzzles if sorted(make_bot("regular").choose(puzzle_view(p.match)).cards) != list(p.answer)
    ]
    assert len({p.id for p in puzzles}) >= 30 and len(missed) >= 10
    assert {p.grade for p in missed} == {3}


@pytest.mark.slow
def test_the_stored_totals_are_those_of_a_plain_search_through_the_engine():
    for number, puzzle in enumerate(all_puzzles()):
        deal = puzzle.match.deal
        assert len(deal.hands[0]) <= 4
        quick = len(deal.hands[0]) < 4 or number % 6 == 0
        for cards, total in puzzle.totals.items() if quick else ():
            assert plain_minimax(apply(deal, Play(0, tuple(cards.split())))) == total
        assert sorted(puzzle.cost_of(cards.split()) for cards in puzzle.totals)[1] >= 10


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", all_puzzles()[::3], ids=lambda puzzle: puzzle.id)
def test_the_answer_alone_is_never_worse_however_the_cards_lie(puzzle):
    match = puzzle.match
    search = Endgame(puzzle_view(match))
    assert tuple(tuple(sorted(hand)) for hand in match.deal.hands) in set(search.layouts())
    assert [cards for cards in puzzle.totals if search.never_worse([tuple(cards.split())])] == [
        " ".join(puzzle.answer)
    ]
