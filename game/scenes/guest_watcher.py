"""Keeps the screen in step with the player's seat at a table over the network."""

from functools import partial

from game.i18n import _
from game.net.guest import Guest
from game.net.roster_words import owner_question
from game.net.verifier import is_bad
from game.scenes.base import Dialog
from game.scenes.navigation import Navigation
from game.scenes.notices import Notice, Question
from game.scenes.online.hosting import go_to_table
from game.scenes.online.people import OwnerDialog
from game.scenes.online.phones import WayInDialog
from game.scenes.online.status import CheckFailed
from game.scenes.online.waiting import WaitingScene
from game.scenes.online.wording import failure_text, rewind_text
from game.scenes.services import Services
from game.scenes.table_stack import TableStack


class GuestWatcher:
    def __init__(self, services: Services, nav: Navigation, tables: TableStack) -> None:
        self._services, self._nav, self._tables = services, nav, tables
        self._seen: object = None
        self._place: object = None
        self._deal = 0
        self._warned: set[tuple[str, int]] = set()

    def advance(self, seconds: float) -> bool:
        """Say whether the picture has changed."""
        services, nav, network = self._services, self._nav, self._services.network
        network.advance(seconds)
        if (guest := network.guest) is None:
            return False
        if guest.roster and network.last_typed[0] == guest.ticket.code:
            network.last_typed = "", network.last_typed[1]
        if failure := guest.failure:
            nav.show_network()
            nav.open(self._failure_dialog(guest, failure))
        else:
            self._follow_table(guest)
        self._follow_question(guest)
        if network.take_new_link():
            nav.open(WayInDialog(network, has_moved=True))
        if guest.take_rewind():
            nav.open(Notice(_("Play has gone back"), rewind_text(), "thinking"))
        for deal, verdict in guest.verdicts.items():
            if is_bad(verdict) and (guest.ticket.match, deal) not in self._warned:
                self._warned.add((guest.ticket.match, deal))
                nav.open(CheckFailed(verdict, nav.show_network))
                services.sound("lose")
        seen, self._seen = self._seen, (guest.revision, guest.seconds_left, network.table_addresses)
        return seen != self._seen

    def _failure_dialog(self, guest: Guest, failure: str) -> Dialog:
        if failure != "table_full" or guest.asked_to_watch:
            return Notice(_("Play with friends"), failure_text(failure, guest.hosts_version))
        watch = partial(self._services.network.join, guest.ticket.address, guest.ticket.code, watching=True)
        words = _("That table is full, or has started. You can watch, and ask for a computer's seat.")
        return Question(
            _("Watch this table?"), words, _("Watch"), partial(go_to_table, self._services, watch)
        )

    def _follow_table(self, guest: Guest) -> None:
        nav, tables, place = self._nav, self._tables, (guest.ticket.match, guest.roster and guest.roster.seat)
        if tables.is_remote and (guest.view is None or place != self._place):
            tables.close_all()
            nav.dialogs = []
            nav.show_waiting_room()
        if guest.view and isinstance(nav.scene, WaitingScene):
            self._place = place
            lasting = [it for it in nav.dialogs if it.outlasts_deal]
            tables.sit_as_guest(guest)
            nav.dialogs = lasting
        if guest.view and guest.view.deal_number != self._deal:
            self._deal, nav.dialogs = guest.view.deal_number, [it for it in nav.dialogs if it.outlasts_deal]

    def _follow_question(self, guest: Guest) -> None:
        nav, asked = self._nav, owner_question(guest.roster) if guest.roster and guest.connected else None
        nav.dialogs = [it for it in nav.dialogs if not isinstance(it, OwnerDialog) or it.question == asked]
        if asked and not any(isinstance(it, OwnerDialog) for it in nav.dialogs):
            nav.open(OwnerDialog(guest, asked))
            self._services.sound("turn")
