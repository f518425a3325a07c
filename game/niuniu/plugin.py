"""Niuniu, as the rest of the game sees it."""

from collections.abc import Iterator
from types import MappingProxyType

from msgspec.structs import replace

from engine.games import Stopped
from engine.niuniu.game import Niuniu
from engine.niuniu.hands import Kind
from engine.niuniu.match import Match
from engine.niuniu.player import Advice, advise
from engine.niuniu.rules import SEAT_COUNTS, Mode
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu.controller import NiuniuController
from game.niuniu.credits import credit_rounds
from game.niuniu.judge import CompareHands
from game.niuniu.matches import NIUNIU_LENGTHS, NiuniuSetup, NiuniuSummary
from game.niuniu.presenter import NiuniuPresenter
from game.niuniu.turns import NiuniuTurns
from game.niuniu.wire import NiuniuWire
from game.niuniu.words import kind_name, mode_name
from game.players import Player
from game.plugin import GamePlugin
from game.rewards.ledger import Earned
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.tables import Tables
from game.table.options import ChangeSetup, Option


class NiuniuPlugin(Niuniu, GamePlugin[Match, SeatView]):
    setup_type, summary_type = NiuniuSetup, NiuniuSummary
    turn_policy, wire, controller, presenter = NiuniuTurns, NiuniuWire(), NiuniuController, NiuniuPresenter
    judge_ops = MappingProxyType({"niuniu": CompareHands})

    @property
    def title(self) -> str:
        return _("Niuniu")

    def setup_words(self, setup: NiuniuSetup) -> list[str]:
        rounds = _("{count} rounds").format(count=setup.rounds)
        return [mode_name(setup.rules.mode), rounds, "" if setup.rules.specials else _("no special hands")]

    def setup_options(self, setup: NiuniuSetup, change: ChangeSetup) -> list[Option]:
        def choose_mode(mode: Mode) -> None:
            change(rules=replace(setup.rules, mode=mode))

        modes = [(it, mode_name(it)) for it in Mode]
        counts, lengths = ([(it, str(it)) for it in values] for values in (SEAT_COUNTS, NIUNIU_LENGTHS))
        return [
            Option("mode", _("Mode"), modes, setup.rules.mode, choose_mode),
            Option(
                "seats", _("Players"), counts, len(setup.players), lambda it: change(players=(Player(),) * it)
            ),
            Option("rounds", _("Rounds"), lengths, setup.rounds, lambda it: change(rounds=it)),
        ]

    def new_match(self, setup: NiuniuSetup) -> SavedMatch[Match]:
        match = Match(rules=setup.rules, seats=len(setup.players), max_rounds=setup.rounds)
        return SavedMatch(self, fresh_id(), match, setup.players, planned_deals=setup.rounds)

    def setup_of(self, saved: SavedMatch[Match]) -> NiuniuSetup:
        rounds = next((it for it in NIUNIU_LENGTHS if it >= saved.match.max_rounds), NIUNIU_LENGTHS[-1])
        return NiuniuSetup(players=saved.players, rules=saved.match.rules, rounds=rounds)

    def summary_of(self, saved: SavedMatch[Match]) -> NiuniuSummary:
        match = saved.match
        return NiuniuSummary(
            mode=match.rules.mode,
            finished_rounds=len(match.gains),
            max_rounds=match.max_rounds,
            scores=match.scores,
            **saved.common_summary,
        )

    def report(self, match: Match) -> Iterator[str]:
        for number, state in enumerate(match.rounds, 1):
            hands = ", ".join(f"{hand.kind.label} {hand.gain:+}" for hand in state.shown)
            banker = "no banker" if state.banker is None else f"banker {state.banker}"
            yield f"round {number}: " + (f"{banker}; {hands}" if hands else "unfinished, legal so far")
        yield " ".join(["scores:", *(f"{score:+}" for score in match.scores)])

    def credit(self, tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
        return credit_rounds(tables, saved, at)

    def calls(self) -> dict[str, str]:
        return {
            **{kind.label: kind_name(kind) for kind in Kind},
            "bid": _("I'll take the bank!"),
            "no-bid": _("Not me."),
            "takes-all": _("The banker takes all!"),
            "pays-all": _("The banker pays all!"),
        }

    def hints(
        self, view: SeatView, think_ms: int | None, stopped: Stopped, taught: tuple[str, ...] | None
    ) -> list[Advice]:
        return [] if view.phase is Phase.SHOWING else [advise(view)]


NIUNIU = NiuniuPlugin()
