"""A short run of the monkey. `python -m tools.monkey` is the long one."""

import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_leaves_a_way_forward_and_readable_saves(rig, tmp_path, seed):
    monkey = Monkey(rig, tmp_path, seed)
    monkey.run(400, round_length=50)
    assert len(monkey.visits) >= 8
    saves, unreadable = rig.manager.store.unfinished()
    assert unreadable == []
    assert all(rig.manager.store.load(save.path).match.deals for save in saves)


def test_the_monkey_notices_a_match_that_cannot_go_on(rig, tmp_path, monkeypatch):
    rig.click("play", "standard")
    monkeypatch.setattr(rig.table.sitting, "tick", lambda seconds: None)
    with pytest.raises(RuntimeError, match="stuck"):
        Monkey(rig, tmp_path, 0).run(0)
