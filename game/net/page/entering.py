"""A phone's way to a seat: finding the table, giving a name, asking for a seat back, and the waiting room."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.looks import CHARACTERS
from game.net import protocol as p
from game.net.page.messages import Kept
from game.players import MAX_NAME_LENGTH, cast
from game.table.page_screen import Button, Buttons, Form, Row, Sheet
from game.words import wording
from game.words.rejections import claim_text, rejection_text, removal_text

Send = Callable[[p.Request], None]


class Entrance:
    """Before the page has a seat. `reason` is why the host last turned it down."""

    def __init__(self, kept: Kept, send: Send) -> None:
        self._kept, self._send = kept, send
        self.typed_code = self.reason = ""
        self._tables: tuple[p.Listing, ...] | None = None
        self._table: p.TableInfo | None = None
        self._is_claiming = False

    def ask(self) -> None:
        self._send(p.AskTable(self._kept.code) if self._kept.code else p.ListTables())

    def hear(self, news: p.News) -> None:
        kept = self._kept
        if isinstance(news, p.TableInfo):
            self._table = news
        elif isinstance(news, p.Tables):
            self._tables = news.tables
            if len(news.tables) == 1 and not (news.may_open or self.reason):
                kept.code = news.tables[0].code
        elif isinstance(news, p.Rejected):
            self.reason, self._is_claiming = news.reason, False
            if news.reason in ("no_seat", "malformed"):
                kept.token = ""
            elif news.reason in ("wrong_code", "too_many_tries"):
                kept.code, self._table = "", None

    @property
    def is_informed(self) -> bool:
        return (self._table if self._kept.code else self._tables) is not None

    def _go_to(self, code: str) -> None:
        self._kept.code, self._table, self.reason = code, None, ""

    def _try_code(self) -> None:
        if len(code := "".join(str(int(it)) for it in self.typed_code if it.isdecimal())) == p.CODE_DIGITS:
            self._go_to(code)
        else:
            self.reason = "short_code"

    def _claim(self, seat: int) -> None:
        self._is_claiming, self.reason = True, ""
        self._send(p.Claim(self._kept.code, seat))

    def sheet(self, button: Buttons) -> Sheet:
        sheet = self._table_sheet(button, self._table) if self._table else self._finding_sheet(button)
        if self.reason:
            sheet.alarm = (
                _("A room code has six digits.")
                if self.reason == "short_code"
                else rejection_text(self.reason)
            )
        return sheet

    def _finding_sheet(self, button: Buttons) -> Sheet:
        rows = [
            Row(
                _("{name}'s table").format(name=wording.player_name(it.people, 0)),
                note=it.terms.text,
                character=cast(it.people)[0],
                buttons=[button(f"table:{at}", _("Join"), partial(self._go_to, it.code), "gold")],
            )
            for at, it in enumerate(self._tables or ())
        ]
        join = button("find", _("Join by room code"), self._try_code, "gold")
        return Sheet(_("Which table?"), rows, [join], form=Form(code=_("Room code")))

    def _table_sheet(self, button: Buttons, table: p.TableInfo) -> Sheet:
        kept, players = self._kept, tuple(chair.player for chair in table.chairs)
        if self._is_claiming:
            return Sheet(
                _("Asking for your seat"),
                [Row(_("The person who opened the table has been asked. They must say yes."))],
            )
        rows = [
            Row(
                wording.player_name(players, seat),
                note=_("Is away. Is that you?"),
                character=cast(players)[seat],
                buttons=[button(f"claim:{seat}", _("That's me"), partial(self._claim, seat), "gold")],
            )
            for seat, chair in enumerate(table.chairs)
            if not chair.present
        ]
        if table.started or all(player.is_person for player in players):
            other = button("other", _("Another table"), partial(self._go_to, ""), "paper")
            return Sheet(
                _("Play has begun") if table.started else _("The table is full"),
                [Row(note=table.terms.text), *rows],
                [other],
            )
        worn = {player.character for player in players if player.is_person}
        animals = {it: wording.animal_name(it) for it in CHARACTERS if it not in worn}
        form = Form(
            name=_("Your name"), animal=_("Your animal"), animals=animals, longest_name=MAX_NAME_LENGTH
        )
        sit = button(
            "join", _("Sit down"), lambda: self._send(p.Join(kept.code, kept.name, kept.character)), "gold"
        )
        return Sheet(_("Take a seat at the table"), [*rows, Row(note=table.terms.text)], [sit], form=form)


def waiting_sheet(
    button: Buttons, roster: p.Roster, send: Send, leave: Button, ask_to_remove: Callable[[int], None]
) -> Sheet:
    terms, players = roster.terms, roster.players
    rows = [Row(note=terms.text)]
    for seat, chair in enumerate(roster.chairs):
        side = terms.game.side_of(terms.setup, seat)
        team = "" if side is None else wording.team_name(side)
        if chair.player.is_person:
            state = _("Is ready") if chair.ready else _("Not ready") if chair.present else _("Away")
            note = " · ".join(filter(None, (team, state)))
            rows.append(
                Row(
                    wording.player_name(players, seat),
                    note=note,
                    character=cast(players)[seat],
                    lit=seat == roster.seat,
                    buttons=[button(f"remove:{seat}", _("Remove"), partial(ask_to_remove, seat), "paper")]
                    if seat in roster.removable
                    else [],
                )
            )
        else:
            move = button(f"sit:{seat}", _("Move here"), partial(send, p.Sit(seat)), "paper")
            rows.append(Row(_("Empty seat"), note=team, buttons=[move]))
    rows.append(Row(note=_("The match starts when everyone here is ready. Computers take the empty seats.")))
    label, style = (_("Wait for me"), "paper") if roster.is_ready else (_("I'm ready"), "gold")
    return Sheet(
        _("Waiting room"),
        rows,
        [leave, button("ready", label, partial(send, p.Ready(not roster.is_ready)), style)],
    )


def claim_sheet(button: Buttons, roster: p.Roster, seat: int, send: Send) -> Sheet:
    name = wording.player_name(roster.players, seat)
    buttons = [
        button("no", _("Refuse"), partial(send, p.Grant(seat, on=False)), "paper"),
        button("grant", _("Give it back"), partial(send, p.Grant(seat, on=True)), "gold"),
    ]
    return Sheet(_("Give the seat back?"), [Row(claim_text(name))], buttons)


def removal_sheet(
    button: Buttons, roster: p.Roster, seat: int, send: Send, cancel: Callable[[], None]
) -> Sheet:
    name = wording.player_name(roster.players, seat)
    buttons = [
        button("no", _("Cancel"), cancel, "gold"),
        button("remove", _("Remove"), partial(send, p.Remove(seat)), "paper"),
    ]
    return Sheet(_("Remove a player"), [Row(removal_text(name, started=roster.started))], buttons)
