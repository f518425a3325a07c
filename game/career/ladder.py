"""The ladder of rivals: a match against one, the credit for beating it, and whom to play next."""

from collections import Counter
from typing import NamedTuple

from engine.ladder import RUNG_LEVELS
from game.career.profiles import Profile
from game.i18n import _
from game.looks import HOST
from game.players import Player
from game.plugin import GamePlugin
from game.rewards import ledger
from game.rewards.ledger import Earned
from game.rewards.ranks import COMPUTER_RATINGS, FIRST_RATING
from game.storage.saved_match import SavedMatch, fresh_id
from game.storage.tables import Tables
from game.words.rivals import rivals, rung_at

MATCH_DEALS = 3
RUNGS = range(1, len(RUNG_LEVELS) + 1)
# A rating moves slowly from where everyone starts, so it says little before this many deals.
_DEALS_TO_TRUST_RATING = 30
_EXPERIENCE_A_RUNG = 10


class Progress(NamedTuple):
    """`fitting` is the rung nearest to the player's rating."""

    beaten: frozenset[int]
    fitting: int

    @property
    def highest_open(self) -> int:
        return min(RUNGS[-1], max(self.fitting, max(self.beaten, default=0) + 1))

    @property
    def suggested(self) -> int:
        return next((it for it in RUNGS if it >= self.fitting and it not in self.beaten), RUNGS[-1])


def rating_of(rung: int) -> int:
    return COMPUTER_RATINGS[RUNG_LEVELS[rung - 1]]


def progress(game: GamePlugin, credited: frozenset[str], tallies: Counter[str]) -> Progress:
    rating = FIRST_RATING + tallies[game.events.rating_tally]
    is_trusted = tallies[game.events.rated_tally] >= _DEALS_TO_TRUST_RATING
    return Progress(
        frozenset(it for it in RUNGS if f"{game.name}-{it}" in credited),
        min(RUNGS, key=lambda it: abs(rating_of(it) - rating)) if is_trusted else RUNGS[0],
    )


def match_against(game: GamePlugin, rules: object, me: Profile, rung: int) -> SavedMatch:
    """The partner is a master. A player who is the rival's animal borrows another."""
    animal = rivals()[rung].character
    partner, spare, *_others = (
        it for it in (HOST, "tiger", "dog", "monkey") if it not in (animal, me.character)
    )
    me = me._replace(character=spare, name=me.name or _("Challenger")) if me.character == animal else me
    rival = Player(level=RUNG_LEVELS[rung - 1], character=animal)
    players = me.player, rival, Player(character=partner), rival
    return SavedMatch(
        game, fresh_id(), game.events.cup_match(rules, MATCH_DEALS), players, False, MATCH_DEALS
    )


def beaten_rung(game: GamePlugin, saved: SavedMatch) -> int | None:
    """Hints and undo are allowed. Ending the match early is not, nor having the computer play."""
    rung = rung_at(saved.players)
    if not (rung and saved.is_over and saved.is_own_work(0)):
        return None
    is_whole = game.deal_limit(saved.match) == MATCH_DEALS
    return rung if is_whole and game.events.score(saved.match).winner == 0 else None


def experience_for(rung: int) -> int:
    return _EXPERIENCE_A_RUNG * rung


def credit(tables: Tables, game: GamePlugin, saved: SavedMatch, at: float) -> list[Earned]:
    rung = beaten_rung(game, saved)
    if rung is None:
        return []
    key = f"rung:{game.name}-{rung}"
    return ledger.credit(tables, saved.players[0].profile, key, experience_for(rung), {}, at)
