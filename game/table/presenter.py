"""Turns a seat's controller into screens for a phone. Each game extends it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Protocol

from engine.games import ViewT
from game.i18n import _
from game.players import cast
from game.rooms import messages as m
from game.table.controller import Offer, TableController
from game.table.page_screen import Button, Buttons, OpenSheet, PageSeat, PageTable, Row, Sheet
from game.words.phrases import phrase_words

_REMARK_SECONDS = 2.5


class Company(Protocol):
    """What a presenter needs to know of the hosted table round its match."""

    sheets: OpenSheet

    @property
    def is_owner(self) -> bool: ...

    @property
    def waiting_text(self) -> str:
        """For whom the next deal waits. It is empty until the reader is ready for it."""

    @property
    def reminder_text(self) -> str:
        """For a reader who is the last to be ready."""

    def ending_buttons(self, button: Buttons) -> list[Button]:
        """The ways on from a finished match."""


class Presenter(Generic[ViewT]):
    """`seat` is None for a watcher. `calls` gives the words of the game's calls."""

    def __init__(
        self, controller: TableController[ViewT], calls: Callable[[], dict[str, str]], company: Company
    ) -> None:
        self.controller, self.client, self.seat = controller, controller.client, controller.client.shown
        self.company, self.sheets = company, company.sheets
        self._calls, self._said, self._remarks = calls, self.client.state.said, dict[int, tuple[str, float]]()
        self._deal = self.view.deal_number

    @property
    def view(self) -> ViewT:
        return self.client.view

    @property
    def is_match_over(self) -> bool:
        return False

    def advance(self, seconds: float) -> None:
        for message in self.controller.advance(seconds):
            if isinstance(message, m.Update):
                self.react(message)
        before, self._said = self._said, self.client.state.said
        for said in set(self._said) - set(before):
            self.remark(said.seat, said.phrase)
        if self._deal != self.view.deal_number:
            self._deal, self.sheets.maker = self.view.deal_number, None

    def react(self, update: m.Update) -> None:
        """To each update in turn."""

    def remark(self, seat: int, call: str) -> None:
        self._remarks[seat] = call, self.controller.now + _REMARK_SECONDS

    def tap(self, card: str) -> None:
        """The id may be of a card that has gone."""

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        """Over several cards, to choose them or put them back."""

    def table(self, button: Buttons) -> PageTable:
        """A game adds its facts and its hand."""
        seats, (words, is_alarm) = list(map(self.page_seat, self.seats_round)), self.controller.prompt()
        # While nothing is wanted, "Play for me" does not lie where a late tap on Play would land.
        buttons = self.turn_buttons(button) or self.own_buttons(button)[::-1]
        return PageTable((), "", seats, words, buttons=buttons, alarm=is_alarm)

    def turn_buttons(self, button: Buttons) -> list[Button]:
        offers = [] if self.controller.is_auto else self.controller.offers()
        return [self.offered(button, offer) for offer in offers]

    def offered(self, button: Buttons, offer: Offer) -> Button:
        activate, style = self.sheets.close_and(offer.activate), "gold" if offer.is_main else ""
        return button(offer.name, offer.label, activate, style, enabled=offer.enabled)

    def sheet(self, button: Buttons) -> Sheet | None:
        """One that comes up unasked."""
        return None

    def menu_buttons(self, button: Buttons) -> list[Button]:
        """A game's own."""
        return []

    def own_buttons(self, button: Buttons) -> list[Button]:
        """What anyone with a seat can do at any time."""
        if self.seat is None:
            return []
        say = button("say", _("Say something"), self.sheets.opener(partial(self._phrases, self.seat)))
        return [say, self.offered(button, self.controller.auto_offer(self.seat))]

    @property
    def seats_round(self) -> list[int]:
        count = len(self.client.state.players)
        return [(self.client.bottom + step) % count for step in range(count)]

    def page_seat(self, seat: int) -> PageSeat:
        state, (call, until) = self.client.state, self._remarks.get(seat, ("", 0))
        says = (self._calls() | phrase_words()).get(call, "") if self.controller.now < until else ""
        to_act = seat in state.waiting_for
        return PageSeat(
            self.controller.name_of(seat),
            cast(state.players)[seat],
            "thinking" if to_act else "calm",
            to_act=to_act,
            says=says,
        )

    def seat_row(self, seat: int, value: str = "", note: str = "") -> Row:
        return Row(self.controller.name_of(seat), value, note, cast(self.client.state.players)[seat])

    def next_button(self, button: Buttons, label: str) -> Button:
        ask = self.sheets.close_and(partial(self.client.send, m.NextDeal()))
        return button("next", label, ask, "gold", enabled=not self.company.waiting_text)

    def end_button(self, button: Buttons, label: str, consequence: str) -> Button:
        """For the owner. It asks first."""

        def question(each: Buttons) -> Sheet:
            end = self.sheets.close_and(partial(self.client.send, m.SetLastDeal(True)))
            buttons = [self.sheets.back_button(each), each("end", _("End the match"), end, "gold")]
            return Sheet(_("End the match here?"), [Row(consequence)], buttons)

        return button("end_match", label, self.sheets.opener(question), "paper")

    def _phrases(self, seat: int, button: Buttons) -> Sheet:
        def say(phrase: str, words: str) -> Row:
            send = self.sheets.close_and(partial(self.client.send, m.Say(seat, phrase)))
            return Row(buttons=[button(f"say:{phrase}", words, send)])

        rows = [say(*each) for each in phrase_words().items()]
        return Sheet(_("Say something"), rows, [self.sheets.back_button(button)])
