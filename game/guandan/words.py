"""Guandan's terms, in the language on screen."""

import re

from engine.cards import BIG_JOKER, JOKERS, RANKS, rank_label
from engine.guandan.plays import RUNS, Combination, Kind
from game.i18n import _, ngettext, pgettext
from game.words import wording


def rank_name(rank: str) -> str:
    return wording.card_name(rank) if rank in JOKERS else rank_label(rank)


def _plural(rank: str) -> str:
    named = {
        "J": _("jacks"),
        "Q": _("queens"),
        "K": _("kings"),
        "A": _("aces"),
        "LJ": _("little jokers"),
        BIG_JOKER: _("big jokers"),
    }
    return named.get(rank) or _("{rank}s").format(rank=rank_label(rank))


def kind_name(kind: Kind) -> str:
    return {
        Kind.SINGLE: _("Single"),
        Kind.PAIR: pgettext("Guandan", "Pair"),
        Kind.TRIPLE: pgettext("Guandan", "Triple"),
        Kind.FULL_HOUSE: _("Full house"),
        Kind.STRAIGHT: _("Straight"),
        Kind.TUBE: _("Three pairs"),
        Kind.PLATE: _("Two triples"),
        Kind.BOMB: pgettext("Guandan", "Bomb"),
        Kind.STRAIGHT_FLUSH: _("Straight flush"),
        Kind.JOKERS: _("Four jokers"),
    }[kind]


def play_name(play: Combination) -> str:
    """As it stands in a sentence."""
    words = {
        Kind.SINGLE: _("a {rank}") if play.rank in JOKERS else _("a single {rank}"),
        Kind.PAIR: _("a pair of {ranks}"),
        Kind.TRIPLE: _("three {ranks}"),
        Kind.FULL_HOUSE: _("a full house of {ranks}"),
        Kind.STRAIGHT: _("the straight {run}"),
        Kind.TUBE: _("the three pairs {run}"),
        Kind.PLATE: _("the two triples {run}"),
        Kind.BOMB: _("a bomb of {count} {ranks}"),
        Kind.STRAIGHT_FLUSH: _("the straight flush {run}"),
        Kind.JOKERS: _("the four jokers"),
    }[play.kind]
    count = (_("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine"), _("ten"))[
        max(0, len(play.cards) - 4)
    ]
    return words.format(rank=rank_name(play.rank), ranks=_plural(play.rank), run=_run(play), count=count)


def _run(play: Combination) -> str:
    if play.kind not in RUNS:
        return ""
    lowest = RANKS[RANKS.index(play.rank) + 1 - RUNS[play.kind][0]]
    return f"{rank_label(lowest)}–{rank_label(play.rank)}"


def play_label(play: Combination) -> str:
    """Beside its cards, whose wild ones may leave the rank in doubt."""
    detail = {Kind.FULL_HOUSE: rank_label(play.rank), Kind.BOMB: f"×{len(play.cards)}"}.get(
        play.kind, _run(play)
    )
    return f"{kind_name(play.kind)} {detail}".strip()


def place_name(place: int) -> str:
    """Counted from 0."""
    return (_("1st out"), _("2nd out"), _("3rd out"), pgettext("to go out", "Last"))[place]


def pass_name() -> str:
    return pgettext("Guandan", "Pass")


def rise_name(rise: int) -> str:
    return ngettext("Up {count} level", "Up {count} levels", rise).format(count=rise)


def finish_name(rise: int) -> str:
    """The winners' two places."""
    return (_("First and last"), _("First and third"), _("First and second"))[rise - 1]


def with_plays(words: str, **plays: Combination | None) -> str:
    """Fills in those blanks only. In Chinese, a rank at the end of a name is set off from what follows."""
    for blank, play in plays.items():
        name = play_name(play) if play else ""
        if name[-1:].isascii():
            words = re.sub(rf"(?<=\{{{blank}\}})(?=[\u4e00-\u9fff])", " ", words)
        words = words.replace(f"{{{blank}}}", name)
    return words
