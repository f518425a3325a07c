"""The kernel's network in PyTorch, and its weights in the kernel's form."""

from itertools import accumulate, pairwise
from typing import Any

import torch
from torch.nn import functional

from engine.kernel.inline import BLOCKS, GROUP_ROWS, MAX_MOVES, MAX_SEATS, RESULTS, ROWS, SUITS, TRUMPS, UNITS
from engine.kernel.log import WIDTHS

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Many CPUs are very slow at bfloat16.
_TYPE = torch.bfloat16 if DEVICE == "cuda" else torch.float32
_COLUMNS = list(pairwise(accumulate(WIDTHS, initial=0)))
_ROW_SCALE, _WEIGHT_SCALE, _BIAS_SCALE = 64, 16384, 1024
_LIMIT, _MOST_ACTIVE = 1.98, 8.0


def _summed(bags: Any, rows: Any) -> Any:
    """On a GPU, a product with one-hot rows is far quicker to learn from than look-ups."""
    if DEVICE == "cpu":
        return functional.embedding_bag(bags.long(), rows, mode="sum", padding_idx=0)
    chosen = torch.zeros(len(bags), GROUP_ROWS, dtype=_TYPE, device=DEVICE).scatter_(1, bags.long(), 1)
    return chosen @ rows


class Model:
    """`spread` is left by each pass: the mean activation, and the mean excess over the kernel's range."""

    def __init__(self) -> None:
        self.rows = 0.06 * torch.randn(ROWS // GROUP_ROWS, GROUP_ROWS, UNITS, device=DEVICE)
        self.blocks = 0.7 * torch.randn(BLOCKS, UNITS, UNITS, device=DEVICE) / UNITS**0.5
        self.biases = torch.zeros(BLOCKS, UNITS, device=DEVICE)
        self.blocks[-1] *= 0.1
        self.tensors = [each.requires_grad_() for each in (self.rows, self.blocks, self.biases)]
        self._used = (torch.arange(GROUP_ROWS, device=DEVICE) > 0)[:, None]
        self.activity: list[Any] = []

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

    def prepare(self) -> None:
        """Before a pass. The first layer is rounded as the kernel has it, but learns as if it were not."""
        rounded = (self.rows * _ROW_SCALE).round() / _ROW_SCALE
        self._rows = ((self.rows + (rounded - self.rows).detach()) * self._used).to(_TYPE).unbind()
        self._blocks, self._biases = self.blocks.to(_TYPE).unbind(), self.biases.to(_TYPE).unbind()
        self.activity = []

    def _dense(self, inputs: Any, block: int) -> Any:
        return torch.addmm(self._biases[block], inputs, self._blocks[block])

    def _trunk(self, bags: Any, led: Any, bag: int, group: int, block: int) -> tuple[Any, Any]:
        """As the kernel's Trunk: the hidden vector, and each suit's code."""
        (start, _), (middle, end), last = _COLUMNS[bag], _COLUMNS[bag + TRUMPS], _COLUMNS[bag + SUITS][1]
        sides = _summed(bags[:, start:middle].reshape(len(bags) * TRUMPS, -1), self._rows[group])
        trumps = _summed(bags[:, middle:end], self._rows[group + 1])
        codes = torch.cat([sides.view(-1, TRUMPS, UNITS), trumps[:, None]], 1).clamp(0, _MOST_ACTIVE)
        state = _summed(bags[:, end:last], self._rows[group + 2]).clamp(0, _MOST_ACTIVE)
        is_led = (led[:, None] == torch.arange(SUITS, device=DEVICE)).to(_TYPE)
        total = self._dense((codes[:, :TRUMPS].sum(1) / 2).clamp(max=_MOST_ACTIVE), block)
        total = total + self._dense(codes[:, TRUMPS], block + 1) + self._dense(state, block + 2)
        total = total + self._dense((codes * is_led[..., None]).sum(1), block + 3) * (led >= 0)[:, None]
        for layer in range(2):
            total = total + self._dense(total.clamp(0, _MOST_ACTIVE), block + 4 + layer)
        self.activity.append(total[::8].float().square().mean())
        return total.clamp(0, _MOST_ACTIVE), codes

    def log_chances(self, bags: Any, facts: dict[str, Any], moves: Any) -> Any:
        """As the kernel's Policy: a row for each choice, and a column for each move."""
        hidden, codes = self._trunk(bags, facts["led"], 0, 0, 0)
        counts = facts["moves"]
        choice = torch.repeat_interleave(counts, output_size=len(moves))
        place = torch.arange(len(moves), device=DEVICE) - (counts.cumsum(0) - counts)[choice]
        bases = self._dense(codes.view(-1, UNITS), 8).view_as(codes) + self._dense(hidden, 6)[:, None]
        inputs = bases.view(-1, UNITS).index_select(0, choice * SUITS + moves[:, -1])
        inputs = inputs + _summed(moves[:, :-1], self._rows[3])
        gate = self._dense(hidden, 7)
        self.activity += [each[::8].float().square().mean() for each in (inputs, gate)]
        scores = (inputs.relu() * gate.index_select(0, choice)).sum(1, dtype=torch.float32) / 8
        table = torch.full((len(bags) * MAX_MOVES,), -1e4, device=DEVICE)
        return table.scatter(0, choice * MAX_MOVES + place, scores).view(-1, MAX_MOVES).log_softmax(1)

    def values(self, bags: Any, facts: dict[str, Any], points: Any) -> Any:
        """As the kernel's Critic: for each choice, each seat's results."""
        hidden, _codes = self._trunk(bags, facts["led"], len(WIDTHS) // 2, 4, 9)
        width = MAX_SEATS * RESULTS
        outputs = torch.addmm(self.biases[-1, :width], hidden.float(), self.blocks[-1, :, :width]) / 4
        seats = torch.arange(MAX_SEATS, device=DEVICE)
        places = (seats - facts["turn"][:, None]) % facts["seats"][:, None]
        values = outputs.view(-1, MAX_SEATS, RESULTS).gather(1, places[..., None].expand(-1, -1, RESULTS))
        values = values + functional.pad(points[..., None], (RESULTS - 1, 0))
        return values * (seats < facts["seats"][:, None])[..., None]
