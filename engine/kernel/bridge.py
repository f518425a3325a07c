"""Between the readable engine's cards and views, and the kernel's packed counts."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources

from engine.cards import NO_TRUMP, RANKS, Card, Cards
from engine.kernel import inline
from engine.kernel.network import Network
from engine.kernel.table import Table
from engine.shengji.actions import Calls
from engine.shengji.order import TRUMPS, Order
from engine.shengji.rules import Rules
from engine.shengji.scoring import HOOK_LEVEL
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, SeatView

# Past this, a further level is too rare to learn from.
_MOST_RISE = 6


@cache
def trained_network() -> Network:
    return Network(resources.files(__package__).joinpath("network.bin").read_bytes())


class Lanes:
    """The kernel's suit and lane for each card, once trumps are known. Side suits come first."""

    def __init__(self, order: Order) -> None:
        sides = [suit for suit in order.faces if suit != TRUMPS]
        self.suits = {**{suit: at for at, suit in enumerate(sides)}, TRUMPS: inline.TRUMPS}
        self.of: dict[Card, tuple[int, int]] = {}
        level_lanes = iter(range(inline.FIRST_LEVEL, inline.PAST_LEVELS))
        for suit, faces in order.faces.items():
            for face in faces:
                over_plain = order.step[face] - order.top_plain
                lane = (
                    next(level_lanes)
                    if over_plain == 1
                    else inline.TOP_PLAIN + over_plain + 3 * (over_plain > 1)
                )
                self.of[face] = self.suits[suit], lane
        self._faces = [
            [(lane, face) for face, (suit, lane) in self.of.items() if suit == at]
            for at in range(inline.SUITS)
        ]

    def pack(self, cards: Iterable[Card]) -> list[int]:
        packed = [0] * inline.SUITS
        for card in cards:
            suit, lane = self.of[card]
            packed[suit] += inline.one(lane)
        return packed

    def pack_calls(self, calls: Calls) -> list[int]:
        """As `Trials` takes them."""
        places = (self.of[call.card] for call in calls)
        codes = [
            (call.copy * inline.SUITS + suit) * inline.LANES + lane
            for call, (suit, lane) in zip(calls, places, strict=True)
        ]
        return codes + [0] * (inline.SUITS - len(codes))

    def unpack(self, packed: Sequence[int]) -> Cards:
        return tuple(
            face
            for faces, cards in zip(self._faces, packed, strict=True)
            if cards
            for lane, face in faces
            for _ in range(inline.copies(cards, lane))
        )


lanes_for = cache(Lanes)


def holders(rules: Rules) -> list[int]:
    return [*range(rules.seats), inline.KITTY]


def empty_table(rules: Rules, *, no_trump: bool = False, dealer: int = 0, burier: int = 0) -> Table:
    table = Table()
    table.seats, table.decks, table.kitty_size = rules.seats, rules.decks, rules.kitty_size
    table.first_lane, table.no_trump = RANKS.index(rules.lowest), no_trump
    table.tractors, table.short_tractors = rules.tractors, rules.short_tractors
    table.protect_sets, table.bombs = rules.protect_sets, rules.bombs
    table.play_beaten, table.throw_penalty = rules.failed_throw == "beaten", rules.throw_penalty
    table.per_card = rules.kitty_multiplier == "per_card"
    table.line, table.level_step = rules.takeover, rules.level_step
    table.rise_limit, table.calls = rules.rise_limit or _MOST_RISE, rules.calls
    table.jokers_declare, table.steals = rules.no_trump, rules.steal_kitty
    table.seat_dealer(dealer)
    table.burier = burier
    return table


def table_for(view: SeatView, hands: Sequence[Iterable[Card]]) -> Table:
    """The view's position, given the cards of each seat and then the kitty. Hidden ones may be empty."""
    lanes, rules = lanes_for(view.order), view.rules
    table = empty_table(rules, no_trump=view.trump == NO_TRUMP, dealer=view.dealer, burier=view.burier)
    table.set_level(RANKS.index(view.level))
    table.hook_drop = rules.ranks.index(HOOK_LEVEL) * (rules.hook and view.level == HOOK_LEVEL)
    held = dict(zip(holders(rules), hands, strict=True))
    table.hands = [lanes.pack(held.get(holder, ())) for holder in range(inline.HOLDERS)]
    table.turn = view.to_act[0]
    _note_sides(table, view, lanes)
    table.to_bury = rules.kitty_size if view.phase is Phase.BURYING else 0
    table.cards_left = view.hand_sizes[table.turn] - table.to_bury
    _note_history(table, view, lanes)
    _note_declaration(table, view, lanes)
    if view.table:
        _note_trick(table, view, lanes)
    return table


def _note_sides(table: Table, view: SeatView, lanes: Lanes) -> None:
    for state in view.call_states:
        table.add_call(*lanes.of[state.call.card], state.to_come)
    table.defenders |= sum(1 << seat for seat in view.friends)
    table.friends = len(view.friends)
    table.taken = [view.points_of(seat) for seat in range(inline.MAX_SEATS)]
    table.fines = [view.penalty_of(seat) for seat in range(inline.MAX_SEATS)]
    # A made-up position has points from before its first trick.
    table.cards_left = 1
    table.points = view.points - table.total()


def _note_declaration(table: Table, view: SeatView, lanes: Lanes) -> None:
    if standing := view.standing:
        card = standing.cards[0]
        played = sum(play.cards.count(card) for play in view.plays if play.seat == standing.seat)
        table.declarer, table.shown = standing.seat, lanes.pack(standing.cards[played:])[inline.TRUMPS]


def _note_history(table: Table, view: SeatView, lanes: Lanes) -> None:
    unplayed = [view.rules.decks * cards for cards in lanes.pack(view.rules.faces)]
    void, pairless, has_led = ([0] * inline.SUITS for _ in range(3))
    for index, play in enumerate(view.plays):
        packed = lanes.pack(play.cards)
        if index % view.rules.seats == 0:
            led = lanes.of[play.cards[0]][0]
            has_led[led] |= 1 << play.seat
            sets_led = len(set(play.cards)) < len(play.cards)
        if inline.size(packed[led]) < len(play.cards):
            void[led] |= 1 << play.seat
        if sets_led and not inline.at_least(packed[led], 2):
            pairless[led] |= 1 << play.seat
        unplayed = [left - gone for left, gone in zip(unplayed, packed, strict=True)]
    table.unplayed, table.void, table.pairless, table.has_led = unplayed, void, pairless, has_led


def _note_trick(table: Table, view: SeatView, lanes: Lanes) -> None:
    table.led_suit, table.led_size, table.played = lanes.of[view.lead[0]][0], len(view.lead), len(view.table)
    table.lead.split(lanes.pack(view.lead)[table.led_suit], view.rules.tractors)
    table.trick_points = sum(points_in(play.cards) for play in view.table)
    table.best_seat, table.best_height = view.table[0].seat, table.lead.step[0]
    for play in view.table[1:]:
        if view.order.common_suit(play.cards):
            suit = lanes.of[play.cards[0]][0]
            height = table.height_of(suit, lanes.pack(play.cards)[suit])
            if height > table.best_height:
                table.best_seat, table.best_height = play.seat, height
    winning = next(play.cards for play in view.table if play.seat == table.best_seat)
    table.best_trumps = lanes.pack(winning)[inline.TRUMPS]
