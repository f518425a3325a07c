"""Cards go out one at a time, and anyone may declare."""

from game.i18n import _
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.suit_buttons import draw_suit_buttons
from game.shengji.captions.prompts import declaring_prompt
from game.ui.kit.controls import Controls


class DealingScene(TableScene):
    def prompt(self) -> str:
        if self.client.takes_turns:
            return _("Dealing. Afterwards everyone has a turn to declare.")
        if self.client.state.deal_paused:
            return _("The deal has stopped for you: click a lit suit, or Keep dealing.")
        return declaring_prompt(self.client)

    @property
    def _may_pause(self) -> bool:
        return self.settings.pause_to_declare and len(self.client.state.people) == 1

    def buttons(self, ui: Controls) -> None:
        layout = self.table.layout
        self.default = "keep_dealing" if self._may_pause else "skip"
        draw_suit_buttons(ui, self.table)
        if self.client.state.deal_paused:
            ui.button("keep_dealing", layout.keep_dealing, _("Keep dealing"), self.hurry, size=18)
        if not self.client.state.is_remote:
            ui.button("skip", layout.skip, _("Deal all"), self.table.hurry, size=18)

    def hurry(self) -> None:
        """Someone who wants the deal to pause does not want a stray click to skip it."""
        self.client.send(messages.KeepDealing() if self._may_pause else messages.Hurry())
