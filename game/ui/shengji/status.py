"""What is always on show: levels, trumps, the deal and trick, and the attackers' points."""

from collections.abc import Collection, Iterable

from engine.cards import Cards, rank_label
from engine.shengji.scoring import thresholds
from engine.shengji.tricks import points_in
from engine.shengji.view import SeatView, Trick
from game.i18n import _
from game.rooms.client import TableClient
from game.shengji.captions.sides import role_colour
from game.shengji.captions.status import next_goal, own_goal, phase_label
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.table.levels import draw_deal_label, draw_labelled, draw_levels


def _draw_levels(canvas: Canvas, line: Box, client: TableClient[SeatView]) -> None:
    view = client.view
    if view.rules.calls:
        draw_labelled(canvas, line, _("Dealer's level"), rank_label(view.level), theme.GOLD_LIGHT)
    else:
        draw_levels(canvas, line, client, view.levels)


def draw_status(
    canvas: Canvas, box: Box, client: TableClient[SeatView], trick: int, hidden: tuple[str, ...]
) -> None:
    """A lesson may have the `sides` hidden, and the number of the `deal`."""
    view, upper, lower = client.view, box.row(5, 34).inset(10, 0), box.row(44, 33).inset(10, 0)
    canvas.plate(box)
    if "sides" not in hidden:
        _draw_levels(canvas, upper, client)
    canvas.bold(phase_label(view, trick), upper.column(-110, 110), 19, align="right")
    suit, left = view.order.trump, canvas.measure(_("Trumps"), canvas.sized(17)) + 8
    canvas.text(_("Trumps"), lower, 17, theme.MUTED, "left")
    canvas.panel(lower.column(left, 88), theme.CARD, 8)
    trumps = f"{terms.trump_mark(suit) if suit else '?'} {rank_label(view.level)}"
    canvas.bold(trumps, lower.column(left, 88), 24, canvas.ink(suit) if suit else theme.SOFT_INK)
    draw_deal_label(canvas, lower.column(-200, 200), client, hidden)


def draw_meter(canvas: Canvas, box: Box, client: TableClient[SeatView], points: int) -> None:
    """While friends may yet join, it shows the range that the attackers' points can still come to."""
    view, inside, side = client.view, box.inset(12, 0), role_colour(client.view, attacking=True)
    least, most = (max(0, it) for it in (view.points_range if view.open_calls else (points, points)))
    canvas.plate(box)
    canvas.bold(own_goal(client, points), inside.row(4, 25), 18, theme.GOLD_LIGHT, "left")
    shown = f"{least}–{most}" if least < most else str(most)
    rest = draw_labelled(canvas, inside.row(29, 26), _("Attackers"), shown, theme.TEAMS[side])
    goal = next_goal(view, most) if least == most else _("of {points}").format(points=view.rules.takeover)
    canvas.text(goal, rest, 17, theme.TEXT, "right")
    _draw_track(canvas, inside.row(56, 23), view, {most: theme.INK_OFF, least: theme.TEAM_INKS[side]})


def _draw_track(canvas: Canvas, track: Box, view: SeatView, fills: dict[int, theme.Colour]) -> None:
    """Each threshold's figure stands in the track, before its line. One with no room is left out."""
    marks, left = thresholds(view.rules), track.x
    full = marks[-1] * 1.03
    canvas.panel(track, theme.TRACK, 8)
    for value, fill in fills.items():
        if value > 0:
            canvas.panel(track.column(0, max(16, track.w * min(1, value / full))), fill, 8)
    for mark in marks:
        x, ink = (
            track.x + track.w * mark / full,
            theme.GOLD_LIGHT if mark == view.rules.takeover else theme.TEXT,
        )
        canvas.rule(Box(x - 1, track.y, 2, track.h), ink)
        if x - left > canvas.measure(str(mark), canvas.sized(15)) + 6:
            canvas.text(str(mark), Box(left, track.y, x - left - 4, track.h), 15, ink, "right")
        left = x


def point_cards(tricks: Iterable[Trick], seats: Collection[int]) -> Cards:
    """The 5s, 10s and kings in the tricks that these seats have won."""
    won = (play for trick in tricks if trick.winner in seats for play in trick.plays)
    return tuple(card for play in won for card in play.cards if points_in([card]))


def draw_point_piles(canvas: Canvas, box: Box, cards: Cards) -> None:
    if not canvas.settings.large:
        canvas.text(_("Taken"), box.column(10, 46), 15, theme.MUTED)
        box = box.column(48, box.w - 48)
    for rank, cell in zip("5TK", box.inset(11, 0).split(3), strict=True):
        count = sum(card[0] == rank for card in cards)
        pile = cell.column(0, canvas.sized(16) + 7).inset(0, 4)
        canvas.panel(pile, theme.CARD if count else theme.TRACK, 4)
        canvas.bold(rank_label(rank), pile, 16, theme.INK if count else theme.MUTED)
        tally = cell.column(pile.w + 1, cell.w - pile.w)
        canvas.text(f"×{count}", tally, 16, theme.TEXT if count else theme.MUTED, "left")
