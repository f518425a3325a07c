"""Turns one seat's messages into screens for a phone, and its taps into commands. Each game extends it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from engine.games import ViewT
from game.i18n import _
from game.players import cast
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.rooms.pace import Pace
from game.rooms.page_screen import Button, Buttons, PageSeat, PageTable, Row, Sheet
from game.words import wording
from game.words.phrases import phrase_words

_REMARK_SECONDS = 2.5
SheetMaker = Callable[[Buttons], Sheet]


class Presenter(Generic[ViewT]):
    """`opened` is the sheet that the reader has asked for. `refusal` stays until they choose afresh.

    `calls` gives the words of the game's calls. Whoever sits between this and the host sets `is_owner`,
    `is_ready` for the next deal, and `leave`.
    """

    leave: Callable[[], None]

    def __init__(self, client: TableClient[ViewT], pace: Pace, calls: Callable[[], dict[str, str]]) -> None:
        assert client.shown is not None
        self.client, self.pace, self.seat, self._calls = client, pace, client.shown, calls
        self.now = 0.0
        self.refusal: Any = None
        self.opened: SheetMaker | None = None
        self.is_owner = self.is_ready = False
        self._said, self._remarks = client.state.said, dict[int, tuple[str, float]]()
        self.set_up()

    def set_up(self) -> None:
        """For a game's own state."""

    @property
    def view(self) -> ViewT:
        return self.client.view

    def name_of(self, seat: int) -> str:
        return wording.player_name(self.client.state.players, seat)

    def receive(self) -> None:
        for message in self.client.receive():
            if isinstance(message, m.Refused):
                self.refusal = message.refusal
            elif isinstance(message, m.Update):
                self.react(message)
        before, self._said = self._said, self.client.state.said
        for said in set(self._said) - set(before):
            self.remark(said.seat, said.phrase)

    def react(self, update: m.Update) -> None:
        """To each update in turn."""

    def remark(self, seat: int, call: str) -> None:
        self._remarks[seat] = call, self.now + _REMARK_SECONDS

    def tap(self, card: str) -> None:
        """The id may be of a card that has gone."""

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        """Over several cards, to choose them or put them back."""

    def table(self, button: Buttons) -> PageTable:
        seats = list(map(self.page_seat, self.seats_round))
        return PageTable((), "", seats, "", buttons=self.idle_buttons(button))

    def sheet(self, button: Buttons) -> Sheet | None:
        """What lies over the table."""
        return self.opened(button) if self.opened else None

    def menu_buttons(self, button: Buttons) -> list[Button]:
        on = self.seat in self.client.state.auto
        switch = partial(self.close_and, partial(self.client.send, m.SetAuto(self.seat, not on)))
        return [
            button("say", _("Say something"), self.opener(self._phrases)),
            button("auto", _("Stop auto") if on else _("Play for me"), switch, "gold" * on),
        ]

    def idle_buttons(self, button: Buttons) -> list[Button]:
        """For while nothing is wanted. None lies where a late tap on Play would land."""
        say, auto = Presenter.menu_buttons(self, button)
        return [auto, say]

    @property
    def seats_round(self) -> list[int]:
        count = len(self.client.state.players)
        return [(self.seat + step) % count for step in range(count)]

    def page_seat(self, seat: int) -> PageSeat:
        state, (call, until) = self.client.state, self._remarks.get(seat, ("", 0))
        says = (self._calls() | phrase_words()).get(call, "") if self.now < until else ""
        to_act = seat in state.waiting_for
        return PageSeat(
            self.name_of(seat),
            cast(state.players)[seat],
            "thinking" if to_act else "calm",
            to_act=to_act,
            says=says,
        )

    def seat_row(self, seat: int, value: str = "", note: str = "") -> Row:
        return Row(self.name_of(seat), value, note, cast(self.client.state.players)[seat])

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
