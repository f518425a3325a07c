"""Passing shows: flying cards, banners and confetti. They take no input, and nothing waits for them."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.settings import Settings
from game.sound.effects import Cue, Speaker
from game.ui.kit import art, theme
from game.ui.kit.box import Box, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import lettering
from game.ui.kit.motion import eased

_SPARKS = 12
_CONFETTI = 70


class Effect(NamedTuple):
    """`draw` is given how far along the effect is, from 0 to 1. One that only `moves` can be left out."""

    seconds: float
    draw: Callable[[Canvas, float], None]
    moves: bool = True


class Effects:
    def __init__(self, settings: Settings, sound: Speaker) -> None:
        self._settings, self._sound = settings, sound
        self.clock = 0.0
        self._shows: list[tuple[float, Effect]] = []
        self._sounds: list[tuple[float, Cue]] = []

    def add(self, effect: Effect, delay: float = 0) -> None:
        if not (effect.moves and self._settings.reduced_motion):
            self._shows.append((self.clock + delay, effect))

    def sound(self, cue: Cue, delay: float = 0) -> None:
        if delay:
            self._sounds.append((self.clock + delay, cue))
        else:
            self._sound(cue)

    def hide(self) -> None:
        """Drop the shows, whose places a new layout has made wrong, and keep their sounds."""
        self._shows = []

    def clear(self) -> None:
        self._shows, self._sounds = [], []

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        self.clock += seconds
        for due, cue in self._sounds:
            if due <= self.clock:
                self._sound(cue)
        self._sounds = [(due, cue) for due, cue in self._sounds if due > self.clock]
        busy = bool(self._shows and seconds)
        self._shows = [
            (start, effect) for start, effect in self._shows if self.clock < start + effect.seconds
        ]
        return busy

    def draw(self, canvas: Canvas) -> None:
        for start, effect in self._shows:
            if self.clock >= start:
                effect.draw(canvas, (self.clock - start) / effect.seconds)


def flight(sprite: Callable[[Canvas], pygame.Surface], start: Box, end: Box, seconds: float = 0.4) -> Effect:
    """A sprite the size of `start` travels to `end`, and fades as it lands."""

    def draw(canvas: Canvas, share: float) -> None:
        at = start.toward(end, share * share * (3 - 2 * share))
        canvas.sprite(sprite(canvas), at.centre, at.w / start.w, (1 - share) * 5)

    return Effect(seconds, draw)


def banner(words: str, centre: Point, colours: theme.Lettering = theme.GILT, size: float = 46) -> Effect:
    """Words that land with a thump among sparks. With reduced motion they simply stand there a moment."""

    def draw(canvas: Canvas, share: float) -> None:
        letters = lettering(words, canvas.px(size), colours)
        half = letters.get_width() / canvas.scale / 2
        x, y = max(half, min(canvas.box.w - half, centre[0])), centre[1]
        if canvas.settings.reduced_motion:
            canvas.sprite(letters, (x, y))
            return
        spread = eased(share * 1.6)
        rays = art.picture("rays", canvas.px(size * 3.6), canvas.px(size * 3.6), colours[0])
        canvas.sprite(rays, (x, y), opacity=min(share * 8, (1 - share) * 2.5))
        for index in range(_SPARKS):
            angle, side = math.tau * (index + 0.5) / _SPARKS, canvas.px(12 + 7 * (index % 3))
            at = x + math.cos(angle) * (half + 50) * spread, y + math.sin(angle) * size * 1.7 * spread
            canvas.sprite(art.picture("spark", side, side, colours[index % 2]), at, opacity=(1 - share) * 2)
        zoom = 1 + 0.9 * (1 - eased(share * 6))
        canvas.sprite(letters, (x, y), round(zoom, 2), min(share * 10 + 0.2, (1 - share) * 6))

    return Effect(1.3, draw, moves=False)


def rising(words: str, start: Point) -> Effect:
    """A small number that floats up and fades."""

    def draw(canvas: Canvas, share: float) -> None:
        letters = lettering(words, canvas.px(32), theme.GILT)
        canvas.sprite(letters, (start[0], start[1] - 26 * eased(share)), opacity=(1 - share) * 4)

    return Effect(1.1, draw)


def confetti() -> Effect:
    chance = random.Random(0)
    pieces = [(chance.random(), chance.random(), chance.uniform(1.4, 2.2)) for _ in range(_CONFETTI)]

    def draw(canvas: Canvas, share: float) -> None:
        for index, (across, lag, speed) in enumerate(pieces):
            turn = share * 9 * speed + index
            x, y = across * canvas.box.w + 22 * math.sin(turn), (share * speed - 0.4 * lag) * canvas.box.h
            if y > 0:
                piece = Box.around((x, y), 9, 2 + 10 * abs(math.cos(turn * 1.5)))
                canvas.rule(piece, theme.CONFETTI[index % len(theme.CONFETTI)])

    return Effect(2.6, draw)


def shock_wave(centre: Point) -> Effect:
    """Rings of flames and sparks that fly apart."""

    def draw(canvas: Canvas, share: float) -> None:
        for index in range(2 * _SPARKS):
            angle, reach = math.tau * index / (2 * _SPARKS), (150 + 110 * (index % 2)) * eased(share)
            at = centre[0] + math.cos(angle) * reach * 1.3, centre[1] + math.sin(angle) * reach * 0.8
            side = canvas.px(22 if index % 2 else 44)
            picture = art.picture("spark" if index % 2 else "flame", side, side, theme.FIRE[1 - index % 2])
            canvas.sprite(picture, at, opacity=(1 - share) * 2)

    return Effect(0.8, draw)
