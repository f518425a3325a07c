"""The worked examples, played out on the kernel's table."""

import pytest

from engine.shengji.kernel.bridge import lanes_for, table_for
from engine.shengji.order import order_for
from engine.shengji.rules import Rules
from engine.shengji.view import Phase, SeatView
from tests.engine.test_cases import CASES
from tests.support.helpers import cards

KITTY = cards("5D")
# Tractors of each multiplier that the examples leave out, and one past the cap.
LAST_LEADS = [("9S 9S TS TS JS JS QS QS", 32), ("9S 9S 9S TS TS TS", 16), ("9S TS JS QS " * 4, 64)]


def cases(op):
    found = [case for case in CASES if case["op"] == op and case["expect"].get("legal", True)]
    return pytest.mark.parametrize("case", found, ids=[case["why"] for case in found])


def play_out(case, hands, plays, dealer):
    """Seat 0 leads. Returns the table afterwards."""
    level = case["level"]
    view = SeatView(
        seat=0,
        rules=Rules(**case.get("rules", {})),
        phase=Phase.PLAYING,
        level=level,
        levels=(level, level),
        dealer=dealer,
        hand=tuple(hands[0]),
        hand_sizes=tuple(map(len, hands)),
        trump=case["trump"],
        to_act=(0,),
    )
    table = table_for(view, [*hands, KITTY])
    for play in plays:
        table.move = lanes_for(view.order).pack(play)
        table.play()
    return table


@cases("lead")
def test_a_lead_puts_the_same_cards_on_the_table(case):
    table = play_out(case, case["hands"], [case["cards"]], dealer=0)
    played = lanes_for(order_for(case["trump"], case["level"], Rules(**case.get("rules", {})))).unpack(
        table.move
    )
    assert sorted(played) == sorted(case["expect"]["played"])


@cases("trick")
def test_a_last_trick_has_the_same_winner_points_and_multiplier(case):
    plays, expect = case["plays"], case["expect"]
    # The others get their cards after the lead, since an example takes its throw as having stood.
    table = play_out(case, [plays[0], (), (), ()], plays[:1], dealer=(expect["winner"] + 1) % 4)
    lanes = lanes_for(order_for(case["trump"], case["level"], Rules(**case.get("rules", {}))))
    table.hands = [lanes.pack(hand) for hand in ((), *plays[1:], (), (), (), (), KITTY)]
    for play in plays[1:]:
        table.move = lanes.pack(play)
        table.play()
    assert (table.turn, table.total()) == (expect["winner"], expect["points"] + 5 * expect["multiplier"])


@pytest.mark.parametrize(("lead", "multiplier"), LAST_LEADS)
def test_a_tractor_multiplies_the_kitty_by_its_length(lead, multiplier):
    lead = cards(lead)
    plays = [lead, *((("6C", "8C", "9C", "JC") * 4)[: len(lead)],) * 3]
    case = {"trump": "H", "level": "7", "rules": {"tractors": True}}
    assert play_out(case, plays, plays, dealer=1).total() == 10 * lead.count("TS") + 5 * multiplier


def test_penalties_never_take_the_total_below_zero():
    hands = [cards("6S 9S"), cards("AS QS"), cards("6C 8C"), cards("9C JC")]
    plays = [hands[0], *(hand[:1] for hand in hands[1:]), *(hands[seat][1:] for seat in (1, 2, 3, 0))]
    case = {"trump": "H", "level": "7", "rules": {"throw_penalty": 10}}
    assert play_out(case, hands, plays[:4], dealer=1).total() == -10
    assert play_out(case, hands, plays, dealer=1).total() == 0
