"""The game's terms and sentences in the language on screen."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.cards import BIG_JOKER, JOKERS, NO_TRUMP, SUIT_SYMBOLS, Card, rank_label
from engine.shengji.actions import Calls
from engine.shengji.following import Duty
from engine.shengji.order import TRUMPS
from engine.shengji.refusals import Code, Refusal
from engine.shengji.shapes import Part, Shape
from engine.shengji.view import Phase, SeatView
from game.i18n import _, language, ngettext, npgettext, pgettext
from game.looks import CHARACTERS
from game.players import Players, cast
from game.storage.troubles import Failure


def character_name(character: str) -> str:
    return {
        "rat": _("Millet"),
        "ox": _("Old Ox"),
        "tiger": _("Stripes"),
        "rabbit": _("Snowy"),
        "dragon": _("Jade"),
        "snake": _("Willow"),
        "horse": _("Dash"),
        "goat": _("Granny Wool"),
        "monkey": _("Peaches"),
        "rooster": _("Sunny"),
        "dog": _("Biscuit"),
        "pig": _("Lucky"),
    }[character]


def animal_name(character: str) -> str:
    names = (
        *(_("Rat"), _("Ox"), _("Tiger"), _("Rabbit"), _("Dragon"), _("Snake")),
        *(_("Horse"), _("Goat"), _("Monkey"), _("Rooster"), _("Dog"), _("Pig")),
    )
    return names[CHARACTERS.index(character)]


def _twin_name(character: str) -> str:
    return {
        "rat": _("Barley"),
        "ox": _("Young Ox"),
        "tiger": _("Whiskers"),
        "rabbit": _("Clover"),
        "dragon": _("Pearl"),
        "snake": _("Bamboo"),
        "horse": _("Gallop"),
        "goat": _("Auntie Wool"),
        "monkey": _("Plum"),
        "rooster": _("Dawn"),
        "dog": _("Dumpling"),
        "pig": _("Happy"),
    }[character]


def player_name(players: Players, seat: int) -> str:
    characters = cast(players)
    is_twin = characters[seat] in characters[:seat]
    return players[seat].name.strip() or (_twin_name if is_twin else character_name)(characters[seat])


def team_name(side: int) -> str:
    return (_("Blue"), _("Orange"))[side]


def bot_level_name(level: str) -> str:
    return {"beginner": _("Beginner"), "regular": _("Regular"), "master": _("Master")}[level]


def length_name(deals: int | None) -> str:
    return ngettext("{count} deal", "{count} deals", deals).format(count=deals) if deals else _("To A")


def suit_name(suit: str) -> str:
    names = {"S": _("spades"), "H": _("hearts"), "C": _("clubs"), "D": _("diamonds")}
    return {**names, TRUMPS: _("trumps"), NO_TRUMP: _("no-trump")}[suit]


def trump_mark(trump: str) -> str:
    """Short enough to stand beside a level."""
    return _("NT") if trump == NO_TRUMP else SUIT_SYMBOLS[trump]


def trump_and_level(trump: str, level: str) -> str:
    return trump_mark(trump) + " " * (trump == NO_TRUMP) + rank_label(level)


def card_name(card: Card) -> str:
    if card in JOKERS:
        return _("big joker") if card == BIG_JOKER else _("little joker")
    return SUIT_SYMBOLS[card[1]] + rank_label(card[0])


def joker_mark(card: Card) -> str:
    """Short enough for a card's corner."""
    return _("Big") if card == BIG_JOKER else _("Lil")


def cards_name(cards: Iterable[Card]) -> str:
    names = [card_name(card) + (f"×{count}" if count > 1 else "") for card, count in Counter(cards).items()]
    # A joker's name in English is two words, which would run into the next.
    return (" + " if any(" " in name for name in names) else " ").join(names)


def copy_name(copy: int) -> str:
    names = (
        pgettext("copy of a card", "1st"),
        pgettext("copy of a card", "2nd"),
        pgettext("copy of a card", "3rd"),
        pgettext("copy of a card", "4th"),
    )
    return names[copy - 1]


def calls_name(calls: Calls) -> str:
    return listed(
        _("the {copy} {card}").format(copy=copy_name(it.copy), card=card_name(it.card)) for it in calls
    )


def listed(names: Iterable[str]) -> str:
    *first, last = names
    return (
        pgettext("in a list of names", " and ").join([pgettext("in a list of names", ", ").join(first), last])
        if first
        else last
    )


def pass_name(view: SeatView, seat: int | None) -> str:
    """Chinese has a word for declining each of declaring, reinforcing, countering and stealing."""
    if view.phase is Phase.STEALING:
        return _("No steal")
    if view.standing and view.standing.seat == seat:
        return pgettext("not reinforcing", "Pass")
    return pgettext("not countering", "Pass") if view.standing else _("Pass")


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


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
        return _("a throw of {cards}").format(cards=card_count(count))
    sets = [part.shape for part in parts if part.width > 1]
    singles = count - sum(shape.size for shape in sets)
    names = [
        shapes_name(sets),
        ngettext("a single", "{count} singles", singles).format(count=singles) * bool(singles),
    ]
    return _(" and ").join(filter(None, names))


def duty_text(duty: Duty, *, can_ruff: bool) -> str:
    values = {"cards": card_count(duty.size), "suit": suit_name(duty.suit), "held": duty.in_suit}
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
        bomb = _("Or play a quad, as a bomb.") * bool(duty.bombs)
        return joined(words.format(**values, shapes=shapes_name(duty.shapes)), bomb)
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
        cards=card_count(refusal.count),
        count=refusal.count,
        suit=suit,
        shapes=shapes_name(refusal.shapes),
        standing=cards_name(refusal.cards),
    )


def auto_text(*, timed_out: bool) -> str:
    if timed_out:
        return _("Your time ran out, so the computer is playing. Click Stop auto to play yourself.")
    return _("The computer is playing for you. Click Stop auto to play yourself.")


def system_problem(failure: Failure, *, reading: bool = False) -> str:
    """Why the system refused, in plain words where the cause is a common one."""
    denied = _("it may not be read") if reading else _("the folder may not be written to")
    return {
        "ENOSPC": _("the disk is full"),
        "EDQUOT": _("the disk is full"),
        "ENOENT": _("there is no such file"),
        "EISDIR": _("it is a folder, not a file"),
        "EBUSY": _("another program is using the file"),
        "EADDRINUSE": _("other programs are using its ports"),
        "EACCES": denied,
        "EPERM": denied,
        "EROFS": denied,
    }.get(failure.errno, failure.text)


def as_sentence(text: str) -> str:
    """It may begin with a card's name. Chinese sets a card off with spaces, but not a joker."""
    text = re.sub(
        r"(?<=[^\0-\u2fff])(?<!王) (?=[大小]王)|(?<=[大小]王) (?![大小]王)(?=[^\0-\u2fff])", "", text
    )
    return text[0].upper() + text[1:]


def joined(*sentences: str) -> str:
    """Chinese puts no space between sentences."""
    return ("" if language() == "zh" else " ").join(filter(None, sentences))
