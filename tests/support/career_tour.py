"""The tour's way through profiles, History and the events."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path

import pygame
from msgspec.structs import replace

from engine.shengji.match import Match, numbered_deal
from engine.shengji.rules import STANDARD
from game.career import events
from game.career.profiles import Profile
from game.players import against_computers
from game.scenes.events.event_page import EventPage
from game.shengji.plugin import SHENGJI
from game.storage.files import write_json
from game.storage.records import record_of
from game.storage.saved_match import SavedMatch
from tests.support.positions import played_until
from tests.support.rig import Rig


@cache
def _long_match() -> Match:
    match = Match(max_deals=7)
    while match.winner is None:
        match = played_until(
            numbered_deal(match, 7_654_321 ** len(match.deals) % 10**12), lambda it: it.outcome
        )
    return match


def finish_own_match(rig: Rig) -> None:
    """From an event's page: the computer plays the player's next table, off the screen."""
    page, career = rig.nav.scene, rig.career
    assert isinstance(page, EventPage)
    fixture = events.own_fixture(page.event, page.standing.scores)
    assert fixture is not None
    saved = events.table_for(SHENGJI, page.event, fixture, career.me)
    saved.match = played_to_the_end(saved.match)
    rig.tables.sit_down(saved)
    rig.wait(0)


@cache
def played_to_the_end(match: Match) -> Match:
    while match.winner is None:
        before = match.deals[-1:]
        match = played_until(match, lambda deal: deal.outcome and (deal,) != before)  # noqa: B023
    return match


def _profiles(rig: Rig) -> Iterator[str]:
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("me", "change", "new", "character:goat", "name")
    rig.send(pygame.TEXTINPUT, text="欧阳家的二舅姥爷和小外孙")
    yield "new-player"
    rig.click("close")
    yield "career-empty"
    players, match = against_computers(rig.career.me.player), _long_match()
    seated = dict.fromkeys(range(len(match.deals)), players)
    rig.tables.sit_down(
        SavedMatch(SHENGJI, "career", match, players, assists={1: {"hint": [0], "undo": [0]}}, seated=seated)
    )
    rig.wait(0)
    rig.wait(1)
    yield "achievement"
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("me")
    yield "career"
    rig.click("series:wins")
    yield "career-wins"
    rig.click("tab:awards")
    yield "achievements"
    rig.click("page:right")
    yield "achievements-more"
    rig.click("remove")
    yield "remove-player"
    for name in ("Alexandria W", "", "二叔", "小明", "Sam"):
        rig.career.put_profile(Profile.new(name, "dog"))
    rig.click("no", "change")
    yield "who-is-playing"
    rig.click("close", "back", "choose", "setup", "who1")
    yield "who-sits-here"
    rig.click("close", "back")


def _history(rig: Rig, home: Path) -> Iterator[str]:
    rig.click("past", "everyone:True")
    yield "past"
    rig.click("open:0")
    yield "match-sheet"
    rig.click("export")
    yield "exported"
    rig.click("close", "delete")
    yield "delete-match"
    rig.click("no", "close", "by_number")
    rig.press(*map(ord, "1234567812345678"))
    rig.click("start")
    yield "deal-number"
    rig.click("close")
    write_json(
        home / "朋友的牌谱.json",
        record_of(
            SavedMatch(
                SHENGJI,
                "friend",
                replace(_long_match(), deals=_long_match().deals[:1]),
                against_computers(Profile.new("老李").player),
            )
        ),
    )
    rig.send(pygame.DROPFILE, file=str(home / "朋友的牌谱.json"))
    yield "friends-record"
    rig.click("close")
    rig.send(pygame.DROPFILE, file=str(home / "settings.json"))
    yield "not-a-record"
    rig.click("close", "back")


def _enter_with_stand_ins(rig: Rig, event: events.Event) -> None:
    """Playing the other tables would be slow, so deals of another match stand in for them."""
    career, match = rig.career, _long_match()
    career.enter(event)
    while (standing := career.standing(event.id)) and (
        fixture := events.other_fixture(event, standing.scores)
    ):
        saved, count = (
            events.table_for(SHENGJI, event, fixture),
            1 + (fixture.slot + fixture.stage) % len(match.deals),
        )
        saved.match = replace(match, deals=match.deals[:count], max_deals=count)
        career.keep(saved, 0)
    rig.nav.show_event(event.id)
    rig.wait(0)


def _events(rig: Rig) -> Iterator[str]:
    me = rig.career.me
    rig.click("events")
    yield "events"
    _enter_with_stand_ins(rig, events.new_cup(SHENGJI, me, STANDARD, "regular", 1))
    yield "cup"
    finish_own_match(rig)
    yield "cup-result"
    rig.click("next", "again")
    yield "cup-later"
    _enter_with_stand_ins(rig, events.daily(SHENGJI, me, STANDARD, date.today()))
    yield "daily"
    finish_own_match(rig)
    rig.click("next")
    yield "daily-result"
    _enter_with_stand_ins(rig, events.new_duplicate(SHENGJI, me, STANDARD, 8))
    finish_own_match(rig)
    rig.click("next")
    yield "duplicate"
    rig.click("withdraw")
    yield "withdraw"
    rig.click("no", "back")
    yield "events-under-way"


def career_screens(rig: Rig, home: Path) -> Iterator[str]:
    first = rig.career.me
    yield from _profiles(rig)
    yield from _history(rig, home)
    yield from _events(rig)
    rig.career.chosen = first.id
