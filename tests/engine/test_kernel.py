"""The kernel, held to the readable engine."""

import random

import pytest

from engine.duplicate import lead_of
from engine.kernel import inline
from engine.kernel.bridge import lanes_for, table_for, trained_network
from engine.kernel.features import Features
from engine.kernel.log import WIDTHS
from engine.kernel.policy import Policy
from engine.kernel.shapes import Shapes
from engine.shengji.actions import Play
from engine.shengji.deal import apply, check
from engine.shengji.following import check_follow
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import Rules
from engine.shengji.scoring import score_deal
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import winning_index
from engine.shengji.view import Phase
from tests.engine import naive
from tests.engine.test_cases import CASES
from tests.engine.test_following import clumped
from tests.support.helpers import random_action, random_rules, random_step
from tools.checks.kernel import compare_deal

DEALS = 12
STATE = (
    "hands",
    "unplayed",
    "void",
    "pairless",
    "turn",
    "cards_left",
    "played",
    "trick_points",
    "defenders",
    "friends",
)


def open_table(match):
    deal = match.deal
    return table_for(view_of(match, deal.turn), [*deal.hands, deal.kitty])


def ready_to_bury(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    if seed % 2:
        rules = with_rule(
            with_rule(rules, "partners", chance.choice(("fixed", "called"))), "seats", 4 + seed % 5
        )
    level = chance.choice((*rules.ranks, "J", "J"))
    match = next_deal(
        Match(rules=rules, start=Start((level,) * rules.sides, chance.randrange(rules.seats))), seed
    )
    while match.deal.phase is not Phase.BURYING:
        match = random_step(match, chance)
    return match, chance


def check_deal(seed):
    """Play a deal of random moves on both, and compare them after each. Returns the finished deal."""
    policy, (match, chance) = Policy(trained_network(), 1), ready_to_bury(seed)
    while (deal := match.deal).phase is not Phase.OVER:
        action = random_action(view_of(match, deal.turn), chance)
        if deal.phase is Phase.STEALING:
            match = with_deal(match, apply(deal, action))
            continue
        if deal.phase is Phase.CALLING:
            match = with_deal(match, apply(deal, action))
            table = open_table(match)
            continue
        if deal.phase is Phase.BURYING:
            table, lanes = open_table(match), lanes_for(deal.order)
        else:
            policy.moves.wide = chance.random() < 0.5
            best = policy.rate(table)
            moves = [
                Play(deal.turn, lanes.unpack(cards)) for cards in policy.moves.cards[: policy.moves.count]
            ]
            assert moves and [check(deal, move) for move in moves] == [None] * len(moves)
            check_features(table, policy)
            action = chance.choice((action, moves[best], max(moves, key=lambda move: len(move.cards))))
            check_with_oracle(deal, action, chance)
        match = with_deal(match, apply(deal, action))
        table.move = lanes.pack(action.cards)
        table.play()
        if match.deal.phase is Phase.PLAYING:
            fresh = open_table(match)
            names = STATE + (("best_seat", "best_height") if match.deal.table else ())
            assert [getattr(table, name) for name in names] == [getattr(fresh, name) for name in names]
            assert table.total() == fresh.total()
    assert (table.cards_left, table.total()) == (0, deal.tally.total)
    assert deal.outcome == score_deal(
        table.total(), deal.dealer, deal.levels, deal.rules, hooked=table.is_hooked(), friends=deal.friends
    )
    for seat in range(deal.rules.seats):
        lead = lead_of(deal, seat)
        assert table.result(seat, 0) == (1 if lead.deals_won else -1)
        assert table.result(seat, 2) * 20 * deal.rules.decks == pytest.approx(lead.points)
    assert table.defenders == sum(1 << seat for seat in deal.defenders)
    return deal


def check_with_oracle(deal, action, chance):
    """The play and a few others from the led suit, and who is winning after it."""
    order, rules, table = deal.order, deal.rules, [play.cards for play in deal.table]
    if not table:
        return
    held = order.in_suit(deal.hands[deal.turn], order.suit[table[0][0]])
    others = [chance.sample(held, len(table[0])) for _ in range(3) if len(held) > len(table[0])]
    for cards in [action.cards, *others] if others else []:
        is_legal = check(deal, Play(deal.turn, tuple(cards))) is None
        assert is_legal == naive.is_legal(table[0], held, cards, order, rules)
    assert winning_index([*table, action.cards], order, rules) == naive.winner(
        [*table, action.cards], order, rules
    )


def test_the_long_comparison_runs_on_every_preset():
    assert all(compare_deal(seed) > 10 for seed in range(len(PRESETS)))


@pytest.mark.parametrize("batch", range(4))
def test_kernel_engine_and_oracle_agree_after_every_move_and_all_kernel_moves_are_legal(batch):
    for seed in range(batch * DEALS, (batch + 1) * DEALS):
        check_deal(seed)


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(1, 5))
def test_they_agree_over_enough_deals_to_meet_every_rule(batch):
    deals = [check_deal(seed) for seed in range(300 * batch, 300 * (batch + 1))]
    assert sum(deal.trump == "NT" for deal in deals) > 10 < sum(len(deal.burials) > 1 for deal in deals)
    assert {(deal.rules.seats, len(deal.friends) > 0) for deal in deals} >= {(n, True) for n in range(4, 9)}
    assert any(view_of(Match(rules=deal.rules, deals=(deal,)), None).is_hooked for deal in deals)


