"""Plays that a club player would shout at, judged from the seat's own view."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property

from engine.cards import JOKERS, Card, Cards, missing_from, without
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.sides import cards_that_join
from engine.shengji.following import check_follow
from engine.shengji.leading import can_beat
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import Part, split_lead
from engine.shengji.tricks import POINTS, winning_index
from engine.shengji.view import Phase, SeatView, Side

# With fewer in hand, the last trick decides what is worth keeping.
_LEAST_CARDS = 5
# A player counts on what goes wrong less often than this.
_UNLIKELY = 0.1
_LONG_SHOT = 0.3


class Slip(StrEnum):
    DOOMED_THROW = auto()
    HOPELESS_THROW = auto()
    SURE_ACE_NOT_CASHED = auto()
    TOP_TRACTOR_BROKEN = auto()
    POINTS_ON_A_LOST_TRICK = auto()
    POINTS_BEFORE_THE_CALLED_CARD = auto()
    POINTS_KEPT_FROM_PARTNER = auto()
    PAIR_SPLIT = auto()
    TOP_CARD_THROWN_AWAY = auto()
    TRUMP_THROWN_AWAY = auto()
    JOKER_ON_PARTNERS_TRICK = auto()
    VOID_MISSED_IN_BURIAL = auto()


class Slips:
    """A spare is an unpaired card that is no point card, ace or constant trump."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._order = view, view.order
        self._table = [play.cards for play in view.table]

    @cached_property
    def _memory(self) -> Memory:
        return Memory(self._view)

    def of(self, cards: Cards) -> Slip | None:
        """For a legal play or burial."""
        if self._view.phase is Phase.BURYING:
            return Slip.VOID_MISSED_IN_BURIAL if self.with_clean_voids(cards) != cards else None
        if not self._table:
            return self._of_lead(cards)
        return self._of_follow(cards) if len(self._view.hand) >= _LEAST_CARDS else None

    def _is_top(self, card: Card) -> bool:
        return self._order.step[card] >= self._order.top_plain

    def _is_spare(self, card: Card) -> bool:
        return self._view.hand.count(card) == 1 and not POINTS[card] and not self._is_top(card)

    def _unseen_above(self, card: Card) -> list[int]:
        """The copies of each higher face in its suit."""
        order = self._order
        faces = order.faces[order.suit[card]]
        return [self._memory.unseen[face] for face in faces if order.step[face] > order.step[card]]

    def _chance_of_ruff(self, suit: str, seats: list[int]) -> float:
        """At most."""
        return sum(self._memory.void_chance(seat, suit) for seat in seats) if suit != TRUMPS else 0.0

    def with_clean_voids(self, burial: Cards) -> Cards:
        """A suit's last card, if a spare, is buried in place of a spare from a suit that stays long."""
        order, kept = self._order, without(self._view.hand, burial)
        left = {suit: order.in_suit(kept, suit) for suit in order.faces if suit != TRUMPS}
        # A dealer who calls a friend needs a low card to lead to the call.
        last = [it[0] for it in left.values() if len(it) == 1 and not self._view.rules.calls]
        needless = [it for it in burial if sum(not self._is_top(c) for c in left.get(order.suit[it], ())) > 1]
        for buried, spared in zip(
            filter(self._is_spare, last), filter(self._is_spare, needless), strict=False
        ):
            burial = order.arranged((*without(burial, (spared,)), buried))
        return burial

    def _of_lead(self, lead: Cards) -> Slip | None:
        parts = split_lead(lead, self._order, self._view.rules)
        if len(parts) > 1 and any(map(self._is_surely_beaten, parts)):
            return Slip.DOOMED_THROW
        if len(parts) > 1 and any(map(self._is_hopeless, parts)):
            return Slip.HOPELESS_THROW
        if len(lead) == 1 and POINTS[lead[0]] and self._awaits_friend(lead[0]):
            return Slip.POINTS_BEFORE_THE_CALLED_CARD
        if self.top_tractor_broken_by(lead):
            return Slip.TOP_TRACTOR_BROKEN
        gives_up_the_lead = len(lead) == 1 and any(self._unseen_above(lead[0]))
        if gives_up_the_lead and len(self._view.hand) >= _LEAST_CARDS:
            return Slip.SURE_ACE_NOT_CASHED if any(map(self._is_sure_ace, set(self._view.hand))) else None
        return None

    def top_tractor_broken_by(self, lead: Cards) -> Cards:
        """A side suit's tractor that nothing unseen beats, if the lead spends only part of it."""
        view, order, suit = self._view, self._order, self._order.suit[lead[0]]
        if suit == TRUMPS or len(view.hand) < _LEAST_CARDS:
            return ()
        left = without(view.hand, lead)
        for part in split_lead(order.in_suit(view.hand, suit), order, view.rules):
            is_broken = missing_from(left, part.cards) and missing_from(lead, part.cards)
            if len(part.faces) > 1 and is_broken:
                unseen = Counter(self._memory.unseen).elements()
                if not can_beat(unseen, part, order):
                    return order.arranged(part.cards)
        return ()

    def _is_surely_beaten(self, part: Part) -> bool:
        view, order, memory = self._view, self._order, self._memory
        # A burier may have buried what it showed.
        certain = (memory.shown[seat] for seat in memory.others if seat not in view.buriers)
        if any(can_beat(cards.elements(), part, order) for cards in certain):
            return True
        holders = sum((seat, order.suit[part.faces[0]]) not in memory.void for seat in memory.others)
        # The copies that the other hands cannot share out without one of them holding a set.
        excess = sum(max(0, it - holders * (part.width - 1)) for it in self._unseen_above(part.faces[0]))
        return len(part.faces) == 1 and holders > 0 and excess > (0 if view.kitty else view.rules.kitty_size)

    def _is_hopeless(self, part: Part) -> bool:
        """A single card that stands only if every higher one lies in the kitty."""
        in_kitty = self._memory.share[self._order.suit[part.faces[0]]][-1]
        return len(part.cards) == 1 and in_kitty ** sum(self._unseen_above(part.faces[0])) < _LONG_SHOT

    def _is_sure_ace(self, card: Card) -> bool:
        view, suit = self._view, self._order.suit[card]
        if suit == TRUMPS or not self._is_top(card) or any(call.card == card for call in view.calls):
            return False
        rivals = [seat for seat in self._memory.others if view.side(seat) is not Side.OURS]
        return self._chance_of_ruff(suit, rivals) < _UNLIKELY

    def _of_follow(self, cards: Cards) -> Slip | None:
        view, order = self._view, self._order
        winner = winning_index(self._table, order, view.rules)
        side, spares = view.side(view.table[winner].seat), dict(self._spares(cards))
        is_won = side is Side.OURS and not view.still_to_play
        if is_won and any(card in JOKERS for card in spares):
            return Slip.JOKER_ON_PARTNERS_TRICK
        if len(cards) == 1 and any(POINTS[card] and self._awaits_friend(card) for card in spares):
            return Slip.POINTS_BEFORE_THE_CALLED_CARD
        if view.goes_on_top(cards):
            return None
        for card, others in spares.items():
            if POINTS[card] and side is Side.THEIRS and not self._may_be_rescued(self._table[winner]):
                return Slip.POINTS_ON_A_LOST_TRICK
            if self._is_top(card):
                return Slip.TOP_CARD_THROWN_AWAY
            if not POINTS[card] and order.is_trump(card) and not order.is_trump(view.lead[0]):
                return Slip.TRUMP_THROWN_AWAY
            splits = view.hand.count(card) > cards.count(card) == 1
            if splits and not POINTS[card] and order.in_suit(others, order.suit[card]):
                return Slip.PAIR_SPLIT
        return Slip.POINTS_KEPT_FROM_PARTNER if is_won and self._keeps_points(cards) else None

    def _spares(self, cards: Cards) -> Iterator[tuple[Card, Cards]]:
        """Each card of a follow that did not have to be played, with the spares that could have been."""
        view, order = self._view, self._order
        led, left = order.suit[view.lead[0]], list(filter(self._is_spare, without(view.hand, cards)))
        for card in dict.fromkeys(cards):
            in_suit = order.suit[card] == led
            others = (
                order.in_suit(left, led) if in_suit else tuple(it for it in left if not order.is_trump(it))
            )
            changed = (*without(cards, (card,)), *others[:1])
            if others and not check_follow(view.lead, view.hand, changed, order, view.rules):
                yield card, others

    def _awaits_friend(self, card: Card) -> bool:
        """Whether this seat attacks, and its card of the led suit will probably fall to a called card."""
        view, order = self._view, self._order
        led = order.suit[(view.lead or (card,))[0]]
        is_beaten = any(order.step[it] > order.step[card] for it in cards_that_join(view, led))
        is_early = order.suit[card] == led and len(view.still_to_play) >= len(view.table)
        return is_beaten and is_early and view.side(view.dealer) is Side.THEIRS

    def _may_be_rescued(self, winning: Cards) -> bool:
        """Whether a partner who is still to play has a fair chance of beating the opponents' play."""
        view, suit = self._view, self._order.suit[self._view.lead[0]]
        partners = [seat for seat in view.still_to_play if view.side(seat) is not Side.THEIRS]
        is_beatable = self._order.suit[winning[0]] == suit and any(self._unseen_above(winning[0]))
        return bool(partners) and (is_beatable or self._chance_of_ruff(suit, partners) >= _UNLIKELY)

    def _keeps_points(self, cards: Cards) -> bool:
        """A lone ten or king of the led side suit, with higher cards still out to capture it."""
        view, suit = self._view, self._order.suit[self._view.lead[0]]
        held = self._order.in_suit(view.hand, suit) if suit != TRUMPS and len(cards) == 1 else ()
        return not POINTS[cards[0]] and any(
            POINTS[card] > POINTS["5S"] and held.count(card) == 1 and any(self._unseen_above(card))
            for card in held
        )
