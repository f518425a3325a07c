"""The sheet at the end of a deal, over a table with a hand of cards: what any game has on it."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.i18n import _
from game.rooms import messages
from game.scenes.base import Dialog, draw_sheet
from game.scenes.notices import Question
from game.scenes.online.status import draw_verdict, guest_at, may_end_match, next_deal_button
from game.scenes.table.aids import Aid
from game.scenes.table.ring_scene import RingScene
from game.table.sides import has_lost
from game.ui.kit import theme
from game.ui.kit.box import Box, Point
from game.ui.kit.controls import Controls


class DealEnd(RingScene):
    on_a_sheet = True
    toast_place = "top"
    has_table_text = False
    default = "next"

    def early_end_text(self) -> str:
        raise NotImplementedError

    def ending(self) -> Dialog:
        raise NotImplementedError

    def is_welcome(self, winners: Iterable[int]) -> bool:
        return not has_lost(self.client, winners)

    def result_sheet(self, ui: Controls, headline: str, size: tuple[int, int], winners: Iterable[int]) -> Box:
        ui.canvas.shade()
        return draw_sheet(ui, headline, *size, theme.LACQUER if self.is_welcome(winners) else theme.SLATE)

    def draw_foot(self, ui: Controls, body: Box) -> None:
        """The ways on, and under the sheet the deal's number or the verdict on its shuffle."""
        canvas, state, under = ui.canvas, self.client.state, (body.cx, body.bottom + 100)
        self._draw_way_on(ui, Box.around((body.cx, body.bottom - 26), 520, 52))
        draw_verdict(canvas, guest_at(self.services.network, state), self.client.view.deal_number, under)
        if state.number:
            words = _("Deal number {number}").format(number=state.number)
            for seat in state.people[: len(state.people) == 1]:
                words += " · " + _("Seat {number}").format(number=seat + 1)
            canvas.text(words, Box.around(under, 600, 24), 17)

    def draw_looking_back(self, ui: Controls, box: Box, aids: Sequence[Aid]) -> None:
        """A row under the sheet: the game's own aids, the score sheet, and the review if there is one."""
        aids = [*aids, self.score_sheet_aid()]
        cells = box.split(len(aids) + bool(self.mode.review), 12)
        for aid, cell in zip(aids, cells, strict=False):
            ui.button(aid.name, cell, aid.label, aid.activate, "dark", size=17, icon=aid.icon)
        if self.mode.review:
            review = partial(self.mode.review, len(self.client.state.results) - 1)
            ui.button("review", cells[-1], _("Replay and review"), review, size=17, icon="chart")

    def point_at(self, point: Point | None) -> bool:
        return False

    def press(self, point: Point, button: int, ui: Controls) -> None:
        """The table lies under the sheet and takes no clicks."""

    def _draw_way_on(self, ui: Controls, box: Box) -> None:
        services, event = self.services, self.client.state.event
        place = box.inset(100, 0)
        if self.mode.is_retry:
            ui.button("next", place, _("Back to the replay"), services.tables.leave, "gold", size=22)
        elif event and event.kind != "cup":
            ui.button("next", place, _("Compare results"), services.tables.leave, "gold", size=22)
        elif self.client.view.match_winner is not None:
            ui.button("next", place, _("See who won"), self._show_ending, "gold", size=22)
        else:
            if may_end_match(services.network, self.client.state):
                stop, place = box.split(2, 24)
                ui.button("end_match", stop, _("End the match here"), self._ask_to_end, "paper")
            ask = partial(self.client.send, messages.NextDeal())
            next_deal_button(
                ui, guest_at(services.network, self.client.state), "next", place, _("Next deal"), ask
            )

    def _ask_to_end(self) -> None:
        words = self.early_end_text()
        self.open(Question(_("End the match here?"), words, _("End the match"), self._end_now))

    def _end_now(self) -> None:
        self.client.send(messages.SetLastDeal(True))
        self._show_ending()

    def _show_ending(self) -> None:
        self.effects.clear()
        self.open(self.ending())
