"""Reading a file that has some bad values, and losing only those."""

import re
from typing import Any

import msgspec

from engine.jsondata import convert

_MOST_REPAIRS = 50
Place = list[str | int]


def without_bad_values(data: dict[str, Any], kind: Any) -> tuple[Any, list[str]]:
    """The data as the type, and the names of the values taken out. Raises InputError if there are many."""
    lost: list[str] = []
    for _ in range(_MOST_REPAIRS):
        try:
            return msgspec.convert(data, kind, str_keys=True), lost
        except UnicodeError:
            break
        except msgspec.ValidationError as error:
            if not (place := _place_of(error, data)):
                break
        holder, key = _value_at(data, place[:-1]), place[-1]
        if isinstance(holder[key], str) and holder[key] != holder[key].strip().lower():
            holder[key] = holder[key].strip().lower()
        else:
            del holder[key]
            name = ".".join(map(str, place))
            lost = [*(it for it in lost if not f"{it}.".startswith(f"{name}.")), name]
    return convert(data, kind), lost


def _value_at(data: Any, place: Place) -> Any:
    for step in place:
        data = data[step]
    return data


def _place_of(error: msgspec.ValidationError, data: dict[str, Any]) -> Place:
    """An error that is reported of a whole object belongs to the first of its keys that it names."""
    found = re.fullmatch(r"(.*?)(?: - at (?:`key` in )?`\$([\w.\[\]]*)`)?", str(error), re.DOTALL)
    assert found is not None
    steps = re.findall(r"\w+", (found[2] or "").partition("[...]")[0])
    place: Place = [int(step) if step.isdecimal() else step for step in steps]
    if isinstance(value := _value_at(data, place), dict):
        keys = (key for key in value if key in found[1])
        named = [
            (it.start(), key)
            for key in keys
            if (it := re.search(rf"(?<!\w){re.escape(key)}(?!\w)", found[1]))
        ]
        place += [min(named)[1]] if named else []
    return place
