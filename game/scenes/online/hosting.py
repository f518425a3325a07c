"""The terms of a table to host."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.i18n import _
from game.net.network import HostingElsewhere, SeatedElsewhere
from game.net.protocol import CLOCKS, Terms
from game.scenes.app_scene import AppDialog
from game.scenes.game_screens import Option
from game.scenes.notices import Notice
from game.scenes.services import Services
from game.storage.troubles import Failure
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.words import wording

_MOST_SIDE_BY_SIDE = 6


def usual_terms(services: Services, game: str) -> Terms:
    screens = services.screens[game]
    return Terms(screens.game, screens.hosted_setup())


def go_to_table(services: Services, step: Callable[[], None]) -> None:
    """Take the step and show the waiting room, or say why it cannot be done."""
    try:
        step()
    except HostingElsewhere:
        services.nav.open(
            Notice(_("Already open"), _("Another Tieniu window on this computer is hosting. Use that one."))
        )
    except SeatedElsewhere:
        words = _("You are sitting at that table in another Tieniu window. Use that one.")
        services.nav.open(Notice(_("Already open"), words))
    except OSError as error:
        # Here a denial is a firewall's or a reserved port's, and has nothing to do with a folder.
        reason = (
            error.strerror
            if isinstance(error, PermissionError)
            else wording.system_problem(Failure.of(error))
        )
        words = _("A table cannot be opened on this computer: {reason}.").format(reason=reason)
        services.nav.open(Notice(_("Host a table"), words))
    else:
        services.nav.show_waiting_room()


class HostDialog(AppDialog):
    default = "start"

    def __init__(self, services: Services, game: str, then: Callable[[Terms, str], None]) -> None:
        super().__init__(services)
        self._terms, self._then, self._at_server = usual_terms(services, game), then, False

    def _set_up(self, **fields: object) -> None:
        self._terms.setup = replace(self._terms.setup, **fields)

    @property
    def title(self) -> str:
        return _("Host a table")

    def _options(self) -> list[Option]:
        terms, server = self._terms, self.settings.server
        clocks = [(it, _("{count} seconds").format(count=it) if it else _("No limit")) for it in CLOCKS]
        listed = [(True, _("Anyone who sees it")), (False, _("Only with the room code"))]
        rows = [
            *self.services.screens[terms.game.name].hosting_options(terms.setup, self._set_up),
            Option("clock", _("Turn clock"), clocks, terms.clock, partial(setattr, terms, "clock")),
            Option("listed", _("Who may join"), listed, terms.listed, partial(setattr, terms, "listed")),
        ]
        if self.services.network.poller.may_open_at(server):
            places = [(False, _("On this computer")), (True, _("On the server"))]
            choose_place = partial(setattr, self, "_at_server")
            rows.append(Option("at_server", _("Where"), places, self._at_server, choose_place))
        return rows

    def draw(self, ui: Controls) -> None:
        rows = self._options()
        body = self.sheet(ui, self.title, 1060, 240 + 62 * len(rows))
        for index, (name, label, options, chosen, choose) in enumerate(rows):
            row = body.row(8 + index * 62, 48)
            ui.canvas.text(label, row.column(0, 160), 19, theme.INK, "left")
            control = ui.choice if len(options) <= _MOST_SIDE_BY_SIDE else ui.stepper
            control(name, row.column(166, row.w - 166), options, chosen, choose)
        note = _("Keep Tieniu open while you host. If your computer asks about its firewall, choose Allow.")
        ui.canvas.paragraph(note, body.row(body.h - 128, 62), 17, theme.SOFT_INK, "centre")
        back, start = Box.around((body.cx, body.bottom - 26), 520, 52).split(2, 24)
        ui.button("close", back, _("Back"), self.escape, "paper")
        ui.button("start", start, _("Open the table"), self._start, "gold", size=22)

    def _start(self) -> None:
        self.close()
        self._then(self._terms, self.settings.server * self._at_server)


class PhonesDialog(HostDialog):
    """A table on this computer, whose screen may be the table for all. It is found only by its code."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, next(iter(services.screens)), self._open)
        self._sits_out = True

    @property
    def title(self) -> str:
        return _("Play with phones")

    def _options(self) -> list[Option]:
        games = [(name, each.title) for name, each in self.services.screens.items()]
        roles = [(True, _("Is the table for all")), (False, _("Plays a hand too"))]
        return [
            Option("game", _("Game"), games, self._terms.game.name, self._choose_game),
            *(it for it in super()._options() if it.name not in ("listed", "at_server")),
            Option("sits_out", _("This screen"), roles, self._sits_out, partial(setattr, self, "_sits_out")),
        ]

    def draw(self, ui: Controls) -> None:
        super().draw(ui)
        if ticket := next((it for it in self.services.network.tickets if it.hosted), None):
            start = ui.live["start"].box
            back = partial(self._go, partial(self.services.network.go_back, ticket))
            ui.button("return", start.moved(start.w + 24, 0)._replace(w=216), _("Back to the table"), back)

    def _choose_game(self, game: str) -> None:
        self._terms = usual_terms(self.services, game)

    def _go(self, step: Callable[[], None]) -> None:
        self.close()
        go_to_table(self.services, step)

    def _open(self, terms: Terms, server: str) -> None:
        terms.listed = False
        go_to_table(self.services, partial(self.services.network.open_table, terms, sits_out=self._sits_out))
