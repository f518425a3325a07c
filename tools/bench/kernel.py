"""Time whole-deal playouts on one core, for each preset."""

import statistics
import time

from engine.kernel import COMPILED
from engine.kernel.bridge import empty_table, trained_network
from engine.kernel.policy import Policy
from engine.kernel.selfplay import SelfPlay
from engine.shengji.presets import PRESETS

_RUNS = 9


def main() -> None:
    player, policy, deals = SelfPlay(1), Policy(trained_network(), 1), 500 if COMPILED else 1
    for name, rules in PRESETS.items():
        rates = []
        for _ in range(_RUNS):
            began = time.perf_counter()
            player.play(empty_table(rules), policy, deals)
            rates.append(deals / (time.perf_counter() - began))
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: {statistics.median(rates):,.0f} playouts a second (median of {_RUNS} runs, {spread})")


if __name__ == "__main__":
    main()