def check_features(table, policy):
    """Every bag fits its columns in the log, and every row its group."""
    face_up = Features()
    face_up.describe_all(table)
    policy.features.describe_own(table)
    bags = [
        bag[:size]
        for each in (policy.features, face_up)
        for bag, size in zip(each.rows, each.sizes, strict=True)
    ]
    assert all(len(bag) <= width for bag, width in zip(bags, WIDTHS, strict=True))
    assert all(0 < row < inline.GROUP_ROWS for bag in bags for row in bag)


def follows():
    chance = random.Random(2)
    for case in CASES:
        if case["op"] == "follow":
            rules = Rules(**case.get("rules", {}))
            yield (
                case["lead"],
                case["hand"],
                case["cards"],
                order_for(case["trump"], case["level"], rules),
                rules,
            )
    for _ in range(4000):
        switches = {key: chance.random() < 0.6 for key in ("tractors", "protect_sets", "short_tractors")}
        rules = Rules(lowest=chance.choice("25"), **switches)
        order = order_for(chance.choice(("H", "NT")), "7", rules)
        faces = order.faces[chance.choice((TRUMPS, "S"))]
        lead, hand = clumped(chance, faces, chance.randint(2, 12)), clumped(chance, faces, 20)
        start = chance.randrange(max(1, len(hand) - len(lead)))
        yield lead, hand, hand[start : start + len(lead)], order, rules


def test_kernel_and_engine_agree_on_parts_and_duties():
    verdicts = []
    for lead, hand, play, order, rules in follows():
        lanes = lanes_for(order)
        suit = lanes.of[lead[0]][0]
        parts = Shapes()
        parts.split(lanes.pack(lead)[suit], rules.tractors)
        listed = sorted(list(zip(parts.width, parts.length, parts.step, strict=True))[: parts.count])
        below = inline.TOP_PLAIN - order.top_plain
        assert listed == sorted((*part.shape, part.step + below) for part in split_lead(lead, order, rules))
        if len(order.in_suit(play, order.suit[lead[0]])) == len(play) == len(lead) and not rules.bombs:
            verdicts.append(
                Shapes().paid_by(
                    parts,
                    lanes.pack(hand)[suit],
                    lanes.pack(play)[suit],
                    rules.protect_sets,
                    rules.short_tractors,
                )
            )
            assert verdicts[-1] == (check_follow(lead, hand, play, order, rules) is None)
    assert min(verdicts.count(True), verdicts.count(False)) > 300
