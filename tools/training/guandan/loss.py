"""What Guandan's policy and critic learn from a batch."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from engine.guandan.kernel.constants import LEVEL_SCORE, LOG_ODDS, OUTCOMES, SEATS
from engine.guandan.kernel.layout import LAYERS
from engine.search.constants import UNITS
from tools.training.layers import ONE, Layers, rectified
from tools.training.weights import Weights

_HANDS = ("CRITIC_LEADER", "CRITIC_SECOND", "CRITIC_THIRD", "CRITIC_FOURTH")
_POLICY_WEIGHT = 4.0
# Units that nothing else keeps from growing would overflow the kernel's sums.
_ACTIVITY = 2e-5
# The kernel skips a dense layer's inputs that are zero.
_DENSITY = 5e-5


class Batch(NamedTuple):
    """Bags are their rows, and where each begins. The kernel's Log explains the rest."""

    states: Any
    moves: Any
    hands: Any
    counts: Any
    gains: Any
    targets: Any


def policy_scores(net: Layers, batch: Batch) -> tuple[Tensor, Tensor]:
    """Each tried move's worth in levels, and the activity."""
    code = rectified(net.summed(batch.states))
    total = code + net.dense("POLICY_STATE", code)
    total = total + net.dense("POLICY_RESIDUAL", rectified(total))
    hidden, choice = rectified(total), torch.repeat_interleave(batch.counts)
    base, gate = net.dense("POLICY_MOVE_BASE", hidden), net.dense("POLICY_MOVE_GATE", hidden)
    units = (net.summed(batch.moves) + base.index_select(0, choice)).relu_()
    scores = (units * gate.index_select(0, choice)).sum(1) * (ONE * ONE / LEVEL_SCORE)
    return scores, total.square().sum() + base.square().sum() + gate.square().sum()


def critic_log_odds(net: Layers, batch: Batch) -> tuple[Tensor, Tensor]:
    """Of each outcome at each lead, and the activity."""
    codes = rectified(net.summed(batch.hands)).view(-1, SEATS, UNITS).unbind(1)
    total = torch.stack([net.dense(name, code) for name, code in zip(_HANDS, codes, strict=True)]).sum(0)
    for name in ("CRITIC_FIRST_RESIDUAL", "CRITIC_SECOND_RESIDUAL"):
        total = total + net.dense(name, rectified(total))
    return net.dense("CRITIC_OUTPUT", rectified(total))[:, :OUTCOMES] * (ONE / LOG_ODDS), total.square().sum()


def _centred(values: Tensor, batch: Batch) -> Tensor:
    """Less the mean of each choice, since only differences between its moves matter."""
    choice = torch.repeat_interleave(batch.counts)
    means: Tensor = values.new_zeros(len(batch.counts)).index_add(0, choice, values) / batch.counts
    return values - means.index_select(0, choice)


def loss_of(weights: Weights, batch: Batch) -> tuple[Tensor, dict[str, float]]:
    """The policy is fitted to the moves' gains by least squares, and the critic by cross-entropy."""
    net = Layers(weights, LAYERS)
    (scores, policy_activity), (log_odds, critic_activity) = (
        policy_scores(net, batch),
        critic_log_odds(net, batch),
    )
    squared = _centred(scores - batch.gains, batch).square().sum()
    entropy, density = -(batch.targets * log_odds.log_softmax(1)).sum(), net.density()
    total = (
        _POLICY_WEIGHT * squared
        + entropy
        + _ACTIVITY * (policy_activity + critic_activity)
        + _DENSITY * density
    )
    choices = len(batch.counts)
    return total, {
        "choices": choices,
        "gains squared": float(_centred(batch.gains, batch).square().sum()),
        "errors squared": float(squared.detach()),
        "critic's loss": float(entropy.detach()) * choices / len(batch.targets),
        "density": float(density.detach()),
    }
