"""`tieniu serve` as a process of its own, on loopback."""

import os
import subprocess
import sys
from pathlib import Path


class Server:
    """`address` is the page's. It stays the same after a restart."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._start(port="0")

    def _start(self, port: str) -> None:
        command = [sys.executable, "-m", "game", "serve", "--port", port, "--speed", "fast"]
        environment = {**os.environ, "TIENIU_HOME": str(self.home)}
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        assert self._process.stdout is not None
        self.address = self._process.stdout.readline().split()[2].rstrip(",").replace("ws", "http", 1)

    def kill_and_restart(self) -> None:
        with self._process:
            self._process.kill()
        self._start(port=self.address.rpartition(":")[2])

    def close(self) -> None:
        with self._process:
            self._process.terminate()
