"""Train the network by self-play on the processor's cores, in rounds that resume from a checkpoint.

The method is an actor-critic policy gradient with one update a batch. At each choice a few moves are also
tried side by side, and the policy learns their order. Each round leaves `checkpoint.npz` and `network.bin`
in its folder. It needs NumPy and a C compiler.
"""

import argparse
import ctypes
import os
import random
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from engine.bots.master.goals import USUAL_WEIGHTS
from engine.kernel import inline
from engine.kernel.branches import Branches
from engine.kernel.bridge import empty_table
from engine.kernel.inline import BLOCK_ROWS, BLOCKS, MAX_MOVES, MAX_SEATS, MOVE_SIZE, RESULTS, ROWS, UNITS
from engine.kernel.log import FACTS, LONGEST_DEAL, UNTRIED, WIDTHS, Log
from engine.kernel.network import Network
from engine.kernel.policy import Policy
from engine.kernel.selfplay import SelfPlay
from engine.kernel.table import Table
from engine.shengji.presets import PRESETS, random_rules
from tools.bench.duel import duel, kernel_player

# Of every hundred choices. The rest are under random house rules.
_SHARES = {
    "standard": 28,
    "tractor": 28,
    "two-decks": 13,
    "steal-kitty": 4,
    "three-decks": 4,
    "four-whole-decks": 4,
    "one-deck": 2,
    "find-friends": 5,
    "find-friends-6": 2,
    "find-friends-7": 2,
    "find-friends-8": 2,
    "three-a-side": 2,
}
_CHOICES_A_SHEET, _CHOICES_A_RULE = 1000, 100
_CRITIC_SHARE = 0.5
_BRANCH_TRICKS, _BRANCH_TEMPERATURE = 4, 4.0
# The share, slope and scale of branch_pull in gradient.c.
_BRANCH_PULL = 2.0, 0.001, 0.03
# The pull on the policy's and the critic's activity. A critic that learns from itself swells and then fails.
_SHRINK = 3e-7, 1e-5
_ROW_RATE, _WARM_UP_STEPS, _MOST_STRANGERS = 4.0, 50, 6
_FIRST_LAYER, _NUMBERS = ROWS * UNITS, (ROWS + BLOCKS * BLOCK_ROWS) * UNITS
_SIZES = (
    "UNITS",
    "ROWS",
    "BLOCKS",
    "GROUP_ROWS",
    "BAGS",
    "SUITS",
    "TRUMPS",
    "MAX_SEATS",
    "MAX_MOVES",
    "MOVE_SIZE",
    "RESULTS",
)


def _compiled(folder: Path) -> ctypes.CDLL:
    sizes = {name: getattr(inline, name) for name in _SIZES}
    sizes |= {"LONGEST_DEAL": LONGEST_DEAL, "UNTRIED": UNTRIED, "WIDTHS": ",".join(map(str, WIDTHS))}
    options = [
        "-O3",
        "-march=native",
        "-ffast-math",
        "-shared",
        "-fPIC",
        *(f"-D{name}={it}" for name, it in sizes.items()),
    ]
    source, library = Path(__file__).with_name("gradient.c"), folder.resolve() / "gradient.so"
    subprocess.run(["cc", *options, source, "-o", library, "-lm"], check=True)
    return ctypes.CDLL(str(library))


