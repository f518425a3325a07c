"""Hints, the tutor, replay and review, through the scenes."""

import threading
from collections import Counter
from functools import partial

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from engine.cards import missing_from
from engine.review import mistakes
from engine.search.race import COMPILED
from engine.shengji.actions import Play
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.grading import grade
from engine.shengji.coach.review import Habit
from engine.shengji.deal import apply, from_position, history
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from game.players import AGAINST_COMPUTER, against_computers
from game.rooms.thinking import Thinker
from game.scenes.shengji.sessions import REPLAY
from game.school.habits import StoredMistake
from game.shengji import plugin, reviewer
from game.shengji.captions.prompts import throw_warning
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import verdict_text
from game.storage.saved_match import SavedMatch
from game.words.wording import player_name
from tests.support.helpers import cards, sit
from tests.support.positions import facing_aces, played_until, stacked, two_finished_deals
from tests.support.pupil import attempt

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel tries too few worlds")
FACING_ACES = facing_aces()


@pytest.fixture
def thoughtful(rig):
    rig.services.thinkers.make = partial(Thinker, seed=0, threaded=False, think_ms=80)
    return rig


def test_hint_goes_round_the_best_few_plays_each_with_its_reason(rig):
    sit(rig, stacked({0: "AS AS AS AS"}))
    seen = []
    for _ in range(4):
        rig.click("hint")
        seen.append((rig.controller.hand.selected, rig.controller.news.number))
    count = rig.controller.news.out_of
    assert len(set(seen)) == count <= 3 and seen[count] == seen[0]


def test_there_is_a_hint_for_declaring(rig):
    sit(rig, Match())
    rig.click("skip", "hint")
    assert rig.controller.hand.selected in rig.view.declarable and "becomes the dealer" in rig.text


@needs_kernel
@pytest.mark.parametrize(("answer", "played"), [("anyway", True), ("close", False), ("show", False)])
def test_the_tutor_stops_a_costly_play(thoughtful, answer, played):
    rig = thoughtful
    rig.settings.tutor = True
    saved = sit(rig, FACING_ACES)
    attempt(rig, cards("KS KS"))
    assert saved.match == FACING_ACES and "Who will win this trick?" in rig.text
    assert "is winning" in rig.text
    rig.click(answer)
    assert (saved.match != FACING_ACES) == played
    if answer == "show":
        assert "need not be given those 20 points" in rig.text
        rig.click("confirm")
        assert rig.view.tricks and not rig.nav.dialogs and set(saved.helped[0].values()) == {"hint"}


def test_without_the_tutor_nothing_is_stopped(thoughtful):
    sit(thoughtful, FACING_ACES)
    attempt(thoughtful, cards("KS KS"))
    assert thoughtful.view.tricks


@pytest.mark.slow
def test_a_past_deal_can_be_stepped_scrubbed_and_played_with_hands_hidden_or_open(rig):
    sit(rig, match := two_finished_deals())
    rig.click("menu", "lobby", "past", "open:0", "replay:1")
    room = rig.nav.scene.room
    rig.click("last")
    assert rig.view.tally == match.deal.tally
    rig.press(pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT)
    assert len(rig.view.table) == 3
    rig.click_at(rig.table.layout.track.centre)
    assert abs(room.at - len(room.actions) / 2) <= 1
    lying = Counter(card for play in rig.view.latest_trick.plays for card in play.cards)
    assert Counter(rig.ui.canvas.faces) == lying + Counter(rig.view.hand)
    rig.click("open_hands", "seat")
    assert rig.view.seat == 1 and len(rig.ui.canvas.faces) == lying.total() + sum(rig.view.hand_sizes)
    rig.click("deal:left", "auto_play")
    rig.wait_until(lambda: not room.playing)
    assert rig.view.tally == match.deals[0].tally
    rig.click("menu", "leave")
    assert rig.has("replay:0")


def test_the_deal_in_progress_cannot_be_replayed(rig):
    sit(rig, next_deal(two_finished_deals(), 3))
    rig.click("menu", "lobby", "past", "open:0", "replay:1", "deal:right")
    assert (rig.nav.scene.room.deals, rig.view.deal_number) == (2, 1)


