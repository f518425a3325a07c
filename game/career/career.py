"""Everything stored for the players: profiles, matches, credits and events."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from engine.cards import InputError
from engine.jsondata import parse_json
from game.career import event_book, events, ladder, profiles
from game.career.background import BackgroundJobs
from game.career.dailies import Day, days_played
from game.career.event_book import Standing
from game.career.other_tables import play_out
from game.career.profiles import Profile
from game.players import Player, Players, seated
from game.plugin import GamePlugin, Games
from game.rewards import ledger
from game.rewards.ledger import Earned
from game.storage import match_index
from game.storage.database import Database
from game.storage.match_index import Listed
from game.storage.records import read_record, summary_type
from game.storage.saved_match import EventKind, SavedMatch
from game.storage.store import MatchStore
from game.storage.tables import Tables
from game.storage.troubles import Trouble

# Lets a new screen fade in before the folders are looked over.
_RESCAN_DELAY = 0.4


def _audit(games: Games, tables: Tables) -> None:
    tables.check_whole()
    profiles.all_profiles(tables)
    match_index.stamps(tables)
    tables.rows(tuple[str, str, int], "SELECT * FROM tallies")
    tables.decoded(summary_type(games), "SELECT summary FROM matches")
    for game in games.values():
        tables.decoded(game.result_type, "SELECT result FROM results WHERE game = ?", game.name)
    for name in tables.column(str, "SELECT id FROM events"):
        event_book.standing_of(tables, tuple(games.values()), name)


class Career:
    """`news` collects what players should hear of, from any thread. `chosen` is the id of who is playing.

    Work in the background pauses while `must_wait()`. `think_ms` is for tests.
    """

    def __init__(
        self,
        home: Path,
        games: Games,
        chosen: str = "",
        *,
        threaded: bool = False,
        must_wait: Callable[[], bool] = bool,
        think_ms: int | None = None,
    ) -> None:
        self.games, self._event_games = games, tuple(games.values())
        self.news: deque[Trouble | Earned] = deque()
        self.database = Database(home, self.news.append, partial(_audit, games))
        self.store = MatchStore(home, games, self.database, self.keep, self.news.append)
        self.chosen, self._think_ms = (self.profile(chosen) or self.profiles[0]).id, think_ms
        self._maintaining = BackgroundJobs(threaded=threaded, must_wait=must_wait)
        self._playing = BackgroundJobs(threaded=threaded, must_wait=must_wait)
        self._backed_up: object = None
        self._recoveries = self.database.recoveries

    @property
    def profiles(self) -> list[Profile]:
        """Never empty: a guest is made for whoever comes first."""
        if not self.database.read(profiles.all_profiles):
            self.put_profile(Profile.new())
        return self.database.read(profiles.all_profiles)

    @property
    def me(self) -> Profile:
        return self.profile(self.chosen) or self.profiles[0]

    def profile(self, name: str) -> Profile | None:
        return next((each for each in self.profiles if each.id == name), None)

    def brought_up_to_date(self, players: Players) -> Players:
        """A remembered table with its people as they now are, and whoever is playing among them."""
        for seat, player in enumerate(players):
            if player.profile:
                profile = self.profile(player.profile)
                players = seated(players, seat, profile.player if profile else Player("person"))
        absent = all(player.profile != self.me.id for player in players)
        return seated(players, 0, self.me.player) if absent and players[0].is_person else players

    def put_profile(self, profile: Profile) -> None:
        self.database.write(partial(profiles.put, profile=profile, at=time.time()))

    def remove_profile(self, profile: Profile) -> None:
        self.database.write(partial(profiles.remove, profile=profile.id))

    def tallies(self, profile: Profile) -> Counter[str]:
        return self.database.read(ledger.tallies_of, profile.id)

    def credited(self, kind: str, before: date | None = None) -> frozenset[str]:
        """The player's lessons ("lesson"), achievements ("award") or beaten rivals ("rung")."""
        until = time.mktime(before.timetuple()) if before else math.inf
        return self.database.read(ledger.credited, self.me.id, kind, until)

    def ladder_progress(self, game: GamePlugin) -> ladder.Progress:
        return ladder.progress(game, self.credited("rung"), self.tallies(self.me))

    def latest_results(self, game: GamePlugin, most: int) -> list[Any]:
        return self.database.read(ledger.latest_results, self.me.id, game.name, game.result_type, most)

    def finish_lesson(self, name: str, series: str, experience: int) -> None:
        key, counts = f"lesson:{name}", {series: 1}
        profile, at = self.me.id, time.time()
        self.news += self.database.write(lambda it: ledger.credit(it, profile, key, experience, counts, at))

    def keep(self, saved: SavedMatch, at: float, listing: Callable[[Tables], None] | None = None) -> None:
        """Credit what a match has earned, and score it if it is an event's."""

        game = self.games[saved.game.name]

        def change(tables: Tables) -> list[Earned]:
            if listing:
                listing(tables)
            return [
                *game.credit(tables, saved, at),
                *event_book.score_table(tables, self._event_games, saved, at),
                *ladder.credit(tables, game, saved, at),
            ]

        self.news += self.database.write(change)

    def give_up(self, listed: Listed, *, for_good: bool = False) -> None:
        """An unfinished match takes its event with it, whose cards have now been seen. Raises OSError."""
        (self.store.delete if for_good else self.store.abandon)(listed.file)
        if listed.is_open and listed.summary.event:
            self.database.write(partial(event_book.withdraw, name=listed.summary.event.id))

    def standing(self, name: str) -> Standing | None:
        return self.database.read(event_book.standing_of, self._event_games, name)

    def latest_events(self, kind: EventKind, most: int) -> list[Standing]:
        return self.database.read(event_book.latest, self._event_games, self.me.id, kind, most)

    def game_of(self, event: events.Event) -> GamePlugin:
        return event_book.game_of(self._event_games, event)

    @property
    def days_played(self) -> dict[date, Day]:
        return self.database.read(days_played, self._event_games, self.me.id)

    def enter(self, event: events.Event) -> None:
        self.database.write(partial(event_book.enter, event=event, at=time.time()))

    def withdraw(self, standing: Standing) -> None:
        """Raises OSError."""
        event = standing.event
        own = events.own_fixture(event, standing.scores)
        if own and (file := self.store.open_file(events.match_id(event, own))):
            self.store.abandon(file)
        self.database.write(partial(event_book.withdraw, name=event.id))

    def board_record(self, name: str, fixture: str) -> SavedMatch | None:
        try:
            record = parse_json(self.database.read(event_book.record_at, name, fixture).encode())
            return read_record(record, f"{name}-{fixture}", self.games)
        except InputError:
            return None

    def play_other_tables(self) -> None:
        self._playing.start(self._other_tables(self.me.id))

    def _other_tables(self, profile: str) -> Iterator[None]:
        while due := [
            (event, fixture)
            for event, scores, _place in self.database.read(event_book.under_way, self._event_games, profile)
            if (fixture := events.other_fixture(event, scores))
        ]:
            event, fixture = due[0]
            saved = events.table_for(self.game_of(event), event, fixture)
            yield from play_out(event, saved, self._think_ms, self._playing.stopped)
            self.keep(saved, time.time())

    def maintain(self) -> None:
        """Check and back up the database, and catch up with whatever the folders hold."""
        self._maintaining.start(self._maintain(), _RESCAN_DELAY)

    def _maintain(self) -> Iterator[None]:
        # Records can restore results, but not the people whose they are.
        if self._backed_up != (people := self.profiles):
            self._backed_up = people
            self.database.back_up()
        yield from self.store.rescan()

    def retry_writes(self) -> None:
        """Those that the disk has refused."""
        if (self.store.has_unwritten or self.database.has_unwritten) and not self._maintaining.busy:
            self._maintaining.start(self._retry())

    def _retry(self) -> Iterator[None]:
        self.store.retry()
        self.database.retry()
        yield

    @property
    def busy(self) -> bool:
        return self._maintaining.busy or self._playing.busy

    def check_background_work(self) -> None:
        """Called in every frame."""
        self._maintaining.raise_errors()
        self._playing.raise_errors()
        if self._recoveries != self.database.recoveries:
            self._recoveries = self.database.recoveries
            self.maintain()

    def close(self) -> None:
        self._maintaining.close()
        self._playing.close()
        self.store.retry()
        self.database.close()
