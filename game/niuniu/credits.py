"""What Niuniu earns. It is mostly luck, so it gives a little experience and no rating."""

from engine.niuniu.hands import Kind
from engine.niuniu.match import Match
from game.niuniu.matches import NIUNIU_LENGTHS
from game.rewards import ledger
from game.rewards.ledger import Earned
from game.storage.saved_match import SavedMatch
from game.storage.tables import Tables

FOR_A_ROUND, FOR_A_MATCH, FOR_FIRST_PLACE = 1, 10, 10


def credit_rounds(tables: Tables, saved: SavedMatch[Match], at: float) -> list[Earned]:
    news, match = [], saved.match
    for seat, player in enumerate(saved.players):
        if player.is_person and player.profile:
            for index in range(len(match.gains)):
                if not saved.came_later(index, seat):
                    news += _credit_round(tables, saved, index, seat, at)
            if match.is_over and match.max_rounds >= NIUNIU_LENGTHS[0] and not saved.came_later(0, seat):
                first = match.scores[seat] == max(match.scores)
                key, experience = f"niuniu:{saved.cards_key(0)}", FOR_A_MATCH + FOR_FIRST_PLACE * first
                counts = {"niuniu_matches": 1, "niuniu_firsts": first}
                news += ledger.credit(
                    tables, player.profile, key, experience, counts, at, own=saved.is_own_work(seat)
                )
    return news


def _credit_round(tables: Tables, saved: SavedMatch[Match], index: int, seat: int, at: float) -> list[Earned]:
    state, profile, key = (
        saved.match.rounds[index],
        saved.players[seat].profile,
        f"round:{saved.cards_key(index)}",
    )
    hand = state.shown[seat]
    counts = {
        "niuniu_rounds": 1,
        "niuniu_won": hand.gain > 0,
        "niuniu_score": hand.gain,
        "niuniu_banked": state.banker == seat,
        "niuniu_bullbulls": hand.kind is Kind.BULLBULL,
        "niuniu_specials": hand.kind.is_special,
    }
    news = ledger.credit(
        tables, profile, key, FOR_A_ROUND, counts, at, own=not saved.had_stand_in(index, seat)
    )
    if news:
        ledger.add_result(tables, profile, saved.game.name, key, saved.id, hand.gain)
    return news
