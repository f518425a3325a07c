"""The kernel's Trunk, Policy and Critic in floats, for a batch of choices."""

from typing import NamedTuple

import torch
from torch import Tensor

from engine.search.constants import RESULTS, UNITS
from engine.shengji.kernel.constants import BAGS, LOGIT, MAX_SEATS, RESULT, TRUMPS
from engine.shengji.kernel.layout import LAYERS
from tools.training.layers import ONE, Layers, rectified
from tools.training.shengji.batch import Batch
from tools.training.weights import Weights


class Output(NamedTuple):
    """`activity` is the sum of the squares of the units that nothing else keeps from growing.

    `density` is about how many inputs of dense layers are above zero. The kernel skips the others.
    """

    values: Tensor
    activity: Tensor
    density: Tensor


class Model(Layers):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, LAYERS)

    def _trunk(self, owner: str, codes: Tensor, led: Tensor) -> Tensor:
        """`codes` has a row for each bag."""
        *sides, trumps, state = codes.view(-1, BAGS, UNITS).unbind(1)
        follows = (led >= 0).nonzero()[:, 0]
        total = self.dense(f"{owner}_SIDE_SUITS", rectified(sum(sides[1:TRUMPS], sides[0]) / 2))
        total = total + self.dense(f"{owner}_TRUMPS", trumps) + self.dense(f"{owner}_STATE", state)
        led_codes = codes.index_select(0, follows * BAGS + led[follows])
        total = total.index_add(0, follows, self.dense(f"{owner}_LED_SUIT", led_codes))
        for layer in ("FIRST_RESIDUAL", "SECOND_RESIDUAL"):
            total = total + self.dense(f"{owner}_{layer}", rectified(total))
        return total

    def policy(self, batch: Batch) -> Output:
        """Each move's log-odds."""
        codes = rectified(self.summed(batch.own))
        total = self._trunk("POLICY", codes, batch.led)
        hidden = rectified(total)
        base, gate = self.dense("POLICY_MOVE_BASE", hidden), self.dense("POLICY_MOVE_GATE", hidden)
        choice = torch.repeat_interleave(batch.move_count)
        # The moves of one choice in one suit share all but their own rows.
        bags, bag_of_move = (choice * BAGS + batch.move_suit).unique(return_inverse=True)
        shared = self.dense("POLICY_MOVE_SUIT", codes.index_select(0, bags)) + base.index_select(
            0, bags // BAGS
        )
        units = (self.summed(batch.moves) + shared.index_select(0, bag_of_move)).relu_()
        scores = (units * gate.index_select(0, choice)).sum(1) * (ONE * ONE / LOGIT)
        return Output(
            scores, total.square().sum() + base.square().sum() + gate.square().sum(), self.density()
        )

    def critic(self, batch: Batch) -> Output:
        """Each seat's expected results at each choice. Seats that the table lacks are not to be read."""
        total = self._trunk("CRITIC", rectified(self.summed(batch.face_up)), batch.led)
        outputs = self.dense("CRITIC_OUTPUT", rectified(total))[:, : MAX_SEATS * RESULTS] * (ONE / RESULT)
        after_turn = (torch.arange(MAX_SEATS, device=total.device) - batch.turn[:, None]) % batch.seats[
            :, None
        ]
        results = outputs.view(-1, MAX_SEATS, RESULTS).gather(
            1, after_turn[..., None].expand(-1, -1, RESULTS)
        )
        # The network gives only the points that are still to come.
        so_far = torch.nn.functional.pad(batch.points[..., None], (RESULTS - 1, 0))
        return Output(results + so_far, total.square().sum(), self.density())
