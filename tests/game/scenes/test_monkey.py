"""A short run of the monkey. `python -m tools.checks.monkey` is the long one."""

import pytest

from game.games import GAMES
from game.storage.store import read_outside
from tools.checks.monkey import Monkey


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_random_input_leaves_a_way_forward_and_readable_saves(rig, tmp_path, seed):
    rig.career.play_other_tables = lambda: None
    monkey = Monkey(rig, tmp_path, seed)
    monkey.run(400, round_length=50)
    assert len(monkey.visits) >= 8
    assert all(read_outside(path, GAMES).summary for path in tmp_path.glob("saves/*.json"))
    assert not list(tmp_path.glob("saves/2*.damaged*"))


def test_the_monkey_notices_a_match_that_cannot_go_on(rig, tmp_path, monkeypatch):
    rig.click("play", "start")
    monkeypatch.setattr(rig.tables.session.room, "tick", lambda seconds: None)
    with pytest.raises(RuntimeError, match="stuck"):
        Monkey(rig, tmp_path, 0).run(0)
