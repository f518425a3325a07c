"""The window's side of play with phones: the way in."""

from game.i18n import _
from game.net.addresses import is_iphone_hotspot, page_address
from game.net.network import Network
from game.scenes.base import Dialog
from game.scenes.notices import Notice
from game.scenes.online.wording import addresses_text, code_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_host
from game.ui.kit.qr_code import draw_qr_code


def phone_help() -> Notice:
    words = _(
        "Each phone must be on this computer's Wi-Fi. A guest Wi-Fi often keeps phones apart: use the main "
        "one, or an Android phone's hotspot. An iPhone's hotspot may keep its guests apart too.\n"
        "Scan with the phone's own camera. WeChat may block the address: if it does, tap ··· and open the "
        "page in the browser."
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
        is_cut_off = is_iphone_hotspot(network.table_addresses[0])
        words = (
            _("This hotspot may keep phones out. Use Wi-Fi.")
            if is_cut_off
            else _("Scan with the phone's camera")
        )
        canvas.paragraph(
            words, lines.row(282, 50), 18, theme.GOLD_LIGHT if is_cut_off else theme.TEXT, "centre"
        )
    else:
        canvas.paragraph(addresses_text([]), square, 26, theme.GOLD_LIGHT, "centre")
    addresses = list(map(page_address, network.table_addresses[:2]))
    canvas.text(_("Address") if addresses else "", lines.row(336, 24), 17)
    for at, address in enumerate(addresses):
        height = 56 / len(addresses)
        canvas.bold(
            address, lines.row(360 + at * height, height), 28 - 4 * len(addresses[1:]), theme.GOLD_LIGHT
        )
    canvas.text(_("Room code"), lines.row(420, 24), 17)
    canvas.bold(code_text(network.guest.ticket.code), lines.row(446, 56), 46, theme.GOLD_LIGHT)


class WayInDialog(Dialog):
    """With `has_moved`, it says that the code that the phones scanned no longer works."""

    outlasts_deal = True

    def __init__(self, network: Network, *, has_moved: bool = False) -> None:
        self._network, self._has_moved = network, has_moved

    def draw(self, ui: Controls) -> None:
        body = self.sheet(ui, *((_("Scan again"), 820) if self._has_moved else (_("QR code"), 420)), 672)
        draw_way_in(ui, self._network, body.row(0, 514).column(0, 364))
        if self._has_moved:
            words = _(
                "This computer's address has changed, so the phones cannot find it.\n"
                "Everyone scans this code, and taps That's me beside their name. No cards are lost."
            )
            ui.canvas.paragraph(words, body.row(0, 300).column(-372, 372), 21)
            draw_host(ui.canvas, (body.right - 186, body.y + 514), 160, "thinking")
        self.close_button(ui, body)
