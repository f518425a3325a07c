"""Guandan's master: its slips, its goals, and its play."""

import pytest
from msgspec.structs import replace

from engine.guandan.bots.goals import worths
from engine.guandan.bots.master import Master
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.players import Regular
from engine.guandan.bots.slips import Slip, slip_of
from engine.guandan.duplicate import DUPLICATE
from engine.guandan.game import Guandan
from engine.guandan.match import Match, Start, next_deal, view_of
from engine.guandan.rules import Rules
from engine.guandan.view import Standing, action_for
from engine.search.race import COMPILED
from tests.support.guandan import match_with, position

needs_kernel = pytest.mark.skipif(not COMPILED, reason="the uncompiled kernel does not search")
MIDDLING = "3S 5C 7D 7C 9S 9C 9D 9H JS QC AD"


@pytest.mark.parametrize(
    ("view", "cards", "slip"),
    [
        (position(MIDDLING, top=(2, "KS KC")), "9S 9C 9D 9H", Slip.PARTNER_BOMBED),
        (position(MIDDLING, (2, 15, 15), (2, "KS KC")), "9S 9C 9D 9H", None),
        (position("3S 9S 9C 9D 9H", top=(2, "KS KC")), "9S 9C 9D 9H", None),
        (position(MIDDLING + " BJ", top=(2, "AS")), "BJ", Slip.PARTNER_OVERTAKEN),
        (position(MIDDLING, top=(2, "4S")), "5C", None),
        (position(MIDDLING, top=(3, "8S 8C")), "9S 9C", Slip.BOMB_BROKEN),
        (position(MIDDLING, (15, 15, 3), (3, "8S 8C")), "9S 9C", None),
        (position("3S 5C 8S 8C 8D JS 2H", top=(3, "TS TC")), "JS 2H", Slip.WILD_CARD_WASTED),
        (position(MIDDLING), "9S 9C 9D 9H", Slip.BOMB_LED),
        (position(MIDDLING, (1, 15, 15)), "3S", Slip.OPPONENT_LET_OUT),
        (position("3S 5C JS", (1, 15, 15)), "JS", None),
        (position("8S 8C", top=(3, "4S 4C")), "", Slip.LAST_PLAY_KEPT),
    ],
)
def test_a_slip_is_a_play_without_a_reason(view, cards, slip):
    assert slip_of(action_for(view, tuple(cards.split())), Memory(view)) is slip


def worths_at(levels, side, **fields):
    view = replace(position(MIDDLING), standing=Standing(levels, side), **fields)
    return dict(zip((-3, -2, -1, 1, 2, 3), worths(view), strict=True))


def test_master_plays_for_the_match():
    usual, ours, theirs = worths_at(("5", "7"), 1), worths_at(("A", "7"), 0), worths_at(("5", "A"), 1)
    assert usual == pytest.approx({rise: rise for rise in usual})
    assert ours[2] - ours[1] > 3 > ours[1] - ours[-1] and ours[3] - ours[2] < 0.5
    assert theirs[-1] - theirs[-2] > 3 and theirs[-2] - theirs[-3] < 0.5
    last = worths_at(("5", "7"), 1, deal_number=4, deals_left=1)
    assert last[1] < 0 < last[2]
    assert worths_at(("A", "7"), 0, deals_left=1) == usual


@pytest.mark.usefixtures("stopped_clock")
def test_master_plays_a_deal_with_a_double_tribute_and_repeats_itself():
    match = next_deal(Match(start=Start(("5", "2"), 0, (0, 2))), "tribute/2")
    first, again = (Guandan().play_deal(match, [Master(3, 4, bool)] * 4).deal for _each in range(2))
    assert len(first.tributes) == 2 and first.actions == again.actions


@needs_kernel
@pytest.mark.usefixtures("stopped_clock")
def test_master_gives_the_tribute_that_leaves_its_straight_flush():
    rest = "3S 3D 3C 4S 4D 4C 5S 5D 6S 6D 6C 7S 7D 7C 8D 8C 8H 9D 9C JD QC"
    for suit, other in ("SH", "HS"):
        flush = " ".join(rank + suit for rank in "TJQKA")
        match = match_with({3: f"{flush} A{other} {rest}"}, (0, 1, 2, 3))
        assert Master(0, 50, bool).choose(view_of(match, 3)).cards == ("A" + other,)


def test_with_a_lessons_short_hands_master_plays_as_regular():
    view = position(MIDDLING, top=(3, "4S"))
    assert Master(0, 50, bool).choose(view) == Regular().choose(view)


@needs_kernel
@pytest.mark.slow
@pytest.mark.usefixtures("stopped_clock")
def test_master_beats_regular_and_seldom_slips():
    class Watched(Master):
        slips = 0

        def choose(self, view):
            action = super().choose(view)
            self.slips += bool(slip_of(action, Memory(view)))
            return action

    master = Watched(0, 30, bool)
    leads = [DUPLICATE.play_pair(str(it), Rules(), master, Regular()).levels for it in range(25)]
    assert sum(leads) > 12 and master.slips < 15
