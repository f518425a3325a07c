"""Every lesson and puzzle, taken by clicks in both languages."""

import random
import re
from itertools import combinations

import pytest

from engine.shengji.order import TRUMPS
from engine.shengji.rules import Rules
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase
from game.i18n import set_language
from game.rooms.messages import Hint
from game.school.lesson_room import LessonState
from game.school.lessons import glossary
from game.shengji.school.lessons import SHORT_DEAL, course, taught_before
from game.shengji.school.puzzle_lessons import puzzle_lessons
from game.shengji.words.reasons import advice_text
from tests.game.scenes.test_screens import faults_of
from tests.support.helpers import random_action, sit
from tests.support.positions import stacked
from tests.support.pupil import attempt, right_answer, room_of, take_lesson
from tests.support.rig import Rig

IDS = [lesson.id for lesson in course()]


def wrong_answer(rig):
    """A legal choice that the step does not want, if one turns up; else one that is not even legal."""
    view, step, chance = rig.view, room_of(rig).step, random.Random(0)
    if view.phase is Phase.CALLING:
        tries = [("AC/2",)]
    elif view.is_declaring:
        tries = [(), *(cards for cards in view.declarable if view.hand.count(cards[0]) == len(cards))]
    else:
        tries = [random_action(view, chance).cards for _ in range(20)]
        tries += combinations(view.hand, len(right_answer(rig)))
    return next((cards for cards in tries if not step.accepts(cards)), None)


def terms_in(words):
    def is_used(form):
        return re.search(rf"\b{form}(s|d|ed)?\b", words, re.IGNORECASE) if form.isascii() else form in words

    return [term for term in glossary() if any(map(is_used, (term.name.en, term.name.zh, *term.forms)))]


def lesson_broken(view, cards, taught):
    """By the lessons' own words, and not by the coach's tactics."""
    order, spare = view.order, [it for it in view.hand if view.hand.count(it) == 1]
    if not view.table:
        return "a throw before its lesson" * (
            "throws" not in taught and len(split_lead(cards, order, view.rules)) > 1
        )
    if len(cards) > 1:
        return ""
    (card,), top, led = cards, view.latest_trick, order.suit[view.lead[0]]
    winning = next(play.cards[0] for play in top.plays if play.seat == top.winner)
    legal = (
        order.in_suit(spare, led)
        if order.in_suit(view.hand, led)
        else [it for it in spare if not order.is_trump(it)]
    )
    legal = [it for it in legal if it not in order.constant and not view.goes_on_top((it,))]
    is_last, is_ours = len(view.table) == 3, top.winner == 2
    is_ace = winning[0] == "A" and not order.is_trump(winning) and len(view.tricks) < 8
    if is_ours and (is_last or is_ace) and not points_in(cards) and points_in(legal):
        return "points kept from the partner"
    if (
        is_last
        and not is_ours
        and not view.goes_on_top(cards)
        and points_in(cards)
        and not all(points_in((it,)) for it in legal)
    ):
        return "points given to the opponents"
    plain = [
        it for it in spare if order.is_trump(it) and it not in order.constant and view.goes_on_top((it,))
    ]
    return "a level card for a ruff" * bool(is_last and led != TRUMPS and card in order.constant and plain)


def take_with_wrong_tries(rig, lesson):
    """Returns all that was on the screen at the teacher's steps, and how many wrong tries were made."""
    seen, wrong_tries = [], []

    def look():
        rig.manager.toasts.clear()
        rig.settle()
        assert faults_of(rig) == []
        seen.append(rig.text)

    def at_each_step():
        room = room_of(rig)
        look()
        if room.doing is LessonState.ASKING and (cards := wrong_answer(rig)) is not None:
            before, number = rig.view, room.number
            attempt(rig, cards)
            look()
            assert (rig.view, room.number) == (before, number)
            assert seen[-1] != seen[-2] and rig.heard[-1] == "refuse"
            wrong_tries.append(cards)

    rig.tables.start_lesson(lesson)
    take_lesson(rig, at_each_step)
    assert lesson.id in rig.career.credited("lesson")
    return " ".join(seen), len(wrong_tries)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_lesson_can_be_finished_after_wrong_tries_and_uses_no_term_before_it_is_taught(rig, language):
    set_language(language)
    rig.settings.large = language == "zh"
    for number, lesson in enumerate(course()):
        seen, wrong_tries = take_with_wrong_tries(rig, lesson)
        assert wrong_tries or any(step.until for step in lesson.steps)
        assert [term.name.en for term in terms_in(seen) if term.lesson not in IDS[: number + 1]] == [], (
            lesson.id
        )
    assert len(course()) >= 14


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_puzzle_can_be_finished_after_a_wrong_try(rig, language):
    set_language(language)
    for lesson in puzzle_lessons():
        assert take_with_wrong_tries(rig, lesson)[1] == 1


def test_every_step_has_its_words_in_both_languages_and_they_are_short():
    for step in (step for lesson in course() for step in lesson.steps):
        for words in (step.say, step.wrong) if step.asks or step.must_win else (step.say,):
            assert 0 < len(words.en) < 150 and 0 < len(words.zh) < 70 and not words.zh.isascii()


def test_every_accepted_answer_lets_the_lesson_go_on(rig):
    for lesson in course():
        for number, step in enumerate(lesson.steps):
            if len(step.ask) > 1:
                following = lesson.steps[number + 1]
                assert following.table or not following.moves


