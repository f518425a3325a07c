"""Guandan's coach: its evidence against the open hands, its grades, and its puzzles."""

import re

import pytest
from msgspec.structs import replace

from engine.cards import missing_from, without
from engine.guandan.actions import Pass, Play, cards_of
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.players import Beginner, Regular
from engine.guandan.coach.choice import Choice
from engine.guandan.coach.grading import grade
from engine.guandan.coach.hints import hints
from engine.guandan.coach.reasons import KEEP_A_FLUSH, RETURN_A_SPARE, explain
from engine.guandan.coach.review import decisions, plays_in
from engine.guandan.coach.tactics import TACTICS
from engine.guandan.coach.tactics.tactic import Habit
from engine.guandan.duplicate import duplicate_deal
from engine.guandan.listing import list_plays
from engine.guandan.match import Match, Start, next_deal, view_of
from engine.guandan.order import order_for
from engine.guandan.rules import Rules
from engine.guandan.view import Table, action_for
from engine.review import Graded
from engine.search.race import COMPILED
from game.guandan.plugin import GUANDAN
from game.guandan.reasons import TACTIC_WORDS, reason_text
from game.guandan.reviewer import REVIEWER
from game.guandan.school.puzzles import all_puzzles
from game.players import Player, classmates
from game.words.wording import player_name
from tests.support.guandan import after, match_with, position
from tools.assets.guandan_endgame import Endgame, Position
from tools.assets.guandan_puzzles import is_proved
from tools.bench.guandan_coach import blunders, deal_decisions

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel tries too few worlds")
PLAYERS = classmates(Player(), 4)
MIDDLING = "3S 5C 7D 7C 9S 9C 9D 9H JS QC AD"
TUBE_AND_BOMB = "KS KC KD 9D 9H 8D 8H 7D 7C 3S 3S 3C 3D 3H BJ"


@pytest.mark.parametrize(
    ("view", "cards", "words"),
    [
        (position("8S 8C"), "8S 8C", "Go out. Nothing is left after a pair of 8s."),
        (position("3S BJ"), "BJ", "Only a bomb beats a big joker, and the rest goes in 1 play."),
        (position(MIDDLING, (15, 1, 15)), "3S", "has 1 card left, and may go out on a single 3."),
        (position(MIDDLING, (1, 15, 15)), "7D 7C", "has only 1 card, too few to follow a pair of 7s."),
        (position(MIDDLING + " BJ", (1, 15, 15), (3, "4S")), "BJ", "plays next with 1 card left"),
        (position(MIDDLING, (15, 15, 3), (3, "KS KC")), "9S 9C 9D 9H", "Stop the runner."),
        (position(MIDDLING, (15, 0, 15), (2, "4S")), "", "the lead comes here for nothing."),
        (position("3S 5C 9S 9C 9D 9H", (15, 15, 4), (3, "KS KC")), "", "No bomb at four."),
        (position(MIDDLING, top=(2, "KS")), "", "is winning with a single K"),
        (position(MIDDLING, top=(3, "8S 8C")), "", "Beating it would break up a bomb of four 9s."),
        (
            position(MIDDLING, top=(3, "KS KC")),
            "",
            "more than ten cards, so it is too soon for a bomb.",
        ),
        (position("3S 5C 7D JS 2H", top=(3, "TS TC")), "", "would use up a wild card."),
        (position(MIDDLING + " BJ"), "3S", "This keeps a big joker, to win the lead back."),
        (position(MIDDLING, top=(3, "4S")), "5C", "Follow for free."),
        (position("3S 5C", top=(3, "KS")), "", "Nothing in this hand beats it."),
        (position(TUBE_AND_BOMB, top=(3, "9S 9C 9H 8S 8C")), "", "would break up the three pairs 7–9."),
        (position("3S 3C 3D QS QC BJ", top=(3, "JS")), "QS", "worth breaking up a pair of queens"),
        (position("4S 7S 7C 7D 9S 9C QS QC BJ"), "7S", "It breaks up three 7s."),
    ],
)
def test_a_choice_is_explained_as_a_player_would(view, cards, words):
    assert words in reason_text(explain(view, action_for(view, tuple(cards.split()))), PLAYERS)


@needs_kernel
def test_a_return_from_a_bomb_is_called_so_and_is_offered_once_whatever_its_suit():
    high = "AS AS AC AC AD AD KS KS KC KC KD KD QS QS QC QC QD QD JS JS JC JC"
    match = after(match_with({0: f"{high} 3S 3S 3C 3D 3H", 3: "BJ"}, (0, 1, 2, 3), ("5", "2")), "BJ")
    (advice,) = hints(view_of(match, 0), 5)
    assert "one card from a bomb of five 3s" in reason_text(advice.reason, PLAYERS)


