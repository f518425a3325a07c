"""The kernel's network in PyTorch, and its weights in the kernel's form."""

from itertools import accumulate, pairwise
from typing import Any

import torch
from torch.nn import functional

from engine.kernel.inline import (
    BAGS,
    BLOCKS,
    GROUP_ROWS,
    MAX_MOVES,
    MAX_SEATS,
    RESULTS,
    ROWS,
    SUITS,
    TRUMPS,
    UNITS,
)
from engine.kernel.log import WIDTHS

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Many CPUs are very slow at bfloat16.
_TYPE = torch.bfloat16 if DEVICE == "cuda" else torch.float32
_COLUMNS = list(pairwise(accumulate(WIDTHS, initial=0)))
_ROW_SCALE, _WEIGHT_SCALE, _BIAS_SCALE = 64, 16384, 1024
_LIMIT, _MOST_ACTIVE = 1.98, 8.0


def _bag_sums(rows: Any, members: Any, sizes: Any) -> Any:
    return functional.embedding_bag(members, rows, sizes.cumsum(0) - sizes, mode="sum")


class _LookUp(torch.autograd.Function):  # type: ignore[misc]
    """The gradient is a look-up too, the other way round.

    That is several times quicker than PyTorch's own.
    """

    @staticmethod
    def forward(context: Any, rows: Any, bags: Any) -> Any:
        context.owners, places = bags.nonzero(as_tuple=True)
        context.members = bags[context.owners, places]
        return _bag_sums(rows.detach(), context.members.long(), context.owners.bincount(minlength=len(bags)))

    @staticmethod
    def backward(context: Any, gradient: Any) -> tuple[Any, None]:
        order = torch.from_numpy(context.members.numpy().argsort(kind="stable"))
        return _bag_sums(
            gradient.contiguous(), context.owners[order], context.members.bincount(minlength=GROUP_ROWS)
        ), None


class Bags:
    """Bags of features. On a GPU, a product with one-hot rows is far quicker to learn from than look-ups."""

    def __init__(self, bags: Any) -> None:
        self._bags = bags
        if DEVICE == "cuda":
            self._bags = torch.zeros(len(bags), GROUP_ROWS, dtype=_TYPE, device=DEVICE).scatter_(
                1, bags.long(), 1
            )

    def summed(self, rows: Any) -> Any:
        return self._bags @ rows if DEVICE == "cuda" else _LookUp.apply(rows, self._bags)


def _active(values: Any) -> Any:
    return functional.hardtanh(values, 0, _MOST_ACTIVE)


def _mean_square(values: Any) -> Any:
    return torch.linalg.vector_norm(values, dtype=torch.float32).square() / values.numel()


def position(bags: Any, *, face_up: bool) -> list[Bags]:
    """The side suits, trumps, and all else, from a log's rows."""
    columns = _COLUMNS[BAGS * face_up :]
    start, (middle, end), last = columns[0][0], columns[TRUMPS], columns[SUITS][1]
    parts = bags[:, start:middle].reshape(len(bags) * TRUMPS, -1), bags[:, middle:end], bags[:, end:last]
    return list(map(Bags, parts))


class Weights:
    """Groups of first-layer rows, and square blocks.

    `activity` gathers mean squares, to keep them in range.
    """

    def __init__(self, groups: int, blocks: int, units: int) -> None:
        self.rows = 0.06 * torch.randn(groups, GROUP_ROWS, units, device=DEVICE)
        self.blocks = 0.7 * torch.randn(blocks, units, units, device=DEVICE) / units**0.5
        self.biases = torch.zeros(blocks, units, device=DEVICE)
        self.blocks[-1] *= 0.1
        self.tensors = [each.requires_grad_() for each in (self.rows, self.blocks, self.biases)]
        self._used = (torch.arange(GROUP_ROWS, device=DEVICE) > 0)[:, None]
        self.activity: list[Any] = []

    def _first_layer(self) -> Any:
        return self.rows

    def prepare(self) -> None:
        """Before each pass."""
        self._rows = (self._first_layer() * self._used).to(_TYPE).unbind()
        self._blocks, self._biases = self.blocks.to(_TYPE).unbind(), self.biases.to(_TYPE).unbind()
        self.activity = []

    def _dense(self, inputs: Any, block: int) -> Any:
        return torch.addmm(self._biases[block], inputs, self._blocks[block])

    def _trunk(self, bags: list[Bags], led: Any, group: int, block: int, layers: int = 2) -> tuple[Any, Any]:
        """As the kernel's Trunk: the hidden vector, and each suit's code."""
        sides, trumps, state = (_active(it.summed(self._rows[group + at])) for at, it in enumerate(bags))
        sides = sides.view(len(led), TRUMPS, -1)
        codes = torch.cat([sides, trumps[:, None]], 1)
        total = self._dense(_active(sides.sum(1) / 2), block)
        total = total + self._dense(trumps, block + 1) + self._dense(state, block + 2)
        of_led = codes.gather(1, led.clamp(min=0)[:, None, None].expand(-1, 1, codes.shape[2]))[:, 0]
        total = total + self._dense(of_led, block + 3) * (led >= 0)[:, None]
        for layer in range(layers):
            total = total + self._dense(_active(total), block + 4 + layer)
        self.activity.append(_mean_square(total))
        return _active(total), codes

    def _results(self, hidden: Any, facts: dict[str, Any], points: Any) -> Any:
        """As the kernel's Critic: for each choice, each seat's results."""
        width = MAX_SEATS * RESULTS
        outputs = torch.addmm(self.biases[-1, :width], hidden.float(), self.blocks[-1, :, :width]) / 4
        seats = torch.arange(MAX_SEATS, device=DEVICE)
        places = (seats - facts["turn"][:, None]) % facts["seats"][:, None]
        values = outputs.view(-1, MAX_SEATS, RESULTS).gather(1, places[..., None].expand(-1, -1, RESULTS))
        values = values + functional.pad(points[..., None], (RESULTS - 1, 0))
        return values * (seats < facts["seats"][:, None])[..., None]


