"""The buttons for the suits and no-trump, which keep their places and light up when they can be used."""

from functools import partial

from engine.cards import NO_TRUMP, SUITS
from engine.shengji.actions import Declare, Pass
from engine.shengji.presets import in_force
from game.i18n import _
from game.rooms.messages import AskHint
from game.shengji.captions.prompts import show_for
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.table import Table
from game.words import wording


def draw_suit_buttons(ui: Controls, table: Table) -> None:
    client = table.client
    seat = client.shown
    if seat is None or not ui.shows("declare"):
        return
    no_trump = in_force("no_trump", client.view.rules)
    for suit, box in zip(
        (*SUITS, NO_TRUMP), table.layout.suits_and_no_trump if no_trump else table.layout.suits, strict=False
    ):
        cards = show_for(client, suit, table.hand.selected)
        ui.button(
            f"declare:{suit}", box, "", partial(table.act, Declare(seat, cards)), "gold", enabled=bool(cards)
        )
        ink, centre = ui.canvas.ink(suit) if cards else theme.SUIT_OFF, box.cx - (17 if cards else 0)
        if suit == NO_TRUMP:
            ui.canvas.bold(
                wording.trump_mark(suit), Box.around((centre + 2 * bool(cards), box.cy), 44, 28), 20, ink
            )
        else:
            ui.canvas.picture(f"suit-{suit}", Box.around((centre, box.cy), 28, 28), ink)
        if cards:
            ui.canvas.bold(
                f"×{len(cards)}",
                box.column(box.w / 2 + 6 * (suit == NO_TRUMP), 36 - 6 * (suit == NO_TRUMP)),
                21,
                theme.INK,
            )


def draw_pass_and_hint(ui: Controls, table: Table, label: str) -> None:
    client, seat = table.client, table.client.shown
    if seat is not None and client.my_turn:
        ui.button("pass", table.layout.decline, label, partial(table.act, Pass(seat)))
        if not client.state.is_remote:
            ui.tool("hint", table.layout.tool(1), "bulb", _("Hint"), partial(client.send, AskHint(seat)))
