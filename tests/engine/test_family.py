"""The presets: their cards, stealing, the hook, records, deal numbers and computer players."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from engine.bots import make_bot
from engine.cards import InputError, without
from engine.games import BOT_LEVELS
from engine.search.race import COMPILED
from engine.shengji.actions import Bury, Declare, Pass, Play
from engine.shengji.bots.master.deduction import Deduction
from engine.shengji.coach.facts import Facts
from engine.shengji.deal import apply, check, from_position, history, rewound
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import lanes_for
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.numbers import deal_for, number_of
from engine.shengji.presets import PRESETS, can_matter, nearest_preset, with_rule
from engine.shengji.record import from_record, to_record
from engine.shengji.refusals import Code
from engine.shengji.rules import STANDARD, Rules, parse_rules
from engine.shengji.selection import Follower
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase
from game.cli import judge
from game.cli.shengji import bot
from game.cli.shengji.bot import request_from_view, view_from_request
from tests.support.helpers import SAMPLES, as_in_version_2, cards
from tests.support.positions import played_until, stacked

STEALING = Rules(no_trump=True, steal_kitty=True)
BOMBS = Rules(tractors=True, bombs=True)
every_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))


def test_the_presets_have_their_hands_kitties_and_thresholds():
    figures = [(it.hand_size, it.kitty_size, it.takeover, it.level_step) for it in PRESETS.values()]
    four, two = (40, 8, 160, 80), (25, 8, 80, 40)
    assert figures[:7] == [four, four, two, two, (39, 6, 120, 60), (52, 8, 160, 80), (12, 6, 40, 20)]
    assert [each[:2] for each in figures[7:12]] == [(31, 7), (26, 6), (22, 8), (26, 8), (26, 6)]
    assert figures[12:] == [two, two]
    assert list(map(nearest_preset, PRESETS.values())) == list(PRESETS)


@pytest.mark.parametrize(
    ("request_", "key"),
    [
        ({"rules": {"decks": 1}}, "lowest"),
        ({"rules": {"decks": 5}}, "decks"),
        ({"rules": {"decks": True}}, "decks"),
        ({"rules": {"decks": [2]}}, "decks"),
        ({"rules": {"lowest": 2}}, "lowest"),
        ({"rules": {"decks": 2, "takeover": 140}}, "takeover"),
        ({"rules": {"takeover": -1}}, "takeover"),
        ({"rules": {"rise_limit": 4}}, "rise_limit"),
        ({"rules": {"must_play": ["2"]}}, "must_play"),
        ({"rules": {"constant_twos": True}}, "constant_twos.*lowest"),
        ({"rules": {"undeclared": "no_trump"}}, "undeclared.*no_trump"),
        ({"rules": {"constant_twos": True, "lowest": "2", "must_play": ["2"]}}, "must_play.*constant_twos"),
        ({"rules": {"constant_twos": True, "lowest": "2"}, "level": "2"}, "constant_twos"),
        ({"level": "3"}, "lowest"),
        ({"hand": ["2S"]}, "lowest"),
        ({"trump": "NT"}, "no_trump"),
        ({"rules": {"decks": 2}, "hand": ["AS", "AS"]}, "decks"),
    ],
)
def test_what_the_rules_do_not_allow_is_an_error_that_names_the_key(request_, key):
    follow = {"op": "follow", "trump": "H", "level": "7", "lead": ["AS"], "hand": ["9S"], "cards": ["9S"]}
    with pytest.raises(InputError, match=key):
        judge.answer({**follow, **request_})


def test_changing_a_rule_drops_what_cannot_stay_and_keeps_the_rest():
    rules = Rules(lowest="2", takeover=240, must_play=("2", "K"), hook=True)
    assert with_rule(rules, "lowest", "5").must_play == ("K",)
    assert with_rule(Rules(takeover=240, hook=True), "decks", 1) == Rules(decks=1, lowest="2", hook=True)
    assert not with_rule(STEALING, "decks", 1).steal_kitty
    assert not can_matter("bombs", PRESETS["two-decks"]) and can_matter("bombs", BOMBS)


def test_a_threshold_that_is_the_default_for_other_decks_is_written():
    rules = Rules(decks=3, takeover=160)
    assert rules.to_json() == {"takeover": 160, "decks": 3} and parse_rules(rules.to_json()) == rules


@pytest.fixture
def buried():
    """Seat 0 has declared one heart, and buried."""
    match = stacked({0: "7H", 1: "7D 7D", 2: "7S 7S", 3: "BJ BJ"}, STEALING, until=Phase.BURYING)
    return with_deal(match, apply(match.deal, Bury(0, match.deal.hands[0][-8:])))


def steal(match, seat, shown):
    deal = apply(match.deal, Declare(seat, cards(shown)))
    return with_deal(match, apply(deal, Bury(seat, deal.hands[seat][10:18])))


def test_stealing_goes_round_changes_trumps_and_leaves_the_dealer(buried):
    assert check(buried.deal, Declare(2, cards("7S 7S"))).code is Code.NOT_YOUR_TURN
    deal = steal(steal(steal(buried, 1, "7D 7D"), 2, "7S 7S"), 3, "BJ BJ").deal
    for seat in (0, 1, 2):
        assert (deal.phase, deal.to_act) == (Phase.STEALING, (seat,))
        deal = apply(deal, Pass(seat))
    assert (deal.phase, deal.trump, deal.dealer, deal.turn, deal.burier) == (Phase.PLAYING, "NT", 0, 0, 3)
    assert Counter([*sum(deal.hands, ()), *deal.kitty]) == Counter(STEALING.deck)


def test_only_the_last_burier_sees_the_kitty_and_the_others_their_own_burial(buried):
    match = steal(buried, 1, "7D 7D")
    seen = [
        (view.kitty, view.from_kitty, view.buried) for view in (view_of(match, at) for at in (0, 1, 2, None))
    ]
    first, second = buried.deal.kitty, match.deal.kitty
    assert seen == [((), (), first), (second, first, ()), ((), (), ()), ((), (), ())]


def test_a_record_may_leave_out_the_passes_round_a_steal(buried):
    match = steal(with_deal(buried, apply(buried.deal, Pass(1))), 2, "7S 7S")
    match = played_until(match, lambda deal: deal.outcome)
    record = to_record(match)
    assert record["version"] == 3 and from_record(record) == match
    record["deals"][0]["actions"] = [it for it in record["deals"][0]["actions"] if it["act"] != "pass"]
    read = from_record(record).deal
    assert read.tricks == match.deal.tricks and rewound(read, len(read.actions)) == read


def test_a_record_cannot_steal_after_passing(buried):
    record = to_record(with_deal(buried, apply(buried.deal, Pass(1))))
    record["deals"][0]["actions"].append({"seat": 1, "act": "declare", "cards": ["7D", "7D"], "dealt": 160})
    with pytest.raises(InputError, match="turn"):
        from_record(record)


def test_a_record_is_written_in_the_newest_version():
    assert to_record(Match())["version"] == 3


def test_the_version_2_record_opens_whole():
    record = json.loads((SAMPLES / "record-v2.json").read_bytes())
    match = from_record(record)
    assert to_record(match)["deals"] == record["deals"] and match.rules == as_in_version_2(
        PRESETS["steal-kitty"]
    )


@pytest.mark.parametrize(("last", "levels"), [("JS", ("2", "6")), ("BJ", ("J", "6"))])
def test_the_hook_needs_a_jack_in_the_winning_play(last, levels):
    rules = Rules(lowest="2", hook=True)
    hands = [["3S"], [last], ["4S"], ["6S"]]
    deal = from_position(
        hands=hands, trump="H", dealer=0, leader=1, levels=("J", "6"), points=160, rules=rules
    )
    for seat in (1, 2, 3, 0):
        deal = apply(deal, Play(seat, deal.hands[seat]))
    assert deal.outcome.levels == levels


def test_a_bomb_can_be_chosen_card_by_card_beside_a_tractor():
    view = view_of(stacked({3: "9S 9S TS TS", 0: "5S 5S 5S 5S KS KS AS AS"}, BOMBS, 3, ("9S 9S TS TS",)), 0)
    follower = Follower(view.lead, cards("5S 5S 5S 5S KS KS AS AS"), view.order, BOMBS)
    assert follower.playable() == {"5S", "KS", "AS"} and follower.playable(["5S"]) == {"5S"}
    assert follower.only_play() is None


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_bombs_a_rich_trick(level):
    hands = {1: "KS KS AS AS", 2: "5S 5S 6S 6S", 3: "TS TS JS JS", 0: "8S 8S 8S 8S"}
    match = stacked(hands, BOMBS, 1, (hands[1], hands[2], hands[3]))
    view = view_of(match, 0)
    void = replace(view, hand=cards("8H 8H 8H 8H 6H 9H JH QH" + " 5C 6C 8C 9C 5D 6D 8D 9D" * 4))
    assert make_bot(level, 1, 20).choose(view).cards == ("8S",) * 4
    assert make_bot(level, 1, 20).choose(void).cards == ("8H",) * 4


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_steals_for_a_long_suit_and_not_for_a_void(level, buried, stopped_clock):
    clubs, others = cards(" 5C 6C 8C 9C JC" * 4), cards(" 5H 6H 8H 9H JH" * 3 + " AS AS AS")
    view = view_of(buried, 1)
    for shown, steals in (("7C 7C", True), ("7D 7D", False)):
        action = make_bot(level, 1, 30).choose(replace(view, hand=(*cards(shown), *clubs, *others)))
        assert isinstance(action, Declare) == steals


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_calls_no_trump_against_a_suit_that_it_lacks_or_waits_to_steal(level, stopped_clock):
    view = view_of(stacked({0: "7H"}, STEALING, until=Phase.BURYING), 1)
    hand = cards("LJ LJ" + " KC 9C AC KD 9D AD KS 9S AS" * 4 + " QS QS")
    view = replace(view, phase=Phase.DECLARING, trump=None, hand=hand)
    assert make_bot(level, 1, 30).choose(replace(view, rules=Rules(no_trump=True))) == Declare(
        1, cards("LJ LJ")
    )
    assert make_bot(level, 1, 30).choose(view) == Pass(1)


def test_a_thief_with_long_trumps_hides_more_points_than_the_dealer_would(buried):
    view = view_of(with_deal(buried, apply(buried.deal, Declare(1, cards("7D 7D")))), 1)
    hand = cards(
        "7D BJ AD KD QD JD " * 4 + "5S TS KS 6S 8S 9S 5C TC KC 6C 8C 9C 5H TH KH 6H 8H 9H JS QS JC QC JH QH"
    )
    as_thief, as_dealer = (
        points_in(make_bot("regular").choose(replace(view, hand=hand, dealer=dealer)).cards)
        for dealer in (0, 1)
    )
    assert as_thief > as_dealer


@pytest.mark.skipif(not COMPILED, reason="master searches only with the compiled kernel")
def test_a_stolen_burial_is_guessed_to_lie_with_the_thief_or_in_the_kitty(buried):
    match = steal(buried, 1, "7D 7D")
    deal = match.deal
    while deal.phase is Phase.STEALING:
        deal = apply(deal, Pass(deal.turn))
    view = view_of(with_deal(match, deal), 0)
    worlds, lanes = Deduction(view).worlds(1), lanes_for(view.order)
    for _ in range(20):
        assert worlds.draw()
        thief, kitty = (lanes.unpack(worlds.world.hands[holder]) for holder in (1, constants.KITTY))
        assert Counter(view.buried) <= Counter(thief + kitty)


@every_preset
@pytest.mark.slow
def test_a_bot_request_carries_all_that_a_seat_needs(rules):
    match = played_until(Match(rules=rules), lambda deal: deal.outcome, 3)
    for deal in history(match.deal):
        if deal.phase in (Phase.BURYING, Phase.STEALING, Phase.PLAYING) and len(deal.tricks) < 3:
            view = view_of(with_deal(match, deal), deal.turn)
            told = bot.view_from_request(bot.request_from_view(view))
            assert told == replace(view, from_kitty=(), passed=())


@every_preset
@pytest.mark.parametrize("start", [None, Start(("A", "J"), 3)])
def test_a_deals_number_gives_its_cards_and_preset_and_a_wrong_digit_is_caught(rules, start):
    start = Start(("J",) * rules.sides, 4) if start and rules.calls else start
    deal = next_deal(Match(rules=rules, start=start)).deal
    digits = number_of(deal).replace(" ", "")
    assert deal_for(digits).deal == deal and len(digits) == (16 if rules.deck == STANDARD.deck else 20)
    for at in range(len(digits)):
        with pytest.raises(InputError):
            deal_for(digits[:at] + str((int(digits[at]) + 1) % 10) + digits[at + 1 :])


def test_a_deals_number_gives_its_cards_under_any_house_rules():
    deal = next_deal(Match(rules=Rules(decks=3, hook=True))).deal
    assert deal_for(number_of(deal)).deal.shuffle == deal.shuffle


def test_a_bot_may_be_told_its_stolen_burial_while_it_buries_again():
    match = stacked({0: "7H BJ BJ", 1: "7D 7D"}, STEALING, until=Phase.BURYING)
    first = without(match.deal.hands[0], cards("BJ BJ"))[-8:]
    match = steal(with_deal(match, apply(match.deal, Bury(0, first))), 1, "7D 7D")
    for action in (Pass(2), Pass(3), Declare(0, cards("BJ BJ"))):
        match = with_deal(match, apply(match.deal, action))
    request = {**request_from_view(view_of(match, 0)), "buried": list(first)}
    assert view_from_request(request).buried == first
    with pytest.raises(InputError, match="buried has 7 cards"):
        view_from_request({**request, "buried": list(first[1:])})
    own_steal = [{"seat": 1, "cards": ["7S"]}, {"seat": 0, "cards": ["BJ", "BJ"], "stole": True}]
    with pytest.raises(InputError, match="that it buried itself"):
        view_from_request({**request, "buried": None, "declarations": own_steal})


@pytest.mark.parametrize(("rules", "top"), [(BOMBS, False), (with_rule(BOMBS, "bombs", False), True)])
def test_the_coach_promises_nothing_for_a_tractor_that_an_unseen_quad_could_bomb(rules, top):
    view = view_of(stacked({0: "AS AS AS KS KS KS", 1: "6S 6S 6S 6S"}, rules), 0)
    assert Facts(view).is_top(cards("AS AS KS KS")) is top
