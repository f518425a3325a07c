"""Niuniu as a `Game`. Its rounds are the deals."""

import random
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from engine.games import Bot, Game, Stopped
from engine.niuniu import match as matches
from engine.niuniu import record
from engine.niuniu import round as rounds
from engine.niuniu.actions import Action, Refusal
from engine.niuniu.match import Match, begin_round, next_round, with_round
from engine.niuniu.player import NiuniuBot
from engine.niuniu.round import Round
from engine.niuniu.view import SeatView


class Niuniu(Game[Match, SeatView]):
    name, record_format, deals_key = "niuniu", record.FORMAT, "rounds"

    def seats(self, match: Match) -> int:
        return match.seats

    def deals(self, match: Match) -> tuple[Round, ...]:
        return match.rounds

    def is_over(self, match: Match) -> bool:
        return match.is_over

    def deal_limit(self, match: Match) -> int:
        return match.max_rounds

    def with_deal_limit(self, match: Match, limit: int | None) -> Match:
        return replace(match, max_rounds=limit or match.max_rounds)

    def up_to(self, match: Match, count: int) -> Match:
        return replace(match, rounds=match.rounds[:count])

    def next_deal(self, match: Match, seed: int | str | None) -> Match:
        return next_round(match, seed)

    def check(self, match: Match, action: Action) -> Refusal | None:
        return rounds.check(match.round, action)

    def refusal(self, code: str) -> Refusal:
        return Refusal(code)

    def apply(self, match: Match, action: Action) -> Match:
        return with_round(match, rounds.apply(match.round, action))

    def view_of(self, match: Match, seat: int | None) -> SeatView:
        return matches.view_of(match, seat)

    def history(self, match: Match) -> Iterator[Match]:
        start = begin_round(replace(match, rounds=match.rounds[:-1]), match.round.shuffle)
        return accumulate(match.round.actions, self.apply, initial=start)

    def to_record(self, match: Match) -> dict[str, Any]:
        return record.to_record(match)

    def from_record(self, data: object) -> Match:
        return record.from_record(data)

    def make_bot(self, level: str, seed: int | None, think_ms: int | None, stopped: Stopped = bool) -> Bot:
        return NiuniuBot(random.Random(seed))
