"""Called partners: joining, the points that go with it, secrecy, and the computer's play."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from engine.bots import make_bot
from engine.cards import InputError
from engine.shengji.actions import Call, CalledCard, Play
from engine.shengji.bots.calling import choose_calls
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.sides import allies
from engine.shengji.bots.slips import Slip, Slips
from engine.shengji.coach.grading import grade
from engine.shengji.coach.hints import hints
from engine.shengji.deal import apply, check, from_position, history
from engine.shengji.duplicate import DUPLICATE, duplicate_deal, seatings
from engine.shengji.events import Happened, events_of
from engine.shengji.match import Match, Start, next_deal, numbered_deal, view_of, with_deal
from engine.shengji.numbers import deal_for, number_of
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.record import from_record, to_record
from engine.shengji.refusals import Code
from engine.shengji.rules import Rules, choices_for
from engine.shengji.scoring import leading_sides, score_deal
from engine.shengji.view import Phase, Side
from game.cli import judge
from game.cli.shengji import SHENGJI_COMMANDS, bot
from game.players import Player
from game.shengji.plugin import SHENGJI
from game.shengji.words.reasons import reason_text
from tests.support.helpers import MORE_SEATS, random_rules, random_step
from tests.support.positions import played_until

FIVE, SIX = PRESETS["find-friends"], PRESETS["find-friends-6"]


def called(*calls):
    return tuple(CalledCard(call[:2], int(call[3:])) for call in calls)


def position(hands, calls, *plays, rules=FIVE):
    hands = [hand.split() for hand in hands]
    deal = from_position(hands=hands, trump="H", dealer=0, leader=0, rules=rules)
    deal = apply(deal, Call(0, called(*calls))) if calls else deal
    for cards in plays:
        deal = apply(deal, Play(deal.turn, tuple(cards.split())))
    return Match(rules=rules, deals=(deal,))


HANDS = ["3C 3S 4D", "4C AS 5D", "KC 4S 6D", "AC AS 7D", "TC 5S 8D"]
FIRST_TRICK = ("3C", "4C", "KC", "AC", "TC")


def test_a_friend_takes_their_points_from_the_attackers_and_until_then_the_total_is_a_range():
    before = view_of(position(HANDS, ["AS/1"], *FIRST_TRICK), None)
    assert (before.points, before.points_range, before.is_settled(3)) == (20, (0, 20), False)
    after = view_of(position(HANDS, ["AS/1"], *FIRST_TRICK, "AS"), None)
    assert (after.points, after.points_range, after.friends, after.is_settled(1)) == (0, (0, 0), (3,), True)
    assert Happened.JOINED in [event.kind for event in events_of(Play(3, ("AS",)), after)]
    second = view_of(position(HANDS, ["AS/2"], *FIRST_TRICK, "AS", "5S", "3S", "AS"), None)
    assert (second.points, second.friends) == (20, (1,))


def test_a_pair_that_answers_two_calls_wastes_one_and_a_failed_throw_counts_no_copy():
    hands = ["3S 3S", "AS AS", "4S 4D", "5D 5D", "6D 6D", "7D 7D"]
    view = view_of(position(hands, ["AS/1", "AS/2"], "3S 3S", "AS AS", rules=SIX), None)
    assert ([state.joined for state in view.call_states], view.open_calls) == ([True, False], 0)
    thrown = position(["AS 3S", "KS 3D", "4S 4D", "5D 5D", "6D 6D"], ["AS/1"], "AS 3S")
    assert view_of(thrown, None).call_states[0].played == 0


@pytest.mark.parametrize(
    ("calls", "code"),
    [
        (["AS/1"], Code.WRONG_CALL_COUNT),
        (["AS/1", "AH/1"], Code.CALLED_TRUMP),
        (["AS/1", "2S/1"], Code.CALLED_TRUMP),
        (["AS/1", "BJ/1"], Code.CALLED_TRUMP),
        (["AS/1", "AC/4"], Code.NO_SUCH_COPY),
        (["AS/0", "AC/1"], Code.NO_SUCH_COPY),
        (["AS/2", "AS/2"], Code.CALLED_TWICE),
    ],
)
def test_a_bad_call_is_refused(calls, code):
    deal = position([*HANDS, "9D 9D 9S"], [], rules=SIX).deal
    assert check(deal, Call(0, called(*calls))).code is code
    assert check(deal, Call(1, called("AS/1", "AS/2"))).code is Code.NOT_YOUR_TURN


def test_each_rises_from_their_own_level_and_a_short_side_rises_one_more():
    levels = ("5", "9", "K", "2", "2")
    assert score_deal(100, 0, levels, FIVE, friends=(2,)).levels == ("6", "9", "A", "2", "2")
    alone = score_deal(0, 0, levels, FIVE)
    assert (alone.levels[0], alone.next_dealer) == ("9", 0)
    lost = score_deal(180, 0, levels, FIVE, friends=(1,))
    assert (lost.levels, lost.next_dealer) == (("5", "9", "A", "3", "3"), 2)
    assert leading_sides(score_deal(100, 0, ("2",) * 5, FIVE, friends=(3,)), FIVE) == (0, 3)


def shuffled_for(match, seat, chance):
    """The same deal with the cards that the seat cannot see changed about."""
    deal = match.deal
    hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    hidden += deal.kitty if seat != deal.burier else ()
    chance.shuffle(hidden)
    hands = [hand if at == seat else tuple(hidden.pop() for _ in hand) for at, hand in enumerate(deal.hands)]
    return with_deal(match, replace(deal, hands=tuple(hands), kitty=tuple(hidden) or deal.kitty))


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("preset", ["find-friends", "find-friends-8"])
def test_reshuffling_the_hidden_cards_changes_no_view_wire_form_or_seeded_choice(preset):
    chance, bots = random.Random(1), [make_bot(level, 5, 3) for level in ("beginner", "regular")]
    match = played_until(Match(rules=PRESETS[preset]), lambda deal: deal.phase is Phase.CALLING, 4)
    bots, unknown = [*bots, make_bot("master", 5, 20)], 0
    while not match.deal.is_over and view_of(match, None).open_calls and unknown < 25:
        for seat in (None, *range(match.rules.seats)):
            view, other = view_of(match, seat), view_of(shuffled_for(match, seat, chance), seat)
            assert view == other and SHENGJI.wire.view.encode(view) == SHENGJI.wire.view.encode(other)
            hiding = [it for it in range(match.rules.seats) if it not in (seat, *match.deal.defenders)]
            assert {view.side(it) for it in hiding} == {Side.UNKNOWN}
            if seat == match.deal.turn:
                assert [each.choose(view) for each in bots] == [each.choose(other) for each in bots]
        match, unknown = SHENGJI.step(match, [bots[1]] * 8), unknown + 1
    assert unknown > 5


def test_a_seat_that_has_shown_out_of_the_called_suit_cannot_join():
    hands = ["3C JD 3S", "4C 6S 5D", "KC 4S 6D", "AC 8D 7D", "TC 9D AS"]
    before = view_of(position(hands, ["AS/1"], *FIRST_TRICK), None)
    after = view_of(
        position(hands, ["AS/1"], *FIRST_TRICK, "7D", "9D", "JD", "5D", "6D", "3S", "6S", "4S", "8D"), None
    )
    assert (before.points_range, after.points_range) == ((0, 20), (20, 20))


def test_regular_does_not_join_by_throwing_the_called_ace_away():
    hands = ["AS 3S 4D 3C 9D", "AS 5S 8S 5D 4C", *["4S 6S 6D 8C 9C"] * 3]
    view = view_of(position(hands, ["AS/2"], "AS"), 1)
    assert make_bot("regular").choose(view).cards != ("AS",)


def test_a_dealer_cashes_aces_before_leading_to_the_friend():
    slips = 0
    for number in range(12):
        match = played_until(duplicate_deal(f"aces/{number}", FIVE), lambda deal: deal.calls)
        while not match.deal.friends and not match.deal.is_over:
            view = view_of(match, match.deal.turn)
            if view.seat == view.dealer and not view.table:
                slips += Slips(view).of(make_bot("regular").choose(view).cards) is Slip.SURE_ACE_NOT_CASHED
            match = SHENGJI.step(match, [make_bot("regular")] * 5)
    assert slips <= 1


def test_the_range_holds_every_way_that_friends_could_still_join():
    chance, rules = random.Random(3), replace(PRESETS["find-friends-7"], throw_penalty=10)
    match, widths, views = next_deal(Match(rules=rules), 1), set(), []
    while not match.deal.is_over:
        match = random_step(match, chance)
        view = view_of(match, None)
        joiners = (
            it for n in range(view.open_calls + 1) for it in combinations(view.seats_of(attacking=True), n)
        )
        totals = [
            sum(
                view.points_of(seat) - view.penalty_of(seat)
                if view.is_attacker(seat) and seat not in joining
                else view.penalty_of(seat)
                for seat in range(7)
            )
            for joining in joiners
        ]
        least, most = view.points_range
        assert least in totals and most in totals
        assert (least, most) == (min(totals), max(totals)) or len(view.tricks) > 1
        views += [view] * bool(view.calls)
        widths.add(max(totals) - min(totals))
    assert len(widths) > 3
    for view in views:
        won = sum(
            view.points_of(it) - view.penalty_of(it) for it in range(7) if it not in match.deal.defenders
        )
        assert (
            view.points_range[0]
            <= won + sum(map(view.penalty_of, match.deal.defenders))
            <= view.points_range[1]
        )


@pytest.mark.parametrize("preset", MORE_SEATS)
def test_a_deal_goes_through_its_record_its_number_and_the_bot_protocol(preset):
    rules = PRESETS[preset]
    match = numbered_deal(Match(rules=rules, start=Start(("9",) * rules.sides, 4), max_deals=1), 77)
    match = played_until(match, lambda deal: deal.outcome)
    assert from_record(to_record(match)) == match and to_record(match)["version"] == 3
    again = deal_for(number_of(match.deal))
    assert (again.rules, again.deal.shuffle, again.deal.level) == (rules, match.deal.shuffle, "9")
    for deal in list(history(match.deal))[:-1:3]:
        if deal.phase in (Phase.CALLING, Phase.PLAYING):
            view = view_of(with_deal(match, deal), deal.turn)
            told = bot.view_from_request(bot.request_from_view(view))
            assert (told.calls, told.friends, told.points) == (view.calls, view.friends, view.points)


def test_the_bot_command_answers_a_call_and_refuses_plays_without_one():
    match = played_until(Match(rules=SIX), lambda deal: deal.phase is Phase.CALLING)
    request, server = (
        bot.request_from_view(view_of(match, match.deal.dealer)),
        SHENGJI_COMMANDS.bot_server("master", 1, 20),
    )
    assert len(server(request)["calls"]) == 2
    with pytest.raises(InputError, match="number of calls must be 2"):
        server({**request, "ask": "play"})


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"levels": ["2", "2"]}, "must be 5 levels, one for each seat, not 2"),
        ({"friends": [0]}, "differ from each other and from the dealer"),
        ({"friends": [1, 2]}, "1 friends at most"),
        ({"friends": [5]}, "no seat 5"),
        ({"rules": {"seats": 5}}, "two equal sides"),
        ({"rules": {"seats": 9}}, "rule seats cannot be 9"),
        ({"rules": {"seats": 8, "decks": 1, "lowest": "2"}}, "cannot be dealt to 8 seats"),
    ],
)
def test_wrong_numbers_of_seats_levels_or_friends_are_errors_that_say_so(change, complaint):
    request = {"op": "score", "rules": FIVE.to_json(), "dealer": 0, "levels": ["2"] * 5, "points": 5}
    with pytest.raises(InputError, match=complaint):
        judge.answer({**request, **change})


def test_any_one_rule_can_be_changed_from_any_table():
    chance = random.Random(1)
    for rules in (random_rules(chance, any_table=True) for _ in range(25)):
        for key in ("seats", "partners", "decks", "lowest"):
            for value in choices_for(rules.decks)[key]:
                assert getattr(with_rule(rules, key, value), key) == value


def test_a_dealer_calls_a_top_card_that_they_lack_where_they_can_hand_over_the_lead():
    hands = ["AS AS 3S 4C 5C", *[f"{rank}D {rank}D {rank}D {rank}H {rank}H" for rank in "6789"]]
    assert choose_calls(view_of(position(hands, []), 0)) == called("AC/1")


def test_a_seat_guesses_sides_from_its_own_cards():
    match = position(["3C AS", "4C AS", "KC AS", "QC 3D", "TC 5S"], ["AS/2"])
    holder, other = (allies(Memory(view_of(match, seat))) for seat in (1, 3))
    assert other[0] == 0 < holder[0] < 1 and 0 < other[1] < 1


@pytest.mark.slow
def test_hints_speak_of_a_partner_only_when_one_is_known():
    seen, players = set(), (Player(),) * 6
    for seed in range(5):
        match = played_until(
            Match(rules=(FIVE, SIX)[seed % 2]), lambda deal: deal.phase is Phase.CALLING, seed
        )
        while (view := view_of(match, match.deal.turn)).open_calls:
            for advice in hints(view, 2):
                allied = [view.side(it) for it in range(view.rules.seats)].count(Side.OURS) > 1
                assert allied or "partner" not in reason_text(advice.reason, players).split(".", 1)[1]
                seen.add(advice.reason.tactic)
            match = SHENGJI.step(match, [make_bot("regular")] * 6)
    assert seen >= {"call_a_friend", "join"}


def test_a_call_is_graded():
    match = played_until(Match(rules=FIVE), lambda deal: deal.phase is Phase.CALLING, 2)
    view = view_of(match, match.deal.dealer)
    verdict = grade(view, Call(view.seat, choose_calls(view)), 50)
    assert check(match.deal, verdict.best) is None and 0 < verdict.prospect.chance < 1


def test_the_arena_moves_one_player_through_every_seat_and_equal_players_tie():
    assert seatings(FIVE) == [(seat,) for seat in range(5)] and seatings(Rules()) == [(0, 2), (1, 3)]
    result = DUPLICATE.play_pair("1", FIVE, make_bot("regular"), make_bot("regular"))
    assert (result.points, result.levels) == pytest.approx((0, 0))
