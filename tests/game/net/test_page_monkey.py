"""Phones that press anything, drop and come back, at a host that is killed now and then."""

import random

import pytest

from tests.support.memory_phone import MemoryPhone
from tests.support.memory_transport import MemoryTransport

# In the order in which a family that wants to play would reach for them.
_ONWARD = ("no:", "again", "next", "standings", "result", "watch", "join")


def meddle(chance, phone, code):
    offered, roll = phone.offered, chance.random()
    if roll < 0.03:
        phone.command("back")
    elif roll < 0.35 and offered:
        # Fewer leave, and long matches are ended.
        name = chance.choices(offered, [0.2 if "leave" in it or it == "other" else 1 for it in offered])[0]
        phone.command("press", name=name, moment=phone.screen.get("moment", 0), fields={"code": code})
    elif roll < 0.4 and phone.hand:
        phone.command("tap", card=chance.choice(phone.hand)["id"])
    else:
        go_on(phone)


def go_on(phone):
    onward = [it for start in _ONWARD for it in phone.offered if it.startswith(start) and it != "next_play"]
    if phone.screen.get("final"):
        return
    if "ready" in phone.offered and "Wait for me" not in phone.text:
        phone.press("ready")
    elif onward or ("close" in phone.offered and not phone.title.startswith("Throw")):
        phone.press([*onward, "close"][0])
    elif "auto" in phone.offered and "Play for me" in phone.text:
        phone.press("auto")
    elif "menu" in phone.offered and "Stop auto" not in phone.text and phone.hand:
        phone.press("menu")
        phone.command("press", name="auto")
    elif "yes" in phone.offered:
        phone.press("yes")


def progress(table):
    room = table._room
    return table._match, room and room.view.deal_number, room and room.view.is_over


@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=pytest.mark.slow) for it in range(1, 6))])
@pytest.mark.slow
def test_whatever_phones_do_their_table_can_be_moved_on(tmp_path, seed):
    chance, transport = random.Random(seed), MemoryTransport(tmp_path)
    transport.host()
    (owner := MemoryPhone(transport)).press(
        "open", f"game:{('niuniu', 'guandan')[seed % 2]}", "start", "join"
    )
    code = owner.screen["kept"]["code"]
    phones = [owner, *(MemoryPhone(transport, code=code) for _each in range(4))]
    for _step in range(1200):
        at, roll = chance.randrange(len(phones)), chance.random()
        if roll < 0.004:
            transport.others.clear()
            transport.close()
            transport.host()
            phones = [MemoryPhone(transport, **it.screen["kept"]) for it in phones]
        elif roll < 0.03 or not phones[at].is_open:
            phones[at] = phones[at].again()
        elif roll < 0.04:
            phones[at].close()
            phones[at] = MemoryPhone(transport, code=chance.choice([code, *transport.hub.tables]))
        else:
            meddle(chance, phones[at], code)
        transport.advance(chance.choice((0.1, 0.5)))
    for phone in phones:
        phone.screen["kept"]["language"] = "en"
    phones = [it.again() for it in phones]
    before = {
        table: progress(table)
        for table in transport.hub.tables.values()
        if table.seats.present & set(range(8))
    }
    for _step in range(3000):
        before = {table: was for table, was in before.items() if progress(table) == was}
        if not before:
            break
        for phone in phones:
            go_on(phone)
        transport.advance(0.5)
    assert not before and not transport.troubles, [it.text for it in phones]
