"""The tour's way through the lobby's pages, the ladder and the path of lessons."""

from engine.shengji.presets import PRESETS
from game.career import ladder
from game.rewards import ledger


def beat(rig, game, *rungs):
    me = rig.career.me.id
    for rung in rungs:
        rig.career.database.write(lambda it, at=rung: ledger.credit(it, me, f"rung:{game}-{at}", 0, {}, 0))


def played_rival_match(rig, game, rung, *, won, deals=ladder.MATCH_DEALS):
    """Played out by the computer, as if by the player."""
    screens = rig.services.screens[game]
    plugin, rules = screens.game, PRESETS["one-deck"] if game == "shengji" else screens.event_rules()[0]
    saved = ladder.match_against(plugin, rules, rig.career.me, rung)
    bots = [plugin.make_bot("beginner", 0, None)] * 4
    for seed in range(50):
        *_, match = plugin.self_play(plugin.with_deal_limit(saved.match, deals), bots, seed)
        if (plugin.events.score(match).winner == 0) == won:
            saved.match = match
            return saved
    raise AssertionError


def lobby_screens(rig):
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("choose")
    for game in ("niuniu", "guandan", "shengji"):
        rig.click(f"game:{game}")
        yield f"choose-{game}"
    rig.click("back", "friends")
    yield "friends-door"
    rig.click("close", "rivals")
    yield "ladder"
    beat(rig, "shengji", 1, 2, 3, 4)
    rig.click("back", "rivals")
    yield "ladder-fifth"
    for rung in ladder.RUNGS:
        rig.click(f"rung:{rung}")
        yield f"ladder-rung-{rung}"
    rig.click("rung:4", "challenge")
    rig.wait(0.1)
    yield "rival-greeting"
    for won in (True, False):
        rig.tables.sit_down(played_rival_match(rig, "shengji", 5, won=won))
        rig.wait(0)
        yield f"rival-result-{won}"
        rig.click("next")
        yield f"rival-ending-{won}"
    rig.nav.show_school()
    rig.wait(0)
    for chapter in range(1, 7):
        rig.click(f"chapter:{chapter}")
        yield f"school-chapter-{chapter}"
