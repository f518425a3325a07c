"""Why a host has turned a guest away, in the language on screen."""

from game.i18n import _


def rejection_text(reason: str) -> str:
    return {
        "wrong_code": _("The host has no table with that room code. Check the six digits."),
        "too_many_tries": _("Too many wrong room codes were tried. Wait a minute, and try again."),
        "table_full": _("That table has no room left. Try another, or try again later."),
        "busy": _("The host has no room for more. Try again later."),
        "no_seat": _(
            "That table has closed, or your seat is no longer held. Ask your friends for their room code."
        ),
        "closed": _("The host has closed the table. To play again, ask them to open another."),
        "table_failed": _(
            "That table has met an error. It is saved, and your seat is kept: "
            "go back to it once its host has restarted Tieniu."
        ),
        "removed": _(
            "The table's owner has removed you. If that was a mistake, ask them, and try again in a minute."
        ),
        "not_granted": _("The seat was not given back. Ask the person who opened the table."),
    }.get(reason, _("The connection to the host was lost. Try again."))
