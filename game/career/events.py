"""The plan of a cup, a duplicate event or a daily deal, and what follows from its scores.

Team 0 is the player's. In a duplicate event every team holds the same cards against the house pair, and the
daily deal is such an event with one board and one rival: master in the player's seat.
"""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.games import BotLevel, RulesT
from engine.shuffle import Stream
from game.career.profiles import Profile
from game.event_format import Score
from game.looks import CHARACTERS, HOST
from game.players import Player, Players
from game.plugin import GamePlugin
from game.storage.saved_match import EventKind, EventTable, SavedMatch, fresh_id

TEAMS = 8
ROUNDS = 3
HOUSE = -1
_FIELD: tuple[tuple[BotLevel, BotLevel], ...] = (
    *(("master", "master"), ("master", "regular"), ("regular", "master"), ("regular", "regular")),
    *(("master", "beginner"), ("beginner", "regular"), ("beginner", "beginner")),
)


class Team(msgspec.Struct, frozen=True):
    """Two of one animal. In the player's team it is the partner's alone."""

    character: str
    levels: tuple[BotLevel, BotLevel]

    @property
    def players(self) -> tuple[Player, Player]:
        first, second = (Player(level=level, character=self.character) for level in self.levels)
        return first, second


class Event(msgspec.Struct, Generic[RulesT], frozen=True, kw_only=True):
    """`deals` is the length of a cup's matches, or the number of boards. The house pair is the last team.

    `partner` is a second person, who shares the screen in a cup. No `game` means the default one.
    """

    id: str
    profile: str
    kind: EventKind
    seed: str
    game: str = ""
    rules: RulesT
    deals: Annotated[int, msgspec.Meta(ge=1, le=8)]
    teams: Annotated[tuple[Team, ...], msgspec.Meta(min_length=3)]
    partner: Player | None = None

    @property
    def entrants(self) -> range:
        return range(len(self.teams) - (self.kind != "cup"))

    @property
    def strength(self) -> BotLevel:
        return self.teams[HOUSE].levels[0]


class Fixture(NamedTuple):
    """A table. `stage` is the round or board, and `teams` are its sides, or None while undecided."""

    stage: int
    slot: int
    teams: tuple[int | None, int | None]

    @property
    def name(self) -> str:
        return f"{self.stage + 1}-{self.slot + 1}"


Scores = Mapping[str, Score]


def _teams(me: Profile, seed: str, levels: list[tuple[BotLevel, BotLevel]]) -> tuple[Team, ...]:
    partner = "tiger" if me.character == HOST else HOST
    others = Stream(f"{seed}/teams").shuffled([it for it in CHARACTERS if it not in (me.character, partner)])
    return Team(partner, ("master", "master")), *map(Team, others, levels)


def _event(
    game: GamePlugin,
    me: Profile,
    kind: EventKind,
    rules: object,
    deals: int,
    levels: list[tuple[BotLevel, BotLevel]],
) -> Event:
    seed = str(Stream().below(2**64))
    teams = _teams(me, seed, levels)
    return Event(
        id=fresh_id(),
        profile=me.id,
        kind=kind,
        seed=seed,
        game=game.name,
        rules=rules,
        deals=deals,
        teams=teams,
    )


def new_cup(
    game: GamePlugin,
    me: Profile,
    rules: object,
    strength: BotLevel,
    deals: int,
    partner: Player | None = None,
) -> Event:
    event = _event(game, me, "cup", rules, deals, [(strength, strength)] * (TEAMS - 1))
    if partner is None:
        return event
    own, *others = event.teams
    character = own.character if partner.character in ("", me.character) else partner.character
    # A rival team gives up the partner's animal, and takes that of the computer partner.
    rivals = (replace(it, character=own.character) if it.character == character else it for it in others)
    teams = replace(own, character=character), *rivals
    return replace(event, teams=teams, partner=replace(partner, character=character))


def new_duplicate(game: GamePlugin, me: Profile, rules: object, boards: int) -> Event:
    return _event(game, me, "duplicate", rules, boards, [*_FIELD, ("regular", "regular")])


def daily_id(game: GamePlugin, me: Profile, day: date) -> str:
    """It leaves out the rules, so that changing them gives no second try."""
    return f"{day:%Y%m%d}-{game.events.daily_name}-{me.id}"


