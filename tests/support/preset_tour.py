"""The tour's way through the choice of rules, and through the table under each preset."""

from functools import cache
from itertools import count

import pygame
from msgspec.structs import replace

from engine.shengji.match import Match, Start, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.tricks import is_bomb
from engine.shengji.view import Phase
from game.scenes.shengji.rules.picker import RulesPicker
from tests.support.helpers import FOR_FOUR, choose_preset, sit
from tests.support.positions import played_until

MUCH_CHANGED = replace(
    PRESETS["four-whole-decks"],
    failed_throw="lowest",
    protect_sets=True,
    throw_penalty=10,
    must_play=("5", "T", "K"),
    takeover=180,
    level_step=60,
    steal_kitty=True,
    short_tractors=False,
    hook=True,
    kitty_multiplier="whole_lead",
    rise_limit=3,
    constant_twos=True,
    joker_to_declare=True,
    self_counter=True,
    undeclared="no_trump",
    takeover_rises=True,
)


def _own_turn_in_play(deal):
    return deal.phase is Phase.PLAYING and deal.turn == 0 and len(deal.table) == 3 and len(deal.tricks) > 1


def _may_declare_no_trump(deal):
    return deal.phase is Phase.DECLARING and deal.hands[0].count("BJ") > 1 and 0 in deal.to_act


def _may_steal_again(deal):
    view = view_of(Match(rules=deal.rules, deals=(deal,)), 0)
    return deal.phase is Phase.STEALING and view.declarable and view.standing and view.standing.stole


def _is_bombed(deal):
    return len(deal.table) == 3 and any(
        is_bomb(deal.table[0].cards, it.cards, deal.order, deal.rules) for it in deal.table[1:]
    )


WANTED = {
    "playing": _own_turn_in_play,
    "burying": lambda deal: deal.phase is Phase.BURYING and deal.turn == 0,
    "scoring": lambda deal: deal.outcome,
    "declaring": _may_declare_no_trump,
    "no-trump": lambda deal: deal.trump == "NT" and _own_turn_in_play(deal),
    "stealing": _may_steal_again,
    "stolen": lambda deal: deal.phase is Phase.BURYING and len(deal.burials) > 1 and deal.turn != 0,
    "joker": lambda deal: (
        deal.phase is Phase.DECLARING and deal.declarations and deal.declarations[-1].suit != "NT"
    ),
    "turned": lambda deal: deal.phase is Phase.BURYING and deal.turned,
    "bomb": _is_bombed,
    "calling": lambda deal: deal.phase is Phase.CALLING,
    "unknown": lambda deal: deal.turn == 0 and deal.table and deal.trick_points > 20 and not deal.friends,
    "joined": lambda deal: deal.friends and len(deal.tricks) > 3 and len(deal.table) == deal.rules.seats - 1,
}


@cache
def position(preset, name, dealer=0):
    """The first such position in seeded deals between regular players."""
    rules = PRESETS[preset]
    for seed in count():
        match = Match(
            rules=rules,
            start=Start(("3", rules.levels[0], "T", "5", "2", "K", "4", "2")[: rules.sides], dealer),
            max_deals=4,
        )
        match = played_until(
            match, lambda deal: deal.outcome or WANTED[name](deal) or _is_past(name, deal), seed
        )
        if WANTED[name](match.deal):
            return match
    return None


def _is_past(name, deal):
    if name == "unknown":
        return deal.friends
    if name == "no-trump":
        return deal.tricks and deal.trump != "NT"
    return name in ("declaring", "stealing", "stolen", "joker", "turned") and deal.phase is Phase.PLAYING


def _choosing(rig):
    rig.nav.show_lobby()
    rig.nav.open(RulesPicker(rig.services.preferences, asking=True))
    yield "which-shengji"
    rig.click("preset:four-whole-decks", "choose", "game:shengji", "house_rules")
    for group in ("table", "trumps", "play", "points", "levels"):
        rig.click(f"group:{group}")
        yield f"house-rules-{group}"
    rig.click("rule_hook:True", "must_play:K", "rules_name")
    rig.send(pygame.TEXTINPUT, text="欧阳家的二舅姥爷的打法")
    rig.click("keep")
    yield "house-rules-kept"
    rig.click("close", "back")
    yield "lobby-own-rules"
    rig.click("menu", "rules")
    for chapter in ("trumps", "throws", "scoring"):
        rig.click(f"chapter:{chapter}", *["page:right"] * (chapter != "scoring"))
        yield f"rule-book-{chapter}-whole-decks"
    rig.click("close", "close", "choose", "setup", "pick_rules")
    yield "which-shengji-with-own"
    rig.click("close", "back")
    for preset in ("steal-kitty", "one-deck", "constant-twos", "with-a-joker"):
        rig.settings.seen_presets = frozenset()
        choose_preset(rig, preset)
        rig.click("play")
        yield f"first-game-{preset}"
        rig.click("dismiss")
    rig.settings.rules = MUCH_CHANGED
    rig.click("play")
    yield "first-game-much-changed"
    rig.click("dismiss", "menu", "rules")
    yield "rule-book-changes"
    rig.click("chapter:trumps")
    yield "rule-book-constant-twos"
    rig.click("page:right")
    yield "rule-book-with-a-joker"
    rig.click("close", "close", "choose", "house_rules")
    for group in ("trumps", "play", "points"):
        rig.click(f"group:{group}")
        yield f"house-rules-much-changed-{group}"
    rig.click("close", "preset:steal-kitty", "back", "menu", "rules", "chapter:kitty")
    yield "rule-book-stealing"
    rig.click("close", "close", "choose", "preset:standard", "back")


def preset_screens(rig):
    yield from _choosing(rig)
    rig.settings.counter_open = True
    for preset in FOR_FOUR[2:]:
        for name in ("burying", "playing", "scoring"):
            sit(rig, position(preset, name))
            yield f"{preset}-{name}"
    for preset, name in (
        ("two-decks", "declaring"),
        ("steal-kitty", "stealing"),
        ("steal-kitty", "stolen"),
        ("four-whole-decks", "bomb"),
        ("with-a-joker", "joker"),
        ("with-a-joker", "turned"),
        ("two-decks", "no-trump"),
    ):
        sit(rig, position(preset, name, 1))
        yield f"{preset}-{name}"
    rig.click("counter_large")
    yield "no-trump-counter"
    sit(rig, position("with-a-joker", "turned"))
    yield "turned-as-dealer"
    sit(rig, position("constant-twos", "playing"))
    rig.click("counter_large")
    yield "constant-twos-counter"
    sit(rig, position("four-whole-decks", "burying"), open_hands=True)
    yield "four-whole-decks-open-hands"
    rig.click("open_hand:2")
    yield "four-whole-decks-open-hands-large"
