"""Slips of the finger, and the ways of real phones."""

import time

import pytest

from game.net.page.phone import FROZEN_AFTER
from tests.support.browser_phone import SIDEWAYS, SMALL, BrowserPhone
from tests.support.phone_tour import page_screens

pytestmark = pytest.mark.browser
# Every button of each screen is tapped. Then some screen comes up, and the same spot is tapped again.
_DOUBLE_TAPS = """(screens) => {
    let now = 0, taps = 0, hits = 0;
    const faults = [];
    performance.now = () => now;
    const buttonAt = ([x, y]) => document.elementFromPoint(x, y)?.closest("button:enabled");
    const identity = (it) => it && (it.dataset.name || it.dataset.id);
    const tap = ([clientX, clientY]) => {
        line.sent = [];
        const click = new MouseEvent("click", {bubbles: true, detail: 1, clientX, clientY});
        buttonAt([clientX, clientY])?.dispatchEvent(click);
        return line.sent.length;
    };
    screens.forEach(([name, screen], at) => {
        line.hear(screen);
        const buttons = Array.from(document.querySelectorAll("[data-name]:enabled, #hand .card:first-child"));
        const spots = buttons.map((it) => it.getBoundingClientRect())
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2]).filter(buttonAt);
        for (const spot of spots) {
            for (const gap of [120, 300]) {
                // Now and then the line is slow, and the second tap comes later and still before the answer.
                const next = ++taps % 7 && screens[(at + taps) % screens.length][1];
                line.hear(screen);
                now += 1000;
                const first = identity(buttonAt(spot));
                if (tap(spot) !== 1) faults.push(`${name}: ${first} took no tap`);
                now += 20;
                if (next) line.hear(next);
                now += next ? gap - 20 : 1000;
                hits += Boolean(buttonAt(spot));
                // A card needs no answer from the host, so a tap a second later rightly puts it back.
                const isPutBack = !next && buttonAt(spot)?.dataset.id === first;
                if (tap(spot) && !isPutBack) {
                    faults.push(`${name}: ${first} then ${identity(buttonAt(spot))} at ${gap} ms`);
                }
            }
        }
    });
    return {faults, hits};
}"""
_STUCK_SOCKETS = """() => {
    window.isOldPage = true;
    window.WebSocket = class {
        constructor() { this.readyState = 0; }
        close() { localStorage.closedWhileConnecting = true; }
    };
    sockets.at(-1).close();
}"""
_NOTED_SOCKETS = """window.sockets = [];
    WebSocket = class extends WebSocket { constructor(address) { super(address); sockets.push(this); } };"""


def at_the_table(host, *choices, script=""):
    link = host.open_table(*choices)
    host.phones.append(phone := BrowserPhone(host.browser, SMALL, "en-GB", host.errors))
    phone.context.add_init_script(_NOTED_SOCKETS + script)
    phone.open(link)
    phone.sit_down("Al")
    host.begin()
    host.play_until(lambda: "confirm" in phone.offered)
    return phone


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_no_button_of_any_screen_takes_a_second_tap(host, chromium, tmp_path, size):
    screens = [it for it in page_screens(tmp_path) if not it[1].get("final")]
    host.phones.append(phone := BrowserPhone(chromium, size, "en", host.errors))
    phone.open_unconnected(host.open_table())
    seen = phone.page.evaluate(_DOUBLE_TAPS, screens)
    assert "; ".join(seen["faults"]) == "" and seen["hits"] > 200


@pytest.mark.parametrize("gap", [0.12, 0.3])
def test_two_real_taps_on_sit_down_ready_and_back_do_one_thing_each(host, gap):
    phone = host.new_phone(host.open_table())
    phone.double_tap("join", gap)
    assert phone.title == "Waiting room" and "I'm ready" in phone.text
    phone.double_tap("ready", gap)
    assert "Wait for me" in phone.text
    host.until(lambda: host.rig.has("ready"))
    host.rig.click("ready")
    host.play_until(lambda: "confirm" in phone.offered)
    # If the turn came in the middle of a move, that move has tried some cards and been refused.
    if phone.page.query_selector("#prompt.alarm"):
        phone.press("clear")
    phone.page.wait_for_selector("#prompt:not(.alarm)")
    hand = phone.hand
    phone.press("menu")
    phone.double_tap("close", gap)
    assert (phone.title, phone.hand) == ("", hand) and not phone.page.query_selector("#prompt.alarm")


