from datetime import date
from functools import partial

import pytest

from engine.shengji.presets import PRESETS
from engine.shengji.record import from_record, to_record
from engine.shengji.rules import STANDARD
from game.career import events
from game.career.career import Career
from game.career.dailies import days_played, streak
from game.career.profiles import Profile
from game.event_format import Score
from game.games import GAMES
from game.players import Player
from game.rooms import messages
from game.shengji.plugin import SHENGJI
from tests.support.career_tour import finish_own_match, played_to_the_end
from tests.support.positions import played_until
from tests.support.rig import Rig

ME = Profile.new()


def winning(side):
    return Score(side, ("6", "5"), 100, False)


def enter(rig, plan):
    event = plan(rig.career.me)
    rig.career.enter(event)
    rig.nav.show_event(event.id)
    rig.wait(0)
    return event


@pytest.mark.parametrize(("wins", "place"), [(0, 5), (1, 3), (2, 2), (3, 1)])
def test_a_cup_sends_each_winner_on_and_places_the_player(wins, place):
    cup, scores = events.new_cup(SHENGJI, ME, STANDARD, "regular", 2), {}
    while fixture := events.other_fixture(cup, scores) or events.own_fixture(cup, scores):
        own = events.own_fixture(cup, scores)
        assert own is None or fixture.stage <= own.stage
        scores[fixture.name] = winning(0 if fixture == own and fixture.stage < wins else 1)
    assert len(scores) == 7 and events.is_finished(cup, scores)
    assert events.place_of(cup, scores) == place
    assert len({ME.character, *(team.character for team in cup.teams)}) == 9


def test_a_cup_is_played_to_its_end_and_pays_its_prize_once(rig):
    career = rig.career
    cup = enter(rig, lambda me: events.new_cup(SHENGJI, me, STANDARD, "beginner", 1))
    while rig.has("play"):
        finish_own_match(rig)
        rig.click("next", "again")
    standing, experience = career.standing(cup.id), career.tallies(career.me)["experience"]
    assert len(standing.scores) == 7 and standing.place == events.place_of(cup, standing.scores)
    rig.click("back", "last_cup", "back", "back")
    assert career.credited("event") == {cup.id} and career.tallies(career.me)["experience"] == experience


@pytest.mark.slow
def test_every_duplicate_table_really_plays_the_same_cards_and_shows_only_afterwards(rig):
    career = rig.career
    event = enter(rig, lambda me: events.new_duplicate(SHENGJI, me, STANDARD, 1))
    assert len(career.standing(event.id).scores) == 7
    assert not any(name.startswith("watch") for name in rig.ui.live)
    finish_own_match(rig)
    rig.click("next")
    scores = career.standing(event.id).scores
    deals = {name: from_record(to_record(career.board_record(event.id, name).match)).deal for name in scores}
    assert len({deal.shuffle for deal in deals.values()}) == 1 < len({it.actions for it in deals.values()})
    assert all(deals[name].tally.total == score.points for name, score in scores.items())
    assert sum(events.totals(event, scores)) == 56
    rig.click("watch:1-2", "last")
    assert rig.view.tally == deals["1-2"].tally
    rig.click("leave")
    assert rig.has("watch:1-2")


@pytest.mark.parametrize(("attacking", "expected"), [(True, [14, 11, 11, 8]), (False, [0, 3, 3, 6])])
def test_a_board_scores_two_for_each_team_beaten_and_one_for_a_tie(attacking, expected):
    event, points = events.new_duplicate(SHENGJI, ME, STANDARD, 1), (200, 150, 150, 100, 90, 80, 70, 60)
    scores = {f"1-{team}": Score(0, ("5", "5"), each, attacking) for team, each in enumerate(points, 1)}
    assert events.totals(event, scores)[:4] == expected


def test_the_daily_deal_depends_on_the_date_alone():
    def cards(profile, day):
        event = events.daily(SHENGJI, profile, STANDARD, date(2027, 1, day))
        return events.table_for(SHENGJI, event, events.board_table(0, 0), profile).match

    assert cards(ME, 1) == cards(Profile.new("老李", "ox"), 1) != cards(ME, 2)
    assert cards(ME, 1).deal.shuffle.number == 949587947373


def test_the_daily_deal_is_compared_with_masters_and_counts_once(rig):
    career = rig.career
    rig.click("events", "daily")
    assert "Shown when you have played" in rig.text
    finish_own_match(rig)
    rig.click("next", "back", "daily")
    (standing,) = career.latest_events("daily", 9)
    assert {player.level for player in career.board_record(standing.event.id, "1-2").players} == {"master"}
    assert all(f"{score.points} points" in rig.text for score in standing.scores.values())
    assert not rig.has("play") and career.tallies(career.me)["dailies"] == 1


def test_the_daily_deal_is_unfinished_only_once_it_has_been_started(rig):
    rig.click("events", "daily")
    assert "Not started yet" in rig.text and "Not finished" not in rig.text
    rig.click("play")
    rig.wait(3)
    rig.nav.show_events()
    rig.wait(0)
    rig.click("daily")
    assert "Not finished yet" in rig.text and "Not started" not in rig.text


