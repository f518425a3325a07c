"""The way in to network play: nearby tables, quick match, hosting and joining by address."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.net.addresses import short_address
from game.net.host_poller import FoundTable
from game.net.protocol import Terms
from game.players import cast
from game.scenes.app_scene import Page
from game.scenes.notices import Notice, Question
from game.scenes.online.firewall import connection_help
from game.scenes.online.hosting import HostDialog, go_to_table, usual_terms
from game.scenes.online.joining import JoinDialog
from game.scenes.online.wording import fair_play_text, version_text
from game.scenes.services import Services
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls, Style
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_host, draw_portrait
from game.words import wording

_ROWS = 4
# How long a quick match looks for a table before it opens one.
_LOOKING_SECONDS = 3.0


class FindingScene(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._game = next(iter(services.screens))
        self.pages, self._ticket, self._quick = Pages(_ROWS), 0, False
        self._seen: object = None

    def advance(self, seconds: float) -> bool:
        network = self.services.network
        network.look_around(self.settings.server, seconds)
        changed = super().advance(seconds)
        if self._quick and self.nav.top is self:
            self._try_quick_match()
        seen = self._seen
        self._seen = (network.poller.found_tables, network.poller.answering, network.poller.other_version)
        return changed or seen != self._seen

    def _try_quick_match(self) -> None:
        poller, server = self.services.network.poller, self.settings.server
        if found := [each for each in poller.found_tables if each.listing.terms.game.name == self._game]:
            self._join(found[0].address, found[0].listing.code)
        elif self.effects.clock >= _LOOKING_SECONDS:
            self._open(usual_terms(self.services, self._game), server if poller.may_open_at(server) else "")

    def _go(self, step: Callable[[], None]) -> None:
        self._quick = False
        go_to_table(self.services, step)

    def _join(self, address: str, code: str) -> None:
        """With no address, the code is that of a seat to be looked for."""
        network = self.services.network
        ticket = None if address else network.ticket_for(code)
        self._go(partial(network.go_back, ticket) if ticket else partial(network.join, address, code))

    def _open(self, terms: Terms, server: str) -> None:
        self._go(partial(self.services.network.open_table, terms, server))

    def draw(self, ui: Controls) -> None:
        services, body = self.services, self.sheet(ui, _("Play with friends"))
        side, tables = body.column(0, 330), body.column(348, body.w - 348).row(2, 522)
        games = [(name, each.title) for name, each in services.screens.items()]
        ui.choice("game", side.row(2, 46), games, self._game, partial(setattr, self, "_game"))
        label = (
            _("Looking...") if self._quick else _("Quick match: {game}").format(game=dict(games)[self._game])
        )
        self.default = "return" if services.network.tickets else "quick"
        style: Style = "gold" if self.default == "quick" else "jade"
        ui.button("quick", side.row(62, 76), label, partial(setattr, self, "_quick", True), style, size=28)
        hosting = self.opener(HostDialog, services, self._game, self._open)
        joining = self.opener(JoinDialog, services, self._join)
        ui.button("host", side.row(154, 60), _("Host a table"), hosting, size=22, icon="flag")
        ui.button("join", side.row(228, 60), _("Join by room code"), joining, size=22, icon="counter")
        note = _(
            "Friends on the same Wi-Fi see each other's tables. There is no public server: to play "
            "over the internet, one of you must run one."
        )
        ui.canvas.paragraph(note, side.row(294, 122), 18, theme.SOFT_INK)
        label = _("Cannot connect?")
        ui.button(
            "cannot_connect", side.row(420, 46), label, self.opener(connection_help), "paper", icon="question"
        )
        fair = self.opener(Notice, _("Fair play"), fair_play_text())
        ui.button("fair", side.row(476, 46), _("Fair play"), fair, "paper", icon="shield")
        if services.network.tickets:
            self._draw_ticket(ui, tables.row(0, 84))
            tables = tables.row(94, tables.h - 94)
        self._draw_tables(ui, tables)
        self.back_button(ui, body)

    def _draw_ticket(self, ui: Controls, row: Box) -> None:
        services, tickets = self.services, self.services.network.tickets
        self._ticket %= len(tickets)
        ticket, turn = tickets[self._ticket], partial(setattr, self, "_ticket", self._ticket + 1)
        if len(tickets) > 1:
            label = f"{self._ticket + 1}/{len(tickets)}"
            ui.button("other_ticket", row.column(-400, 90).inset(0, 20), label, turn, "paper", icon="right")
        ui.canvas.panel(row, theme.GOLD_LIGHT, 14, theme.GOLD_DARK, 2)
        ui.canvas.bold(_("Your seat is waiting"), row.row(10, 34).column(20, 330), 23, theme.INK, "left")
        where = _("this computer") if ticket.hosted else short_address(ticket.address)
        line = " · ".join((services.screens[ticket.game].title, ticket.code, where))
        ui.canvas.text(line, row.row(46, 26).column(20, 330), 17, theme.SOFT_INK, "left")
        back = partial(self._go, partial(services.network.go_back, ticket))
        ui.button("return", row.column(-300, 226).inset(0, 16), _("Back to the table"), back, "gold", size=21)
        words = _("The computer will play your seat to the end, and you cannot return to it.")
        ask = partial(
            Question,
            _("Give up this seat?"),
            words,
            _("Give it up"),
            partial(services.network.forget, ticket),
            risky=True,
        )
        ui.icon_button("forget", row.column(-60, 44).inset(0, 20), "cross", self.opener(ask), "paper")

    def _draw_tables(self, ui: Controls, box: Box) -> None:
        canvas, poller = ui.canvas, self.services.network.poller
        canvas.panel(box, theme.PAPER_DARK, 14)
        found_tables, heading = poller.found_tables, box.row(8, 40).inset(16, 0)
        canvas.bold(_("Tables with a free seat"), heading.column(0, 400), 21, theme.INK, "left")
        shown = self.pages.of(found_tables)
        self.pages.draw(ui, heading.column(-190, 190))
        step = min(104.0, (box.h - 92) / _ROWS)
        for index, each in enumerate(shown):
            self._draw_table(ui, box.row(56 + index * step, step - 6).inset(12, 0), index, each)
        if not found_tables:
            draw_host(canvas, (box.cx, box.cy + 70), 160, "thinking")
            line = _("None yet. Host one, and your friends will see it here.")
            canvas.text(line, box.row(box.h / 2 + 88, 36), 19, theme.INK)
        foot, server = box.row(box.h - 36, 30).inset(16, 0), self.settings.server
        if poller.other_version:
            canvas.text(version_text(poller.other_version), foot, 17, theme.RED)
        elif server:
            words = (
                _("Server {address}: answering")
                if server in poller.answering
                else _("Server {address}: no answer yet")
            )
            canvas.text(words.format(address=short_address(server)), foot.inset(110, 0), 16, theme.SOFT_INK)
            activate = partial(self.services.preferences.change, "server", "")
            ui.chip("forget_server", foot.column(-104, 104), _("Forget it"), False, activate)

    def _draw_table(self, ui: Controls, row: Box, index: int, found: FoundTable) -> None:
        canvas, (address, listing) = ui.canvas, found
        people, seats = listing.people[:6], len(listing.terms.setup.players)
        canvas.panel(row, theme.PAPER, 12, theme.PAPER_LINE, 1.2)
        words = Box(row.x + 90, row.cy - 31, row.w - 320, 62)
        if people:
            draw_portrait(canvas, cast(people)[0], 0, Box(row.x + 12, row.cy - 32, 64, 64))
            line = _("{name}'s table").format(name=wording.player_name(people, 0))
            canvas.bold(line, words.row(0, 32), 22, theme.INK, "left")
        canvas.text(listing.terms.text, words.row(36, 24), 17, theme.SOFT_INK, "left")
        canvas.bold(f"{len(people)}/{seats}", row.column(-222, 70), 22, theme.JADE[1])
        box = Box(row.right - 144, row.cy - 25, 130, 50)
        activate = partial(self._join, address, listing.code)
        ui.button(f"table:{index}", box, _("Sit down"), activate, "gold", size=21)
