"""A short run of the page's monkey. `python -m tools.checks.page_monkey` is the long one."""

from contextlib import closing

import pytest

from tests.support.browser_phone import BrowserPhone
from tests.support.served import Server

pytestmark = pytest.mark.browser


@pytest.fixture
def monkey(chromium, tmp_path):
    from tools.checks.page_monkey import PageMonkey

    with closing(Server(tmp_path)) as server:
        yield PageMonkey(chromium, server, 0)


def test_a_table_moves_on_after_double_taps_reloads_and_drops(monkey):
    monkey.visit_table("niuniu", steps=60, spells=1)
    assert monkey.done["proofs"] == 1 and monkey.done["double_tap"] and monkey.done["reload"]


def test_the_monkey_notices_a_table_that_cannot_go_on(monkey, monkeypatch):
    monkeypatch.setattr("tools.checks.page_monkey._PATIENCE_SECONDS", 1)
    monkeypatch.setattr(monkey, "_go_on", BrowserPhone.move)
    with pytest.raises(RuntimeError, match="stuck"):
        monkey.visit_table("niuniu", steps=0, spells=1)
