"""Guandan's chapter of the rule book."""

from engine.guandan.order import order_for
from game.i18n import _
from game.school.lessons import Chapter, Entry


def guandan_chapter() -> Chapter:
    entries = [
        Entry(
            "AS KD 9C 4H",
            _("The aim"),
            _(
                "Two teams play with two decks, 27 cards each. Partners sit opposite. Be the first to play "
                "all your cards, and help your partner to follow."
            ),
        ),
        Entry(
            "BJ LJ 7S AD 2C",
            _("The order of the cards"),
            _(
                "From the top: big joker, little joker, the level card, then A down to 2. Suits do not "
                "rank. The level starts at 2."
            ),
        ),
        Entry(
            "7H 9S 9D",
            _("Wild cards"),
            _(
                "The two hearts of the level are wild: each stands for any card but a joker. Alone, or as a "
                "pair, they are level cards."
            ),
        ),
        Entry(
            "5C 8D KS",
            _("A trick"),
            _(
                "The leader makes any play. The others in turn beat it with a higher one of the same kind, "
                "or pass. When all pass, its maker leads."
            ),
        ),
        Entry(
            "QS QH QD 4C 4S",
            _("Sets and the full house"),
            _(
                "Play one, two or three of a rank. A full house is three with a pair, and only the three "
                "count. A little and a big joker are no pair."
            ),
        ),
        Entry(
            "AS 2D 3C 4S 5D",
            _("Straights"),
            _(
                "Exactly five ranks in a row. The ace is low or high, and the level card keeps its usual "
                "place. A run holds no joker."
            ),
        ),
        Entry(
            "8S 8D 9C 9H TS TD",
            _("Three pairs"),
            _("Exactly three pairs in a row. Two pairs are no play, and nor are four."),
        ),
        Entry(
            "JS JD JC QS QH QC",
            _("Two triples"),
            _("Exactly two triples in a row. They beat only two lower triples, and not three pairs."),
        ),
        Entry(
            "6S 6H 6C 6D",
            _("Bombs"),
            _(
                "Four or more of a rank beat every play that is no bomb. A longer bomb beats a shorter one, "
                "and at equal length the higher rank wins."
            ),
        ),
        Entry(
            "8C 9C TC JC QC",
            _("Straight flushes"),
            _("A straight in one suit is a bomb. It beats a bomb of five, and loses to a bomb of six."),
        ),
        Entry("BJ BJ LJ LJ", _("Four jokers"), _("All four jokers are the highest bomb of all.")),
        Entry(
            "KS KD",
            _("Going out"),
            _(
                "From ten cards down, a player's count is shown. If nobody beats a player's last play, "
                "their partner leads. Play ends when three are out, or two partners."
            ),
        ),
        Entry(
            "2S 3S 4S 5S",
            _("Rising"),
            _(
                "The first player's side rises 3 levels if the partner is second, 2 if third and 1 if last. "
                "The next deal is theirs, at their level."
            ),
        ),
        Entry(
            "BJ 4C",
            _("Tribute"),
            _(
                "The last player gives the first their highest card that is not wild, and leads. They get "
                "back a 10 or lower. If partners were first and second, both losers give."
            ),
        ),
        Entry(
            "BJ BJ",
            _("Resisting tribute"),
            _(
                "If the givers hold both big jokers between them, nobody gives, and the first player of the "
                "last deal leads."
            ),
        ),
        Entry(
            "AS AH AC AD",
            _("Passing A"),
            _(
                "No rise goes past A. To win the match, a side must go out first in its own deal at A, with "
                "the partner not last."
            ),
        ),
    ]
    return Chapter(_("Guandan"), entries, order_for("7"), _("In the pictures, the level is 7."))