def test_a_choice_outlives_a_redial_a_reload_and_a_killed_host(host):
    phone = at_the_table(host)
    phone.tap('[data-name="clear"]:enabled')
    phone.drag(0, 2)
    phone.page.evaluate("sockets.at(-1).close()")
    phone.page.wait_for_function("() => sockets.length > 1 && document.body.ariaBusy === 'false'")
    assert phone.faces("#hand .chosen") == phone.hand[:3]
    phone.page.reload()
    host.until(lambda: phone.hand)
    assert phone.faces("#hand .chosen") == phone.hand[:3]
    host.restart()
    host.until(lambda: host.rig.tables.session and host.rig.network.guest.roster.chairs[0].present)
    phone.page.wait_for_selector("body[aria-busy=false]", state="attached")
    assert phone.faces("#hand .chosen") == phone.hand[:3]


def test_a_frozen_page_is_seen_to_be_away_and_comes_back(host):
    phone = at_the_table(host)
    session, began = phone.context.new_cdp_session(phone.page), time.monotonic()
    host.until(lambda: time.monotonic() > began + FROZEN_AFTER + 1)
    assert phone.page.evaluate("sockets.length") == 1
    # Its scripts stop, while the browser goes on answering pings.
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    host.until(lambda: "please wake your phone" in host.rig.text)
    session.send("Debugger.disable")
    host.until(lambda: host.rig.network.guest.roster.chairs[0].present and "confirm" in phone.offered)


def test_a_socket_that_is_stuck_is_never_closed_and_the_page_reloads(host):
    phone = at_the_table(host)
    hand = phone.hand
    with phone.page.expect_event("load", timeout=40_000):
        phone.page.evaluate(_STUCK_SOCKETS)
    host.until(lambda: phone.hand == hand)
    assert phone.page.evaluate("[window.isOldPage, localStorage.closedWhileConnecting]") == [None, None]


def test_forced_dark_mode_changes_no_pixel(host, chromium, tmp_path):
    screen = next(screen for name, screen in page_screens(tmp_path) if name == "burying")
    host.phones.append(phone := BrowserPhone(chromium, SMALL, "en", host.errors))
    phone.open_unconnected(host.open_table())
    phone.show(screen)
    phone.page.wait_for_load_state("networkidle")
    phone.page.wait_for_timeout(500)
    light = phone.page.screenshot()
    phone.page.emulate_media(color_scheme="dark")
    phone.context.new_cdp_session(phone.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert phone.page.screenshot() == light


def test_a_turn_chimes_and_the_screen_is_kept_awake(host):
    script = """window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
        navigator.wakeLock.request = async (kind) => { window.lock = kind; };"""
    phone = at_the_table(host, script=script)
    assert phone.page.evaluate("[tones > 0, lock]") == [True, "screen"]


def test_the_enter_that_ends_a_chinese_name_does_not_sit_down(host):
    phone = host.new_phone(host.open_table())
    phone.page.evaluate("skipped += 1000")
    for code, title in ((229, "Take a seat at the table"), (13, "Waiting room")):
        phone.page.dispatch_event("#name", "keydown", {"key": "Enter", "keyCode": code, "bubbles": True})
        phone.page.wait_for_selector("body[aria-busy=false]", state="attached")
        assert phone.title == title


def test_the_browsers_back_closes_a_sheet_and_then_asks(host):
    phone = at_the_table(host)
    phone.press("menu")
    for title in ("", "Leave the table?", ""):
        phone.page.evaluate("history.back()")
        host.until(lambda title=title: phone.title == title)
    assert phone.hand and host.rig.network.guest.ticket.code in phone.page.url
