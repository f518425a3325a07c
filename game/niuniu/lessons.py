"""The Niuniu lessons, read from their TOML files, and its chapter of the rule book."""

from functools import cache

import msgspec

from engine.niuniu.match import Match, begin_round
from engine.niuniu.round import stacked
from engine.niuniu.rules import Mode, Rules
from game.i18n import _
from game.niuniu.words import mode_meaning, mode_name
from game.resources import ASSETS
from game.school.lessons import Entry, Lesson, read_lessons


class _Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode
    hands: tuple[str, str, str]
    lot: tuple[int, int, int] = (1, 2, 0)

    def match(self) -> Match:
        shuffle = stacked([tuple(hand.split()) for hand in self.hands], self.lot)
        return begin_round(Match(rules=Rules(self.mode), seats=len(self.hands)), shuffle)


@cache
def niuniu_course() -> list[Lesson]:
    return read_lessons(ASSETS / "lessons" / "niuniu", _Position, "niuniu-")


def niuniu_chapter() -> list[Entry]:
    pictures = ("KS QH 7C 3D", "8S 8H", "5C 6C 7C", "KH QS TD 4C 6S", "AS KH")
    return [
        Entry(
            "AS 7H TC KD",
            _("Niuniu: the cards"),
            _(
                "Two to six play with one deck and no jokers, five cards each, for score only. An ace"
                " counts 1, and 10, J, Q and K count 10."
            ),
        ),
        Entry(
            "3S 7H KC 9D 8S",
            _("The bull"),
            _(
                "Three cards that add up to 10, 20 or 30 are a bull. The last digit of the other two "
                "names the hand: 9 + 8 = 17 makes bull 7."
            ),
        ),
        Entry(
            "KH QS TD 4C 6S",
            _("From no bull to bull-bull"),
            _(
                "No bull is lowest, then bull 1 to bull 9. If the other two also make a ten, it is a "
                "bull-bull."
            ),
        ),
        Entry(
            "KS QH JC JD QS",
            _("Special hands"),
            _(
                "Higher still, unless they are turned off: five faces (all J, Q, K), a bomb (four of "
                "a rank), and five small (all below 5, and 10 at most in all)."
            ),
        ),
        Entry(
            "KS KH KC KD",
            _("Equal hands"),
            _(
                "The top card decides, from K down to A, and then its suit: spades, hearts, clubs, "
                "diamonds. Bombs compare "
                "their four."
            ),
        ),
        Entry(
            "JS QH KC 9D TS",
            _("Multipliers"),
            _(
                "Up to bull 6 is ×1, bull 7 to 9 ×2, bull-bull ×3, five faces ×4, and a bomb or five "
                "small ×5."
            ),
        ),
        Entry(
            "2S 3H 5C",
            _("Settling"),
            _(
                "Each player settles with the banker alone: the banker's bid × the player's stake × "
                "the winning hand's multiplier. With no bid, the bid is 1."
            ),
        ),
        *(
            Entry(cards, mode_name(mode), mode_meaning(mode))
            for mode, cards in zip(Mode, pictures, strict=True)
        ),
    ]
