"""What to answer when the system asks whether Tieniu may use the network, and what to do after a no."""

import sys
from collections.abc import Callable

from game.i18n import _
from game.preferences import Preferences
from game.scenes.notices import Notice, OxDialog
from game.ui.kit.controls import Controls


def _prompt_text() -> str:
    return {
        "win32": _("Windows may now ask whether Tieniu may use the network. Click Allow."),
        "darwin": _(
            "Your Mac may now ask whether Tieniu may find devices on the local network. Click Allow."
        ),
    }.get(sys.platform, _("If your computer now asks whether Tieniu may use the network, choose Allow."))


def _remedy_text() -> str:
    return {
        "win32": _(
            "If someone clicked Cancel at the firewall's question: open Windows Security, Firewall & network "
            "protection, Allow an app through firewall, Change settings, and tick both boxes beside Tieniu."
        ),
        "darwin": _(
            "If someone clicked Don't Allow: open System Settings, Privacy & Security, Local Network, "
            "and turn Tieniu on."
        ),
    }.get(sys.platform, _("A firewall must let in TCP ports 7717 to 7726, and UDP port 5353."))


def connection_help() -> Notice:
    words = _("Check that everyone is on the same Wi-Fi. A guest network often keeps computers apart.")
    return Notice(_("Cannot connect?"), f"{words}\n{_remedy_text()}", "thinking")


class FirewallNotice(OxDialog):
    """It comes before the first socket is opened, and so before the system's question."""

    default = "go_on"

    def __init__(self, preferences: Preferences, then: Callable[[], None]) -> None:
        self._preferences = preferences
        self._then = then

    def draw(self, ui: Controls) -> None:
        why = _(
            "That is how your friends' computers find yours. Tieniu talks only to the computers that you "
            "play with. If you refuse, friends may be unable to see your table or sit down."
        )
        back, onward = self.speak(ui, _("Before you play with friends"), "calm", f"{_prompt_text()}\n\n{why}")
        ui.button("close", back, _("Back"), self.escape, "paper")
        ui.button("go_on", onward, _("OK"), self._go_on, "gold")

    def _go_on(self) -> None:
        self._preferences.change("explained_firewall", True)
        self.close()
        self._then()
