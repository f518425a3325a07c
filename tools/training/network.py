"""Train the network by self-play, in rounds that resume from a checkpoint.

The kernel plays on the processor's cores while PyTorch learns, on a GPU if there is one. The method is PPO
with one update a batch. Each round leaves `checkpoint.pt` and `network.bin` in its folder.
"""

import argparse
import os
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import torch

from engine.bots.master.goals import USUAL_WEIGHTS
from engine.kernel.inline import MAX_SEATS, RESULTS
from engine.kernel.log import CERTAIN, FACTS, LONGEST_DEAL
from engine.kernel.network import Network
from engine.shengji.presets import PRESETS
from tools.bench.duel import duel, kernel_player
from tools.training.actors import Actors
from tools.training.model import DEVICE, Model, Teacher, position

_LOOK_AHEAD = 0.88
_ROW_RATE = 4.0
_CRITIC_SHARE, _ACTIVITY_SHARE, _SEARCH_SHARE = 0.5, 2e-5, 0.02
_WARM_UP_STEPS = 100
_MOST_STRANGERS = 6


class Learner:
    """Without a GPU there is no time for a teacher, and the shipped critic judges alone."""

    def __init__(self) -> None:
        self.model = Model()
        self.critics: list[Model | Teacher] = [Teacher(), self.model] if DEVICE == "cuda" else [self.model]
        rows, dense = (
            [it.rows for it in self.critics],
            [each for it in self.critics for each in it.tensors[1:]],
        )
        groups = [{"params": rows, "eps": 1e-9}, {"params": dense}]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        steps = torch.arange(LONGEST_DEAL, device=DEVICE)
        self._fading = torch.triu(_LOOK_AHEAD ** (steps - steps[:, None]).clamp(min=0))
        self._weights = torch.tensor(USUAL_WEIGHTS, device=DEVICE)

    def _surprises(self, facts: dict[str, Any], values: Any, results: Any) -> Any:
        """How much better each choice turned out for each seat than the critic expected (GAE)."""
        grid = results[None].repeat(LONGEST_DEAL + 1, 1, 1)
        grid[facts["step"], facts["deal"]] = values.flatten(1)
        faded = (self._fading @ grid.diff(dim=0).flatten(1)).view(LONGEST_DEAL, len(results), -1)
        return faded[facts["step"], facts["deal"]].view(-1, MAX_SEATS, RESULTS)

    def learn(self, sheets: list[list[Any]], rate: float, entropy_bonus: float) -> Any:
        """One update.

        Returns the spread of the gains, the critics' gap, the entropy, and the chances' drift.
        """
        table, bags, points, moves, results = map(torch.cat, zip(*sheets, strict=True))
        facts = dict(zip(FACTS, table.long().unbind(1), strict=True))
        facts["deal"] = (facts["step"] == 0).cumsum(0) - 1
        for critic in self.critics:
            critic.prepare()
        face_up = position(bags, face_up=True)
        values = [critic.values(face_up, facts, points) for critic in self.critics]
        surprises = self._surprises(facts, values[0].detach(), results)
        errors: Any = sum((each - values[0].detach() - surprises).square() @ self._weights for each in values)
        own = (surprises @ self._weights).gather(1, facts["turn"][:, None])[:, 0]
        logs = self.model.log_chances(position(bags, face_up=False), facts, moves)
        chosen, drawn = logs.gather(1, facts["chosen"][:, None])[:, 0], facts["chance"] >= 0
        ratio = chosen.exp() * CERTAIN / (facts["chance"].abs() + 0.5)
        gain = torch.minimum(ratio.clamp(max=3) * own, ratio.clamp(0.75, 1.3) * own)
        entropy = -(logs.exp() * logs).sum(1)
        reward = torch.where(drawn, gain, _SEARCH_SHARE * chosen) + entropy_bonus * entropy
        # Fewer decks swing more levels for the same skill, and would drown the others.
        share = (facts["decks"] / 4).sqrt()
        loss = (share * (_CRITIC_SHARE * errors.sum(1) / facts["seats"] - reward)).mean()
        self.optimiser.zero_grad()
        (loss + _ACTIVITY_SHARE * sum(self.model.activity)).backward()
        for group, factor in zip(self.optimiser.param_groups, (_ROW_RATE, 1), strict=True):
            group["lr"] = rate * factor
        self.optimiser.step()
        gap = ((values[0] - values[-1]) @ self._weights)[:, 0].std()
        return torch.stack([own.std(), gap, entropy.mean(), ((ratio - 1).abs() * drawn).mean()]).detach()


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--start", type=Path, help="a checkpoint or a network.bin; by default the folder's own"
    )
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--sheets", type=int, default=8 if DEVICE == "cuda" else 2, help="in a batch")
    parser.add_argument("--choices", type=int, default=8000, help="on a sheet")
    parser.add_argument("--rate", type=float, nargs=2, default=(1e-3, 1e-3), metavar=("FROM", "TO"))
    parser.add_argument(
        "--entropy-bonus", type=float, nargs=2, default=(0.006, 0.003), metavar=("FROM", "TO")
    )
    parser.add_argument("--search-work", type=int, default=0, help="also learn from searches of this size")
    parser.add_argument("--reports", type=int, default=5)
    return parser.parse_args()


