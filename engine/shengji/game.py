"""Shengji as a `Game`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from engine.games import Bot, Event, Game, Stopped
from engine.ladder import Rival, rung_of
from engine.shengji import deal as deals
from engine.shengji import events, record
from engine.shengji import match as matches
from engine.shengji.actions import Action, Declare
from engine.shengji.bots.master.player import Master
from engine.shengji.bots.players import Beginner, Fallible, Regular
from engine.shengji.deal import Deal
from engine.shengji.match import Match, with_deal
from engine.shengji.numbers import number_of
from engine.shengji.refusals import Code, Refusal
from engine.shengji.scoring import Result
from engine.shengji.view import Phase, SeatView


class Shengji(Game[Match, SeatView]):
    name, record_format = "shengji", record.FORMAT

    def seats(self, match: Match) -> int:
        return match.rules.seats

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
        return Refusal(Code(code))

    def apply(self, match: Match, action: Action) -> Match:
        return with_deal(match, deals.apply(match.deal, action))

    def view_of(self, match: Match, seat: int | None) -> SeatView:
        return matches.view_of(match, seat)

    def history(self, match: Match) -> Iterator[Match]:
        deal = match.deal
        state = deals.new_deal(deal.rules, deal.shuffle, deal.levels, first_deal=deal.first_deal)
        for before, action in zip(deals.history(deal), (*deal.actions, None), strict=True):
            while state.dealt < before.dealt:
                yield with_deal(match, state)
                state = deals.deal_cards(state, state.dealt + 1)
            yield with_deal(match, before)
            state = deals.apply(before, action) if isinstance(action, Declare) else before

    def to_record(self, match: Match) -> dict[str, Any]:
        return record.to_record(match)

    def from_record(self, data: object) -> Match:
        return record.from_record(data)

    def events_of(self, after: Match, action: Action) -> tuple[Event, ...]:
        return events.events_of(action, matches.view_of(after, None))

    def results(self, match: Match) -> tuple[Result, ...]:
        return tuple(result for deal in match.deals if (result := record.result_of(deal)))

    def deal_code(self, match: Match) -> str:
        return number_of(match.deal) if match.deal.is_over else ""

    def make_bot(self, level: str, seed: int | None, think_ms: int | None, stopped: Stopped = bool) -> Bot:
        if rung := rung_of(level):
            return Rival(rung, seed, Fallible, Master(seed, think_ms, stopped))
        if level == "master":
            return Master(seed, think_ms, stopped)
        return Beginner(seed) if level == "beginner" else Regular()

    def step(self, match: Match, bots: Sequence[Bot]) -> Match:
        """While cards go out: one card, and its receiver's chance to declare. A Pass then means "not yet"."""
        deal = match.deal
        if deal.phase is not Phase.DEALING:
            return super().step(match, bots)
        seat = (deal.shuffle.first + deal.dealt) % deal.rules.seats
        match = with_deal(match, deals.deal_cards(deal, deal.dealt + 1))
        view = self.view_of(match, seat)
        if view.declarable and isinstance(action := bots[seat].choose(view), Declare):
            return self.apply(match, action)
        return match
