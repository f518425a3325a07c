"""Entering a deal's number, by mouse, keyboard or paste."""

import contextlib
from functools import partial

import pygame

from engine.cards import InputError, digits_in
from game.i18n import _
from game.players import against_computers, for_seats
from game.plugin import GamePlugin, Games
from game.scenes.app_scene import AppDialog
from game.scenes.services import Services
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.kit.keypad import draw_keypad

_USUAL_SEATS = 4


def _deal_for(games: Games, digits: str) -> tuple[GamePlugin, object] | None:
    """The length of a number tells its game."""
    for game in (it for it in games.values() if len(digits) in it.number_lengths):
        with contextlib.suppress(InputError):
            return game, game.numbered_match(digits)
    return None


class DealNumberDialog(AppDialog):
    default = "start"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._digits, self._seat, self._seats, self._wrong = "", 0, _USUAL_SEATS, False
        self._games = services.career.games
        self._lengths = sorted(length for it in self._games.values() for length in it.number_lengths)

    def _set(self, digits: str) -> None:
        self._digits, self._wrong = digits[: self._lengths[-1]], False
        found = _deal_for(self._games, self._digits)
        self._seats = found[0].seats(found[1]) if found else _USUAL_SEATS
        self._seat %= self._seats

    def _type(self, digit: str) -> None:
        self._set(self._digits + digit)

    def _rub_out(self) -> None:
        self._set(self._digits[:-1])

    def _paste(self) -> None:
        with contextlib.suppress(pygame.error, UnicodeError):
            digits = digits_in(pygame.scrap.get_text()[:200])
            # The number may come at the end of a message with other figures in it.
            tails = [digits[-length:] for length in reversed(self._lengths)]
            self._set(next((it for it in tails if _deal_for(self._games, it)), tails[-1]) or self._digits)

    def key(self, event: pygame.Event, ui: Controls) -> bool:
        if pygame.K_0 <= event.key <= pygame.K_9:
            self._type(chr(event.key))
        elif event.key == pygame.K_BACKSPACE:
            self._rub_out()
        else:
            return False
        return True

    def command_key(self, key: int, ui: Controls) -> None:
        if key == pygame.K_v:
            self._paste()

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        body = self.sheet(ui, _("Play a deal by its number"), 1000, 560)
        words = _(
            "A finished deal shows its number, of 16 to 20 digits. With it, anyone can play the same cards."
        )
        if self._wrong:
            words = _("No deal has this number. Check each digit.")
        canvas.paragraph(words, body.row(0, 56), 19, theme.RED if self._wrong else theme.INK, "centre")
        due_length = next(it for it in self._lengths if it >= len(self._digits))
        for group, cells in enumerate(body.row(64, 64).split(self._lengths[-1] // 4, 18)):
            for at, cell in enumerate(cells.split(4, 4), group * 4):
                due = at == len(self._digits)
                fill = theme.WHITE if at < due_length else theme.PAPER_DARK
                canvas.panel(cell, fill, 8, theme.FOCUS if due else theme.PAPER_LINE, 3 if due else 1.2)
                canvas.bold(self._digits[at : at + 1], cell, 34, theme.INK)
        draw_keypad(ui, body.row(150, 134), ("12345", "67890"), self._type, self._rub_out, self._paste)
        seats = body.row(318, 44)
        canvas.text(_("Your seat"), seats.column(0, 150), 19, theme.INK, "left")
        options = [(seat, _("Seat {number}").format(number=seat + 1)) for seat in range(self._seats)]
        ui.choice(
            "seat", seats.column(150, seats.w - 150), options, self._seat, partial(setattr, self, "_seat")
        )
        back, start = Box.around((body.cx, body.bottom - 26), 520, 52).split(2, 24)
        ui.button("close", back, _("Back"), self.escape, "paper")
        ready = len(self._digits) in self._lengths
        ui.button(
            "start", start, _("Start"), self._start, "gold" if ready else "paper", enabled=ready, size=22
        )

    def _start(self) -> None:
        self._wrong = (found := _deal_for(self._games, self._digits)) is None
        if found:
            game, match = found
            players = against_computers(self.career.me.player, self._seat, for_seats((), self._seats))
            self.services.tables.sit_down(game.of_known_cards(match, players))
