"""Every state of the phones' page, as the screens that the host sends."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from engine.guandan.deal import Shuffle
from engine.niuniu.rules import Rules as NiuniuRules
from engine.shengji.presets import PRESETS
from game.guandan.matches import GuandanSetup
from game.guandan.plugin import GUANDAN
from game.net import protocol as p
from game.niuniu.matches import NiuniuSetup
from game.niuniu.plugin import NIUNIU
from game.players import Player
from game.shengji.matches import ShengjiSetup
from game.shengji.plugin import SHENGJI
from game.words.phrases import PHRASES
from tests.support.guandan import dealt
from tests.support.guandan_tour import HAND
from tests.support.memory_phone import MemoryPhone
from tests.support.memory_transport import ADDRESS, MemoryTransport
from tests.support.scripted_guest import ScriptedGuest

NAMES = ("奶奶", "Christabella", "欧阳家的二舅姥爷和小外孙", "<b>Al</b>", "小明", "Sam", "老王", "Bo")
Stops = Iterator[tuple[str, MemoryPhone]]


def shengji_terms(preset: str, deals: int = 1, clock: int = 0) -> p.Terms:
    setup = ShengjiSetup(players=(Player(level="regular"),) * 4, max_deals=deals)
    return p.Terms(SHENGJI, setup.with_rules(PRESETS[preset]), clock=clock)


def niuniu_terms(seats: int) -> p.Terms:
    return p.Terms(NIUNIU, NiuniuSetup(players=(Player(),) * seats, rules=NiuniuRules()))


def guandan_terms(deals: int = 2) -> p.Terms:
    return p.Terms(GUANDAN, GuandanSetup(players=(Player(level="regular"),) * 4, max_deals=deals))


def same_cards() -> AbstractContextManager[object]:
    """No desktop guest could verify such a deal."""
    return patch("game.net.hosted_table.seed_from", return_value="phones")


class Party:
    """A table in memory whose opener sits out. `kept` is what each phone starts with."""

    def __init__(self, transport: MemoryTransport, terms: p.Terms, **kept: Any) -> None:
        self.transport, self._kept = transport, kept
        self.opener = ScriptedGuest.at(transport.dial, ADDRESS, p.Open(terms, sits_out=True)).guest
        transport.others.append(self.opener.advance)
        transport.advance(0)
        self.phones: list[MemoryPhone] = []

    def scan(self, **kept: Any) -> MemoryPhone:
        return MemoryPhone(self.transport, **{"code": self.opener.ticket.code, **self._kept, **kept})

    def begin(self, people: int) -> list[MemoryPhone]:
        for name in NAMES[len(self.phones) : people]:
            self.phones.append(phone := self.scan())
            phone.press("join", name=name)
        for phone in self.phones:
            phone.press("ready")
        self.opener.send(p.Ready())
        self.transport.advance(0.1)
        self.transport.advance(0.1)
        return self.phones

    def until(self, ready: Callable[[MemoryPhone], object]) -> MemoryPhone:
        """The first phone to be ready."""
        for _step in range(3000):
            for phone in self.phones:
                if found := next(filter(ready, self.phones), None):
                    return found
                if phone.is_open:
                    phone.move()
            self.transport.advance(0.4)
        raise TimeoutError(self.phones[0].text)

    def reload(self, phone: MemoryPhone) -> MemoryPhone:
        self.phones[self.phones.index(phone)] = fresh = phone.again()
        return fresh

    def restart_host(self) -> None:
        """It is killed, so it learns nothing from the phones' leaving."""
        self.transport.others = [self.opener.advance]
        self.transport.close()
        self.transport.host()
        self.phones = [MemoryPhone(self.transport, **phone.screen["kept"]) for phone in self.phones]
        wait(self, 2)

    def offering(self, name: str) -> MemoryPhone:
        return self.until(lambda phone: any(it.startswith(name) for it in phone.offered))


def played(phone: MemoryPhone) -> int:
    return sum("cards" in seat for seat in phone.table["seats"])


