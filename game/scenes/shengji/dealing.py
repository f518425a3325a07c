"""Cards go out one at a time, and anyone may declare."""

from game.i18n import _
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.suit_buttons import draw_declaring_offers
from game.scenes.table.aids import Aid
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls


class DealingScene(TableScene):
    @property
    def _may_pause(self) -> bool:
        return self.settings.pause_to_declare and len(self.client.state.people) == 1

    def buttons(self, ui: Controls) -> None:
        layout = self.table.layout
        draw_declaring_offers(ui, self.table)
        self.default = "skip" if not self._may_pause else "" if len(ui.gold) == 1 else "keep_dealing"
        if self.client.state.deal_paused and not self.controller.is_auto:
            ui.button("keep_dealing", layout.keep_dealing, _("Keep dealing"), self.hurry, size=18)
        if not self.client.state.is_remote:
            ui.button("skip", layout.skip, _("Deal all"), self.controller.hurry, size=18)

    def place_of_stop_auto(self) -> Box:
        return self.table.layout.keep_dealing

    def aids(self) -> list[Aid]:
        """The row has no room for Hint."""
        hints = (
            Aid(it.name, "bulb", it.label, it.activate)
            for it in self.controller.offers()
            if it.name == "hint"
        )
        return [*hints, *super().aids()]

    def hurry(self) -> None:
        """Someone who wants the deal to pause does not want a stray click to skip it."""
        self.client.send(messages.KeepDealing() if self._may_pause else messages.Hurry())
