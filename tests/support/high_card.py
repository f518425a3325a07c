"""A whole game in one file: each seat gets two cards and shows one, and the highest card wins."""

from types import SimpleNamespace

import msgspec
from msgspec.structs import replace

from engine.cards import InputError
from engine.jsondata import convert
from engine.shuffle import Stream
from game.players import Player, Players, Setup
from game.plugin import GamePlugin
from game.rooms.turns import TurnPolicy
from game.storage.saved_match import SavedMatch, Summary, fresh_id
from game.wire import Codec, WireFormat

DECK = tuple(f"{rank}S" for rank in "23456789")


class Show(msgspec.Struct, frozen=True):
    seat: int
    card: str


class Shuffle(msgspec.Struct, frozen=True):
    deck: tuple[str, ...]


class Deal(msgspec.Struct, frozen=True):
    shuffle: Shuffle
    seats: int
    actions: tuple[Show, ...] = ()

    @property
    def is_over(self):
        return len(self.actions) == self.seats

    @property
    def to_act(self):
        return () if self.is_over else (len(self.actions),)

    def hand(self, seat):
        return () if seat is None else self.shuffle.deck[2 * seat :][:2]


class Match(msgspec.Struct, frozen=True):
    seats: int
    limit: int
    deals: tuple[Deal, ...] = ()


class View(msgspec.Struct, frozen=True):
    deal_number: int
    hand: tuple[str, ...]
    shown: tuple[Show, ...]
    winner: int | None
    phase = "showing"

    @property
    def is_over(self):
        return self.winner is not None

    @property
    def is_secret(self):
        return not self.is_over


class HighCardSetup(Setup, frozen=True, kw_only=True):
    players: Players = (Player("person"), Player(), Player())


class HighCardSummary(Summary, frozen=True, kw_only=True, tag="high-card"):
    is_over: bool


class Turns(TurnPolicy):
    def take_due(self):
        hand = self.saved.deals[-1].hand
        return next(
            (Show(seat, max(hand(seat))) for seat in self.waiting_for() if self.is_computer(seat)), None
        )


class Wire(WireFormat):
    action_type, deal_form, view, refusal = Show, Deal, Codec(View, View), Codec(str, str)

    def progress(self, view):
        return len(view.shown)

    def cards_dealt(self, view):
        return view.hand


class HighCard(GamePlugin):
    name, record_format = "high-card", "tieniu-high-card"
    setup_type, summary_type, turn_policy, wire = HighCardSetup, HighCardSummary, Turns, Wire()

    def seats(self, match):
        return match.seats

    def deals(self, match):
        return match.deals

    def is_over(self, match):
        return self.finished_deals(match) == match.limit

    def deal_limit(self, match):
        return match.limit

    def with_deal_limit(self, match, limit):
        return replace(match, limit=limit)

    def up_to(self, match, count):
        return replace(match, deals=match.deals[:count])

    def next_deal(self, match, seed):
        deck = Stream(None if seed is None else f"{seed}/{len(match.deals)}").shuffled(DECK)
        return replace(match, deals=(*match.deals, Deal(Shuffle(deck), match.seats)))

    def check(self, match, action):
        if action.seat not in match.deals[-1].to_act:
            return "not_your_turn"
        return None if action.card in match.deals[-1].hand(action.seat) else "not_held"

    def refusal(self, code):
        return code

    def apply(self, match, action):
        return self._with_actions(match, (*match.deals[-1].actions, action))

    def _with_actions(self, match, actions):
        return replace(match, deals=(*match.deals[:-1], replace(match.deals[-1], actions=actions)))

    def view_of(self, match, seat):
        deal = match.deals[-1]
        winner = max(deal.actions, key=lambda show: show.card).seat if deal.is_over else None
        return View(len(match.deals), deal.hand(seat), deal.actions, winner)

    def history(self, match):
        actions = match.deals[-1].actions
        return (self._with_actions(match, actions[:count]) for count in range(len(actions) + 1))

    def to_record(self, match):
        return {"format": self.record_format, **msgspec.to_builtins(match)}

    def from_record(self, data):
        match = convert(data, Match)
        for number, deal in enumerate(match.deals, 1):
            for before, action in zip(self.history(self.up_to(match, number)), deal.actions, strict=False):
                if refusal := self.check(before, action):
                    raise InputError(refusal)
        return match

    def make_bot(self, level, seed, think_ms, stopped=bool):
        return SimpleNamespace(choose=lambda view: Show(len(view.shown), max(view.hand)))

    def new_match(self, setup):
        return SavedMatch(self, fresh_id(), Match(len(setup.players), 2), setup.players, planned_deals=2)

    def setup_of(self, saved):
        return HighCardSetup(players=saved.players)

    def summary_of(self, saved):
        return HighCardSummary(is_over=saved.is_over, **saved.common_summary)


HIGH_CARD = HighCard()
