"""Between the engine's cards and views and the kernel's numbers. It is never compiled."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib import resources
from itertools import islice

from engine.cards import BIG_JOKER, JOKERS, RANKS, SUITS, Card, Cards, without
from engine.guandan.actions import Pass, Play
from engine.guandan.kernel import constants as k
from engine.guandan.kernel import layout
from engine.guandan.kernel.inline import copies, one
from engine.guandan.kernel.orders import Orders
from engine.guandan.kernel.policy import Policy
from engine.guandan.kernel.table import Table
from engine.guandan.kernel.worlds import Worlds
from engine.guandan.order import Order, order_for
from engine.guandan.planning import cost_of
from engine.guandan.plays import PATTERNS, RUNS, SETS, Kind
from engine.guandan.view import SeatView
from engine.search.constants import UNITS
from engine.search.network import Network
from engine.search.weights_file import Layout, words_of

LAYOUT = Layout(UNITS, layout.ROW_BLOCKS, layout.LAYERS)
CLUE_LAYOUT = Layout(layout.COUNTS, {name: it.size for name, it in layout.Clue.blocks.items()}, ())
# A belief's weight is stored in 1024ths.
CLUE_SCALE = 1024
_LANES, _KINDS = (*RANKS, *JOKERS), list(Kind)


@cache
def trained_network() -> Network:
    return Network(resources.files(__package__).joinpath("network.bin").read_bytes(), LAYOUT)


@cache
def trained_beliefs() -> list[list[float]]:
    data = resources.files(__package__).joinpath("beliefs.bin").read_bytes()
    weights = [it / CLUE_SCALE for it in memoryview(words_of(data, CLUE_LAYOUT)).cast("h")]
    return [weights[at : at + layout.COUNTS] for at in range(0, len(weights), layout.COUNTS)]


def _set_costs(order: Order) -> list[list[int]]:
    """By count and lane."""
    costs = [[0] * k.LANES for _count in range(k.LANES)]
    for count, kind in SETS.items():
        costs[count][: k.WILD] = (round(k.TURN * cost_of(kind, rank, count, order)) for rank in _LANES)
    return costs


def _byte_costs(costs: list[list[int]], lane: int) -> list[int]:
    return [low[lane] + high[lane + 1] for high in costs for low in costs]


@cache
def orders() -> Orders:
    """The heights and costs are the engine's own."""
    made, levels = Orders(), list(map(order_for, RANKS))
    heights = [[*(it.strength[rank] for rank in _LANES), k.NO_HEIGHT] for it in levels]
    costs = list(map(_set_costs, levels))
    made.heights, made.set_costs = heights, costs
    made.above = [
        [sum(one(at) for at in range(k.WILD) if own[at] > height) for height in range(k.LANES)]
        for own in heights
    ]
    made.byte_costs = [[_byte_costs(own, lane) for lane in range(0, k.LANES, 2)] for own in costs]
    runs, run_costs = ([[0] * k.LANES for _kind in _KINDS] for _each in range(2))
    for kind, rank, ranks in (it for it in PATTERNS if it.kind in RUNS):
        row, lane = _KINDS.index(kind), _LANES.index(rank)
        runs[row][lane] = sum(one(_LANES.index(it)) for it in set(ranks))
        run_costs[row][lane] = round(k.TURN * cost_of(kind, rank, len(ranks), levels[0]))
    made.runs, made.run_costs = runs, run_costs
    made.jokers_cost = round(k.TURN * cost_of(Kind.JOKERS, BIG_JOKER, 4, levels[0]))
    return made


def face_of(card: Card, order: Order) -> int:
    if card == order.wild or card in JOKERS:
        return k.WILD if card == order.wild else _LANES.index(card)
    return SUITS.index(card[1]) * k.LANES + _LANES.index(card[0])


def packed(cards: Iterable[Card], order: Order) -> list[int]:
    """By suit."""
    words = [0] * k.SUITS
    for suit, lane in (divmod(face_of(card, order), k.LANES) for card in cards):
        words[suit] += one(lane)
    return words


