"""What the policy and the critic learn from a batch: an actor-critic policy gradient, with branches."""

from typing import NamedTuple

import torch
from torch import Tensor

from engine.shengji.bots.master.goals import USUAL_WEIGHTS
from engine.shengji.kernel.constants import MAX_SEATS
from tools.training.shengji.batch import Batch
from tools.training.shengji.model import Model
from tools.training.weights import Weights

_CRITIC_LAMBDA, _POLICY_LAMBDA = 0.9, 0.88
_CRITIC_WEIGHT, _BRANCH_WEIGHT = 0.5, 2.0
# The policy's log-odds for one move over another should foretell the better, and never grow without end.
_BRANCH_SCALE, _BRANCH_DECAY = 0.03, 0.001
_POINTS_A_RESULT = 80
# A critic that learns from itself swells and then fails, unless its activity costs something.
_POLICY_ACTIVITY, _CRITIC_ACTIVITY = 1.5e-7, 5e-6
# The kernel skips a dense layer's inputs that are zero.
_POLICY_DENSITY = 1.5e-4


class Loss(NamedTuple):
    total: Tensor
    figures: dict[str, float]


def _discounted_sums(errors: Tensor, batch: Batch, factor: float) -> Tensor:
    """For each choice, its own error and those later in its deal, each a `factor` less than the last."""
    steps = torch.arange(int(batch.step.max()) + 1, device=errors.device)
    by_deal = errors.new_zeros(len(steps), len(batch.results), *errors.shape[1:])
    by_deal[batch.step, batch.deal] = errors
    discounts = (factor ** (steps - steps[:, None]).clamp(min=0)).triu()
    return (discounts @ by_deal.flatten(1)).view_as(by_deal)[batch.step, batch.deal]


def _errors(values: Tensor, batch: Batch) -> Tensor:
    """The temporal differences: how each result's forecast changes by the next choice, or by the end."""
    is_last = batch.step.roll(-1) == 0
    after = torch.where(is_last[:, None, None], batch.results[batch.deal], values.roll(-1, 0))
    is_seated = torch.arange(MAX_SEATS, device=values.device) < batch.seats[:, None]
    return torch.mul(after - values, is_seated[..., None] * values.new_tensor(USUAL_WEIGHTS))


def _by_choice(values: Tensor, counts: Tensor, padding: float) -> tuple[Tensor, Tensor]:
    """A row for each choice, with so many of the values, and a mask of the places that they fill."""
    filled = torch.arange(max(1, int(counts.max())), device=values.device) < counts[:, None]
    return values.new_full(filled.shape, padding).masked_scatter(filled, values), filled


def _branch_objective(scores: Tensor, batch: Batch) -> Tensor:
    """Of two tried moves, the better is pulled up by its lead, less what their odds foretold."""
    choice = torch.repeat_interleave(batch.move_count)[batch.tried]
    counts = choice.bincount(minlength=len(batch.step))
    tried, filled = _by_choice(scores[batch.tried], counts, 0)
    gains = _by_choice(batch.branch_gain[batch.tried] / _POINTS_A_RESULT, counts, 0)[0]
    lead, odds = (it[:, :, None] - it[:, None, :] for it in (gains, tried.detach()))
    pulls = lead - lead.abs() * (_BRANCH_SCALE * odds).tanh() - _BRANCH_DECAY * odds
    return ((pulls * filled[:, None, :]).sum(2) * tried).sum(1) / counts.clamp(min=1)


def loss_of(weights: Weights, batch: Batch, entropy_bonus: float) -> Loss:
    model, choices = Model(weights), torch.arange(len(batch.step), device=batch.step.device)
    critic, policy = model.critic(batch), model.policy(batch)
    errors = _errors(critic.values.detach(), batch)
    # The critic's target is TD(λ), and the policy's advantages are GAE.
    to_target = _discounted_sums(errors, batch, _CRITIC_LAMBDA)
    advantages = _discounted_sums(errors.sum(2), batch, _POLICY_LAMBDA)[choices, batch.turn]
    log_chances = _by_choice(policy.values, batch.move_count, -1e4)[0].log_softmax(1)
    entropy = -(log_chances.exp() * log_chances).sum(1)
    objective = (
        advantages * log_chances[choices, batch.chosen]
        + entropy_bonus * entropy
        + _BRANCH_WEIGHT * _branch_objective(policy.values, batch)
        + _CRITIC_WEIGHT * 2 * (to_target * critic.values).sum((1, 2)) / batch.seats
    )
    # Fewer decks swing more levels for the same skill, and would drown the others.
    total = -(objective * (batch.decks / 4).sqrt()).sum()
    total = total + _POLICY_ACTIVITY * policy.activity + _CRITIC_ACTIVITY * critic.activity
    total = total + _POLICY_DENSITY * policy.density
    figures = {
        "density": policy.density.detach(),
        "advantage squared": advantages.square().sum(),
        "entropy": entropy.detach().sum(),
    }
    return Loss(total, {"choices": len(choices), **{name: float(it) for name, it in figures.items()}})