def _resume(learner: Learner, start: Path) -> tuple[int, list[bytes]]:
    """Returns the choices learned from so far, and the networks that play the strangers."""
    if start.suffix == ".bin":
        learner.model.load_packed(start.read_bytes())
    elif start.exists():
        saved = torch.load(start, map_location=DEVICE)
        tensors = list(zip(learner.model.tensors, saved["weights"], strict=True))
        if learner.critics[1:] and (teacher := start.with_name("teacher.pt")).exists():
            tensors += zip(learner.critics[0].tensors, torch.load(teacher), strict=True)
        for tensor, stored in tensors:
            tensor.data.copy_(stored)
        return saved["choices"], [it.cpu().numpy().tobytes() for it in saved["strangers"]]
    return 0, []


def _report(network: Network, first: Network) -> str:
    def lead(preset: str) -> float:
        results = duel(PRESETS[preset], kernel_player(network, 0, 1), kernel_player(first, 0, 1), range(400))
        return statistics.fmean(points for points, _levels in results)

    return "; ".join(f"{preset} {lead(preset):+.1f}" for preset in ("standard", "two-decks"))


def main() -> None:
    args, learner = _arguments(), Learner()
    sys.setswitchinterval(0.0005)
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.set_num_threads(1 if DEVICE == "cuda" else os.cpu_count() or 1)
    args.folder.mkdir(parents=True, exist_ok=True)
    choices, strangers = _resume(learner, args.start or args.folder / "checkpoint.pt")
    weights = learner.model.packed().cpu().numpy().tobytes()
    first, threads = Network(weights), max(1, (os.cpu_count() or 1) - 1)
    actors = Actors(first, threads, 2 * args.sheets + threads, args.choices, args.search_work, choices + 1)
    actors.strangers = list(map(Network, strangers)) or [first]
    began, step, reports, waited = time.monotonic(), 0, 0, 0.0
    while reports < args.reports:
        now, step = time.monotonic(), step + 1
        progress = min(1.0, (now - began) / args.seconds)
        sheets = [actors.full.get() for _ in range(args.sheets)]
        waited += time.monotonic() - now
        choices += sum(sheet.log.choices for sheet in sheets)
        rate, bonus = (start + (end - start) * progress for start, end in (args.rate, args.entropy_bonus))
        figures = learner.learn([it.filled() for it in sheets], rate * min(1, step / _WARM_UP_STEPS), bonus)
        # Reading the weights waits for the device, which frees the sheets.
        weights = learner.model.packed().cpu().numpy().tobytes()
        actors.network = Network(weights)
        for sheet in sheets:
            actors.empty.put(sheet)
        if progress >= (reports + 1) / args.reports:
            reports += 1
            # The earliest are kept longest: they play least like the latest.
            strangers = [*strangers[: _MOST_STRANGERS - 1], weights]
            actors.strangers = list(map(Network, strangers))
            others = [torch.frombuffer(bytearray(it), dtype=torch.int8) for it in strangers]
            saved = {"weights": learner.model.tensors, "choices": choices, "strangers": others}
            torch.save(saved, args.folder / "checkpoint.pt")
            for teacher in learner.critics[:-1]:
                torch.save(teacher.tensors, args.folder / "teacher.pt")
            (args.folder / "network.bin").write_bytes(weights)
            spread, gap, entropy, drift = figures.tolist()
            print(
                f"step {step}, {choices / 1e6:.0f}M choices, {waited:.0f} s idle, spread {spread:.3f}, "
                f"gap {gap:.3f}, entropy "
                f"{entropy:.2f}, drift {drift:.3f}; points on the start: {_report(actors.network, first)}",
                flush=True,
            )
    actors.stop()


if __name__ == "__main__":
    main()
