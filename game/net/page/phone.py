"""A phone's stand-in at the host. To the hub it is a guest, and so learns only its seat's view."""

from collections.abc import Callable
from functools import partial

import msgspec

from game.i18n import _, page_language
from game.net import protocol as p
from game.net.countdown import Countdown
from game.net.hub import Hub
from game.net.page.entering import Entrance
from game.net.page.messages import (
    HEARTBEAT,
    Back,
    Beat,
    Begin,
    Command,
    Drag,
    Kept,
    Press,
    Screen,
    Tap,
    read_command,
)
from game.net.page.seat_page import SETTLING_SECONDS, Line, SeatPage
from game.net.seats import Occupant, Peer
from game.table.page_screen import Button, Buttons, Row, Sheet
from game.words.rejections import rejection_text

_HEARTBEAT_SECONDS, _ASKING_SECONDS, _REFRESH_SECONDS = 0.5, 1.5, 0.25
# A page on show speaks every two seconds. One that is silent for longer is frozen or hidden.
FROZEN_AFTER = 8.0


class _HubsEnd:
    is_phone = True

    def __init__(self, address: str, send: Callable[[str], None], close: Callable[[], None]) -> None:
        self.address, self._send, self._close = address, send, close

    def send(self, text: str) -> None:
        self._send(text)

    def close(self) -> None:
        self._close()


