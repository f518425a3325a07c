"""Guandan's self-play, as the trainer takes it."""

import random
import statistics
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from engine.guandan.kernel.bridge import LAYOUT, orders
from engine.guandan.kernel.constants import (
    DECK_SIZE,
    MAX_FEATURES,
    MAX_MOVE_FEATURES,
    MAX_MOVES,
    OUTCOMES,
    SEATS,
)
from engine.guandan.kernel.log import Log
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.selfplay import SelfPlay
from engine.guandan.kernel.trials import Trials
from engine.guandan.kernel.worlds import Worlds
from engine.search.network import Network
from engine.search.weights_file import Layout
from tools.training.guandan.loss import Batch, loss_of
from tools.training.trainer import DEVICE
from tools.training.weights import Weights

_CHOICES_A_BATCH = 500
# A row is used far more rarely than a dense layer.
_ROW_RATE_FACTOR = 4.0


class GuandanTask(NamedTuple):
    """`horizon` is in tricks, and `temperature`, that of the play itself, in levels."""

    horizon: int = 1
    temperature: float = 0.02
    layout: Layout = LAYOUT

    def rate_factors(self) -> Weights:
        return Weights(torch.tensor(_ROW_RATE_FACTOR), torch.tensor(1.0), torch.tensor(1.0))

    def new_worker(self, network: bytes, seed: str) -> "GuandanWorker":
        return GuandanWorker(self, Network(network, LAYOUT), seed)

    def comparison(self, network: bytes, first: bytes) -> str:
        """The policy's lead, without search, in levels a deal."""
        new, old = (Policy(Network(each, LAYOUT), orders()) for each in (network, first))
        play = SelfPlay()
        return f"{statistics.fmean(play.duel(new, old, seed) for seed in range(2000)):+.2f}"


def _buffers() -> Batch:
    """With room for the longest deals. Memory that is never written to costs nothing."""
    choices, leads = _CHOICES_A_BATCH + SEATS * DECK_SIZE, _CHOICES_A_BATCH * DECK_SIZE

    def bags(count: int, rows: int) -> tuple[Any, Any]:
        return np.zeros(count * rows, np.intc), np.zeros(count, np.intc)

    return Batch(
        states=bags(choices, MAX_FEATURES),
        moves=bags(choices * MAX_MOVES, MAX_MOVE_FEATURES),
        hands=bags(leads * SEATS, MAX_FEATURES),
        counts=np.zeros(choices, np.intc),
        gains=np.zeros(choices * MAX_MOVES, np.float32),
        targets=np.zeros((leads, OUTCOMES), np.float32),
    )


class GuandanWorker:
    def __init__(self, task: GuandanTask, network: Network, seed: str) -> None:
        self._chance, self._buffers = random.Random(seed), _buffers()
        self.policy, self.trials = Policy(network, orders()), Trials(network, orders(), Worlds(orders(), 0))
        self.trials.horizon = task.horizon
        self._log = Log(SelfPlay(task.temperature), self.policy, self.trials, self._buffers)

    def use(self, network: bytes, older_networks: Sequence[bytes]) -> None:
        latest = Network(network, LAYOUT)
        for user in (self.policy, self.trials.policy, self.trials.critic):
            user.use(latest)

    def new_batch(self) -> Batch:
        log, buffers = self._log, self._buffers
        log.fill(_CHOICES_A_BATCH, self._chance.getrandbits(62))

        def tensor(array: Any, count: int) -> Tensor:
            return torch.from_numpy(array[:count]).to(DEVICE)

        def bags(name: str) -> tuple[Tensor, Tensor]:
            (rows, starts), filled = getattr(buffers, name), getattr(log, name)
            return tensor(rows, filled.size), tensor(starts, filled.count)

        return Batch(
            states=bags("states"),
            moves=bags("moves"),
            hands=bags("hands"),
            counts=tensor(buffers.counts, log.choices).long(),
            gains=tensor(buffers.gains, log.moves.count),
            targets=tensor(buffers.targets, log.leads),
        )

    def loss_of_new_batch(self, weights: Weights, progress: float) -> tuple[Tensor, dict[str, float]]:
        return loss_of(weights, self.new_batch())
