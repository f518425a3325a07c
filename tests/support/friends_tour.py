"""The tour's way through the tables of five to eight."""

from functools import cache

from engine.shengji.match import Match, Start
from engine.shengji.presets import PRESETS
from game.net import protocol as p
from game.players import Player
from game.scenes.shengji.match_sheet import MatchSheet
from game.scenes.shengji.sessions import REPLAY
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from tests.support.helpers import MORE_SEATS, people_at, sit
from tests.support.positions import played_until
from tests.support.preset_tour import position


@cache
def short_match(preset):
    rules = PRESETS[preset]
    match = Match(rules=rules, start=Start(rules.first_levels, 0), max_deals=1)
    return played_until(match, lambda deal: deal.outcome, 3)


def _choosing(rig):
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("choose", "game:shengji", "more_seats")
    yield "more-seats"
    rig.click("preset:find-friends-8", "back")
    yield "lobby-eight"
    rig.click("menu", "rules", "chapter:friends")
    yield "rule-book-friends"
    rig.click("close", "close", "choose", "setup")
    yield "setup-eight"
    rig.click("back", "events")
    yield "events-not-for-eight"
    rig.click("back", "play")
    yield "first-game-friends"
    rig.click("dismiss", "choose", "preset:standard", "back", "friends", "network")
    setup = ShengjiSetup(players=(Player(),) * 8, rules=PRESETS["find-friends-8"])
    rig.network.open_table(p.Terms(SHENGJI, setup))
    rig.nav.show_waiting_room()
    rig.wait(0)
    yield "waiting-room-eight"
    rig.click("back")


def _playing(rig, preset):
    for name in ("calling", "unknown", "joined") if PRESETS[preset].calls else ("playing",):
        sit(rig, position(preset, name))
        yield f"{preset}-{name}"


def friends_screens(rig):
    yield from _choosing(rig)
    for preset in MORE_SEATS:
        yield from _playing(rig, preset)
    for preset in ("find-friends", "find-friends-8", "three-a-side"):
        sit(rig, position(preset, "joined" if PRESETS[preset].calls else "playing"))
        for button in ("point_cards", "history", "counter"):
            rig.click(button)
            yield f"{preset}-{button}"
            rig.click("close")
        saved = sit(rig, short_match(preset))
        yield f"{preset}-scoring"
        rig.click("next")
        yield f"{preset}-ending"
    rig.nav.show_lobby()
    rig.nav.open(MatchSheet(rig.services, saved))
    yield "three-a-side-record"
    rig.nav.close()
    saved = sit(rig, short_match("find-friends-8"), people_at(0, 3, of=8))
    REPLAY.open(rig.services, saved, 0)
    rig.wait(0)
    rig.click("last", "step:left")
    yield "find-friends-8-replay"
    sit(rig, position("find-friends-8", "calling"), open_hands=True)
    rig.click("open_hand:2")
    yield "find-friends-8-open-hands"
    sit(rig, position("find-friends-8", "calling"))
    rig.click("menu", "seats")
    yield "find-friends-8-seats"
    rig.click("close")
