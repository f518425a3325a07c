"""Time a launch, from the command to the lobby's pixels. It needs Pillow, and an empty `Xvfb -noreset`."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import ImageGrab

FROM_SOURCE = (sys.executable, "-m", "game")
_TIMEOUT_SECONDS = 30
_COLOURS_OF_A_PICTURE = 200


class Launch(NamedTuple):
    seconds: float
    megabytes: float


def _shows_a_picture() -> bool:
    return ImageGrab.grab().reduce(8).getcolors(_COLOURS_OF_A_PICTURE) is None


def launch(command: Sequence[str], home: Path) -> Launch:
    while _shows_a_picture():
        time.sleep(0.05)
    environment = {**os.environ, "TIENIU_HOME": str(home), "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    # With this set, a launch from source would compile every module each time.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment) as game:
        try:
            while not _shows_a_picture():
                if time.perf_counter() > began + _TIMEOUT_SECONDS:
                    raise SystemExit("no window appeared")
            seconds = time.perf_counter() - began
            # Long enough for the work that is put off until after the first frame.
            time.sleep(1)
            peak = Path(f"/proc/{game.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            return Launch(seconds, int(peak) * 1024 / 1e6)
        finally:
            game.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="*", default=FROM_SOURCE)
    command = parser.parse_args().command
    with tempfile.TemporaryDirectory() as folder:
        first, *later = (launch(command, Path(folder)).seconds for _ in range(10))
    spread = f"{min(later):.2f} to {max(later):.2f}"
    print(f"first launch {first:.2f} s; then a median of {statistics.median(later):.2f} s ({spread})")


if __name__ == "__main__":
    main()
