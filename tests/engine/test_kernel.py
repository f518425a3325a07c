"""The kernel, held to the readable engine."""

import random
from itertools import product

import pytest

from engine.cards import SUITS
from engine.shengji.actions import Play
from engine.shengji.deal import Deal, apply, check
from engine.shengji.duplicate import lead_of
from engine.shengji.following import check_follow
from engine.shengji.kernel.bridge import lanes_for, table_for, trained_network
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.shapes import Shapes
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import Rules, choices_for
from engine.shengji.scoring import score_deal
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import points_in, winning_index
from engine.shengji.view import Phase
from tests.engine import naive
from tests.engine.test_cases import CASES
from tests.engine.test_following import clumped
from tests.support.helpers import random_action, random_rules, random_step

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


def ready_to_bury(seed, rules=None):
    chance = random.Random(seed)
    if rules is None:
        rules = random_rules(chance)
        if seed % 2:
            rules = with_rule(rules, "partners", chance.choice(("fixed", "called")))
            rules = with_rule(rules, "seats", 4 + seed % 5)
    level = chance.choice((*rules.levels, "J", "J"))
    match = next_deal(
        Match(rules=rules, start=Start((level,) * rules.sides, chance.randrange(rules.seats))), seed
    )
    while match.deal.phase is not Phase.BURYING:
        match = random_step(match, chance)
    return match, chance


def check_deal(seed: int, rules: Rules | None = None) -> Deal:
    """Play a deal of random moves on both, and compare them after each. Returns the finished deal."""
    policy, (match, chance) = Policy(trained_network(), 1), ready_to_bury(seed, rules)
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
        rivals = [hand for seat, hand in enumerate(deal.hands) if seat != deal.turn]
        played = apply(deal, action).table[0].cards
        assert sorted(played) == sorted(naive.lead_played(action.cards, rivals, order, rules))
        return
    held = order.in_suit(deal.hands[deal.turn], order.suit[table[0][0]])
    others = [chance.sample(held, len(table[0])) for _ in range(3) if len(held) > len(table[0])]
    for cards in [action.cards, *others] if others else []:
        is_legal = check(deal, Play(deal.turn, tuple(cards))) is None
        assert is_legal == naive.is_legal(table[0], held, cards, order, rules)
    assert winning_index([*table, action.cards], order, rules) == naive.winner(
        [*table, action.cards], order, rules
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_they_agree_in_each_preset(preset):
    check_deal(1, PRESETS[preset])


@pytest.mark.parametrize("batch", range(4))
@pytest.mark.slow
def test_kernel_engine_and_oracle_agree_after_every_move_and_all_kernel_moves_are_legal(batch):
    for seed in range(batch * DEALS, (batch + 1) * DEALS):
        check_deal(seed)


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(1, 5))
def test_they_agree_over_enough_deals_to_meet_every_rule(batch):
    deals = [check_deal(seed) for seed in range(300 * batch, 300 * (batch + 1))]
    assert sum(deal.trump == "NT" for deal in deals) > 10 < sum(len(deal.burials) > 1 for deal in deals)
    assert {(deal.rules.seats, len(deal.friends) > 0) for deal in deals} >= {(n, True) for n in range(4, 9)}
    assert sum(bool(deal.turned) for deal in deals) > 0
    for key, values in choices_for(4).items():
        assert key == "takeover" or {getattr(deal.rules, key) for deal in deals} == set(values), key
    assert any(view_of(Match(rules=deal.rules, deals=(deal,)), None).is_hooked for deal in deals)


@pytest.mark.parametrize("preset", ["standard", "two-decks", "constant-twos"])
def test_the_kernels_order_of_cards_is_the_engines(preset):
    rules = PRESETS[preset]
    for trump, level in product((*SUITS, "NT"), rules.levels):
        order = order_for(trump, level, rules)
        lanes = lanes_for(order)
        assert len(set(lanes.of.values())) == len(rules.faces)
        steps = lanes.order.step
        assert len({steps[lane] - order.step[face] for face, (_suit, lane) in lanes.of.items()}) == 1
        for face, (suit, _lane) in lanes.of.items():
            packed = lanes.pack([face])[suit]
            assert points_in([face]) == 5 * bool(packed & lanes.order.fives) + 10 * bool(
                packed & lanes.order.tens
            )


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
        lowest = chance.choice("225")
        rules = Rules(lowest=lowest, constant_twos=lowest == "2" and chance.random() < 0.5, **switches)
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
        parts.split(lanes.order, lanes.pack(lead)[suit], rules.tractors)
        listed = sorted(list(zip(parts.width, parts.length, parts.step, strict=True))[: parts.count])
        below = lanes.order.step[lanes.of[lead[0]][1]] - order.step[lead[0]]
        assert listed == sorted((*part.shape, part.step + below) for part in split_lead(lead, order, rules))
        if len(order.in_suit(play, order.suit[lead[0]])) == len(play) == len(lead) and not rules.bombs:
            verdicts.append(
                Shapes().paid_by(
                    lanes.order,
                    parts,
                    lanes.pack(hand)[suit],
                    lanes.pack(play)[suit],
                    rules.protect_sets,
                    rules.short_tractors,
                )
            )
            assert verdicts[-1] == (check_follow(lead, hand, play, order, rules) is None)
    assert min(verdicts.count(True), verdicts.count(False)) > 300
