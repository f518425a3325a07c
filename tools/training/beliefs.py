"""Train the network that master guesses hidden hands with. It needs the `training` extra.

For two hidden cards in different hands, it learns to tell the true deal from the one with the cards swapped:
the same choice that the sampler makes. Deals are played in a mix of styles, so that no one style is learned.
"""

import argparse
import multiprocessing
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, softplus

from engine.bots import make_bot
from engine.search.weights_file import weights_file, words_of
from engine.selfplay import play_deal
from engine.shengji.duplicate import duplicate_deal
from engine.shengji.kernel.beliefs import CLUE_LAYOUT
from engine.shengji.kernel.bridge import history_for, table_for, trained_network
from engine.shengji.kernel.clue_log import ClueLog
from engine.shengji.kernel.constants import CLUE_ONE, COPIES, HOLDERS, LANES, MAX_SEATS, SUITS
from engine.shengji.kernel.history import History
from engine.shengji.kernel.policy import Policy
from engine.shengji.kernel.selfplay import SelfPlay
from engine.shengji.kernel.table import Table
from engine.shengji.match import Match, view_of
from engine.shengji.presets import PRESETS
from engine.shengji.view import Phase, SeatView
from game.shengji.plugin import SHENGJI
from tools.training.shengji.task import preset_mix, training_tables

_DEALS_A_BATCH, _MOMENTS_A_DEAL, _SWAPS_A_MOMENT = 64, 2, 150
# Each seat draws its plays from the policy at one of these.
_TEMPERATURES = (0.3, 0.6, 1.0, 1.0, 1.5, 3.0)
_SHARE_BY_RULES_OF_THUMB = 0.1
_SWAP_SIGNS = (1.0, 1.0, -1.0, -1.0)
_REPORTS = 10
Played = tuple[Table, History]


class Buffers(NamedTuple):
    """A bag for each holder's suit, and for each of its faces. A swap has a row of `lengths` and `copies`.

    Those hold four places among the outputs: of each card where it lies, and then where it would go.
    """

    suits: Any
    faces: Any
    suit_of_face: Any
    lengths: Any
    copies: Any


def _buffers() -> Buffers:
    moments = _DEALS_A_BATCH * _MOMENTS_A_DEAL
    suits, faces, swaps = moments * HOLDERS * SUITS, moments * HOLDERS * 54, (moments * _SWAPS_A_MOMENT, 4)
    bags = [(np.zeros(160 * count, np.intc), np.zeros(count, np.intc)) for count in (suits, faces)]
    return Buffers(bags[0], bags[1], *(np.zeros(shape, np.intc) for shape in (faces, swaps, swaps)))


class Weights(NamedTuple):
    """Each layer has its bias as a last row."""

    rows: Tensor
    layers: Tensor

    def to_file(self) -> bytes:
        words = (torch.cat([it.detach().flatten() for it in self]) * CLUE_ONE).round()
        return weights_file(CLUE_LAYOUT, words.numpy().astype("<i2").tobytes())


def weights_from(data: bytes | None) -> Weights:
    units, rows = CLUE_LAYOUT.units, sum(CLUE_LAYOUT.rows.values())
    shape = len(CLUE_LAYOUT.layers), units + 1, units
    if data is None:
        return Weights(torch.zeros(rows, units) + 0.01, torch.randn(shape) / units**0.5)
    words = torch.frombuffer(bytearray(words_of(data, CLUE_LAYOUT)), dtype=torch.int16) / CLUE_ONE
    return Weights(words[: rows * units].view(rows, units), words[rows * units :].view(shape))


def log_odds_of_truth(weights: Weights, buffers: Buffers, log: ClueLog) -> Tensor:
    """For each swap. This is the kernel's Beliefs, in floats."""
    layers = dict(zip(CLUE_LAYOUT.layers, weights.layers.unbind(), strict=True))

    def summed(name: str) -> Tensor:
        (rows, starts), filled = map(torch.from_numpy, getattr(buffers, name)), getattr(log, name)
        return embedding_bag(rows[: filled.size], weights.rows, starts[: filled.count], mode="sum")

    def dense(name: str, inputs: Tensor, outputs: int = CLUE_LAYOUT.units) -> Tensor:
        return torch.addmm(layers[name][-1, :outputs], inputs.relu(), layers[name][:-1, :outputs])

    def picked(outputs: Tensor, places: Any) -> Tensor:
        return outputs.flatten().index_select(0, torch.from_numpy(places[: log.swaps]).flatten()).view(-1, 4)

    suits = dense("SUIT_HIDDEN", summed("suits"))
    of_suit = dense("SUIT_TO_FACE", suits).index_select(
        0, torch.from_numpy(buffers.suit_of_face[: log.faces.count])
    )
    copies = dense("FACE_COPIES", dense("FACE_HIDDEN", summed("faces") + of_suit), COPIES)
    terms = picked(dense("SUIT_LENGTHS", suits, LANES), buffers.lengths) + picked(copies, buffers.copies)
    return terms @ torch.tensor(_SWAP_SIGNS)


