"""The command line of a game's puzzle finder."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec


class AnyPuzzle(Protocol):
    @property
    def id(self) -> str: ...


PuzzleT = TypeVar("PuzzleT", bound=AnyPuzzle)


def run(
    description: str | None,
    path: Path,
    find: Callable[[], Sequence[PuzzleT]],
    stored: Callable[[], Sequence[PuzzleT]],
    is_proved: Callable[[PuzzleT], bool],
) -> int:
    """Write what is found to `path`, or prove what is stored. Returns the exit status."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--verify", action="store_true", help="prove the stored puzzles again, and write nothing"
    )
    if parser.parse_args().verify:
        unproved = [puzzle.id for puzzle in stored() if not is_proved(puzzle)]
        print(f"{len(stored()) - len(unproved)} proved; not proved: {', '.join(unproved) or 'none'}")
        return bool(unproved)
    path.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, find())) + b"\n]\n")
    return 0
