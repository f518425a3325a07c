import json
from itertools import combinations

import msgspec
import pygame
import pytest

from engine.niuniu.hands import is_bull
from engine.niuniu.rules import Mode
from engine.niuniu.view import Phase
from game.games import GAMES
from game.i18n import set_language
from game.niuniu.lessons import niuniu_course
from game.players import Player
from game.scenes.niuniu.record_sheet import NiuniuSheet
from game.storage.records import read_record, record_of
from tests.game.scenes.test_screens import faults_of
from tests.support.helpers import SAMPLES, tieniu
from tests.support.niuniu_tour import click_cards, play_round, scene_of, sit_at, take_niuniu_lesson
from tests.support.rig import Rig

ALONE = (Player("person"), Player(), Player())


def watch_every_frame(rig, look):
    draw = rig.router.draw

    def drawing():
        drew = draw()
        look()
        return drew

    rig.router.draw = drawing


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "seats"), list(zip(Mode, range(6, 1, -1), strict=True)))
def test_a_match_by_mouse_from_the_lobby_to_the_standings_is_credited_and_kept(rig, tmp_path, mode, seats):
    rig.settings.play_speed = "fast"
    rig.click("choose", "game:niuniu", "setup", f"mode:{mode}", f"seats:{seats}", "start")
    rounds = 10 if seats == 2 else 2
    for number in range(1, rounds + 1):
        if number == rounds < 10:
            rig.click("menu", "last_deal", "yes")
        play_round(rig)
        rig.click("confirm")
    career, scores = rig.career, scene_of(rig).view.scores
    assert "Final standings" in rig.text and f"{max(scores):+}" in rig.text and len(scores) == seats
    tallies = career.tallies(career.me)
    assert (tallies["niuniu_rounds"], tallies["niuniu_score"]) == (rounds, scores[0])
    assert tallies["niuniu_matches"] == (rounds == 10) and tallies["experience"] >= rounds
    (path,) = tmp_path.glob("records/*.json")
    assert read_record(json.loads(path.read_bytes()), "", GAMES).match.scores == scores
    rig.click("again")
    assert (scene_of(rig).view.number, scene_of(rig).view.rounds, scene_of(rig).view.rules.mode) == (
        1,
        10,
        mode,
    )


def test_no_frame_shows_a_card_before_its_time_and_hands_come_up_one_by_one(rig):
    saved, counts = sit_at(rig, Mode.OPEN_BID, ALONE), []

    def look():
        state, faces = saved.match.round, set(rig.ui.canvas.faces)
        if state.phase is not Phase.OVER:
            unseen = not scene_of(rig).controller.last_card_turned and 0 in state.to_act
            assert faces <= set(state.hand(0)[: 5 - unseen])
        counts.append(len(faces))

    watch_every_frame(rig, look)
    play_round(rig)
    assert sorted(set(counts) - {0, 1, 2, 3}) == [4, 5, 10, 15]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.slow
def test_at_a_shared_screen_cards_that_matter_show_only_after_a_hand_over(rig, mode):
    saved = sit_at(rig, mode, (Player("person"), Player(), Player("person"), Player("person")))
    asked, hand_over = [], scene_of(rig).client.hand_over
    scene_of(rig).client.hand_over = lambda: (
        hand_over(),
        asked.append((len(saved.match.rounds), scene_of(rig).client.shown)),
    )

    def look():
        state = saved.match.round
        if state.phase in (Phase.BIDDING, Phase.STAKING) and rig.ui.canvas.faces:
            number, seat = asked[-1]
            assert number == len(saved.match.rounds) and seat in state.to_act
            assert set(rig.ui.canvas.faces) <= set(state.hand(seat))

    watch_every_frame(rig, look)
    for _ in range(2):
        play_round(rig)
        rig.click("confirm")
    assert bool(asked) == (mode is Mode.OPEN_BID)


def test_the_cover_lies_clear_of_the_buttons_that_came_before_it(rig):
    sit_at(rig, Mode.OPEN_BID, (Player("person"),) * 2)
    rig.click(rig.wait_for("hand_over"))
    buttons = [control.box for name, control in rig.ui.live.items() if name.startswith("amount")]
    rig.click("amount:2")
    rig.wait_for("hand_over")
    assert buttons and not any(map(rig.ui.live["hand_over"].box.overlaps, buttons))


def test_picking_keeps_a_running_sum_and_a_wrong_claim_costs_nothing(rig):
    sit_at(rig, Mode.SHOWDOWN, ALONE)
    rig.click(rig.wait_for("confirm"), "confirm")
    assert "Click three cards" in rig.text and rig.heard[-1] == "refuse"
    rig.click("no_bull")
    assert "Look again" in rig.text
    rig.press(pygame.K_1, pygame.K_2, pygame.K_4, pygame.K_RETURN)
    assert "3 + 7 + 9 = 19" in rig.text and "do not add up" in rig.text
    click_cards(rig, 3, 2)
    assert "3 + 7 + 10 = 20" in rig.text and "Bull 7" in rig.text
    rig.click("confirm")
    assert 0 not in scene_of(rig).view.to_act


