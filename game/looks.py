"""The names of the characters, table scenes and card backs that players choose from."""

from typing import Literal, get_args

Mood = Literal["calm", "thinking", "pleased", "dismayed"]
SceneName = Literal["teahouse", "lake", "festival"]
BackName = Literal["coin", "waves", "plum"]

MOODS: tuple[Mood, ...] = get_args(Mood)
SCENES: tuple[SceneName, ...] = get_args(SceneName)
BACKS: tuple[BackName, ...] = get_args(BackName)
CHARACTERS = (
    *("rat", "ox", "tiger", "rabbit", "dragon", "snake"),
    *("horse", "goat", "monkey", "rooster", "dog", "pig"),
)
HOST = "ox"
WOMEN = ("tiger", "rabbit", "snake", "goat")
