"""The dealer, or a thief, takes the kitty and buries as many cards as it held."""

from engine.cards import without
from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.shengji.captions.prompts import trumps_settled_text
from game.ui.kit import theme
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_back, draw_card, fan

_LIFT = 12


class BuryingScene(TableScene):
    def buttons(self, ui: Controls) -> None:
        self._draw_kitty(ui)
        self.draw_offers(ui)
        if self.is_being_taught and self.table.has_room_for_teacher and ui.shows("confirm"):
            # The teacher has taken the place of the line that counts the chosen cards.
            area, count = self.table.layout.kitty, len(self.controller.hand.selected)
            words = _("{count} of {total} chosen").format(count=count, total=self.view.rules.kitty_size)
            ui.canvas.tag(words, (area.cx, area.bottom + 62), theme.PROMPT, theme.TEXT, 18)

    def _draw_kitty(self, ui: Controls) -> None:
        view, canvas = self.view, ui.canvas
        area = self.table.layout.kitty
        turned = () if view.standing else view.turned
        if view.from_kitty:
            words = _("From the kitty, marked + in your hand")
            canvas.tag(words, (area.cx, area.bottom + 22), theme.PROMPT, theme.TEXT, 15)
        up = self.controller.turned_so_far[: len(turned)]
        rest = (
            view.order.arranged(without(view.from_kitty, turned)) if view.from_kitty and up == turned else ()
        )
        for at, box in enumerate(fan(view.rules.kitty_size, area)):
            if at >= len(up + rest):
                draw_back(canvas, box)
            else:
                lifted = box.moved(0, -_LIFT * (at < len(up)))
                draw_card(canvas, (up + rest)[at], lifted, view.order)
        if view.standing or (up == turned and not self.is_being_taught):
            above = area.cx, area.y - 28 - _LIFT * bool(turned)
            canvas.tag(trumps_settled_text(view), above, theme.BUTTON_GOLD, theme.INK, 18)
