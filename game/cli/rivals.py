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

import msgspec

from engine.bots import BOT_LEVELS, Bot, make_bot
from engine.cards import InputError, cards_text, quoted
from engine.coach.evaluation import calls_of, cards_of
from engine.jsondata import convert, parse_json
from engine.shengji.actions import Action, Bury, Call, Calls, Declare, Pass, Play
from engine.shengji.declaring import check_burial, check_declaration
from engine.shengji.following import check_follow
from engine.shengji.friends import check_calls, parse_calls
from engine.shengji.leading import check_lead
from engine.shengji.refusals import Refusal, describe
from engine.shengji.rules import parse_cards
from engine.shengji.view import Phase, SeatView
from game.cli.bot import request_from_view
from game.cli.lines import MAX_LINE_BYTES


class Program:
    """A program that is started once and asked about every move. Its failings raise InputError."""

    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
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
        threading.Thread(target=self._converse, daemon=True).start()

    def _converse(self) -> None:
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

    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        self._requests.put(json.dumps(request_from_view(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout)
        except queue.Empty:
            raise InputError(f"hung: no answer in {self._timeout:g} s") from None
        if not line:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise InputError(f"crashed: it stopped answering, with exit status {self._process.returncode}")
        text = line.decode("utf-8-sig", "replace").strip()
        try:
            if view.phase is Phase.CALLING:
                return Call(view.seat, parse_calls(convert(parse_json(line), _Calls).calls, view.rules))
            cards = parse_cards(convert(parse_json(line), _Reply).cards, view.rules)
        except InputError as error:
            raise InputError(f"gave the bad answer {quoted(text)}: {error}") from None
        if view.is_declaring:
            return Declare(view.seat, cards) if cards else Pass(view.seat)
        return (Bury if view.phase is Phase.BURYING else Play)(view.seat, cards)


class _Reply(msgspec.Struct):
    cards: list[str]


class _Calls(msgspec.Struct):
    calls: Calls


def _refusal(view: SeatView, action: Action) -> Refusal | None:
    if isinstance(action, Pass):
        return None
    if isinstance(action, Declare):
        stealing = view.phase is Phase.STEALING
        return check_declaration(
            view.level, view.standing, action.seat, view.hand, action.cards, view.rules, stealing=stealing
        )
    if isinstance(action, Call):
        return check_calls(action.calls, view.order, view.rules)
    if isinstance(action, Bury):
        return check_burial(view.hand, action.cards, view.rules)
    if view.table:
        return check_follow(view.lead, view.hand, action.cards, view.order, view.rules)
    return check_lead(view.hand, action.cards, view.order)


class Rival:
    """A side under watch: its failings are reported by `name`, and `times` has each decision's seconds."""

    def __init__(self, name: str, think_ms: int | None, timeout: float) -> None:
        self.name = name
        self.times: list[float] = []
        level = name.lower()
        try:
            self._bot: Bot = (
                make_bot(level, None, think_ms) if level in BOT_LEVELS else Program(name, timeout)
            )
        except InputError as error:
            raise InputError(f'"{name}" {error}') from None

    def close(self) -> None:
        if isinstance(self._bot, Program):
            self._bot.close()

    def choose(self, view: SeatView) -> Action:
        began = time.perf_counter()
        try:
            choice = self._bot.choose(view)
        except InputError as error:
            raise InputError(f'"{self.name}" {error}') from None
        if view.phase is not Phase.DEALING:
            self.times.append(time.perf_counter() - began)
        if refusal := _refusal(view, choice):
            cards = cards_text(cards_of(choice) or [it.card for it in calls_of(choice)]) or "no cards"
            raise InputError(f'"{self.name}" played illegally, with {cards}: {describe(refusal)}')
        return choice