def _entering(party: Party) -> Stops:
    phone = party.scan(code="")
    phone.press("code")
    phone.press("find", code="12")
    yield "finding", phone
    party.phones.append(phone := party.scan())
    yield "joining", phone
    phone.press("join", name=NAMES[0])
    yield "waiting", phone
    party.begin(4)
    party.phones[1].close()
    yield "begun", (late := party.scan())
    late.press(next(it for it in late.offered if it.startswith("claim:")))
    yield "claiming", late
    late.close()
    party.phones[1] = party.scan(token=party.phones[1].screen["kept"]["token"])
    party.phones[0] = party.scan(token=phone.screen["kept"]["token"])
    yield "replaced", phone


def _four_decks(party: Party) -> Stops:
    yield from _entering(party)
    yield "declaring", party.offering("declare:")
    yield "burying", (phone := party.offering("confirm"))
    phone.press("confirm")
    yield "refused", phone
    phone = party.until(lambda it: "confirm" in it.offered and len(it.hand) <= 40 and not played(it))
    suit = max(phone.table["hand"][1:], key=len)
    phone.command("drag", cards=[it["id"] for it in (suit[1], suit[-1])], on=True)
    yield "leading", phone
    phone.press("confirm")
    yield "throwing", phone
    yield "following", (phone := party.until(lambda it: "confirm" in it.offered and played(it) == 3))
    phone.move()
    party.until(lambda it: "last_trick" in it.offered)
    for path in (("last_trick",), ("menu",), ("menu", "say"), ("menu", "score_sheet"), ("menu", "ask_leave")):
        phone.press(*path)
        yield path[-1], phone
        phone.press("close")
    phone.press("menu", "say", f"say:{PHRASES[3]}", "menu", "auto")
    yield "auto", phone


def _endings(party: Party) -> Stops:
    party.begin(1)
    yield "result", (phone := party.offering("next"))
    phone.press("close")
    yield "result-aside", phone
    phone.press("result", "score_sheet")
    yield "deals-won", phone
    phone.press("close", "next")
    party.until(lambda it: "sheet" not in it.screen)
    yield "match-over", party.offering("again")


def _stealing(party: Party) -> Stops:
    party.begin(4)
    party.offering("confirm")
    yield (
        "stealing",
        party.until(lambda it: "confirm" not in it.offered and len(it.hand) == 25 and played(it)),
    )


def _friends(party: Party, seats: int) -> Stops:
    party.begin(seats)
    yield f"calling-{seats}", (phone := party.offering("pick_call"))
    phone.press("pick_call")
    yield f"call-picker-{seats}", phone
    phone.press("close")
    yield f"friends-{seats}", party.until(lambda it: "confirm" in it.offered and played(it) == seats - 1)


def _niuniu(party: Party) -> Stops:
    party.begin(3)
    yield "bidding", party.offering("amount:")
    yield "turning", party.offering("turn")
    yield "picking", party.offering("pick_for_me")
    yield "reckoning", (phone := party.offering("next"))
    phone.press("menu", "score_sheet")
    yield "niuniu-scores", phone


def _guandan(party: Party) -> Stops:
    party.begin(4)
    yield "guandan-lead", (phone := party.offering("confirm"))
    phone.press("sort", "sort:arrange")
    yield "guandan-sorting", phone
    phone.press("close")
    yield "guandan-following", party.until(lambda it: "next_play" in it.offered and played(it) == 3)
    yield (
        "guandan-must-pass",
        (phone := party.until(lambda it: "pass" in it.offered and "confirm" not in it.offered)),
    )
    phone.press("menu", "counter")
    yield "guandan-count", phone
    phone.press("close")
    yield "guandan-result", (phone := party.until(lambda it: "next" in it.offered))
    phone.press("close", "menu", "last_trick")
    yield "guandan-last-trick", phone
    phone.press("close", "result")
    for phone in party.phones:
        party.until(lambda it, phone=phone: "next" in phone.offered)
        phone.press("next")
    yield "guandan-tribute", party.offering("confirm")
    yield "guandan-return", party.until(lambda it: "confirm" in it.offered and len(it.hand) == 28)
    yield "guandan-exchanged", (phone := party.offering("next_play"))
    phone.press("menu", "score_sheet")
    yield "guandan-scores", phone


