"""Shengji's terms and refusals."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.cards import NO_TRUMP, SUIT_SYMBOLS, rank_label
from engine.shengji.actions import Calls
from engine.shengji.following import Duty
from engine.shengji.order import TRUMPS
from engine.shengji.refusals import Code, Refusal
from engine.shengji.shapes import Part, Shape
from engine.shengji.view import Phase, SeatView
from game.i18n import _, ngettext, npgettext, pgettext
from game.words import wording


def suit_name(suit: str) -> str:
    """Of the suit that a card plays in, or of what is declared."""
    return {TRUMPS: _("trumps"), NO_TRUMP: _("no-trump")}.get(suit) or wording.suit_name(suit)


def trump_mark(trump: str) -> str:
    """Short enough to stand beside a level."""
    return _("NT") if trump == NO_TRUMP else SUIT_SYMBOLS[trump]


def trump_and_level(trump: str, level: str) -> str:
    return trump_mark(trump) + (" " if trump == NO_TRUMP else "") + rank_label(level)


def copy_name(copy: int) -> str:
    names = (
        pgettext("copy of a card", "1st"),
        pgettext("copy of a card", "2nd"),
        pgettext("copy of a card", "3rd"),
        pgettext("copy of a card", "4th"),
    )
    return names[copy - 1]


def calls_name(calls: Calls) -> str:
    return wording.listed(
        _("the {copy} {card}").format(copy=copy_name(it.copy), card=wording.card_name(it.card))
        for it in calls
    )


def pass_name(view: SeatView, seat: int | None) -> str:
    """Chinese has a word for declining each of declaring, reinforcing, countering and stealing."""
    if view.phase is Phase.STEALING:
        return _("No steal")
    if view.standing and view.standing.seat == seat:
        return pgettext("not reinforcing", "Pass")
    return pgettext("not countering", "Pass") if view.standing else _("Pass")


def _shape_name(shape: Shape, count: int) -> str:
    if shape.length > 1:
        sets = {2: _("pairs"), 3: _("triples"), 4: _("quads")}[shape.width]
        name = ngettext("a tractor of {length} {sets}", "{count} tractors of {length} {sets}", count)
        if shape.width > 2:
            name = npgettext(
                "wider than pairs",
                "a tractor of {length} {sets}",
                "{count} tractors of {length} {sets}",
                count,
            )
        return name.format(count=count, length=shape.length, sets=sets)
    return {
        2: ngettext("a pair", "{count} pairs", count),
        3: ngettext("a triple", "{count} triples", count),
        4: ngettext("a quad", "{count} quads", count),
    }[shape.width].format(count=count)


def shapes_name(shapes: Iterable[Shape]) -> str:
    return _(" and ").join(_shape_name(shape, count) for shape, count in Counter(shapes).items())


def selection_name(parts: Sequence[Part], *, leading: bool) -> str:
    """What cards of one suit amount to: a single, a pair, a tractor, a throw."""
    count = sum(part.size for part in parts)
    if leading and len(parts) > 1:
        return _("a throw of {cards}").format(cards=wording.card_count(count))
    sets = [part.shape for part in parts if part.width > 1]
    singles = count - sum(shape.size for shape in sets)
    names = [
        shapes_name(sets),
        ngettext("a single", "{count} singles", singles).format(count=singles) if singles else "",
    ]
    return _(" and ").join(filter(None, names))


def duty_text(duty: Duty, *, can_ruff: bool) -> str:
    values = {"cards": wording.card_count(duty.size), "suit": suit_name(duty.suit), "held": duty.in_suit}
    if duty.in_suit == 0:
        if duty.suit == TRUMPS:
            return _("You have no trumps: play any {cards}.").format(**values)
        if not can_ruff:
            return _("You have no {suit}, and cannot win: discard {cards}.").format(**values)
        return _("You have no {suit}: ruff with trumps, or discard {cards}.").format(**values)
    if duty.in_suit < duty.size:
        return _("Play all your {suit} ({held}), and make up {cards} from any suit.").format(**values)
    if duty.shapes:
        words = _("Follow with {cards} in {suit}, including {shapes}.")
        bomb = _("Or play a quad, as a bomb.") if duty.bombs else ""
        return wording.joined(words.format(**values, shapes=shapes_name(duty.shapes)), bomb)
    return _("Follow with {cards} in {suit}.").format(**values)


def refusal_text(refusal: Refusal) -> str:
    sentence = {
        Code.WRONG_PHASE: _("That cannot be done now."),
        Code.NOT_YOUR_TURN: _("It is not your turn yet."),
        Code.STALE: _("Someone was quicker. Look again and choose."),
        Code.NO_CARDS: _("Click the cards you want first."),
        Code.NOT_HELD: _("You do not hold those cards."),
        Code.WRONG_COUNT: _("Choose exactly {cards}."),
        Code.MIXED_SUITS: _("A lead must be all one suit, or all trumps."),
        Code.MUST_FOLLOW_SUIT: _("You must follow suit: play {cards} from your {suit}."),
        Code.SHAPE_OWED: _("You hold {shapes} in {suit}, which you must play."),
        Code.NOT_LEVEL_CARDS: _("Only identical level cards can be shown."),
        Code.TOO_FEW_SHOWN: _("You need to show at least {cards}."),
        Code.OWN_DECLARATION: _("You may reinforce your suit, but not change it."),
        Code.ONE_JOKER: _("No-trump needs two or more identical jokers."),
        Code.NO_JOKER: _("To show these, you must also hold the {standing}."),
        Code.OUTRANKED: _("You must show something higher than {standing}."),
        Code.OWN_STEAL: _("Your own declaration stands, so you cannot steal."),
        Code.WRONG_CALL_COUNT: _("You must make {count} calls."),
        Code.CALLED_TRUMP: _("{standing} is a trump, and a trump cannot be called. Choose another card."),
        Code.NO_SUCH_COPY: _("There are only {count} copies of {standing}."),
        Code.CALLED_TWICE: _("The same {standing} cannot be called twice. Choose another card or copy."),
    }[refusal.code]
    suit = suit_name(refusal.suit) if refusal.suit else ""
    return sentence.format(
        cards=wording.card_count(refusal.count),
        count=refusal.count,
        suit=suit,
        shapes=shapes_name(refusal.shapes),
        standing=wording.cards_name(refusal.cards),
    )