def played_by_rules_of_thumb(number: int) -> tuple[SeatView, list[tuple[str, ...]], SeatView]:
    """A deal by regular and beginner: its first lead, with the hands, and its end."""
    chance = random.Random(number)
    match: Match = duplicate_deal(f"beliefs/{number}", PRESETS[chance.choice(preset_mix())])
    bots = [make_bot(chance.choice(("regular", "regular", "beginner")), number) for _ in range(MAX_SEATS)]
    while match.deal.phase is not Phase.PLAYING:
        match = SHENGJI.step(match, bots)
    first, hands = view_of(match, match.deal.turn), [*match.deal.hands, match.deal.kitty]
    return first, hands, view_of(play_deal(match, bots), 0)


class Worker:
    def __init__(self, by_rules_of_thumb: list[Played], seed: int) -> None:
        self._chance, self._others, self._history = random.Random(seed), by_rules_of_thumb, History()
        self._tables, self._deals = training_tables(self._chance), SelfPlay(self._chance.getrandbits(62))
        self._policy = Policy(trained_network(), self._chance.getrandbits(62))
        self.buffers = _buffers()
        self.log = ClueLog(self.buffers, self._chance.getrandbits(62))

    def _deal(self) -> Played:
        chance = self._chance
        if self._others and chance.random() < _SHARE_BY_RULES_OF_THUMB:
            return chance.choice(self._others)
        styles = chance.choices(_TEMPERATURES, k=MAX_SEATS)
        self._deals.play_loosely(chance.choice(self._tables), self._policy, styles, self._history)
        return self._deals.start, self._history

    def gradient(self, weights: Weights) -> tuple[float, tuple[Tensor, ...]]:
        self.log.clear()
        for _deal in range(_DEALS_A_BATCH):
            dealt, history = self._deal()
            for _moment in range(_MOMENTS_A_DEAL):
                self.log.add(dealt, history, _SWAPS_A_MOMENT)
        loss = softplus(-log_odds_of_truth(weights, self.buffers, self.log)).mean()
        return float(loss.detach()), torch.autograd.grad(loss, weights)


def train(weights: Weights, workers: list[Worker], seconds: float, rate: float, out: Path) -> None:
    adam = torch.optim.AdamW([it.requires_grad_() for it in weights], weight_decay=0.01, eps=1e-6, fused=True)
    began, reports, losses = time.monotonic(), 0, list[float]()
    with ThreadPoolExecutor(len(workers)) as pool:
        while reports < _REPORTS:
            progress = min(1.0, (time.monotonic() - began) / seconds)
            found, gradients = zip(*pool.map(lambda worker: worker.gradient(weights), workers), strict=True)
            for tensor, *parts in zip(weights, *gradients, strict=True):
                tensor.grad = torch.stack(parts).mean(0)
            adam.param_groups[0]["lr"] = rate * (1.01 - progress)
            adam.step()
            losses += found
            if progress >= (reports + 1) / _REPORTS:
                out.write_bytes(weights.to_file())
                print(
                    f"{len(losses) * _DEALS_A_BATCH:,} more deals: log loss {np.mean(losses):.4f}", flush=True
                )
                reports, losses = reports + 1, []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="written at each report; training resumes from it")
    parser.add_argument("--seconds", type=float, default=1800)
    parser.add_argument("--rate", type=float, default=4e-3)
    parser.add_argument("--regular-deals", type=int, default=8000)
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        played = pool.map(played_by_rules_of_thumb, range(args.regular_deals))
    others = [(table_for(first, hands), history_for(last)) for first, hands, last in played]
    torch.set_num_threads(1)
    workers = [Worker(others, random.getrandbits(62)) for _ in range(os.cpu_count() or 1)]
    train(
        weights_from(args.out.read_bytes() if args.out.exists() else None),
        workers,
        args.seconds,
        args.rate,
        args.out,
    )


if __name__ == "__main__":
    main()
