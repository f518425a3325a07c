"""A box for typing a player's name, with an input method or without."""

import pygame

from game.table_setup import MAX_NAME_LENGTH, clean_name
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Controls

_TEXT_SIZE = 18


class NameField:
    def __init__(self, name: str, value: str) -> None:
        self.name = name
        self._before, self._after, self._composing = value, "", ""

    @property
    def value(self) -> str:
        return self._before + self._after

    def _insert(self, text: str) -> None:
        self._before += clean_name(text)[: MAX_NAME_LENGTH - len(self.value)]
        self._composing = ""

    def _move_caret(self, place: int) -> None:
        self._before, self._after = self.value[: max(0, place)], self.value[max(0, place) :]

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = clean_name(event.text)
        elif event.type == pygame.KEYDOWN:
            # Keys belong to the input method until it has finished.
            return bool(self._composing) or self._key(event)
        else:
            return False
        return True

    def _key(self, event: pygame.Event) -> bool:
        caret = len(self._before)
        places = {
            pygame.K_LEFT: caret - 1,
            pygame.K_RIGHT: caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: MAX_NAME_LENGTH,
        }
        if event.key in places:
            self._move_caret(places[event.key])
        elif event.key == pygame.K_BACKSPACE:
            self._before = self._before[:-1]
        elif event.key == pygame.K_DELETE:
            self._after = self._after[1:]
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._insert(pygame.scrap.get_text())
        else:
            return bool(event.key == pygame.K_SPACE)
        return True

    def draw(self, ui: Controls, box: Box, placeholder: str) -> None:
        def take_focus() -> None:
            ui.focus = self.name

        canvas, active = ui.canvas, ui.focus == self.name
        if not active:
            self._before, self._after, self._composing = self.value, "", ""
        canvas.panel(box, theme.WHITE, 8, theme.PAPER_LINE, 1.2)
        ui.area(self.name, box, take_focus, 8)
        typed, inside = self._before + self._composing + self._after, box.inset(10, 0)
        if typed or not active:
            canvas.text(
                typed or placeholder, inside, _TEXT_SIZE, theme.INK if typed else theme.INK_OFF, "left"
            )
        if active:
            caret = min(inside.w, canvas.measure(self._before + self._composing, _TEXT_SIZE))
            canvas.rule(Box(inside.x + caret, box.y + 8, 2, box.h - 16), theme.INK)
