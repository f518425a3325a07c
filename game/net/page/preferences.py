"""What each phone chooses for itself."""

from functools import partial

from game.i18n import LANGUAGES, _
from game.net.page.messages import Kept
from game.table.page_screen import Buttons, Row


def preferences_row(button: Buttons, kept: Kept) -> Row:
    other = next(code for code in LANGUAGES if code != kept.language)
    return Row(
        buttons=[
            button("language", LANGUAGES[other], partial(setattr, kept, "language", other), "paper"),
            button(
                "large",
                _("Large print"),
                partial(setattr, kept, "large", not kept.large),
                "on" if kept.large else "paper",
            ),
            button(
                "sound",
                _("Sound"),
                partial(setattr, kept, "muted", not kept.muted),
                "paper" if kept.muted else "on",
            ),
        ]
    )
