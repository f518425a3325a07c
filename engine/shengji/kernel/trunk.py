"""The layers that turn a position's codes into one vector, in the policy and in the critic."""

import cython

from engine.search.network import Network
from engine.shengji.kernel import layout

if not cython.compiled:
    from engine.search.constants import UNITS
    from engine.search.inline import zeros
    from engine.search.vectors import dense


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
        bits, layers = network.bits, network.layers
        dense(bits, layers, self.total, of_trumps, self.sides, self.side_suits)
        dense(bits, layers, self.total, self.total, state, self.state)
        if is_led:
            dense(bits, layers, self.total, self.total, led, self.led_suit)
        dense(bits, layers, self.total, self.total, self.total, self.first_residual)
        dense(bits, layers, self.total, self.total, self.total, self.second_residual)
