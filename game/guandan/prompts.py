"""The line that says what is wanted at a Guandan table, and why a choice will not do."""

from collections import Counter

from engine.cards import JOKERS, Card, Cards, rank_label
from engine.guandan.actions import Refusal
from engine.guandan.order import rank_of
from engine.guandan.plays import RUNS, Combination, readings
from engine.guandan.rules import partner_of
from engine.guandan.view import Phase, SeatView
from game.guandan.words import play_name
from game.i18n import _
from game.rooms.client import TableClient
from game.words import wording

_Client = TableClient[SeatView]


def _name(client: _Client, seat: int) -> str:
    return wording.player_name(client.state.players, seat)


def _no_play_text(cards: Cards) -> str:
    counts = sorted(Counter(map(rank_of, cards)).values())
    if not cards:
        return _("Choose the cards to play first.")
    if set(cards) == set(JOKERS) and len(cards) == 2:
        return _("A little and a big joker are not a pair.")
    if len(cards) >= 4 and set(counts) == {1}:
        return _("That is no play. A straight is exactly five ranks in a row, with no joker.")
    if set(counts) == {2}:
        return _("That is no play. Pairs go alone, or exactly three in a row.")
    if set(counts) == {3}:
        return _("That is no play. Triples go alone, or exactly two in a row.")
    if counts[-1] == 3:
        return _("That is no play. A triple goes alone, or with one pair.")
    return _("Those {count} cards do not make a play.").format(count=len(cards))


def _not_beating_text(play: Combination, against: Combination, level: str) -> str:
    if against.is_bomb and not play.is_bomb:
        why = _("Only a bigger bomb can.")
    elif play.is_bomb and (play.kind, len(play.cards)) != (against.kind, len(against.cards)):
        why = _("Bombs rank: four, five, a straight flush, six and more, the jokers.")
    elif play.kind is not against.kind:
        why = _("Play the same kind, or a bomb.")
    elif play.rank == against.rank:
        why = _("An equal play never beats.")
    elif against.rank == level and play.kind not in RUNS:
        why = _("The level card, {level}, ranks above the ace.").format(level=rank_label(level))
    else:
        why = _("It must be higher.")
    words = _("{play} cannot beat {against}.").format(play=play_name(play), against=play_name(against))
    return wording.joined(wording.as_sentence(words), why)


def refusal_text(refusal: Refusal, view: SeatView, cards: Cards) -> str:
    """`cards` are those that were tried."""
    play = next(iter(readings(cards, view.order)), None)
    if refusal in (Refusal.OTHER_KIND, Refusal.TOO_LOW) and play and view.against:
        return _not_beating_text(play, view.against, view.order.level)
    return {
        Refusal.NO_PLAY: _no_play_text(cards),
        Refusal.NOT_ONE_CARD: _("Choose one card first."),
        Refusal.NOT_HIGHEST: _("The tribute must be your highest card that is not wild."),
        Refusal.NOT_LOW: _("Return a 10 or lower that is no level card. With none, return your lowest."),
        Refusal.MUST_LEAD: _("It is your lead, so you cannot pass."),
    }.get(refusal, _("The table has moved on. Look again, and choose afresh."))


def exchange_text(client: _Client) -> str:
    """What happened before the first lead."""
    view = client.view
    if view.resisted:
        names = wording.listed(_name(client, seat) for seat in dict.fromkeys(view.resisted))
        return _("{names} showed both big jokers, so there is no tribute.").format(names=names)
    return ""


def _exchange_prompt(client: _Client) -> str:
    view = client.view
    if view.phase is Phase.TRIBUTE:
        return _("Pay tribute: choose your highest card that is not wild, and click Give.")
    own = next(it for it in view.tributes if it.receiver == view.seat)
    words = (
        _("{name} gave you the {card}. Choose any card to give back, and click Return.")
        if view.rules.return_card == "any"
        else _("{name} gave you the {card}. Choose a 10 or lower to give back, and click Return.")
    )
    return wording.as_sentence(words.format(name=_name(client, own.giver), card=wording.card_name(own.card)))


def tribute_text(card: Card) -> str:
    words = _("You owe your highest card as tribute. The {card} is chosen: click Give.")
    return words.format(card=wording.card_name(card))


def _waiting_prompt(client: _Client) -> str:
    view, names = client.view, [_name(client, seat) for seat in client.state.waiting_for]
    if view.phase is Phase.TRIBUTE:
        return _("Waiting for the tribute from {names}...").format(names=wording.listed(names or [""]))
    if view.phase is Phase.RETURN:
        return _("Waiting for {names} to give a card back...").format(names=wording.listed(names or [""]))
    assert view.table is not None
    if view.seat in view.table.out:
        return wording.joined(_("You have played all your cards."), wording.waiting_for(names))
    return wording.joined("" if view.table.plays else exchange_text(client), wording.waiting_for(names))


def _lead_prompt(client: _Client) -> str:
    table = client.view.table
    assert table is not None
    if table.latest_play and table.latest_play.seat != table.turn:
        return _("Nobody beat your partner's last play, so the lead is yours. Choose any play.")
    return wording.joined("" if table.plays else exchange_text(client), _("Your lead. Choose any play."))


def turn_prompt(client: _Client, *, can_beat: bool) -> str:
    """While no cards are chosen."""
    view = client.view
    if not client.my_turn:
        return _waiting_prompt(client)
    if view.phase is not Phase.PLAYING:
        return _exchange_prompt(client)
    if not (view.table and (top := view.table.top)):
        return _lead_prompt(client)
    if not can_beat:
        words = _("You have nothing that beats {play}. Click Pass.")
    elif partner_of(top.seat) == view.seat:
        words = _("Your partner played {play}. Pass to let it stand, or beat it.")
    else:
        words = _("{name} played {play}. Beat it, or pass.")
    return wording.as_sentence(words.format(name=_name(client, top.seat), play=play_name(top.combination)))


def choice_text(plays: list[Combination], *, is_due: bool) -> str:
    """Names the chosen cards, by their strongest reading."""
    named = _("You have chosen {play}.").format(play=play_name(plays[0]))
    if len(plays) > 1:
        return wording.joined(wording.as_sentence(named), _("They can be read in other ways too."))
    return wording.joined(wording.as_sentence(named), _("Click Play.") if is_due else "")
