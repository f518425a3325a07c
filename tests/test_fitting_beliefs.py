import pytest

from tests.engine.test_master import needs_kernel
from tools.training import beliefs

pytestmark = [pytest.mark.slow, needs_kernel]


def test_the_guesses_can_be_fitted(capsys):
    weights = beliefs._fit([each for number in range(6) for each in beliefs._play(number)])
    assert float(capsys.readouterr().out.split("loss ")[1].split(",")[0]) < 0.65
    assert ("crowd in kitty", 0) in weights
