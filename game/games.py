"""The list of games. Only the window's and the commands' wiring reads it; the rest is handed it."""

from game.guandan.plugin import GUANDAN
from game.niuniu.plugin import NIUNIU
from game.plugin import Games
from game.shengji.plugin import SHENGJI

GAMES: Games = {game.name: game for game in (SHENGJI, GUANDAN, NIUNIU)}
