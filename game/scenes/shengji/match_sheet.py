"""A Shengji match from History, or a friend's record."""

from engine.shengji.scoring import Result
from game.i18n import _
from game.players import Players
from game.scenes.history.deals_sheet import DealsSheet
from game.shengji.words import terms
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.words import wording


class MatchSheet(DealsSheet):
    def sides_text(self) -> str:
        players = self._match.players
        names = (wording.player_name(players, seat) for seat in range(len(players)))
        return wording.listed(names) if self._match.match.rules.calls else super().sides_text()

    def deal_words(self, canvas: Canvas, result: Result, players: Players) -> tuple[str, theme.Colour, str]:
        words = (
            _("{name} dealt and held. Attackers: {points}")
            if result.points < self._match.match.rules.takeover
            else _("{name} dealt and lost. Attackers: {points}")
        )
        line = words.format(name=wording.player_name(players, result.dealer), points=result.points)
        return terms.trump_and_level(result.trump, result.level), canvas.ink(result.trump), line
