"""Counting cards: what is still out, who is void, and where the rest probably lies."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card
from engine.shengji.order import TRUMPS
from engine.shengji.view import Played, SeatView

_KITTY_TRUMP_RARITY = 0.05
_FITTING_ROUNDS = 6


class Memory:
    """What one seat has worked out. `recall` limits it to the last few tricks."""

    def __init__(self, view: SeatView, recall: int | None = None) -> None:
        assert view.seat is not None
        self.view, self.seat, self.order = view, view.seat, view.order
        self.others = [seat for seat in range(view.rules.seats) if seat != view.seat]
        self.unseen: dict[Card, int] = dict.fromkeys(view.rules.faces, view.rules.copies)
        self.void: set[tuple[int, str]] = set()
        self.widest: dict[tuple[int, str], int] = {}
        self.shown: list[Counter[Card]] = [Counter() for _ in range(view.rules.seats)]
        for card in view.hand + view.kitty:
            self.unseen[card] -= 1
        tricks = view.tricks if recall is None else view.tricks[max(0, len(view.tricks) - recall) :]
        if recall is None:
            self.shown = list(map(view.shown_by, range(view.rules.seats)))
        for trick in tricks:
            self._watch(trick.plays)
        if view.table:
            self._watch(view.table)
        self.out = {
            suit: sum(map(self.unseen.__getitem__, faces)) for suit, faces in self.order.faces.items()
        }
        self.share = self._fit_shares()

    def _watch(self, plays: Sequence[Played]) -> None:
        suit_of, lead = self.order.suit, plays[0].cards
        suit = suit_of[lead[0]]
        led_width = max(map(lead.count, lead))
        for play in plays:
            shown = self.shown[play.seat]
            if play.tried:
                shown |= Counter(play.tried)
            for card in play.cards:
                self.unseen[card] -= 1
                if shown.get(card):
                    shown[card] -= 1
                if suit_of[card] != suit:
                    self.void.add((play.seat, suit))
            if led_width > 1 and not self.view.rules.protect_sets:
                width = max(map(play.cards.count, play.cards))
                if width < led_width:
                    self.widest[play.seat, suit] = min(width, self.widest.get((play.seat, suit), width))

    def _fit_shares(self) -> dict[str, list[float]]:
        """For each suit, the chance that an unseen card lies with each seat or in the kitty.

        Rows and columns are scaled in turn until they match the suit totals and the hand sizes.
        """
        view = self.view
        room = [0 if seat == self.seat else view.hand_sizes[seat] for seat in range(view.rules.seats)]
        room.append(0 if view.kitty else view.rules.kitty_size)
        share = {
            suit: [0.0 if (at, suit) in self.void else float(n) for at, n in enumerate(room)]
            for suit in self.out
        }
        share[TRUMPS][view.rules.seats] *= _KITTY_TRUMP_RARITY
        scale = [1.0] * len(room)
        for _ in range(_FITTING_ROUNDS):
            filled = [1e-9] * len(room)
            for suit, row in share.items():
                weights = [weight * factor for weight, factor in zip(row, scale, strict=True)]
                total = sum(weights) or 1.0
                row = share[suit] = [weight / total for weight in weights]
                count = self.out[suit]
                filled = [so_far + chance * count for so_far, chance in zip(filled, row, strict=True)]
            scale = [size / held for size, held in zip(room, filled, strict=True)]
        return share

    def void_chance(self, seat: int, suit: str) -> float:
        return (1 - self.share[suit][seat]) ** self.out[suit]