@pytest.mark.slow
@pytest.mark.parametrize("name", ["attacking", "defending"])
def test_a_lost_practice_deal_is_explained_and_played_again(rig, name):
    rig.tables.start_lesson(course()[IDS.index(name)])
    room, start, chance = room_of(rig), rig.view.hand, random.Random(0)
    rig.settings.confirm_throws = False
    while room.doing is not LessonState.LOST:
        if room.number:
            rig.tables.start_lesson(room.lesson)
            room = room_of(rig)
        rig.wait(0)
        if rig.wait_for("go_on", "confirm") == "confirm":
            attempt(rig, random_action(rig.view, chance).cards)
        elif room.doing is LessonState.SPEAKING and not room.number:
            rig.click("go_on")
    rig.wait_for("go_on")
    assert "Let us play it again" in rig.text and name not in rig.career.credited("lesson")
    rig.click("go_on")
    assert rig.view.hand == start
    take_lesson(rig)


def test_the_guided_deal_marks_a_choice_and_says_why_without_making_it(rig):
    rig.tables.start_lesson(course()[IDS.index("whole-deal")])
    rig.wait(0)
    rig.click("go_on", "go_on", "skip", "declare:S")
    rig.click(rig.wait_for("pass", "go_on"))
    rig.wait_for("confirm", "go_on")
    rig.click(*["go_on"] * rig.has("go_on"))
    rig.wait(0)
    assert "Advice: Shorten" in rig.text and rig.controller.hand.marked and not rig.controller.hand.selected


@pytest.mark.slow
@pytest.mark.parametrize("name", ["whole-deal", SHORT_DEAL])
def test_a_guided_deal_advises_nothing_against_an_earlier_lesson_and_uses_no_word_untaught(rig, name):
    lesson, given = course()[IDS.index(name)], 0
    taught = taught_before(lesson)
    rig.tables.start_lesson(lesson)
    for _turn in range(400):
        rig.wait(1)
        room, view, hint = room_of(rig), rig.view, rig.controller.news
        if room.doing is LessonState.FINISHED:
            break
        if room.doing is LessonState.ASKING:
            attempt(rig, right_answer(rig))
        elif rig.has("go_on") or rig.has("skip"):
            rig.click("go_on" if rig.has("go_on") else "skip")
        elif isinstance(hint, Hint) and rig.has("hint"):
            advised, given = hint.advice.cards, given + 1
            assert sorted(card for card, _copy in rig.controller.hand.marked) == sorted(advised)
            for language in ("zh", "en"):
                set_language(language)
                words = advice_text(hint.advice, rig.controller.client.state.players)
                assert [it.name.en for it in terms_in(words) if it.lesson not in taught] == [], words
            assert view.phase is not Phase.PLAYING or lesson_broken(view, advised, taught) == ""
            attempt(rig, advised)
    assert room.doing is LessonState.FINISHED
    assert given > 10


def test_the_first_launch_offers_the_lessons_once_and_progress_is_kept(rig, tmp_path):
    rig.manager.greet()
    rig.wait(0)
    rig.click("learn")
    assert rig.settings.tutor
    take_lesson(rig)
    rig.click("onward")
    assert room_of(rig).lesson.id == IDS[1]
    rig = Rig(tmp_path, pixels=False)
    rig.manager.greet()
    rig.click("school")
    assert "Tricks and points Done Lesson 2 Trumps and level cards Start here" in rig.text
    assert not list(tmp_path.glob("saves/*"))


def test_the_welcome_can_be_put_into_chinese_and_large_print(rig):
    rig.manager.greet()
    rig.wait(0)
    rig.click("language:zh", "large:True")
    assert "教教我" in rig.text and rig.settings.large


def test_the_rule_book_is_at_every_table_and_follows_its_rules(rig):
    rig.tables.start_lesson(course()[0])
    rig.wait(0)
    rig.click("rule_book", "chapter:throws")
    assert "No tractors" in rig.text and rig.ui.canvas.card_boxes
    rules = Rules(tractors=True, throw_penalty=10, takeover=200, level_step=40, must_play=("K",))
    sit(rig, stacked({}, rules))
    rig.click("rule_book", "chapter:throws")
    assert "Tractors are on" in rig.text and "costs your side 10" in rig.text
    rig.click("chapter:scoring")
    assert all(words in rig.text for words in ("Under 200", "under 100", "240, 280 and 320", "skipped: K"))


def test_a_trick_held_for_the_teacher_is_not_counted_a_second_time(rig):
    rig.tables.start_lesson(course()[IDS.index("attacking")])
    rig.settle()
    shown = f"Attackers {rig.view.points} "
    assert rig.view.tricks[-1].points
    rig.click("go_on")
    for _ in range(10):
        rig.wait(0.1)
        assert shown in rig.text and "points" not in rig.heard


def start_at(rig, lesson_id, reached):
    rig.tables.start_lesson(next(lesson for lesson in course() if lesson.id == lesson_id))
    while not reached():
        if room_of(rig).doing is LessonState.ASKING:
            attempt(rig, right_answer(rig))
        elif room_of(rig).doing is LessonState.SPEAKING:
            room_of(rig).go_on()
        rig.wait()


def test_a_pupil_sees_how_many_cards_are_chosen_for_the_kitty(rig):
    start_at(rig, "stealing", lambda: rig.view.phase is Phase.BURYING and rig.has("confirm"))
    rig.pick(("6H", "4H", "4D"))
    assert "3 of 8 chosen" in rig.text


def test_the_teachers_arrow_covers_no_other_fact_and_picks_no_suit(rig):
    start_at(rig, "two-decks", lambda: room_of(rig).step.point == "levels")
    layout = rig.table.layout
    _icon, arrow = layout.arrow("levels", layout.anchor("levels", 1))
    assert not arrow.overlaps(layout.anchor("trumps", 1))
    assert layout.arrow("suits", layout.anchor("suits", 1)) is None
