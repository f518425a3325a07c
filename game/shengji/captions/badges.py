"""What is said of each seat beside its name."""

from engine.cards import JOKERS, Cards, rank_label
from engine.shengji.declaring import joker_with
from engine.shengji.view import SeatView
from game.i18n import _
from game.rooms.client import TableClient
from game.shengji.captions.sides import colour_of
from game.table.page_screen import Badge
from game.table.sides import role_badges
from game.words import wording


def _short_name(cards: Cards) -> str:
    return (
        f"{wording.joker_mark(cards[0]).title()}×{len(cards)}"
        if cards[0] in JOKERS
        else wording.cards_name(cards)
    )


def _friend_badges(client: TableClient[SeatView], seat: int) -> list[Badge]:
    """With called partners: the side, once it is known, the seat's own points, and its level."""
    view, colour = client.view, colour_of(client.view, seat)
    badges = []
    if colour is not None:
        role = Badge(_("Attacker") if view.is_attacker(seat) else _("Friend"), f"side-{colour}")
        badges.append(Badge(_("Dealer"), "dealer") if seat == view.dealer else role)
    if view.calls:
        badges.append(Badge(_("{points} pts").format(points=view.points_of(seat)), "points"))
    if seat in client.state.auto:
        badges.append(Badge(_("Auto")))
    return [*badges, Badge(_("Level {level}").format(level=rank_label(view.levels[seat])))]


def seat_badges(client: TableClient[SeatView], seat: int, *, dealer: bool = True) -> list[Badge]:
    """The most important first."""
    view = client.view
    badges = _friend_badges(client, seat) if view.rules.calls else role_badges(client, seat)
    if dealer and seat == view.dealer and view.has_dealer and not view.rules.calls:
        badges.append(Badge(_("Dealer"), "dealer"))
    own = [each for each in view.declarations if each.seat == seat and (each.stole or each is view.standing)]
    if own and view.trump:
        # A steal that has been outdone stays in sight, but greyed.
        shown = own[-1]
        jokers = (wording.joker_mark(it).title() for it in joker_with(shown.cards, view.rules))
        words = "+".join((*jokers, _short_name(shown.cards)))
        if shown.stole:
            words = _("Stole") + f" {words}"
        badges.append(Badge(words, f"suit-{shown.suit}" if shown is view.standing else "grey"))
    if view.turned and seat == view.dealer and not view.standing:
        words = _("Turned {card}").format(card=wording.card_name(view.turned[-1]))
        badges.append(Badge(words, f"suit-{view.trump}"))
    return badges
