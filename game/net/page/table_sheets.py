"""A phone's sheets about the table and its people, whatever the game."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.i18n import _
from game.net import protocol as p
from game.net import roster_words as words
from game.net.page.terms_sheet import TermsSheet
from game.plugin import Games
from game.rooms.messages import SITTING_OUT
from game.table.page_screen import Button, Buttons, Invitation, OpenSheet, Row, Sheet
from game.words import wording


@lru_cache(maxsize=64)
def _qr_code(link: str) -> tuple[str, ...]:
    # Most hosts never need it.
    import segno

    return tuple("".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix)


class TableSheets(OpenSheet):
    """`roster` is kept up to date by its owner, since a sheet stays open while people come and go."""

    roster: p.Roster

    def __init__(self, games: Games, send: Callable[[p.Request], None]) -> None:
        self._games, self._send = games, send

    def _sender(self, request: p.Request) -> Callable[[], None]:
        return self.close_and(partial(self._send, request))

    def _person(self, seat: int, note: str = "") -> Row:
        roster = self.roster
        name = words.name_at(roster, seat)
        return Row(name, note=note, character=words.character_at(roster, seat), lit=seat == roster.seat)

    def _remove_buttons(self, button: Buttons, seat: int) -> list[Button]:
        chair = self.roster.chair_of(seat)
        if chair is None or seat not in self.roster.removable:
            return []
        return [
            button(f"remove:{seat}", _("Remove"), self.opener(partial(self._removal, seat, chair)), "paper")
        ]

    def _removal(self, seat: int, chair: p.Chair, button: Buttons) -> Sheet:
        if not self.roster.may_remove(seat, chair.player):
            return Sheet(
                _("Remove a player"), [Row(_("They have left that seat."))], [self.back_button(button)]
            )
        buttons = [
            button("close", _("Cancel"), self.opener(None), "gold"),
            button("remove", _("Remove"), self._sender(p.Remove(seat)), "paper"),
        ]
        return Sheet(_("Remove a player"), [Row(words.removal_text(self.roster, seat))], buttons)

    def people(self, button: Buttons) -> Sheet:
        rows = []
        for seat in self.roster.removable:
            rows.append(row := self._person(seat, _("Watching") if seat in p.WATCHERS else ""))
            row.buttons = self._remove_buttons(button, seat)
        return Sheet(
            _("Remove a player"), rows or [Row(_("Nobody else is at the table."))], [self.back_button(button)]
        )

    def waiting_room(self, button: Buttons, invite: Button, leave: Button, preferences: Row) -> Sheet:
        roster = self.roster
        ways = [invite]
        if roster.is_owner:
            terms = self.opener(partial(self._terms, TermsSheet(roster.terms, self._games)))
            ways.insert(0, button("terms", _("Change the game"), terms))
        rows = [Row(note=roster.terms.text), *(Row(buttons=[way]) for way in ways)]
        rows += (self._chair_row(button, seat) for seat in range(len(roster.chairs)))
        for seat in roster.watchers:
            rows.append(row := self._person(seat, _("Watching")))
            row.buttons = self._remove_buttons(button, seat)
        answers = [leave]
        if roster.seat not in p.WATCHERS:
            is_last = roster.is_owner and roster.awaited == (roster.seat,)
            label = _("Wait for me") if roster.ready else _("Start") if is_last else _("I'm ready")
            answers.append(
                button(
                    "ready",
                    label,
                    self._sender(p.Ready(not roster.ready)),
                    "paper" if roster.ready else "gold",
                )
            )
        status = words.start_text(roster)
        rows += [preferences] if status else [Row(note=words.how_it_starts()), preferences]
        return Sheet(_("Waiting room"), rows, answers, status=status)

    def _chair_row(self, button: Buttons, seat: int) -> Row:
        roster, chair = self.roster, self.roster.chairs[seat]
        side = roster.terms.game.side_of(roster.terms.setup, seat)
        team = "" if side is None else wording.team_name(side)
        if not chair.player.is_person:
            label, style = (_("Sit down"), "gold") if roster.seat < 0 else (_("Move here"), "paper")
            return Row(
                _("Empty seat"),
                note=team,
                buttons=[button(f"sit:{seat}", label, self._sender(p.Sit(seat)), style)],
            )
        state = _("Is ready") if chair.ready else _("Not ready") if chair.present else _("Away")
        row = self._person(seat, " · ".join(filter(None, (team, state))))
        row.buttons = self._remove_buttons(button, seat)
        if seat == roster.seat and roster.watchers and not roster.open_seats:
            make_way = self._sender(p.Sit(SITTING_OUT if roster.is_owner else p.WATCHERS[0]))
            row.buttons = [button("sit_out", _("Sit out"), make_way, "paper")]
        return row

    def _terms(self, choosing: TermsSheet, button: Buttons) -> Sheet:
        def answers() -> list[Button]:
            return [
                self.back_button(button),
                button("start", _("OK"), self._sender(p.SetTerms(choosing.terms)), "gold"),
            ]

        return choosing.sheet(button, _("Change the game"), answers)

    def invitation(self, code: str, link: str, button: Buttons) -> Sheet:
        invitation = Invitation(link, _qr_code(link), _("Share the link"), _("Copied. Paste it in a chat."))
        rows = [Row(_("Room code"), code), Row(note=_("Friends scan this with their phone's camera."))]
        return Sheet(_("Invite friends"), rows, [self.back_button(button)], invitation=invitation)

    def open_seats(self, button: Buttons) -> Sheet:
        roster, rows = self.roster, []
        for seat in roster.open_seats:
            side = roster.terms.game.side_of(roster.terms.setup, seat)
            rows.append(row := self._person(seat, "" if side is None else wording.team_name(side)))
            row.buttons = [button(f"sit:{seat}", _("This seat"), self._sender(p.Sit(seat)), "gold")]
        return Sheet(
            _("Ask for a seat"), rows, [self.back_button(button)], status=words.open_seats_text(roster)
        )

    def question(self, button: Buttons) -> Sheet | None:
        if (asked := words.owner_question(self.roster)) is None:
            return None
        # The names tell one question from the next, so that a late tap does not answer another.
        key = asked.number or asked.seat
        buttons = [
            button(f"no:{key}", _("Refuse"), partial(self._send, asked.answer(on=False)), "paper"),
            button(f"grant:{key}", asked.yes, partial(self._send, asked.answer(on=True)), "gold"),
        ]
        return Sheet(asked.title, [Row(asked.text)], buttons, number=str(asked.number or ""))
