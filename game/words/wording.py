"""Names and phrases that all games share, in the language on screen."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.cards import BIG_JOKER, JOKERS, SUIT_SYMBOLS, Card, rank_label
from engine.ladder import rung_of
from game.i18n import _, language, ngettext, pgettext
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
    if rung := rung_of(level):
        return _("Rival {number}").format(number=rung)
    return {"beginner": _("Beginner"), "regular": _("Regular"), "master": _("Master")}[level]


def length_name(deals: int | None) -> str:
    return ngettext("{count} deal", "{count} deals", deals).format(count=deals) if deals else _("To A")


def deal_label(number: int, deals_left: int | None) -> str:
    if deals_left is None:
        return _("Deal {number}").format(number=number)
    if deals_left == 1:
        return _("Last deal")
    return _("Deal {number} of {total}").format(number=number, total=number + deals_left - 1)


def ahead_after(deals: int) -> str:
    words = ngettext("Ahead on levels after {count} deal.", "Ahead on levels after {count} deals.", deals)
    return words.format(count=deals)


def suit_name(suit: str) -> str:
    return {"S": _("spades"), "H": _("hearts"), "C": _("clubs"), "D": _("diamonds")}[suit]


def card_name(card: Card) -> str:
    if card in JOKERS:
        return _("big joker") if card == BIG_JOKER else _("little joker")
    return SUIT_SYMBOLS[card[1]] + rank_label(card[0])


def joker_mark(card: Card) -> str:
    """As a card's corner has it. In English the two differ by their colour and their cap."""
    return (
        pgettext("on the big joker", "JOKER")
        if card == BIG_JOKER
        else pgettext("on the little joker", "JOKER")
    )


def cards_name(cards: Iterable[Card]) -> str:
    names = [card_name(card) + (f"×{count}" if count > 1 else "") for card, count in Counter(cards).items()]
    # A joker's name in English is two words, which would run into the next.
    return (" + " if any(" " in name for name in names) else " ").join(names)


def listed(names: Iterable[str]) -> str:
    *first, last = names
    return (
        pgettext("in a list of names", " and ").join([pgettext("in a list of names", ", ").join(first), last])
        if first
        else last
    )


def waiting_for(names: Sequence[str]) -> str:
    return _("Waiting for {names}...").format(names=listed(names)) if names else _("Shuffling...")


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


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
    return text[:1].upper() + text[1:]


def joined(*sentences: str) -> str:
    """Chinese puts no space between sentences."""
    return ("" if language() == "zh" else " ").join(filter(None, sentences))
