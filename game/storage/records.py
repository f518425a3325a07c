"""How a saved match goes into its game's record, and comes back."""

import contextlib
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from engine.cards import InputError, quoted
from engine.jsondata import NewerFormat, convert, within_memory
from game.players import Player, Players
from game.storage.saved_match import Assist, EventTable, Games, SavedMatch

_OTHER_FORMATS = ("tieniu-settings", "tieniu-tickets", "tieniu-table", "tieniu-voice")
_ALWAYS_WRITTEN = ("open_hands", "planned_deals")


class _DealExtras(msgspec.Struct):
    assists: dict[str, list[int]] = {}
    seated: Any = None
    helped: Any = None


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
    return record


@within_memory()
def read_record(record: Any, name: str, games: Games) -> SavedMatch:
    """Raises InputError. The caller names it, so that an id in a record never chooses where to write."""
    game = _game_of(record, games)
    match = game.from_record(record)
    seats, limit = game.seats(match), game.deal_limit(match)
    kept = {key: record[key] for key in game.record_keys if key in record}
    # Other programs may use these keys in their own way.
    kept.update({key: kept[key] is True for key in ("online", "imported") if key in kept})
    extras: _Extras = convert({"planned_deals": limit, **kept}, _Extras)
    if extras.planned_deals is not None and extras.planned_deals < max(1, len(game.deals(match))):
        extras.planned_deals = limit
    players = _read_players(record.get("players"), seats) or (Player("person"), *[Player()] * (seats - 1))
    saved = SavedMatch(game, name, match, players, **msgspec.structs.asdict(extras))
    for at, raw in enumerate(record[game.deals_key]):
        try:
            deal: _DealExtras = convert(raw, _DealExtras)
            if any(seat not in range(seats) for helped in deal.assists.values() for seat in helped):
                raise InputError("its assists name a seat that is not at the table")
        except InputError as error:
            raise InputError(f"deal {at + 1}: {error}").with_fault(
                error.fault._replace(deal=at + 1)
            ) from None
        if deal.assists:
            saved.assists[at] = deal.assists
        # Other programs may use this key in their own way too.
        with contextlib.suppress(msgspec.ValidationError):
            saved.helped[at] = msgspec.convert(deal.helped, dict[int, Assist], str_keys=True)
        if "seated" in game.record_keys and (seated := _read_players(deal.seated, seats)):
            saved.seated[at] = seated
    try:
        msgspec.json.encode((saved.summary, saved.assists))
    except UnicodeError:
        raise InputError("it holds text that is not valid Unicode") from None
    return saved


def _game_of(record: object, games: Games) -> Any:
    """For a file that is no record, the first game, which then says what it lacks."""
    stated = record.get("format") if isinstance(record, dict) else None
    for game in games.values():
        if game.record_format == stated:
            return game
    if isinstance(stated, str) and stated.startswith("tieniu-") and stated not in _OTHER_FORMATS:
        raise NewerFormat(f"the format {quoted(stated)} needs a newer Tieniu")
    return next(iter(games.values()))


def _read_players(data: object, seats: int) -> Players:
    """Records from other programs describe players in their own way, or not at all."""
    try:
        players: Players = convert(data, Players)
    except InputError:
        return ()
    return players if len(players) == seats else ()


def summary_type(games: Games) -> Any:
    """The union of the games' summaries."""
    return reduce(or_, (game.summary_type for game in games.values()))
