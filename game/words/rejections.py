"""Why a host has turned a guest away, and what a claim on a seat means, in the language on screen."""

from game.i18n import _


def rejection_text(reason: str) -> str:
    return {
        "wrong_code": _("The host has no table with that room code. Check the six digits."),
        "too_many_tries": _("Too many wrong room codes were tried. Wait a minute, and try again."),
        "table_full": _("That table is full, or has already started."),
        "busy": _("The host has no room for more. Try again later."),
        "no_seat": _("That table has closed, or your seat is no longer held."),
        "table_failed": _(
            "That table has met an error. It is saved, and your seat is kept: "
            "go back to it once its host has restarted Tieniu."
        ),
        "removed": _(
            "The table's owner has removed you. If that was a mistake, ask them, and try again in a minute."
        ),
        "not_granted": _("The seat was not given back. Ask the person who opened the table."),
    }.get(reason, _("The connection to the host was lost."))


def claim_text(name: str) -> str:
    words = _("A phone is asking for {name}'s seat, and would see that hand. Check that it is {name}.")
    return words.format(name=name)


def removal_text(name: str, *, started: bool) -> str:
    words = (
        _("{name} will have to leave, and the computer will play their seat.")
        if started
        else _("{name} will have to leave, and their seat will be free.")
    )
    return words.format(name=name)
