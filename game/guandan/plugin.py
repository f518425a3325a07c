"""Guandan, as the commands and storage see it."""

from collections.abc import Iterator

from engine.cards import rank_label
from engine.guandan.deal import Deal
from engine.guandan.game import Guandan
from engine.guandan.match import Match, next_standing
from engine.guandan.view import SeatView
from game.guandan.judge import JUDGE_OPS
from game.guandan.matches import GuandanSetup, GuandanSummary
from game.plugin import GamePlugin
from game.storage.saved_match import SavedMatch, fresh_id


def _deal_line(deal: Deal) -> str:
    level = f"level {rank_label(deal.standing.level)}"
    if deal.outcome is None:
        return f"{level}, unfinished, legal so far"
    order, levels = (
        " ".join(map(str, deal.table.final_order)),
        " and ".join(map(rank_label, deal.outcome.levels)),
    )
    return f"{level}, out in the order {order}; levels now {levels}"


class GuandanPlugin(Guandan, GamePlugin[Match, SeatView]):
    setup_type, summary_type, judge_ops = GuandanSetup, GuandanSummary, JUDGE_OPS

    def new_match(self, setup: GuandanSetup) -> SavedMatch[Match]:
        match = Match(rules=setup.rules, max_deals=setup.max_deals)
        return SavedMatch(self, fresh_id(), match, setup.players, planned_deals=setup.max_deals)

    def setup_of(self, saved: SavedMatch[Match]) -> GuandanSetup:
        return GuandanSetup(players=saved.players, rules=saved.match.rules, max_deals=saved.planned_deals)

    def summary_of(self, saved: SavedMatch[Match]) -> GuandanSummary:
        finished = saved.finished_deals
        levels = next_standing(self.up_to(saved.match, finished)).levels
        return GuandanSummary(
            levels=levels, finished_deals=finished, winner=saved.match.winner, **saved.common_summary
        )

    def report(self, match: Match) -> Iterator[str]:
        for number, deal in enumerate(match.deals, 1):
            yield f"deal {number}: {_deal_line(deal)}"
        if not match.deals:
            yield "the record holds no deals"
        if match.winner is not None:
            yield f"side {match.winner} wins the match"


GUANDAN = GuandanPlugin()
