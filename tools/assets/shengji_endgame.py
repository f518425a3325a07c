"""Exact search of the last few cards of a Shengji deal, for proving puzzles."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from engine.cards import Cards, without
from engine.shengji.bots.memory import Memory
from engine.shengji.following import check_follow
from engine.shengji.leading import check_lead, resolve_lead
from engine.shengji.tricks import kitty_multiplier, points_in, winning_index
from engine.shengji.view import SeatView

Hands = tuple[Cards, ...]
_BEYOND = 10**6


class Endgame:
    """Best play by all four, with every card face up. The view must show the kitty."""

    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None and view.kitty and not view.rules.throw_penalty
        self._view, self._seat, self._order, self._rules = view, view.seat, view.order, view.rules
        self.legal = lru_cache(maxsize=None)(self._legal)
        self._outcome = lru_cache(maxsize=None)(self._trick_outcome)
        self._bounds: dict[tuple[Hands, int], tuple[int, int]] = {}

    def _legal(self, hand: Cards, lead: Cards) -> list[Cards]:
        order = self._order
        if lead:
            plays = dict.fromkeys(combinations(hand, len(lead)))
            return [cards for cards in plays if check_follow(lead, hand, cards, order, self._rules) is None]
        plays = dict.fromkeys(cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size))
        return [cards for cards in plays if check_lead(hand, cards, order) is None]

    def _trick_outcome(self, table: Hands) -> tuple[int, int, int]:
        """Which play wins, the trick's points, and what the kitty adds if it is the last."""
        captured = points_in(self._view.kitty) * kitty_multiplier(table[0], self._order, self._rules)
        return winning_index(table, self._order, self._rules), sum(map(points_in, table)), captured

    def layouts(self) -> Iterator[Hands]:
        """Every way that the unseen cards can lie, given the suits that each seat has shown itself out of."""
        memory, view = Memory(self._view), self._view

        def share(hands: Hands, cards: Cards) -> Iterator[Hands]:
            seat = len(hands)
            if seat == self._rules.seats:
                yield hands
            elif seat == self._seat:
                yield from share((*hands, tuple(sorted(view.hand))), cards)
            else:
                possible = [card for card in cards if (seat, self._order.suit[card]) not in memory.void]
                for hand in dict.fromkeys(combinations(possible, view.hand_sizes[seat])):
                    yield from share((*hands, hand), without(cards, hand))

        return share((), tuple(sorted(card for card, count in memory.unseen.items() for _ in range(count))))

    def totals(self, hands: Sequence[Cards], seat: int, table: Hands, points: int) -> dict[Cards, int]:
        """The attackers' final total after each of the seat's legal plays."""
        held = tuple(tuple(sorted(hand)) for hand in hands)
        return {
            cards: points + self._after(held, seat, table, cards, -_BEYOND, _BEYOND)
            for cards in self.legal(held[seat], table[0] if table else ())
        }

    def _after(self, hands: Hands, seat: int, table: Hands, cards: Cards, low: int, high: int) -> int:
        """The points that the attackers have yet to win. Outside `low` to `high` it is only a bound."""
        if not table and len(set(cards)) > 1:
            cards = resolve_lead(cards, hands[:seat] + hands[seat + 1 :], self._order, self._rules)
        hands, table = (*hands[:seat], without(hands[seat], cards), *hands[seat + 1 :]), (*table, cards)
        if len(table) < self._rules.seats:
            return self._best(hands, (seat + 1) % self._rules.seats, table, low, high)
        index, points, captured = self._outcome(table)
        winner = (seat + 1 + index) % self._rules.seats
        attacks = self._view.is_attacker(winner)
        if not hands[winner]:
            return (points + captured) * attacks
        return points * attacks + self._from_lead(
            hands, winner, low - points * attacks, high - points * attacks
        )

    def _from_lead(self, hands: Hands, seat: int, low: int, high: int) -> int:
        least, most = self._bounds.get((hands, seat), (0, _BEYOND))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        value = self._best(hands, seat, (), low, high)
        self._bounds[hands, seat] = (value if value > low else least, value if value < high else most)
        return value

    def _best(self, hands: Hands, seat: int, table: Hands, low: int, high: int) -> int:
        attacks = self._view.is_attacker(seat)
        best = -_BEYOND if attacks else _BEYOND
        for cards in self.legal(hands[seat], table[0] if table else ()):
            value = self._after(hands, seat, table, cards, low, high)
            if attacks:
                best, low = max(best, value), max(low, value)
            else:
                best, high = min(best, value), min(high, value)
            if low >= high:
                break
        return best

    def best_plays(self, hands: Sequence[Cards]) -> list[Cards]:
        """The view's seat's best plays if the cards lie so."""
        view = self._view
        totals = self.totals(hands, self._seat, tuple(play.cards for play in view.table), view.points)
        best = (max if view.is_attacker(self._seat) else min)(totals.values())
        return [cards for cards, total in totals.items() if total == best]

    def never_worse(self, plays: Sequence[Cards]) -> bool:
        """Whether each of the plays is among the best, however the unseen cards lie."""
        return all(set(plays) <= set(self.best_plays(hands)) for hands in self.layouts())