def reasons_with_open_hands(seed):
    """Every tactic that fits, or is broken by, one of several choices at each turn of a deal."""
    match = GUANDAN.play_deal(duplicate_deal(f"evidence/{seed}", Rules()), [Regular(), Beginner()] * 2)
    states = list(GUANDAN.history(match))
    for at, seat, view, played in decisions(match):
        plays, memory = list_plays(view.hand, view.order, view.against), Memory(view)
        actions = [
            played,
            *(Play(seat, *it) for it in plays[:: len(plays) // 3 + 1]),
            *[Pass(seat)] * bool(view.against),
        ]
        choices = [Choice(view, memory, it) for it in actions]
        for name, tactic in TACTICS.items():
            found = [(it, tactic.fits(it)) for it in choices] + [
                (it, tactic.breach(it, choices[0])) for it in choices[1:]
            ]
            yield from ((name, it, choice, states[at].deal.hands) for choice, it in found if it)


def check_evidence(name, evidence, choice, hands):
    sentence, order, seat = TACTIC_WORDS.table[name][evidence.case].en, choice.order, choice.action.seat
    opponents, left = (
        (hands[(seat + 1) % 4], hands[(seat + 3) % 4]),
        without(hands[seat], cards_of(choice.action)),
    )
    assert ("{seat}" not in sentence or evidence.seat is not None) and (
        "{play}" not in sentence or evidence.play
    )
    if re.search(r"\{seat\}.*(\{cards\}|four cards)", sentence):
        assert len(hands[evidence.seat]) == evidence.count
    if re.search("need a bomb to beat|Only a bomb beats", sentence):
        assert all(it.is_bomb for hand in opponents for it in list_plays(hand, order, evidence.play))
    if re.search("This keeps|still in hand", sentence):
        assert not missing_from(left, evidence.play.cards)
    if re.search("break(s|ing)? up", sentence):
        assert not missing_from(hands[seat], evidence.play.cards)
    if "{seat}" in sentence and TACTICS[name].habit in (Habit.PARTNER, Habit.BLOCKING):
        assert (evidence.seat == (seat + 2) % 4) == (TACTICS[name].habit is Habit.PARTNER)


@pytest.mark.parametrize("deals", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_all_evidence_is_true_of_the_open_hands_and_has_its_words(deals):
    met = set()
    for name, evidence, choice, hands in (
        it for seed in range(deals) for it in reasons_with_open_hands(seed)
    ):
        check_evidence(name, evidence, choice, hands)
        met.add((name, evidence.case))
    written = {(name, case) for name in TACTICS for case in TACTIC_WORDS.table[name] if case != "name"}
    assert met == written or deals < 40


def test_each_sentence_has_both_languages_and_only_known_blanks():
    assert sorted(TACTIC_WORDS.table) == sorted((*TACTICS, KEEP_A_FLUSH, RETURN_A_SPARE))
    for words in (it for cases in TACTIC_WORDS.table.values() for it in cases.values()):
        english, chinese = (set(re.findall(r"\{(\w+)\}", it)) for it in (words.en, words.zh))
        assert words.zh and english | chinese <= {"play", "seat", "count", "cards", "plays"}
        assert chinese & {"play", "seat"} <= english


@needs_kernel
@pytest.mark.parametrize("deals", [1, pytest.param(8, marks=pytest.mark.slow)])
def test_the_review_finds_planted_blunders_and_faults_none_of_its_own_hints(deals):
    made = [it for seed in range(1, deals + 1) for it in deal_decisions(seed)]
    assert not any(grade(it.view, each.action).is_mistake for it in made for each in hints(it.view))
    found = [grade(*it).is_mistake for it in blunders(made)]
    assert sum(found) >= 0.7 * len(found) > 0


@needs_kernel
def test_a_bomb_on_the_partner_is_a_mistake_and_the_reason_says_so():
    match = after(match_with({0: "KS KC", 2: "9S 9C 9D 9H 3S 5C 7D JS"}), "KS KC", "pass")
    verdict = grade(view := view_of(match, 2), action_for(view, ("9S", "9C", "9D", "9H")))
    assert verdict.is_mistake and verdict.reason.tactic == "let_partner_stand"
    assert REVIEWER.habit_of(view, verdict) is Habit.PARTNER


def test_a_turned_deal_is_the_same_deal_from_another_seat():
    match = GUANDAN.play_deal(next_deal(Match(start=Start(("5", "9"), 1, (1, 0, 2, 3))), 4), [Beginner()] * 4)
    for seat in range(4):
        there, here = view_of(REVIEWER.position(match, 30, seat), 0), list(GUANDAN.history(match))[30].deal
        assert (there.hand, there.order) == (here.hands[seat], here.view_of(0).order)
        assert there.standing.levels[0] == here.standing.levels[seat % 2] and there.to_act == (
            (here.table.turn - seat) % 4,
        )


def test_the_story_names_who_went_out_and_a_trick_that_the_winners_took():
    match = GUANDAN.play_deal(duplicate_deal("story", Rules()), [Regular()] * 4)
    end, first = view_of(match, 0), match.deal.table.out[0]
    graded = [
        Graded(it.action, it.view, grade(it.view, it.played, 20)) for it in decisions(match) if not it.seat
    ]
    story = REVIEWER.story(end, graded, PLAYERS)
    number, winner = re.search(r"Trick (\d+) counted most: (.*?) (?:beat|played)", story).groups()
    assert story.startswith(player_name(PLAYERS, first))
    assert (
        winner == player_name(PLAYERS, seat := plays_in(end, int(number))[-1].seat) and seat % 2 == first % 2
    )


def test_the_exact_search_knows_who_goes_out():
    def rise(*hands):
        cards = tuple(tuple(it.split()) for it in hands)
        return Endgame(order_for("2")).rise(Position.of(cards, Table(0, hand_sizes=tuple(map(len, cards)))))

    assert rise("BJ", "AS", "3S", "KS") == 3
    assert rise("3S", "4S", "5S 7S", "AS") == 1
    assert rise("3S 4C", "AS", "5S 7S", "KS") == -3


def test_there_are_twenty_puzzles_from_easy_to_hard():
    grades = [it.grade for it in all_puzzles()]
    assert (
        len({it.id for it in all_puzzles()}) == 20 and grades == sorted(grades) and set(grades) == {1, 2, 3}
    )


@pytest.mark.slow
def test_every_puzzle_is_proved_and_a_wrong_answer_is_not():
    assert all(map(is_proved, all_puzzles()))
    puzzle = all_puzzles()[0]
    assert not is_proved(replace(puzzle, turns=(replace(puzzle.turns[0], answer="pass"),)))
