"""A phone's way to a table: finding or opening one, giving a name, watching, and asking for a seat back."""

from collections.abc import Callable, Collection
from functools import partial

from game.i18n import _
from game.looks import CHARACTERS
from game.net import protocol as p
from game.net.page.messages import Kept
from game.net.page.preferences import preferences_row
from game.net.page.terms_sheet import TermsSheet
from game.net.roster_words import name_at, no_owner_text
from game.net.seats import seat_answer, seat_id
from game.net.shuffling import digest_of, fresh_value
from game.players import MAX_NAME_LENGTH, cast
from game.plugin import GamePlugin, Games
from game.table.page_screen import Button, Buttons, Form, OpenSheet, Row, Sheet
from game.words import wording
from game.words.rejections import rejection_text


def _name_form(worn: Collection[str] = ()) -> Form:
    animals = {it: wording.animal_name(it) for it in CHARACTERS if it not in worn}
    return Form(
        name=_("Your name"),
        animal=_("Your animal") if animals else "",
        animals=animals,
        longest_name=MAX_NAME_LENGTH,
    )


class Entrance:
    """Before the page has a seat. `reason` is why the host last turned it down.

    Someone who `plays_alone` needs no waiting room.
    """

    def __init__(self, kept: Kept, send: Callable[[p.Request], None], games: Games) -> None:
        self._kept, self._send, self._games, self._sheets = kept, send, games, OpenSheet()
        self.typed_code = self.reason = ""
        self.plays_alone = False
        self._tables: p.Tables | None = None
        self._table: p.TableInfo | None = None
        self._is_claiming = False
        self._looked_for: dict[str | None, tuple[str, str]] = {}
        self._held: dict[str, str] = {}

    def look_for_seats(self, tokens: dict[str, str]) -> None:
        """Which of the browser's tokens, given by room code, still have a seat."""
        for code, token in tokens.items():
            digest, nonce = digest_of(token), fresh_value()
            self._looked_for[seat_answer(digest, nonce)] = code, token
            self._send(p.FindSeat(seat_id(digest), nonce))

    def ask(self) -> None:
        self._send(p.AskTable(self._kept.code) if self._kept.code else p.ListTables())

    def hear(self, news: p.News) -> None:
        kept = self._kept
        match news:
            case p.TableInfo() if news.code == kept.code:
                self._table = news
                if self.reason == "no_seat":
                    # The table is open, and its sheet says how to join it.
                    self.reason = ""
            case p.Tables():
                self._tables = news
                if len(news.tables) == 1 and not (news.may_open or self.reason or self._held):
                    kept.code = news.tables[0].code
            case p.SeatFound() if news.answer in self._looked_for:
                self._held.update([self._looked_for[news.answer]])
            case p.Rejected():
                self._turned_down(news.reason)

    def _turned_down(self, reason: str) -> None:
        has_closed = reason == "wrong_code" and (self.reason == "no_seat" or self._table is not None)
        self.reason = (
            "no_seat" if has_closed else "claim_waits" if reason == "busy" and self._is_claiming else reason
        )
        self._is_claiming = self.plays_alone = False
        if reason in ("no_seat", "malformed"):
            self._kept.token = ""
            self._held.pop(self._kept.code, None)
        elif reason in ("wrong_code", "closed") or (reason == "too_many_tries" and self._table is None):
            self._kept.code, self._table = "", None

    @property
    def is_informed(self) -> bool:
        return (self._table if self._kept.code else self._tables) is not None

    def _go_to(self, code: str) -> None:
        self._kept.code, self._table, self.reason = code, None, ""
        if not code:
            self._sheets.maker = None
        if token := self._held.get(code):
            self._kept.token = token
            self._send(p.Return(token))

    def _try_code(self) -> None:
        if len(code := "".join(str(int(it)) for it in self.typed_code if it.isdecimal())) == p.CODE_DIGITS:
            self._go_to(code)
        else:
            self.reason = "short_code"

    def sheet(self, button: Buttons) -> Sheet:
        if self._table:
            sheet = (
                self._claiming_sheet(button, self._table)
                if self._is_claiming
                else self._table_sheet(button, self._table)
            )
        elif self._sheets.maker:
            sheet = self._sheets.maker(button)
        else:
            sheet = (
                self._server_sheet(button)
                if self._tables and self._tables.may_open
                else self._code_sheet(button)
            )
        if self.reason:
            sheet.alarm = {
                "short_code": _("A room code has six digits."),
                "claim_waits": _(
                    "Someone else is asking for a seat. Try again when they have had their answer."
                ),
            }.get(self.reason) or rejection_text(self.reason)
        return sheet

    def _table_rows(self, button: Buttons) -> list[Row]:
        """The reader's own seats, and the tables that anyone may join."""
        rows = [
            Row(
                _("Your seat is waiting"),
                note=_("Room code") + f" {code}",
                buttons=[button(f"return:{code}", _("Go back"), partial(self._go_to, code), "gold")],
                lit=True,
            )
            for code in self._held
        ]
        for listing in self._tables.tables if self._tables else ():
            if listing.people and listing.code not in self._held:
                title = _("{name}'s table").format(name=wording.player_name(listing.people, 0))
                join = button(f"table:{listing.code}", _("Join"), partial(self._go_to, listing.code), "gold")
                rows.append(
                    Row(title, note=listing.terms.text, character=cast(listing.people)[0], buttons=[join])
                )
        return rows

    def _code_sheet(self, button: Buttons) -> Sheet:
        back = [self._back(button)] if self._sheets.maker else []
        rows = [] if back else [*self._table_rows(button), preferences_row(button, self._kept)]
        advice = Row(note=_("Ask someone at the table for its room code, or scan its QR code."))
        join = button("find", _("Join by room code"), self._try_code, "gold")
        return Sheet(_("Which table?"), [advice, *rows], [*back, join], form=Form(code=_("Room code")))

    def _opener(self, maker: Callable[[Buttons], Sheet] | None) -> Callable[[], None]:
        def activate() -> None:
            self._sheets.maker, self.reason = maker, ""

        return activate

    def _back(self, button: Buttons) -> Button:
        return button("close", _("Back"), self._opener(None), "paper")

    def _server_sheet(self, button: Buttons) -> Sheet:
        first = next(iter(self._games.values()))
        usual = p.Terms(first, first.usual_setup(), listed=False)
        alone = partial(self._alone_sheet, TermsSheet(usual, self._games, alone=True))
        opening = partial(self._opening_sheet, TermsSheet(usual, self._games))
        ways = [
            button("alone", _("Play against the computer"), self._opener(alone), "gold"),
            button("open", _("Open a table for friends"), self._opener(opening)),
            button("code", _("Join by room code"), self._opener(self._code_sheet)),
        ]
        for name, game in self._games.items():
            naming = partial(self._naming_sheet, partial(self._quick_match, game))
            ways.append(
                button(
                    f"quick:{name}", _("Quick match: {game}").format(game=game.title), self._opener(naming)
                )
            )
        tables, way_rows = self._table_rows(button), [Row(buttons=[way]) for way in ways]
        own, others = tables[: len(self._held)], tables[len(self._held) :]
        return Sheet(_("Let's play"), [*own, *way_rows, preferences_row(button, self._kept), *others])

    def _alone_sheet(self, choosing: TermsSheet, button: Buttons) -> Sheet:
        def start() -> None:
            self.plays_alone = True
            self._open(choosing.terms)

        return choosing.sheet(
            button,
            _("Play against the computer"),
            lambda: [self._back(button), button("start", _("Start"), start, "gold")],
        )

    def _opening_sheet(self, choosing: TermsSheet, button: Buttons) -> Sheet:
        naming = self._opener(partial(self._naming_sheet, partial(self._open, choosing.terms)))
        return choosing.sheet(
            button,
            _("Open a table for friends"),
            lambda: [self._back(button), button("start", _("Open the table"), naming, "gold")],
        )

    def _naming_sheet(self, then: Callable[[], None], button: Buttons) -> Sheet:
        buttons = [self._back(button), button("join", _("Sit down"), then, "gold")]
        return Sheet(_("Take a seat at the table"), [], buttons, form=_name_form())

    def _open(self, terms: p.Terms) -> None:
        self._send(p.Open(terms, self._kept.name, self._kept.character))

    def _quick_match(self, game: GamePlugin) -> None:
        """The fullest table of that game, or else a new one that others can find."""
        listed = (it for it in (self._tables.tables if self._tables else ()) if it.code not in self._held)
        if found := max(
            (it for it in listed if it.terms.game is game), key=lambda it: len(it.people), default=None
        ):
            self._join(p.Join, found.code)
        else:
            self._open(p.Terms(game, game.usual_setup()))

    def _join(self, request: type[p.Join], code: str) -> None:
        self._send(request(code, self._kept.name, self._kept.character))

    def _claim(self, seat: int) -> None:
        self._is_claiming, self.reason = True, ""
        self._send(p.Claim(self._kept.code, seat))
        self.ask()

    def _withdraw_claim(self) -> None:
        self._is_claiming = False
        self._send(p.Leave())

    def _claiming_sheet(self, button: Buttons, table: p.TableInfo) -> Sheet:
        words = no_owner_text()
        if table.owner is not None:
            words = _("Waiting for {name} to agree.").format(name=name_at(table, table.owner))
        rows = [Row(words), Row(note=_("Show them this number. Their screen has it too."))]
        cancel = button("close", _("Cancel"), self._withdraw_claim, "paper")
        return Sheet(_("Asking for your seat"), rows, [cancel], number=str(table.claim_number or ""))

    def _table_sheet(self, button: Buttons, table: p.TableInfo) -> Sheet:
        players = tuple(chair.player for chair in table.chairs)
        rows = [
            Row(
                name_at(table, seat),
                note=_("Is away. Is that you?"),
                character=cast(players)[seat],
                buttons=[button(f"claim:{seat}", _("That's me"), partial(self._claim, seat), "gold")],
            )
            for seat, chair in enumerate(table.chairs)
            if not chair.present
        ]
        if table.started:
            title, advice = _("Play has begun"), _("You can watch, and ask for a computer's seat.")
        elif all(player.is_person for player in players):
            title, advice = _("The table is full"), _("You can watch, and play when a seat is free.")
        else:
            title, advice = _("Take a seat at the table"), ""
        join = (
            button("watch", _("Watch"), partial(self._join, p.Watch, table.code), "gold")
            if advice
            else button("join", _("Sit down"), partial(self._join, p.Join, table.code), "gold")
        )
        other = [button("other", _("Another table"), partial(self._go_to, ""), "paper")] if advice else []
        worn = cast(players) if table.started else [it.character for it in players if it.is_person]
        rows += [Row(note=table.terms.text), preferences_row(button, self._kept)]
        form = _name_form(worn)
        form.after_rows = sum(not chair.present for chair in table.chairs)
        return Sheet(title, rows, [*other, join], form=form, status=advice)