def _guandan_readings(party: Party) -> Stops:
    with patch("engine.guandan.match._shuffle", return_value=Shuffle(0, dealt({0: HAND}))):
        (phone,) = party.begin(1)
    phone.command("drag", cards=["2H0", "2H1", "4C0", "4D0", "3C0", "3D0"], on=True)
    phone.press("confirm")
    yield "guandan-reading", phone
    phone.press("close", "clear", "sort", "sort:arrange", "close", "next_play")
    yield "guandan-alone", phone


def _failed_throw(party: Party) -> Stops:
    party.begin(4)
    phone = party.until(lambda it: "confirm" in it.offered and len(it.hand) <= 40 and not played(it))
    phone.command("drag", cards=[it["id"] for it in max(phone.table["hand"][1:], key=len)[-5:]], on=True)
    phone.press("confirm", "yes")
    yield "throw-failed", next(it for it in party.phones if it is not phone)


def _at_a_server(party: Party) -> Stops:
    yield "home", (owner := party.scan(code=""))
    owner.press("open")
    yield "terms", owner
    owner.press("rules")
    yield "rules", owner
    owner.press("close", "game:niuniu", "seats:3")
    yield "niuniu-terms", owner
    owner.press("start")
    yield "naming", owner
    owner.press("join", "invite", name=NAMES[1])
    yield "invitation", owner
    owner.press("close")
    code = owner.screen["kept"]["code"]
    party.phones = [owner, *(party.scan(code=code) for _each in range(2))]
    for phone, name in zip(party.phones[1:], NAMES[2:], strict=False):
        phone.press("join", "ready", name=name)
    yield "full", (late := party.scan(code=code))
    late.press("watch", name=NAMES[0])
    yield "waiting-as-watcher", late
    yield "waiting-as-owner", owner
    owner.press("remove:2")
    yield "removing", owner
    owner.press("remove")
    party.transport.advance(0.1)
    yield "removed", party.phones.pop()
    owner.press("ready")
    yield "watching", late
    late.press("ask_seat")
    yield "open-seats", late
    late.press("sit:2")
    yield "asking", late
    yield "asked", owner
    owner.press("grant:-2", "menu", "end_match")
    yield "ending", owner
    owner.press("end")
    party.offering("standings").press("standings")
    yield "standings", party.offering("again")
    party.phones[1].close()
    party.scan(code=code).press("claim:1")
    yield "claimed", owner
    (alone := party.scan(code="")).press("alone")
    yield "alone", alone
    alone.press("start")
    party.phones = [alone]
    party.until(lambda it: "confirm" in it.offered and played(it)).press("hint")
    party.transport.advance(0.3)
    yield "hint", alone
    party.until(lambda it: "confirm" in it.offered and len(it.hand) < 18).press("menu", "reading")
    yield "reading", alone
    alone.press("close")
    alone.press("menu", "ask_leave", "leave")
    yield "seat-waiting", alone


def page_screens(folder: Path, **kept: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    tours: list[tuple[p.Terms, Callable[[Party], Stops]]] = [
        (shengji_terms("standard", clock=60), _four_decks),
        (shengji_terms("one-deck", 2), _endings),
        (shengji_terms("steal-kitty"), _stealing),
        (shengji_terms("find-friends"), lambda party: _friends(party, 5)),
        (shengji_terms("find-friends-8"), lambda party: _friends(party, 8)),
        (niuniu_terms(6), _niuniu),
        (guandan_terms(), _guandan),
        (guandan_terms(), _guandan_readings),
        (shengji_terms("standard"), _failed_throw),
        (niuniu_terms(2), _at_a_server),
    ]
    for number, (terms, tour) in enumerate(tours):
        (transport := MemoryTransport(folder / str(number))).host()
        with same_cards():
            yield from ((name, phone.screen) for name, phone in tour(Party(transport, terms, **kept)))


def wait(party: Party, seconds: int) -> None:
    for _ in range(seconds * 2):
        party.transport.advance(0.5)


def token_of(phone: MemoryPhone) -> Any:
    return phone.screen["kept"]["token"]
