"""A deal with every card in view, and the rules that move it on."""

import cython

from engine.shengji.kernel.order import Order
from engine.shengji.kernel.position import Position
from engine.shengji.kernel.rules import Rules
from engine.shengji.kernel.shapes import Shapes

if not cython.compiled:
    from engine.search.constants import POINTS, WIN
    from engine.search.inline import copy_fields
    from engine.shengji.kernel.constants import (
        BOMB,
        KITTY,
        LOWEST_PART,
        MAX_CALLS,
        PER_CARD,
        RUFF,
        SMALLEST_PART,
        SUITS,
        TRUMPS,
        WHOLE_LEAD,
    )
    from engine.shengji.kernel.inline import at_least, copies, lowest, one, points_of, seats_in, size


class Table(Position):
    """A position under its `rules` and `order`. The caller fills `move`, then calls `play`."""

    def __init__(self) -> None:
        Position.__init__(self)
        self.rules = Rules()
        self.order = Order()
        self.lead = Shapes()

    def copy_from(self, other: "Table") -> None:
        copy_fields(self, other)
        copy_fields(self.rules, other.rules)
        copy_fields(self.order, other.order)
        self.lead.copy_from(other.lead)

    def give(self, holder: int, suit: int, cards: int) -> None:
        self.hands[holder][suit] += cards
        self.unplayed[suit] += cards

    def seat_dealer(self, dealer: int) -> None:
        self.dealer = self.turn = self.burier = dealer
        self.defenders = (
            1 << dealer if self.rules.calls else 0b01010101 << dealer % 2 & (1 << self.rules.seats) - 1
        )

    def pick_up_kitty(self) -> None:
        for suit in range(SUITS):
            self.hands[self.burier][suit] += self.hands[KITTY][suit]
            self.hands[KITTY][suit] = 0
        self.turn = self.burier
        self.to_bury = self.rules.kitty_size

    def defends(self, seat: int) -> bool:
        return self.defenders >> seat & 1 == 1

    def add_call(self, suit: int, lane: int, to_come: int) -> None:
        if self.made < MAX_CALLS:
            self.call_suit[self.made] = suit
            self.call_lane[self.made] = lane
            self.to_come[self.made] = to_come
            self.made += 1

    def make_calls(self) -> None:
        """Any that are still to make, much as engine.shengji.bots.calling would."""
        while self.made < self.rules.calls:
            best = best_suit = best_lane = best_copy = 0
            for suit in range(TRUMPS if self.order.no_trump else TRUMPS - 1):
                hand = self.hands[self.dealer][suit]
                for lane in range(self.order.ace - 2, self.order.ace + 1):
                    lower = size(hand & ~self.order.from_step[lane])
                    copy = copies(hand, lane) + 1
                    merit = 32 * (lane - self.order.ace + 11) + 12 * (lower > 0) - lower
                    for call in range(self.made):
                        merit -= 16 * (self.call_suit[call] == suit)
                        copy += self.call_suit[call] == suit and self.call_lane[call] == lane
                    buried = copies(self.hands[KITTY][suit], lane) if self.burier == self.dealer else 0
                    merit -= 2 * copy + 128 * (copy + buried > self.rules.decks)
                    if merit > best:
                        best, best_suit, best_lane, best_copy = merit, suit, lane, copy
            self.add_call(best_suit, best_lane, best_copy)

    def _answer_calls(self) -> None:
        for call in range(self.made):
            played = copies(self.move[self.call_suit[call]], self.call_lane[call])
            if 0 < self.to_come[call] <= played and not self.defends(self.turn):
                self.defenders |= 1 << self.turn
                self.friends += 1
            self.to_come[call] -= played

    def seat_after(self, step: int) -> int:
        return (
            self.turn + step - self.rules.seats if self.turn + step >= self.rules.seats else self.turn + step
        )

    def after_turn(self, seat: int) -> int:
        return seat - self.turn if seat >= self.turn else seat + self.rules.seats - self.turn

    def open_calls(self) -> int:
        count = self.rules.calls - self.made
        for call in range(self.made):
            count += self.to_come[call] > 0
        return count

    def open_call_in(self, suit: int) -> int:
        """The one that is nearest to being answered, or -1."""
        found = -1
        for call in range(self.made):
            is_open = self.call_suit[call] == suit and self.to_come[call] > 0
            if is_open and (found < 0 or self.to_come[call] < self.to_come[found]):
                found = call
        return found

    def may_join(self) -> bool:
        """Whether the seat to move could still become a friend."""
        holds = self.made < self.rules.calls
        for call in range(self.made):
            held = copies(self.hands[self.turn][self.call_suit[call]], self.call_lane[call])
            holds = holds or (self.to_come[call] > 0 and held > 0)
        return holds and not self.defends(self.turn)

    def standing_of(self, seat: int) -> int:
        """As the seat to move knows: 0 a foe, 1 an ally, 2 one who may yet join, 3 one whom it may join."""
        if self.rules.calls and self.open_calls():
            if not self.defends(seat):
                return 2
            if self.may_join():
                return 3
        return self.defends(seat) == self.defends(self.turn)

    def unseen(self, suit: int) -> int:
        """What the seat to move cannot place."""
        buried = self.hands[KITTY][suit] if self.turn == self.burier else 0
        unseen: int = self.unplayed[suit] - self.hands[self.turn][suit] - buried
        return unseen

    def stake(self, seat: int) -> float:
        """As engine.shengji.scoring.stake."""
        rivals = self.rules.seats - 1 if self.rules.calls else self.rules.seats // 2
        return (seats_in(self.defenders) - self.rules.seats * self.defends(seat)) / (1.0 * rivals)

    def result(self, seat: int, kind: int) -> float:
        """A seat's result, were the deal to end now. WIN is 1 for a win and -1 for a loss.

        LEVELS, and POINTS past the line in 20s a deck, are both times the stake.
        """
        total = self.total()
        held = total < self.rules.takeover
        if kind == WIN:
            return 1.0 if held == self.defends(seat) else -1.0
        stake = self.stake(seat)
        if kind == POINTS:
            return stake * (total - self.rules.takeover) / (20.0 * self.rules.decks)
        if held:
            return -stake * (
                (3 if total <= 0 else 2 if total < self.rules.takeover // 2 else 1)
                + (self.friends < self.rules.calls)
            )
        rise = (total - self.rules.takeover) // self.rules.level_step + self.rules.takeover_rises
        return stake * (min(rise, self.rules.rise_limit) + self.rules.hook_drop * self.is_hooked())

    def total(self) -> int:
        """The attackers' points, by the sides as they stand."""
        points = self.points
        for seat in range(self.rules.seats):
            points += self.fines[seat] if self.defends(seat) else self.taken[seat] - self.fines[seat]
        return points if self.cards_left else max(0, points)

    def is_hooked(self) -> bool:
        """Of a finished deal: whether the attackers won its last trick with a jack that hooks."""
        return (
            self.rules.hook_drop > 0
            and not self.defends(self.best_seat)
            and self.best_trumps & self.order.level_cards != 0
        )

    def is_bomb(self, cards: int) -> bool:
        return self.rules.bombs and self.lead.is_two_pair_tractor() and at_least(cards, 4) != 0

    def kitty_points(self) -> int:
        points = 0
        for suit in range(SUITS):
            points += points_of(self.hands[KITTY][suit], self.order.fives, self.order.tens)
        return points

    def height_of(self, suit: int, cards: int) -> int:
        """The height of a follow that is all in one suit, or -1 if it cannot win."""
        ruff = suit == TRUMPS and self.led_suit != TRUMPS
        if not ruff and (suit != self.led_suit or self.lead.count > 1):
            return -1
        if self.lead.count == 1 and self.lead.length[0] == 1:
            whole = at_least(cards, self.led_size)
            step = self.order.step[lowest(whole)] if whole else -1
        elif self.is_bomb(cards):
            step = BOMB + self.order.step[lowest(at_least(cards, 4))]
        else:
            step = self.lead.main_step(self.order, cards)
        return step + RUFF if ruff and step >= 0 else step

    def play(self) -> None:
        """Bury or play `move`, which must be legal."""
        if self.to_bury:
            for suit in range(SUITS):
                self.hands[self.burier][suit] -= self.move[suit]
                self.hands[KITTY][suit] += self.move[suit]
                self.to_bury -= size(self.move[suit])
            if self.to_bury == 0:
                self.turn = self.dealer
                self.make_calls()
            return
        if self.played:
            self._follow()
        else:
            self._lead()
        for suit in range(SUITS):
            if self.move[suit]:
                self.hands[self.turn][suit] -= self.move[suit]
                self.unplayed[suit] -= self.move[suit]
                self.trick_points += points_of(self.move[suit], self.order.fives, self.order.tens)
        if self.shown and self.move[TRUMPS] and self.turn == self.declarer:
            lane = lowest(at_least(self.shown, 1))
            self.shown -= min(size(self.shown), copies(self.move[TRUMPS], lane)) * one(lane)
        self._answer_calls()
        self.played += 1
        self.turn = self.turn + 1 if self.turn + 1 < self.rules.seats else 0
        if self.played == self.rules.seats:
            self._close_trick()

    def _lead(self) -> None:
        suit = 0
        while not self.move[suit]:
            suit += 1
        self.lead.split(self.order, self.move[suit], self.rules.tractors)
        forced = self.forced_part(suit) if self.lead.count > 1 else -1
        if forced >= 0:
            self.move[suit] = self.lead.cards[forced]
            self.lead.split(self.order, self.move[suit], self.rules.tractors)
            self.fines[self.turn] += self.rules.throw_penalty
        self.led_suit = suit
        self.has_led[suit] |= 1 << self.turn
        self.led_size = size(self.move[suit])
        self.best_seat = self.turn
        self.best_height = self.lead.step[0]
        self.best_trumps = self.move[TRUMPS]

    def forced_part(self, suit: int) -> int:
        """The part that a throw must play instead, or -1 if the throw stands."""
        fails = False
        forced = -1
        for part in range(self.lead.count):
            beaten = False
            for seat in range(self.rules.seats):
                if (
                    seat != self.turn
                    and self.lead.top_step(self.order, part, self.hands[seat][suit]) > self.lead.step[part]
                ):
                    beaten = fails = True
            if (beaten or self.rules.failed_throw == LOWEST_PART) and (
                forced < 0 or self._is_lower(part, forced)
            ):
                forced = part
        return forced if fails else -1

    def _is_lower(self, part: int, other: int) -> bool:
        by_step = self.lead.step[part] - self.lead.step[other]
        by_size = size(self.lead.cards[part]) - size(self.lead.cards[other])
        if by_size and (not by_step or self.rules.failed_throw == SMALLEST_PART):
            return by_size < 0
        if by_step:
            return by_step < 0
        return lowest(at_least(self.lead.cards[part], 1)) < lowest(at_least(self.lead.cards[other], 1))

    def _follow(self) -> None:
        suit = self.led_suit
        if size(self.move[suit]) < self.led_size:
            self.void[suit] |= 1 << self.turn
        if self.lead.width[0] > 1 and not at_least(self.move[suit], 2):
            self.pairless[suit] |= 1 << self.turn
        if not self.move[suit]:
            suit = TRUMPS
        if size(self.move[suit]) == self.led_size:
            height = self.height_of(suit, self.move[suit])
            if height > self.best_height:
                self.best_seat = self.turn
                self.best_height = height
                self.best_trumps = self.move[TRUMPS]

    def _close_trick(self) -> None:
        self.cards_left -= self.led_size
        self.taken[self.best_seat] += self.trick_points
        if self.cards_left == 0:
            self.taken[self.best_seat] += self.kitty_points() * self.multiplier()
        self.turn = self.best_seat
        self.played = self.trick_points = 0

    def multiplier(self) -> int:
        if self.rules.kitty_multiplier == WHOLE_LEAD:
            return 2 * self.led_size
        if self.rules.kitty_multiplier == PER_CARD:
            return 2 * size(self.lead.cards[0])
        doublings = 0
        for part in range(self.lead.count):
            doublings = max(doublings, self.lead.width[part] + self.lead.length[part] - 1)
        return 1 << min(doublings, 6)
