"""A table's controller: between a person's clicks or taps and the room, with no toolkit in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Literal, NamedTuple

from engine.cards import Cards
from engine.games import AnyAction, ViewT
from game.i18n import _
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.rooms.pace import Pace
from game.settings import Settings
from game.words import wording

TableCue = Literal["pick", "play", "refuse", "turn", "may_declare"]
# A doubled click or key press by one person must not act for the next.
HAND_OVER_GUARD = 0.6


class Offer(NamedTuple):
    """A button that the turn calls for. The window and the page each decide where it goes."""

    name: str
    label: str
    activate: Callable[[], None]
    is_main: bool = False
    enabled: bool = True


class Prompt(NamedTuple):
    words: str
    is_alarm: bool = False


class Draft(NamedTuple):
    """What a person has chosen and not yet committed. `extra` is the game's own."""

    cards: Cards = ()
    extra: tuple[tuple[str, int], ...] = ()


class Staging(NamedTuple):
    """How a lesson or a replay wants the table. A `scripted` one gives no help, and never acts by itself."""

    holds_trick: bool = False
    scripted: bool = False
    hidden: tuple[str, ...] = ()


def hint_text(hint: m.Hint, reason: str) -> str:
    if hint.pointing:
        return _("Advice: {reason}").format(reason=reason)
    words = _("Idea {number}/{total}: {reason}") if hint.out_of > 1 else "{reason}"
    return words.format(number=hint.number, total=hint.out_of, reason=reason)


class TableController(Generic[ViewT]):
    """`news` is the latest refusal or hint, until the choice or the position changes.

    `now` stands still while the table is paused. `cue` is given each sound, and its delay.
    """

    def __init__(self, client: TableClient[ViewT], settings: Settings) -> None:
        self.client, self.settings, self.pace = client, settings, Pace(settings)
        self.now, self.staging = 0.0, Staging()
        self.has_coach = not client.state.is_remote
        self.news: m.Refused | m.Hint | None = None
        self.cue: Callable[[TableCue, float], None] = lambda cue, delay: None
        self.set_up()

    def set_up(self) -> None:
        """For a game's own state."""

    @property
    def view(self) -> ViewT:
        return self.client.view

    @property
    def is_auto(self) -> bool:
        return self.client.shown in self.client.state.auto

    def name_of(self, seat: int) -> str:
        return wording.player_name(self.client.state.players, seat)

    def advance(self, seconds: float, *, paused: bool = False) -> list[m.Message]:
        """Let time pass, and take in the room's messages. They are returned for animation."""
        self.now += 0 if paused else seconds
        self.follow(messages := self.client.receive())
        if not (paused or self.staging.scripted):
            self.help_unasked()
        return messages

    def follow(self, messages: Sequence[m.Message]) -> None:
        for message in messages:
            if isinstance(message, m.Update):
                self.react(message)
            elif not isinstance(message, m.Caution):
                self.show_news(message)

    def react(self, update: m.Update) -> None:
        """To each update in turn."""

    def show_news(self, news: m.Refused | m.Hint) -> None:
        self.news = news
        if isinstance(news, m.Refused):
            self.cue("refuse", 0)

    def help_unasked(self) -> None:
        """Whatever the table does for the person by itself."""

    def prompt(self) -> Prompt:
        """The one line that says what is wanted now."""
        return Prompt("")

    def offers(self) -> list[Offer]:
        return []

    def draft(self) -> Draft:
        return Draft()

    def restore(self, draft: Draft) -> None:
        """It comes from a phone, so it may be out of date or made up."""

    def act(self, action: AnyAction) -> None:
        self.client.act(action, self.settings.tutor_strictness if self.settings.tutor else None)

    def hint_offers(self) -> list[Offer]:
        seat = self.client.shown
        if seat is None or not self.has_coach:
            return []
        return [Offer("hint", _("Hint"), partial(self.client.send, m.AskHint(seat)))]

    def auto_offer(self, seat: int) -> Offer:
        on = seat in self.client.state.auto
        switch = partial(self.client.send, m.SetAuto(seat, not on))
        return Offer("auto", _("Stop auto") if on else _("Play for me"), switch, on)
