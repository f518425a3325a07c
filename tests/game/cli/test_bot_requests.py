"""`tieniu bot` answers every request that a deal can produce, and names what is wrong with any other."""

import random

import pytest

from engine.cards import InputError
from engine.shengji.match import Match, Start, next_deal, view_of
from game.cli.shengji import SHENGJI_COMMANDS, bot
from tests.support.helpers import cards, random_rules, random_step


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_no_request_from_a_real_deal_is_refused(seed):
    chance = random.Random(seed)
    start = Start(("9", "K"), seed % 4) if seed % 2 else None
    match = next_deal(Match(rules=random_rules(chance), start=start), seed)
    while not match.deal.outcome:
        for seat in match.deal.to_act or (0,):
            view = view_of(match, seat)
            assert bot.view_from_request(bot.request_from_view(view)).hand == view.hand
        match = random_step(match, chance)


def play(seat, played, tried=""):
    return {"seat": seat, "cards": cards(played), "tried": cards(tried)}


def shown(seat, text):
    return {"seat": seat, "cards": cards(text)}


FORTY = cards("5S 6S 8S 9S TS 5C 6C 8C 9C TC JC 5D 6D 8D 9D TD JD 5H 6H 8H") * 2
TABLE = {
    "ask": "play",
    "seat": 1,
    "dealer": 0,
    "level": "7",
    "levels": ["7", "9"],
    "trump": "H",
    "hand": FORTY,
}
FIRST_TRICK = [play(0, "AS"), play(1, "5S"), play(2, "JS"), play(3, "QS")]
DECLARE = {"ask": "declare", "trump": None}
IMPOSSIBLE = {
    "only the dealer, seat 0, buries": {"ask": "bury", "hand": FORTY + ("AS", "KS") * 4},
    "not seat 1's turn, but seat 0's": {},
    "not seat 1's turn, but seat 0": {"hand": FORTY[1:], "plays": FIRST_TRICK},
    "not seat 1's turn, but seat 3": {"hand": ["5S"], "plays": [play(2, "AS")]},
    "trick 1: seat 3 played out of turn": {"plays": [play(3, "AS"), play(0, "KS")]},
    "trick 2: seat 3 played out of turn": {
        "hand": ["5S"],
        "plays": [*FIRST_TRICK, play(3, "AD"), play(0, "KD")],
    },
    "holds 5S, but showed out of that suit in trick 1": {
        "hand": ["5S"],
        "plays": [play(0, "AS"), play(1, "5D"), *FIRST_TRICK[2:], play(0, "AD")],
    },
    "seat 2 later plays KS, but showed out": {
        "seat": 3,
        "hand": ["6D"],
        "plays": [
            *FIRST_TRICK[:2],
            play(2, "JD"),
            play(3, "QS"),
            play(0, "AS"),
            play(1, "6S"),
            play(2, "KS"),
        ],
    },
    "must contain a pair": {
        "hand": FORTY[2:],
        "plays": [play(0, "AS AS"), play(1, "5S 6S"), play(2, "JS JS"), play(3, "QS QS"), play(0, "AD")],
    },
    "could not have stood": {"plays": [play(0, "AS 5S")]},
    "not a part of the throw": {"plays": [play(0, "QS", "AS KS")]},
    "has 41 cards, but can have only 40": {**DECLARE, "hand": (*FORTY, "AS")},
    "known only to the dealer": {"kitty": ["AS"], "plays": [play(0, "KS")]},
    "the dealer's side stands at 7": {**DECLARE, "level": "9"},
    "same level": {**DECLARE, "first_deal": True},
    "declaration 2, by seat 2": {**DECLARE, "declarations": [shown(0, "7S 7S"), shown(2, "7H")]},
    "declaration 1, by seat 1": {**DECLARE, "declarations": [shown(1, "7S")]},
    "last declaration is of S": {"declarations": [shown(0, "7S")], "plays": [play(0, "KS")]},
    "last declarer, seat 2, is the dealer": {
        "first_deal": True,
        "levels": ["7", "7"],
        "declarations": [shown(2, "7H")],
        "plays": [play(0, "KS")],
    },
    "5 copies of 7S": {**DECLARE, "hand": ["7S"] * 2, "declarations": [shown(0, "7S 7S 7S")]},
}


@pytest.mark.parametrize(("cause", "changes"), IMPOSSIBLE.items(), ids=list(IMPOSSIBLE))
def test_a_request_that_no_deal_could_produce_names_its_cause(cause, changes):
    with pytest.raises(InputError, match=cause):
        bot.view_from_request({**TABLE, **changes})


def test_a_made_up_ending_with_no_history_is_still_answered():
    request = {**TABLE, "hand": ["AS", "5D"], "declarations": [shown(1, "7H")]}
    assert SHENGJI_COMMANDS.bot_server("master", 1)(request)["cards"] in (("AS",), ("5D",))
