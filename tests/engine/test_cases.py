import pytest

from game.cli.judge import answer
from tests.support.helpers import load_cases

CASES = load_cases("examples.jsonl") + load_cases("long-leads.jsonl") + load_cases("family.jsonl")


@pytest.mark.parametrize("case", CASES, ids=[case["why"] for case in CASES])
def test_worked_case(case):
    reply = answer({key: value for key, value in case.items() if key not in ("why", "expect")})
    for key, expected in case["expect"].items():
        got = list(reply[key]) if isinstance(reply[key], tuple) else reply[key]
        assert (sorted(got) == sorted(expected)) if key == "played" else (got == expected)
    assert bool(reply.get("reason")) == (reply.get("legal") is False)
