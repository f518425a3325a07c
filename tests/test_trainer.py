"""The trainer, which needs the `training` extra."""

from importlib import resources
from statistics import fmean

import pytest
from msgspec.structs import replace

from engine.search.network import Network
from engine.shengji.kernel import constants
from engine.shengji.kernel.branches import Branches
from engine.shengji.kernel.bridge import LAYOUT, trained_network
from engine.shengji.kernel.critic import Critic
from engine.shengji.kernel.log import Log
from engine.shengji.presets import PRESETS
from tests.engine.test_master import needs_kernel
from tests.engine.test_network import tables
from tools.bench.duel import duel, kernel_player

torch = pytest.importorskip("torch")

from tools.training import network, trainer  # noqa: E402
from tools.training.shengji.batch import buffers_for, logged  # noqa: E402
from tools.training.shengji.model import Model  # noqa: E402
from tools.training.shengji.task import ShengjiTask  # noqa: E402
from tools.training.weights import carried_over, from_file, to_file  # noqa: E402

pytestmark = [pytest.mark.slow, needs_kernel]
SHIPPED = resources.files("engine.shengji.kernel").joinpath("network.bin").read_bytes()


def test_weights_go_through_tensors_unchanged():
    assert to_file(from_file(SHIPPED, LAYOUT), LAYOUT) == SHIPPED


def test_weights_are_carried_over_to_another_layout_by_name():
    (first, size), *rest = LAYOUT.rows.items()
    other = replace(LAYOUT, rows={"NEW": 3, **dict(rest), first: size}, layers=LAYOUT.layers[::-1])
    before, after = from_file(SHIPPED, LAYOUT), carried_over(SHIPPED, other)
    assert not after.rows[:3].any() and after.rows[3:].equal(before.rows.roll(-size, 0))
    assert after.layers.equal(before.layers.flip(0)) and after.biases.equal(before.biases.flip(0))


def test_the_model_gives_the_kernels_numbers():
    player, buffers = kernel_player(trained_network(), 0, 1), buffers_for(2000)
    log, policy, critic = (
        Log(buffers, Branches(player.trials, 1, 1.0, 1)),
        player.policy,
        Critic(trained_network()),
    )
    scores, results = [], []
    for table in tables(range(6)):
        best = policy.rate(table)
        if policy.moves.count > 1:
            log.add_choice(table, policy, best, best)
            critic.judge(table, table.turn)
            scores += [score / constants.LOGIT for score in policy.scores[: policy.moves.count]]
            results.append(list(critic.results))
    batch, model = logged(buffers, log, torch.device("cpu")), Model(from_file(SHIPPED, LAYOUT))
    foreseen = model.critic(batch).values[torch.arange(len(results)), batch.turn]
    for ours, kernels in (
        (model.policy(batch).values, torch.tensor(scores)),
        (foreseen, torch.tensor(results)),
    ):
        assert len(ours) > 300 and (ours - kernels).abs().mean() < 0.01 * kernels.std()


def test_training_from_nothing_learns_to_play_and_resumes_from_its_checkpoint(tmp_path, monkeypatch):
    def trained(steps):
        monkeypatch.setattr(trainer, "time", type("Clock", (), {"monotonic": iter(range(10**6)).__next__}))
        options = f"--seconds {steps} --batches 1 --rate 4e-3 4e-3 --reports 1 --jobs 1"
        monkeypatch.setattr("sys.argv", ["train", str(tmp_path), *options.split()])
        network.main()
        return kernel_player(Network((tmp_path / "network.bin").read_bytes(), LAYOUT), 0, 1)

    monkeypatch.setattr(ShengjiTask, "comparison", lambda *_: "")
    before, after, later = trained(1), trained(60), trained(1)
    for player in (after, later):
        assert fmean(points for points, _levels in duel(PRESETS["standard"], player, before, range(200))) > 25
