"""How a saved match goes into its game's record, and comes back."""

from functools import reduce
from operator import or_
from typing import Any, get_args

import msgspec

from engine.cards import Cards, FileFault, InputError, quoted
from engine.jsondata import NewerFormat, convert, with_lower_keys, within_memory
from game.players import Player, Players
from game.storage.saved_match import Assist, EventTable, SavedMatch, StoredGames

_OTHER_FORMATS = ("tieniu-settings", "tieniu-tickets", "tieniu-table", "tieniu-voice")
_ALWAYS_WRITTEN = ("open_hands", "planned_deals")


class _DealExtras(msgspec.Struct):
    assists: dict[Assist, list[int]] = {}
    seated: Players = ()
    helped: dict[int, str] = {}
    groups: dict[int, tuple[Cards, ...]] = {}


class _Seats(msgspec.Struct):
    players: Players = ()


class _Extras(msgspec.Struct):
    open_hands: bool = False
    planned_deals: int | None = None
    event: EventTable | None = None
    known_cards: bool = False
    online: bool = False
    imported: bool = False


def record_of(saved: SavedMatch) -> dict[str, Any]:
    game = saved.game
    record = {**game.to_record(saved.match), "id": saved.id, "players": saved.players}
    for key in _Extras.__struct_fields__:
        if key in game.record_keys and (key in _ALWAYS_WRITTEN or getattr(saved, key)):
            record[key] = getattr(saved, key)
    for key, by_deal in (("assists", saved.assists), ("seated", saved.seated), ("helped", saved.helped)):
        for index, value in by_deal.items():
            record[game.deals_key][index][key] = value
    if saved.groups and saved.finished_deals < len(saved.deals):
        record[game.deals_key][-1]["groups"] = saved.groups
    return record


@within_memory()
def read_record(record: Any, name: str, games: StoredGames) -> SavedMatch:
    """Raises InputError. The caller names it, so that an id in a record never chooses where to write."""
    game = _game_of(record, games)
    match = game.from_record(record)
    seats, limit = game.seats(match), game.deal_limit(match)
    kept = {key: record[key] for key in game.record_keys if key in record}
    extras: _Extras = convert({"planned_deals": limit, **kept}, _Extras)
    if extras.planned_deals is not None and extras.planned_deals < max(1, len(game.deals(match))):
        extras.planned_deals = limit
    players = _part_of(record, _Seats).players or (Player("person"), *[Player()] * (seats - 1))
    _check_count("players", players, seats)
    saved = SavedMatch(game, name, match, players, **msgspec.structs.asdict(extras))
    for at, raw in enumerate(record[game.deals_key]):
        try:
            deal: _DealExtras = _part_of(raw, _DealExtras)
            _check_count("seated", deal.seated, seats)
            helped = {at: helper.lower() for at, helper in deal.helped.items()}
            if strange := set(helped.values()) - set(get_args(Assist)):
                raise InputError(f"helped cannot hold {quoted(min(strange))}: use hint or auto")
            if any(seat not in range(seats) for each in deal.assists.values() for seat in each):
                raise InputError("its assists name a seat that is not at the table")
        except InputError as error:
            raise InputError(f"deal {at + 1}: {error}").with_fault(
                error.fault._replace(deal=at + 1)
            ) from None
        if deal.assists:
            saved.assists[at] = dict(deal.assists.items())
        if helped:
            saved.helped[at] = helped
        saved.groups = deal.groups
        if deal.seated and "seated" in game.record_keys:
            saved.seated[at] = deal.seated
    try:
        msgspec.json.encode((saved.summary, saved.assists, saved.groups))
    except UnicodeError:
        raise InputError("it holds text that is not valid Unicode") from None
    return saved


def _game_of(record: object, games: StoredGames) -> Any:
    """For a file that is no record, the first game, which then says what it lacks."""
    stated = record.get("format") if isinstance(record, dict) else None
    for game in games.values():
        if game.record_format == stated:
            return game
    if isinstance(stated, str) and stated.startswith("tieniu-") and stated not in _OTHER_FORMATS:
        raise NewerFormat(f"the format {quoted(stated)} needs a newer Tieniu")
    return next(iter(games.values()))


def _part_of(data: dict[str, Any], kind: type[msgspec.Struct]) -> Any:
    """The keys that the type names, with the keys inside them in any letter case."""
    return convert(with_lower_keys({key: data[key] for key in kind.__struct_fields__ if data.get(key)}), kind)


def _check_count(key: str, players: Players, seats: int) -> None:
    if len(players) not in (0, seats):
        words = f"{key} must list all {seats} seats or none, but lists {len(players)}"
        raise InputError(words).with_fault(FileFault("field", field=key))


def without_live_deal(record: Any, games: StoredGames) -> dict[str, Any]:
    """It is not replayed, so that a record which cannot be is still reported. Raises InputError."""
    key = _game_of(record, games).deals_key
    deals = convert(convert(record, dict[str, Any]).get(key), list[dict[str, Any]])
    return {**record, key: [deal for deal in deals if deal.get("result")]}


def summary_type(games: StoredGames) -> Any:
    """The union of the games' summaries."""
    return reduce(or_, (game.summary_type for game in games.values()))
