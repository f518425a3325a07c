"""Each way of playing and learning, by the clicks that a player would make."""

from functools import partial

import pytest

from engine.niuniu.rules import Mode
from engine.search.race import COMPILED
from engine.shengji.actions import Play
from engine.shengji.rules import TRACTOR
from game.net.protocol import Join
from game.niuniu.lessons import niuniu_course
from game.players import AGAINST_COMPUTER
from game.rooms.thinking import Thinker
from game.scenes.shengji.replay import ReplayScene
from game.shengji.plugin import SHENGJI
from game.shengji.school.lessons import course
from game.shengji.school.puzzle_lessons import puzzle_lessons
from game.storage.saved_match import SavedMatch
from tests.support.network_tour import add_guest, own_code
from tests.support.niuniu_tour import play_round, scene_of, take_niuniu_lesson
from tests.support.positions import facing_aces, played_until
from tests.support.pupil import attempt, take_lesson
from tests.support.rig import scratch_rig

pytestmark = pytest.mark.slow


def test_every_lesson_and_puzzle_is_finished_and_credited():
    with scratch_rig(pixels=False) as rig:
        lessons = [*course(), *puzzle_lessons()]
        for lesson in lessons:
            rig.tables.start_lesson(lesson)
            take_lesson(rig)
        assert course() and len(rig.career.credited("lesson")) == len(lessons)


def test_three_people_play_a_match_with_tractors_at_one_screen():
    with scratch_rig(pixels=False) as rig:
        rig.click("choose", "preset:tractor", "setup", "length:1")
        rig.click("seat1:person", "seat2:person", "start")
        turns = 0
        while rig.wait_for("hand_over", "next") != "next":
            assert not rig.view.hand, "a hand shows under the cover"
            rig.click("hand_over")
            turns += 1
            while rig.table.client.my_turn:
                rig.click("pass") if rig.wait_for("pass", "confirm") == "pass" else rig.play_hint()
        assert rig.view.rules == TRACTOR and rig.view.match_winner is not None, "the match was not as set up"


def test_a_blunder_is_stopped_undone_reviewed_and_tried_again():
    with scratch_rig(pixels=False) as rig:
        rig.services.thinkers.make = partial(Thinker, seed=0, threaded=False, think_ms=80)
        rig.settings.tutor = True
        aces = facing_aces()
        rig.tables.sit_down(saved := SavedMatch(SHENGJI, "coach", aces, AGAINST_COMPUTER))
        rig.wait(0)
        for take_back in (True, False):
            attempt(rig, ("KS", "KS"))
            assert rig.has("anyway") or not COMPILED, "the tutor let 20 points be thrown away"
            rig.click(*["anyway"] * rig.has("anyway"), *["undo"] * take_back)
            assert (saved.match == aces) == take_back, "undo did not take the play back"
        saved.match = played_until(saved.match, lambda deal: deal.outcome)
        rig.tables.sit_down(saved)
        rig.click(rig.wait_for("review"))
        assert isinstance(rig.nav.scene, ReplayScene)
        graded = rig.nav.scene.room.graded
        if not COMPILED:
            return
        assert any(it.verdict.is_mistake and it.verdict.played == Play(0, ("KS", "KS")) for it in graded), (
            "the review missed a blunder"
        )
        rig.click("retry:0")
        assert rig.has("confirm"), "a mistake cannot be tried again"


def test_every_niuniu_mode_and_lesson_is_played():
    with scratch_rig(pixels=False) as rig:
        for mode in Mode:
            rig.click("choose", "game:niuniu", "setup", f"mode:{mode}", "start")
            play_round(rig)
            assert any(scene_of(rig).view.scores) and not sum(scene_of(rig).view.scores)
            rig.click("menu", "lobby")
        for lesson in niuniu_course():
            rig.tables.start_lesson(lesson)
            take_niuniu_lesson(rig)
        assert rig.career.credited("lesson"), "the lessons are missing"


def test_a_deal_is_hosted_rejoined_after_a_drop_and_verified_by_both_players():
    """The window and a guest, over a network in memory, which need not wait for the clock."""
    with scratch_rig(pixels=False) as rig:
        rig.click("friends", "network", "host", "length:1", "start")
        other = add_guest(rig, Join(own_code(rig), "朋友"))
        rig.click(rig.wait_for("ready"))
        rig.click(rig.wait_for("auto"))
        rig.wait_until(lambda: rig.view.tricks)
        rig.transport.connections[-1].close()
        rig.wait_for("next")
        rig.wait_until(lambda: other.guest.verdicts)
        assert "Deal verified" in rig.text and other.guest.verdicts == {1: "verified"}, (
            "the deal was not verified"
        )
