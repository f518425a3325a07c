"""A visit to every screen, by the clicks that a player would make. Add each new screen to it."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import pygame
from msgspec.structs import replace

from engine.shengji.match import Match, Start
from engine.shengji.rules import Rules
from engine.shengji.view import Phase
from game.players import AGAINST_COMPUTER, Player, Players
from game.scenes.help import ProblemDialog
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.career_tour import career_screens
from tests.support.coach_tour import coach_screens
from tests.support.friends_tour import friends_screens
from tests.support.guandan_coach_tour import guandan_coach_screens
from tests.support.guandan_tour import guandan_screens
from tests.support.lobby_tour import lobby_screens
from tests.support.network_tour import network_screens
from tests.support.niuniu_tour import niuniu_screens
from tests.support.positions import played_until, stacked
from tests.support.preset_tour import preset_screens
from tests.support.rig import Rig, scratch_rig
from tests.support.school_tour import school_screens

_FRIENDS = (
    Player("person", "王奶奶"),
    Player("person", "Alexandria W"),
    Player(),
    Player("person", "欧阳家的二舅姥爷和小外孙"),
)
_HOUSE_RULES = Rules(
    tractors=True, failed_throw="beaten", protect_sets=True, throw_penalty=10, must_play=("5", "T", "K")
)
_LONG_THROW = "AS AS AS AS KS KS KS KS QS QS QS QS JS JS JS JS"
_THIRTY_TRUMPS = " ".join(["BJ LJ 7H 7S 7C AH KH"] * 4 + ["QH TH"])
_LONG_NAMES = (
    Player("person", "欧阳家的二舅姥爷和小外孙", character="dragon"),
    Player(name="WWWWWWWWWWWW", character="horse"),
    Player(name="隔壁单元三楼的张老师一家", character="rooster"),
    Player(name="Christabella", character="snake"),
)


@cache
def _matches() -> dict[str, Match]:
    later = Match(start=Start(("7", "5"), 2))
    finished = played_until(
        Match(start=Start(("K", "Q"), 0)), lambda deal: deal.outcome and deal.outcome.winner is not None
    )
    return {
        "dealing": played_until(Match(), lambda deal: deal.dealt == 75),
        "declaring": played_until(
            Match(start=Start(("7", "5"), 0)), lambda deal: deal.phase is Phase.DECLARING, 5
        ),
        "burying": played_until(Match(start=Start(("7", "5"), 0)), lambda deal: deal.phase is Phase.BURYING),
        "waiting": played_until(later, lambda deal: deal.phase is Phase.BURYING),
        "playing": played_until(
            later,
            lambda deal: (
                deal.turn == 0 and len(deal.table) == 3 and len(deal.table[0].cards) > 1 and deal.trick_points
            ),
        ),
        "scoring": played_until(
            Match(rules=_HOUSE_RULES),
            lambda deal: deal.tally and deal.tally.multiplier and deal.tally.kitty_points,
        ),
        "finished": finished,
        "thirty-trumps": stacked({0: _THIRTY_TRUMPS}, until=Phase.BURYING),
        "long-plays": played_until(
            stacked({0: _LONG_THROW}, plays=(_LONG_THROW,)), lambda deal: len(deal.table) == 3
        ),
        "late": played_until(later, lambda deal: deal.turn == 0 and deal.tricks and len(deal.hands[0]) < 7),
    }


def _sit(rig: Rig, match: Match, players: Players = AGAINST_COMPUTER, *, open_hands: bool = False) -> None:
    rig.tables.sit_down(SavedMatch(SHENGJI, f"match-{id(match)}", match, players, open_hands))
    rig.wait(0)


def _lobby(rig: Rig) -> Iterator[str]:
    yield "lobby"
    rig.click("play")
    yield "first-game"
    rig.click("dismiss", "menu", "help")
    yield "help"
    rig.click("dismiss", "dismiss")
    rig.press(pygame.K_ESCAPE)
    yield "lobby-menu"
    rig.click("close", "settings")
    for tab in ("general", "sound", "voices", "pace", "cards", "aids", "table"):
        rig.click(f"tab:{tab}")
        yield f"settings-{tab}"
    rig.click("close")
    rig.click("choose", "setup", "seat1:person", "name1")
    rig.send(pygame.TEXTINPUT, text="王奶奶")
    rig.click("character1", "character:goat")
    yield "characters"
    rig.click("close", "name3")
    rig.send(pygame.TEXTINPUT, text="欧阳家的二舅姥爷")
    rig.send(pygame.TEXTEDITING, text="he xiao wai sun")
    yield "setup-players"
    rig.click("start")
    yield "keep-player"
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("past", "open_file")
    yield "file-chooser"
    rig.nav.show_events()
    rig.wait(0)
    rig.click("calendar")
    yield "daily-calendar"


def _opening(rig: Rig) -> Iterator[str]:
    for name in ("dealing", "declaring", "waiting"):
        _sit(rig, _matches()[name])
        yield name.replace("waiting", "burying-by-another")
        rig.click("auto")
        yield f"{name}-auto"
    _sit(rig, _matches()["burying"])
    rig.click("hint")
    yield "burying"
    rig.click("confirm", "kitty")
    yield "kitty"


def _tricks(rig: Rig) -> Iterator[str]:
    _sit(rig, _matches()["playing"])
    rig.click("aids")
    yield "aids"
    rig.click("close")
    yield "playing"
    rig.click("say")
    yield "phrases"
    rig.click("say:again")
    rig.click("counter", "hint")
    yield "hint"
    for control in ("counter_large", "point_cards", "score_sheet"):
        rig.click(control)
        yield control.replace("_", "-")
        rig.click("close")
    rig.click("confirm")
    yield "trick-won"
    rig.click("last_trick")
    yield "last-trick"
    rig.click("history")
    yield "history"
    rig.click("close", "auto")
    rig.wait(2)
    yield "auto"
    _sit(rig, stacked({3: "AS AS", 0: "9S 9S 6S 5S"}, dealer=3, plays=("AS AS",)))
    rig.controller.hand.select(["6S", "5S"])
    rig.click("confirm")
    yield "refused"
    _sit(rig, stacked({0: "7H AS QS QS", 1: "KS KS"}, _HOUSE_RULES))
    rig.pick(["AS", "QS", "QS"])
    rig.click("confirm")
    yield "confirm-throw"
    rig.click("yes")
    yield "failed-throw"
    rig.click("menu")
    yield "menu"
    for control, name in (("seats", "change-players"), ("rules", "table-rules")):
        rig.click(control)
        yield name
        rig.click("dismiss")


def _hard_cases(rig: Rig) -> Iterator[str]:
    """The longest hands, plays and names, in the other scenes and decks."""
    settings = rig.settings
    settings.scene, settings.card_back, settings.four_colours = "lake", "waves", True
    _sit(rig, _matches()["thirty-trumps"], _LONG_NAMES)
    yield "48-cards-30-trumps"
    settings.scene, settings.card_back = "festival", "plum"
    _sit(rig, _matches()["long-plays"], _LONG_NAMES)
    rig.wait_until(lambda: rig.controller.finished_trick)
    yield "long-plays"
    rig.click("history")
    yield "history-long-plays"
    _sit(rig, _matches()["late"], _LONG_NAMES)
    yield "late-in-the-deal"
    for control in ("history", "point_cards", "counter_large"):
        rig.click(control)
        yield f"{control.replace('_', '-')}-late"
        rig.click("close")
    settings.pause_to_declare = True
    _sit(rig, Match(), _LONG_NAMES)
    rig.wait_until(lambda: rig.table.client.state.deal_paused)
    yield "deal-paused"
    settings.scene, settings.card_back, settings.four_colours = "teahouse", "coin", False


def _shared_screen(rig: Rig) -> Iterator[str]:
    _sit(rig, _matches()["dealing"], _FRIENDS)
    yield "hot-seat-dealing"
    _sit(rig, _matches()["playing"], _FRIENDS)
    rig.wait_for("hand_over")
    yield "hand-over"
    rig.click(rig.wait_for("hand_over"))
    yield "hot-seat-turn"
    rig.click("auto")
    rig.wait_for("hand_over")
    yield "hot-seat-auto"
    _sit(rig, _matches()["playing"], _FRIENDS, open_hands=True)
    yield "open-hands"
    rig.click("open_hand:2")
    yield "open-hands-large"
    _sit(rig, _matches()["playing"], (Player(),) * 4)
    yield "watching"


def _endings(rig: Rig) -> Iterator[str]:
    _sit(rig, _matches()["scoring"])
    yield "scoring"
    rig.click("end_match")
    yield "end-here"
    _sit(rig, _matches()["finished"])
    yield "scoring-last-deal"
    rig.click("next")
    yield "ending"
    scored = _matches()["scoring"]
    _sit(rig, replace(scored, max_deals=len(scored.deals)), _FRIENDS)
    rig.click("next")
    yield "ending-hot-seat"
    rig.click("lobby")
    yield "lobby-continue"


def _trouble(rig: Rig, home: Path) -> Iterator[str]:
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("past", "saves")
    yield "saves"
    rig.click("abandon:0")
    yield "give-up"
    (home / "saves" / "broken.json").write_text('{"format": "tieniu-shengji", "ver')
    rig.nav.show_lobby()
    rig.wait(0)
    yield "damaged-save"
    rig.nav.dialogs.clear()
    rig.nav.open(ProblemDialog(rig.services))
    yield "problem"
    rig.click("report")
    yield "report-saved"
    (home / "saves").rename(home / "moved")
    (home / "saves").touch()
    _sit(rig, _matches()["playing"])
    yield "cannot-save"


def visit_screens(
    size: tuple[int, int],
    language: str,
    look: Callable[[str, Rig], None],
    *,
    large: bool = False,
    pixels: bool = True,
) -> None:
    """Bring up each screen in turn, at rest, and call `look` with its name."""
    with scratch_rig(size, language, pixels=pixels) as rig:
        rig.settings.large = large
        tours = (
            _lobby(rig),
            _opening(rig),
            _tricks(rig),
            _hard_cases(rig),
            lobby_screens(rig),
            preset_screens(rig),
            _shared_screen(rig),
            _endings(rig),
            school_screens(rig),
            coach_screens(rig),
            career_screens(rig, rig.services.folders.home),
            niuniu_screens(rig),
            guandan_screens(rig),
            guandan_coach_screens(rig),
            network_screens(rig),
            friends_screens(rig),
            _trouble(rig, rig.services.folders.home),
        )
        for tour in tours:
            for name in tour:
                if name != "achievement":
                    rig.wait(0)
                    rig.manager.toasts.clear()
                rig.settle()
                look(name, rig)
