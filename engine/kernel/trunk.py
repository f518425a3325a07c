"""The layers that turn a position's codes into one vector, in the policy and in the critic."""

from engine.kernel import layout
from engine.kernel.network import Network

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import zeros
    from engine.kernel.layout import UNITS
    from engine.kernel.vectors import dense


class Trunk:
    """The caller fills `sides` with half the sum of the side suits' codes. `run` fills `total`.

    `owner` is POLICY or CRITIC, as in the names of the layers.
    """

    def __init__(self, owner: str) -> None:
        layers = {name.removeprefix(f"{owner}_"): at for at, name in enumerate(layout.LAYERS)}
        self.side_suits, self.state, self.led_suit = layers["SIDE_SUITS"], layers["STATE"], layers["LED_SUIT"]
        self.first_residual, self.second_residual = layers["FIRST_RESIDUAL"], layers["SECOND_RESIDUAL"]
        self.sides = zeros(UNITS)
        self.total = zeros(UNITS)

    def run(
        self, network: Network, of_trumps: list[int], state: list[int], led: list[int], is_led: bool
    ) -> None:
        """`of_trumps` has been through its dense layer. `state` and `led` are codes."""
        bits, weights = network.bits, network.weights
        dense(bits, weights, self.total, of_trumps, self.sides, self.side_suits)
        dense(bits, weights, self.total, self.total, state, self.state)
        if is_led:
            dense(bits, weights, self.total, self.total, led, self.led_suit)
        dense(bits, weights, self.total, self.total, self.total, self.first_residual)
        dense(bits, weights, self.total, self.total, self.total, self.second_residual)
