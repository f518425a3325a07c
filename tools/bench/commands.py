"""Time each command, from its start to its exit, on a usual input and on ten times as much."""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from game.cli.games import COMMANDS
from game.games import GAMES
from game.storage.files import write_json
from tests.support.helpers import load_cases
from tools.bench.launch import FROM_SOURCE
from tools.bench.long_matches import long_match


class Task(NamedTuple):
    name: str
    arguments: Sequence[object]
    requests: Sequence[object] = ()


def _judge_requests() -> Iterator[object]:
    for name in ("examples", "family", "guandan"):
        for case in load_cases(f"{name}.jsonl"):
            yield {key: it for key, it in case.items() if key not in ("why", "expect")}


def _bot_requests(name: str) -> Iterator[object]:
    game, match = GAMES[name], long_match(name, 100)
    for deals in range(1, 101):
        for state in game.history(game.up_to(match, deals)):
            for seat in game.deals(state)[-1].to_act[:1]:
                yield COMMANDS[name].request_from_view(game.view_of(state, seat))


def _tasks(folder: Path, times: int) -> Iterator[Task]:
    def record(name: str, deals: int) -> Path:
        write_json(path := folder / f"{name}-{deals}.json", GAMES[name].to_record(long_match(name, deals)))
        return path

    yield Task("judge, 1,000 requests", ["judge"], list(islice(cycle(_judge_requests()), 1000 * times)))
    for name in GAMES:
        yield Task(f"check, 10 deals of {name}", ["check", record(name, 10 * times)])
    for name in COMMANDS:
        game, out = ["--game", name, "--seed", 7], folder / "out.json"
        yield Task(f"bot, 100 requests of {name}", ["bot"], list(islice(_bot_requests(name), 100 * times)))
        yield Task(f"selfplay, 1 deal of {name}", ["selfplay", *game, "--deals", times, "--out", out])
        yield Task(f"review, 1 deal of {name}", ["review", record(name, times)])
        yield Task(
            f"arena, 10 pairs of {name}", ["arena", "regular", "beginner", *game, "--pairs", 10 * times]
        )


def _seconds(command: Sequence[str], task: Task) -> float:
    requests = "".join(f"{json.dumps(it)}\n" for it in task.requests).encode()
    began = time.perf_counter()
    done = subprocess.run([*command, *map(str, task.arguments)], input=requests, capture_output=True)
    seconds = time.perf_counter() - began
    if done.returncode or b'{"error"' in done.stdout:
        raise SystemExit(f"{task.name} failed: {done.stderr.decode()}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="*", default=FROM_SOURCE, help="what starts Tieniu")
    command = parser.parse_args().command
    print(f"{'--version':32} {_seconds(command, Task('version', ['--version'])):6.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        for usual, large in zip(_tasks(Path(folder), 1), _tasks(Path(folder), 10), strict=True):
            seconds = _seconds(command, usual), _seconds(command, large)
            print("{:32} {:6.2f} s; at ten times {:6.2f} s".format(usual.name, *seconds), flush=True)


if __name__ == "__main__":
    main()