class Teacher(Weights):
    """A wider and deeper critic, which is not shipped. Its judgement teaches the other two."""

    def __init__(self) -> None:
        super().__init__(3, 9, 3 * UNITS)

    def values(self, bags: list[Bags], facts: dict[str, Any], points: Any) -> Any:
        return self._results(self._trunk(bags, facts["led"], 0, 0, 4)[0], facts, points)


class Model(Weights):
    """The policy and the critic, as the kernel has them."""

    def __init__(self) -> None:
        super().__init__(ROWS // GROUP_ROWS, BLOCKS, UNITS)

    def packed(self) -> Any:
        """The bytes of engine/kernel/network.bin, still on the device."""
        with torch.no_grad():
            for each in (self.rows, self.blocks):
                each.clamp_(-_LIMIT, _LIMIT)
            rows = (self.rows * self._used * _ROW_SCALE).round().to(torch.int8)
            dense = torch.cat([self.blocks * _WEIGHT_SCALE, self.biases[:, None] * _BIAS_SCALE], 1)
            return torch.cat([rows.flatten(), dense.round().short().flatten().view(torch.int8)])

    def load_packed(self, data: bytes) -> None:
        numbers = torch.frombuffer(bytearray(data), dtype=torch.int8)
        dense = numbers[ROWS * UNITS :].view(torch.int16).view(BLOCKS, -1, UNITS)
        self.rows.data.copy_(numbers[: ROWS * UNITS].view_as(self.rows) / _ROW_SCALE)
        self.blocks.data.copy_(dense[:, :-1] / _WEIGHT_SCALE)
        self.biases.data.copy_(dense[:, -1] / _BIAS_SCALE)

    def _first_layer(self) -> Any:
        """It is rounded as in the kernel, but learns as if it were not."""
        return self.rows + ((self.rows * _ROW_SCALE).round() / _ROW_SCALE - self.rows).detach()

    def log_chances(self, bags: list[Bags], facts: dict[str, Any], moves: Any) -> Any:
        """As the kernel's Policy: a row for each choice, and a column for each move."""
        hidden, codes = self._trunk(bags, facts["led"], 0, 0)
        counts = facts["moves"]
        choice = torch.repeat_interleave(counts, output_size=len(moves))
        place = torch.arange(len(moves), device=DEVICE) - (counts.cumsum(0) - counts)[choice]
        bases = self._dense(codes.view(-1, UNITS), 8).view_as(codes) + self._dense(hidden, 6)[:, None]
        inputs = bases.view(-1, UNITS).index_select(0, choice * SUITS + moves[:, -1])
        inputs = inputs + Bags(moves[:, :-1]).summed(self._rows[3])
        gate = self._dense(hidden, 7)
        self.activity += map(_mean_square, (inputs, gate))
        scores = (inputs.relu() * gate.index_select(0, choice)).sum(1, dtype=torch.float32) / 8
        table = torch.full((len(counts) * MAX_MOVES,), -1e4, device=DEVICE)
        return table.scatter(0, choice * MAX_MOVES + place, scores).view(-1, MAX_MOVES).log_softmax(1)

    def values(self, bags: list[Bags], facts: dict[str, Any], points: Any) -> Any:
        return self._results(self._trunk(bags, facts["led"], 4, 9)[0], facts, points)
