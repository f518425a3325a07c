"""The room code and address of a table to join."""

from collections.abc import Callable

from engine.cards import InputError, digits_in
from game.i18n import _
from game.net.addresses import MAX_ADDRESS_LENGTH, parse_address, short_address
from game.net.protocol import CODE_DIGITS
from game.scenes.app_scene import AppDialog
from game.scenes.services import Services
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.keypad import draw_keypad
from game.ui.kit.name_field import NameField


class JoinDialog(AppDialog):
    default = "start"

    def __init__(self, services: Services, then: Callable[[str, str], None]) -> None:
        super().__init__(services)
        self._then, self._complaint = then, ""
        code, address = services.network.last_typed
        address = address or short_address(services.settings.server)
        self.fields = (NameField("code", code), NameField("address", address, MAX_ADDRESS_LENGTH))
        self._keyed = self.fields[0]

    def draw(self, ui: Controls) -> None:
        canvas, body = ui.canvas, self.sheet(ui, _("Join by room code"), 960, 600)
        words = _("Enter the room code and address shown on your friend's screen.")
        canvas.paragraph(
            self._complaint or words, body.row(0, 60), 19, theme.RED if self._complaint else theme.INK
        )
        nearby = _("a host on this network") if self._only_host() else "192.168.1.23"
        for index, (label, width, example) in enumerate(
            ((_("Room code"), 300, "123456"), (_("Address"), 740, nearby))
        ):
            row = body.row(68 + index * 68, 56)
            canvas.text(label, row.column(0, 150), 21, theme.INK, "left")
            field, box = self.fields[index], row.column(160, width)
            self._keyed = field if ui.focus == field.name else self._keyed
            field.draw(ui, box, example)
            if field is self._keyed and ui.focus != field.name:
                canvas.outline(box, theme.FOCUS, 8)
        keys = body.row(252, 134).column(160, 740)
        draw_keypad(ui, keys, ("12345.", "67890:"), self._enter, self._keyed.rub_out, self._keyed.paste)
        line = _("An address alone is remembered as your server.")
        canvas.text(line, body.row(200, 36).column(160, 740), 16, theme.SOFT_INK, "left")
        back, start = Box.around((body.cx, body.bottom - 26), 520, 52).split(2, 24)
        ui.button("close", back, _("Back"), self.escape, "paper")
        ui.button("start", start, _("Join"), self._start, "gold", size=22)

    def _enter(self, key: str) -> None:
        """The sixth digit of the code moves the keys on to the address."""
        self._keyed.insert(key)
        if self._keyed is self.fields[0] and len(self._keyed.value) == CODE_DIGITS:
            self._keyed = self.fields[1]

    def _only_host(self) -> str:
        """The one computer that has been found, which then needs no typing."""
        hosts = [it for it in self.services.network.poller.answering if it != self.settings.server]
        return hosts[0] if len(hosts) == 1 else ""

    def _start(self) -> None:
        services, code, typed = self.services, digits_in(self.fields[0].value), self.fields[1].value.strip()
        # Among several hosts, a seat of the player's own can be looked for.
        has_seat = not (typed or self._only_host()) and services.network.ticket_for(code) is not None
        try:
            address = "" if has_seat else parse_address(typed or self._only_host())
        except InputError:
            self._complaint = _("That is not an address. One looks like 192.168.1.23, or wss://example.org.")
            return
        if len(code) != CODE_DIGITS and (self.fields[0].value.strip() or not typed):
            self._complaint = _("A room code has six digits.")
            return
        if typed:
            services.preferences.change("server", address)
        services.network.last_typed = code, typed
        services.nav.close()
        if code:
            self._then(address, code)
