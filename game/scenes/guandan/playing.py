"""The tribute and the play."""

from functools import partial

from engine.guandan.plays import in_order
from game.guandan.controller import GuandanController
from game.guandan.words import play_name
from game.i18n import _
from game.rooms import messages
from game.scenes.base import Dialog
from game.scenes.guandan.at_table import GuandanScene
from game.scenes.table.aids import Aid
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.table.cards import draw_card, fan
from game.words import wording


class PlayingScene(GuandanScene):
    @property
    def _may_count(self) -> bool:
        is_open = self.table.layout.public or self.client.state.open_hands
        return self.settings.counter and not is_open and not self.is_being_taught

    def draw(self, ui: Controls) -> None:
        ui.only = self.teacher.controls if self.teacher else None
        self.default = "pass" if self.controller.should_pass else "confirm"
        counting = self._may_count and self.settings.counter_open and self.client.view.seat is not None
        counting |= self.teacher is not None and self.teacher.counting
        self.table.draw(
            ui.canvas, self.controller.playable() if ui.shows("confirm") else None, counting=counting
        )
        if not self.is_being_taught:
            self.draw_prompt(ui)
        self.draw_offers(ui)
        self._draw_sorting(ui)
        self.draw_seat_tools(ui)
        self.offer_open_hands(ui)
        self.draw_corner(ui)
        self.table.draw_overhead(ui.canvas)
        if self.teacher:
            self.teacher.draw(ui)

    def place_of_offer(self, name: str) -> Box:
        return self.table.layout.offer(name)

    def draw_offers(self, ui: Controls) -> None:
        super().draw_offers(ui)
        controller, layout = self.controller, self.table.layout
        table, people = self.client.view.table, self.client.state.people
        are_all_out = table is not None and bool(people) and set(people) <= set(table.out)
        if controller.may_finish and (controller.is_auto or are_all_out):
            ui.button(
                "finish",
                layout.finish,
                _("Finish this deal"),
                partial(self.client.send, messages.FinishDeal()),
            )

    def _draw_sorting(self, ui: Controls) -> None:
        view, box, sorter = self.client.view, self.table.layout.sorting, self.controller.sorter
        if (
            not view.hand
            or view.is_over
            or self.client.state.open_hands
            or not ui.shows("sort")
            or "sorting" in self.controller.staging.hidden
        ):
            return
        upper, lower = box.row(0, 44), box.row(50, 46)
        ui.canvas.plate(upper, 22)
        ui.canvas.text(_("Straight flush"), upper.column(10, 128), 17, theme.MUTED)
        for offer, cell in zip(
            sorter.flush_offers(), upper.column(-200, 196).inset(0, 4).split(4, 5), strict=True
        ):
            suit = offer.name[-1]
            ui.button(
                offer.name,
                cell,
                "",
                offer.activate,
                "paper" if offer.enabled else "dark",
                enabled=offer.enabled,
            )
            ink = ui.canvas.ink(suit) if offer.enabled else theme.TRACK
            ui.canvas.picture(f"suit-{suit}", Box.around(cell.centre, 24, 24), ink)
        for offer, cell in zip(sorter.offers(), lower.split(3, 4), strict=True):
            ui.button(offer.name, cell, offer.label, offer.activate, enabled=offer.enabled, size=17)

    def aids(self) -> list[Aid]:
        counter = [self.counter_aid()] if self._may_count else []
        return [*counter, *self.history_aids(), *self.undo_aids(), *super().aids()]


class ReadingDialog(Dialog):
    """It shows for as long as the controller has readings to choose from."""

    default = "reading:0"

    def __init__(self, controller: GuandanController) -> None:
        self._controller, self._readings = controller, controller.asked

    def escape(self) -> None:
        self._controller.withdraw_question()

    def advance(self, seconds: float) -> bool:
        if not self._controller.asked:
            self.close()
        return False

    def draw(self, ui: Controls) -> None:
        order, step = self._controller.view.order, min(108, 520 / len(self._readings))
        body = self.sheet(ui, _("Which play do you mean?"), 840, 166 + step * len(self._readings))
        for at, reading in enumerate(self._readings):
            row, cards = body.row(4 + at * step, step - 6), in_order(reading, order)
            ui.canvas.panel(row, theme.PAPER_DARK, 12)
            for card, box in zip(cards, fan(len(cards), row.column(10, 300).inset(0, 4)), strict=True):
                draw_card(ui.canvas, card, box, order)
            label, pick = wording.as_sentence(play_name(reading)), partial(self._controller.play_as, reading)
            box = Box.around(row.column(320, row.w - 332).centre, row.w - 332, 54)
            ui.button(f"reading:{at}", box, label, pick, "paper" if at else "gold", size=21)
        ui.button("close", Box.around((body.cx, body.bottom - 24), 180, 48), _("Back"), self.escape, "paper")
