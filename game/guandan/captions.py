"""What a Guandan table shows of each seat and of the match, in the window and on a phone."""

from functools import partial
from typing import NamedTuple

from engine.cards import BIG_JOKER, RANKS, Cards, rank_label
from engine.guandan.actions import Play
from engine.guandan.coach.review import trick_number
from engine.guandan.plays import in_order
from engine.guandan.rules import CALLED_FROM, HAND_SIZE, SEATS, side_of
from engine.guandan.view import SeatView
from game.guandan.words import pass_name, place_name, play_label
from game.i18n import _
from game.rooms.client import TableClient
from game.table.page_screen import Badge
from game.table.sides import own_side, role_badges, side_name
from game.words import wording

_Client = TableClient[SeatView]


class PlayedCards(NamedTuple):
    """What lies before a seat. `key` tells it from the same cards at another time. `source` sent them."""

    cards: Cards
    label: str
    is_top: bool = False
    is_beaten: bool = False
    key: int = -1
    source: int | None = None


def _exchange_cards(client: _Client) -> dict[int, PlayedCards]:
    """Each card lies before the seat that now has it."""
    view, played = client.view, {}
    for seat in view.resisted:
        played[seat] = PlayedCards((BIG_JOKER,) * view.resisted.count(seat), _("Tribute resisted"))
    for it in view.tributes:
        played[it.receiver] = PlayedCards((it.card,), _("Tribute received"), source=it.giver)
        if it.returned:
            played[it.giver] = PlayedCards((it.returned,), _("Got back"), source=it.receiver)
    return played


def played_cards(client: _Client, *, shows_trick: bool) -> dict[int, PlayedCards]:
    """By seat: its last play or pass in this trick, or before the first lead its part in the tribute."""
    view, table = client.view, client.view.table
    if table is None or not table.plays:
        return _exchange_cards(client)
    played = {}
    for at, action in enumerate(table.trick if shows_trick else (), table.lead_at):
        if isinstance(action, Play):
            play, is_top = action.combination, action is table.latest_play
            played[action.seat] = PlayedCards(
                in_order(play, view.order), play_label(play) if is_top else "", is_top, not is_top, at
            )
        else:
            played[action.seat] = PlayedCards((), pass_name())
    # As at a real table, a seat's earlier play is put aside when its turn comes again.
    return {seat: it for seat, it in played.items() if it.is_top or not (table.top and seat in view.to_act)}


def finished_tricks(view: SeatView) -> list[list[Play]]:
    """Without their passes, so that the last play of each is the one that won it."""
    tricks = view.table.tricks if view.table else []
    finished = tricks[:-1] if view.against and not view.is_over else tricks
    return [[it for it in trick if isinstance(it, Play)] for trick in finished]


def received_cards(view: SeatView) -> Cards:
    """From the tribute, for as long as the seat has played nothing."""
    plays = view.table.plays if view.table else ()
    if any(it.seat == view.seat and isinstance(it, Play) for it in plays):
        return ()
    got = (
        it.card if it.receiver == view.seat else it.returned
        for it in view.tributes
        if view.seat in (it.giver, it.receiver)
    )
    return tuple(filter(None, got))


def seat_badges(client: _Client, seat: int) -> list[Badge]:
    """Another's cards are counted only from ten down, as they are called out at a real table."""
    view, badges = client.view, role_badges(client, seat)
    order = (view.table.final_order or view.table.out) if view.table else ()
    if seat in order:
        return [
            *badges,
            Badge(place_name(order.index(seat)), "grey" if order.index(seat) == SEATS - 1 else "points"),
        ]
    count = len(view.hand) if seat == view.seat else view.table.hand_sizes[seat] if view.table else HAND_SIZE
    if count <= CALLED_FROM:
        return [Badge(wording.card_count(count), "paper" if seat == view.seat else "dealer"), *badges]
    if seat == view.seat or client.state.is_replay:
        return [*badges, Badge(wording.card_count(count))]
    return badges


def tribute_badges(view: SeatView, seat: int) -> list[Badge]:
    """The seat's part in the tribute, for when the card count has taken the tribute's place."""
    words = [_("Tribute resisted")] if seat in view.resisted else []
    for it in view.tributes:
        if seat == it.giver:
            words.append(_("Gave {card}").format(card=wording.card_name(it.card)))
        elif seat == it.receiver and it.returned:
            words.append(_("Gave back {card}").format(card=wording.card_name(it.returned)))
    return [Badge(it, "grey") for it in words]


def whose_deal(client: _Client) -> str:
    side, own = client.view.standing.side, own_side(client)
    if side is None:
        return ""
    if own is None:
        return _("{team}'s deal").format(team=wording.team_name(side))
    return _("Our deal") if side == own else _("Their deal")


def goal_text(client: _Client) -> str:
    """A replay has the trick's number instead, since its review speaks of tricks."""
    view, own = client.view, own_side(client)
    standing, out = view.standing, view.table.out if view.table else ()
    if view.is_over:
        return _("The deal is over.")
    if (client.state.is_replay or (out and own is None)) and trick_number(view):
        return _("Trick {number}").format(number=trick_number(view))
    if standing.side is None or standing.level != RANKS[-1]:
        if not out:
            return _("Goal: go out first")
        return _("Goal: both out early") if side_of(out[0]) == own else _("Goal: not to be last")
    if own is None:
        return _("{team} can win at A").format(team=wording.team_name(standing.side))
    return _("At A: win the match!") if standing.side == own else _("At A: stop them!")


def levels_text(client: _Client) -> str:
    view = client.view
    levels, first = view.outcome.levels if view.outcome else view.standing.levels, own_side(client) or 0
    return " · ".join(f"{side_name(client, side)} {rank_label(levels[side])}" for side in (first, 1 - first))


def tribute_lines(client: _Client) -> list[str]:
    """This deal's, in a line or two."""
    view, name = client.view, partial(wording.player_name, client.state.players)
    if view.resisted:
        return [_("Tribute resisted")]
    if not view.standing.last_order or not view.rules.tribute:
        return [_("No tribute in this deal")]
    lines = []
    for it in view.tributes:
        words = _("{giver} gave {card}, got {back}") if it.returned else _("{giver} gave {card}")
        card, back = (wording.card_name(each) for each in (it.card, it.returned or it.card))
        lines.append(wording.as_sentence(words.format(giver=name(it.giver), card=card, back=back)))
    return lines or [_("The tribute is being chosen")]
