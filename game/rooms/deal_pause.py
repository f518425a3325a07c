"""Stopping the deal each time a lone person gets a new chance to declare."""

from engine.shengji.view import Phase, SeatView


class DealPause:
    def __init__(self) -> None:
        self.on = False
        self._offered: set[tuple[int, int, str]] = set()

    def watch(self, view: SeatView | None, *, just_acted: bool = False) -> None:
        """`view` is the person's, or None if the deal is not to stop for anyone.

        A suit is offered once, and again after each declaration by someone else. With all the cards out,
        the computers wait until the person has declared or passed.
        """
        if view is None or view.phase is not Phase.DEALING:
            self.on = view is not None and view.seat in view.to_act and bool(view.declarable)
            return
        chances = {(view.deal_number, len(view.declarations), cards[0][1]) for cards in view.declarable}
        self.on = not just_acted and bool(chances - self._offered)
        self._offered = chances