def daily(game: GamePlugin, me: Profile, rules: object, day: date) -> Event:
    seed = f"daily/{day.isoformat()}"
    return Event(
        id=daily_id(game, me, day),
        profile=me.id,
        kind="daily",
        seed=seed,
        game=game.name,
        rules=rules,
        deals=1,
        teams=_teams(me, seed, [("master", "master")] * 2),
    )


def board_table(board: int, team: int) -> Fixture:
    return Fixture(board, team, (team, HOUSE))


def fixtures(event: Event, scores: Scores) -> list[Fixture]:
    """Every table, in the order of play."""
    if event.kind != "cup":
        return [board_table(board, team) for board in range(event.deals) for team in event.entrants]
    listed: list[Fixture] = []
    through: list[int | None] = list(event.entrants)
    for stage in range(ROUNDS):
        pairs = zip(through[::2], through[1::2], strict=True)
        ties = [Fixture(stage, slot, teams) for slot, teams in enumerate(pairs)]
        listed += ties
        through = [tie.teams[scores[tie.name].winner] if tie.name in scores else None for tie in ties]
    return listed


def own_fixture(event: Event, scores: Scores) -> Fixture | None:
    """The player's next table. Their opponents may not be known yet."""
    return next((it for it in fixtures(event, scores) if it.teams[0] == 0 and it.name not in scores), None)


def other_fixture(event: Event, scores: Scores) -> Fixture | None:
    """The next table for the computer to play. A cup keeps to the player's round, so as to spoil nothing."""
    own = own_fixture(event, scores)
    reach = own.stage if own and event.kind == "cup" else max(ROUNDS, event.deals)
    waiting = (it for it in fixtures(event, scores) if it.name not in scores and it.stage <= reach)
    return next((it for it in waiting if it.teams[0] != 0 and None not in it.teams), None)


def match_points(event: Event, scores: Scores, board: int) -> list[int] | None:
    """Each team's, once all have played the board: 2 for each team it did better than, and 1 for a tie."""
    names = [board_table(board, team).name for team in event.entrants]
    if not all(name in scores for name in names):
        return None
    worths = [scores[name].worth for name in names]
    return [sum((own > other) + (own >= other) for other in worths) - 1 for own in worths]


def totals(event: Event, scores: Scores) -> list[int]:
    boards = [points for board in range(event.deals) if (points := match_points(event, scores, board))]
    return [sum(points[team] for points in boards) for team in event.entrants]


def place_of(event: Event, scores: Scores, team: int = 0) -> int:
    """As things stand. Teams that are level share the higher place."""
    if event.kind != "cup":
        standing = totals(event, scores)
    else:
        winners = [it.teams[scores[it.name].winner] for it in fixtures(event, scores) if it.name in scores]
        standing = [winners.count(each) for each in event.entrants]
    return 1 + sum(other > standing[team] for other in standing)


def is_finished(event: Event, scores: Scores) -> bool:
    return all(each.name in scores for each in fixtures(event, scores))


def match_id(event: Event, fixture: Fixture) -> str:
    return f"{event.id}-{fixture.name}"


def table_for(game: GamePlugin, event: Event, fixture: Fixture, me: Profile | None = None) -> SavedMatch:
    """The match to play at a table, with its first deal begun if its cards are set."""
    ours, theirs = (event.teams[team].players for team in fixture.teams if team is not None)
    first = ours[0]
    if me:
        # The player may have become, since entering, the animal that they are now to meet.
        first = me._replace(character="" if me.character == theirs[0].character else me.character).player
    players: Players = (first, theirs[0], event.partner if me and event.partner else ours[1], theirs[1])
    if event.kind == "cup":
        match = game.events.cup_match(event.rules, event.deals)
    else:
        match = game.events.board(event.rules, event.seed, fixture.stage)
    place = EventTable(event.id, event.kind, fixture.name)
    return SavedMatch(
        game, match_id(event, fixture), match, players, False, game.deal_limit(match), event=place
    )


def score_of(game: GamePlugin, saved: SavedMatch, *, seen: bool = False) -> Score:
    score, in_person = game.events.score(saved.match), saved.is_own_work(0) and saved.is_own_work(2)
    return replace(
        score, helped=bool(saved.assists), own=in_person and not seen, only_seen=in_person and seen
    )
