"""Guandan, as the rest of the game sees it."""

from collections.abc import Iterator

from engine.cards import rank_label
from engine.games import Stopped
from engine.guandan import numbers
from engine.guandan.actions import Action, Pass, Play, cards_of
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.question import has_choice, is_whole_deal
from engine.guandan.bots.slips import slip_of
from engine.guandan.coach.grading import grade
from engine.guandan.coach.hints import Advice, hints
from engine.guandan.coach.thresholds import COSTLY, SLIP_SHARE
from engine.guandan.deal import Deal
from engine.guandan.game import Guandan
from engine.guandan.match import Match, next_standing
from engine.guandan.order import rank_of
from engine.guandan.rules import SEATS, side_of
from engine.guandan.view import SeatView
from engine.review import Verdict
from game.guandan import credits
from game.guandan.calls import call_words
from game.guandan.controller import GuandanController
from game.guandan.events import GuandanEvents
from game.guandan.judge import JUDGE_OPS
from game.guandan.matches import GuandanSetup, GuandanSummary
from game.guandan.options import USUAL_DEALS, house_rule_names, match_options
from game.guandan.presenter import GuandanPresenter
from game.guandan.turns import GuandanTurns
from game.guandan.wire import GuandanWire
from game.i18n import _
from game.players import Player
from game.plugin import GamePlugin
from game.rewards.ledger import Earned
from game.settings import Strictness
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.tables import Tables
from game.table.options import ChangeSetup, Option, level_option
from game.words import wording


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
    setup_type, summary_type, result_type = GuandanSetup, GuandanSummary, credits.DealResult
    turn_policy = GuandanTurns
    wire = GuandanWire()
    controller = GuandanController
    presenter = GuandanPresenter
    number_lengths = (numbers.LENGTH,)
    judge_ops, events = JUDGE_OPS, GuandanEvents()
    record_keys = ("planned_deals", "seated", "event", "known_cards", "online", "imported")

    @property
    def title(self) -> str:
        return _("Guandan")

    def setup_words(self, setup: GuandanSetup) -> list[str]:
        level = wording.bot_level_name(setup.players[0].level)
        return [*house_rule_names(setup.rules), wording.length_name(setup.max_deals), level]

    def usual_setup(self) -> GuandanSetup:
        return GuandanSetup(players=(Player(),) * SEATS, max_deals=USUAL_DEALS)

    def setup_options(self, setup: GuandanSetup, change: ChangeSetup) -> list[Option]:
        return [*match_options(setup, change), level_option(setup, change)]

    def side_of(self, setup: GuandanSetup, seat: int) -> int:
        return side_of(seat)

    def numbered_match(self, digits: str) -> Match:
        return numbers.deal_for(digits)

    def deal_alone(self, match: Match, index: int) -> Match:
        return numbers.dealt_again(match.deals[index])

    def credit(self, tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
        return credits.credit_deals(tables, saved, at)

    def calls(self) -> dict[str, str]:
        return call_words()

    def clock_factor(self, view: SeatView) -> int:
        """Twenty-seven fresh cards take time to sort."""
        return 2 if view.table is None or len(view.table.plays) < SEATS else 1

    def hints(
        self, view: SeatView, think_ms: int | None, stopped: Stopped, taught: tuple[str, ...] | None
    ) -> list[Advice]:
        return hints(view, think_ms, stopped, is_pupil=taught is not None)

    def follows(self, action: Action, advice: Advice | Verdict) -> bool:
        advised = advice.best if isinstance(advice, Verdict) else advice.action
        return sorted(map(rank_of, cards_of(action))) == sorted(map(rank_of, cards_of(advised)))

    def actions_made(self, match: Match) -> int:
        return len(match.deal.actions)

    def is_tutored(self, view: SeatView, action: Action) -> bool:
        return is_whole_deal(view) and has_choice(view)

    def objection(
        self, view: SeatView, action: Action, strictness: Strictness, think_ms: int | None, stopped: Stopped
    ) -> Verdict | None:
        verdict = grade(view, action, think_ms, stopped)
        is_slip = isinstance(action, Play | Pass) and slip_of(action, Memory(view))
        least = COSTLY[strictness] * (SLIP_SHARE if is_slip else 1)
        return verdict if verdict.is_mistake and verdict.cost >= least else None

    def new_match(self, setup: GuandanSetup) -> SavedMatch[Match]:
        match = Match(rules=setup.rules, max_deals=setup.max_deals)
        return SavedMatch(self, fresh_id(), match, setup.players, planned_deals=setup.max_deals)

    def setup_of(self, saved: SavedMatch[Match]) -> GuandanSetup:
        return GuandanSetup(players=saved.players, rules=saved.match.rules, max_deals=saved.planned_deals)

    def summary_of(self, saved: SavedMatch[Match]) -> GuandanSummary:
        finished = saved.finished_deals
        standing = next_standing(self.up_to(saved.match, finished))
        return GuandanSummary(
            levels=standing.levels,
            level=standing.level,
            finished_deals=finished,
            winner=saved.match.winner,
            known_cards=saved.known_cards,
            **saved.common_summary,
        )

    def report(self, match: Match) -> Iterator[str]:
        for number, deal in enumerate(match.deals, 1):
            yield f"deal {number}: {_deal_line(deal)}"
        if not match.deals:
            yield "the record holds no deals"
        if match.winner is not None:
            yield f"side {match.winner} wins the match"


GUANDAN = GuandanPlugin()
