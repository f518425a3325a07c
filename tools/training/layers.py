"""The kernel's layers in floats."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, hardtanh

from tools.training.weights import Weights

# The kernel counts in 1024ths.
ONE = 1024
_MOST_ACTIVATION, _FULLY_ACTIVE = 8.0, 0.5


def rectified(values: Tensor) -> Tensor:
    return hardtanh(values, 0, _MOST_ACTIVATION)


class Layers:
    def __init__(self, weights: Weights, names: Sequence[str]) -> None:
        self._rows, self._inputs = weights.rows, list[Tensor]()
        self._layers = dict(
            zip(names, zip(weights.layers.unbind(), weights.biases.unbind(), strict=True), strict=True)
        )

    def dense(self, name: str, inputs: Tensor) -> Tensor:
        weights, bias = self._layers[name]
        self._inputs.append(inputs)
        return torch.addmm(bias, inputs, weights)

    def density(self) -> Tensor:
        """Of the inputs since it was last asked."""
        inputs, self._inputs = self._inputs, []
        return torch.stack([hardtanh(each, 0, _FULLY_ACTIVE).sum() for each in inputs]).sum() / _FULLY_ACTIVE

    def summed(self, bags: tuple[Tensor, Tensor]) -> Tensor:
        return embedding_bag(bags[0], self._rows, bags[1], mode="sum")
