"""Turns a seat's controller into screens for a phone. Each game extends it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from engine.games import ViewT
from game.i18n import _
from game.players import cast
from game.rooms import messages as m
from game.table.controller import Offer, TableController
from game.table.page_screen import Button, Buttons, PageSeat, PageTable, Row, Sheet
from game.words.phrases import phrase_words

_REMARK_SECONDS = 2.5
SheetMaker = Callable[[Buttons], Sheet]


class Presenter(Generic[ViewT]):
    """`opened` is the sheet that the reader has asked for, and `calls` gives the words of the game's calls.

    Whoever sits between this and the host sets `is_owner`, `is_ready` for the next deal, and `leave`.
    """

    leave: Callable[[], None]

    def __init__(self, controller: TableController[ViewT], calls: Callable[[], dict[str, str]]) -> None:
        assert controller.client.shown is not None
        self.controller, self.client, self.seat = controller, controller.client, controller.client.shown
        self.opened: SheetMaker | None = None
        self.is_owner = self.is_ready = False
        self._calls, self._said, self._remarks = calls, self.client.state.said, dict[int, tuple[str, float]]()

    @property
    def view(self) -> ViewT:
        return self.client.view

    def advance(self, seconds: float) -> None:
        for message in self.controller.advance(seconds):
            if isinstance(message, m.Update):
                self.react(message)
        before, self._said = self._said, self.client.state.said
        for said in set(self._said) - set(before):
            self.remark(said.seat, said.phrase)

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
        buttons = self.turn_buttons(button) or self._idle_buttons(button)
        return PageTable((), "", seats, words, buttons=buttons, alarm=is_alarm)

    def turn_buttons(self, button: Buttons) -> list[Button]:
        offers = [] if self.controller.is_auto else self.controller.offers()
        return [self.offered(button, offer) for offer in offers]

    def offered(self, button: Buttons, offer: Offer) -> Button:
        activate = partial(self.close_and, offer.activate)
        return button(
            offer.name, offer.label, activate, "gold" if offer.is_main else "", enabled=offer.enabled
        )

    def sheet(self, button: Buttons) -> Sheet | None:
        """What lies over the table."""
        return self.opened(button) if self.opened else None

    def menu_buttons(self, button: Buttons) -> list[Button]:
        say = button("say", _("Say something"), self.opener(self._phrases))
        return [say, self.offered(button, self.controller.auto_offer(self.seat))]

    def _idle_buttons(self, button: Buttons) -> list[Button]:
        """For while nothing is wanted. None lies where a late tap on Play would land."""
        return Presenter.menu_buttons(self, button)[::-1]

    @property
    def seats_round(self) -> list[int]:
        count = len(self.client.state.players)
        return [(self.seat + step) % count for step in range(count)]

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

    def opener(self, sheet: SheetMaker | None) -> Callable[[], None]:
        return partial(setattr, self, "opened", sheet)

    def close_and(self, then: Callable[[], object]) -> None:
        self.opened = None
        then()

    def back_button(self, button: Buttons) -> Button:
        return button("close", _("Back"), self.opener(None), "paper")

    def next_button(self, button: Buttons, label: str) -> Button:
        ask = partial(self.client.send, m.NextDeal())
        words = _("Waiting for the others...") if self.is_ready else label
        return button("next", words, ask, "gold", enabled=not self.is_ready)

    def _phrases(self, button: Buttons) -> Sheet:
        def say(phrase: str, words: str) -> Row:
            send = partial(self.close_and, partial(self.client.send, m.Say(self.seat, phrase)))
            return Row(buttons=[button(f"say:{phrase}", words, send)])

        rows = [say(*each) for each in phrase_words().items()]
        return Sheet(_("Say something"), rows, [self.back_button(button)])
