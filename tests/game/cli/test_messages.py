"""What the commands say of bad input."""

import json

import pytest

from engine.cards import InputError
from game.cli import judge, main
from game.cli.shengji import bot
from tests.support.helpers import SAMPLES, load_cases

CASES = load_cases("examples.jsonl") + load_cases("family.jsonl")
CALL = {
    "op": "call",
    "trump": "H",
    "level": "7",
    "rules": {"partners": "called"},
    "calls": [{"card": "AS", "copy": 1}],
}
REQUESTS = {
    **{it["op"]: {key: value for key, value in it.items() if key not in ("why", "expect")} for it in CASES},
    "call": CALL,
    "niuniu": {"op": "niuniu", "hands": [["AS", "2S", "3S", "4S", "5S"]]},
}
ASK = {"ask": "play", "seat": 1, "dealer": 0, "level": "7", "trump": "H", "hand": ["5S"]}


@pytest.mark.parametrize("op", judge._OPS)
def test_judge_names_an_unknown_key(op):
    assert judge.answer(REQUESTS[op])
    with pytest.raises(InputError, match="Rules"):
        judge.answer({**REQUESTS[op], "Rules": {"decks": 2}})


@pytest.mark.parametrize(
    "request_",
    [
        {**CALL, "calls": [{"card": "AS", "copy": 1, "extra": 1}]},
        {**REQUESTS["declare"], "standing": {"seat": 0, "cards": ["7H"], "extra": 1}},
        {"extra": "score"},
    ],
)
def test_judge_names_an_unknown_key_wherever_it_is(request_):
    with pytest.raises(InputError, match="extra"):
        judge.answer(request_)


@pytest.mark.parametrize(
    "change",
    [
        {"extra": 1},
        {"plays": [{"seat": 0, "cards": ["AS"], "extra": 1}]},
        {"declarations": [{"seat": 0, "cards": ["7H"], "extra": 1}]},
        {"calls": [{"card": "AS", "copy": 1, "extra": 1}]},
    ],
)
def test_bot_names_an_unknown_key(change):
    with pytest.raises(InputError, match="extra"):
        bot.view_from_request({**ASK, **change})


@pytest.mark.parametrize(
    "words",
    [
        ["check", "\x1b[2Jgone.json"],
        ["review", "\x1b]0;title\x07.json"],
        ["check", "a.json", "\x1b[2J"],
        ["arena", "no-such\x1b[2J", "regular", "--pairs", "1"],
        ["serve", "--address", "\x1b[2J /"],
    ],
)
def test_no_error_prints_a_control_code(words, capsys):
    try:
        main(words)
    except SystemExit as stop:
        assert stop.code == 2
    said = capsys.readouterr().err
    assert "\\x1b" in said and said.replace("\n", "").isprintable()


@pytest.mark.parametrize("huge", ["play", "result"])
def test_an_error_about_something_huge_is_short(tmp_path, capsys, huge):
    record = json.loads((SAMPLES / "record-v2.json").read_bytes())
    deal = record["deals"][0]
    if huge == "play":
        next(it for it in deal["actions"] if it["act"] == "play")["cards"] = ["AS"] * 50_000
    else:
        deal["result"]["friends"] = [1] * 50_000
    (path := tmp_path / "a.json").write_text(json.dumps(record))
    assert main(["check", str(path)]) == 1
    said = capsys.readouterr().err
    assert len(said) < 700 and ("does not hold AS AS" if huge == "play" else "the play gives null") in said
