"""Which unattended tables a host drops: those that have expired, and the one that makes room for another."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.net.hosted_table import COVER_AFTER_RESTART, HostedTable

MOST_TABLES_AN_ADDRESS = 4
_DAY = 24 * 3600
# How long a table is kept with nobody at it: outside its match, and in mid-match at a server or at home.
_KEPT_IDLE, _KEPT_SERVED, _KEPT_AT_HOME = 600, 7 * _DAY, 365 * _DAY


def has_expired(table: HostedTable, *, at_server: bool) -> bool:
    kept = _KEPT_SERVED if at_server else _KEPT_AT_HOME
    return table.unattended > (kept if table.is_in_mid_match else _KEPT_IDLE)


def least_needed(tables: Iterable[HostedTable], openers: Mapping[str, str]) -> HostedTable | None:
    """The abandoned table to give way to a new one. An address that has left many loses its own first.

    `openers` has the address that opened each table, by its code, unless the host has restarted since.
    """
    empty = [it for it in tables if not it.seats.present]
    opener = {it.code: openers.get(it.code, it.code) for it in empty}
    counts = Counter(opener.values())

    def reasons(table: HostedTable) -> tuple[bool, ...]:
        return table.is_over, counts[opener[table.code]] > MOST_TABLES_AN_ADDRESS, table.is_deserted

    # People who were cut off get the time to come back.
    spare = (it for it in empty if any(reasons(it)) or it.unattended > COVER_AFTER_RESTART)
    return max(spare, key=lambda it: (not it.is_in_mid_match, reasons(it), it.unattended), default=None)
