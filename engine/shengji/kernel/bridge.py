"""Between the readable engine's cards and views, and the kernel's packed counts."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources

from msgspec.structs import replace

from engine.cards import JOKERS, NO_TRUMP, RANKS, Card, Cards
from engine.search.constants import UNITS
from engine.search.network import Network
from engine.search.weights_file import Layout, words_of
from engine.shengji.actions import Calls
from engine.shengji.kernel import constants, inline, layout
from engine.shengji.kernel import order as kernel_order
from engine.shengji.kernel import rules as kernel
from engine.shengji.kernel.beliefs import CLUE_LAYOUT
from engine.shengji.kernel.history import History
from engine.shengji.kernel.table import Table
from engine.shengji.order import TRUMPS, Order
from engine.shengji.rules import Rules, choices_for
from engine.shengji.scoring import HOOK_LEVEL
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, SeatView

# Past this, a further level is too rare to learn from.
_MOST_RISE = 6
LAYOUT = Layout(UNITS, layout.ROW_BLOCKS, layout.LAYERS)


@cache
def trained_network() -> Network:
    return Network(resources.files(__package__).joinpath("network.bin").read_bytes(), LAYOUT)


@cache
def trained_beliefs() -> memoryview:
    data = resources.files(__package__).joinpath("beliefs.bin").read_bytes()
    return memoryview(words_of(data, CLUE_LAYOUT)).cast("h")


class Lanes:
    """The kernel's suit and lane for each card, once trumps are known. Side suits come first."""

    def __init__(self, order: Order) -> None:
        sides = [suit for suit in order.faces if suit != TRUMPS]
        self.suits = {**{suit: at for at, suit in enumerate(sides)}, TRUMPS: constants.TRUMPS}
        rules = kernel.Rules()
        rules.constant_twos, self.order = order.constant_twos, kernel_order.Order()
        self.order.build(rules, RANKS.index(order.level), len(sides) == constants.TRUMPS)
        lanes = self.order.lane

        def lane_of(card: Card) -> int:
            if card in JOKERS:
                return self.order.little_joker + JOKERS.index(card)
            return lanes[RANKS.index(card[0])][self.suits.get(card[1], len(sides))]

        self.of = {
            face: (self.suits[suit], lane_of(face)) for suit, faces in order.faces.items() for face in faces
        }
        self._faces = [
            [(lane, face) for face, (suit, lane) in self.of.items() if suit == at]
            for at in range(constants.SUITS)
        ]

    def pack(self, cards: Iterable[Card]) -> list[int]:
        packed = [0] * constants.SUITS
        for card in cards:
            suit, lane = self.of[card]
            packed[suit] += inline.one(lane)
        return packed

    def pack_calls(self, calls: Calls) -> list[int]:
        """As `Trials` takes them."""
        places = (self.of[call.card] for call in calls)
        codes = [
            (call.copy * constants.SUITS + suit) * constants.LANES + lane
            for call, (suit, lane) in zip(calls, places, strict=True)
        ]
        return codes + [0] * (constants.SUITS - len(codes))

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
    return [*range(rules.seats), constants.KITTY]


def _as_number(rules: Rules, name: str) -> int:
    value = getattr(rules, name)
    if name == "lowest":
        return RANKS.index(value)
    if isinstance(value, str):
        return choices_for(rules.decks)[name].index(value)
    return _MOST_RISE if value is None else int(value)


@cache
def _numbers(rules: Rules) -> dict[str, int]:
    names = (*Rules.__struct_fields__, "kitty_size", "hand_size", "calls")
    return {name: _as_number(rules, name) for name in names if hasattr(kernel.Rules(), name)}


def empty_table(
    rules: Rules, level: str = "A", *, no_trump: bool = False, dealer: int = 0, burier: int = 0
) -> Table:
    table = Table()
    for name, number in _numbers(rules).items():
        setattr(table.rules, name, number)
    table.rules.hook_drop = rules.levels.index(HOOK_LEVEL) if rules.hook and level == HOOK_LEVEL else 0
    table.order.build(table.rules, RANKS.index(level), no_trump)
    table.seat_dealer(dealer)
    table.burier = burier
    return table


