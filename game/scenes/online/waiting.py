"""The waiting room: the seats, the rules, who is ready, and how friends can get in."""

from functools import partial

from game.i18n import _
from game.net import protocol
from game.net.guest import Guest
from game.players import cast
from game.scenes.base import Page
from game.scenes.online.wording import addresses_text, code_text, terms_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.portraits import draw_figure, draw_host
from game.words import wording


class WaitingScene(Page):
    default = "ready"

    @property
    def _guest(self) -> Guest:
        assert self.services.network.guest is not None
        return self.services.network.guest

    def escape(self) -> None:
        self.nav.show_network()

    def draw(self, ui: Controls) -> None:
        body, guest = self.sheet(ui, _("Waiting room")), self._guest
        roster = guest.roster
        if roster is None or not guest.connected:
            draw_host(ui.canvas, (body.cx, body.y + 350), 220, "thinking")
            ui.canvas.text(_("Calling the host..."), body.row(380, 44), 26, theme.INK)
            if guest.is_searching:
                words = _(
                    "Tieniu must be open at the host, and back at its table. If the host's address has "
                    "changed and is not found, go back and use Join by room code."
                )
                ui.canvas.paragraph(words, body.row(430, 90).inset(150, 0), 19, theme.SOFT_INK, "centre")
            self.back_button(ui, body)
            return
        self._draw_way_in(ui, body.row(2, 104))
        rules = body.row(116, 44)
        ui.canvas.bold(
            terms_text(self.services, roster.terms), rules.column(0, rules.w - 200), 21, theme.INK, "left"
        )
        book = partial(
            self.services.screens[roster.terms.game.name].rule_book, self.services, roster.terms.setup
        )
        ui.button(
            "rule_book",
            rules.column(-190, 190),
            _("Rule book"),
            lambda: self.nav.open(book()),
            "paper",
            icon="book",
        )
        order = sorted(range(len(roster.chairs)), key=lambda seat: self._side_of(roster, seat) or 0)
        row = Box.around((body.cx, body.y + 326), min(body.w, 268 * len(order)), 308)
        for seat, cell in zip(order, row.split(len(order), 10), strict=True):
            self._draw_chair(ui, cell, roster, seat)
        note = _("The match starts when everyone here is ready. Computers take the empty seats.")
        ui.canvas.text(note, body.row(488, 34), 18, theme.SOFT_INK)
        leave, go = Box.around((body.cx, body.bottom - 26), 600, 54).split(2, 24)
        ui.button("back", leave, _("Leave"), self.escape, "paper", size=21)
        ready = roster.chairs[roster.seat].ready
        alone = sum(chair.player.is_person for chair in roster.chairs) == 1
        label = _("Wait for me") if ready else _("Start without friends") if alone else _("I'm ready")
        ui.button(
            "ready",
            go,
            label,
            partial(guest.send, protocol.Ready(not ready)),
            "paper" if ready or alone else "gold",
            size=23,
        )

    def _side_of(self, roster: protocol.Roster, seat: int) -> int | None:
        return self.services.screens[roster.terms.game.name].side_of(roster.terms.setup, seat)

    def _draw_way_in(self, ui: Controls, box: Box) -> None:
        canvas, ticket = ui.canvas, self._guest.ticket
        canvas.panel(box, theme.JADE, 16, theme.GOLD, 2)
        code, address = box.column(16, 330), box.column(370, box.w - 390)
        canvas.text(_("Room code"), code.row(8, 26), 18)
        canvas.bold(code_text(ticket.code), code.row(36, 60), 50, theme.GOLD_LIGHT)
        canvas.text(_("Address"), address.row(8, 26), 18)
        canvas.bold(
            addresses_text(self.services.network.table_addresses), address.row(36, 60), 34, theme.GOLD_LIGHT
        )

    def _draw_chair(self, ui: Controls, cell: Box, roster: protocol.Roster, seat: int) -> None:
        canvas, chair, players = ui.canvas, roster.chairs[seat], tuple(it.player for it in roster.chairs)
        own, taken = seat == roster.seat, chair.player.is_person
        canvas.panel(cell, theme.GOLD_LIGHT if own else theme.PAPER_DARK, 16, theme.GOLD_DARK, 2 * own)
        if (side := self._side_of(roster, seat)) is not None:
            canvas.bold(wording.team_name(side), cell.row(6, 30), 19, theme.TEAM_INKS[side])
        if taken:
            foot = Box.around((cell.cx, cell.y + 200), min(132, cell.w - 8), 0)
            draw_figure(canvas, cast(players)[seat], foot, "pleased" if chair.ready else "calm")
            canvas.panel(cell.row(198, 4).inset(14, 0), theme.GOLD_DARK, 2)
        else:
            canvas.picture("auto", Box.around((cell.cx, cell.y + 124), 92, 92), theme.PAPER_LINE)
        name = wording.player_name(players, seat) if taken else _("Empty seat")
        canvas.paragraph(
            name, cell.row(204, 48).inset(8, 0), 22, theme.INK if taken else theme.INK_OFF, "centre"
        )
        if not taken:
            move = partial(self._guest.send, protocol.Sit(seat))
            ui.button(
                f"sit:{seat}", cell.row(256, 42).inset(cell.w / 20, 0), _("Move here"), move, "paper", size=18
            )
        elif chair.ready:
            canvas.tag(_("Is ready"), (cell.cx, cell.y + 277), theme.JADE, theme.TEXT, 19)
        else:
            canvas.text(
                _("Not ready") if chair.present else _("Connection lost"),
                cell.row(260, 34),
                18,
                theme.SOFT_INK if chair.present else theme.RED,
            )
