"""A stay at a table with a hand of cards, where the tutor may speak up."""

from collections.abc import Sequence

from game.rooms.messages import Caution, Message
from game.rooms.reviewer import Reviewer
from game.scenes.services import Services
from game.scenes.table.mode import TableMode
from game.scenes.table.session import TableSession
from game.scenes.table.tutor import TutorDialog
from game.ui.table.ring_table import RingTable


class RingSession(TableSession):
    """Each game extends it."""

    services: Services
    table: RingTable
    reviewer: Reviewer
    mode = TableMode()

    def follow(self, messages: Sequence[Message]) -> bool:
        for caution in (it for it in messages if isinstance(it, Caution)):
            self.services.nav.open(TutorDialog(self.table.controller, self.reviewer, caution))
        return False
