"""All the cards are out, and declaring stays open until everyone has passed."""

from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.suit_buttons import draw_pass_and_hint, draw_suit_buttons
from game.shengji.captions.prompts import declaring_prompt
from game.ui.kit.controls import Controls
from game.words import wording


class DeclaringScene(TableScene):
    # Enter skips the deal, so here it must not give up the chance to declare.
    default = ""

    def prompt(self) -> str:
        client = self.client
        if client.takes_turns and client.my_turn and not self.view.declarable:
            return _("You have nothing to declare with. Click {button}.").format(
                button=wording.pass_name(self.view, self.view.seat)
            )
        if client.takes_turns and not client.my_turn and client.state.waiting_for:
            return _("It is {name}'s turn to declare or pass.").format(
                name=self.table.name_of(client.state.waiting_for[0])
            )
        return declaring_prompt(self.client)

    def buttons(self, ui: Controls) -> None:
        draw_suit_buttons(ui, self.table)
        draw_pass_and_hint(ui, self.table, wording.pass_name(self.view, self.view.seat))
