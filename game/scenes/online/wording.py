"""Network play's terms and troubles in the language on screen."""

from game.i18n import _
from game.net.addresses import short_address
from game.net.protocol import VERSION
from game.words.rejections import rejection_text


def code_text(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def addresses_text(addresses: list[str]) -> str:
    return "  /  ".join(map(short_address, addresses[:2])) or _("No network yet: connect to Wi-Fi")


def way_in_text(code: str, addresses: list[str]) -> str:
    words = _("Room code {code}, address {address}") if addresses else "{address}"
    return words.format(code=code_text(code), address=addresses_text(addresses[:1]))


def rewind_text() -> str:
    return _(
        "The host has restarted, and its latest moves had not been saved. That happens when a disk is full "
        "or the power fails. Play goes on from the last move that was saved."
    )


def version_text(theirs: int) -> str:
    if theirs > VERSION:
        return _("The host has a newer Tieniu. Update yours, and try again.")
    return _("The host has an older Tieniu. Ask them to update it.")


def failure_text(failure: str, hosts_version: int) -> str:
    return {
        "version": version_text(hosts_version),
        "unreachable": _(
            "The host does not answer. Check the address, that both computers are on the same network, "
            "and that the host's firewall lets Tieniu through."
        ),
        "insecure": _(
            "A secure connection could not be made. The server's certificate may be wrong or out of date."
        ),
        "not_tieniu": _("Something answered at that address, but it is not a Tieniu host."),
        "replaced": _("You have taken your seat from another window, so this one has left it."),
        "not_allowed": _("That host does not let guests open tables."),
    }.get(failure) or rejection_text(failure)


def fair_play_text() -> str:
    return _(
        "Every player adds to each shuffle, so nobody can choose the cards. Each is sent only their own. "
        "After the deal, your computer checks the shuffle and every play against what you were shown.\n"
        "This cannot stop a host who looks at the cards, or partners who talk. Play with people you trust.\n"
        "There are no hints or undo at these tables."
    )