def test_an_event_can_be_left_in_mid_deal_and_resumed_but_not_rearranged(rig, tmp_path):
    rig.click("events", "strength:beginner", "cup", "play", "skip", "auto")
    rig.wait_until(lambda: rig.view.tricks)
    before, players = rig.view, rig.table.client.state.players
    for command in (messages.SetPlayer(1, Player("person")), messages.SetLastDeal(True)):
        rig.table.client.send(command)
    rig = Rig(tmp_path, pixels=False)
    rig.click("events", "cup", "play")
    assert (rig.view, rig.table.client.state.players) == (before, players)
    assert "Old Ox" in rig.text and len({rig.controller.name_of(seat) for seat in range(4)}) == 4


@pytest.mark.parametrize("clicks", ["past saves abandon:0 yes", "past open:0 delete yes"])
def test_cards_that_were_seen_cannot_be_started_afresh(rig, clicks):
    rig.click("events", "daily", "play", "menu", "lobby", *clicks.split())
    rig.nav.show_events()
    rig.wait(0)
    rig.click("daily")
    assert "Withdrew" in rig.text and not rig.has("play")


def test_a_crash_as_an_events_match_ends_leaves_that_match_to_continue(rig, monkeypatch, tmp_path):
    event = enter(rig, lambda me: events.daily(SHENGJI, me, STANDARD, date(2027, 1, 1)))
    saved = events.table_for(SHENGJI, event, events.board_table(0, 0), rig.career.me)
    saved.match = played_to_the_end(saved.match)
    monkeypatch.setattr(rig.career.store, "_keep", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rig.career.store.save(saved)
    assert Career(tmp_path, GAMES).store.open_file(saved.id)


def test_other_tables_play_on_a_thread_give_way_to_the_table_and_stop_with_the_game(tmp_path):
    asked = []
    career = Career(tmp_path, GAMES, threaded=True, must_wait=lambda: asked.append(1) or True, think_ms=1)
    career.enter(cup := events.new_cup(SHENGJI, career.me, STANDARD, "beginner", 1))
    career.play_other_tables()
    while not asked:
        career.check_background_work()
    assert career.busy and not career.standing(cup.id).scores
    career.close()
    assert not career.busy
    career = Career(tmp_path, GAMES)
    career.play_other_tables()
    assert len(career.standing(cup.id).scores) == 3


def finished_table(event, fixture, me):
    """A table of a cup that side 0 wins, or any other as it falls."""
    for seed in range(99):
        saved = events.table_for(SHENGJI, event, fixture, me)
        saved.match = played_until(saved.match, lambda deal: deal.outcome, seed)
        if event.kind != "cup" or saved.match.winner == 0:
            saved.note_seated()
            return saved
    raise TimeoutError


@pytest.mark.parametrize(("assist", "earned"), [("hint", {"cup", "master_cup"}), ("auto", set())])
@pytest.mark.slow
def test_a_cup_that_the_computer_played_part_of_wins_no_achievement(tmp_path, assist, earned):
    career = Career(tmp_path, GAMES)
    career.enter(cup := events.new_cup(SHENGJI, career.me, PRESETS["one-deck"], "master", 1))
    for stage in range(7):
        scores = career.standing(cup.id).scores
        other = events.other_fixture(cup, scores)
        saved = finished_table(cup, other or events.own_fixture(cup, scores), None if other else career.me)
        if not other and saved.event.stage == 0:
            saved.note_assist(assist, 0)
        career.keep(saved, stage)
    assert career.standing(cup.id).place == 1 and career.credited("award") & {"cup", "master_cup"} == earned


@pytest.mark.parametrize("first_player", ["finished", "stopped", "only entered"])
def test_a_daily_deal_that_another_profile_has_seen_is_not_rated(rig, first_player):
    career, today, table = rig.career, date(2027, 1, 2), events.board_table(0, 0)
    first, second = career.me, Profile.new("小明")
    career.put_profile(second)
    career.enter(event := events.daily(SHENGJI, first, STANDARD, today))
    if first_player != "only entered":
        play = finished_table if first_player == "finished" else partial(events.table_for, SHENGJI)
        career.store.save(play(event, table, first))
    career.chosen = second.id
    event = enter(rig, lambda me: events.daily(SHENGJI, me, STANDARD, today))
    assert ("is not rated" in rig.text) == (first_player != "only entered")
    career.store.save(finished_table(event, table, second))
    rated = [career.tallies(each)["rated"] for each in (first, second)]
    assert rated == [first_player == "finished", first_player == "only entered"]
    career.play_other_tables()
    assert streak(career.database.read(days_played, (SHENGJI,), second.id), today) == 1


@pytest.mark.parametrize(("assist", "days"), [("hint", 1), ("auto", 0)])
def test_hints_keep_a_streak_even_on_cards_that_another_profile_has_seen(rig, assist, days):
    career, today, table = rig.career, date(2027, 1, 2), events.board_table(0, 0)
    for profile in (career.me, Profile.new("小明")):
        career.put_profile(profile)
        career.chosen = profile.id
        career.enter(event := events.daily(SHENGJI, profile, STANDARD, today))
        (saved := finished_table(event, table, profile)).note_assist(assist, 0)
        career.store.save(saved)
        career.play_other_tables()
        assert streak(career.days_played, today) == days