@needs_kernel
def test_the_review_lists_the_costliest_first_and_a_retry_leaves_the_match_as_it_was(thoughtful, tmp_path):
    rig = thoughtful
    saved = sit(rig, two_finished_deals())
    stored = (tmp_path / "saves" / "test.json").read_bytes()
    rig.click("review")
    worst = mistakes(rig.nav.scene.room.graded)[0]
    assert verdict_text(worst.verdict, worst.view, rig.nav.scene.room.players)[:20] in rig.text
    rig.click("retry:0")
    assert (rig.view.hand, rig.view.plays) == (worst.view.hand, worst.view.plays)
    attempt(rig, cards_of(worst.verdict.best))
    rig.click(*["yes"] * rig.has("yes"), "auto")
    rig.click(rig.wait_for("next"))
    assert "Better here" in rig.text
    rig.click("leave")
    assert saved.match == two_finished_deals() and (tmp_path / "saves" / "test.json").read_bytes() == stored
    rig.click("next")
    assert rig.view.deal_number == 3


def test_the_review_works_in_the_background_and_shows_its_progress(rig, monkeypatch):
    sit(rig, two_finished_deals())
    thinker, may_think = Thinker(think_ms=1), threading.Event()
    rig.services.thinkers.make = lambda: thinker
    monkeypatch.setattr(reviewer, "grade", lambda *given: may_think.wait(60) and grade(*given))
    rig.click("review")
    assert "Thinking it over: 0 of" in rig.text
    may_think.set()
    thinker.run(lambda stopped: None).result(60)
    rig.wait(0)
    assert ", judged on" in rig.text


def test_a_last_deal_that_is_won_but_loses_the_match_is_charted_and_announced_as_the_match(rig):
    start, ends = Match(start=Start(("5", "7"), 1), max_deals=1), []
    for seed in range(40):
        ends.append(played_until(start, lambda deal: deal.outcome, seed))
        if 160 <= ends[-1].deal.tally.total < 240:
            break
    sit(rig, played_until(start, lambda deal: deal.tricks, seed))
    assert "points wins you the match" in rig.text
    REPLAY.open(rig.services, SavedMatch(SHENGJI, "last", ends[-1], AGAINST_COMPUTER), 0, reviewed=True)
    rig.wait(0)
    assert not ends[-1].deal.outcome.held
    rig.click("details")
    assert "Chance of winning the match" in rig.text and "Defeat" in rig.text


def test_a_goal_that_is_out_of_reach_is_not_asked_for(rig):
    hands = [["AS", "6S"], ["KS", "8S"], ["QS", "9S"], ["JS", "5S"]]
    sit(rig, Match(deals=(from_position(hands=hands, trump="H", dealer=0, leader=0, points=160),)))
    assert "give up no more" in rig.text


def careless_deal(rig):
    """The player has given away points to aces, and finished the deal."""
    match = with_deal(FACING_ACES, apply(FACING_ACES.deal, Play(0, cards("KS KS"))))
    match = played_until(match, lambda deal: len(deal.hands[0]) == 0 and deal.outcome)
    players = against_computers(rig.career.me.player)
    saved = SavedMatch(SHENGJI, "careless", match, players, seated={0: players})
    rig.tables.sit_down(saved)
    rig.wait(0)
    return saved


@needs_kernel
def test_a_mistake_is_shown_at_its_own_trick_and_each_play_can_be_stepped_through(thoughtful):
    rig = thoughtful
    careless_deal(rig)
    rig.click("review")
    room = rig.nav.scene.room
    at = next(
        at for at, each in enumerate(mistakes(room.graded)) if each.verdict.played.cards == cards("KS KS")
    )
    rig.click(f"compare:{at}", "step:right")
    assert rig.view.tricks[0].plays[-1].cards == cards("KS KS")
    rig.click("line:0", "step:right")
    assert rig.view.tricks[0].plays[-1].cards != cards("KS KS")
    rig.click("last")
    assert rig.view.is_over
    rig.click("leave", "close")
    lead = next(each for each in room.graded if each.view.tricks and not each.view.table)
    room.jump(lead.action, to_decide=True)
    rig.wait(1)
    assert f"Trick {len(lead.view.tricks) + 1} " in rig.text and rig.controller.finished_trick is None


def test_plays_that_followed_a_hint_or_were_automatic_are_marked_until_they_are_undone(rig):
    saved = sit(rig, FACING_ACES)
    at = len(FACING_ACES.deal.actions)
    rig.click("hint", "confirm")
    assert saved.helped == {0: {at: "hint"}}
    rig.click("undo")
    attempt(rig, cards("KS KS"))
    assert saved.helped == {0: {}}
    rig.click("auto")
    rig.click(rig.wait_for("finish"))
    rig.click(rig.wait_for("review"))
    helpers = [each.helper for each in rig.nav.scene.room.graded if each.action >= at]
    assert helpers[0] == "" and set(helpers[1:]) == {"auto"}
    assert rig.career.store.load("saves/test.json").helped == saved.helped


