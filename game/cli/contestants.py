"""The sides of an arena: one of Tieniu's levels, or another program that speaks the `bot` protocol."""

import contextlib
import json
import os
import queue
import shlex
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

from engine.cards import InputError, printable, quoted
from engine.games import BOT_LEVELS, Bot
from engine.jsondata import parse_json
from engine.ladder import ALL_LEVELS
from game.cli.commands import GameCommands
from game.cli.lines import MAX_LINE_BYTES

_LONGEST_REASON = 200


class Program:
    """A program that is started once and asked about every move. Its failings raise InputError."""

    def __init__(self, commands: GameCommands, command: str, timeout: float) -> None:
        self._commands, self._timeout = commands, timeout
        self._replies: queue.Queue[bytes] = queue.Queue(maxsize=1)
        self._requests: queue.Queue[bytes] = queue.Queue()
        try:
            arguments = (
                command if os.name == "nt" else [command] if Path(command).is_file() else shlex.split(command)
            )
            self._process = subprocess.Popen(arguments or [""], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise InputError(
                f"is not a level ({', '.join(BOT_LEVELS)}), and cannot be run: {reason}"
            ) from None
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def _exchange_lines(self) -> None:
        """On a thread, because a program that hangs can block a write as well as a read."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError), self._process.stdin as sink, self._process.stdout as source:
            while request := self._requests.get():
                sink.write(request)
                sink.flush()
                self._replies.put(source.readline(MAX_LINE_BYTES))
        with contextlib.suppress(queue.Full):
            self._replies.put_nowait(b"")

    def close(self) -> None:
        self._requests.put(b"")
        self._process.kill()
        self._process.wait()

    def choose(self, view: Any) -> Any:
        self._requests.put(json.dumps(self._commands.request_from_view(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout)
        except queue.Empty:
            raise InputError(f"hung: no answer in {self._timeout:g} s") from None
        if not line:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise InputError(f"crashed: it stopped answering, with exit status {self._process.returncode}")
        try:
            match parse_json(line):
                case {"error": str(reason)}:
                    refusal = printable(reason[:_LONGEST_REASON])
                case answer:
                    return self._commands.action_from_answer(answer, view)
        except InputError as error:
            text = line.decode("utf-8-sig", "replace").strip()
            raise InputError(f"gave the bad answer {quoted(text)}: {error}") from None
        raise InputError(f"refused the request: {refusal}")


class Contestant:
    """A side under watch: its failings are reported by `name`, and `times` has each decision's seconds."""

    def __init__(self, commands: GameCommands, name: str, think_ms: int | None, timeout: float) -> None:
        self._commands, self.name = commands, name
        self.times: list[float] = []
        level = name.lower()
        try:
            self._bot: Bot = (
                commands.game.make_bot(level, None, think_ms)
                if level in ALL_LEVELS
                else Program(commands, name, timeout)
            )
        except InputError as error:
            raise InputError(f'"{name}" {error}') from None

    def close(self) -> None:
        if isinstance(self._bot, Program):
            self._bot.close()

    def choose(self, view: Any) -> Any:
        began = time.perf_counter()
        try:
            choice = self._bot.choose(view)
        except InputError as error:
            raise InputError(f'"{self.name}" {error}') from None
        # A chance to act while cards go out is no decision.
        if view.to_act:
            self.times.append(time.perf_counter() - began)
        if illegality := self._commands.illegality(view, choice):
            raise InputError(f'"{self.name}" played illegally, {illegality}')
        return choice
