"""What the manual promises to other programs."""

import hashlib
import inspect
import json
import pkgutil
import re

import pytest

from game.cli import main
from tests.support.helpers import SAMPLES
from tests.support.memory_transport import MemoryConnection

INTERFACE = json.loads((SAMPLES / "interface.json").read_bytes())
NAMES = json.loads((SAMPLES / "python-names.json").read_bytes()).items()


def paths(value, prefix=""):
    """Every key in a message, as a dotted path. Seats used as keys are left out."""
    if isinstance(value, list):
        return {path for item in value for path in paths(item, prefix)}
    if not isinstance(value, dict):
        return set()
    named = {key: item for key, item in value.items() if not key.isdecimal()}
    return {f"{prefix}{key}" for key in named}.union(
        *(paths(item, f"{prefix}{key}.") for key, item in named.items())
    )


def heard_by_a_plain_client(transport, game, setup):
    """It knows the documented JSON and none of our classes. After one stale action, the computer plays."""
    line, heard, tried = MemoryConnection(transport.hub), [], False

    def send(kind, **keys):
        line.send(json.dumps({"type": kind, **keys}))

    send("hello", version=2)
    send("open", terms={game: setup, "clock": 30, "listed": True}, name="Ann", character="goat")
    send("sit", seat=1)
    send("list_tables")
    send("join", code="000000")
    send("ready", on=True)
    while not heard or heard[-1]["type"] != "proof":
        transport.advance(0.5)
        for message in map(json.loads, line.receive()):
            heard.append(message)
            if message["type"] == "commitment":
                send("pledge", deal=1, digest=hashlib.sha256(b"0" * 64).hexdigest())
            elif message["type"] == "pledges":
                send("reveal", deal=1, value="0" * 64)
            elif message["type"] == "update" and not tried:
                tried = True
                send("act", action={"act": "pass" if game == "shengji" else "show", "seat": 1}, moment=-1)
                send("say", phrase="hello")
                send("last_deal", on=True)
                send("auto", on=True)
    return heard


@pytest.mark.parametrize("table", INTERFACE["tables"])
def test_a_plain_client_is_served_and_finds_every_key(transport, table):
    heard = heard_by_a_plain_client(transport, table["game"], table["setup"])
    assert set(table["keys"]) <= {path for message in heard for path in paths(message, f"{message['type']}.")}
    assert [it["reason"] for it in heard if it["type"] == "rejected"] == ["not_allowed"]
    assert [it["refusal"]["code"] for it in heard if it["type"] == "refused"] == ["stale"]
    assert heard[-1]["values"] == {"1": "0" * 64}


def test_a_seat_is_found_as_the_manual_says(transport):
    def sha(text):
        return hashlib.sha256(text.encode()).hexdigest()

    line, nonce = MemoryConnection(transport.hub), "1" * 64
    line.send('{"type": "hello", "version": 2}')
    line.send('{"type": "open", "terms": {"niuniu": {}}}')
    digest = sha(json.loads(line.heard[0])["token"])
    for held, answer in ((digest, sha(f"{nonce}/{digest}")), ("another", None)):
        line.send(json.dumps({"type": "find_seat", "seat_id": sha(f"seat/{held}"), "nonce": nonce}))
        assert json.loads(line.heard[-1]) == {"type": "seat_found", "answer": answer}


@pytest.mark.parametrize(("command", "flags"), INTERFACE["flags"].items())
def test_every_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(flags) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@pytest.mark.parametrize(("name", "promised"), NAMES)
def test_the_engine_keeps_its_names_and_arguments(name, promised):
    """In the sample, `*` marks an argument that is given by keyword, and `=` one with a default."""
    value = pkgutil.resolve_name(name)
    assert set(promised.get("members", ())) <= set(dir(value))
    if (earlier := promised.get("arguments")) is not None:
        signature, names = inspect.signature(value), [it.strip("*=") for it in earlier]
        signature.bind(**dict.fromkeys(names))
        signature.bind(**dict.fromkeys(it.strip("*") for it in earlier if not it.endswith("=")))
        in_order = [it.strip("=") for it in earlier if not it.startswith("*")]
        assert list(signature.bind_partial(*in_order).arguments) == in_order
