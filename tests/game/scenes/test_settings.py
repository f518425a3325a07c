"""Each setting, chosen by clicking, changes the table at once."""

import msgspec
import pygame
import pytest

from engine.shengji.match import Match
from engine.shengji.view import Phase
from game import app
from game.game_settings import GameSettings, settings_file
from game.players import Player, cast, recast
from tests.support.helpers import cards, people_at, sit
from tests.support.positions import stacked
from tests.support.rig import Rig

FOLLOWING = stacked({3: "AS AS", 0: "9S 9S 6S 5S AC AD"}, dealer=3, plays=("AS AS",))
FORCED = stacked({3: "AS AS AS AS", 0: "9S 9S 9S 9S"}, dealer=3, plays=("AS AS AS AS",))
CHOICES = {
    "general": "language:zh large:True full_screen:True reduced_motion:True",
    "sound": "effects_volume:3 chime_volume:left voice_volume:2 read_lessons:False",
    "voices": "voice:henan whose:1 voice:english",
    "pace": "deal_speed:fast play_speed:slow trick_stay:long pause_to_declare:True play_forced:True "
    "confirm_throws:False",
    "cards": "four_colours:True sort_order:low dimming:False",
    "aids": "tutor:True tutor_strictness:strict counter:False history:off",
    "table": "scene:lake card_back:plum",
}


def choose(rig, control):
    tab = next(tab for tab, controls in CHOICES.items() if control.split(":")[0] + ":" in controls)
    rig.click("menu", "settings", f"tab:{tab}", control, "close")


def test_every_preference_has_a_control_and_is_remembered(rig, tmp_path):
    rig.click("settings")
    for tab, controls in CHOICES.items():
        rig.click(f"tab:{tab}", *controls.split())
    stored, usual = (
        msgspec.structs.asdict(each) for each in (settings_file(tmp_path).content, GameSettings())
    )
    assert {key for key in usual if stored[key] == usual[key]} == {
        "game",
        "window_size",
        "window_position",
        "maximized",
        "counter_open",
        "guandan",
        "offered_lessons",
        "introduced_games",
        "explained_firewall",
        "seen_presets",
        "opponents",
        "unnamed_rules",
        "rules",
        "own_rules",
        "profile",
        "server",
        "pick_bull",
        "niuniu",
        "setup",
    }
    assert (stored["effects_volume"], stored["chime_volume"]) == (3, 6)


def test_the_looks_change_the_picture_at_once(tmp_path):
    rig, pictures = Rig(tmp_path), set()
    sit(rig, FOLLOWING)
    for count, control in enumerate(
        ("dimming:True", "dimming:False", "four_colours:True", "large:True", "scene:lake"), 1
    ):
        choose(rig, control)
        rig.settle()
        pictures.add(hash(pygame.image.tobytes(rig.surface, "RGB")))
        assert len(pictures) == count
    sit(rig, Match())
    for control in ("card_back:coin", "card_back:waves"):
        choose(rig, control)
        rig.settle()
        red, _, blue, _ = rig.surface.get_at(tuple(map(round, rig.table.layout.stock.inset(4, 20)[:2])))
        assert (red > blue) == (control == "card_back:coin")


def test_large_makes_the_cards_and_the_words_larger(rig):
    def sizes():
        prompt = next(line for line in rig.ui.canvas.written if line.text.startswith("Follow"))
        return rig.table.hand.places["9S", 0].w, prompt.box.h

    sit(rig, FOLLOWING)
    before = sizes()
    choose(rig, "large:True")
    assert all(large > 1.15 * usual for large, usual in zip(sizes(), before, strict=True))


def test_the_sort_order_rearranges_each_suit_and_keeps_the_selection(rig):
    def spades():
        return [card for card, _ in rig.controller.hand.slots if rig.view.order.suit[card] == "S"]

    sit(rig, FOLLOWING)
    rig.pick(["6S"])
    high = spades()
    choose(rig, "sort_order:low")
    assert spades() == high[::-1] != high
    choose(rig, "sort_order:sets")
    widths = [high.count(card) for card in spades()]
    assert widths == sorted(widths, reverse=True)
    assert rig.controller.hand.selected == ("6S",)


@pytest.mark.parametrize(
    ("quick", "slow"), [("trick_stay:short", "trick_stay:long"), ("play_speed:fast", "play_speed:slow")]
)
def test_the_pace_settings_change_how_long_a_trick_takes(rig, quick, slow):
    seconds = []
    for control in (quick, slow):
        sit(rig, FOLLOWING)
        choose(rig, control)
        rig.play_hint()
        rig.wait_until(lambda: rig.table.swept_tricks)
        seconds.append(rig.controller.now)
    assert seconds[1] > seconds[0] + 1.5


