"""What a phone is doing at a table. Its seat keeps this, so that it outlives each connection."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import msgspec

from game.i18n import _
from game.net import protocol as p
from game.net import roster_words as words
from game.net.page.messages import Kept, Screen
from game.net.page.phone_room import PhoneRoom
from game.net.page.preferences import preferences_row
from game.net.page.table_sheets import TableSheets
from game.net.updates import from_wire
from game.plugin import Games
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.rooms.coaching import Coaching
from game.rooms.thinking import Thinker
from game.settings import Settings
from game.table.controller import Draft
from game.table.page_screen import Badge, Button, Buttons, OpenSheet, PageTable, Row, Sheet
from game.table.presenter import Presenter

# Long enough for remarks to fade and a round to play out.
SETTLING_SECONDS = 12.0


class Line(NamedTuple):
    """The connection that a page is on just now. `address` is the page's own."""

    kept: Kept
    address: str
    send: Callable[[p.Request], None]
    leave: Callable[[], None]


class SeatPage:
    _line: Line

    def __init__(self, games: Games, settings: Settings, thinker: Thinker) -> None:
        self._settings, self._thinker = settings, thinker
        self._sheets = TableSheets(games, self.send)
        self.sheets: OpenSheet = self._sheets
        self.inbox: list[m.Update | m.Refused] = []
        self.presenter: Presenter | None = None
        self._has_roster = self._is_behind = self._was_refused = self._was_stopped = False

    def connect(self, line: Line) -> None:
        self._line, self._is_behind = line, True

    def send(self, request: p.Request) -> None:
        self._line.send(request)

    @property
    def _roster(self) -> p.Roster:
        return self._sheets.roster

    def hear(self, news: p.News) -> None:
        match news:
            case p.Roster():
                self._take_roster(news)
            case p.Update():
                self.inbox.append(from_wire(self._roster.terms.game.wire, news, self._roster.seat))
                self.presenter = self.presenter or self._new_presenter()
            case p.Refused():
                self.inbox.append(m.Refused(self._roster.terms.game.wire.refusal.decode(news.refusal)))
            case p.Rejected(reason="not_granted"):
                self._was_refused = True

    def _take_roster(self, roster: p.Roster) -> None:
        earlier = self._roster if self._has_roster else roster
        self._sheets.roster, self._has_roster = roster, True
        if (earlier.match, earlier.started) != (roster.match, roster.started) or (
            roster.started and earlier.seat != roster.seat
        ):
            self._was_stopped = self.presenter is not None and not (
                roster.started or self.presenter.is_match_over
            )
            self.presenter = self.sheets.maker = None
            self.inbox, self._was_refused, self._line.kept.draft = [], False, ""

    def _new_presenter(self) -> Presenter:
        game = self._roster.terms.game
        room = PhoneRoom(self, self._roster.seat, Coaching(game, self._thinker))
        presenter = game.presenter(game.controller(TableClient(room), self._settings), game.calls, self)
        if self._is_behind:
            self._catch_up(presenter)
            # The host may have restarted.
            with contextlib.suppress(*p.MALFORMED):
                position, draft = msgspec.json.decode(self._line.kept.draft, type=tuple[str, Draft])
                if position == self._position(presenter):
                    presenter.controller.restore(draft)
        return presenter

    def _catch_up(self, presenter: Presenter) -> None:
        """Whatever happened while the page was away is not played out again."""
        presenter.advance(0)
        presenter.advance(SETTLING_SECONDS)

    def _position(self, presenter: Presenter) -> str:
        view = presenter.view
        return f"{self._roster.match}/{view.deal_number}/{view.phase}"

    def advance(self, seconds: float) -> None:
        is_behind, self._is_behind = self._is_behind, False
        if presenter := self.presenter:
            presenter.controller.has_coach = (
                sum(it.player.is_person and not it.left for it in self._roster.chairs) == 1
            )
            self._catch_up(presenter) if is_behind else presenter.advance(seconds)
            draft = presenter.controller.draft()
            self._line.kept.draft = (
                msgspec.json.encode((self._position(presenter), draft)).decode() if any(draft) else ""
            )

    @property
    def is_owner(self) -> bool:
        return self._roster.is_owner

    @property
    def waiting_text(self) -> str:
        is_between_deals = self._roster.is_ready and not (self.presenter and self.presenter.is_match_over)
        return words.waiting_text(self._roster) if is_between_deals else ""

    @property
    def reminder_text(self) -> str:
        return words.reminder_text(self._roster)

    def ending_buttons(self, button: Buttons) -> list[Button]:
        again = button("again", _("Play again"), partial(self.send, p.PlayAgain()), "gold")
        return [self._leave_button(button), again]

    def fill(self, screen: Screen, button: Buttons) -> bool:
        """Says whether there is anything to show yet. Only the sheet's buttons work while there is one."""
        presenter, sheets = self.presenter, self._sheets
        if not self._has_roster or (self._roster.started and presenter is None):
            return False
        screen.sheet = sheets.question(button) or (sheets.maker and sheets.maker(button))
        if presenter:
            screen.sheet = screen.sheet or presenter.sheet(button)
            screen.table = self._table(Buttons() if screen.sheet else button, presenter)
            screen.moment = presenter.client.state.moment
        elif screen.sheet is None:
            buttons = self._invite_button(button), self._leave_button(button)
            screen.sheet = sheets.waiting_room(button, *buttons, preferences_row(button, self._line.kept))
            if self._was_stopped and not self._roster.is_owner:
                screen.sheet.rows = [Row(words.stopped_text(self._roster), lit=True), *screen.sheet.rows]
        return True

    def _table(self, button: Buttons, presenter: Presenter) -> PageTable:
        roster, table = self._roster, presenter.table(button)
        table.tools = [
            *table.tools,
            button("menu", _("Menu"), self.sheets.opener(partial(self._menu, presenter))),
        ]
        for seat, shown in zip(presenter.seats_round, table.seats, strict=True):
            if not roster.chairs[seat].present:
                shown.badges = [Badge(_("Away"), "grey"), *shown.badges]
        if own := roster.watchers.get(roster.seat):
            table.goal = words.watching_text(roster, was_refused=self._was_refused)
            others = [it for it in table.buttons if not it.disabled]
            table.buttons = [self._seat_button(button, own), *others]
        elif any(
            it.seat == m.SITTING_OUT and not (it.chair.present or it.chair.phone) for it in roster.onlookers
        ):
            table.note = table.note or _("The computer has left this table. If it shows another, scan again.")
        table.prompt = words.standstill_text(roster) or table.prompt
        if presenter.client.state.save_failure:
            table.note = _("The host cannot save the match. You can keep playing.")
        return table

    def _seat_button(self, button: Buttons, own: p.Onlooker) -> Button:
        self._was_refused &= own.wants is None
        if own.wants is None:
            return button(
                "ask_seat", _("Ask for a seat"), self.sheets.opener(self._sheets.open_seats), "gold"
            )
        return button("only_watch", _("Just watch"), partial(self.send, p.Sit(own.seat)))

    def _invite_button(self, button: Buttons) -> Button:
        code = self._line.kept.code
        invitation = partial(self._sheets.invitation, code, f"{self._line.address}?{code}")
        return button("invite", _("Invite friends"), self.sheets.opener(invitation))

    def _leave_button(self, button: Buttons) -> Button:
        return button("ask_leave", _("Leave"), self.ask_to_leave, "paper")

    def _menu(self, presenter: Presenter, button: Buttons) -> Sheet:
        roster = self._roster
        buttons = [
            *presenter.menu_buttons(button),
            *presenter.own_buttons(button),
            self._invite_button(button),
        ]
        if roster.is_owner:
            buttons.append(
                button("stop_match", _("Change the game"), self.sheets.opener(self._stopping), "paper")
            )
        if roster.removable:
            buttons.append(
                button("people", _("Remove a player"), self.sheets.opener(self._sheets.people), "paper")
            )
        buttons.append(button("ask_leave", _("Leave the table"), self.ask_to_leave, "paper"))
        facts = (roster.terms.text, _("Room code") + f" {self._line.kept.code}", words.watchers_text(roster))
        rows = [
            *(Row(buttons=buttons[at : at + 2]) for at in range(0, len(buttons), 2)),
            preferences_row(button, self._line.kept),
            Row(note=" · ".join(filter(None, facts))),
        ]
        return Sheet(
            _("Menu"), rows, [button("close", _("Back to the game"), self.sheets.opener(None), "gold")]
        )

    def _stopping(self, button: Buttons) -> Sheet:
        stop = self.sheets.close_and(partial(self.send, p.StopMatch()))
        buttons = [
            button("stop", _("Stop the match"), stop, "paper"),
            button("close", _("Back to the game"), self.sheets.opener(None), "gold"),
        ]
        return Sheet(_("Change the game"), [Row(words.stopping_text())], buttons)

    def ask_to_leave(self) -> None:
        self.sheets.maker = self._leaving

    def _leaving(self, button: Buttons) -> Sheet:
        roster = self._roster
        if roster.started and roster.seat >= 0:
            text = _("Your seat is kept, and the computer plays it. To come back, open this page again.")
        else:
            text = _("To come back, scan the QR code or type the room code, {code}.").format(
                code=self._line.kept.code
            )
        leave = self.sheets.close_and(lambda: self._line.leave())
        buttons = [
            button("leave", _("Leave"), leave, "paper"),
            button("close", _("Stay"), self.sheets.opener(None), "gold"),
        ]
        return Sheet(_("Leave the table?"), [Row(text)], buttons)
