"""The Esc menus of a table with a hand of cards. Its views have `deals_left` and `match_winner`."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rooms import messages
from game.scenes.notices import Question
from game.scenes.online.status import may_end_match
from game.scenes.services import Services
from game.scenes.table.menu import Entry, GameHelp, Menu, leaving
from game.scenes.table.seats_dialog import SeatsDialog
from game.table.hand_controller import HandController
from game.words import wording
from game.words.rivals import rung_at


def ladder_warning(state: messages.RoomState) -> str:
    """Before the computer takes over a person's seat. It is empty away from the ladder."""
    return _("This match will then not count on the ladder.") if rung_at(state.players) else ""


class SideTableMenu(Menu):
    """At a lesson, a replay or a retry, where there is no match to change.

    `leave` gives its last entry's label afresh, since the language can be changed here.
    """

    def __init__(self, services: Services, game_help: GameHelp, leave: Callable[[], str]) -> None:
        super().__init__(services, game_help)
        self._leave = leave

    def _entries(self) -> list[Entry]:
        services = self.services
        return [
            Entry("close", _("Back"), services.nav.close),
            *self._usual_entries(),
            Entry("leave", self._leave(), services.tables.leave),
        ]


class TableMenu(Menu):
    def __init__(self, services: Services, game_help: GameHelp, controller: HandController) -> None:
        super().__init__(services, game_help)
        self._controller, self._client = controller, controller.client

    def _entries(self) -> list[Entry]:
        services, client, view = self.services, self._client, self._client.view
        last = view.deals_left == 1
        can_change = (
            may_end_match(services.network, client.state)
            and not view.is_over
            and view.deal_number != client.state.planned_deals
        )
        length = _("Play on after this deal") if last and can_change else _("Make this the last deal")
        seats = Entry(
            "seats",
            _("Change players"),
            self.opener(SeatsDialog, services.career, client),
            view.match_winner is None and client.state.event is None,
        )
        last_deal = Entry("last_deal", length, partial(self._set_last, not last), can_change)
        finish = Entry("finish", _("Finish this deal"), self._ask_to_finish, self._controller.may_finish)
        return [
            Entry("close", _("Back to the game"), services.nav.close),
            *([last_deal] if client.state.is_remote else [seats, last_deal, finish]),
            *self._usual_entries(),
            leaving(services, client.state),
        ]

    def _ask_to_finish(self) -> None:
        words = _("The computer plays the rest of the deal at once, for everyone. It is marked as assisted.")
        self.close()
        words = wording.joined(words, ladder_warning(self._client.state))
        finish = partial(self._client.send, messages.FinishDeal())
        self.open(Question(_("Finish this deal"), words, _("Finish"), finish))

    def _set_last(self, on: bool) -> None:
        change = partial(self._client.send, messages.SetLastDeal(on))
        self.close()
        if on and (warning := ladder_warning(self._client.state)):
            self.open(Question(_("Make this the last deal"), warning, _("OK"), change, risky=True))
        else:
            change()
