"""Guandan as a `Game`."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from engine.games import Bot, Event, Game, Stopped
from engine.guandan import deal as deals
from engine.guandan import match as matches
from engine.guandan import record
from engine.guandan.actions import Action, Refusal
from engine.guandan.bots.master import Master
from engine.guandan.bots.players import Beginner, Fallible, Regular
from engine.guandan.deal import Deal
from engine.guandan.events import events_of
from engine.guandan.match import Match, begin_deal, with_deal
from engine.guandan.numbers import number_of
from engine.guandan.rules import SEATS
from engine.guandan.scoring import Result
from engine.guandan.view import SeatView
from engine.ladder import Rival, rung_of


class Guandan(Game[Match, SeatView]):
    name, record_format = "guandan", record.FORMAT

    def seats(self, match: Match) -> int:
        return SEATS

    def deals(self, match: Match) -> tuple[Deal, ...]:
        return match.deals

    def is_over(self, match: Match) -> bool:
        return match.winner is not None

    def deal_limit(self, match: Match) -> int | None:
        return match.max_deals

    def with_deal_limit(self, match: Match, limit: int | None) -> Match:
        return replace(match, max_deals=limit)

    def up_to(self, match: Match, count: int) -> Match:
        return replace(match, deals=match.deals[:count])

    def next_deal(self, match: Match, seed: int | str | None) -> Match:
        return matches.next_deal(match, seed)

    def check(self, match: Match, action: Action) -> Refusal | None:
        return deals.check(match.deal, action)

    def refusal(self, code: str) -> Refusal:
        return Refusal(code)

    def apply(self, match: Match, action: Action) -> Match:
        return with_deal(match, deals.apply(match.deal, action))

    def view_of(self, match: Match, seat: int | None) -> SeatView:
        return matches.view_of(match, seat)

    def history(self, match: Match) -> Iterator[Match]:
        start = begin_deal(replace(match, deals=match.deals[:-1]), match.deal.shuffle)
        return accumulate(match.deal.actions, self.apply, initial=start)

    def to_record(self, match: Match) -> dict[str, Any]:
        return record.to_record(match)

    def from_record(self, data: object) -> Match:
        return record.from_record(data)

    def events_of(self, after: Match, action: Action) -> tuple[Event, ...]:
        return tuple(events_of(action, after.deal.view_of(None)))

    def results(self, match: Match) -> tuple[Result, ...]:
        return tuple(filter(None, map(deals.result_of, match.deals)))

    def deal_code(self, match: Match) -> str:
        return number_of(match.deal) if match.deal.is_over else ""

    def make_bot(self, level: str, seed: int | None, think_ms: int | None, stopped: Stopped = bool) -> Bot:
        if rung := rung_of(level):
            return Rival(rung, seed, Fallible, Master(seed, think_ms, stopped))
        if level == "master":
            return Master(seed, think_ms, stopped)
        return Regular() if level == "regular" else Beginner()
