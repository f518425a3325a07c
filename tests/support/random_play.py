"""What the suite of invariants must be told of each game."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.guandan import actions as guandan
from engine.guandan.listing import list_plays
from engine.guandan.rules import Rules as GuandanRules
from engine.guandan.tribute import givable, returnable
from engine.niuniu import actions as niuniu
from engine.niuniu.rules import SEAT_COUNTS, STAKES, Mode
from engine.niuniu.rules import Rules as NiuniuRules
from engine.shengji.match import with_deal
from engine.shengji.presets import random_rules
from game.guandan.matches import GuandanSetup
from game.niuniu.matches import NiuniuSetup
from game.players import Player, Setup
from game.shengji.matches import ShengjiSetup
from tests.support import high_card
from tests.support.helpers import random_action


class RandomPlay(NamedTuple):
    """`swap_hidden` moves the cards that a seat, or with None an onlooker, cannot have seen."""

    setup: Callable[[random.Random], Setup]
    action: Callable[[Any, random.Random], Any]
    swap_hidden: Callable[[Any, int | None, random.Random], Any]


def _mixed(cards, places, chance):
    moved = dict(zip(places, chance.sample(places, len(places)), strict=True))
    return tuple(cards[moved.get(at, at)] for at in range(len(cards)))


def _swap_shengji(match, seat, chance):
    deal = match.deal
    holders = [*deal.hands, deal.kitty]
    hidden = [at for at in range(len(holders)) if seat != (at if at < len(deal.hands) else deal.burier)]
    pool = [card for at in hidden for card in holders[at]]
    chance.shuffle(pool)
    for at in hidden:
        holders[at] = tuple(pool.pop() for _ in holders[at])
    deck = _mixed(deal.shuffle.deck, range(deal.dealt, deal.rules.cards_to_deal), chance)
    shuffle = replace(deal.shuffle, deck=deck)
    return with_deal(match, replace(deal, hands=tuple(holders[:-1]), kitty=holders[-1], shuffle=shuffle))


def _niuniu_action(view, chance):
    if view.phase == "showing":
        return niuniu.Show(view.seat)
    if view.phase == "bidding":
        return niuniu.Bid(view.seat, chance.choice(view.rules.bids))
    return niuniu.Stake(view.seat, chance.choice(STAKES))


def _swap_niuniu(match, seat, chance):
    state, seats = match.round, match.seats
    hidden = [at for at in range(len(state.shuffle.deck)) if at % seats != seat or at // seats >= state.dealt]
    shuffle = replace(state.shuffle, deck=_mixed(state.shuffle.deck, hidden, chance))
    return replace(match, rounds=(*match.rounds[:-1], replace(state, shuffle=shuffle)))


def _guandan_setup(chance):
    rules = GuandanRules(tribute=chance.random() < 0.8, return_card=chance.choice(("ten", "any")))
    return GuandanSetup(rules=rules)


def _guandan_action(view, chance):
    if view.phase == "tribute":
        return guandan.Tribute(view.seat, (chance.choice(givable(view.hand, view.order)),))
    if view.phase == "return":
        return guandan.Return(view.seat, (chance.choice(returnable(view.hand, view.order, view.rules)),))
    plays = list_plays(view.hand, view.order, view.against)
    if view.against and (not plays or chance.random() < 0.3):
        return guandan.Pass(view.seat)
    return guandan.Play(view.seat, *chance.choice(plays))


def _swap_guandan(match, seat, chance):
    deal = match.deal
    pool = [card for at, hand in enumerate(deal.hands) if at != seat for card in hand]
    chance.shuffle(pool)
    hands = tuple(
        hand if at == seat else tuple(pool.pop() for _ in hand) for at, hand in enumerate(deal.hands)
    )
    return replace(match, deals=(*match.deals[:-1], replace(deal, hands=hands)))


def _swap_high_card(match, seat, chance):
    deal = match.deals[-1]
    deck = _mixed(deal.shuffle.deck, [at for at in range(len(high_card.DECK)) if at // 2 != seat], chance)
    return replace(match, deals=(*match.deals[:-1], replace(deal, shuffle=high_card.Shuffle(deck))))


RANDOM_PLAY = {
    "shengji": RandomPlay(
        lambda chance: ShengjiSetup().with_rules(random_rules(chance.randrange)), random_action, _swap_shengji
    ),
    "guandan": RandomPlay(_guandan_setup, _guandan_action, _swap_guandan),
    "niuniu": RandomPlay(
        lambda chance: NiuniuSetup(
            players=(Player(),) * chance.choice(SEAT_COUNTS), rules=NiuniuRules(chance.choice(list(Mode)))
        ),
        _niuniu_action,
        _swap_niuniu,
    ),
    "high-card": RandomPlay(
        lambda chance: high_card.HighCardSetup(),
        lambda view, chance: high_card.Show(len(view.shown), chance.choice(view.hand)),
        _swap_high_card,
    ),
}
