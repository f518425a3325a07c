"""Keeps the screen in step with the player's seat at a table over the network."""

from game.i18n import _
from game.net.guest import Guest
from game.net.verifier import is_bad
from game.scenes.navigation import Navigation
from game.scenes.notices import Notice
from game.scenes.online.phones import ClaimDialog
from game.scenes.online.status import CheckFailed
from game.scenes.online.waiting import WaitingScene
from game.scenes.online.wording import failure_text, rewind_text
from game.scenes.services import Services
from game.scenes.table_stack import TableStack


class GuestWatcher:
    def __init__(self, services: Services, nav: Navigation, tables: TableStack) -> None:
        self._services, self._nav, self._tables = services, nav, tables
        self._seen: object = None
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
            nav.open(Notice(_("Play with friends"), failure_text(failure, guest.hosts_version)))
        elif guest.view and isinstance(nav.scene, WaitingScene):
            self._tables.sit_as_guest(guest)
        elif guest.view is None and self._tables.is_remote:
            self._tables.close_all()
            nav.dialogs = []
            nav.show_waiting_room()
        self._follow_claim(guest)
        if guest.take_rewind():
            nav.open(Notice(_("Play has gone back"), rewind_text(), "thinking"))
        for deal, verdict in guest.verdicts.items():
            if is_bad(verdict) and (guest.ticket.match, deal) not in self._warned:
                self._warned.add((guest.ticket.match, deal))
                nav.open(CheckFailed(verdict, nav.show_network))
                services.sound("lose")
        seen, self._seen = self._seen, (guest.revision, guest.seconds_left, network.table_addresses)
        return seen != self._seen

    def _follow_claim(self, guest: Guest) -> None:
        nav, roster = self._nav, guest.roster
        seat = roster.claimed if roster and guest.connected and roster.owner == roster.seat else None
        nav.dialogs = [it for it in nav.dialogs if not isinstance(it, ClaimDialog) or it.seat == seat]
        if seat is not None and not any(isinstance(it, ClaimDialog) for it in nav.dialogs):
            nav.open(ClaimDialog(guest, seat))
            self._services.sound("turn")