def unpacked(words: Iterable[int], order: Order) -> Cards:
    def card(suit: int, lane: int) -> Card:
        return order.wild if lane == k.WILD else _LANES[lane] + SUITS[suit] * (lane <= k.ACE)

    faces = (
        (suit, lane, copies(word, lane)) for suit, word in enumerate(words) if word for lane in range(k.LANES)
    )
    return order.arranged(card(suit, lane) for suit, lane, count in faces for _copy in range(count))


def kind_and_power(action: Play | Pass, order: Order) -> tuple[int, int]:
    if isinstance(action, Pass):
        return k.PASS, 0
    kind = _KINDS.index(action.kind)
    return kind, orders().power(RANKS.index(order.level), kind, _LANES.index(action.rank), len(action.cards))


def make(table: Table, action: Play | Pass, order: Order) -> None:
    table.move = packed(action.cards if isinstance(action, Play) else (), order)
    table.play(*kind_and_power(action, order))


def action_of(policy: Policy, table: Table, move: int, order: Order) -> Play | Pass:
    """One of the moves that the policy has just rated at the table."""
    if (kind := policy.moves.kinds[move]) == k.PASS:
        return Pass(table.turn)
    policy.choose_suits(table, move)
    return Play(table.turn, unpacked(table.move, order), _KINDS[kind], _LANES[policy.moves.ranks[move]])


def table_with(view: SeatView, hands: Iterable[Cards], leader: int) -> Table:
    """The view's position, with these cards still held. `leader` counts only before the first play."""
    plays, order, table = view.table.plays if view.table else (), view.order, Table()
    table.begin(RANKS.index(order.level), plays[0].seat if plays else leader)
    for seat, hand in enumerate(hands):
        played = (card for it in plays if isinstance(it, Play) and it.seat == seat for card in it.cards)
        for card in (*hand, *played):
            table.add(seat, face_of(card, order))
    for action in plays:
        make(table, action, order)
    return table


def known_cards(view: SeatView) -> list[Cards]:
    """By seat: those that the tribute has shown to be there, and that have not been played since."""
    shown = [Counter[Card]() for _seat in range(k.SEATS)]
    for seat in view.resisted:
        shown[seat][BIG_JOKER] += 1
    for it in view.tributes:
        shown[it.receiver][it.card] += 1
        if it.returned:
            shown[it.receiver] -= Counter([it.returned])
            shown[it.giver][it.returned] += 1
    for play in (it for it in (view.table.plays if view.table else ()) if isinstance(it, Play)):
        shown[play.seat] -= Counter(play.cards)
    return [tuple(it.elements()) if seat != view.seat else () for seat, it in enumerate(shown)]


def hand_sizes(view: SeatView) -> list[int]:
    sizes = list(view.table.hand_sizes) if view.table else [k.HAND_SIZE] * k.SEATS
    for it in (it for it in view.tributes if it.returned is None):
        sizes[it.giver] -= 1
        sizes[it.receiver] += 1
    return sizes


def table_of(view: SeatView) -> Table:
    """The unseen cards are shared out in a fixed order, which tells nothing.

    Before the tribute has shown who leads, the seat itself is taken to.
    """
    assert view.seat is not None
    known, hands = known_cards(view), []
    free = iter(without(view.unseen, (card for cards in known for card in cards)))
    for seat, size in enumerate(hand_sizes(view)):
        hands.append(
            view.hand if seat == view.seat else (*known[seat], *islice(free, size - len(known[seat])))
        )
    return table_with(view, hands, view.table.turn if view.table else view.seat)


def worlds_for(view: SeatView, table: Table, seed: int) -> Worlds:
    """A giver holds nothing higher than their tribute, but for wild cards and what they were given."""
    assert view.seat is not None
    worlds, ceilings = Worlds(orders(), seed), [k.NO_HEIGHT] * k.SEATS
    for it in view.tributes:
        ceilings[it.giver] = view.order.strength_of(it.card)
    worlds.weights, worlds.ceilings = trained_beliefs(), ceilings
    worlds.known = [packed(cards, view.order) for cards in known_cards(view)]
    worlds.begin(table, view.seat)
    worlds.shuffle()
    return worlds
