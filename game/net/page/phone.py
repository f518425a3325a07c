"""A phone's stand-in at the host. To the hub it is a guest, and so learns only its seat's view."""

from collections.abc import Callable
from functools import partial

import msgspec

from game.i18n import LANGUAGES, _, page_language
from game.net import protocol as p
from game.net.hub import Hub
from game.net.page.entering import Entrance, claim_sheet, removal_sheet, waiting_sheet
from game.net.page.messages import HEARTBEAT, Begin, Command, Drag, Kept, Press, Screen, Tap, read_command
from game.net.remote_room import PhoneSeat
from game.net.seats import Occupant, Peer
from game.net.updates import from_wire
from game.players import Player
from game.rooms import messages as m
from game.rooms.pace import Pace
from game.table.page_screen import Badge, Button, Buttons, PageTable, Row, Sheet
from game.table.presenter import Presenter
from game.words.rejections import rejection_text

_HEARTBEAT_SECONDS, _ASKING_SECONDS = 0.5, 1.5
# After news, remarks fade and a round plays out, so the screen is made afresh for a while.
_REFRESH_SECONDS, _SETTLING_SECONDS = 0.25, 12.0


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

    def __init__(self, hub: Hub, socket: Peer, reader: p.Reader, pace: Pace) -> None:
        self._hub, self._socket, self._reader, self._pace = hub, socket, reader, pace
        self._news: list[str] = []
        self._peer = _HubsEnd(socket.address, self._news.append, partial(setattr, self, "_is_dropped", True))
        self._kept, self._has_begun, self._is_dropped = Kept(), False, False
        self._entrance = Entrance(self._kept, self.send)
        self._roster: p.Roster | None = None
        self._presenter: Presenter | None = None
        self._removing: tuple[int, Player] | None = None
        self._buttons, self._shown, self._number = Buttons(), b"", 0
        self._now = self._sent_at = self._made_at = self._heard_at = self._ask_at = 0.0
        self._turn_ends: float | None = None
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
                self._number = command.number
                self._obey(command)
        self._show()

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._has_begun and not self._kept.token and self._now >= self._ask_at:
            self._ask_at = self._now + _ASKING_SECONDS
            self._entrance.ask()
        moving = self._now < self._heard_at + _SETTLING_SECONDS or self._turn_ends is not None
        if self._news or self._is_dropped or (moving and self._now >= self._made_at + _REFRESH_SECONDS):
            self._show()
        if self._now >= self._sent_at + _HEARTBEAT_SECONDS:
            self._transmit(HEARTBEAT)

    def _obey(self, command: Command) -> None:
        kept, presenter = self._kept, self._presenter
        match command:
            case Begin() if not self._has_begun:
                self._kept, self._has_begun = command.kept, True
                self._entrance = Entrance(self._kept, self.send)
                self.send(p.HELLO)
                if command.kept.token:
                    self.send(p.Return(command.kept.token))
            case Press() if action := self._buttons.actions.get(command.name):
                kept.name = command.fields.get("name", kept.name)
                kept.character = command.fields.get("character", kept.character)
                self._entrance.typed_code, self._ask_at = command.fields.get("code", ""), self._now
                self._press(command, action)
            case Tap() if presenter:
                presenter.tap(command.card)
            case Drag() if presenter:
                presenter.drag(command.cards, on=command.on)

    def _press(self, command: Press, action: Callable[[], object]) -> None:
        """An action answers the screen that the reader saw, which may be older than the last one sent."""
        if self._presenter:
            self._presenter.client.answering = command.moment
        with page_language(self._kept.language):
            action()

    def _hear(self, news: p.News) -> None:
        roster, occupant = self._roster, self._hub.occupant_of(self._peer)
        match news:
            case p.Seated():
                self._kept.code, self._kept.token = news.code, news.token
            case p.Roster() if self._kept.token:
                self._roster = news
                if not news.started:
                    self._presenter = None
            case p.Update() if roster and occupant:
                self._turn_ends = None if news.seconds is None else self._now + news.seconds
                self._take(from_wire(roster.terms.game.wire, news, roster.seat), roster, occupant)
            case p.Refused() if roster and occupant and occupant.phone_seat:
                occupant.phone_seat.inbox.append(
                    m.Refused(roster.terms.game.wire.refusal.decode(news.refusal))
                )
            case p.Rejected(reason="removed"):
                self._forget_seat()
                self._entrance.hear(news)
            case _ if roster is None or self._is_dropped:
                self._entrance.hear(news)

    def _take(self, update: m.Update, roster: p.Roster, occupant: Occupant) -> None:
        seat = occupant.phone_seat = occupant.phone_seat or PhoneSeat(roster, update, self._pace.settings)
        seat.inbox.append(update)
        if self._presenter is None:
            seat.send = self.send
            self._presenter = roster.terms.game.presenter(seat.controller, roster.terms.game.calls)
            self._presenter.leave = self._leave
            # Whatever happened before the page opened is not played out again.
            self._presenter.advance(0)
            self._presenter.advance(_SETTLING_SECONDS)

    def _leave(self) -> None:
        self.send(p.Leave())
        self._kept.code = ""
        self._forget_seat()

    def _forget_seat(self) -> None:
        self._kept.token, self._removing, self._ask_at = "", None, self._now
        self._roster = self._presenter = self._turn_ends = None
        self._entrance = Entrance(self._kept, self.send)

    def _show(self) -> None:
        while self._news:
            self._heard_at = self._now
            self._hear(self._reader.news(self._news.pop(0)))
        if self._presenter and not self._is_dropped:
            self._presenter.advance(self._now - self._made_at)
        self._made_at, buttons = self._now, Buttons()
        with page_language(self._kept.language):
            screen = self._screen(buttons)
        if screen:
            self._buttons = buttons
            if (shown := msgspec.json.encode(screen)) != self._shown:
                self._shown = shown
                self._transmit(shown.decode())
        if self._is_dropped:
            self._socket.close()

    def _transmit(self, text: str) -> None:
        self._sent_at = self._now
        self._socket.send(text)

    def _screen(self, button: Buttons) -> Screen | None:
        """None while an answer is on its way, so that no screen flashes by."""
        roster, presenter, reason = self._roster, self._presenter, self._entrance.reason
        screen = Screen(
            self._kept, self._number, _("The host cannot be reached. Trying again; your seat is kept.")
        )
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
        elif roster and presenter:
            presenter.is_owner, presenter.is_ready = roster.owner == roster.seat, roster.is_ready
            screen.moment = presenter.client.state.moment
            screen.table = self._table(button, roster, presenter)
            screen.sheet = presenter.sheet(button)
            screen.seconds = None if self._turn_ends is None else max(0, round(self._turn_ends - self._now))
        elif roster and not roster.started:
            screen.sheet = waiting_sheet(
                button,
                roster,
                self.send,
                button("leave", _("Leave"), self._leave, "paper"),
                self._ask_to_remove,
            )
            screen.sheet.rows = [*screen.sheet.rows, self._preferences(button)]
        elif not self._kept.token and self._entrance.is_informed:
            screen.sheet = self._entrance.sheet(button)
            screen.sheet.rows = [*screen.sheet.rows, self._preferences(button)]
        else:
            return None
        if roster and self._removing and not roster.may_remove(*self._removing):
            self._removing = None
        if roster and self._removing and not screen.final:
            cancel = partial(setattr, self, "_removing", None)
            screen.sheet = removal_sheet(button, roster, self._removing[0], self.send, cancel)
        if roster and roster.claimed is not None and roster.owner == roster.seat and not screen.final:
            screen.sheet = claim_sheet(button, roster, roster.claimed, self.send)
        return screen

    def _ask_to_remove(self, seat: int) -> None:
        self._removing = (seat, self._roster.chairs[seat].player) if self._roster else None

    def _table(self, button: Buttons, roster: p.Roster, presenter: Presenter) -> PageTable:
        table = presenter.table(button)
        table.tools = [*table.tools, button("menu", _("Menu"), presenter.opener(self._menu))]
        for seat, shown in zip(presenter.seats_round, table.seats, strict=True):
            if not roster.chairs[seat].present:
                shown.badges = [Badge(_("Away"), "grey"), *shown.badges]
        if presenter.client.state.save_failure:
            table.note = _("The host cannot save the match. You can keep playing.")
        return table

    def _preferences(self, button: Buttons) -> Row:
        kept = self._kept
        other = next(code for code in LANGUAGES if code != kept.language)
        return Row(
            buttons=[
                button("language", LANGUAGES[other], partial(setattr, kept, "language", other), "paper"),
                button(
                    "large",
                    _("Large print"),
                    partial(setattr, kept, "large", not kept.large),
                    "on" if kept.large else "paper",
                ),
            ]
        )

    def _menu(self, button: Buttons) -> Sheet:
        presenter, roster = self._presenter, self._roster
        assert presenter is not None and roster is not None
        leave = button("ask_leave", _("Leave the table"), presenter.opener(self._leaving), "paper")
        remove = button("people", _("Remove a player"), presenter.opener(self._people), "paper")
        rows = [
            *(Row(buttons=[each]) for each in presenter.menu_buttons(button)),
            *[Row(buttons=[remove])] * bool(roster.removable),
            self._preferences(button),
            Row(buttons=[leave]),
            Row(note=f"{roster.terms.text} · " + _("Room code") + f" {self._kept.code}"),
        ]
        return Sheet(
            _("Menu"), rows, [button("close", _("Back to the game"), presenter.opener(None), "gold")]
        )

    def _people(self, button: Buttons) -> Sheet:
        presenter, roster = self._presenter, self._roster
        assert presenter is not None and roster is not None
        rows = []
        for seat in roster.removable:
            rows.append(row := presenter.seat_row(seat))
            ask = partial(presenter.close_and, partial(self._ask_to_remove, seat))
            row.buttons = [button(f"remove:{seat}", _("Remove"), ask, "paper")]
        return Sheet(_("Remove a player"), rows, [presenter.back_button(button)])

    def _leaving(self, button: Buttons) -> Sheet:
        assert self._presenter is not None
        words = _("The computer will play your seat. To come back, scan the code again and ask for it.")
        buttons = [self._presenter.back_button(button), button("leave", _("Leave"), self._leave, "gold")]
        return Sheet(_("Leave the table"), [Row(words)], buttons)
