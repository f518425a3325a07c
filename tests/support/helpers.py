import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.shengji import presets
from engine.shengji.actions import Action, Bury, Call, CalledCard, Declare, Pass, Play
from engine.shengji.deal import apply, deal_cards
from engine.shengji.match import Match, Start, numbered_deal, view_of, with_deal
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView
from game.players import AGAINST_COMPUTER, Player, against_computers, for_seats
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.positions import played_until

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"


def cards(text):
    return tuple(text.split())


def load_cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (ROOT / "tests" / "cases" / name).read_text("utf-8").splitlines()]


def tieniu(*arguments, stdin=b""):
    return subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)], input=stdin, capture_output=True, cwd=ROOT
    )


def people_at(*seats, of=4):
    return tuple(Player("person" if seat in seats else "computer") for seat in range(of))


def sit(rig, match, players=AGAINST_COMPUTER, open_hands=False):
    saved = SavedMatch(SHENGJI, "test", match, for_seats(players, match.rules.seats), open_hands)
    rig.tables.sit_down(saved)
    rig.wait(0)
    return saved


def random_rules(chance, any_table=False):
    return presets.random_rules(chance.randrange, any_table=any_table)


def random_action(view: SeatView, chance: random.Random) -> Action:
    """A legal action with no sense behind it, which reaches places that the bots avoid."""
    hand = chance.sample(view.hand, len(view.hand))
    if view.is_declaring:
        wanted = view.declarable and chance.random() < (0.7 if view.trump else 0.2)
        return Declare(view.seat, chance.choice(view.declarable)) if wanted else Pass(view.seat)
    if view.phase is Phase.BURYING:
        return Bury(view.seat, tuple(hand[: view.rules.kitty_size]))
    if view.phase is Phase.CALLING:
        faces = [card for card in view.rules.faces if not view.order.is_trump(card)]
        faces = chance.sample(faces, 3)
        calls = [CalledCard(card, copy + 1) for card in faces for copy in range(view.rules.decks)]
        return Call(view.seat, tuple(chance.sample(calls, view.rules.calls)))
    if view.table:
        return Play(view.seat, Follower(view.lead, view.hand, view.order, view.rules).complete((), hand))
    suit = view.order.in_suit(view.order.arranged(hand), view.order.suit[hand[0]])
    start = chance.choice((0, chance.randrange(len(suit))))
    return Play(view.seat, suit[start : start + chance.choice((1, 2, 3, 4, 6, 9))])


def random_step(match: Match, chance: random.Random) -> Match:
    deal = match.deal
    if deal.phase is Phase.DEALING:
        match = with_deal(match, deal_cards(deal, deal.dealt + chance.randint(1, 30)))
        action = random_action(view_of(match, chance.randrange(deal.rules.seats)), chance)
        return with_deal(match, apply(match.deal, action)) if isinstance(action, Declare) else match
    return with_deal(match, apply(deal, random_action(view_of(match, chance.choice(deal.to_act)), chance)))


@cache
def finished_deal(number):
    """A match of one deal. The dealer goes round with the number."""
    match = Match(start=Start(("7", "7"), number % 4), max_deals=1)
    return played_until(numbered_deal(match, number), lambda deal: deal.outcome)


def keep_deal(career, number):
    players = against_computers(career.me.player)
    saved = SavedMatch(SHENGJI, f"deal-{number}", finished_deal(number), players, seated={0: players})
    career.store.save(saved)
    return saved


def as_in_version_2(preset):
    return msgspec.structs.replace(preset, failed_throw="beaten", undeclared="drawn")


def choose_preset(rig, preset):
    """From the lobby, and back to it."""
    more = ["more_seats"] * (not presets.PRESETS[preset].is_two_pairs)
    rig.click("choose", "game:shengji", *more, f"preset:{preset}", "back")


FOR_FOUR = [name for name, rules in presets.PRESETS.items() if rules.is_two_pairs]
MORE_SEATS = [name for name in presets.PRESETS if name not in FOR_FOUR]
