"""Seeded random clicks, keys, typing and resizes through every scene. It fails on a crash or a dead end."""

import argparse
import random
from collections import Counter
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import Any

import pygame

from engine.niuniu import match as niuniu
from engine.niuniu.rules import Mode
from engine.niuniu.rules import Rules as NiuniuRules
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.match import Match
from engine.shengji.presets import PRESETS
from game.games import GAMES
from game.guandan.plugin import GUANDAN
from game.guandan.school.lesson_room import GuandanLessonRoom
from game.net.protocol import Open
from game.niuniu.plugin import NIUNIU
from game.players import AGAINST_COMPUTER, Player
from game.rooms.thinking import Thinker
from game.scenes.base import Scene
from game.scenes.game_screens import all_series
from game.scenes.guandan.sessions import GuandanSession
from game.scenes.help import ProblemDialog
from game.scenes.online.firewall import FirewallNotice
from game.scenes.online.hosting import usual_terms
from game.scenes.online.status import CheckFailed
from game.scenes.online.waiting import WaitingScene
from game.scenes.opening import OpeningDialog
from game.scenes.school.introduction import Introduction
from game.scenes.shengji.rules.card import RulesCard
from game.school.lesson_room import LessonState
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support import coach_tour, guandan_coach_tour, guandan_tour
from tests.support.guandan import match_with
from tests.support.helpers import random_action
from tests.support.memory_phone import MemoryPhone
from tests.support.memory_transport import ADDRESS
from tests.support.network_tour import add_guest, own_code
from tests.support.positions import facing_aces, played_until
from tests.support.pupil import attempt, right_answer, room_of
from tests.support.rig import Rig, scratch_rig

_KEYS = [
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_F11),
    *map(ord, "hlgukapcstndb1234vxz"),
    *(pygame.K_KP_1, pygame.K_KP_4, pygame.K_KP_ENTER),
]
_MODIFIERS = (0, 0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT)
_TYPED = ("a", "王", "ni hao", "{0}%s", "𠮷😀", "\x00\n", "W" * 40, "")
_SIZES = ((1024, 600), (1280, 720), (1366, 768), (1024, 1400), (1920, 1080), (2560, 700))
_ONWARD = (
    *("play", "go_on", "hand_over", "pass", "keep_dealing", "skip", "next", "yes"),
    *("standard", "start", "end_match", "again", "hint", "confirm", "ready", "table:0"),
)
_TWO_READINGS = ("2H", "2H", "4C", "4D", "3C", "3D")
_ROUND = 250
_MOST_STEPS = 200


@cache
def _position(tricks: int, preset: str) -> Match:
    match = Match(rules=PRESETS[preset], max_deals=2)
    if tricks < 0:
        return played_until(match, lambda deal: deal.trump if tricks == -1 else deal.dealt)
    return played_until(match, lambda deal: len(deal.tricks) >= tricks or deal.outcome)


@cache
def _guandan_positions() -> list[Any]:
    """Through a deal and into the next, with the hand that has wild cards."""
    bots = [GUANDAN.make_bot("beginner", None, None)] * 4
    states = list(GUANDAN.self_play(first := match_with({0: guandan_tour.HAND}, max_deals=2), bots, 1))
    turning = [it for it in states if it.deal.is_over or it.deal.phase != "playing"]
    return [first, first, *states[::25], *turning]


