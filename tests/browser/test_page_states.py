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
        for large in (False, True):
            for name, screen in screens:
                phone.show({**screen, "kept": {**screen["kept"], "large": large}})
                problems += ((size, large, name, fault) for fault in phone.faults)
    assert problems == [] and len(screens) > 30
