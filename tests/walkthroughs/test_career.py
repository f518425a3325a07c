"""Events played out, and what a player keeps."""

import zipfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from engine.shengji.match import Match, numbered_deal
from engine.shengji.rules import STANDARD
from game.career import events as plans
from game.career.career import Career
from game.games import GAMES
from game.players import AGAINST_COMPUTER
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.career_tour import finish_own_match
from tests.support.rig import Rig, scratch_rig

pytestmark = pytest.mark.slow


def test_a_daily_deal_is_credited_and_kept():
    with scratch_rig(pixels=False) as rig:
        rig.click("events", "daily", "play", "skip", "auto")
        rig.click(rig.wait_for("next"))
        earned = rig.career.tallies(rig.career.me)
        rig.career.close()
        with closing(Career(rig.services.folders.home, GAMES)) as reopened:
            assert reopened.tallies(reopened.me) == earned
            assert (earned["deals"], earned["dailies"]) == (1, 1)


def test_a_cup_and_a_duplicate_event_are_played_to_their_prizes():
    with scratch_rig(pixels=False) as rig:
        career = rig.career
        for event in (
            plans.new_cup(SHENGJI, career.me, STANDARD, "beginner", 1),
            plans.new_duplicate(SHENGJI, career.me, STANDARD, 1),
        ):
            career.enter(event)
            rig.nav.show_event(event.id)
            rig.wait(0)
            while rig.has("play"):
                finish_own_match(rig)
                rig.click("next", *["again"] * (event.kind == "cup"))
            assert event.id in career.credited("event"), f"the {event.kind} paid no prize"


def test_a_match_is_exported_replayed_by_a_friend_and_dealt_again_from_its_number():
    with scratch_rig(pixels=False) as rig, scratch_rig(pixels=False) as friend:
        rig.tables.sit_down(
            SavedMatch(SHENGJI, "numbered", numbered_deal(Match(), 20261225), AGAINST_COMPUTER)
        )
        rig.click(rig.wait_for("skip"), "auto")
        rig.wait_for("next")
        end, number = (rig.view, rig.table.client.state.number)
        rig.click("menu", "lobby", "past", "open:0", "export")
        friend.send(pygame.DROPFILE, file=str(next(rig.services.folders.home.glob("tieniu-*.json"))))
        friend.click("replay:0", "last")
        assert friend.view.tricks == end.tricks, "an exported match replays differently"
        friend.click("leave", "close", "past", "by_number")
        friend.click(*(f"digit{digit}:right" for digit in number if digit.isdecimal()), "start", "skip")
        held = (*end.kitty, *(card for play in end.plays if play.seat == 0 for card in play.cards))
        assert friend.view.hand and (not Counter(friend.view.hand) - Counter(held)), (
            "a deal's number gives other cards"
        )


def test_a_match_goes_on_beside_damaged_files_and_a_report_is_saved():
    with TemporaryDirectory() as folder:
        home = Path(folder) / "铁牛"
        with closing(Rig(home, pixels=False)) as rig:
            rig.click("menu", "language:zh", "close", "play", "start", "skip", "auto")
            rig.wait_until(lambda: rig.view.tricks)
            view, me = (rig.view, rig.career.me)
        for name in ("profiles.db", "saves/broken.json"):
            (home / name).write_text("not what it should be")
        with closing(Rig(home, pixels=False)) as rig:
            while rig.nav.dialogs:
                rig.click("close")
            assert len(list(home.rglob("*.damaged-*"))) >= 2, "a damaged file was not set aside"
            assert rig.career.me == me, "the backup did not restore the profile"
            assert rig.settings.language == "zh", "a setting was not kept"
            rig.click("continue:0")
            assert rig.view == view, "the match did not continue where it stopped"
            with zipfile.ZipFile(rig.services.folders.problems.save_report([home])) as report:
                assert "settings.json" in report.namelist(), "the problem report lacks the settings"
