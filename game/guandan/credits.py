"""What a finished Guandan deal earns each person who played it."""

import msgspec

from engine.guandan.actions import Play
from engine.guandan.rules import partner_of, side_of
from engine.guandan.scoring import rise_of
from game.rewards import ledger
from game.rewards.deals import Due, deals_due, experience_for
from game.rewards.ledger import Earned
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

RATING, RATED = "guandan_rating", "guandan_rated"


class DealResult(msgspec.Struct, frozen=True):
    """`rise` is the winners', and negative for a loser. `rating` is the new one.

    `change` is None for an unrated deal.
    """

    rise: int
    experience: int
    rating: int
    change: int | None
    seen: bool = False


def credit_deals(tables: Tables, saved: SavedMatch, at: float) -> list[Earned]:
    return [news for due in deals_due(tables, saved, RATING) for news in _credit_seat(tables, due, at)]


def _credit_seat(tables: Tables, due: Due, at: float) -> list[Earned]:
    deal, seat = due.saved.match.deals[due.deal], due.seat
    order, rise = deal.table.final_order, rise_of(deal.table.final_order)
    won = side_of(order[0]) == side_of(seat)
    change, experience = due.rating_change((seat, partner_of(seat)), won=won), experience_for(rise, won=won)
    own_plays = (it for it in deal.table.plays if it.seat == seat and isinstance(it, Play))
    counts = {
        "guandan_deals": 1,
        "guandan_won": won,
        "guandan_firsts": order[0] == seat,
        "guandan_doubles": won and len(order) == 2,
        "guandan_levels": rise if won else -rise,
        "guandan_bombs": sum(it.combination.is_bomb for it in own_plays),
        "guandan_aces": deal.outcome.winner == side_of(seat),
        RATED: change is not None,
        RATING: change or 0,
    }
    if news := ledger.credit(tables, due.profile, due.key, experience, counts, at, own=due.is_own):
        result = DealResult(
            counts["guandan_levels"], experience, due.ratings[seat] + (change or 0), change, due.seen
        )
        ledger.add_result(tables, due.profile, due.saved.game.name, due.key, due.saved.id, result)
    return news
