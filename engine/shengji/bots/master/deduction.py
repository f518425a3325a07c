"""What a seat can be certain of about the hidden cards, put in the kernel's terms."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from engine.cards import Card
from engine.shengji.kernel import constants, inline
from engine.shengji.kernel.bridge import holders, lanes_for, table_for
from engine.shengji.kernel.worlds import Worlds
from engine.shengji.shapes import split_lead
from engine.shengji.view import Phase, Played, SeatView


class Deduction:
    """For each seat and the kitty: the cards it is `known` to hold, and the `most` it can hold of a face."""

    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None
        self._view, self._seat, self._order = view, view.seat, view.order
        self.known: list[Counter[Card]] = list(map(view.shown_by, range(constants.HOLDERS)))
        self.most: list[dict[Card, int]] = [{} for _ in range(constants.HOLDERS)]
        self._open_questions: list[int] = []
        buriers = view.buriers
        self._certain = [Counter() if at in buriers else cards.copy() for at, cards in enumerate(self.known)]
        self._plays = view.plays
        for index, play in enumerate(self._plays):
            self._watch(index, play)
        # Only a void can show that a seat buried cards after showing them.
        for seat in buriers:
            for card, most in self.most[seat].items():
                self.known[seat][card] = min(most, self.known[seat][card])
        self.known[view.seat], self.known[constants.KITTY] = Counter(view.hand), Counter(view.kitty)

    def _stolen_burial(self) -> tuple[Counter[Card], int]:
        """What may be left of this seat's burial, and a bit for each seat that has not stolen since."""
        thieves = [each.seat for each in self._view.declarations if each.stole]
        since = set(takewhile(lambda seat: seat != self._seat, reversed(thieves)))
        left = Counter(self._view.buried)
        left -= Counter(card for play in self._plays if play.seat in since for card in play.cards)
        for seat in since:
            left -= self.known[seat]
        return left, sum(1 << seat for seat in range(self._view.rules.seats) if seat not in since)

    def _limit(self, seat: int, faces: Sequence[Card], most: int) -> None:
        limits = self.most[seat]
        for face in faces:
            limits[face] = min(most, limits.get(face, most))

    def _watch(self, index: int, play: Played) -> None:
        if index % self._view.rules.seats:
            self._watch_follow(index, play)
        elif len(set(play.tried or play.cards)) > 1:
            self._watch_throw(index, play)
        for counts in (self.known[play.seat], self._certain[play.seat], self.most[play.seat]):
            for card in play.cards:
                if counts.get(card):
                    counts[card] -= 1

    def _watch_throw(self, index: int, play: Played) -> None:
        order = self._order
        parts = split_lead(play.tried or play.cards, order, self._view.rules)
        if len(parts) == 1:
            return
        self._open_questions.append(index)
        if play.tried:
            self.known[play.seat] |= Counter(play.tried)
            self._certain[play.seat] |= Counter(play.tried)
            return
        faces = order.faces[order.suit[play.cards[0]]]
        for part in parts:
            for seat in range(self._view.rules.seats):
                if seat != play.seat and len(part.faces) == 1:
                    self._limit(
                        seat, [face for face in faces if order.step[face] > part.step], part.width - 1
                    )

    def _watch_follow(self, index: int, play: Played) -> None:
        order, rules = self._order, self._view.rules
        lead = self._plays[index - index % self._view.rules.seats].cards
        suit = order.suit[lead[0]]
        followed = order.in_suit(play.cards, suit)
        if len(followed) < len(lead):
            self._limit(play.seat, order.faces[suit], 0)
            return
        led_width = max(map(lead.count, lead))
        if led_width == 1 or play.seat == self._seat:
            return
        width = max(map(followed.count, followed))
        if width < led_width or len(set(lead)) > 1:
            self._open_questions.append(index)
        # The plain case, as a limit that the sampler can steer by. A tractor may have broken a wider set.
        if width < led_width and not rules.protect_sets:
            spared = followed if rules.tractors and len(set(lead)) > 1 else ()
            self._limit(play.seat, [face for face in order.faces[suit] if face not in spared], width)

    def worlds(self, seed: int) -> Worlds:
        view, lanes = self._view, lanes_for(self._order)
        unseen = dict.fromkeys(view.rules.faces, view.rules.copies)
        for cards in (view.hand, view.kitty, *(play.cards for play in self._plays)):
            for card in cards:
                unseen[card] -= 1
        in_kitty = 0 if view.phase is Phase.BURYING else view.rules.kitty_size
        sizes = dict(zip(holders(view.rules), (*view.hand_sizes, in_kitty), strict=True))
        hands = self._known_hands(unseen, sizes)
        worlds = Worlds(table_for(view, list(hands.values())), seed)
        places = [holder for holder, size in sizes.items() for _ in range(size - len(hands[holder]))]
        hidden = [card for card, count in unseen.items() for _ in range(count)]
        buried, barred = self._stolen_burial()
        for card, holder in zip(hidden, places, strict=True):
            worlds.hide(*lanes.of[card], holder, barred if buried[card] > 0 else 0)
            buried[card] -= 1
        free = constants.COPIES * inline.ONES
        banned = [
            lanes.pack(face for face, most in limits.items() for _ in range(constants.COPIES - most))
            for limits in self.most
        ]
        worlds.caps = [[free - cards for cards in row] for row in banned]
        self._add_evidence(worlds)
        return worlds

    def _known_hands(self, unseen: dict[Card, int], sizes: dict[int, int]) -> dict[int, list[Card]]:
        """What a burier showed may be buried, so it gives way to the cards that are certainly held."""
        hands = {holder: list[Card]() for holder in sizes}
        for shown in (self._certain, self.known):
            for holder, hand in hands.items():
                if holder in (self._seat, constants.KITTY):
                    hand[:] = self.known[holder].elements()
                    continue
                for card in (shown[holder] - Counter(hand)).elements():
                    if unseen[card] and len(hand) < sizes[holder]:
                        unseen[card] -= 1
                        hand.append(card)
        return hands

    def _add_evidence(self, worlds: Worlds) -> None:
        lanes, questions = lanes_for(self._order), set(self._open_questions)
        since = [[0] * self._view.rules.seats for _ in range(constants.SUITS)]
        for index in range(len(self._plays) - 1, min(questions, default=len(self._plays)) - 1, -1):
            play = self._plays[index]
            packed = lanes.pack(play.cards)
            for suit, cards in enumerate(packed):
                since[suit][play.seat] += cards
            if index in questions:
                lead = play.tried or self._plays[index - index % self._view.rules.seats].cards
                suit = lanes.of[lead[0]][0]
                worlds.evidence.add(
                    index % self._view.rules.seats == 0,
                    play.seat,
                    suit,
                    lanes.pack(lead)[suit],
                    packed[suit],
                    since[suit],
                )