class Phone:
    """News is only queued as it comes, since the hub must not be called while it is sending."""

    def __init__(self, hub: Hub, socket: Peer) -> None:
        self._hub, self._socket, self._games = hub, socket, hub.resources.games
        self._news: list[str] = []
        self._peer = _HubsEnd(socket.address, self._news.append, partial(setattr, self, "_is_dropped", True))
        self._kept, self._has_begun, self._is_dropped = Kept(), False, False
        self._address, self._tokens = "", dict[str, str]()
        self._entrance = Entrance(self._kept, self.send, self._games)
        self._page: SeatPage | None = None
        self._buttons, self._shown, self._number = Buttons(), b"", 0
        self._now = self._sent_at = self._made_at = self._stirred_at = self._spoke_at = self._ask_at = 0.0
        self._countdown = Countdown()
        hub.connect(self._peer)

    def send(self, request: p.Request) -> None:
        self._hub.receive(self._peer, p.encoded(request))

    def disconnect(self) -> None:
        self._hub.disconnect(self._peer)

    def receive(self, data: str | bytes) -> None:
        try:
            command = read_command(data)
        except p.MALFORMED:
            # The hub keeps the count of those.
            self._hub.receive(self._peer, "")
        else:
            if self._hub.admits(self._peer):
                self._spoke_at = self._now
                if isinstance(command, Beat):
                    return
                self._number, self._stirred_at = command.number, self._now
                with page_language(self._kept.language):
                    self._obey(command)
        self._show()

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._now > self._spoke_at + FROZEN_AFTER:
            self.disconnect()
            self._socket.close()
            return
        if self._has_begun and not self._kept.token and self._now >= self._ask_at:
            self._ask_at = self._now + _ASKING_SECONDS
            self._entrance.ask()
        # After news or a tap, remarks fade and hints arrive, so the screen is made afresh for a while.
        moving = self._now < self._stirred_at + SETTLING_SECONDS or self._countdown.is_running
        if self._news or self._is_dropped or (moving and self._now >= self._made_at + _REFRESH_SECONDS):
            self._show()
        if self._now >= self._sent_at + _HEARTBEAT_SECONDS:
            self._transmit(HEARTBEAT)

    def _obey(self, command: Command) -> None:
        kept, actions, presenter = self._kept, self._buttons.actions, self._page and self._page.presenter
        match command:
            case Begin() if not self._has_begun:
                self._kept, self._address, self._tokens = command.kept, command.address, command.tokens
                self._has_begun = True
                self.send(p.HELLO)
                self._enter()
                if command.kept.token:
                    self.send(p.Return(command.kept.token))
            case Press() if command.name in actions:
                kept.name = command.fields.get("name", kept.name)
                kept.character = command.fields.get("character", kept.character)
                self._entrance.typed_code, self._ask_at = command.fields.get("code", ""), self._now
                if presenter:
                    # It answers the screen that the reader saw, which may not be the last one sent.
                    presenter.client.answering = command.moment
                actions[command.name]()
                if presenter:
                    presenter.client.answering = None
            case Back() if "close" in actions:
                actions["close"]()
            case Back() if self._page:
                self._page.ask_to_leave()
            case Tap() if presenter:
                presenter.tap(command.card)
            case Drag() if presenter:
                presenter.drag(command.cards, on=command.on)

    def _enter(self) -> None:
        self._page, self._ask_at = None, self._now
        self._countdown.stop()
        self._entrance = Entrance(self._kept, self.send, self._games)
        self._entrance.look_for_seats(self._tokens)

    def _hear(self, news: p.News) -> None:
        match news:
            case p.Seated() if occupant := self._hub.occupant_of(self._peer):
                self._sit(occupant, news)
            case p.Rejected(reason="removed" | "closed") if self._page:
                if self._hub.occupant_of(self._peer):
                    self.send(p.Leave())
                self._kept.token = ""
                self._tokens.pop(self._kept.code, None)
                self._enter()
                self._entrance.hear(news)
            case _ if self._page is None or self._is_dropped:
                self._entrance.hear(news)
                if not self._entrance.is_informed:
                    self._ask_at = self._now
            case _:
                self._page.hear(news)
                if isinstance(news, p.Update):
                    self._countdown.follow(news.seconds, self._now)

    def _sit(self, occupant: Occupant, seated: p.Seated) -> None:
        kept, resources = self._kept, self._hub.resources
        kept.code, kept.token, self._tokens[seated.code] = seated.code, seated.token, seated.token
        occupant.page = occupant.page or SeatPage(self._games, resources.pace.settings, resources.thinker())
        self._page = occupant.page
        self._page.connect(Line(kept, self._address, self.send, self._leave))
        if self._entrance.plays_alone:
            self.send(p.Ready())

    def _leave(self) -> None:
        self.send(p.Leave())
        self._kept.code = self._kept.token = self._kept.draft = ""
        self._enter()

    def _show(self) -> None:
        while self._news:
            self._stirred_at = self._now
            self._hear(self._hub.reader.news(self._news.pop(0)))
        if self._page and not self._is_dropped:
            self._page.advance(self._now - self._made_at)
        self._made_at, buttons = self._now, Buttons()
        with page_language(self._kept.language):
            screen = self._screen(buttons)
        self._buttons = buttons
        if screen and (shown := msgspec.json.encode(screen)) != self._shown:
            self._shown = shown
            self._transmit(shown.decode())
        if self._is_dropped:
            self._socket.close()

    def _transmit(self, text: str) -> None:
        self._sent_at = self._now
        self._socket.send(text)

    def _screen(self, button: Buttons) -> Screen | None:
        """None while an answer is on its way, so that no screen flashes by."""
        reason = self._entrance.reason
        offline = _(
            "The host cannot be reached. Trying again; your seat is kept. "
            "If this stays, check the Wi-Fi and scan the QR code again."
        )
        screen = Screen(self._kept, self._number, offline)
        if self._is_dropped or reason == "table_failed":
            if reason not in ("replaced", "busy", "table_failed"):
                return None
            words = (
                _("You have taken your seat on another page.")
                if reason == "replaced"
                else rejection_text(reason)
            )
            screen.sheet = Sheet(_("Away"), [Row(words)], [Button("again", _("Back to the table"), "gold")])
            screen.final = True
        elif self._page and self._page.fill(screen, button):
            screen.takes_back = True
            if screen.table:
                screen.seconds = self._countdown.seconds_left(self._now)
        elif not self._kept.token and self._entrance.is_informed:
            screen.sheet = self._entrance.sheet(button)
            screen.takes_back = "close" in button.actions
        else:
            return None
        return screen
