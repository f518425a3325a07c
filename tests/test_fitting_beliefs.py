import math
from importlib import resources

import pytest

from tests.engine.test_master import needs_kernel

torch = pytest.importorskip("torch")
beliefs = pytest.importorskip("tools.training.beliefs")
pytestmark = [pytest.mark.slow, needs_kernel]


def loss_of(weights):
    return beliefs.Worker([], 7).gradient(beliefs.Weights(*(it.requires_grad_() for it in weights)))[0]


def test_the_shipped_weights_tell_the_true_deal_and_are_written_back_unchanged():
    data = resources.files("engine.shengji.kernel").joinpath("beliefs.bin").read_bytes()
    assert beliefs.weights_from(data).to_file() == data
    assert loss_of(beliefs.weights_from(data)) < 0.45


def test_the_guesses_can_be_learned_from_nothing(tmp_path):
    torch.manual_seed(1)
    out, played = tmp_path / "beliefs.bin", beliefs.played_by_rules_of_thumb(1)
    worker = beliefs.Worker([(beliefs.table_for(*played[:2]), beliefs.history_for(played[2]))], 1)
    # At least ten steps, one for each report.
    beliefs.train(beliefs.weights_from(None), [worker], 1e-9, 2.0, out)
    assert loss_of(beliefs.weights_from(out.read_bytes())) < math.log(2) - 0.05
