"""Training by self-play, for any game: rounds that resume from a checkpoint, on a GPU if there is one.

Each core plays with the latest weights, as the kernel rounds them, and takes the gradient of its own batches.
A step of AdamW follows. A round leaves `checkpoint.pt` and `network.bin` in its folder.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Protocol

import torch
from torch import Tensor

from engine.search.weights_file import Layout
from tools.training.weights import LIMITS, Weights, carried_over, from_file, to_file, untrained

_WARM_UP_STEPS = 50
_MOST_OLDER_POLICIES = 6
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Worker(Protocol):
    """One core's self-play."""

    def use(self, network: bytes, older_networks: Sequence[bytes]) -> None: ...
    def loss_of_new_batch(self, weights: Weights, progress: float) -> tuple[Tensor, dict[str, float]]:
        """The loss, and figures to report, each summed over the batch. `choices` counts what it holds."""


class Task(Protocol):
    """What a game gives the trainer."""

    @property
    def layout(self) -> Layout: ...
    def rate_factors(self) -> Weights:
        """What the learning rate is multiplied by for each weight. They may be broadcast."""

    def new_worker(self, network: bytes, seed: str) -> Worker: ...
    def comparison(self, network: bytes, first: bytes) -> str: ...


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--start", type=Path, help="a network.bin to begin from, if the folder has no checkpoint"
    )
    parser.add_argument("--seconds", type=float, default=3600)
    parser.add_argument("--batches", type=int, default=6, help="to a step")
    parser.add_argument("--rate", type=float, nargs=2, default=(3e-4, 4e-6), metavar=("FROM", "TO"))
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)


class Trainer:
    def __init__(self, task: Task, args: argparse.Namespace) -> None:
        self._task, self._args, self._checkpoint = task, args, args.folder / "checkpoint.pt"
        start = carried_over(args.start.read_bytes(), task.layout) if args.start else untrained(task.layout)
        self._weights = Weights(*(it.to(DEVICE) for it in start))
        self._rate_factors = Weights(*(it.to(DEVICE) for it in task.rate_factors()))
        # Adam works out each step in tensors of its own, so that every weight can have its own rate.
        self._steps = Weights(*map(torch.zeros_like, self._weights))
        self._adam = torch.optim.Adam(self._steps, lr=1, betas=(0.9, 0.995), eps=1e-4, fused=True)
        self._choices, self._older = 0, list[bytes]()
        if self._checkpoint.exists():
            saved = torch.load(self._checkpoint, map_location=DEVICE)
            self._weights, self._choices, self._older = (
                Weights(*saved["weights"]),
                saved["choices"],
                saved["older"],
            )
            self._adam.load_state_dict(saved["adam"])
        self._network = to_file(self._weights, task.layout)

    def run(self) -> None:
        args, first = self._args, self._network
        torch.set_num_threads(1)
        self._older = self._older or [first]
        workers = [self._task.new_worker(first, f"{self._choices}/{job}") for job in range(args.jobs)]
        began, step, reports, figures = time.monotonic(), 0, 0, Counter[str]()
        with ThreadPoolExecutor(args.jobs) as pool:
            while reports < args.reports:
                progress, step = min(1.0, (time.monotonic() - began) / args.seconds), step + 1
                rounded = Weights(*(it.to(DEVICE) for it in from_file(self._network, self._task.layout)))
                work = partial(self._gradient, rounded, progress, iter(range(args.batches)))
                gradients, counts = zip(*pool.map(work, workers), strict=True)
                rate = args.rate[0] + (args.rate[1] - args.rate[0]) * progress
                self._update(gradients, rate * min(1, step / _WARM_UP_STEPS))
                for each in counts:
                    figures.update(each)
                if progress >= (reports + 1) / args.reports:
                    self._report(figures, first)
                    reports, figures = reports + 1, Counter()

    def _gradient(
        self, rounded: Weights, progress: float, batches: Iterator[int], worker: Worker
    ) -> tuple[list[Tensor | None], Counter[str]]:
        """Until the `batches`, which all the workers share, are used up."""
        weights, figures = Weights(*(it.detach().requires_grad_() for it in rounded)), Counter[str]()
        worker.use(self._network, self._older)
        for _batch in batches:
            loss, more = worker.loss_of_new_batch(weights, progress)
            torch.autograd.backward(loss)
            figures.update(more)
        return [it.grad for it in weights], figures

    def _update(self, gradients: Sequence[list[Tensor | None]], rate: float) -> None:
        for step, *parts in zip(self._steps, *gradients, strict=True):
            step.zero_().grad = torch.stack([it for it in parts if it is not None]).sum(0)
        self._adam.step()
        for weights, step, factor, limit in zip(
            self._weights, self._steps, self._rate_factors, LIMITS, strict=True
        ):
            weights.addcmul_(step.sub_(weights, alpha=0.01), factor, value=rate).clamp_(-limit, limit)
        self._network = to_file(self._weights, self._task.layout)

    def _report(self, figures: Counter[str], first: bytes) -> None:
        # The earliest are kept longest, since they play least like the latest.
        self._older = [*self._older[: _MOST_OLDER_POLICIES - 1], self._network]
        self._choices += (choices := int(figures.pop("choices")))
        state = {"weights": list(self._weights), "adam": self._adam.state_dict(), "older": self._older}
        self._args.folder.mkdir(parents=True, exist_ok=True)
        torch.save({**state, "choices": self._choices}, draft := self._checkpoint.with_suffix(".tmp"))
        draft.replace(self._checkpoint)
        (self._args.folder / "network.bin").write_bytes(self._network)
        means = ", ".join(f"{name} {total / choices:.3f}" for name, total in figures.items())
        lead = self._task.comparison(self._network, first)
        print(f"{self._choices / 1e6:.1f}M choices, {means}; against the start: {lead}", flush=True)
