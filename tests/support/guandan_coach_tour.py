"""The tour's way through Guandan's tutor, review, habits and puzzles."""

from collections.abc import Iterator
from functools import cache, partial

from engine.guandan.actions import Play
from engine.guandan.bots.players import Beginner, Regular
from engine.guandan.listing import list_plays
from engine.guandan.match import Match, Start, next_deal
from engine.search.race import COMPILED
from game.guandan.plugin import GUANDAN
from game.players import against_computers
from game.rooms.thinking import Thinker
from game.school.lesson_room import LessonState
from game.storage.saved_match import SavedMatch
from tests.support.guandan import after, match_with
from tests.support.guandan_tour import answer, controller_of, pick, sit
from tests.support.rig import Rig

THOUGHTFUL = partial(Thinker, seed=0, threaded=False, think_ms=100)
BOMB = "9S 9C 9D 9H"


def partner_winning() -> Match:
    """Seat 0 holds a bomb, and the partner's kings are on top."""
    match = match_with(
        {0: f"{BOMB} 3S 3D 3C 4S 4D 5C 5S 6D 6C 8S 8D 8C TD TC JS QS QD QC KD AS AD 2S LJ", 2: "KS KC"}
    )
    return after(match, "3S 3D", "pass", "KS KC", "pass")


@cache
def beginners_match() -> Match:
    match = next_deal(Match(start=Start(("5", "2"), 0, (0, 2))), "tour/2")
    return GUANDAN.play_deal(match, [Beginner(), Regular(), Regular(), Regular()])


def open_review(rig: Rig) -> None:
    players = against_computers(rig.career.me.player)
    rig.tables.sit_down(SavedMatch(GUANDAN, "reviewed", beginners_match(), players, seated={0: players}))
    rig.wait_for("review")
    rig.click("review")


def _tutor(rig: Rig) -> Iterator[str]:
    rig.settings.tutor = True
    sit(rig, partner_winning())
    pick(rig, BOMB)
    rig.click("confirm")
    yield "guandan-tutor"
    rig.click("show")
    yield "guandan-tutor-shown"
    rig.settings.tutor = False
    sit(rig, next_deal(Match(), "tour/1"))
    rig.wait_for("hint")
    rig.click("hint")
    yield "guandan-hint"


def _review(rig: Rig) -> Iterator[str]:
    open_review(rig)
    yield "guandan-review"
    rig.click("details")
    yield "guandan-review-details"
    rig.click(next(it for it in rig.ui.live if it.startswith("compare:")), "line:0", *["step:right"] * 3)
    yield "guandan-continuation"
    rig.click("leave", "see:0")
    yield "guandan-better-here"
    while not rig.has("why"):
        rig.click("step:right")
    rig.click("why")
    yield "guandan-why"
    rig.nav.show_school("guandan_mistakes")
    yield "guandan-own-mistakes"
    rig.click("habits")
    yield "guandan-habits"
    rig.click(next(name for name in rig.ui.live if name.startswith("practise:")))
    yield "guandan-own-mistake"
    answer(rig)
    rig.wait_for("go_on")
    yield "guandan-own-mistake-solved"


def _puzzles(rig: Rig) -> Iterator[str]:
    rig.nav.show_school("guandan_puzzles")
    yield "guandan-puzzles"
    rig.click("puzzle:16")
    yield "guandan-puzzle"
    room = rig.tables.session.room
    view = controller_of(rig).view
    wrong = (Play(0, *it) for it in list_plays(view.hand, view.order, view.against))
    controller_of(rig).act(next(it for it in wrong if not room.accepts(it)))
    yield "guandan-puzzle-wrong"
    while room.step.asks:
        answer(rig)
        rig.wait_until(lambda: room.doing is not LessonState.MOVING)
    yield "guandan-puzzle-solved"


def guandan_coach_screens(rig: Rig) -> Iterator[str]:
    hasty, rig.services.thinkers.make = rig.services.thinkers.make, THOUGHTFUL
    for part in (_tutor, _review, _puzzles) if COMPILED else (_puzzles,):
        yield from part(rig)
    rig.services.thinkers.make = hasty
