"""The players round the table: portraits, name plates, and the open hands of a practice table."""

from collections import Counter

from engine.cards import BIG_JOKER, JOKERS, Card, Cards, rank_label
from engine.shengji.order import TRUMPS, Order
from engine.shengji.rules import side_of
from engine.shengji.view import Phase, SeatView
from game import wording
from game.i18n import _
from game.rooms.sitting import Sitting
from game.table_setup import CHARACTERS
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.layout import Layout

_WRITTEN_SIZE = 16
# Where a word starts, the word, and its colour.
_Word = tuple[float, str, str]


def draw_portrait(canvas: Canvas, seat: int, box: Box) -> None:
    character = CHARACTERS[seat]
    canvas.panel(box, theme.PORTRAITS[character], box.w / 2, theme.TEAMS[side_of(seat)], max(2.5, box.w / 22))
    canvas.picture(character, box.inset(box.w * 0.12))


def _role(sitting: Sitting, seat: int) -> str:
    state = sitting.state
    if seat in state.auto:
        return _("Auto")
    if len(state.people) != 1:
        return wording.team_name(side_of(seat))
    if seat in state.people:
        return _("You")
    return _("Partner") if side_of(seat) == side_of(state.people[0]) else _("Opponent")


def draw_seat(canvas: Canvas, layout: Layout, sitting: Sitting, seat: int, place: int) -> None:
    view, avatar = sitting.view, layout.avatar(place)
    to_act = seat in sitting.state.waiting_for and len(sitting.state.waiting_for) == 1
    if to_act:
        canvas.panel(avatar.inset(-6), theme.GOLD, avatar.w)
    draw_portrait(canvas, seat, avatar)
    name = wording.player_name(sitting.state.players, seat)
    detail = f"{_role(sitting, seat)} · {wording.card_count(view.hand_sizes[seat])}"
    widest = layout.plate(place)
    needed = max(canvas.measure(name, 16, "sans-bold"), canvas.measure(detail, 14), 84) + 20
    plate = Box.around(widest.centre, min(widest.w, needed), widest.h)
    canvas.panel(plate, theme.BUTTON_GOLD if to_act else theme.PLATE, 10)
    canvas.bold(name, plate.row(3, 20).inset(5, 0), 16, theme.INK if to_act else theme.TEXT)
    canvas.text(detail, plate.row(23, 18).inset(5, 0), 14, theme.INK if to_act else theme.MUTED)
    if to_act:
        canvas.picture("right", Box(avatar.x - 28, avatar.cy + 4, 22, 22), theme.GOLD_LIGHT)
    undecided = view.first_deal and view.trump is None and view.standing is None
    if seat == view.dealer and not undecided:
        canvas.tag(_("Dealer"), (avatar.right + 4, avatar.y + 12), theme.RED, theme.TEXT, 15)
    if view.standing and view.standing.seat == seat and view.phase not in (Phase.DEALING, Phase.DECLARING):
        ink = theme.SUIT_INKS[view.standing.suit]
        canvas.tag(wording.cards_name(view.standing.cards), (avatar.x - 10, avatar.y + 12), theme.CARD, ink)


def _short_name(card: Card, order: Order) -> str:
    if card in JOKERS:
        return wording.joker_mark(card)
    return wording.card_name(card) if card[0] == order.level else rank_label(card[0])


def draw_open_hand(canvas: Canvas, view: SeatView, box: Box) -> None:
    """A hand written out suit by suit, as in a newspaper column: forty sprites would not fit."""
    order = view.order
    hand = order.arranged(view.hand)
    canvas.panel(box, theme.CARD, 10, theme.CARD_EDGE, 1)
    canvas.faces += hand
    rows = _written_rows(canvas, hand, order, box.w - 30)
    step = min(24.0, (box.h - 6) / max(1, len(rows)))
    for index, (suit, words) in enumerate(rows):
        row = box.row(3 + index * step, step)
        if not index or suit != rows[index - 1][0]:
            mark = Box.around((row.x + 14, row.cy), 15, 15)
            canvas.picture(
                "star" if suit == TRUMPS else f"suit-{suit}", mark, theme.SUIT_INKS.get(suit, theme.STAR)
            )
        for left, word, ink in words:
            canvas.bold(word, row.column(26 + left, box.w - 26 - left), _WRITTEN_SIZE, ink, "left")


def _written_rows(canvas: Canvas, hand: Cards, order: Order, width: float) -> list[tuple[str, list[_Word]]]:
    rows: list[tuple[str, list[_Word]]] = []
    left = 0.0
    for card, count in Counter(hand).items():
        word = _short_name(card, order) + (f"x{count}" if count > 1 else "")
        length = canvas.measure(word, _WRITTEN_SIZE, "sans-bold")
        if not rows or rows[-1][0] != order.suit[card] or left + length > width:
            rows.append((order.suit[card], []))
            left = 0.0
        ink = theme.RED if card == BIG_JOKER else theme.SUIT_INKS.get(card[1], theme.BLACK)
        rows[-1][1].append((left, word, ink))
        left += length + 7
    return rows
