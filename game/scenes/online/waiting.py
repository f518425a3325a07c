"""The waiting room: the seats, the rules, who is ready, and how friends can get in."""

from functools import partial

from game.i18n import _
from game.net import protocol
from game.net.guest import Guest
from game.net.roster_words import how_it_starts, start_text, watchers_text
from game.players import cast
from game.rooms.messages import SITTING_OUT
from game.scenes.app_scene import Page
from game.scenes.online.hosting import ChangeTermsDialog
from game.scenes.online.leaving import close_table_then, way_out
from game.scenes.online.people import ask_to_remove
from game.scenes.online.phones import draw_way_in, phone_help
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls, Style
from game.ui.kit.portraits import FIGURE_RATIO, draw_figure, draw_host
from game.words import wording

_A_ROW = 4


class WaitingScene(Page):
    default = "ready"

    @property
    def _guest(self) -> Guest:
        assert self.services.network.guest is not None
        return self.services.network.guest

    def escape(self) -> None:
        roster, leave = self._guest.roster, way_out(self.services)
        if roster and not roster.started:
            close_table_then(self.services, leave)
        else:
            leave()

    def advance(self, seconds: float) -> bool:
        guest = self.services.network.guest
        if guest and guest.wants_new_terms and guest.roster and not guest.roster.started:
            guest.wants_new_terms = False
            self.open(ChangeTermsDialog(self.services, guest, guest.roster.terms))
            return True
        return super().advance(seconds)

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
        draw_way_in(ui, self.services.network, body.column(0, 300).row(2, 514))
        room = body.column(316, body.w - 316)
        rules = room.row(2, 44)
        ui.canvas.paragraph(roster.terms.text, rules.column(0, rules.w - 200 - 210 * roster.is_owner), 19)
        if roster.is_owner:
            change = self.opener(ChangeTermsDialog, self.services, guest, roster.terms)
            ui.button("terms", rules.column(-400, 200), _("Change the game"), change)
        book = self.opener(self.services.screens[roster.terms.game.name].rule_book, roster.terms.setup)
        ui.button("rule_book", rules.column(-190, 190), _("Rule book"), book, "paper", icon="book")
        order = sorted(range(len(roster.chairs)), key=lambda seat: self._side_of(roster, seat) or 0)
        across = len(order) if len(order) <= _A_ROW else -(-len(order) // 2)
        height = 330 if across == len(order) else 200
        for at, seat in enumerate(order):
            top = 96 if across == len(order) else 54 + 206 * (at // across)
            row = Box.around(room.row(top, height).centre, min(room.w, 260 * across), height)
            self._draw_chair(ui, row.split(across, 8)[at % across], roster, seat)
        note = "\n".join(filter(None, (start_text(roster) or how_it_starts(), watchers_text(roster))))
        ui.canvas.paragraph(note, room.row(462, 58), 18, theme.SOFT_INK, "centre")
        trouble, leave, role, go = body.row(body.h - 53, 54).split(4, 16)
        ui.button(
            "cannot_connect", trouble, _("Cannot connect?"), self.opener(phone_help), "paper", icon="question"
        )
        ui.button("back", leave, _("Leave"), self.escape, "paper", size=21)
        out, people = roster.seat == SITTING_OUT, sum(chair.player.is_person for chair in roster.chairs)
        if roster.seat in protocol.WATCHERS:
            ui.canvas.paragraph(_("You are watching."), role, 17, theme.SOFT_INK, "centre")
            return
        if out:
            ui.canvas.paragraph(_("This screen will be the table."), role, 17, theme.SOFT_INK, "centre")
        elif roster.owner == roster.seat and guest.ticket.hosted:
            activate = partial(guest.send, protocol.Sit(SITTING_OUT))
            ui.button("sit_out", role, _("Sit out"), activate, "paper", size=21)
        ready, alone = roster.is_ready, people == (not out)
        label = (
            _("Wait for me")
            if ready
            else _("Start")
            if out or (not alone and roster.is_owner and roster.awaited == (roster.seat,))
            else _("Start without friends")
            if alone
            else _("I'm ready")
        )
        activate = partial(guest.send, protocol.Ready(not ready))
        style: Style = "paper" if ready or alone else "gold"
        ui.button("ready", go, label, activate, style, size=23, enabled=bool(people))

    def _side_of(self, roster: protocol.Roster, seat: int) -> int | None:
        return roster.terms.game.side_of(roster.terms.setup, seat)

    def _draw_chair(self, ui: Controls, cell: Box, roster: protocol.Roster, seat: int) -> None:
        canvas, chair, players = ui.canvas, roster.chairs[seat], roster.players
        own, taken = seat == roster.seat, chair.player.is_person
        canvas.panel(cell, theme.GOLD_LIGHT if own else theme.PAPER_DARK, 16, theme.GOLD_DARK, 2 * own)
        if (side := self._side_of(roster, seat)) is not None:
            canvas.bold(wording.team_name(side), cell.row(6, 30), 19, theme.TEAM_INKS[side])
        if seat in roster.removable:
            ask = partial(ask_to_remove, self.open, self._guest, seat)
            ui.icon_button(f"remove:{seat}", Box(cell.x + 6, cell.y + 6, 36, 36), "cross", ask, "paper")
        rail = cell.h - 84
        if taken:
            foot = Box.around((cell.cx, cell.y + rail), min(cell.w - 24, (rail - 34) / FIGURE_RATIO), 0)
            draw_figure(canvas, cast(players)[seat], foot, "pleased" if chair.ready else "calm")
            canvas.panel(cell.row(rail - 2, 4).inset(14, 0), theme.GOLD_DARK, 2)
            if chair.phone:
                canvas.picture("phone", Box(cell.right - 34, cell.y + 10, 26, 26), theme.SOFT_INK)
        else:
            box = Box.around((cell.cx, cell.y + rail / 2 + 18), rail / 2.2, rail / 2.2)
            canvas.picture("auto", box, theme.PAPER_LINE)
        name = wording.player_name(players, seat) if taken else _("Empty seat")
        canvas.bold(name, cell.row(rail + 4, 32).inset(6, 0), 22, theme.INK if taken else theme.INK_OFF)
        state = cell.row(cell.h - 46, 40)
        if not taken:
            move = partial(self._guest.send, protocol.Sit(seat))
            ui.button(f"sit:{seat}", state.inset(cell.w / 20, 0), _("Move here"), move, "paper", size=18)
        elif chair.ready:
            canvas.tag(_("Is ready"), state.centre, theme.JADE, theme.TEXT, 19)
        elif chair.present:
            canvas.text(_("Not ready"), state, 18, theme.SOFT_INK)
        else:
            canvas.text(_("Away") if chair.phone else _("Connection lost"), state, 18, theme.RED)
