import copy
import json
import subprocess
import sys

import pytest

from engine.bots import make_bot
from engine.cards import InputError
from engine.shengji.match import Match, view_of
from engine.shengji.record import from_record
from game import __version__
from game.cli import judge, main
from game.cli.shengji import SHENGJI_COMMANDS, bot
from tests.support.helpers import ROOT, SAMPLES, load_cases, tieniu
from tests.support.positions import played_until

RECORD = json.loads((SAMPLES / "record-v1.json").read_text("utf-8"))
FOLLOW = {"op": "follow", "trump": "H", "level": "7", "lead": ["AS"], "hand": ["10♠"], "cards": ["ts"]}
ODD_VALUES = [None, True, -1, 99, 1.5, "", "x", "\ud800", [], ["x"], [[]], [{}], {}, {"x": 1}]


def test_judge_answers_each_bad_line_with_an_error_and_carries_on():
    bad = [
        b"{nope",
        b"[1]",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"op": "dance"}',
        b'{"pad": "' + b"x" * (1 << 20) + b'"}',
        *(
            json.dumps(FOLLOW | change).encode()
            for change in ({"hand": ["2S"]}, {"hand": ["AS"] * 4}, {"rules": {"x": 1}})
        ),
    ]
    good = json.dumps(FOLLOW, ensure_ascii=False).encode()
    done = tieniu("judge", stdin=b"\xef\xbb\xbf" + good + b"\r\n\n  \n" + b"\n".join(bad) + b"\n" + good)
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert (first, last, done.returncode, done.stderr) == ({"legal": True}, {"legal": True}, 0, b"")
    assert [list(error) for error in errors] == [["error"]] * len(bad)


def mutations(data):
    """The data with each value in turn, at any depth, replaced by something odd."""
    keys = data if isinstance(data, dict) else range(min(2, len(data))) if isinstance(data, list) else ()
    for key in keys:
        for value in [*ODD_VALUES, *mutations(data[key])]:
            changed = copy.copy(data)
            changed[key] = value
            yield changed


def refusals(read, data):
    count = 0
    for changed in mutations(data):
        try:
            read(changed)
        except InputError as error:
            count += bool(str(error).encode())
    return count


@pytest.mark.slow
def test_odd_values_anywhere_are_refused_and_never_crash():
    for case in {case["op"]: case for case in load_cases("examples.jsonl")}.values():
        assert refusals(judge.answer, case) > 20
    view = view_of(match := played_until(Match(), lambda deal: deal.tricks and deal.table), match.deal.turn)
    request = bot.request_from_view(view)
    assert refusals(SHENGJI_COMMANDS.bot_server("master", 1, 1), request) > 100
    with pytest.raises(InputError, match="plays must be empty"):
        bot.view_from_request(request | {"ask": "bury"})
    assert refusals(from_record, RECORD | {"deals": RECORD["deals"][:1]}) > 100


def test_the_bot_protocol_gives_the_choices_of_the_bot_itself():
    requests, expected = [], []

    def note(deal):
        if deal.to_act:
            view = view_of(Match(deals=(deal,)), deal.to_act[0])
            requests.append(json.dumps(bot.request_from_view(view)))
            expected.append(list(getattr(make_bot("beginner", 4).choose(view), "cards", ())))
        return deal.outcome

    played_until(Match(), note)
    done = tieniu(
        "bot", "--level", "beginner", "--seed", 4, "--think-ms", 50, stdin="\n".join(requests).encode()
    )
    assert [json.loads(line)["cards"] for line in done.stdout.splitlines()] == expected


def test_selfplay_is_repeatable_and_its_record_checks(tmp_path, capsys):
    paths = [tmp_path / name for name in ("a.json", "b.json")]
    for path in paths:
        assert (
            main(
                [
                    "selfplay",
                    "--deals",
                    "2",
                    "--seed",
                    "3",
                    "--rules",
                    '{"tractors":true}',
                    "--out",
                    str(path),
                ]
            )
            == 0
        )
    capsys.readouterr()
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert main(["check", str(paths[0])]) == 0
    assert [line[:7] for line in capsys.readouterr().out.splitlines()[:2]] == ["deal 1:", "deal 2:"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_check_reads_files_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "记录.json"
    text = json.dumps(RECORD, indent=1, ensure_ascii=False).replace("\n", "\r\n").replace('"TH"', '"10h"')
    path.write_bytes(text.replace('"play"', '"PLAY"').encode(encoding))
    assert main(["check", str(path)]) == 0


def test_passes_are_optional_in_a_record():
    record = copy.deepcopy(RECORD)
    for deal in record["deals"]:
        deal["actions"] = [action for action in deal["actions"] if action["act"] != "pass"]
    assert from_record(record).deal.hands == from_record(RECORD).deal.hands


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (
            lambda record: record["deals"][0]["result"].update(points=5),
            "deal 1: the stored result has points 5",
        ),
        (lambda record: record["deals"][0]["actions"].pop(20), "deal 1, action 21 (play by seat"),
        (lambda record: record["deals"][0]["actions"].pop(), "cards remain"),
        (lambda record: record["deals"][0].update(result=None), "has no result"),
        (lambda record: record["deals"][1]["deck"].pop(), "deal 2: the deck has 167 cards"),
        (
            lambda record: record["deals"][1].update(first=(record["deals"][1]["first"] + 1) % 4),
            "from the dealer",
        ),
        (lambda record: record.update(max_deals=1), "already over"),
        (lambda record: record.update(version=4), "newer"),
        (lambda record: record.update(pad="x" * 20_000_000), "larger than 20 MB"),
    ],
)
def test_check_says_where_a_record_goes_wrong(tmp_path, capsys, spoil, complaint):
    record = copy.deepcopy(RECORD)
    spoil(record)
    (tmp_path / "bad.json").write_text(json.dumps(record))
    assert main(["check", str(tmp_path / "bad.json")]) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], ["judge"], ["bot"], ["selfplay"], ["check"], ["arena"]])
def test_every_command_has_help_and_a_version(command, capsys):
    for flag, shown in (("--help", "usage: tieniu"), ("--version", __version__)):
        with pytest.raises(SystemExit) as stop:
            main([*command, flag])
        assert stop.value.code == 0
        assert shown in capsys.readouterr().out


def test_commands_do_not_load_pygame():
    probe = "import sys, game.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT).returncode == 0