def test_a_double_click_picks_a_card_and_leaves_it_picked(rig):
    sit_at(rig, Mode.SHOWDOWN, ALONE)
    rig.click(rig.wait_for("confirm"))
    table = scene_of(rig).table
    for expected in (1, 0):
        rig.wait(1)
        for _ in range(2):
            rig.click_at(table.layout.cards(0)[0].centre)
        assert len(table.controller.picked) == expected


@pytest.mark.parametrize("mode", [Mode.ROTATING, Mode.SHOWDOWN])
def test_every_seats_score_is_explained_and_so_is_a_tie(rig, mode):
    family = (Player("person", "Ann"), Player(name="Bo"), Player("person", "Cy"))
    sit_at(rig, mode, family, ("QH QD JS 4C 3H", "AS 2H 4D 8C JC", "6D 2D 2S KC 7S"))
    play_round(rig)
    seen = []
    for _seat in family:
        seen.append(rig.text)
        rig.click("reckoning:right")
    explained = [
        name for text in seen for name in ("Ann", "Bo", "Cy") if f"{name}  +" in text or f"{name}  -" in text
    ]
    assert explained in (["Ann", "Cy", "Bo"], ["Cy", "Ann", "Bo"])
    assert any("Both have Bull 7, and ♣K beats ♥Q." in text for text in seen)


def test_auto_pick_and_play_for_me_need_no_clicks(rig):
    sit_at(rig, Mode.SHOWDOWN, ALONE)
    rig.click("auto_pick")
    rig.wait_until(lambda: "Next round" in rig.text)
    rig.click("auto")
    rig.wait_until(lambda: scene_of(rig).view.number == 3)
    assert rig.has("auto")


def test_the_hint_gives_the_odds_of_ones_own_four_cards_and_is_noted(rig):
    saved = sit_at(rig, Mode.OPEN_BID, ALONE)
    rig.click(rig.wait_for("hint"))
    assert "No bull 0% Bull 1 to 6 46% Bull 7 to 9 46% Bull-bull or better 8%" in rig.text
    assert "Advice: Bid" in rig.text and saved.assists == {0: {"hint": [0]}}


def test_continue_picks_up_in_mid_round(rig, tmp_path):
    rig.click("choose", "game:niuniu", "setup", "start")
    rig.click(rig.wait_for("amount:0"))
    rig.wait_until(lambda: scene_of(rig).view.phase is Phase.STAKING)
    before = scene_of(rig).view
    rig = Rig(tmp_path, pixels=False)
    assert "Niuniu · See four and bid · 0/10" in rig.text
    rig.click("continue:0")
    assert scene_of(rig).view == before


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_lesson_can_be_finished_after_wrong_tries(rig, language):
    set_language(language)

    def try_wrongly():
        rig.manager.toasts.clear()
        rig.settle()
        room, before = rig.nav.scene.room, rig.text
        assert faults_of(rig) == []
        number, wrong = (
            room.number,
            [it for it in "12345" if room.step.ask not in ((), ("show",)) and it not in room.step.ask],
        )
        if wrong or (room.step.ask == ("show",) and not rig.click("confirm")):
            if not wrong:
                controller = scene_of(rig).controller
                controller.pick(next(it for it in combinations(controller.view.hand, 3) if not is_bull(it)))
            rig.click(f"amount:{wrong[0]}" if wrong else "confirm")
            assert room.number == number and room.step.wrong(())[:8] in rig.text and rig.text != before
            assert not scene_of(rig).controller.picked

    for lesson in niuniu_course():
        rig.tables.start_lesson(lesson)
        take_niuniu_lesson(rig, try_wrongly)
    assert rig.career.credited("lesson") == {lesson.id for lesson in niuniu_course()}
    assert len(niuniu_course()) == 3 and not list(rig.services.folders.home.glob("saves/*"))


def test_the_lessons_tell_the_truth_about_their_rounds(rig):
    results = []
    for lesson in niuniu_course():
        rig.tables.start_lesson(lesson)
        seen = {}
        take_niuniu_lesson(rig, lambda seen=seen: seen.setdefault(scene_of(rig).view.shown))
        results += [f"{it[0].kind.label} {it[0].gain > 0} {it[1].kind.label}" for it in seen if it]
    assert results == [
        *("bull7 True none", "bullbull True bull9", "none False bull4"),
        *("bull8 True bull5", "bull6 False bull6"),
        *("bull9 True none", "none False bull7"),
    ]


def test_a_version_1_record_opens_whole_in_the_window_and_for_check(rig):
    stored = json.loads((SAMPLES / "niuniu-v1.json").read_bytes())
    assert json.loads(msgspec.json.encode(record_of(read_record(stored, stored["id"], GAMES)))) == stored
    rig.send(pygame.DROPFILE, file=str(SAMPLES / "niuniu-v1.json"))
    rig.click("page:right")
    assert isinstance(rig.nav.top, NiuniuSheet) and "Round 2 of 10" in rig.text
    assert sorted(rig.ui.canvas.faces) == sorted(stored["rounds"][1]["deck"][:20])
    assert b"round 2: banker" in tieniu("check", SAMPLES / "niuniu-v1.json").stdout
