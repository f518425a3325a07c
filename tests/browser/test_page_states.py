"""Every state of the page, at each size."""

import pytest

from tests.support.browser_phone import SIDEWAYS, SMALL, USUAL, BrowserPhone
from tests.support.phone_tour import page_screens

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("language", ["zh", "en"])
def test_in_no_state_is_anything_too_small_cut_off_or_unlabelled(host, chromium, tmp_path, language):
    link, screens, problems = host.open_table(), list(page_screens(tmp_path, language=language)), []
    for size in (SMALL, USUAL, SIDEWAYS):
        host.phones.append(phone := BrowserPhone(chromium, size, language, host.errors))
        phone.open_unconnected(link)
        # Chromium has no switch for Android's text zoom, but this enlarges text in the same way.
        for large, zoom in ((False, "100%"), (True, "100%"), (False, "150%")):
            phone.page.evaluate("it => { document.documentElement.style.textSizeAdjust = it; }", zoom)
            for name, screen in screens:
                phone.show({**screen, "kept": {**screen["kept"], "large": large}})
                problems += ((size, large, zoom, name, fault) for fault in phone.faults)
    assert problems == [] and len(screens) > 50


def test_large_print_enlarges_played_cards(host, chromium, tmp_path):
    screen = next(screen for name, screen in page_screens(tmp_path) if name == "result-aside")
    host.phones.append(phone := BrowserPhone(chromium, SMALL, "en", host.errors))
    phone.open_unconnected(host.open_table())
    heights = []
    for large in (False, True):
        phone.show({**screen, "kept": {**screen["kept"], "large": large}})
        heights.append(phone.page.locator("#felt .card").first.bounding_box()["height"])
    assert heights[1] > 1.15 * heights[0]


@pytest.mark.parametrize("size", [SMALL, USUAL])
def test_large_print_never_shrinks_the_ranks_in_the_hand(host, chromium, tmp_path, size):
    host.phones.append(phone := BrowserPhone(chromium, size, "en", host.errors))
    phone.open_unconnected(host.open_table())
    rank_size = """() => {
        const rank = document.querySelector('#hand .card:not(.joker) .rank');
        return rank && parseFloat(getComputedStyle(rank).fontSize);
    }"""
    sizes = {}
    for name, screen in page_screens(tmp_path):
        for large in (False, True):
            phone.show({**screen, "kept": {**screen["kept"], "large": large}})
            if found := phone.page.evaluate(rank_size):
                sizes.setdefault(name, []).append(found)
    assert len(sizes) > 20 and not {name: it for name, it in sizes.items() if it[1] < it[0] - 0.5}


def test_cards_that_are_still_landing_do_not_shrink_the_table(host, chromium, tmp_path):
    host.phones.append(phone := BrowserPhone(chromium, USUAL, "en", host.errors))
    phone.open_unconnected(host.open_table())
    screens, fits = [screen for _name, screen in page_screens(tmp_path) if "table" in screen], []
    show = "it => { line.hear({kept: it.kept}); line.hear(it); return table.className; }"
    for motion in ("reduce", "no-preference"):
        phone.page.emulate_media(reduced_motion=motion)
        fits.append([phone.page.evaluate(show, screen) for screen in screens])
    assert fits[0] == fits[1]
