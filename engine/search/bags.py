"""Bags of features, written into two buffers as PyTorch's `embedding_bag` takes them."""

from typing import Any


class Bags:
    """There are `count` bags, with `size` rows in all. Bag b begins at `starts[b]`."""

    def __init__(self, rows: Any, starts: Any) -> None:
        self.rows, self.starts = rows, starts
        self.clear()

    def clear(self) -> None:
        self.count = self.size = 0

    def add(self, rows: list[int], first: int, last: int) -> None:
        self.starts[self.count] = self.size
        for at in range(last - first):
            self.rows[self.size + at] = rows[first + at]
        self.count += 1
        self.size += last - first
