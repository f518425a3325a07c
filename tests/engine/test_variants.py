"""Seats, deck, kitty and thresholds come from the rules value, and from nowhere else."""

import pytest

from engine.bots import make_bot
from engine.cards import InputError
from engine.selfplay import play_deal
from engine.shengji.deal import from_position, history
from engine.shengji.match import Match, next_deal, view_of, with_deal
from engine.shengji.record import from_record, to_record
from engine.shengji.rules import Rules
from engine.shengji.view import Phase, Side
from game.cli.shengji import bot


@pytest.fixture(scope="module")
def match():
    bots = [make_bot("regular")] * 6
    return play_deal(next_deal(Match(rules=Rules(seats=6, decks=3, takeover=100), max_deals=1), 1), bots)


def test_other_seats_ranks_copies_and_kitty_are_dealt_played_and_scored(match):
    deal = match.deal
    played = [card for play in view_of(match, None).plays for card in play.cards]
    assert (len(played), len(deal.kitty), deal.level) == (120, 6, "5")
    assert sorted([*played, *deal.kitty]) == sorted(deal.rules.faces * 3)
    assert {len(trick.plays) for trick in deal.tricks} == {6}
    assert deal.outcome.held == (deal.tally.total < 100)


def test_its_record_replays(match):
    assert from_record(to_record(match)) == match


def test_a_bot_request_gives_each_seat_its_view_of_the_play(match):
    for deal in history(match.deal):
        if deal.phase is Phase.PLAYING:
            view = view_of(with_deal(match, deal), deal.turn)
            told = bot.view_from_request(bot.request_from_view(view))
            assert (told.tricks, told.table, told.hand_sizes) == (view.tricks, view.table, view.hand_sizes)


def test_input_is_held_to_the_rules_in_force():
    def position(card, copies=1, seats=6):
        hands = [[card] * copies, *[[f"{rank}D"] * copies for rank in "6789T"]][:seats]
        return from_position(
            hands=hands, trump="H", dealer=0, leader=seats - 1, rules=Rules(seats=6, decks=3)
        )

    assert position("AS").to_act == (5,)
    for wrong, complaint in [(("4S",), "no 2, 3 or 4"), (("AS", 4), "has 3"), (("AS", 1, 4), "6 hands")]:
        with pytest.raises(InputError, match=complaint):
            position(*wrong)


def test_a_view_knows_the_sides_only_from_a_seat(match):
    assert [view_of(match, 3).side(seat) for seat in range(6)] == [Side.THEIRS, Side.OURS] * 3
    assert view_of(match, None).side(0) is Side.UNKNOWN
