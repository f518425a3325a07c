"""Shengji in the events."""

from engine.shengji.match import Match, Start, numbered_deal
from engine.shengji.rules import Rules
from engine.shuffle import NUMBER_DIGITS, Stream
from game.event_format import EventFormat, Score
from game.i18n import _
from game.shengji.words.presets import rules_name


class ShengjiEvents(EventFormat[Match]):
    rules_type = Rules
    rating_tally, rated_tally = "rating", "rated"

    def cup_match(self, rules: Rules, deals: int) -> Match:
        return Match(rules=rules, max_deals=deals)

    def board(self, rules: Rules, seed: str, number: int) -> Match:
        """The deal passes round the table, so that the player's side attacks and defends by turns."""
        stream = Stream(f"{seed}/board{number + 1}")
        level = rules.levels[stream.below(len(rules.levels) - 1)]
        dealer = (Stream(f"{seed}/dealer").below(rules.seats) + number) % rules.seats
        match = Match(rules=rules, start=Start((level, level), dealer), max_deals=1)
        return numbered_deal(match, stream.below(10**NUMBER_DIGITS))

    def score(self, match: Match) -> Score:
        deal = match.deal
        assert deal.tally is not None and deal.outcome is not None
        ours, theirs = deal.outcome.levels
        return Score(1 if match.winner else 0, (ours, theirs), deal.tally.total, 0 not in deal.defenders)

    def rules_name(self, rules: Rules) -> str:
        return rules_name(rules)

    def score_words(self, score: Score) -> tuple[str, str]:
        if score.attacking:
            return _("points won"), _("Took {points} points").format(points=score.points)
        return _("points lost"), _("Gave up {points} points").format(points=score.points)
