"""The lessons and puzzles that have been finished, in progress.json."""

from pathlib import Path

import msgspec

from game.storage.versioned import VersionedFile


class Progress(msgspec.Struct):
    """`finished` holds their ids. One that this release does not know is kept."""

    finished: list[str] = []


def progress_file(home: Path) -> VersionedFile[Progress]:
    return VersionedFile(home / "progress.json", "tieniu-progress", 1, Progress)
