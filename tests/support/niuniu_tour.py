"""Playing Niuniu by clicks, and the tour's way through its screens."""

from collections.abc import Callable, Iterator

import pygame

from engine.niuniu.hands import find_bull
from engine.niuniu.match import Match, begin_round
from engine.niuniu.round import stacked
from engine.niuniu.rules import Mode, Rules
from engine.niuniu.view import Phase
from game.niuniu.lessons import niuniu_course
from game.niuniu.plugin import NIUNIU
from game.players import Player, Players
from game.rooms.messages import SetLastDeal
from game.scenes.niuniu.lesson import NiuniuLessonScene
from game.scenes.niuniu.playing import NiuniuScene
from game.school.lesson_room import LessonState
from game.storage.saved_match import SavedMatch
from tests.support.rig import Rig

_HANDS = (
    "3S 7H KC 9D 8S",
    "9S 9H 9C 2D 5C",
    "KH QS TD 4C 6S",
    "AS 2H 4D 8C JS",
    "TS TH TC AD 2S",
    "QH QC QD JH JC",
)
_FAMILY = (
    Player("person", "欧阳家的二舅姥爷和小外孙", character="dragon"),
    Player(name="WWWWWWWWWWWW"),
    Player("person", "王奶奶"),
    Player(name="隔壁单元三楼的张老师一家"),
    Player(),
    Player(name="Christabella"),
)


def scene_of(rig: Rig) -> NiuniuScene:
    assert isinstance(rig.nav.scene, NiuniuScene)
    return rig.nav.scene


def sit_at(rig: Rig, mode: Mode, players: Players, hands: tuple[str, ...] = _HANDS) -> SavedMatch:
    shuffle = stacked([tuple(hand.split()) for hand in hands[: len(players)]])
    saved = SavedMatch(
        NIUNIU, "niuniu", begin_round(Match(rules=Rules(mode), seats=len(players)), shuffle), players
    )
    rig.tables.sit_down(saved)
    rig.wait(0)
    return saved


def click_cards(rig: Rig, *places: int) -> None:
    for place in places:
        rig.router.clock += 1
        rig.click_at(scene_of(rig).table.layout.cards(0)[place].centre)


def show_hand(rig: Rig) -> None:
    hand = scene_of(rig).view.hand
    if not scene_of(rig).controller.last_card_turned:
        click_cards(rig, len(hand) - 1)
    if rig.has("no_bull") and not find_bull(hand):
        rig.click("no_bull")
        return
    click_cards(rig, *map(hand.index, find_bull(hand) if rig.has("no_bull") else ()))
    rig.click("confirm")
    assert not scene_of(rig).controller.prompt().is_alarm, rig.text


def play_round(rig: Rig, at_each_turn: Callable[[], None] = lambda: None) -> None:
    """Until the button for the next round shows."""
    while (control := rig.wait_for("hand_over", "amount:1", "confirm")) != "confirm" or not scene_of(
        rig
    ).view.shown:
        at_each_turn()
        show_hand(rig) if control == "confirm" else rig.click(control)


def take_niuniu_lesson(rig: Rig, at_each_step: Callable[[], None] = lambda: None) -> None:
    scene = rig.nav.scene
    assert isinstance(scene, NiuniuLessonScene)
    while scene.room.doing is not LessonState.FINISHED:
        control = rig.wait_for("go_on", "amount:1", "confirm")
        at_each_step()
        if control == "confirm":
            show_hand(rig)
        else:
            rig.click(control if control == "go_on" else f"amount:{scene.room.step.ask[0]}")


def _alone(rig: Rig) -> Iterator[str]:
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("choose", "game:niuniu", "setup")
    yield "niuniu-setup"
    rig.click("seats:6", "seat2:person", "visitor", "mode:showdown")
    yield "niuniu-setup-six"
    sit_at(rig, Mode.OPEN_BID, (rig.career.me.player, *[Player()] * 3))
    rig.wait_for("hint")
    rig.wait(1)
    rig.click("hint")
    yield "niuniu-bidding"
    rig.click("amount:0")
    rig.wait_for("amount:5")
    yield "niuniu-staking"
    rig.click("amount:2")
    rig.wait_for("confirm")
    yield "niuniu-last-card"
    click_cards(rig, 4, 0, 1, 2)
    rig.wait(1)
    yield "niuniu-picking"
    rig.click("confirm")
    rig.wait_for("confirm")
    yield "niuniu-result"
    for _ in range(2):
        rig.click("confirm")
        play_round(rig)
    for control in ("score_sheet", "menu"):
        rig.click(control)
        yield f"niuniu-{control.replace('_', '-')}"
        rig.click("close")
    rig.click("rule_book", "page:right")
    yield "niuniu-rules-scoring"
    rig.click("page:right")
    yield "niuniu-rules-modes"
    rig.click("close", "menu", "lobby", "me", "tab:niuniu")
    yield "career-niuniu"


def _together(rig: Rig) -> Iterator[str]:
    sit_at(rig, Mode.OPEN_BID, _FAMILY)
    rig.wait_for("hand_over")
    yield "niuniu-hand-over"
    rig.click("hand_over", "amount:4")
    rig.click(rig.wait_for("hand_over"), "amount:4")
    rig.wait_until(lambda: scene_of(rig).view.phase is Phase.STAKING)
    yield "niuniu-lot"
    play_round(rig)
    yield "niuniu-six-hands"
    scene_of(rig).client.send(SetLastDeal(True))
    rig.wait(0)
    rig.click("confirm")
    yield "niuniu-standings"
    rig.click("lobby", "past", "everyone:True")
    yield "past-niuniu"
    rig.click("open:0")
    yield "niuniu-record"
    sit_at(rig, Mode.FREE_BID, (Player("person"), Player()))
    rig.wait_for("amount:1")
    yield "niuniu-volunteering"


def _school(rig: Rig) -> Iterator[str]:
    rig.nav.show_school("niuniu")
    yield "school-niuniu"
    rig.click(f"lesson:{niuniu_course()[0].id}")
    rig.click(rig.wait_for("go_on"))
    click_cards(rig, 4, 0, 1, 3)
    rig.wait(1)
    rig.press(pygame.K_RETURN)
    yield "niuniu-lesson"


def niuniu_screens(rig: Rig) -> Iterator[str]:
    yield from _alone(rig)
    yield from _together(rig)
    yield from _school(rig)