def table_for(view: SeatView, hands: Sequence[Iterable[Card]]) -> Table:
    """The view's position, given the cards of each seat and then the kitty. Hidden ones may be empty."""
    lanes, rules = lanes_for(view.order), view.rules
    table = empty_table(
        rules, view.level, no_trump=view.trump == NO_TRUMP, dealer=view.dealer, burier=view.burier
    )
    held = dict(zip(holders(rules), hands, strict=True))
    table.hands = [lanes.pack(held.get(holder, ())) for holder in range(constants.HOLDERS)]
    table.turn = view.to_act[0]
    _note_sides(table, view, lanes)
    table.to_bury = rules.kitty_size if view.phase is Phase.BURYING else 0
    table.cards_left = view.hand_sizes[table.turn] - table.to_bury
    _note_history(table, view, lanes)
    _note_declaration(table, view, lanes)
    if view.table:
        _note_trick(table, view, lanes)
    return table


def history_for(view: SeatView) -> History:
    """Of a whole deal, not a made-up position."""
    rules, lanes = view.rules, lanes_for(view.order)
    start = empty_table(
        rules, view.level, no_trump=view.trump == NO_TRUMP, dealer=view.dealer, burier=view.burier
    )
    start.cards_left, start.unplayed = rules.hand_size, lanes.pack(rules.deck)
    for call in view.calls:
        start.add_call(*lanes.of[call.card], call.copy)
    _note_declaration(start, replace(view, tricks=(), table=()), lanes)
    history = History()
    history.begin(start)
    for play in view.plays:
        start.move = lanes.pack(play.cards)
        history.add(start, bool(play.tried))
    return history


def _note_sides(table: Table, view: SeatView, lanes: Lanes) -> None:
    for state in view.call_states:
        table.add_call(*lanes.of[state.call.card], state.to_come)
    table.defenders |= sum(1 << seat for seat in view.friends)
    table.friends = len(view.friends)
    table.taken = [view.points_of(seat) for seat in range(constants.MAX_SEATS)]
    table.fines = [view.penalty_of(seat) for seat in range(constants.MAX_SEATS)]
    # A made-up position has points from before its first trick.
    table.cards_left = 1
    table.points = view.points - table.total()


def _note_declaration(table: Table, view: SeatView, lanes: Lanes) -> None:
    declared = [0] * constants.SUITS
    for each in (it for it in view.declarations if it.suit != NO_TRUMP):
        declared[lanes.suits.get(each.suit, constants.TRUMPS)] |= 1 << each.seat
    table.declared = declared
    if standing := view.standing:
        card = standing.cards[0]
        played = sum(play.cards.count(card) for play in view.plays if play.seat == standing.seat)
        table.declarer, table.shown = standing.seat, lanes.pack(standing.cards[played:])[constants.TRUMPS]


def _note_history(table: Table, view: SeatView, lanes: Lanes) -> None:
    unplayed = [view.rules.decks * cards for cards in lanes.pack(view.rules.faces)]
    void, pairless, has_led = ([0] * constants.SUITS for _ in range(3))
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
    table.lead.split(table.order, lanes.pack(view.lead)[table.led_suit], view.rules.tractors)
    table.trick_points = sum(points_in(play.cards) for play in view.table)
    table.best_seat, table.best_height = view.table[0].seat, table.lead.step[0]
    for play in view.table[1:]:
        if view.order.common_suit(play.cards):
            suit = lanes.of[play.cards[0]][0]
            height = table.height_of(suit, lanes.pack(play.cards)[suit])
            if height > table.best_height:
                table.best_seat, table.best_height = play.seat, height
    winning = next(play.cards for play in view.table if play.seat == table.best_seat)
    table.best_trumps = lanes.pack(winning)[constants.TRUMPS]
