"""The line protocol of `judge` and `bot`: one JSON object in, one out."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO

from engine.cards import InputError
from engine.jsondata import Message, parse_json

MAX_LINE_BYTES = 1 << 20


def _lines(source: BinaryIO) -> Iterator[bytes | None]:
    """Each line, or None for one that is too long, which is skipped without being held in memory."""
    while line := source.readline(MAX_LINE_BYTES + 2):
        if len(line.rstrip(b"\r\n")) <= MAX_LINE_BYTES and (
            line.endswith(b"\n") or len(line) < MAX_LINE_BYTES + 2
        ):
            yield line
            continue
        while line and not line.endswith(b"\n"):
            line = source.readline(MAX_LINE_BYTES)
        yield None


def _request(line: bytes | None) -> Message | None:
    if line is None:
        raise InputError("the line is longer than 1 MiB")
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the line is not UTF-8") from None
    if not text.strip():
        return None
    if "\0" in text:
        raise InputError("the line is not UTF-8: it looks like UTF-16")
    request = parse_json(line)
    if not isinstance(request, dict):
        raise InputError("a request must be a JSON object")
    return request


def serve(answer: Callable[[Message], Message], source: BinaryIO, sink: BinaryIO) -> None:
    for line in _lines(source):
        try:
            request = _request(line)
            if request is None:
                continue
            reply = answer(request)
        except InputError as error:
            reply = {"error": str(error)}
        sink.write(json.dumps(reply).encode() + b"\n")
        sink.flush()
