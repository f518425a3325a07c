"""Shengji's self-play, as the trainer takes it."""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import torch

from engine.search.network import Network
from engine.search.weights_file import Layout
from engine.shengji.kernel.branches import Branches
from engine.shengji.kernel.bridge import LAYOUT, empty_table
from engine.shengji.kernel.log import Log
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.kernel.table import Table
from engine.shengji.presets import PRESETS, random_rules
from tools.bench.duel import duel, kernel_player
from tools.training.shengji.batch import Batch, buffers_for, logged
from tools.training.shengji.loss import Loss, loss_of
from tools.training.trainer import DEVICE
from tools.training.weights import Weights

# Of every hundred choices. The rest are under random house rules.
_SHARES = {
    "standard": 20,
    "tractor": 9,
    "two-decks": 20,
    "constant-twos": 13,
    "with-a-joker": 4,
    "steal-kitty": 4,
    "three-decks": 3,
    "four-whole-decks": 3,
    "one-deck": 2,
    "find-friends": 9,
    "find-friends-6": 2,
    "find-friends-7": 2,
    "find-friends-8": 2,
    "three-a-side": 2,
}
_COMPARED = ("standard", "two-decks", "constant-twos")
_CHOICES_A_BATCH, _CHOICES_A_RULE = 1000, 100
_BRANCH_TRICKS, _BRANCH_TEMPERATURE = 4, 4.0
# A row is used far more rarely than a dense layer.
_ROW_RATE_FACTOR = 4.0
_older_network = lru_cache(maxsize=8)(partial(Network, layout=LAYOUT))


def preset_mix() -> list[str]:
    return list(Counter(_SHARES).elements())


def training_tables(chance: random.Random) -> list[Table]:
    """One in ten has its line moved, as the last deal of a short match moves it."""
    mix = [PRESETS[name] for name in preset_mix()] * 10
    mix += [random_rules(chance.randrange, any_table=number % 2 == 0) for number in range(1000 - len(mix))]
    tables = list(map(empty_table, mix))
    for rules in (table.rules for table in chance.sample(tables, len(tables) // 10)):
        rules.takeover = chance.choice((rules.takeover // 2, rules.takeover + rules.level_step))
    return tables


class ShengjiTask(NamedTuple):
    """`branches` is how many moves to play on at each choice. `critic_rate` is a share of the policy's."""

    branches: int = 4
    entropy_bonus: tuple[float, float] = (0.003, 0.003)
    critic_rate: float = 0.15
    layout: Layout = LAYOUT

    def rate_factors(self) -> Weights:
        def factors(names: Sequence[str]) -> torch.Tensor:
            return torch.tensor([self.critic_rate if name.startswith("CRITIC") else 1.0 for name in names])

        rows, layers = factors(list(Counter(LAYOUT.rows).elements())), factors(LAYOUT.layers)
        return Weights(_ROW_RATE_FACTOR * rows[:, None], layers[:, None, None], layers[:, None])

    def new_worker(self, network: bytes, seed: str) -> "ShengjiWorker":
        return ShengjiWorker(self, Network(network, LAYOUT), seed)

    def comparison(self, network: bytes, first: bytes) -> str:
        """The policy's lead, without search, in points a deal."""
        players = [kernel_player(Network(each, LAYOUT), 0, 1) for each in (network, first)]
        results = {name: duel(PRESETS[name], players[0], players[1], range(4000)) for name in _COMPARED}
        return "; ".join(
            f"{name} {statistics.fmean(it[0] for it in each):+.1f}" for name, each in results.items()
        )


class ShengjiWorker:
    def __init__(self, task: ShengjiTask, network: Network, seed: str) -> None:
        self._task, self._chance = task, random.Random(seed)
        self._tables, self._deals = training_tables(self._chance), SelfPlay(self._chance.getrandbits(62))
        self._player = kernel_player(network, 0, self._chance.getrandbits(62))
        self._player.trials.horizon = _BRANCH_TRICKS
        self._older_policy, self._older = Policy(network, self._chance.getrandbits(62)), [network]
        branches = Branches(
            self._player.trials, task.branches, _BRANCH_TEMPERATURE, self._chance.getrandbits(62)
        )
        self._buffers = buffers_for(_CHOICES_A_BATCH)
        self._log = Log(self._buffers, branches)

    def use(self, network: bytes, older_networks: Sequence[bytes]) -> None:
        self._player.use(Network(network, LAYOUT))
        self._older = list(map(_older_network, older_networks))

    def new_batch(self) -> Batch:
        self._log.clear()
        self._older_policy.use(self._chance.choice(self._older))
        for goal in range(_CHOICES_A_RULE, _CHOICES_A_BATCH + 1, _CHOICES_A_RULE):
            table = self._chance.choice(self._tables)
            self._deals.record(table, self._player.policy, self._older_policy, self._log, goal)
        return logged(self._buffers, self._log, DEVICE)

    def loss_of_new_batch(self, weights: Weights, progress: float) -> Loss:
        first, last = self._task.entropy_bonus
        return loss_of(weights, self.new_batch(), first + (last - first) * progress)
