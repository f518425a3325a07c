"""The end of a deal's story: whether it was a choice or the cards."""

from game.i18n import _


def choice_text(better: str) -> str:
    """For a mistake in the trick that lost the deal. `better` is empty if it is too long to name."""
    if not better:
        return _("That was a choice, and not the cards: you had a better play.")
    return _("That was a choice, and not the cards: {cards} was better.").format(cards=better)


def blame_text(worst_trick: int | None, *, won: bool, could_have_won: bool) -> str:
    """`worst_trick` is that of the costliest mistake, 0 before the first lead, or None if there was none."""
    if worst_trick is None:
        excuse = _("You made no clear mistake: it came down to the cards, and the others' play.")
        return _("You made no clear mistake.") if won else excuse
    if won:
        words = _("You won, but not perfectly. Your costliest mistake was {when}.")
    elif could_have_won:
        words = _("That trick was not your fault, but better play could have won: see your mistake {when}.")
    else:
        words = _(
            "It was mostly the cards. You slipped {when}, but the best play would not have been enough."
        )
    trick = _("in trick {number}").format(number=worst_trick)
    return words.format(when=trick if worst_trick else _("before the first lead"))
