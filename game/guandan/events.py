"""Guandan in the events."""

from engine.cards import RANKS
from engine.guandan.match import Match, Start, begin_deal, numbered_shuffle
from engine.guandan.rules import Rules, side_of
from engine.guandan.scoring import rise_of
from engine.shuffle import NUMBER_DIGITS, Stream
from game.event_format import EventFormat, Score
from game.guandan.credits import RATED, RATING
from game.i18n import _, ngettext


class GuandanEvents(EventFormat[Match]):
    rules_type, daily_name = Rules, "daily-guandan"
    rating_tally, rated_tally = RATING, RATED

    def cup_match(self, rules: Rules, deals: int) -> Match:
        return Match(rules=rules, max_deals=deals)

    def board(self, rules: Rules, seed: str, number: int) -> Match:
        """A first deal, at a level from which every rise counts in full."""
        stream = Stream(f"{seed}/board{number + 1}")
        level = RANKS[stream.below(len(RANKS) - 3)]
        match = Match(rules=rules, start=Start((level, level), None), max_deals=1)
        return begin_deal(match, numbered_shuffle(stream.below(10**NUMBER_DIGITS)))

    def score(self, match: Match) -> Score:
        """Its points are the rise, which counts against side 0 if they lost."""
        order, outcome = match.deal.table.final_order, match.deal.outcome
        assert outcome is not None
        points = -rise_of(order) if side_of(order[0]) else rise_of(order)
        return Score(1 if match.winner else 0, outcome.levels, points, attacking=True)

    def rules_name(self, rules: Rules) -> str:
        return _("Guandan")

    def score_words(self, score: Score) -> tuple[str, str]:
        count = abs(score.points)
        if score.points > 0:
            words = ngettext("Won {count} level", "Won {count} levels", count)
        else:
            words = ngettext("Lost {count} level", "Lost {count} levels", count)
        return _("levels won"), words.format(count=count)
