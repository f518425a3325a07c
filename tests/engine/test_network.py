"""The network's features, its weights file and its cache."""

import hashlib
import random
from importlib import resources

import msgspec
import pytest

from engine.cards import BIG_JOKER
from engine.search.network import Network
from engine.search.weights_file import weights_file, words_of
from engine.shengji.deal import apply, from_position
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import LAYOUT, lanes_for, trained_network
from engine.shengji.kernel.features import Features
from engine.shengji.kernel.layout import ROW_BLOCKS
from engine.shengji.kernel.move_features import MoveFeatures
from engine.shengji.kernel.moves import Moves
from engine.shengji.kernel.policy import Policy
from engine.shengji.match import Match, view_of, with_deal
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase
from tests.engine.test_kernel import open_table, ready_to_bury
from tests.support.helpers import random_action

ROW_NAMES = [(name, value) for name, size in ROW_BLOCKS.items() for value in range(size)]
# The shipped weights were trained on exactly these features. Whoever changes one must train again.
FEATURES_DIGEST = "710275fac54aaa5a"


def named(rows, starts, count):
    return [sorted(ROW_NAMES[row] for row in rows[starts[bag] : starts[bag + 1]]) for bag in range(count)]


def bags_of(table):
    """The policy's, the critic's and the moves', by name."""
    own, face_up, moves, of_moves = Features(), Features(), Moves(), MoveFeatures()
    face_up.other_styles = 0b10
    own.describe_own(table)
    face_up.describe_all(table)
    moves.generate(table)
    of_moves.describe(table, moves)
    return (
        *(named(each.rows, each.starts, constants.BAGS) for each in (own, face_up)),
        named(of_moves.rows, of_moves.starts, moves.count),
    )


def tables(seeds):
    for seed in seeds:
        match, chance = ready_to_bury(seed)
        while (deal := match.deal).phase is not Phase.OVER:
            if deal.phase in (Phase.BURYING, Phase.PLAYING):
                yield open_table(match)
            match = with_deal(match, apply(deal, random_action(view_of(match, deal.turn), chance)))


@pytest.mark.slow
def test_every_feature_is_as_it_was_when_the_weights_were_trained():
    positions = [bags_of(table) for table in tables(range(24))]
    used = {name for position in positions for bags in position for bag in bags for name, _value in bag}
    assert {name.split(".")[1] for name in used} == {name.split(".")[1] for name in ROW_BLOCKS}
    assert hashlib.sha256(msgspec.json.encode(positions)).hexdigest()[:16] == FEATURES_DIGEST


def test_features_mean_what_their_names_say():
    hands = ["BJ 2S 2S KC 5C", "3S 4S 6S 7S 8S", "3C 4C 6C 7C 8C", "3D 4D 6D 7D 8D"]
    rules = PRESETS["constant-twos"]
    deal = from_position(
        hands=[hand.split() for hand in hands],
        trump="H",
        dealer=1,
        leader=0,
        levels=("3", "9"),
        kitty=["JD", "JD", "QD", "QD", "JS", "JS", "QS", "QS"],
        points=30,
        rules=rules,
    )
    own, _face_up, _moves = bags_of(open_table(Match(rules=rules, deals=(deal,))))
    clubs, trumps = (dict(own[lanes_for(deal.order).of[card][0]]) for card in ("KC", BIG_JOKER))
    assert clubs["POLICY_SIDE_SUIT.POINTS"] == 15 // 5 and trumps["POLICY_TRUMPS.POINTS"] == 0
    assert clubs["POLICY_SIDE_SUIT.LENGTH_AND_WINNERS"] == 2 * 4 + 0
    assert trumps["POLICY_TRUMPS.LENGTH_AND_WINNERS"] == 3 * 4 + 1
    assert trumps["POLICY_TRUMPS.PAIRS_AND_TRACTORS"] == 1 * 4 + 0
    state = {name.removeprefix("POLICY_STATE."): value for name, value in own[-1]}
    assert (state["CARDS_LEFT"], state["BURIER"], state["LEVEL"], state["SHUT_OUT"]) == (5, 1, 7, 1)
    assert {"CONSTANT_TWOS", "SMALLEST_PART"} <= set(state) and not {"KITTY_POINTS", "WINNER"} & set(state)


def test_weights_for_another_layout_are_refused():
    words = words_of(resources.files("engine.shengji.kernel").joinpath("network.bin").read_bytes(), LAYOUT)
    rows = list(LAYOUT.rows.items())
    assert rows[2][1] == rows[3][1]
    rows[2], rows[3] = rows[3], rows[2]
    for change in ({"rows": dict(rows)}, {"layers": LAYOUT.layers[::-1]}):
        with pytest.raises(ValueError, match="another layout"):
            Network(weights_file(msgspec.structs.replace(LAYOUT, **change), words), LAYOUT)
    with pytest.raises(ValueError, match="cut short"):
        Network(weights_file(LAYOUT, words[:-2]), LAYOUT)


def test_what_is_cached_changes_no_score():
    kept, fresh, mixed = (
        Policy(trained_network(), 1),
        Policy(trained_network(), 1),
        list(tables(range(20, 26))),
    )
    for table in mixed + random.Random(1).sample(mixed, 200):
        fresh.use(trained_network())
        assert kept.rate(table) == fresh.rate(table)
        assert kept.scores[: kept.moves.count] == fresh.scores[: fresh.moves.count]
