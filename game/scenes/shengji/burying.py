"""The dealer, or a thief, takes the kitty and buries as many cards as it held."""

from engine.cards import NO_TRUMP
from engine.shengji.actions import Bury
from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.shengji.captions.prompts import burying_prompt
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_back, draw_fan, fan
from game.words import wording


class BuryingScene(TableScene):
    def prompt(self) -> str:
        return burying_prompt(self.client, self.table.hand.selected)

    def buttons(self, ui: Controls) -> None:
        self._draw_kitty(ui)
        self.choosing_buttons(ui, _("Bury"))
        if self.is_being_taught and self.table.has_room_for_teacher and ui.shows("confirm"):
            # The teacher has taken the place of the line that counts the chosen cards.
            area, count = self.table.layout.kitty, len(self.table.hand.selected)
            words = _("{count} of {total} chosen").format(count=count, total=self.view.rules.kitty_size)
            ui.canvas.tag(words, (area.cx, area.bottom + 62), theme.PROMPT, theme.TEXT, 18)

    def _draw_kitty(self, ui: Controls) -> None:
        view, canvas = self.view, ui.canvas
        area = self.table.layout.kitty
        if view.from_kitty:
            draw_fan(canvas, view.from_kitty, area, view.order)
            canvas.tag(
                _("From the kitty, marked + in your hand"),
                (area.cx, area.bottom + 22),
                theme.PROMPT,
                theme.TEXT,
                15,
            )
        else:
            for box in fan(view.rules.kitty_size, area):
                draw_back(canvas, box)
        if self.is_being_taught and not view.standing:
            return
        suit = wording.suit_name(view.trump or "")
        settled = (
            _("Trumps are {suit}") if view.standing else _("Nobody declared: {suit} were drawn as trumps")
        )
        settled = _("There is no trump suit") if view.trump == NO_TRUMP else settled
        canvas.tag(settled.format(suit=suit), (area.cx, area.y - 28), theme.BUTTON_GOLD, theme.INK, 18)

    def confirm(self) -> None:
        self.table.act(Bury(self.view.burier, self.table.hand.selected))
