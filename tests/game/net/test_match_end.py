"""The end of a network match, as each guest sees it."""

import pytest
from msgspec.structs import replace

from game.net import protocol as p
from game.shengji.plugin import SHENGJI
from tests.support.online import ONE_DEAL, TEN_ROUNDS, join_a_match


@pytest.mark.parametrize(
    ("terms", "onward", "words"),
    [
        (p.Terms(SHENGJI, replace(ONE_DEAL.setup, max_deals=None)), "next", "See who won"),
        (TEN_ROUNDS, "confirm", "Final standings"),
    ],
    ids=["shengji", "niuniu"],
)
def test_a_guest_who_was_ready_for_more_sees_the_result_when_the_owner_ends_the_match(
    rig, terms, onward, words
):
    owner = join_a_match(rig, terms)
    owner.people_wanted = 9
    rig.click("auto")
    rig.wait_until(lambda: rig.tables.session.client.view.is_over and rig.has(onward))
    rig.click(onward)
    rig.wait_until(lambda: "Waiting for" in rig.text)
    owner.guest.send(p.LastDeal(True))
    rig.wait_until(lambda: owner.is_done)
    rig.wait(1)
    assert words in rig.text and rig.has(onward)
