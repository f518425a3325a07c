"""What the games of two sides share in paying for a deal."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple, Protocol

from game.players import Player
from game.rewards import ledger
from game.rewards.ranks import COMPUTER_RATINGS, FIRST_RATING, rating_change
from game.storage.database import Database
from game.storage.match_index import was_seen_by_another
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

FOR_FINISHING, FOR_WINNING, FOR_A_LEVEL = 10, 10, 5


class Earnings(Protocol):
    """The part of any game's stored result that its result sheet shows."""

    @property
    def experience(self) -> int: ...

    @property
    def rating(self) -> int: ...

    @property
    def change(self) -> int | None: ...

    @property
    def seen(self) -> bool: ...


class Due(NamedTuple):
    """A person's finished deal that has not been paid for. `ratings` are every seat's, from before it.

    `seen` says that someone else at this computer had sat down to the same cards.
    """

    saved: SavedMatch
    deal: int
    seat: int
    ratings: Sequence[int]
    seen: bool

    @property
    def profile(self) -> str:
        return self.saved.seated[self.deal][self.seat].profile

    @property
    def key(self) -> str:
        return deal_key(self.saved, self.deal)

    @property
    def is_own(self) -> bool:
        """A feat counts towards an achievement with hints or undo, but not if the computer did it."""
        return not (self.saved.is_practice or self.seen or self.saved.had_stand_in(self.deal, self.seat))

    def rating_change(self, side: Sequence[int], *, won: bool) -> int | None:
        """None for a deal that is not rated."""
        if self.saved.assists.get(self.deal) or self.saved.is_practice or self.seen:
            return None
        theirs = (rating for seat, rating in enumerate(self.ratings) if seat not in side)
        return rating_change(fmean(self.ratings[seat] for seat in side), fmean(theirs), won=won)


def deal_key(saved: SavedMatch, index: int) -> str:
    return f"deal:{saved.cards_key(index)}"


def experience_for(rise: int, *, won: bool) -> int:
    return FOR_FINISHING + won * (FOR_WINNING + FOR_A_LEVEL * rise)


def deals_due(tables: Tables, saved: SavedMatch, rating_tally: str) -> Iterator[Due]:
    """Each must be paid before the next is taken, since it moves the ratings."""

    def rating(player: Player) -> int:
        if player.is_person:
            return FIRST_RATING + ledger.tallies_of(tables, player.profile)[rating_tally]
        return COMPUTER_RATINGS[player.level]

    for index, players in sorted(saved.seated.items()):
        key = deal_key(saved, index)
        due = [at for at, it in enumerate(players) if it.is_person and ledger.is_due(tables, it.profile, key)]
        if due and saved.deals[index].is_over:
            ratings = list(map(rating, players))
            seen = saved.event is not None and was_seen_by_another(tables, saved.event)
            yield from (Due(saved, index, seat, ratings, seen) for seat in due)


def stored_result(tables: Tables, kind: Any, profile: str, key: str, match: str) -> Any:
    query = "SELECT result FROM results WHERE profile = ? AND key = ? AND match = ?"
    return next(iter(tables.decoded(kind, query, profile, key, match)), None)


def result_at(database: Database, kind: Any, saved: SavedMatch, seat: int) -> Earnings | None:
    """What the deal on the table earned the seat. Cards that it had played before earn nothing."""
    index = len(saved.deals) - 1
    player = saved.players_in(index)[seat]
    if not player.is_person:
        return None
    result: Earnings | None = database.read(
        stored_result, kind, player.profile, deal_key(saved, index), saved.id
    )
    return result
