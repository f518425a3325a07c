"""The terms of a table to host."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.net.guest import Guest
from game.net.network import HostingElsewhere, SeatedElsewhere
from game.net.protocol import SetTerms, Terms
from game.net.terms_options import TermsEditor
from game.net.tickets import Ticket
from game.scenes.app_scene import AppDialog
from game.scenes.notices import Notice, OxDialog
from game.scenes.online.wording import code_text
from game.scenes.services import Services
from game.storage.troubles import Failure
from game.table.options import Option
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


class TermsDialog(AppDialog):
    default = "start"

    def __init__(self, services: Services, terms: Terms) -> None:
        super().__init__(services)
        self._editor = TermsEditor(
            terms, services.career.games, lambda game: usual_terms(services, game).setup
        )
        self._terms = self._editor.terms

    def _usual_options(self) -> list[Option]:
        screens = self.services.screens[self._terms.game.name]
        return [*self._editor.setup_options(screens.hosting_options), self._editor.clock_option()]

    def draw_options(
        self, ui: Controls, title: str, rows: list[Option], note: str, go: str, start: Callable[[], None]
    ) -> None:
        body = self.sheet(ui, title, 1060, 240 + 62 * len(rows))
        for index, (name, label, options, chosen, choose) in enumerate(rows):
            row = body.row(8 + index * 62, 48)
            ui.canvas.text(label, row.column(0, 160), 19, theme.INK, "left")
            control = ui.choice if len(options) <= _MOST_SIDE_BY_SIDE else ui.stepper
            control(name, row.column(166, row.w - 166), options, chosen, choose)
        ui.canvas.paragraph(note, body.row(body.h - 128, 62), 17, theme.SOFT_INK, "centre")
        back, onward = Box.around((body.cx, body.bottom - 26), 520, 52).split(2, 24)
        ui.button("close", back, _("Back"), self.escape, "paper")
        ui.button("start", onward, go, partial(self.close_and, start), "gold", size=22)


def _hosting_note() -> str:
    return _("Keep Tieniu open while you host. If your computer asks about its firewall, choose Allow.")


class HostDialog(TermsDialog):
    def __init__(self, services: Services, game: str, then: Callable[[Terms, str], None]) -> None:
        super().__init__(services, usual_terms(services, game))
        self._then, self._at_server = then, False

    def draw(self, ui: Controls) -> None:
        rows, server = [*self._usual_options(), self._editor.listed_option()], self.settings.server
        if self.services.network.poller.may_open_at(server):
            places = [(False, _("On this computer")), (True, _("On the server"))]
            rows.append(
                Option("at_server", _("Where"), places, self._at_server, partial(setattr, self, "_at_server"))
            )
        start = partial(self._then, self._terms, server if self._at_server else "")
        self.draw_options(ui, _("Host a table"), rows, _hosting_note(), _("Open the table"), start)


class PhonesDialog(TermsDialog):
    """A table on this computer, whose screen may be the table for all. It is found only by its code."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, usual_terms(services, next(iter(services.screens))))
        self._terms.listed, self._sits_out = False, True

    def draw(self, ui: Controls) -> None:
        roles = [(True, _("Is the table for all")), (False, _("Plays a hand too"))]
        role = Option(
            "sits_out", _("This screen"), roles, self._sits_out, partial(setattr, self, "_sits_out")
        )
        rows = [self._editor.game_option(), *self._usual_options(), role]
        step = partial(self.services.network.open_table, self._terms, sits_out=self._sits_out)
        start = partial(go_to_table, self.services, step)
        self.draw_options(ui, _("Play with phones"), rows, _hosting_note(), _("Open the table"), start)


class ChangeTermsDialog(TermsDialog):
    """The owner's, in the waiting room."""

    def __init__(self, services: Services, guest: Guest, terms: Terms) -> None:
        super().__init__(services, terms)
        self._guest = guest

    def draw(self, ui: Controls) -> None:
        rows = [self._editor.game_option(), *self._usual_options()]
        note = _("Everyone stays at the table. If there are too few seats, the last to come will watch.")
        start = partial(self._guest.send, SetTerms(self._terms))
        self.draw_options(ui, _("Change the game"), rows, note, _("OK"), start)


class ResumeDialog(OxDialog):
    """It comes before a new table is offered, since the phones go back to the old one by themselves."""

    default = "return"

    def __init__(self, services: Services, ticket: Ticket) -> None:
        self._services, self._ticket = services, ticket

    def draw(self, ui: Controls) -> None:
        words = _(
            "Your {game} table, room code {code}, is unfinished. Go back to it, and the phones follow by "
            "themselves.\nFor a new table, everyone must scan again."
        ).format(game=self._services.screens[self._ticket.game].title, code=code_text(self._ticket.code))
        new, back = self.speak(ui, _("Play with phones"), "pleased", words)
        go_back = partial(go_to_table, self._services, partial(self._services.network.go_back, self._ticket))
        start_afresh = self.opener(PhonesDialog, self._services)
        ui.button("new_table", new, _("Open a new table"), partial(self.close_and, start_afresh), "paper")
        ui.button("return", back, _("Back to the table"), partial(self.close_and, go_back), "gold")