@needs_kernel
def test_habits_are_found_in_past_deals_and_a_mistake_comes_back_as_a_puzzle(thoughtful):
    rig = thoughtful
    careless_deal(rig)
    rig.click("menu", "lobby", "me", "career_link")
    assert "Giving points" in rig.text and "Accuracy" in rig.text
    rig.click("practise:points")
    step = rig.teacher.room.step
    rig.click(rig.wait_for("puzzle_hint"))
    assert "Who will win this trick?" in rig.text
    attempt(rig, cards(step.ask[0]))
    rig.click(rig.wait_for("go_on"))
    rig.wait_for("onward")
    assert rig.career.tallies(rig.career.me)["own_mistakes"] == 1


def test_a_hint_after_a_move_is_for_the_new_position(rig):
    sit(rig, stacked({0: "AS AS AS AS"}))
    rig.click("hint")
    first = rig.controller.hand.selected
    rig.click("confirm", *["yes"] * (len(set(first)) > 1))
    rig.wait_until(lambda: rig.view.tricks and rig.has("hint"))
    rig.click("hint")
    assert rig.controller.news.number == 1 and not missing_from(
        rig.view.hand, rig.controller.news.advice.cards
    )


@needs_kernel
@pytest.mark.parametrize(("cost", "stopping"), [(5, 1), (12, 2), (40, 3)])
def test_the_stricter_the_tutor_the_less_it_takes_to_be_stopped(thoughtful, monkeypatch, cost, stopping):
    verdict = replace(grade(view_of(FACING_ACES, 0), Play(0, cards("KS KS")), 80), cost=cost)
    monkeypatch.setattr(plugin, "grade", lambda *_given: verdict)
    thoughtful.settings.tutor, stopped = True, []
    for strictness in ("strict", "usual", "gentle"):
        thoughtful.settings.tutor_strictness = strictness
        sit(thoughtful, FACING_ACES)
        attempt(thoughtful, cards("KS KS"))
        stopped.append(thoughtful.has("anyway"))
    assert stopped == [True] * stopping + [False] * (3 - stopping)


@needs_kernel
def test_the_review_opens_with_the_story_and_keeps_its_figures_behind_details(thoughtful):
    rig = thoughtful
    end = careless_deal(rig).match.deal
    rig.click("review")
    assert f"took {end.tally.total} points, and needed 160" in rig.text and "Give no points" in rig.text
    assert "Chance of winning" not in rig.text
    rig.click("details")
    assert "Chance of winning" in rig.text


def test_in_a_replay_a_computer_says_why_from_its_own_hand_and_a_person_is_not_asked(rig):
    REPLAY.open(rig.services, SavedMatch(SHENGJI, "past", two_finished_deals(), AGAINST_COMPUTER), 1)
    room, asked = rig.nav.scene.room, set()
    for at in range(len(room.actions) - 24, len(room.actions) - 16):
        room.jump(at)
        rig.wait(1)
        seat = room.actions[room.at - 1].seat
        assert rig.has("why") == (seat != 0)
        if seat:
            rig.click("why")
            assert f"Why did you play that, {player_name(room.players, seat)}?" in rig.text
            held = list(history(two_finished_deals().deal))[room.at - 1].hands[seat]
            assert not missing_from(rig.ui.canvas.faces, held)
            asked.add(seat)
            rig.click("close")
    assert asked == {1, 2, 3}


def test_a_hint_for_one_card_of_a_pair_marks_one(rig):
    sit(rig, stacked({0: "AS AS AS AS"}))
    rig.controller.hand.mark(("AS",))
    assert [card for card, _copy in rig.controller.hand.marked] == ["AS"]


def test_the_warning_tells_a_hopeless_throw_from_a_likely_one():
    view = view_of(stacked({0: "AS AS AS AS KS KS KS QS QS QS QS 6S"}), 0)
    assert "almost surely fail" in throw_warning(view, cards("AS 6S"))
    assert "probably stand" in throw_warning(view, cards("AS AS AS AS JS JS JS"))


def test_a_mistake_that_an_earlier_release_stored_with_its_figures_still_opens():
    stored = {
        "action": 9,
        "habit": "points",
        "played": ["KS"],
        "fine": [["6S"]],
        "contrast": {"kind": "feeds"},
    }
    assert msgspec.convert(stored, StoredMistake) == StoredMistake(9, Habit.POINTS, ("KS",), (("6S",),))
