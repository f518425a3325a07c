"""The Esc menu at a Niuniu table."""

from functools import partial

from engine.niuniu.view import SeatView
from game.i18n import _
from game.niuniu.words import early_end_text
from game.rooms.client import TableClient
from game.rooms.messages import SetLastDeal
from game.scenes.notices import Question
from game.scenes.online.status import may_end_match
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.table.menu import Entry, GameHelp, Menu, leaving


def _keys() -> list[tuple[str, str]]:
    return [
        (_("Click"), _("Turn or choose a card")),
        ("1  2  3  4  5", _("Bid, stake or choose a card")),
        (_("Enter"), _("Show the hand, or go on")),
        (_("Right-click"), _("Show the hand, or go on")),
        ("Tab", _("Move between buttons")),
        ("P", _("No bid")),
        ("N", _("No bull")),
        ("H", _("Hint")),
        ("A", _("Play for me")),
        ("S", _("Score sheet")),
        ("R", _("Rule book")),
        ("V", _("Lift the cover")),
        ("Esc", _("Menu")),
    ]


class NiuniuMenu(Menu):
    """`client` is None at a lesson."""

    def __init__(self, services: Services, client: TableClient[SeatView] | None) -> None:
        super().__init__(services, GameHelp(_keys, partial(RuleBook, services, chapter="niuniu")))
        self._client = client

    def _entries(self) -> list[Entry]:
        services, client = self.services, self._client
        back = Entry("close", _("Back to the game"), services.nav.close)
        if client is None:
            return [
                back,
                *self._usual_entries(),
                Entry("leave", _("Leave the lesson"), services.tables.leave),
            ]
        return [
            back,
            Entry(
                "last_deal",
                _("Make this the last round"),
                self._ask_to_end,
                not client.view.is_last and may_end_match(services.network, client.state),
            ),
            *self._usual_entries(),
            leaving(services, client.state),
        ]

    def _ask_to_end(self) -> None:
        def end() -> None:
            assert self._client is not None
            self._client.send(SetLastDeal(True))
            self.close()

        question = Question(_("End the match here?"), early_end_text(), _("End the match"), end)
        self.open(question)