def test_the_deal_stops_for_each_new_chance_to_declare(rig):
    saved = sit(rig, Match())
    choose(rig, "pause_to_declare:True")
    rig.wait_until(lambda: rig.view.declarable)
    stopped = saved.match.deal
    rig.wait(60)
    assert saved.match.deal == stopped and "Keep dealing" in rig.text
    assert stopped.hands[0][-1][0] == "5"
    spot = rig.ui.live["keep_dealing"].box.centre
    rig.click("keep_dealing")
    rig.router.clock += 1
    for stray in (spot, rig.table.layout.middle):
        rig.click_at(stray)
    rig.press(pygame.K_RETURN)
    rig.wait(0.1)
    assert stopped.dealt < saved.match.deal.dealt <= stopped.dealt + 2
    rig.wait_until(lambda: rig.table.client.state.deal_paused)
    stopped = saved.match.deal
    rig.click(f"declare:{rig.view.declarable[0][0][1]}")
    rig.wait(0.1)
    assert rig.view.standing.seat == 0 and saved.match.deal.dealt > stopped.dealt


@pytest.mark.parametrize("way_out", ["auto", "setting"])
def test_a_stopped_deal_goes_on_when_it_no_longer_has_reason_to_wait(rig, way_out):
    rig.settings.pause_to_declare = True
    sit(rig, Match())
    rig.wait_until(lambda: rig.table.client.state.deal_paused)
    rig.click("auto") if way_out == "auto" else choose(rig, "pause_to_declare:False")
    rig.wait(20)
    assert rig.view.phase is not Phase.DEALING


def test_a_forced_move_is_shown_then_played_but_not_again_after_undo(rig):
    saved = sit(rig, start := stacked({}))
    rig.settings.play_forced = True
    rig.wait(30)
    rig.wait(30)
    assert saved.match == start
    saved = sit(rig, start := FORCED)
    assert "only legal play" in rig.text and rig.controller.hand.selected == ("9S",) * 4
    rig.wait_until(lambda: len(rig.view.table) == 2)
    rig.click("undo")
    for _ in range(3):
        rig.wait(5)
    assert saved.match == start


def test_at_a_shared_screen_a_forced_move_is_selected_and_waits_for_its_player(rig):
    rig.settings.play_forced = True
    saved = sit(rig, FORCED, people_at(0, 1))
    rig.click(rig.wait_for("hand_over"))
    for _ in range(3):
        rig.wait(5)
    assert saved.match == FORCED and rig.controller.hand.selected == ("9S",) * 4


def test_with_pausing_on_the_computers_wait_for_the_person_after_a_skip(rig):
    rig.settings.pause_to_declare = True
    sit(rig, Match())
    rig.click("skip")
    for _ in range(3):
        rig.wait(20)
    assert rig.view.declarable and not rig.view.declarations
    rig.click("pass")
    rig.wait_until(lambda: rig.view.declarations)


def test_the_window_opens_at_the_size_it_was_left(tmp_path, monkeypatch):
    app.start_pygame()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    game = app.App(tmp_path, size=(1100, 700))
    game.manager.nav.quit()
    game.loop()
    assert app.App(tmp_path).window.size == (1100, 700)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 680)])
    assert app.App(tmp_path).window.size[1] < 680


def test_a_throw_goes_unasked_when_confirming_is_off(rig):
    sit(rig, stacked({0: "AS AS AS AS KS"}))
    choose(rig, "confirm_throws:False")
    rig.pick(cards("AS KS"))
    rig.click("confirm")
    assert sorted(rig.view.lead) == ["AS", "KS"]


def test_the_chosen_character_and_name_sit_down_and_are_remembered(rig, tmp_path):
    rig.click("me", "edit", "character:tiger", "name")
    rig.send(pygame.TEXTINPUT, text="老李")
    rig.press(pygame.K_ESCAPE)
    rig = Rig(tmp_path, pixels=False)
    rig.click("play", "start", "menu", "seats", "character1", "character:dog", "close", "close", "lobby")
    rig.click("continue:0")
    assert cast(rig.table.client.state.players) == ("tiger", "dog", "ox", "pig")
    assert "老李" in rig.text and "Biscuit" in rig.text


def test_opponents_never_share_a_character():
    players = (Player(character="ox"), Player(character="ox"), Player(), Player())
    assert cast(players) == ("ox", "rabbit", "pig", "tiger")
    assert cast(recast(players, 0, "tiger")) == ("tiger", "rabbit", "pig", "ox")
