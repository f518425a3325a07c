"""Stepping through a finished deal, with the coach at hand; and through what follows a choice."""

from functools import partial
from typing import Any

from engine.games import AnyAction
from engine.review import Graded, mistakes
from game.i18n import _
from game.rooms.continuation_room import ContinuationRoom
from game.rooms.replay_room import ReplayRoom
from game.scenes.services import Services
from game.scenes.table.mode import TableMode
from game.scenes.table.replay_bar import ReplayControls
from game.scenes.table.review import ReviewDialog, WaysOn
from game.scenes.table.why import WhyDialog
from game.table.controller import Prompt
from game.ui.kit.controls import Controls
from game.ui.table.ring_table import RingTable


class ReplayScene(ReplayControls):
    """Each game extends it."""

    def __init__(self, services: Services, table: RingTable, room: ReplayRoom, ways_on: WaysOn) -> None:
        super().__init__(services, table, TableMode())
        self.room, self._ways_on = room, ways_on

    def what_happened(self) -> str:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        room, slip = self.room, self._slip
        if not slip:
            return Prompt(self.what_happened())
        name = room.reviewer.choice_name(slip.verdict.best, slip.view)
        reason = room.reviewer.verdict_text(slip.verdict, slip.view, room.players)
        return Prompt(_("Better here: {cards}. {reason}").format(cards=name, reason=reason))

    @property
    def _slip(self) -> Graded | None:
        return next((each for each in mistakes(self.room.graded) if each.action == self.room.at), None)

    def marked(self) -> AnyAction | None:
        return slip.verdict.best if (slip := self._slip) else None

    def draw(self, ui: Controls) -> None:
        self.controller.hand.mark(self.room.reviewer.cards_of(marked) if (marked := self.marked()) else ())
        self.table.draw(ui.canvas)
        self.draw_prompt(ui)
        self.draw_replay_buttons(ui)
        self.offer_open_hands(ui)
        self.draw_corner(ui)
        self.table.draw_overhead(ui.canvas)

    def draw_tools(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        ui.tool("review", layout.replay_tools[1], "chart", _("Review"), self.open_review)
        super().draw_tools(ui)
        choice = room.computers_choice
        ask = partial(self._ask_why, *choice) if choice else lambda: None
        ui.tool("why", layout.replay_tools[4], "question", _("Why?"), ask, enabled=bool(choice))

    def _ask_why(self, view: Any, action: AnyAction) -> None:
        self.room.playing = False
        self.open(WhyDialog(self.room.reviewer, view, action, self.room.players))

    def open_review(self) -> None:
        self.room.playing = False
        self.open(ReviewDialog(self.room, self.career.database, self._ways_on))


class ContinuationScene(ReplayScene):
    room: ContinuationRoom

    def prompt(self) -> Prompt:
        room = self.room
        if room.at:
            return Prompt(self.what_happened())
        words = _("A typical layout of the unseen cards. Step forward to see what follows {cards}.")
        return Prompt(
            words.format(cards=room.reviewer.choice_name(room.first_action(room.line), room.choice.view))
        )

    def marked(self) -> AnyAction | None:
        return None if self.room.at else self.room.first_action(self.room.line)

    def draw_tools(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        labels = (_("Better"), _("Yours")) if room.choice.verdict.is_mistake else (_("Yours"), _("Other"))
        for line, icon in enumerate(("tick", "cross")):
            show = partial(room.show_line, line)
            ui.tool(
                f"line:{line}", layout.replay_tools[1 + line], icon, labels[line], show, on=line == room.line
            )
