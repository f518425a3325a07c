import shutil
from statistics import fmean

import pytest

from engine.kernel.network import Network
from engine.shengji.presets import PRESETS
from tests.engine.test_master import needs_kernel
from tools.bench.duel import duel, kernel_player
from tools.training import beliefs, network

pytestmark = [pytest.mark.slow, needs_kernel]


def test_the_guesses_can_be_fitted(capsys):
    weights = beliefs._fit([each for number in range(6) for each in beliefs._play(number)])
    assert float(capsys.readouterr().out.split("loss ")[1].split(",")[0]) < 0.65
    assert ("crowd in kitty", 0) in weights


@pytest.mark.skipif(not shutil.which("cc") or not shutil.which("ldd"), reason="the trainer is for Linux")
def test_training_from_nothing_learns_to_play(tmp_path, monkeypatch):
    def trained(steps):
        folder, clock = tmp_path / str(steps), iter(range(10**6))
        monkeypatch.setattr(network, "time", type("Clock", (), {"monotonic": clock.__next__}))
        options = f"--seconds {steps} --batch 1 --rate 2e-3 2e-3 --reports 1 --jobs 1"
        monkeypatch.setattr("sys.argv", ["train", str(folder), *options.split()])
        network.main()
        return kernel_player(Network((folder / "network.bin").read_bytes()), 0, 1)

    monkeypatch.setattr(network, "_lead", lambda *_: "")
    results = duel(PRESETS["standard"], trained(25), trained(1), range(200))
    assert fmean(points for points, _levels in results) > 25
