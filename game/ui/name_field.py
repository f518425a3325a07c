"""A box for typing a player's name, with an input method or without."""

import pygame

from game.table_setup import clean_name
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Controls


class NameField:
    def __init__(self, name: str, value: str) -> None:
        self.name, self.value = name, value
        self._composing = ""

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self.value, self._composing = clean_name(self.value + event.text), ""
        elif event.type == pygame.TEXTEDITING:
            self._composing = clean_name(event.text)
        elif event.type != pygame.KEYDOWN:
            return False
        elif self._composing:
            # Keys belong to the input method until it has finished.
            pass
        elif event.key == pygame.K_BACKSPACE:
            self.value = self.value[:-1]
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.value = clean_name(self.value + pygame.scrap.get_text())
        else:
            return bool(event.key == pygame.K_SPACE)
        return True

    def draw(self, ui: Controls, box: Box, placeholder: str) -> None:
        def take_focus() -> None:
            ui.focus = self.name

        canvas, active = ui.canvas, ui.focus == self.name
        if not active:
            self._composing = ""
        canvas.panel(box, theme.WHITE, 8, theme.PAPER_LINE, 1.2)
        ui.area(self.name, box, take_focus, 8)
        typed, inside = self.value + self._composing, box.inset(10, 0)
        if typed or not active:
            canvas.text(typed or placeholder, inside, 18, theme.INK if typed else theme.INK_OFF, "left")
        if active:
            caret = inside.x + (canvas.written[-1].box.w if typed else 0) + 1
            canvas.rule(Box(caret, box.y + 8, 2, box.h - 16), theme.INK)
