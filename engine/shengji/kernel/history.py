"""The plays of a deal so far, which can be made again without knowing any hand."""

import cython

from engine.shengji.kernel.table import Table

if not cython.compiled:
    from engine.search.inline import zeros
    from engine.shengji.kernel.constants import HOLDERS, MAX_PLAYS, SUITS
    from engine.shengji.kernel.inline import copy_suits


class History:
    """`start` is the table at the first lead, with no cards in sight. A play `failed` if it was a throw."""

    def __init__(self) -> None:
        self.start = Table()
        self.count = 0
        self.moves = [[0] * SUITS for _ in range(MAX_PLAYS)]
        self.failed = zeros(MAX_PLAYS)

    def begin(self, table: Table) -> None:
        self.start.copy_from(table)
        self.count = 0
        for holder in range(HOLDERS):
            for suit in range(SUITS):
                self.start.hands[holder][suit] = 0

    def add(self, table: Table, failed: bool) -> None:
        """The table's last move."""
        copy_suits(self.moves[self.count], table.move)
        self.failed[self.count] = failed
        self.count += 1

    def replay(self, table: Table, play: int) -> None:
        """On a table that has had the plays before this one. Its seats hold nothing, before and after."""
        table.fines[table.turn] = table.fines[table.turn] + table.rules.throw_penalty * self.failed[play]
        copy_suits(table.hands[table.turn], self.moves[play])
        copy_suits(table.move, self.moves[play])
        table.play()
