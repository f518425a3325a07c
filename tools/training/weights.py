"""Weights as PyTorch tensors, and as the kernel's words. engine/search/vectors.py has the scales."""

from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor

from engine.search.weights_file import Layout, stored_layout, weights_file, words_of

_ROW_SCALE, _LAYER_SCALE, _BIAS_SCALE = 64, 128, 1024
_MOST_IN_A_BYTE = 127


class Weights(NamedTuple):
    """`rows` is the first layer. Dense layer n takes a vector x to `x @ layers[n] + biases[n]`."""

    rows: Tensor
    layers: Tensor
    biases: Tensor


LIMITS = (_MOST_IN_A_BYTE / _ROW_SCALE, (_MOST_IN_A_BYTE - 1) / _LAYER_SCALE, 16.0)


def untrained(layout: Layout) -> Weights:
    chance, units, layers = torch.Generator().manual_seed(1), layout.units, len(layout.layers)
    return Weights(
        0.06 * torch.randn(sum(layout.rows.values()), units, generator=chance),
        0.5 / units**0.5 * torch.randn(layers, units, units, generator=chance),
        torch.zeros(layers, units),
    )


def to_file(weights: Weights, layout: Layout) -> bytes:
    rows, layers, biases = (
        it.detach().cpu().clamp(-limit, limit) for it, limit in zip(weights, LIMITS, strict=True)
    )
    low, high = (rows * _ROW_SCALE).round().chunk(2, -1)
    row_words = 256 * high + low
    low, high = (layers * _LAYER_SCALE).chunk(2, -1)
    # The kernel takes the whole word for the high weight, so that is rounded with the low one beneath it.
    layer_words = 256 * (high - low.round() / 256).round() + low.round()
    dense = torch.cat([layer_words.flatten(1), (biases * _BIAS_SCALE).round()], 1)
    words = torch.cat([row_words.flatten(), dense.flatten()]).to(torch.int16)
    return weights_file(layout, words.numpy().astype("<i2").tobytes())


def from_file(data: bytes, layout: Layout) -> Weights:
    """Exactly as the kernel computes with them. Raises ValueError if they are for another layout."""
    words, units = (
        torch.frombuffer(bytearray(words_of(data, layout)), dtype=torch.int16).float(),
        layout.units,
    )
    first_layer = sum(layout.rows.values()) * units // 2
    row_words, dense = (
        words[:first_layer].view(-1, units // 2),
        words[first_layer:].view(len(layout.layers), -1),
    )
    layer_words = dense[:, :-units].reshape(-1, units, units // 2)

    def high(words: Tensor) -> Tensor:
        return ((words + 128) / 256).floor()

    return Weights(
        torch.cat([row_words - 256 * high(row_words), high(row_words)], -1) / _ROW_SCALE,
        torch.cat([layer_words - 256 * high(layer_words), layer_words / 256], -1) / _LAYER_SCALE,
        dense[:, -units:] / _BIAS_SCALE,
    )


def _spans(layout: Layout) -> dict[str, slice]:
    ends = accumulate(layout.rows.values())
    return {name: slice(end - size, end) for (name, size), end in zip(layout.rows.items(), ends, strict=True)}


def carried_over(data: bytes, layout: Layout) -> Weights:
    """A file's weights under any layout, matched by name. A new or resized block of rows starts at zero."""
    earlier = stored_layout(data)
    stored, weights, stored_spans = from_file(data, earlier), untrained(layout), _spans(earlier)
    for name, span in _spans(layout).items():
        weights.rows[span] = (
            stored.rows[stored_spans[name]] if earlier.rows.get(name) == layout.rows[name] else 0
        )
    for at, name in enumerate(layout.layers):
        if name in earlier.layers:
            weights.layers[at] = stored.layers[earlier.layers.index(name)]
            weights.biases[at] = stored.biases[earlier.layers.index(name)]
    return weights
