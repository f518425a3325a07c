"""Which scene is up, the dialogs over it, and the pages that scenes reach by name."""

from collections.abc import Callable

from game.i18n import _
from game.scenes.base import Dialog, Scene
from game.scenes.events.bracket import BracketScene
from game.scenes.events.events import EventsScene
from game.scenes.events.ladder import LadderScene
from game.scenes.events.standings import DailyScene, StandingsScene
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.news import TroubleDialog
from game.scenes.notices import Question
from game.scenes.online.finding import FindingScene
from game.scenes.online.firewall import FirewallNotice
from game.scenes.online.hosting import PhonesDialog, ResumeDialog
from game.scenes.online.waiting import WaitingScene
from game.scenes.school.school import SchoolScene
from game.scenes.services import Services
from game.storage.troubles import Trouble
from game.words.wording import joined

_EVENT_PAGES = {"cup": BracketScene, "duplicate": StandingsScene, "daily": DailyScene}


class Navigation:
    """`reported` are the troubles that the player has been told of."""

    scene: Scene

    def __init__(self, services: Services, leave_tables: Callable[[], None]) -> None:
        self._services, self._career, self._leave_tables = services, services.career, leave_tables
        self.dialogs: list[Dialog] = []
        self.reported: set[Trouble] = set()
        self.running = True
        self._closing: Question | None = None

    @property
    def top(self) -> Scene:
        """The scene or dialog that gets the input."""
        return self.dialogs[-1] if self.dialogs else self.scene

    def open(self, dialog: Dialog) -> None:
        dialog.open, dialog.close = self.open, self.close
        self.dialogs.append(dialog)

    def close(self) -> None:
        self.dialogs.pop()

    def report(self, trouble: Trouble) -> None:
        """Many files with one trouble share a dialog."""
        self.reported.add(trouble)
        for dialog in self.dialogs:
            if isinstance(dialog, TroubleDialog) and dialog.trouble[:2] == trouble[:2]:
                dialog.others += dialog.trouble != trouble
                return
        self.open(TroubleDialog(self._services, trouble))

    def clear(self) -> None:
        self.dialogs = []
        self._services.network.leave()
        self._leave_tables()

    def show(self, scene: Scene) -> None:
        self.clear()
        self.scene = scene

    def show_lobby(self) -> None:
        self.show(LobbyScene(self._services))
        self._career.maintain()

    def show_school(self, tab: str = "lessons") -> None:
        self.show(SchoolScene(self._services, tab))

    def show_ladder(self, game: str = "") -> None:
        self.show(LadderScene(self._services, game))

    def show_events(self) -> None:
        self.show(EventsScene(self._services))
        self._career.play_other_tables()

    def show_event(self, name: str) -> None:
        self.clear()
        standing = self._career.standing(name)
        if standing is None or standing.event.profile != self._career.me.id:
            self.show_lobby()
        else:
            self.show(_EVENT_PAGES[standing.event.kind](self._services, standing))
            self._career.play_other_tables()

    def show_network(self) -> None:
        if self._services.settings.explained_firewall:
            self.show(FindingScene(self._services))
            self._services.network.reload_tickets()
        else:
            self.open(FirewallNotice(self._services.preferences, self.show_network))

    def offer_phones(self) -> None:
        if self._services.settings.explained_firewall:
            self._services.network.reload_tickets()
            ticket = next((it for it in self._services.network.tickets if it.hosted), None)
            self.open(ResumeDialog(self._services, ticket) if ticket else PhonesDialog(self._services))
        else:
            self.open(FirewallNotice(self._services.preferences, self.offer_phones))

    def show_waiting_room(self) -> None:
        self.scene = WaitingScene(self._services)

    def quit(self) -> None:
        """The player is asked first if closing would cost something. Asking twice is a yes."""
        store, network = self._career.store, self._services.network
        store.retry()
        unsaved = _(
            "The latest moves are not saved, and will be lost. Make room on the disk first to keep them."
        )
        hosting = _(
            "Friends are playing at your table. It stops until you open Tieniu again and go back to it."
        )
        warnings = []
        if store.has_unwritten or network.transport.has_unsaved_tables():
            warnings.append(unsaved)
        if network.is_hosting_others:
            warnings.append(hosting)
        if warnings and self.top is not self._closing:
            self._closing = Question(
                _("Close Tieniu?"), joined(*warnings), _("Quit"), self.quit_now, risky=True
            )
            self.open(self._closing)
        else:
            self.quit_now()

    def quit_now(self) -> None:
        self._services.network.close()
        self.clear()
        self.running = False
