"""The tour's way through network play."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from game.i18n import _
from game.net import protocol as p
from game.scenes.notices import Notice
from game.scenes.online.hosting import usual_terms
from game.scenes.online.phones import WayInDialog
from game.scenes.online.status import CheckFailed
from game.scenes.online.wording import rewind_text
from tests.support.memory_phone import MemoryPhone
from tests.support.memory_transport import ADDRESS
from tests.support.niuniu_tour import play_round
from tests.support.phone_tour import same_cards
from tests.support.rig import Rig
from tests.support.scripted_guest import ScriptedGuest

# These cards are random, so a remark is let pass before the layout is looked at.
_BUBBLE_SECONDS = 3


def add_guest(rig: Rig, request: p.Open | p.Join, people_wanted: int = 1) -> ScriptedGuest:
    rig.transport.host()
    other = ScriptedGuest.at(rig.transport.dial, ADDRESS, request, people_wanted)
    rig.transport.others.append(other.advance)
    rig.wait(0)
    return other


def own_code(rig: Rig) -> str:
    assert rig.network.guest is not None
    return rig.network.guest.ticket.code


def _finding(rig: Rig) -> Iterator[str]:
    rig.nav.show_lobby()
    rig.wait(0)
    rig.settings.explained_firewall = False
    rig.click("friends", "network")
    yield "firewall"
    rig.click("go_on")
    yield "network-empty"
    rig.click("cannot_connect")
    yield "cannot-connect"
    rig.click("close")
    rig.click("fair")
    yield "fair-play"
    rig.click("close", "join", "code")
    rig.send(pygame.TEXTINPUT, text="123456")
    rig.click("address")
    rig.send(pygame.TEXTINPUT, text="192.168.1.99")
    yield "join-by-code"
    rig.click("start")
    yield "unreachable"
    rig.click("close")
    for game, name in (("niuniu", "欧阳家的二舅姥爷和小外孙"), ("shengji", "王奶奶")):
        add_guest(
            rig,
            p.Open(usual_terms(rig.services, "niuniu" if game == "niuniu" else "shengji"), name, "goat"),
            2 if game == "niuniu" else 4,
        )
    rig.wait_for("table:1")
    yield "network"
    rig.click("game:niuniu", "host")
    yield "host-niuniu"
    rig.click("close", "quick")
    rig.wait_for("ready")
    yield "waiting-niuniu"


def _at_tables(rig: Rig) -> Iterator[str]:
    rig.click("ready")
    play_round(rig)
    rig.wait(_BUBBLE_SECONDS)
    yield "online-niuniu"
    rig.click("menu", "lobby")
    rig.wait_for("return")
    yield "network-ticket"
    rig.click("host", "clock:30")
    yield "host-shengji"
    rig.click("start")
    add_guest(rig, p.Join(own_code(rig), "欧阳家的二舅姥爷和小外孙", "dragon"))
    rig.wait()
    yield "waiting-room"
    rig.click("ready")
    while rig.wait_for("pass", "confirm") == "pass":
        rig.click("pass")
    rig.wait(_BUBBLE_SECONDS)
    yield "online-turn"
    rig.transport.others.clear()
    rig.transport.connections[-1].close()
    rig.wait(0)
    yield "friend-cut-off"
    rig.click("menu")
    yield "online-menu"
    rig.click("close")
    rig.transport.close()
    rig.wait(0)
    yield "connection-lost"
    rig.nav.open(CheckFailed("bad_play", rig.nav.show_network))
    yield "check-failed"
    rig.nav.open(Notice(_("Play has gone back"), rewind_text(), "thinking"))
    yield "rewound"
    rig.click("close", "leave")
    rig.network.go_back(replace(rig.network.tickets[0], hosted=False))
    rig.nav.show_waiting_room()
    yield "searching"
    rig.click("back")


def _with_phones(rig: Rig, game: str) -> Iterator[str]:
    rig.transport.others.clear()
    rig.nav.show_lobby()
    rig.wait(0)
    rig.click("friends", "phones")
    if rig.has("new_table"):
        yield f"resume-{game}"
        rig.click("new_table")
    rig.click(f"game:{game}")
    yield f"phones-{game}"
    rig.click("start", "cannot_connect")
    yield f"phone-help-{game}"
    rig.click("close")
    phones = [MemoryPhone(rig.transport, code=own_code(rig)) for _each in range(3)]
    for phone, name in zip(phones, ("王奶奶", "欧阳家的二舅姥爷和小外孙", "小明"), strict=True):
        phone.press("join", "ready", name=name)
    yield f"phones-waiting-{game}"
    rig.click("remove:1")
    yield f"remove-waiting-{game}"
    rig.click("no", "terms")
    yield f"change-terms-{game}"
    rig.click("close", "back")
    yield f"close-table-{game}"
    rig.click("no")
    with same_cards():
        rig.click("ready")
        rig.wait_until(lambda: rig.tables.session)
    while len(phones[0].hand) != 5 if game == "niuniu" else len(rig.view.plays) < 6:
        rig.wait()
        for phone in phones:
            phone.move()
    for phone in phones:
        phone.close()
    rig.wait(_BUBBLE_SECONDS)
    yield f"public-table-{game}"
    MemoryPhone(rig.transport, code=own_code(rig)).press("claim:0")
    rig.wait_for("grant")
    yield f"seat-claimed-{game}"
    rig.click("no")
    late = MemoryPhone(rig.transport, code=own_code(rig))
    late.press("watch", "ask_seat", "sit:3", name="Christabella")
    rig.wait()
    yield f"watcher-asks-{game}"
    rig.click("no")
    rig.wait()
    rig.click("menu")
    yield f"public-menu-{game}"
    rig.click("people")
    yield f"remove-playing-{game}"
    rig.click("close", "qr_code")
    yield f"way-in-{game}"
    rig.nav.open(WayInDialog(rig.network, has_moved=True))
    yield f"scan-again-{game}"
    code = own_code(rig)
    rig.nav.show_network()
    rig.network.join(ADDRESS, code)
    rig.nav.show_waiting_room()
    rig.wait_for("yes")
    yield f"watch-{game}"
    rig.click("yes")
    rig.wait(_BUBBLE_SECONDS)
    yield f"watching-{game}"
    rig.click("menu", "ask_seat")
    yield f"open-seats-{game}"
    rig.nav.show_network()


def _changing_the_game(rig: Rig) -> Iterator[str]:
    rig.transport.others.clear()
    rig.network.open_table(usual_terms(rig.services, "niuniu"))
    rig.nav.show_waiting_room()
    rig.wait(0)
    add_guest(rig, p.Join(own_code(rig), "王奶奶", "goat"))
    rig.click(rig.wait_for("ready"))
    rig.wait_for("menu")
    rig.nav.show_lobby()
    rig.wait(0)
    yield "lobby-hosted-table"
    rig.click("return")
    rig.click(rig.wait_for("menu"), "change_game")
    yield "stop-match"
    rig.click("no", "auto", "menu", "last_deal", "yes")
    rig.wait_until(lambda: rig.network.guest and rig.network.guest.verdicts)
    rig.click(rig.wait_for("confirm"))
    yield "hosted-ending"
    rig.click("lobby", "yes")


def network_screens(rig: Rig) -> Iterator[str]:
    yield from _finding(rig)
    yield from _at_tables(rig)
    yield from _with_phones(rig, "shengji")
    yield from _with_phones(rig, "niuniu")
    yield from _changing_the_game(rig)