def _aligned(count: int, kind: Any = np.float32) -> Any:
    room = np.zeros(count + 64, kind)
    return room[-room.ctypes.data % 64 // room.itemsize :][:count]


def _address(array: Any) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


def _tables(chance: random.Random) -> list[Table]:
    """One in ten has its line moved, as the last deal of a short match moves it."""
    mix = [PRESETS[name] for name in Counter(_SHARES).elements()] * 10
    mix += [random_rules(chance.randrange, any_table=number % 2 == 0) for number in range(1000 - len(mix))]
    tables = list(map(empty_table, mix))
    for table in chance.sample(tables, len(tables) // 10):
        table.line = chance.choice((table.line // 2, table.line + table.level_step))
    return tables


class Worker:
    """One core: it plays deals, and adds up what they teach in `gradient`."""

    def __init__(self, library: ctypes.CDLL, network: Network, branches: int, seed: str) -> None:
        self._library, self._chance = library, random.Random(seed)
        self._tables, self._deals = _tables(self._chance), SelfPlay(self._chance.getrandbits(62))
        self._player, self._stranger = (
            kernel_player(network, 0, self._chance.getrandbits(62)),
            Policy(network, 1),
        )
        rows = _CHOICES_A_SHEET + 2 * LONGEST_DEAL
        shapes = [(rows, len(FACTS)), (rows, sum(WIDTHS)), (rows, MAX_SEATS)]
        shapes += [(16 * rows + LONGEST_DEAL * MAX_MOVES, MOVE_SIZE + 2), (rows // 4, MAX_SEATS * RESULTS)]
        kinds = (np.int16, np.int16, np.float32, np.int16, np.float32)
        self._buffers = [np.zeros(shape, kind) for shape, kind in zip(shapes, kinds, strict=True)]
        self._player.trials.horizon = _BRANCH_TRICKS
        tried = Branches(self._player.trials, branches, _BRANCH_TEMPERATURE, self._chance.getrandbits(62))
        self._log, self._room = Log(self._buffers, tried), _aligned(library.room_size(), np.uint8)
        self.gradient, self.figures, self.choices = _aligned(_NUMBERS), np.zeros(2), 0

    def teach(
        self, network: Network, strangers: list[Network], weights: Any, options: Any, sheets: Iterator[int]
    ) -> None:
        """Until the shared `sheets` are used up. Some seats are played by strangers, whose habits differ."""
        log, buffers = self._log, (ctypes.c_void_p * len(self._buffers))(*map(_address, self._buffers))
        self._player.use(network)
        for _sheet in sheets:
            log.clear()
            self._stranger.use(self._chance.choice(strangers))
            for goal in range(_CHOICES_A_RULE, _CHOICES_A_SHEET + 1, _CHOICES_A_RULE):
                self._deals.record(
                    self._chance.choice(self._tables), self._player.policy, self._stranger, log, goal
                )
            before = map(_address, (self._room, weights, self.gradient))
            self._library.add_gradient(
                *before, buffers, log.choices, _address(options), _address(self.figures)
            )
            self.choices += log.choices


def _unpacked(data: bytes) -> Any:
    rows, blocks = np.frombuffer(data, np.int8, _FIRST_LAYER), np.frombuffer(data, "<i2", offset=_FIRST_LAYER)
    scales = np.where(np.arange(BLOCK_ROWS) < UNITS, 16384, 1024)[:, None]
    return np.concatenate([rows / 64, (blocks.reshape(BLOCKS, BLOCK_ROWS, UNITS) / scales).ravel()])


def _untrained() -> Any:
    chance = np.random.default_rng(1)
    blocks = chance.normal(0, 0.7 / UNITS**0.5, (BLOCKS, BLOCK_ROWS, UNITS))
    blocks[:, -1], blocks[-1] = 0, blocks[-1] / 10
    return np.concatenate([chance.normal(0, 0.06, _FIRST_LAYER), blocks.ravel()])


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--start", type=Path, help="a network.bin to begin from, if the folder has no checkpoint"
    )
    parser.add_argument("--seconds", type=float, default=3600)
    parser.add_argument("--batch", type=int, default=6, help="in thousands of choices")
    parser.add_argument("--rate", type=float, nargs=2, default=(3e-4, 1e-5), metavar=("FROM", "TO"))
    parser.add_argument(
        "--entropy-bonus", type=float, nargs=2, default=(0.003, 0.003), metavar=("FROM", "TO")
    )
    parser.add_argument(
        "--look-ahead", type=float, nargs=2, default=(0.9, 0.88), metavar=("CRITIC", "POLICY")
    )
    parser.add_argument("--branches", type=int, default=4, help="moves to try at a choice; 1 for none")
    parser.add_argument("--critic-rate", type=float, default=0.15, help="as a share of the policy's")
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    return parser.parse_args()


def _lead(network: Network, first: Network, preset: str) -> str:
    results = duel(PRESETS[preset], kernel_player(network, 0, 1), kernel_player(first, 0, 1), range(4000))
    return f"{preset} {statistics.fmean(points for points, _levels in results):+.1f}"


def main() -> None:
    args = _arguments()
    args.folder.mkdir(parents=True, exist_ok=True)
    library, checkpoint = _compiled(args.folder), args.folder / "checkpoint.npz"
    state, rounded, packed = (
        _aligned(3 * _NUMBERS),
        _aligned(_NUMBERS),
        _aligned(2 * _NUMBERS - _FIRST_LAYER, np.int8),
    )
    learned, strangers = 0, []
    if checkpoint.exists():
        saved = np.load(checkpoint)
        state[:], learned, strangers = (
            saved["state"],
            int(saved["choices"]),
            list(map(bytes, saved["strangers"])),
        )
    else:
        state[:_NUMBERS] = _unpacked(args.start.read_bytes()) if args.start else _untrained()
    workers: list[Worker] = []

    def update(span: tuple[int, int], rate: float) -> None:
        gradients = (ctypes.c_void_p * len(workers))(*(_address(it.gradient) for it in workers))
        rates = ctypes.c_float(rate), ctypes.c_float(rate * _ROW_RATE), ctypes.c_float(args.critic_rate)
        library.update(
            _address(state), gradients, len(workers), *span, *rates, _address(rounded), _address(packed)
        )

    update((0, _NUMBERS), 0)
    first = network = Network(packed.tobytes())
    workers += (Worker(library, first, args.branches, f"{learned}/{job}") for job in range(args.jobs))
    spans = list(pairwise(_NUMBERS // UNITS * job // args.jobs * UNITS for job in range(args.jobs + 1)))
    others, began, step, reports = list(map(Network, strangers)) or [first], time.monotonic(), 0, 0
    with ThreadPoolExecutor(args.jobs) as pool:
        while reports < args.reports:
            progress, step = min(1.0, (time.monotonic() - began) / args.seconds), step + 1
            rate, bonus = (start + (end - start) * progress for start, end in (args.rate, args.entropy_bonus))
            options = np.array(
                [*args.look_ahead, bonus, *_BRANCH_PULL, _CRITIC_SHARE, *_SHRINK, *USUAL_WEIGHTS], np.float32
            )
            sheets = iter(range(args.batch))
            for job in [pool.submit(it.teach, network, others, rounded, options, sheets) for it in workers]:
                job.result()
            list(pool.map(update, spans, [rate * min(1, step / _WARM_UP_STEPS)] * args.jobs))
            network = Network(packed.tobytes())
            if progress < (reports + 1) / args.reports:
                continue
            # The earliest are kept longest, since they play least like the latest.
            strangers, reports = [*strangers[: _MOST_STRANGERS - 1], packed.tobytes()], reports + 1
            others, choices = list(map(Network, strangers)), sum(it.choices for it in workers)
            learned += choices
            squares, entropy = np.sum([it.figures for it in workers], axis=0) / choices
            np.savez(
                checkpoint,
                state=state,
                choices=learned,
                strangers=[np.frombuffer(it, np.uint8) for it in strangers],
            )
            (args.folder / "network.bin").write_bytes(packed.tobytes())
            leads = "; ".join(pool.map(_lead, [network] * 2, [first] * 2, ("standard", "two-decks")))
            print(
                f"{learned / 1e6:.1f}M choices, spread {squares**0.5:.3f}, entropy {entropy:.2f}; "
                f"on the start: {leads}",
                flush=True,
            )
            for worker in workers:
                worker.figures[:], worker.choices = 0, 0


if __name__ == "__main__":
    main()
