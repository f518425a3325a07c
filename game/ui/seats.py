"""The players round the table: portraits, name plates, and the open hands of a practice table."""

from collections import Counter

from engine.cards import JOKERS, Card, Cards, rank_label
from engine.shengji.order import Order
from engine.shengji.rules import side_of
from engine.shengji.view import Phase, SeatView
from game import wording
from game.i18n import _
from game.looks import Mood
from game.rooms.messages import RoomState
from game.rooms.sitting import Sitting
from game.table_setup import Players, cast
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.cards import card_ink
from game.ui.counter import draw_suit_mark
from game.ui.layout import RIGHT, Layout
from game.ui.portraits import draw_figure, draw_portrait

_WRITTEN_SIZE = 16
# Where a word starts, the word, and its colour.
_Word = tuple[float, str, str]


def draw_player(canvas: Canvas, players: Players, seat: int, box: Box, mood: Mood = "calm") -> None:
    draw_portrait(canvas, cast(players)[seat], side_of(seat), box, mood)


def draw_named_figure(canvas: Canvas, players: Players, seat: int, plate: Box, mood: Mood) -> None:
    """A half-length figure behind its name plate."""
    draw_figure(canvas, cast(players)[seat], plate.row(0, 4), mood)
    canvas.panel(plate, theme.PLATE[:7], 12, theme.TEAMS[side_of(seat)], 2)
    canvas.bold(wording.player_name(players, seat), plate.inset(5, 0), plate.h / 2)


def draw_computer_mark(canvas: Canvas, state: RoomState, seat: int, avatar: Box) -> None:
    """Among friends over the network, it shows which seats have no person."""
    if state.is_remote and not state.players[seat].is_person:
        mark = Box(avatar.right - 18, avatar.bottom - 36, 26, 26)
        canvas.panel(mark, theme.PLATE, 13, theme.PLATE_EDGE, 1.2)
        canvas.picture("auto", mark.inset(4), theme.TEXT)


def _role(sitting: Sitting, seat: int) -> str:
    state = sitting.state
    if seat in state.auto:
        return _("Auto")
    if len(state.people) != 1 or state.is_replay:
        return wording.team_name(side_of(seat))
    if seat in state.people:
        return _("You")
    return _("Partner") if side_of(seat) == side_of(state.people[0]) else _("Opponent")


def draw_seat(
    canvas: Canvas,
    layout: Layout,
    sitting: Sitting,
    seat: int,
    place: int,
    mood: Mood | None,
    shows_dealer: bool,
) -> None:
    view, avatar = sitting.view, layout.avatar(place)
    to_act = seat in sitting.state.waiting_for and len(sitting.state.waiting_for) == 1
    if to_act:
        canvas.panel(avatar.inset(-7), theme.BUTTON_GOLD, avatar.w, theme.GOLD_DARK, 1.5)
    else:
        canvas.panel(avatar.inset(-3), theme.PLATE, avatar.w)
    draw_player(canvas, sitting.state.players, seat, avatar, mood or ("thinking" if to_act else "calm"))
    draw_computer_mark(canvas, sitting.state, seat, avatar)
    name = wording.player_name(sitting.state.players, seat)
    detail = f"{_role(sitting, seat)} · {wording.card_count(view.hand_sizes[seat])}"
    widest = layout.plate(place)
    needed = (
        max(canvas.measure(name, canvas.sized(16), "sans-bold"), canvas.measure(detail, canvas.sized(14)), 84)
        + 20
    )
    plate = Box.around(widest.centre, min(widest.w, needed), widest.h)
    canvas.panel(plate, theme.BUTTON_GOLD if to_act else theme.PLATE, 10, theme.PLATE_EDGE, 1.2)
    canvas.bold(name, plate.row(3, 20).inset(5, 0), 16, theme.INK if to_act else theme.TEXT)
    canvas.text(detail, plate.row(plate.h - 21, 17).inset(5, 0), 14, theme.INK if to_act else theme.MUTED)
    if to_act:
        pointer = Box(avatar.right + 8 if place == RIGHT else avatar.x - 34, avatar.cy, 26, 26)
        canvas.panel(pointer, theme.BUTTON_GOLD, 13, theme.GOLD_DARK, 1.2)
        canvas.picture("left" if place == RIGHT else "right", pointer.inset(5))
    undecided = view.first_deal and view.trump is None and view.standing is None
    if seat == view.dealer and shows_dealer and not undecided:
        canvas.tag(_("Dealer"), (avatar.right - 14, avatar.y + 9), theme.RED, theme.TEXT, 15, "left")
    if view.standing and view.standing.seat == seat and view.phase not in (Phase.DEALING, Phase.DECLARING):
        ink = canvas.ink(view.standing.suit)
        canvas.tag(
            wording.cards_name(view.standing.cards),
            (avatar.x + 14, avatar.y + 9),
            theme.CARD,
            ink,
            align="right",
        )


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
            draw_suit_mark(canvas, suit, Box.around((row.x + 14, row.cy), 15, 15))
        for left, word, ink in words:
            cell = Box(row.x + 26 + left, row.cy - _WRITTEN_SIZE / 2, box.w - 26 - left, _WRITTEN_SIZE)
            canvas.bold(word, cell, _WRITTEN_SIZE, ink, "left")


def _written_rows(canvas: Canvas, hand: Cards, order: Order, width: float) -> list[tuple[str, list[_Word]]]:
    rows: list[tuple[str, list[_Word]]] = []
    left = 0.0
    for card, count in Counter(hand).items():
        word = _short_name(card, order) + (f"x{count}" if count > 1 else "")
        length = canvas.measure(word, _WRITTEN_SIZE, "sans-bold")
        if not rows or rows[-1][0] != order.suit[card] or left + length > width:
            rows.append((order.suit[card], []))
            left = 0.0
        rows[-1][1].append((left, word, card_ink(canvas, card)))
        left += length + 7
    return rows
