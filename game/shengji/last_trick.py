"""Showing the last trick again, in the place where it lay."""

import math

from engine.shengji.view import Phase, SeatView, Trick
from game.rooms.client import TableClient
from game.rooms.pace import Pace

_STAYS = 2


class LastTrickViewer:
    """At a shared screen it opens by itself for someone who was looking away when the trick ended.

    It stays while it hides nothing or the table waits for whoever asked for it, and otherwise for a while.
    """

    def __init__(self, client: TableClient[SeatView], pace: Pace) -> None:
        self._client, self._pace = client, pace
        self._now = self._until = 0.0
        self._shown = client.shown
        self._position: object = None
        self._seen: dict[int, tuple[int, int]] = {}
        self.is_catching_up = False

    @property
    def trick(self) -> Trick | None:
        tricks = self._client.view.tricks
        return tricks[-1] if tricks and self._now < self._until else None

    def toggle(self) -> None:
        if self.trick:
            self.close()
        else:
            self._open(stays=self._client.my_turn)

    def close(self) -> None:
        self._until, self.is_catching_up = 0.0, False

    def _open(self, *, stays: bool) -> None:
        self._until = math.inf if stays else self._now + _STAYS * self._pace.trick

    def advance(self, now: float) -> None:
        client, view, self._now = self._client, self._client.view, now
        position = view.deal_number, len(view.tricks)
        if (position, client.shown, client.my_turn) != self._position:
            self._position = position, client.shown, client.my_turn
            self.close()
        arrived, self._shown = client.shown != self._shown, client.shown
        if client.shown is None:
            return
        missed = self._seen.get(client.shown) != position and view.tricks and view.phase is Phase.PLAYING
        self._seen[client.shown] = position
        if arrived and missed and client.is_private and client.takes_turns:
            self._open(stays=not view.table)
            self.is_catching_up = True
