"""Whole evenings in Chromium: at a window, and at a server with none."""

import io
import time
from contextlib import ExitStack, closing

import pygame
import pytest

from engine.shengji.presets import PRESETS
from tests.browser.test_phones import NAMES, SCREENS, all_offer, gather
from tests.support.browser_phone import BrowserPhone
from tests.support.served import Server
from tests.support.window_host import read_qr_code

pytestmark = pytest.mark.browser


def click(host, *names):
    for name in names:
        host.until(lambda name=name: host.rig.has(name))
        host.rig.click(name)


def test_five_play_two_games_with_a_latecomer_a_removed_guest_and_a_killed_host(host):
    host.rig.settings.rules = PRESETS["one-deck"]
    link, phones = gather(host, 4, "level:beginner"), host.phones
    late = host.new_phone(link, *SCREENS[4])
    late.sit_down(NAMES[4], "watch")
    host.play_until(lambda: host.rig.view.tricks)
    assert late.hand == [] and late.faces("#felt .card")
    click(host, "menu", "people", "remove:3", "yes", "close", "close")
    host.until(lambda: "removed you" in phones[3].text)
    removed = phones.pop(3)
    late.press("ask_seat", "sit:3")
    click(host, "grant")
    host.play_until(all_offer(host, "next", phones[:3]))
    for phone in phones[:3]:
        phone.press("next")
    host.until(lambda: late.hand)
    host.restart()
    host.until(lambda: host.rig.tables.session)
    host.play_until(all_offer(host, "next"))
    click(host, "end_match", "yes", "again", "terms", "game:niuniu", "seats:5", "start")
    for phone in phones:
        phone.press("ready")
    phones.append(removed)
    host.until(lambda: "join" in removed.offered)
    removed.sit_down(NAMES[3])
    removed.press("ready")
    host.until(lambda: host.rig.network.guest.roster.awaited == (-1,))
    click(host, "ready")
    host.until(lambda: host.rig.tables.session)
    assert {it.name for it in host.rig.network.guest.roster.players} == set(NAMES)
    click(host, "menu", "last_deal", "yes")
    host.play_until(all_offer(host, "standings"))
    for phone in phones:
        phone.press("standings")
        assert "again" in phone.offered and phone.faults == [] and phone.page.url == link


def test_four_play_at_a_server_with_no_window_and_one_plays_alone_with_hints(chromium, tmp_path):
    errors = []
    with ExitStack() as stack:
        address = stack.enter_context(closing(Server(tmp_path))).address
        owner, *friends = phones = [BrowserPhone(chromium, *screen, errors) for screen in SCREENS[:4]]
        for phone in phones:
            stack.callback(phone.context.close)
        owner.open(address)
        owner.press("open", "rules", f"rules:{list(PRESETS).index('one-deck')}", "length:1", "start")
        owner.sit_down(NAMES[0])
        owner.press("invite")
        link = read_qr_code(pygame.image.load(io.BytesIO(owner.page.screenshot())))
        owner.press("close")
        for phone, name in zip(friends, NAMES[1:], strict=False):
            phone.open(link)
            phone.sit_down(name)
            phone.press("ready")
        owner.press("ready")
        end = time.monotonic() + 150
        while not all("again" in phone.offered for phone in phones):
            assert time.monotonic() < end, "\n".join(it.page.inner_text("body") for it in phones)
            for phone in phones:
                assert "hint" not in phone.offered
                phone.move()
                # On a busy machine, a tap meant for a card can land on a sheet that has just appeared.
                if "again" not in phone.offered:
                    phone.tap('[data-name="result"], [data-name="close"]')
        assert len({phone.page.inner_text(".row.lit .value") for phone in phones}) == 1
        owner.press("ask_leave", "leave", "alone", "start")
        while "confirm" not in owner.offered:
            assert time.monotonic() < end + 60
            owner.move()
        owner.tap('[data-name="clear"]:enabled')
        owner.press("hint")
        owner.page.wait_for_selector("#hand .chosen")
    assert errors == []
