"""The tools with which a person sorts a Guandan hand."""

from functools import lru_cache, partial
from itertools import islice

from engine.cards import SUIT_SYMBOLS, SUITS, Cards, without
from engine.guandan.order import Order
from engine.guandan.planning import plans, straight_flushes
from engine.guandan.plays import power
from engine.guandan.view import SeatView
from game.guandan.columns import Grouping, Groups, columns_of, still_a_group
from game.guandan.selection import ColumnSelection
from game.i18n import _, ngettext
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.table.controller import Offer
from game.words import wording

_MOST_ARRANGEMENTS = 5


@lru_cache(maxsize=4)
def _arrangements(hand: Cards, order: Order) -> list[Groups]:
    best = islice(plans(hand, order), _MOST_ARRANGEMENTS)
    return list(dict.fromkeys(tuple(it.cards for it in plan.plays if len(it.cards) > 1) for plan in best))


@lru_cache(maxsize=16)
def _flushes(hand: Cards, order: Order, suit: str) -> list[Cards]:
    """Those that need the fewest wild cards first, and then the highest."""
    found = (it for it in straight_flushes(hand, order) if it.cards[0][1] == suit)
    ranked = sorted(found, key=lambda it: (it.cards.count(order.wild), -power(it, order)[1]))
    return list(dict.fromkeys(tuple(sorted(it.cards)) for it in ranked))


class Sorter:
    """`note` is the number of the arrangement on show, and of them all,
    until the choice or the position changes."""

    def __init__(self, client: TableClient[SeatView], hand: ColumnSelection) -> None:
        self._client, self._hand = client, hand
        self._groupings: dict[int | None, Grouping] = {}
        self._sent: dict[int, Groups] = {}
        self._deal = client.view.deal_number
        self.note: tuple[int, int] | None = None

    @property
    def _view(self) -> SeatView:
        return self._client.view

    @property
    def _grouping(self) -> Grouping:
        if self._deal != self._view.deal_number:
            self._deal, self._groupings, self._sent = self._view.deal_number, {}, {}
        return self._groupings.setdefault(self._view.seat, Grouping(self._view.order))

    @property
    def groups(self) -> Groups:
        return self._grouping.groups_in(self._view.hand)

    def restore(self, seat: int | None, groups: Groups) -> None:
        """They come from a file or a phone, and only those count that the hand turns out to hold."""
        self._groupings[seat] = Grouping(self._view.order, groups)

    def lay_out(self, *, low_first: bool) -> None:
        view, groups = self._view, self.groups
        self._hand.hold_columns(columns_of(view.hand, groups, view.order, low_first=low_first))
        if view.seat is not None and not view.is_over and self._sent.get(view.seat, ()) != groups:
            self._sent[view.seat] = groups
            self._client.send(m.SetGroups(view.seat, groups))

    def _unchosen_groups(self) -> list[Cards]:
        left = self._hand.groups_left()
        return [rest for rest, is_whole in left if is_whole or still_a_group(rest, self._view.order)]

    def expect_chosen_to_go(self) -> None:
        """Only the selection knows which of two identical cards is meant."""
        if self._hand.chosen:
            self._grouping.set_groups(without(self._view.hand, self._hand.selected), self._unchosen_groups())

    def _regroup(self, groups: list[Cards] | Groups) -> None:
        self._grouping.set_groups(self._view.hand, groups)
        self._hand.select(())
        self.note = None

    def _group(self) -> None:
        self._regroup([*self._unchosen_groups(), self._hand.selected])

    def _ungroup(self) -> None:
        self._regroup([rest for rest, is_whole in self._hand.groups_left() if is_whole])

    def _arrange(self) -> None:
        """The best arrangement, or the one after that on show."""
        ways = _arrangements(self._view.hand, self._view.order)
        at = (ways.index(self.groups) + 1) % len(ways) if self.groups in ways else 0
        self._regroup(ways[at])
        self.note = at + 1, len(ways)

    def note_text(self) -> str:
        if self.note is None:
            return ""
        count = len(self._view.hand) - sum(len(it) - 1 for it in self.groups)
        words = ngettext(
            "Arrangement {number}/{total}: {count} play.",
            "Arrangement {number}/{total}: {count} plays.",
            count,
        )
        more = _("Click Arrange again for another.") if self.note[1] > 1 else ""
        return wording.joined(words.format(number=self.note[0], total=self.note[1], count=count), more)

    def _choose_flush(self, suit: str) -> None:
        ways = _flushes(self._view.hand, self._view.order, suit)
        chosen = tuple(sorted(self._hand.selected))
        self._hand.select(ways[(ways.index(chosen) + 1) % len(ways) if chosen in ways else 0])

    def offers(self) -> list[Offer]:
        pairs = zip(self._hand.columns, self._hand.stacks, strict=True)
        is_one_group = any(column.is_group and set(stack) == self._hand.chosen for column, stack in pairs)
        return [
            Offer("sort:arrange", _("Arrange"), self._arrange),
            Offer("sort:ungroup", _("Ungroup"), self._ungroup)
            if is_one_group
            else Offer("sort:group", _("Group"), self._group, enabled=len(self._hand.chosen) > 1),
            Offer("sort:by_rank", _("By rank"), partial(self._regroup, ()), enabled=bool(self.groups)),
        ]

    def flush_offers(self) -> list[Offer]:
        return [
            Offer(
                f"sort:{suit}",
                SUIT_SYMBOLS[suit],
                partial(self._choose_flush, suit),
                enabled=bool(_flushes(self._view.hand, self._view.order, suit)),
            )
            for suit in SUITS
        ]
