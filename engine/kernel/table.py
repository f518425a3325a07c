"""A deal with every card in view, and the rules that move it on."""

from engine.kernel.shapes import Shapes

try:
    import cython
except ImportError:
    from engine.kernel import no_cython as cython  # type: ignore[no-redef]

if not cython.compiled:
    from engine.kernel.inline import (
        BOMB,
        FIRST_LEVEL,
        HOLDERS,
        KITTY,
        MAX_CALLS,
        MAX_SEATS,
        RUFF,
        SUITS,
        TOP_PLAIN,
        TRUMPS,
        above,
        at_least,
        copies,
        lowest,
        one,
        points_of,
        seats_in,
        size,
        step_of,
        whole_lanes,
        zeros,
    )


class Table:
    """`hands` has a row for each seat, and KITTY's. The caller fills `move`, then calls `play`.

    A height is a step in the led suit, plus RUFF if it is in trumps instead, plus BOMB for a bomb. `void`
    and `pairless` hold what play has shown everyone: for each suit, a bit for each seat.

    `defenders` has a bit for each seat on the dealer's side. Points are kept by seat, in `taken` and `fines`,
    so that it may change until the deal ends. `points` are the attackers' from before this table was set up.

    The rules have `calls` calls, of which `made` are made. Call i is answered by the seat that plays the last
    of `to_come[i]` more copies of its card. `shown` are the trumps that the `declarer` is known to hold.
    The attackers need `line` points. In training, `strangers` are seats that play in another style.
    """

    def __init__(self) -> None:
        self.seats = self.decks = self.first_lane = self.kitty_size = self.throw_penalty = 0
        self.line = self.level_step = self.rise_limit = self.hook_drop = 0
        self.jokers_declare = self.steals = False
        self.declarer = -1
        self.shown = self.strangers = 0
        self.has_led = zeros(SUITS)
        self.tractors = self.short_tractors = self.protect_sets = self.play_beaten = False
        self.no_trump = self.bombs = self.per_card = False
        self.level = self.level_cards = self.fives = self.tens = 0
        self.defenders = self.burier = self.best_trumps = 0
        self.kitty_waits = False
        self.calls = self.made = self.friends = 0
        self.call_suit: list[int] = zeros(MAX_CALLS)
        self.call_lane: list[int] = zeros(MAX_CALLS)
        self.to_come: list[int] = zeros(MAX_CALLS)
        self.taken: list[int] = zeros(MAX_SEATS)
        self.fines: list[int] = zeros(MAX_SEATS)
        self.hands = [[0] * SUITS for _ in range(HOLDERS)]
        self.unplayed = zeros(SUITS)
        self.void = zeros(SUITS)
        self.pairless = zeros(SUITS)
        self.move = zeros(SUITS)
        self.dealer = self.turn = self.to_bury = self.cards_left = self.points = 0
        self.lead = Shapes()
        self.led_suit = self.led_size = self.played = 0
        self.trick_points = self.best_seat = self.best_height = 0

    def set_level(self, level: int) -> None:
        """Mark the lanes that carry points. `level` counts from 0 for 2. Set `no_trump` first."""
        self.level = level
        five, ten, king = 3, 8, 11
        level_cards = above(TOP_PLAIN) & ~above(FIRST_LEVEL if self.no_trump else FIRST_LEVEL + 1)
        self.level_cards = level_cards
        self.fives = level_cards if level == five else whole_lanes(one(five - (level < five)))
        self.tens = level_cards if level == ten else whole_lanes(one(ten - (level < ten)))
        self.tens |= level_cards if level == king else whole_lanes(one(king - (level < king)))

    def copy_from(self, other: "Table") -> None:
        self.tractors = other.tractors
        self.protect_sets = other.protect_sets
        self.play_beaten = other.play_beaten
        self.throw_penalty = other.throw_penalty
        self.seats = other.seats
        self.decks = other.decks
        self.first_lane = other.first_lane
        self.kitty_size = other.kitty_size
        self.line = other.line
        self.level_step = other.level_step
        self.rise_limit = other.rise_limit
        self.jokers_declare = other.jokers_declare
        self.steals = other.steals
        self.declarer = other.declarer
        self.shown = other.shown
        self.strangers = other.strangers
        self.short_tractors = other.short_tractors
        self.no_trump = other.no_trump
        self.bombs = other.bombs
        self.per_card = other.per_card
        self.hook_drop = other.hook_drop
        self.level = other.level
        self.level_cards = other.level_cards
        self.defenders = other.defenders
        self.burier = other.burier
        self.best_trumps = other.best_trumps
        self.kitty_waits = other.kitty_waits
        for seat in range(MAX_SEATS):
            self.taken[seat] = other.taken[seat]
            self.fines[seat] = other.fines[seat]
        self.calls = other.calls
        self.made = other.made
        self.friends = other.friends
        for call in range(other.made):
            self.call_suit[call] = other.call_suit[call]
            self.call_lane[call] = other.call_lane[call]
            self.to_come[call] = other.to_come[call]
        self.fives = other.fives
        self.tens = other.tens
        for suit in range(SUITS):
            self.unplayed[suit] = other.unplayed[suit]
            self.void[suit] = other.void[suit]
            self.has_led[suit] = other.has_led[suit]
            self.pairless[suit] = other.pairless[suit]
            for holder in range(HOLDERS):
                self.hands[holder][suit] = other.hands[holder][suit]
        self.dealer = other.dealer
        self.turn = other.turn
        self.to_bury = other.to_bury
        self.cards_left = other.cards_left
        self.points = other.points
        self.lead.copy_from(other.lead)
        self.led_suit = other.led_suit
        self.led_size = other.led_size
        self.played = other.played
        self.trick_points = other.trick_points
        self.best_seat = other.best_seat
        self.best_height = other.best_height

    def give(self, holder: int, suit: int, cards: int) -> None:
        self.hands[holder][suit] += cards
        self.unplayed[suit] += cards

    def seat_dealer(self, dealer: int) -> None:
        self.dealer = self.turn = self.burier = dealer
        self.defenders = 1 << dealer if self.calls else 0b01010101 << dealer % 2 & (1 << self.seats) - 1

    def pick_up_kitty(self) -> None:
        for suit in range(SUITS):
            self.hands[self.burier][suit] += self.hands[KITTY][suit]
            self.hands[KITTY][suit] = 0
        self.turn = self.burier
        self.to_bury = self.kitty_size

    def defends(self, seat: int) -> bool:
        return self.defenders >> seat & 1 == 1

    def add_call(self, suit: int, lane: int, to_come: int) -> None:
        if self.made < MAX_CALLS:
            self.call_suit[self.made] = suit
            self.call_lane[self.made] = lane
            self.to_come[self.made] = to_come
            self.made += 1

    def make_calls(self) -> None:
        """Any that are still to make, much as engine.bots.calling would."""
        while self.made < self.calls:
            best = best_suit = best_lane = best_copy = 0
            for suit in range(TRUMPS if self.no_trump else TRUMPS - 1):
                hand = self.hands[self.dealer][suit]
                for lane in range(TOP_PLAIN - 2, TOP_PLAIN + 1):
                    lower = size(hand & ~above(lane - 1))
                    copy = copies(hand, lane) + 1
                    merit = 32 * lane + 12 * (lower > 0) - lower
                    for call in range(self.made):
                        merit -= 16 * (self.call_suit[call] == suit)
                        copy += self.call_suit[call] == suit and self.call_lane[call] == lane
                    buried = copies(self.hands[KITTY][suit], lane) if self.burier == self.dealer else 0
                    merit -= 2 * copy + 128 * (copy + buried > self.decks)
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
        return self.turn + step - self.seats if self.turn + step >= self.seats else self.turn + step

    def after_turn(self, seat: int) -> int:
        return seat - self.turn if seat >= self.turn else seat + self.seats - self.turn

    def open_calls(self) -> int:
        count = self.calls - self.made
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
        holds = self.made < self.calls
        for call in range(self.made):
            held = copies(self.hands[self.turn][self.call_suit[call]], self.call_lane[call])
            holds = holds or (self.to_come[call] > 0 and held > 0)
        return holds and not self.defends(self.turn)

    def standing_of(self, seat: int) -> int:
        """As the seat to move knows: 0 a foe, 1 an ally, 2 one who may yet join, 3 one whom it may join."""
        if self.calls and self.open_calls():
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
        rivals = self.seats - 1 if self.calls else self.seats // 2
        return (seats_in(self.defenders) - self.seats * self.defends(seat)) / (1.0 * rivals)

    def result(self, seat: int, kind: int) -> float:
        """A seat's result, were the deal to end now. Kind 0 is 1 for a win and -1 for a loss.

        Kind 1 is levels, and kind 2 points past the line, in 20s a deck; both times the stake.
        """
        total = self.total()
        held = total < self.line
        if kind == 0:
            return 1.0 if held == self.defends(seat) else -1.0
        stake = self.stake(seat)
        if kind == 2:
            return stake * (total - self.line) / (20.0 * self.decks)
        if held:
            return -stake * (
                (3 if total <= 0 else 2 if total < self.line // 2 else 1) + (self.friends < self.calls)
            )
        rise = min((total - self.line) // self.level_step, self.rise_limit)
        return stake * (rise + self.hook_drop * self.is_hooked())

    def total(self) -> int:
        """The attackers' points, by the sides as they stand."""
        points = self.points
        for seat in range(self.seats):
            points += self.fines[seat] if self.defends(seat) else self.taken[seat] - self.fines[seat]
        return points if self.cards_left else max(0, points)

    def is_hooked(self) -> bool:
        """Of a finished deal: whether the attackers won its last trick with a jack that hooks."""
        return (
            self.hook_drop > 0
            and not self.defends(self.best_seat)
            and self.best_trumps & self.level_cards != 0
        )

    def is_bomb(self, cards: int) -> bool:
        return self.bombs and self.lead.is_two_pair_tractor() and at_least(cards, 4) != 0

    def kitty_points(self) -> int:
        points = 0
        for suit in range(SUITS):
            points += points_of(self.hands[KITTY][suit], self.fives, self.tens)
        return points

    def height_of(self, suit: int, cards: int) -> int:
        """The height of a follow that is all in one suit, or -1 if it cannot win."""
        ruff = suit == TRUMPS and self.led_suit != TRUMPS
        if not ruff and (suit != self.led_suit or self.lead.count > 1):
            return -1
        if self.lead.count == 1 and self.lead.length[0] == 1:
            whole = at_least(cards, self.led_size)
            step = step_of(lowest(whole)) if whole else -1
        elif self.is_bomb(cards):
            step = BOMB + step_of(lowest(at_least(cards, 4)))
        else:
            step = self.lead.main_step(cards)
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
                self.trick_points += points_of(self.move[suit], self.fives, self.tens)
        if self.shown and self.move[TRUMPS] and self.turn == self.declarer:
            lane = lowest(at_least(self.shown, 1))
            self.shown -= min(size(self.shown), copies(self.move[TRUMPS], lane)) * one(lane)
        self._answer_calls()
        self.played += 1
        self.turn = self.turn + 1 if self.turn + 1 < self.seats else 0
        if self.played == self.seats:
            self._close_trick()

    def _lead(self) -> None:
        suit = 0
        while not self.move[suit]:
            suit += 1
        self.lead.split(self.move[suit], self.tractors)
        forced = self.forced_part(suit) if self.lead.count > 1 else -1
        if forced >= 0:
            self.move[suit] = self.lead.cards[forced]
            self.lead.split(self.move[suit], self.tractors)
            self.fines[self.turn] += self.throw_penalty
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
            for seat in range(self.seats):
                if (
                    seat != self.turn
                    and self.lead.top_step(part, self.hands[seat][suit]) > self.lead.step[part]
                ):
                    beaten = fails = True
            if (beaten or not self.play_beaten) and (forced < 0 or self._is_lower(part, forced)):
                forced = part
        return forced if fails else -1

    def _is_lower(self, part: int, other: int) -> bool:
        if self.lead.step[part] != self.lead.step[other]:
            return self.lead.step[part] < self.lead.step[other]
        if size(self.lead.cards[part]) != size(self.lead.cards[other]):
            return size(self.lead.cards[part]) < size(self.lead.cards[other])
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
        if self.per_card:
            return 2 * size(self.lead.cards[0])
        doublings = 0
        for part in range(self.lead.count):
            doublings = max(doublings, self.lead.width[part] + self.lead.length[part] - 1)
        return 1 << min(doublings, 6)
