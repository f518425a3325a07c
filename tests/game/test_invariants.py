"""What holds for every listed game, under random rules and random play."""

import random
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import msgspec
import pytest

from engine.games import BOT_LEVELS
from game.games import GAMES
from game.players import Player
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.settings import Settings
from game.storage.saved_match import SavedMatch
from tests.support.high_card import HIGH_CARD
from tests.support.random_play import RANDOM_PLAY

ALL = {**GAMES, HIGH_CARD.name: HIGH_CARD}
SAMPLED = 12
pytestmark = pytest.mark.parametrize(("name", "seed"), [(name, seed) for name in ALL for seed in range(4)])


@cache
def played(name, seed):
    """The match after each step of two deals."""
    game, play, chance = ALL[name], RANDOM_PLAY[name], random.Random(seed)
    match = game.with_deal_limit(game.new_match(play.setup(chance)).match, 2)
    bots = [SimpleNamespace(choose=lambda view: play.action(view, chance))] * game.seats(match)
    return list(game.self_play(match, bots, seed))


def sample(name, seed):
    """Some of the points at which the deal waits for a seat."""
    waiting = [it for it in played(name, seed) if ALL[name].deals(it)[-1].to_act]
    return random.Random(seed).sample(waiting, min(SAMPLED, len(waiting)))


def test_a_legal_move_applies_and_changes_nothing_that_came_before(name, seed):
    game, chance = ALL[name], random.Random(seed)
    for match in sample(name, seed):
        before, seat = game.to_record(match), chance.choice(game.deals(match)[-1].to_act)
        view = game.view_of(match, seat)
        for action in (
            RANDOM_PLAY[name].action(view, chance),
            game.make_bot(BOT_LEVELS[0], 0, 1).choose(view),
        ):
            assert game.check(match, action) is None
            assert game.apply(match, action) != match and game.to_record(match) == before
    assert game.is_over(played(name, seed)[-1])


def test_a_view_is_the_same_wherever_the_hidden_cards_lie(name, seed):
    game, chance, differed = ALL[name], random.Random(seed), 0
    early = [it for it in played(name, seed)[:40:8] if not game.deals(it)[-1].is_over]
    for match in (*early, *sample(name, seed)):
        for seat in (None, *range(game.seats(match))):
            other = RANDOM_PLAY[name].swap_hidden(match, seat, chance)
            assert game.view_of(other, seat) == game.view_of(match, seat)
            differed += other != match
    assert differed


def test_records_and_views_come_back_whole_from_json(name, seed):
    game = ALL[name]
    ends = [it for it in played(name, seed) if game.deals(it)[-1].is_over]
    for match in (*sample(name, seed)[:4], *ends):
        record = msgspec.json.decode(msgspec.json.encode(game.to_record(match)))
        assert game.from_record(record) == match
        assert game.wire.view.decode(game.wire.view.encode(view := game.view_of(match, 0))) == view


def test_the_history_of_a_deal_has_every_point_that_it_waited_at(name, seed):
    game, states = ALL[name], played(name, seed)
    history = list(game.history(states[-1]))
    last_deal = [it for it in sample(name, seed) if len(game.deals(it)) == len(game.deals(states[-1]))]
    assert all(it in history for it in last_deal) and history[-1] == states[-1]
    progress = [game.wire.progress(game.view_of(it, 0)) for it in history]
    assert all(earlier <= later for earlier, later in pairwise(progress))


def test_undo_restores_the_match_or_if_it_is_not_offered_changes_nothing(name, seed):
    game, chance = ALL[name], random.Random(seed)
    for match in sample(name, seed):
        seat, seats = game.deals(match)[-1].to_act[0], range(game.seats(match))
        players = tuple(Player("person" if at == seat else "computer") for at in seats)
        room = Room(
            SavedMatch(game, "undo", match, players),
            Pace(Settings()),
            Saver.nowhere(),
            Thinker(threaded=False),
        )
        client = TableClient(room)
        client.act(RANDOM_PLAY[name].action(client.view, chance))
        client.receive()
        after, is_offered = room.saved.match, client.state.can_undo
        client.send(m.Undo())
        assert after != match
        if not is_offered:
            assert room.saved.match == after
        elif game.view_of(match, seat).phase == game.view_of(after, seat).phase:
            assert room.saved.match == match


def test_a_deal_prints_as_one_short_line(name, seed):
    lines = [repr(ALL[name].deals(match)[-1]) for match in sample(name, seed)]
    assert all(len(line) < 250 and "\n" not in line for line in lines)
