"""The tour's way through the tutor, the review, and a player's habits."""

from collections.abc import Iterator
from functools import partial

from engine.search.race import COMPILED
from engine.shengji.match import Match
from game.players import AGAINST_COMPUTER, against_computers
from game.rooms.thinking import Thinker
from game.scenes.shengji.table_help import CounterDialog
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.positions import facing_aces, played_until, two_finished_deals
from tests.support.pupil import attempt, right_answer
from tests.support.rig import Rig

# Enough thought to tell a mistake from noise.
_THOUGHTFUL = partial(Thinker, seed=0, threaded=False, think_ms=80)


def _tutor(rig: Rig) -> Iterator[str]:
    rig.settings.tutor = True
    rig.tables.sit_down(SavedMatch(SHENGJI, "tutor", facing_aces(), AGAINST_COMPUTER))
    rig.wait(0)
    attempt(rig, ("KS", "KS"))
    yield "tutor"
    rig.click("details")
    yield "tutor-details"
    rig.settings.tutor = False


def open_review(rig: Rig) -> None:
    players = against_computers(rig.career.me.player)
    rig.tables.sit_down(SavedMatch(SHENGJI, "review", two_finished_deals(), players, seated={1: players}))
    rig.wait(0)
    rig.click("review")


def _review(rig: Rig) -> Iterator[str]:
    open_review(rig)
    yield "review"
    rig.click("details")
    yield "review-details"
    if rig.has("compare:0"):
        rig.click("compare:0")
        yield "continuation"
        rig.click("line:0", *["step:right"] * 3)
        yield "continuation-better"
        rig.click("leave")
    rig.click("see:0" if rig.has("see:0") else "close")
    yield "replay"
    while not rig.has("why"):
        rig.click("step:right")
    rig.click("why")
    yield "replay-why"
    rig.click("close", "open_hands", "seat")
    yield "replay-open-hands"
    rig.click("menu")
    yield "replay-menu"


def _reading(rig: Rig) -> Iterator[str]:
    match = played_until(Match(), lambda deal: len(deal.tricks) > 16 and deal.turn == 0, 3)
    rig.tables.sit_down(SavedMatch(SHENGJI, "reading", match, AGAINST_COMPUTER))
    rig.wait(0)
    rig.click("hint")
    yield "hint-tactic"
    rig.nav.scene.open(CounterDialog(rig.controller.client))
    yield "reading"
    rig.click("close")


def _habits(rig: Rig) -> Iterator[str]:
    rig.nav.show_school("own_mistakes")
    yield "school-own-mistakes"
    rig.click("habits")
    yield "habits"
    if COMPILED:
        rig.click(next(name for name in rig.ui.live if name.startswith("practise:")))
        yield "own-mistake"
        attempt(rig, right_answer(rig))
        rig.wait_for("go_on")
        yield "own-mistake-solved"


def coach_screens(rig: Rig) -> Iterator[str]:
    hasty, rig.services.thinkers.make = rig.services.thinkers.make, _THOUGHTFUL
    yield from _tutor(rig)
    yield from _reading(rig)
    yield from _review(rig)
    yield from _habits(rig)
    rig.services.thinkers.make = hasty
