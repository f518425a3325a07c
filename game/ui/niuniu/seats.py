"""The players round a Niuniu table, with their scores, bids, stakes and gains."""

from engine.niuniu.hands import Kind
from game.i18n import _
from game.looks import Mood
from game.niuniu.playback import Playback, token_of
from game.niuniu.words import signed
from game.players import Players, cast
from game.rooms.messages import RoomState
from game.ui.kit import theme
from game.ui.kit.art import Fill
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import lettering
from game.ui.kit.portraits import draw_portrait
from game.ui.niuniu.layout import NiuniuLayout
from game.ui.table.players import draw_computer_mark
from game.words import wording

_TOKEN_LOOKS: dict[str, tuple[Fill, theme.Colour]] = {
    "points": (theme.BUTTON_GOLD, theme.INK),
    "paper": (theme.CARD, theme.INK),
    "dealer": (theme.LACQUER, theme.TEXT),
    "grey": (theme.TRACK, theme.TEXT),
}


def draw_face(canvas: Canvas, players: Players, seat: int, box: Box, mood: Mood = "calm") -> None:
    """There are no sides at Niuniu, so every ring is the same."""
    draw_portrait(canvas, cast(players)[seat], 1, box, mood)


def _mood(playback: Playback, seat: int) -> Mood:
    view = playback.view
    if playback.flowed:
        return "pleased" if view.shown[seat].gain > 0 else "dismayed"
    if playback.reveal_age(seat) >= 0 and view.shown[seat].kind >= Kind.BULL7:
        return "pleased"
    return "thinking" if seat in view.to_act and playback.settled else "calm"


def draw_seat(
    canvas: Canvas, layout: NiuniuLayout, playback: Playback, state: RoomState, seat: int, place: int
) -> None:
    view, avatar, plate = playback.view, layout.avatar(place), layout.plate(place)
    banks = seat == view.banker and not playback.drawing_lots
    lit = banks or (seat == playback.lit and not canvas.settings.reduced_motion)
    canvas.panel(avatar.inset(-8 if lit else -3), theme.BUTTON_GOLD if lit else theme.PLATE, avatar.w)
    draw_face(canvas, state.players, seat, avatar, _mood(playback, seat))
    draw_computer_mark(canvas, state, seat, avatar)
    canvas.plate(plate, 10)
    name = wording.player_name(state.players, seat)
    # The longest names do not fit a plate, and give way in the middle.
    while len(name) > 3 and canvas.measure(name, 14, "sans-bold") > plate.w - 8:
        name = name[: len(name) // 2 - 1] + "…" + name[len(name) // 2 + 1 :]
    canvas.bold(name, plate.row(3, 20).inset(4, 0), 16)
    score = signed(playback.score(seat))
    if seat in state.auto:
        score += " · " + _("Auto")
    canvas.bold(score, plate.row(24, 21), 19, theme.GOLD_LIGHT)
    if banks:
        words = _("Banker") + (f" ×{view.bid}" if view.bid > 1 else "")
        canvas.tag(words, (avatar.cx, avatar.y - 2), theme.RED, theme.TEXT, 16)
    _draw_token(canvas, layout.token(place), playback, seat)


def _draw_token(canvas: Canvas, at: Point, playback: Playback, seat: int) -> None:
    view = playback.view
    if playback.flowed:
        gain = view.shown[seat].gain
        canvas.sprite(lettering(signed(gain), canvas.px(40), theme.GILT if gain > 0 else theme.ICE), at)
    elif token := token_of(playback, seat):
        canvas.tag(token.words, at, *_TOKEN_LOOKS[token.style], 18)
