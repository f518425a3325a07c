"""Self-play on the processor's cores, which fills logs for the trainer."""

import queue
import random
import threading
from collections import Counter
from typing import Any

import torch

from engine.kernel.bridge import empty_table
from engine.kernel.inline import MAX_MOVES, MAX_SEATS, MOVE_SIZE, RESULTS
from engine.kernel.log import FACTS, LONGEST_DEAL, WIDTHS, Log
from engine.kernel.network import Network
from engine.kernel.policy import Policy
from engine.kernel.selfplay import SelfPlay
from engine.kernel.table import Table
from engine.shengji.presets import PRESETS, random_rules
from tools.bench.duel import kernel_player
from tools.training.model import DEVICE

# Of every hundred choices. The rest are under random house rules.
_SHARES = {
    "standard": 25,
    "tractor": 25,
    "two-decks": 12,
    "steal-kitty": 5,
    "three-decks": 5,
    "four-whole-decks": 5,
    "one-deck": 2,
    "find-friends": 6,
    "find-friends-6": 2,
    "find-friends-7": 2,
    "find-friends-8": 2,
    "three-a-side": 2,
}
_RULES_A_LOG = 4


def _tables(chance: random.Random) -> list[Table]:
    """One in ten has its line moved, as the last deal of a short match moves it."""
    mix = [PRESETS[name] for name in Counter(_SHARES).elements()] * 10
    mix += [random_rules(chance.randrange, any_table=number % 2 == 0) for number in range(1000 - len(mix))]
    tables = list(map(empty_table, mix))
    for table in chance.sample(tables, len(tables) // 10):
        table.line = chance.choice((table.line // 2, table.line + table.level_step))
    return tables


class Sheet:
    """A log, with its buffers as tensors."""

    def __init__(self, choices: int) -> None:
        rows = choices + 2 * LONGEST_DEAL
        shapes = [(rows, len(FACTS)), (rows, sum(WIDTHS)), (rows, MAX_SEATS)]
        shapes += [(16 * rows + LONGEST_DEAL * MAX_MOVES, MOVE_SIZE + 1), (rows // 8, MAX_SEATS * RESULTS)]
        kinds = (torch.int16, torch.int16, torch.float32, torch.int16, torch.float32)
        pinned = DEVICE == "cuda"
        self._buffers = [
            torch.zeros(it, dtype=kind, pin_memory=pinned) for it, kind in zip(shapes, kinds, strict=True)
        ]
        self.log = Log(*(buffer.numpy() for buffer in self._buffers))

    def filled(self) -> list[Any]:
        """The copies may still be under way: wait for the device before using the log again."""
        log = self.log
        counts = (log.choices, log.choices, log.choices, log.listed, log.deals)
        return [
            it[:count].to(DEVICE, non_blocking=True) for it, count in zip(self._buffers, counts, strict=True)
        ]


class Actors:
    """Threads that take a sheet from `empty`, play with the latest `network`, and put it on `full`.

    Some seats are played by one of `strangers`, so that the policy does not count on its own habits.
    """

    def __init__(
        self, network: Network, threads: int, sheets: int, choices: int, work: int, seed: int
    ) -> None:
        self.network, self.strangers = network, [network]
        self.empty: queue.Queue[Sheet | None] = queue.Queue()
        self.full: queue.Queue[Sheet] = queue.Queue()
        self._choices, self._work, self._tables = choices, work, _tables(random.Random(seed))
        for _ in range(sheets):
            self.empty.put(Sheet(choices))
        self._threads = [
            threading.Thread(target=self._play, args=(f"{seed}/{n}",), daemon=True) for n in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    def _play(self, seed: str) -> None:
        chance = random.Random(seed)
        deals = SelfPlay(chance.getrandbits(62))
        player, stranger = (
            kernel_player(self.network, self._work, chance.getrandbits(62)),
            Policy(self.network, 1),
        )
        while sheet := self.empty.get():
            sheet.log.clear()
            player.use(self.network)
            stranger.use(chance.choice(self.strangers))
            for part in range(1, _RULES_A_LOG + 1):
                goal = self._choices * part // _RULES_A_LOG
                deals.record(chance.choice(self._tables), player, stranger, sheet.log, goal)
            self.full.put(sheet)

    def stop(self) -> None:
        for _thread in self._threads:
            self.empty.put(None)
        for thread in self._threads:
            thread.join()
