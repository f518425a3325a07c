"""JSON from outside: parsed within limits, and checked against a type."""

import contextlib
import json
import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import msgspec

from engine.cards import FileFault, InputError, quoted

# In memory each takes up to 60 times its text. No record of 20 MB holds so many.
MOST_CONTAINERS = 1_000_000
_DEEPEST_KEYS = 8
# A request or an answer of `judge` or `bot`.
Message = dict[str, Any]


class NotJson(InputError):
    """Bytes that are not JSON text at all, as when a file is cut short."""


class NotUnicode(InputError):
    """Text in another encoding. It may be sound, and must be left as it is."""


class TooLarge(InputError):
    pass


class OutOfMemory(InputError):
    """The file may be sound, and must be left as it is."""


class OtherFormat(InputError):
    """JSON, but not the kind of file that was wanted."""


class NewerFormat(InputError):
    """A file from a later release, which must be left as it is."""


@contextlib.contextmanager
def within_memory() -> Iterator[None]:
    """Input that is within every limit may still be too much for a small computer."""
    try:
        yield
    except MemoryError as error:
        # The frames hold what was built, and the refusal needs room too.
        traceback.clear_frames(error.__traceback__)
        raise OutOfMemory("there is not enough memory to open it") from None


def parse_json(raw: bytes) -> Any:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if raw.count(b"[") + raw.count(b"{") > MOST_CONTAINERS:
        raise TooLarge(f"it holds more than {MOST_CONTAINERS:,} lists and objects")
    try:
        return json.loads(raw)
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise NotJson("it is cut short in the middle of a character") from None
        raise NotUnicode(f"byte {error.start} is not {error.encoding.upper()}: save it as UTF-8") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotJson("there is nothing in it") from None
        raise NotJson(
            f"not valid JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        ) from None
    except RecursionError:
        raise NotJson("the JSON is nested too deeply") from None
    except ValueError:
        raise NotJson("the JSON holds a number that is too long") from None


def plain_json(data: Mapping[str, object]) -> dict[str, Any]:
    """With its structs, tuples and enums as the objects, lists and strings that a reader would get."""
    return msgspec.json.decode(msgspec.json.encode(data), type=dict[str, Any])


def check_format(data: object, what: str, format_name: str, latest: int) -> dict[str, Any]:
    """The data, if it says that it is a file of this format and of a version that this release reads."""
    if not isinstance(data, dict) or data.get("format") != format_name:
        raise OtherFormat(f'this is not a {what}: it lacks "format": "{format_name}"')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f"the {what}'s version, {quoted(version)}, is not a version number")
    if version > latest:
        raise NewerFormat(f"the {what} has version {quoted(version)}: it needs a newer Tieniu")
    return data


def lowered(data: Any, key: str) -> Any:
    """The data with one keyword's value in lower case, if it has that value."""
    if isinstance(data, dict) and isinstance(data.get(key), str):
        return {**data, key: data[key].strip().lower()}
    return data


def with_lower_keys(data: Any, depth: int = _DEEPEST_KEYS) -> Any:
    if isinstance(data, dict) and depth:
        return {key.lower(): with_lower_keys(value, depth - 1) for key, value in data.items()}
    return [with_lower_keys(it, depth - 1) for it in data] if isinstance(data, list) and depth else data


def convert(data: object, kind: Any, dec_hook: Callable[[type, Any], Any] | None = None) -> Any:
    """Plain data as the given type. Unknown keys are ignored, unless the type forbids them."""
    try:
        return msgspec.convert(data, kind, str_keys=True, dec_hook=dec_hook)
    except msgspec.ValidationError as error:
        message = str(error).replace("`$.", "`").replace("`$", "`")
        names = re.findall(r"(?:field|at) `\.?([^`]{1,60})`", message)
        fault = FileFault("field", field=".".join(reversed(names)))
        raise InputError(message[0].lower() + message[1:200]).with_fault(fault) from None
    except UnicodeError:
        raise InputError("it holds text that is not valid Unicode") from None