class Monkey:
    """`visits` counts the events that each kind of scene or dialog took."""

    def __init__(self, rig: Rig, home: Path, seed: int) -> None:
        self._rig, self._home, self._chance = rig, home, random.Random(seed)
        self.visits: Counter[str] = Counter()
        self._clicks: Counter[tuple[str, str]] = Counter()

    def run(self, events: int, round_length: int = _ROUND) -> None:
        rig = self._rig
        for number in range(events):
            if number % round_length == 0:
                self._prove_a_way_on()
                self._jump()
            self.visits[type(rig.nav.top).__name__] += 1
            self._poke()
            self._undo_quitting()
            if not rig.ui.live:
                raise RuntimeError(f"event {number} left nothing to click: {rig.text}")
        self._prove_a_way_on()

    def _undo_quitting(self) -> None:
        nav = self._rig.nav
        if not nav.running:
            nav.running = True
            nav.dialogs.clear()
            nav.show_lobby()
            self._rig.wait(0)

    def _jump(self) -> None:
        """Chance alone would seldom reach the end of a deal, or meet a damaged file."""
        chance, manager = self._chance, self._rig.manager
        if chance.random() < 0.25:
            self._go_to_school()
        elif chance.random() < 0.15:
            self._go_online()
        elif chance.random() < 0.3:
            manager.nav.show_lobby()
            manager.nav.dialogs.clear()
            self._rig.wait(0)
            paths = (
                "me",
                "me career_link",
                "past by_number",
                "past saves",
                "events",
                "events",
                "choose game:niuniu setup",
                "choose game:guandan setup",
                "friends phones",
                "choose game:shengji more_seats",
                "choose game:shengji house_rules",
                "choose game:shengji page:right house_rules",
                "choose game:shengji setup",
                "choose game:niuniu play",
                "rivals",
            )
            if chance.random() < 0.15:
                self._seat_a_new_name()
            else:
                for control in filter(self._rig.has, chance.choice(paths).split()):
                    self._rig.click(control)
        elif chance.random() < 0.3:
            self._play_guandan()
        elif chance.random() < 0.3:
            players = tuple(
                Player(chance.choice(("person", "computer"))) for _ in range(chance.randint(2, 6))
            )
            table = niuniu.Match(
                rules=NiuniuRules(chance.choice(list(Mode))),
                seats=len(players),
                max_rounds=chance.choice((1, 10)),
            )
            manager.tables.sit_down(SavedMatch(NIUNIU, "monkey-niuniu", table, players))
        elif chance.random() < 0.2:
            (self._home / "saves").mkdir(exist_ok=True)
            (self._home / "saves" / "damaged.json").write_text("{")
            self._rig.settings.seen_presets = frozenset()
            manager.nav.show_lobby()
            if chance.random() < 0.3:
                manager.nav.open(ProblemDialog(manager.services))
            elif chance.random() < 0.3:
                manager.nav.open(OpeningDialog(Future(), lambda loaded: None))
        else:
            match = _position(chance.choice((-2, -1, 0, 2, 9, 15, 40)), chance.choice(list(PRESETS)))
            seats = range(match.rules.seats)
            people = chance.sample(seats, chance.choice((0, 1, 1, 1, 2, 4)))
            players = tuple(Player("person" if seat in people else "computer") for seat in seats)
            players = manager.services.career.brought_up_to_date(players)
            manager.tables.sit_down(SavedMatch(SHENGJI, "monkey", match, players, chance.random() < 0.25))
        self._rig.wait(0)

    def _play_guandan(self) -> None:
        chance, rig = self._chance, self._rig
        if chance.random() < 0.15:
            rig.nav.dialogs.clear()
            rig.tables.sit_down(SavedMatch(GUANDAN, "monkey-wild", _guandan_positions()[0], AGAINST_COMPUTER))
            rig.wait(0)
            session = rig.tables.session
            assert isinstance(session, GuandanSession)
            session.controller.hand.select(_TWO_READINGS)
            rig.click(rig.wait_for("confirm"))
            return
        players = tuple(Player(chance.choice(("person", "computer", "computer"))) for _ in range(4))
        rig.tables.sit_down(
            SavedMatch(GUANDAN, "monkey-guandan", chance.choice(_guandan_positions()), players)
        )

    def _answer_teacher(self) -> bool:
        """Says whether he was asking."""
        rig = self._rig
        room = rig.tables.session.room if rig.tables.session and not rig.nav.dialogs else None
        if isinstance(room, GuandanLessonRoom) and room.doing is LessonState.ASKING:
            guandan_tour.answer(rig)
        elif room and rig.teacher and room_of(rig).doing is LessonState.ASKING:
            attempt(rig, right_answer(rig))
        else:
            return False
        return True

    def _seat_a_new_name(self) -> None:
        rig = self._rig
        rig.click("choose", "game:shengji", "setup")
        for control in filter(rig.has, ("seat1:person", "name1")):
            rig.click(control)
        rig.send(pygame.TEXTINPUT, text=str(self._chance.randrange(10_000)))
        # With several profiles, choosing a person first asks who it is.
        rig.click(*filter(rig.has, ["start"]))

    def _go_online(self) -> None:
        """The network is in memory. Its host is started afresh, and has a table waiting."""
        chance, rig = self._chance, self._rig
        rig.nav.show_network()
        rig.transport.close()
        rig.transport.others.clear()
        if chance.random() < 0.4:
            self._host_phones()
            return
        add_guest(rig, Open(usual_terms(rig.services, chance.choice(list(GAMES)))), 2)
        if chance.random() < 0.2:
            rig.nav.open(CheckFailed("bad_play", rig.nav.show_network))
        elif chance.random() < 0.2:
            rig.nav.open(FirewallNotice(rig.services.preferences, rig.nav.show_network))

    def _host_phones(self) -> None:
        """The window sits out, and the phone lets the computer play."""
        rig = self._rig
        rig.network.open_table(usual_terms(rig.services, self._chance.choice(list(GAMES))), sits_out=True)
        rig.nav.show_waiting_room()
        rig.wait(0)
        phone = MemoryPhone(rig.transport, code=own_code(rig))
        phone.press("join", "ready")
        rig.click(rig.wait_for("ready"))
        rig.wait_until(lambda: phone.table)
        phone.press("menu", "auto")
        if self._chance.random() < 0.2:
            rig.click(rig.wait_for("menu"), "change_game", "yes")
            rig.wait_for("start")
        elif self._chance.random() < 0.3:
            phone.close()
            MemoryPhone(rig.transport, code=own_code(rig)).press("claim:0")
        elif self._chance.random() < 0.3:
            self._watch(own_code(rig))

    def _watch(self, code: str) -> None:
        """Leave the window's own table, and come back to it as a latecomer."""
        rig = self._rig
        rig.nav.show_network()
        rig.network.join(ADDRESS, code)
        rig.nav.show_waiting_room()
        rig.click(rig.wait_for("yes"))
        rig.click(rig.wait_for("menu"), "ask_seat")

    def _go_to_school(self) -> None:
        chance, manager = self._chance, self._rig.manager
        if chance.random() < 0.6:
            series = chance.choice(("lessons", "lessons", "puzzles", "niuniu", "guandan"))
            manager.tables.start_lesson(chance.choice(all_series(manager.services.screens)[series].lessons()))
            return
        # With more thought than usual, so that the tutor and the review have something to say.
        thinkers = manager.services.thinkers
        hasty, thinkers.make = thinkers.make, partial(Thinker, seed=0, threaded=False, think_ms=15)
        manager.services.settings.tutor, manager.services.settings.offered_lessons = True, False
        match = chance.choice(
            (blunder := facing_aces(), _position(9, "standard"), _position(40, "steal-kitty"))
        )
        manager.tables.sit_down(SavedMatch(SHENGJI, "monkey", match, AGAINST_COMPUTER))
        if chance.random() < 0.3:
            thinkers.make = guandan_coach_tour.THOUGHTFUL
            chance.choice((coach_tour.open_review, guandan_coach_tour.open_review))(self._rig)
            self._rig.click(
                *[it for it in self._rig.ui.live if it.startswith("compare:")][: chance.randrange(2)]
            )
        elif match is blunder:
            attempt(self._rig, ("KS", "KS"))
        elif self._rig.view.tally:
            self._rig.click(self._rig.wait_for("review"))
        thinkers.make = hasty
        if chance.random() < 0.15:
            manager.nav.show_lobby()
            manager.greet()

    def _poke(self) -> None:
        rig, chance = self._rig, self._chance
        kind, box = chance.random(), rig.ui.canvas.box
        onward = [name for name in rig.ui.live if name in _ONWARD]
        if kind < 0.2 and onward:
            rig.click(chance.choice(onward))
        elif kind < 0.25 and (rig.has("confirm") or rig.has("dismiss")):
            self._get_on()
        elif kind < 0.3:
            rig.click(chance.choice(list(rig.ui.live)))
        elif kind < 0.45:
            self._click_least_tried()
        elif kind < 0.6:
            rig.press(chance.choice(_KEYS), mod=chance.choice(_MODIFIERS))
        elif kind < 0.8:
            event = chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
            point = chance.uniform(-20, box.w + 20), chance.uniform(-20, box.h + 20)
            rig.mouse(event, point, chance.choice((1, 1, 2, 3)))
        elif kind < 0.83:
            rig.send(chance.choice((pygame.TEXTINPUT, pygame.TEXTEDITING)), text=chance.choice(_TYPED))
        elif kind < 0.85:
            rig.send(pygame.MOUSEWHEEL, y=chance.randint(-3, 3))
        elif kind < 0.86:
            if chance.random() < 0.2:
                rig.send(
                    pygame.DROPFILE, file=str(chance.choice([self._home, *sorted(self._home.glob("*/*"))]))
                )
            anyhow = chance.randint(1024, 2000), chance.randint(600, 1200)
            rig.resize(chance.choice((*_SIZES, anyhow)))
        else:
            rig.wait(chance.choice((0.016, 0.1, 0.5, 3)))

    def _click_least_tried(self) -> None:
        """This is what finds the dialogs that lie several clicks deep."""
        rig, scene = self._rig, type(self._rig.nav.top).__name__
        name = min(rig.ui.live, key=lambda it: self._clicks[scene, it] + self._chance.random())
        self._clicks[scene, name] += 1
        rig.click(name)

    def _get_on(self) -> None:
        """Close a dialog, give a lesson's answer, or make any legal play, however bad."""
        rig = self._rig
        if rig.has("dismiss"):
            rig.click("dismiss")
        elif self._answer_teacher():
            return
        elif isinstance(session := rig.tables.session, GuandanSession):
            session.controller.hand.select(
                list(session.controller.playable() or session.client.view.hand)[:1]
            )
            rig.click(*filter(rig.has, ("next_play", "confirm")))
        elif rig.shengji_table is None:
            rig.click(next(filter(rig.has, ("pick_for_me", "confirm"))))
        else:
            rig.controller.hand.select(cards_of(random_action(rig.view, self._chance)))
            rig.click("confirm")

    @property
    def _has_lost_its_phones(self) -> bool:
        """A table waits for ever while nobody who plays at it is there."""
        guest = self._rig.network.guest
        phones = [chair for chair in guest.roster.chairs if chair.phone] if guest and guest.roster else []
        return bool(phones) and not any(chair.present for chair in phones)

    @property
    def _waits_for_others_to_start(self) -> bool:
        """After a match is stopped, the monkey's phones never say that they are ready again."""
        guest = self._rig.network.guest
        is_ready = guest is not None and guest.roster is not None and guest.roster.is_ready
        return is_ready and isinstance(self._rig.nav.top, WaitingScene)

    def _prove_a_way_on(self) -> None:
        """From wherever the monkey has got to, plain clicks must reach a table and move its match on."""
        rig, start, tried = self._rig, None, Counter[str]()
        for _ in range(_MOST_STEPS):
            table = rig.tables.session
            if table and not rig.nav.dialogs:
                now = table, table.client.state.moment
                if (start := start or now) != now:
                    return
            self._answer_teacher()
            if rig.has("pick_for_me") or (rig.network.guest and rig.has("confirm")):
                self._get_on()
            elif rig.has("amount:1"):
                rig.click(self._chance.choice([name for name in rig.ui.live if name.startswith("amount")]))
            if self._has_lost_its_phones and rig.has("menu"):
                rig.click("menu", "lobby")
            if self._waits_for_others_to_start:
                rig.click("back")
            if isinstance(rig.nav.top, RulesCard | Introduction):
                rig.click("start")
            wanted = (
                "anyway",
                "yes",
                "again",
                "visitor",
                "dismiss",
                "leave",
                "play",
                *_ONWARD,
                "back",
            )
            # A table on the list may be one whose people never get ready, so it is joined only once.
            untried = (it for it in wanted if it != "table:0" or not tried["FindingScene.table:0"])
            if control := next(filter(rig.has, untried), None):
                tried[f"{type(rig.nav.top).__name__}.{control}"] += 1
                rig.click(control)
                if control == "hint" and rig.has("confirm"):
                    rig.click("confirm")
            self._undo_quitting()
            rig.wait(0.5)
        raise RuntimeError(f"after the clicks {dict(tried)}, the game is stuck at: {rig.text}")


def _scene_names(base: type[Scene] = Scene) -> set[str]:
    """Every kind of scene that no other is built on."""
    return {name for kind in base.__subclasses__() for name in _scene_names(kind)} or {base.__name__}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with scratch_rig(pixels=False) as rig:
        monkey = Monkey(rig, rig.services.folders.home, args.seed)
        monkey.run(args.events)
    print(*(f"{count:8} {name}" for name, count in monkey.visits.most_common()), sep="\n")
    missed = sorted(_scene_names() - set(monkey.visits))
    print(f"{args.events} events, no crash and no dead end. Never reached: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
