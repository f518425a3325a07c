"""The Esc menus of the lobby and the Shengji table."""

from functools import partial

from engine.shengji.presets import in_force
from engine.shengji.rules import Rules
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms import messages
from game.rooms.client import TableClient
from game.scenes.notices import Question
from game.scenes.online.status import may_end_match
from game.scenes.school.rule_book import RuleBook
from game.scenes.services import Services
from game.scenes.shengji.seats_dialog import SeatsDialog
from game.scenes.table.menu import Entry, Menu, leaving


def may_finish(client: TableClient[SeatView]) -> bool:
    """Whether the computer may be asked to play out the deal at once."""
    return client.view.phase is Phase.PLAYING and not (client.state.is_remote or client.state.finishing)


class ShengjiMenu(Menu):
    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services)
        self._rules = rules

    def _show_rules(self) -> None:
        self.open(RuleBook(self.services, self._rules))

    def _keys(self) -> list[tuple[str, str]]:
        return [
            (_("Click"), _("Choose a card")),
            (_("Drag"), _("Choose several cards")),
            (_("Double-click"), _("Choose a whole set")),
            (_("Right-click"), _("Play the chosen cards")),
            ("← → ↑ ↓", _("Move along your hand")),
            (_("Space"), _("Choose a card")),
            (_("Shift + Space"), _("Choose a whole set")),
            (_("Enter"), _("Play the chosen cards")),
            (_("Backspace"), _("Clear the selection")),
            ("Tab", _("Move between buttons")),
            ("Esc", _("Menu")),
            ("1  2  3  4  5", _("Declare ♠ ♥ ♣ ♦, no-trump"))
            if in_force("no_trump", self._rules)
            else ("1  2  3  4", _("Declare ♠ ♥ ♣ ♦")),
            ("P", _("Pass")),
            ("H", _("Hint")),
            ("U", _("Undo")),
            ("A", _("Play for me")),
            ("C", _("Card count")),
            ("L", _("Earlier tricks")),
            ("G", _("Last trick")),
            ("T", _("Point cards taken")),
            ("S", _("Score sheet")),
            ("K", _("Kitty")),
            ("R", _("Rule book")),
            ("V", _("Lift the cover")),
            ("F11", _("Full screen")),
        ]


class SideTableMenu(ShengjiMenu):
    """At a lesson, a replay or a retry, where there is no match to change."""

    def __init__(self, services: Services, rules: Rules, leave: str) -> None:
        super().__init__(services, rules)
        self._leave = leave

    def _entries(self) -> list[Entry]:
        services = self.services
        return [
            Entry("close", _("Back"), services.nav.close),
            *self._usual_entries(),
            Entry("leave", self._leave, services.tables.leave),
        ]


class TableMenu(ShengjiMenu):
    def __init__(self, services: Services, client: TableClient[SeatView]) -> None:
        super().__init__(services, client.view.rules)
        self._client = client

    def _entries(self) -> list[Entry]:
        services, client, view = self.services, self._client, self._client.view
        last = view.deals_left == 1
        can_change = (
            may_end_match(services.network, client.state)
            and view.outcome is None
            and view.deal_number != client.state.planned_deals
        )
        length = _("Play on after this deal") if last and can_change else _("Make this the last deal")
        seats = Entry(
            "seats",
            _("Change players"),
            self.opener(SeatsDialog, services.career, client),
            view.match_winner is None and client.state.event is None,
        )
        return [
            Entry("close", _("Back to the game"), services.nav.close),
            *[seats] * (not client.state.is_remote),
            Entry("last_deal", length, partial(self._set_last, not last), can_change),
            *[Entry("finish", _("Finish this deal"), self._ask_to_finish, may_finish(client))]
            * (not client.state.is_remote),
            *self._usual_entries(),
            leaving(services, client.state),
        ]

    def _ask_to_finish(self) -> None:
        words = _("The computer plays the rest of the deal at once, for everyone. It is marked as assisted.")
        self.close()
        finish = partial(self._client.send, messages.FinishDeal())
        self.open(Question(_("Finish this deal"), words, _("Finish"), finish))

    def _set_last(self, on: bool) -> None:
        self._client.send(messages.SetLastDeal(on))
        self.close()
