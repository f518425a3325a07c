"""Who may be at a table: removing people, giving a seat back, and letting a watcher play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.net import protocol as p
from game.net import roster_words as words
from game.net.guest import Guest
from game.scenes.base import Dialog
from game.scenes.notices import OxDialog, Question
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.pages import Pages
from game.ui.kit.portraits import draw_portrait

_ROW, _MOST_ROWS = 68, 7


def ask_to_remove(show: Callable[[Dialog], None], guest: Guest, seat: int) -> None:
    assert guest.roster is not None
    chair = guest.roster.chair_of(seat)

    def remove() -> None:
        if guest.roster and chair and guest.roster.may_remove(seat, chair.player):
            guest.send(p.Remove(seat))

    show(
        Question(
            _("Remove a player"), words.removal_text(guest.roster, seat), _("Remove"), remove, risky=True
        )
    )


class _SeatsDialog(Dialog):
    def __init__(self, guest: Guest) -> None:
        self._guest, self.pages = guest, Pages(_MOST_ROWS)

    @property
    def _roster(self) -> p.Roster:
        assert self._guest.roster is not None
        return self._guest.roster

    def draw_seats(self, ui: Controls, title: str, seats: Sequence[int], note: str) -> list[tuple[int, Box]]:
        """Returns the place for each seat's button."""
        roster, places, top = self._roster, [], _ROW * bool(note)
        body = self.sheet(ui, title, 700, 166 + top + _ROW * min(_MOST_ROWS, len(seats)))
        ui.canvas.paragraph(note, body.row(4, _ROW - 6), 19, theme.INK, "centre")
        for at, seat in enumerate(self.pages.of(seats)):
            row = body.row(4 + top + at * _ROW, _ROW - 6)
            ui.canvas.panel(row, theme.PAPER_DARK, 12)
            side = None if seat < 0 else roster.terms.game.side_of(roster.terms.setup, seat)
            draw_portrait(ui.canvas, words.character_at(roster, seat), side, row.column(8, row.h).inset(4))
            ui.canvas.bold(words.name_at(roster, seat), row.column(84, 360), 22, theme.INK, "left")
            places.append((seat, row.column(-172, 160).inset(0, 8)))
        self.pages.draw(ui, body.row(body.h - 46, 42).column(0, 200))
        self.close_button(ui, body)
        return places


class RemovalDialog(_SeatsDialog):
    def draw(self, ui: Controls) -> None:
        seats = self._roster.removable
        for seat, box in self.draw_seats(
            ui, _("Remove a player"), seats, "" if seats else _("Nobody else is at the table.")
        ):
            ui.button(
                f"remove:{seat}",
                box,
                _("Remove"),
                partial(ask_to_remove, self.open, self._guest, seat),
                "paper",
            )


class OpenSeatsDialog(_SeatsDialog):
    """A watcher's."""

    def draw(self, ui: Controls) -> None:
        roster = self._roster
        for seat, box in self.draw_seats(
            ui, _("Ask for a seat"), roster.open_seats, words.open_seats_text(roster)
        ):
            ui.button(f"sit:{seat}", box, _("This seat"), partial(self._ask, seat), "gold")

    def _ask(self, seat: int) -> None:
        self._guest.was_refused_seat = False
        self._guest.send(p.Sit(seat))
        self.close()


class OwnerDialog(OxDialog):
    """It closes once the host has taken the answer, or whoever asked has given up."""

    # It opens unasked, so an Enter that was meant for the table must not answer it.
    default, outlasts_deal = "", True

    def __init__(self, guest: Guest, question: words.OwnerQuestion) -> None:
        self._guest, self.question = guest, question
        self.height += 90 * bool(question.number)

    def escape(self) -> None:
        self._guest.send(self.question.answer(on=False))

    def draw(self, ui: Controls) -> None:
        question = self.question
        no, yes = self.speak(ui, question.title, "thinking", question.text)
        if question.number:
            plate = Box.around((yes.x + 110, yes.y - 100), 240, 104)
            ui.canvas.panel(plate, theme.JADE, 16, theme.GOLD, 2)
            ui.canvas.bold(str(question.number), plate, 68, theme.GOLD_LIGHT)
        ui.button("no", no, _("Refuse"), self.escape, "paper")
        ui.button("grant", yes, question.yes, partial(self._guest.send, question.answer(on=True)), "gold")
