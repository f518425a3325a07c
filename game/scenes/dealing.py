"""Cards go out one at a time, and anyone may declare."""

from game.i18n import _
from game.rooms import messages
from game.scenes.at_table import TableScene
from game.scenes.suit_buttons import declaring_prompt, draw_suit_buttons
from game.ui.controls import Controls


class DealingScene(TableScene):
    default = "skip"

    def prompt(self) -> str:
        if self.sitting.takes_turns:
            return _("Dealing. Afterwards everyone has a turn to declare.")
        if self.sitting.state.deal_paused:
            return _("The deal has stopped for you: click a lit suit, or Keep dealing.")
        return declaring_prompt(self.table)

    def buttons(self, ui: Controls) -> None:
        draw_suit_buttons(ui, self.table)
        label = _("Keep dealing") if self.sitting.state.deal_paused else _("Skip dealing")
        ui.button("skip", self.table.layout.skip, label, self.hurry, size=18)

    def hurry(self) -> None:
        self.sitting.send(messages.KeepDealing() if self.sitting.state.deal_paused else messages.Hurry())
