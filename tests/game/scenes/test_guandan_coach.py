"""Guandan's tutor, review, habits, puzzles and daily deal, through the scenes."""

from datetime import date

import pygame
import pytest

from engine.guandan.actions import Pass, Play
from engine.guandan.deal import Shuffle, from_hands
from engine.guandan.duplicate import lead_of
from engine.guandan.listing import list_plays
from engine.guandan.match import Match
from engine.guandan.plays import Kind
from engine.guandan.rules import Rules
from engine.guandan.view import Standing
from engine.review import mistakes
from engine.search.race import COMPILED
from game.guandan.plugin import GUANDAN
from game.guandan.school.lesson_room import GuandanLessonRoom
from game.guandan.school.puzzle_lessons import puzzle_lessons
from game.guandan.school.puzzles import all_puzzles
from game.players import Player
from game.rooms import messages
from game.rooms.pace import Pace
from game.rooms.thinking import Thinker
from game.school.lessons import Lesson, Step
from tests.support.guandan_coach_tour import BOMB, THOUGHTFUL, beginners_match, open_review, partner_winning
from tests.support.guandan_tour import controller_of, pick, sit, take_lesson

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel tries too few worlds")


@pytest.fixture
def thoughtful(rig):
    rig.services.thinkers.make = THOUGHTFUL
    return rig


@needs_kernel
@pytest.mark.parametrize(("choice", "played"), [("anyway", True), ("close", False), ("show", False)])
def test_the_tutor_stops_a_bomb_on_the_partner_once(thoughtful, choice, played):
    rig = thoughtful
    rig.settings.tutor = True
    saved = sit(rig, partner_winning())
    pick(rig, BOMB)
    rig.click("confirm")
    assert "There is a better choice" in rig.text and len(saved.match.deal.actions) == 4
    rig.click(choice)
    assert (len(saved.match.deal.hands[0]) == 21) == played
    if choice == "show":
        assert "Let the partner's play stand" in rig.text
        rig.press(pygame.K_RETURN)
        assert saved.helped == {0: {4: "hint"}}


@needs_kernel
def test_a_mistake_in_the_review_can_be_tried_again_and_comes_back_as_a_puzzle(thoughtful):
    rig = thoughtful
    open_review(rig)
    worst = mistakes(rig.tables.session.room.graded)[0]
    assert "counted most" in rig.text and "points" not in rig.text
    rig.click("details")
    assert "levels" in rig.text and "points" not in rig.text
    rig.click("retry:0")
    assert controller_of(rig).view.hand == worst.view.hand and rig.has("hint")
    rig.nav.show_school("own_mistakes")
    rig.wait(0)
    assert not rig.has("own:0")
    rig.click("game:guandan", "tab:guandan_mistakes", "own:0")
    take_lesson(rig)
    assert rig.career.tallies(rig.career.me)["guandan_mistakes"] == 1


@needs_kernel
def test_what_follows_a_choice_keeps_the_players_hand_and_guesses_the_others(thoughtful):
    rig = thoughtful
    open_review(rig)
    rig.click(next(it for it in rig.ui.live if it.startswith("compare:")))
    room = rig.tables.session.room
    real, guess = list(GUANDAN.history(beginners_match()))[room.choice.action].deal, room.states[0].deal
    assert sorted(guess.hands[0]) == sorted(real.hands[0]) and sorted(guess.hands[1]) != sorted(real.hands[1])
    for line in (0, 1):
        rig.click(f"line:{line}", "last")
        assert controller_of(rig).view.is_over


@pytest.mark.parametrize(
    "number", [0, 19, *(pytest.param(it, marks=pytest.mark.slow) for it in range(1, 19))]
)
def test_a_puzzle_refuses_each_wrong_move_and_ends_in_its_rise(rig, number):
    rig.tables.start_lesson(puzzle_lessons()[number])
    rig.wait(0)
    room, view, puzzle = rig.tables.session.room, controller_of(rig).view, all_puzzles()[number]
    assert len(controller_of(rig).client.open_views()) == 4
    moves = [Play(0, *it) for it in list_plays(view.hand, view.order, view.against)] + [Pass(0)] * bool(
        view.against
    )
    wrong = [it for it in moves if not room.accepts(it)]
    assert len(wrong) == len(moves) - 1
    for move in wrong:
        controller_of(rig).act(move)
        rig.wait(0)
        assert room.tried == move and "Try again" in room.correction()
    take_lesson(rig)
    assert (
        lead_of(room.saved.match.deal, 0).levels == puzzle.rise
        and rig.career.tallies(rig.career.me)["guandan_puzzles"] == 1
    )


def test_a_puzzle_goes_on_whichever_suits_the_pupil_has_chosen(rig):
    match = Match(
        deals=(
            from_hands(
                Rules(), Shuffle(0, ()), Standing(("2", "2")), (("3S", "3D", "3C", "4S"), *[("5S",)] * 3)
            ),
        )
    )
    step = Step(lambda: "", lambda: match, ask=("3S",))
    lesson = Lesson(
        "x", lambda: "", (step, Step(lambda: "", moves=("pass",) * 3 + ("3D 3C",))), is_puzzle=True
    )
    room = GuandanLessonRoom(lesson, Player(), Pace(rig.services.settings), Thinker(threaded=False))
    room.submit(messages.Act(Play(0, ("3D",), Kind.SINGLE, "3"), 0))
    for _second in range(9):
        room.tick(1)
    assert room.saved.match.deal.actions[-1].cards in (("3C", "3S"), ("3S", "3C"))


def test_each_game_has_its_own_daily_deal_and_both_share_the_calendar(rig):
    rig.click("events", "game:guandan", "daily", "play")
    assert rig.tables.session.saved.game is GUANDAN
    rig.click("auto")
    rig.wait_for("finish")
    rig.click("finish")
    rig.wait_for("next")
    rig.click("next")
    rig.wait_until(lambda: bool(rig.career.days_played))
    assert rig.career.days_played == {date.today(): "auto"}
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("events")
    assert "Today's deal" in rig.text
    rig.click("calendar", f"day:{date.today().day}")
    assert "level" in rig.text
