"""Shengji, as the rest of the game sees it."""

import secrets
from collections.abc import Iterator

from msgspec.structs import replace

from engine.cards import rank_label
from engine.games import Stopped
from engine.review import Verdict
from engine.shengji.actions import Action, Bury, Play
from engine.shengji.coach.evaluation import calls_of, cards_of, is_same
from engine.shengji.coach.grading import REVIEW_MS, grade
from engine.shengji.coach.hints import Advice, has_choice, hints
from engine.shengji.coach.thresholds import COSTLY, scaled
from engine.shengji.deal import Deal
from engine.shengji.game import Shengji
from engine.shengji.match import Match, Start
from engine.shengji.numbers import LENGTH, LONG_LENGTH, deal_for, dealt_again
from engine.shengji.presets import PRESETS
from engine.shengji.record import result_of
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.plugin import GamePlugin
from game.rewards.ledger import Earned
from game.settings import Strictness
from game.shengji import credits
from game.shengji.calls import call_words
from game.shengji.captions.sides import team_of
from game.shengji.controller import ShengjiController
from game.shengji.events import ShengjiEvents
from game.shengji.hosting import USUAL_DEALS, hosting_options
from game.shengji.judge import JUDGE_OPS
from game.shengji.matches import ShengjiSetup, ShengjiSummary
from game.shengji.page.presenter import ShengjiPresenter
from game.shengji.turns import ShengjiTurns
from game.shengji.wire import ShengjiWire
from game.shengji.words.presets import rules_name
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.tables import Tables
from game.table.options import ChangeSetup, Option
from game.words import wording


class ShengjiPlugin(Shengji, GamePlugin[Match, SeatView]):
    setup_type, summary_type, result_type = ShengjiSetup, ShengjiSummary, credits.DealResult
    turn_policy = ShengjiTurns
    wire = ShengjiWire()
    controller = ShengjiController
    presenter = ShengjiPresenter
    number_lengths = (LENGTH, LONG_LENGTH)
    judge_ops, events = JUDGE_OPS, ShengjiEvents()
    record_keys = ("open_hands", "planned_deals", "seated", "event", "known_cards", "online", "imported")

    @property
    def title(self) -> str:
        return _("Shengji")

    def setup_words(self, setup: ShengjiSetup) -> list[str]:
        level = wording.bot_level_name(setup.players[0].level)
        return [rules_name(setup.rules), wording.length_name(setup.deal_limit), level]

    def usual_setup(self) -> ShengjiSetup:
        return replace(ShengjiSetup(max_deals=USUAL_DEALS), players=super().usual_setup().players)

    def setup_options(self, setup: ShengjiSetup, change: ChangeSetup) -> list[Option]:
        return hosting_options(setup, change, {it: rules_name(it) for it in (*PRESETS.values(), setup.rules)})

    def side_of(self, setup: ShengjiSetup, seat: int) -> int | None:
        return team_of(setup.rules, seat)

    def new_match(self, setup: ShengjiSetup) -> SavedMatch[Match]:
        rules, start = setup.rules, None
        if setup.levels != rules.first_levels or setup.dealer is not None:
            start = Start(
                setup.levels, secrets.randbelow(rules.seats) if setup.dealer is None else setup.dealer
            )
        match = Match(rules=rules, start=start, max_deals=setup.deal_limit)
        return SavedMatch(self, fresh_id(), match, setup.players, setup.open_hands, setup.deal_limit)

    def numbered_match(self, digits: str) -> Match:
        return deal_for(digits)

    def deal_alone(self, match: Match, index: int) -> Match:
        return dealt_again(match.deals[index])

    def setup_of(self, saved: SavedMatch[Match]) -> ShengjiSetup:
        rules, start = saved.match.rules, saved.match.start
        return ShengjiSetup(
            players=saved.players,
            rules=rules,
            levels=start.levels if start else rules.first_levels,
            dealer=start.dealer if start else None,
            max_deals=saved.planned_deals,
            open_hands=saved.open_hands,
        )

    def summary_of(self, saved: SavedMatch[Match]) -> ShengjiSummary:
        outcomes = [deal.outcome for deal in saved.match.deals if deal.outcome]
        deal = next((it for it in saved.match.deals[-1:] if it.phase is Phase.PLAYING), None)
        return ShengjiSummary(
            deal_number=max(1, len(saved.deals)),
            finished_deals=len(outcomes),
            levels=outcomes[-1].levels if outcomes else self.setup_of(saved).levels,
            winner=saved.match.winner,
            winners=saved.match.winners[1:],
            open_hands=saved.open_hands,
            known_cards=saved.known_cards,
            rules=saved.match.rules,
            trumps=(deal.trump, deal.level) if deal and deal.trump else None,
            tricks=len(deal.tricks) if deal else 0,
            points=deal.trick_points if deal else 0,
            **saved.common_summary,
        )

    def report(self, match: Match) -> Iterator[str]:
        for number, deal in enumerate(match.deals, 1):
            yield f"deal {number}: {_deal_line(deal)}"
        if not match.deals:
            yield "the record holds no deals"
        for side in match.winners:
            verb = "shares" if match.winners[1:] else "wins"
            yield f"{'seat' if match.rules.calls else 'side'} {side} {verb} the match"

    def credit(self, tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
        return credits.credit_deals(tables, saved, at)

    def calls(self) -> dict[str, str]:
        return call_words()

    def clock_factor(self, view: SeatView) -> int:
        return 2 if view.phase in (Phase.BURYING, Phase.CALLING) else 1

    def hints(
        self, view: SeatView, think_ms: int | None, stopped: Stopped, taught: tuple[str, ...] | None
    ) -> list[Advice]:
        return hints(view, think_ms, stopped, taught)

    def follows(self, action: Action, advice: Advice | Verdict) -> bool:
        if isinstance(advice, Verdict):
            return is_same(action, advice.best)
        return (sorted(cards_of(action)), calls_of(action)) == (sorted(advice.cards), advice.calls)

    def actions_made(self, match: Match) -> int:
        return len(match.deal.actions)

    def is_tutored(self, view: SeatView, action: Action) -> bool:
        return isinstance(action, Bury | Play) and has_choice(view)

    def objection(
        self, view: SeatView, action: Action, strictness: Strictness, think_ms: int | None, stopped: Stopped
    ) -> Verdict | None:
        verdict = grade(view, action, think_ms or REVIEW_MS, stopped)
        return (
            verdict if verdict.is_mistake and verdict.cost >= scaled(COSTLY[strictness], view.rules) else None
        )


def _deal_line(deal: Deal) -> str:
    result = result_of(deal)
    if result is None or deal.outcome is None:
        return f"unfinished, legal so far ({len(deal.actions)} actions)"
    friends = "" if result.friends is None else f"friends {' '.join(map(str, result.friends)) or 'none'}, "
    return (
        f"dealer {result.dealer}, {friends}level {rank_label(result.level)}, trump {result.trump}, "
        f"{result.points} points, {'held' if deal.outcome.held else 'taken over'}; "
        f"levels {'-'.join(map(rank_label, result.levels))}, next dealer {result.next_dealer}"
    )


SHENGJI = ShengjiPlugin()
