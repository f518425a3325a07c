"""Find friends at the table."""

import pytest

from engine.shengji.actions import CalledCard
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from game.rooms.pace import Pace
from game.shengji.captions.sides import colour_of
from tests.support.helpers import people_at, sit
from tests.support.preset_tour import position


def said(rig):
    return " ".join(line.text for line in rig.ui.canvas.written)


def test_the_dealer_is_refused_a_trump_in_words_and_then_calls_and_can_undo_it(rig):
    sit(rig, position("find-friends", "calling"))
    rig.click(f"call_suit:{rig.view.trump}", "confirm")
    assert "a trump cannot be called" in said(rig) and rig.view.phase is Phase.CALLING
    suit = next(it for it in "SHCD" if it != rig.view.trump)
    rig.click(f"call_suit:{suit}", "call_rank:K", "call_copy:3", "confirm")
    assert rig.view.calls == (CalledCard(f"K{suit}", 3),) and "0 played" in said(rig)
    rig.click("undo")
    assert rig.view.phase is Phase.CALLING
    rig.click("hint", "confirm")
    assert rig.view.calls[0].card[0] == "A"


def test_no_colour_badge_or_face_tells_a_side_until_the_friend_joins(rig):
    sit(rig, position("find-friends", "calling"))
    rig.click("confirm", "auto")
    frames = 0
    while rig.view.open_calls:
        assert [colour_of(rig.view, seat) for seat in range(5)] == [0, None, None, None, None]
        assert not {"Friend", "Attacker"} & {line.text for line in rig.ui.canvas.written}
        failed_throws = {play.seat for play in rig.view.plays if play.tried}
        assert "dismayed" not in map(rig.table.reactions.moods.showing.get, {1, 2, 3, 4} - failed_throws)
        rig.wait(0.3)
        frames += 1
    assert frames > 5 and "I'm your friend!" in rig.table.remarks.showing.values()
    rig.wait(2.5)
    assert "Friend" in said(rig) and "Attacker" in said(rig)


def test_the_picker_of_a_dealer_at_a_shared_screen_is_covered(rig):
    sit(rig, position("find-friends", "calling"), people_at(0, 3, of=5))
    assert not rig.has("call_rank:A")
    rig.click(rig.wait_for("hand_over"))
    assert rig.has("call_rank:A")


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["find-friends-8", "three-a-side"])
def test_a_match_chosen_in_the_lobby_is_played_credited_and_reviewed(rig, preset):
    rig.click("choose", "more_seats", f"preset:{preset}", "play", "start")
    assert len(rig.table.client.state.players) == PRESETS[preset].seats
    rig.click("auto")
    rig.click(rig.wait_for("finish"))
    rig.click(rig.wait_for("review"))
    assert rig.career.tallies(rig.career.me)[f"{preset}/deals"] == 1 and "Review" in said(rig)


def test_a_trick_of_eight_takes_about_as_long_as_one_of_four(rig):
    sit(rig, position("find-friends-8", "joined"))
    rig.click("auto")
    rig.wait_until(lambda: len(rig.view.table) == 1)
    began = rig.controller.now
    while rig.view.table:
        rig.wait(0.02)
    assert rig.controller.now - began < 4.5 * Pace(rig.settings).play + 2


def test_set_up_follows_the_number_of_seats_and_events_stay_at_four(rig):
    rig.career.play_other_tables = lambda: None
    rig.click(
        "choose",
        "setup",
        "pick_rules",
        "more_seats",
        "preset:find-friends-7",
        "whose_level:right",
        "level:right",
    )
    rig.click("start")
    assert rig.view.levels == ("2", "3", "2", "2", "2", "2", "2")
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("events", "duplicate")
    assert rig.career.latest_events("duplicate", 1)[0].event.rules == PRESETS["three-decks"]
