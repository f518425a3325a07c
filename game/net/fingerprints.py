"""Fingerprints of views and deals, which a guest keeps in its ticket from one release to the next.

They are taken of a game's wire forms, which docs/network.md lists, and never of the engine's classes.
"""

import msgspec

from engine.games import AnyView
from game.net.shuffling import digest_of
from game.storage.saved_match import SavedMatch, StoredGame
from game.wire import in_form


def view_fingerprint(game: StoredGame, view: AnyView) -> str:
    form = in_form({**msgspec.to_builtins(view), **game.wire.unfingerprinted}, game.wire.view.wire)
    return digest_of(form.decode())[:24]


def deal_fingerprints(saved: SavedMatch) -> list[str]:
    forms = (in_form(msgspec.to_builtins(deal), saved.game.wire.deal_form) for deal in saved.deals)
    return [digest_of(form.decode())[:16] for form in forms]
