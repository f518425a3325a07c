"""Naming the parts of a network: blocks of features, the tables of rows that they index, and dense layers.

A weights file holds the hash of its layout, and is refused under any other. The trainer carries weights
over by these names.
"""


class Block:
    """A run of `size` places, which starts at `first` in its group. A feature's value picks one."""

    first = 0

    def __init__(self, size: int = 1) -> None:
        self.size = size


class Group:
    """Its blocks lie one after another, in the order that they are written."""

    blocks: dict[str, Block]
    size: int

    def __init_subclass__(cls) -> None:
        cls.blocks, cls.size = {name: it for name, it in vars(cls).items() if isinstance(it, Block)}, 0
        for block in cls.blocks.values():
            block.first = cls.size
            cls.size += block.size


class Table(Block):
    """A row of weights for each value of a group's features."""

    def __init__(self, features: type[Group]) -> None:
        super().__init__(features.size)
        self.features = features


def row_blocks(tables: type[Group]) -> dict[str, int]:
    """The size of each block of rows, by name and in the order of the weights."""
    return {
        f"{name}.{feature}": block.size
        for name, table in tables.blocks.items()
        if isinstance(table, Table)
        for feature, block in table.features.blocks.items()
    }
