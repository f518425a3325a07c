import shlex
import subprocess
import sys

import pytest

from tests.support.helpers import tieniu


def program(*arguments):
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return quote([sys.executable, *arguments])


@pytest.mark.slow
def test_a_level_ties_exactly_with_itself_run_as_a_program():
    done = tieniu("arena", "regular", program("-m", "game", "bot"), "--pairs", 2, "--seed", 1)
    report = done.stdout.decode()
    assert done.returncode == 0
    assert "points a deal  +0.0 ± 0.0" in report and "deals won      50.0% ± 0.0%" in report
    assert b"2/2 pairs" in done.stderr


@pytest.mark.slow
def test_master_plays_legally_under_mixed_rules():
    done = tieniu(
        "arena", "MASTER", "beginner", "--pairs", 2, "--rules", "mixed", "--think-ms", 5, "--seed", 1
    )
    assert (done.returncode, b"2 duplicate pairs" in done.stdout) == (0, True)


@pytest.mark.slow
def test_one_pair_has_no_interval_and_a_rung_can_play_as_a_program():
    done = tieniu("arena", "regular", program("-m", "game", "bot", "--level", "rung-3"), "--pairs", 1)
    report = done.stdout.decode()
    assert done.returncode == 0 and "1 duplicate pair," in report and "±" not in report


@pytest.mark.parametrize(
    ("rival", "complaint"),
    [
        (program("-c", "import time; time.sleep(60)"), "hung"),
        (program("-c", "raise SystemExit(3)"), "exit status 3"),
        (program("-c", "while input(): print('hello', flush=True)"), "bad answer"),
        (program("-c", """while input(): print('{"cards": []}', flush=True)"""), "played illegally"),
        (
            program("-c", """while input(): print('{"error": "no such rule"}', flush=True)"""),
            "t: no such rule",
        ),
        ("mastre", "is not a level"),
    ],
)
@pytest.mark.slow
def test_a_program_that_fails_is_reported_by_name(rival, complaint):
    timeout = 1 if complaint == "hung" else 30
    done = tieniu("arena", "regular", rival, "--pairs", 1, "--timeout", timeout)
    assert done.returncode == 1
    assert f'"{rival}"' in done.stderr.decode() and complaint in done.stderr.decode()
