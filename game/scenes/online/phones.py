"""The window's side of play with phones: the way in, and giving a seat back."""

from functools import partial

from game.i18n import _
from game.net import protocol as p
from game.net.addresses import page_address
from game.net.guest import Guest
from game.net.network import Network
from game.scenes.base import Dialog
from game.scenes.notices import Notice, OxDialog
from game.scenes.online.wording import addresses_text, code_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.qr_code import draw_qr_code
from game.words import wording
from game.words.rejections import claim_text


def phone_help() -> Notice:
    words = _(
        "Each phone must be on this computer's Wi-Fi. A guest Wi-Fi often keeps phones apart: use the main "
        "one, or join everything to one phone's hotspot.\n"
        "If the page stays blank in WeChat, tap ··· and open it in the browser."
    )
    return Notice(_("Cannot connect?"), words, "thinking")


def draw_way_in(ui: Controls, network: Network, box: Box) -> None:
    """The QR code, with the address and the room code for those who type them."""
    canvas = ui.canvas
    assert network.guest is not None
    canvas.panel(box, theme.JADE, 16, theme.GOLD, 2)
    square, lines = Box.around((box.cx, box.y + 146), 264, 264), box.inset(12, 0)
    if link := network.page_link:
        draw_qr_code(canvas, link, square)
        canvas.paragraph(_("Scan with a camera or WeChat"), lines.row(282, 50), 18, theme.TEXT, "centre")
    else:
        canvas.paragraph(addresses_text([]), square, 26, theme.GOLD_LIGHT, "centre")
    addresses = list(map(page_address, network.table_addresses[:2]))
    canvas.text(_("Address") * bool(addresses), lines.row(336, 24), 17)
    for at, address in enumerate(addresses):
        height = 56 / len(addresses)
        canvas.bold(
            address, lines.row(360 + at * height, height), 28 - 4 * len(addresses[1:]), theme.GOLD_LIGHT
        )
    canvas.text(_("Room code"), lines.row(420, 24), 17)
    canvas.bold(code_text(network.guest.ticket.code), lines.row(446, 56), 46, theme.GOLD_LIGHT)


class WayInDialog(Dialog):
    def __init__(self, network: Network) -> None:
        self._network = network

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, _("QR code"), 420, 672)
        draw_way_in(ui, self._network, body.row(0, 514))
        self.close_button(ui, body)


class ClaimDialog(OxDialog):
    """It closes once the host has taken the answer, or the phone has given up."""

    default = "no"

    def __init__(self, guest: Guest, seat: int) -> None:
        self._guest, self.seat = guest, seat

    def escape(self) -> None:
        self._guest.send(p.Grant(self.seat, on=False))

    def draw(self, ui: Controls) -> None:
        assert self._guest.roster is not None
        name = wording.player_name(self._guest.roster.players, self.seat)
        no, yes = self.speak(ui, _("Give the seat back?"), "thinking", claim_text(name))
        ui.button("no", no, _("Refuse"), self.escape, "paper")
        ui.button(
            "grant", yes, _("Give it back"), partial(self._guest.send, p.Grant(self.seat, on=True)), "gold"
        )
