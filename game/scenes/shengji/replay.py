"""Stepping through a finished deal."""

from functools import partial

from engine.review import Graded, mistakes
from engine.shengji.actions import Action, Bury, Call, Declare, Pass
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.view import SeatView
from game.i18n import _
from game.scenes.services import Services
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.coach.why import WhyDialog
from game.scenes.table.mode import TableMode
from game.scenes.table.replay_bar import ReplayControls
from game.scenes.table.review import ReviewDialog, WaysOn
from game.shengji.captions.status import calls_text
from game.shengji.continuation_room import ContinuationRoom
from game.shengji.replay_room import ShengjiReplay
from game.shengji.words.reasons import choice_name, verdict_text
from game.table.controller import Prompt
from game.ui.kit.controls import Controls
from game.ui.shengji.table import Table
from game.words import wording


class ReplayScene(ReplayControls, TableScene):
    room: ShengjiReplay

    def __init__(self, services: Services, table: Table, room: ShengjiReplay, ways_on: WaysOn) -> None:
        super().__init__(services, table, TableMode())
        self.room, self._ways_on = room, ways_on

    def prompt(self) -> Prompt:
        return Prompt(self._words())

    def _words(self) -> str:
        if slip := self._slip:
            words = _("Better here: {cards}. {reason}")
            return words.format(
                cards=choice_name(slip.verdict.best, slip.view),
                reason=verdict_text(slip.verdict, slip.view, self.room.players),
            )
        return self._what_happened()

    @property
    def _slip(self) -> Graded | None:
        return next((each for each in mistakes(self.room.graded) if each.action == self.room.at), None)

    def _marked(self) -> Action | None:
        return slip.verdict.best if (slip := self._slip) else None

    def _what_happened(self) -> str:
        room, view = self.room, self.view
        if view.tally:
            return _("The attackers finish on {points} points.").format(points=view.tally.total)
        done = next(
            (action for action in room.actions[: room.at][::-1] if not isinstance(action, Pass)), None
        )
        if done is None:
            return _("The start of the deal.")
        name = self.controller.name_of(done.seat)
        if isinstance(done, Call):
            return calls_text(view, room.players)
        if isinstance(done, Bury):
            return _("{name} has buried the kitty.").format(name=name)
        if isinstance(done, Declare) and view.trump and view.standing and view.standing.stole:
            words = _("{name} has stolen the kitty with {cards}, and is burying.")
            return words.format(name=name, cards=wording.cards_name(done.cards))
        if isinstance(done, Declare):
            return _("{name} has declared {cards}.").format(name=name, cards=wording.cards_name(done.cards))
        if trick := self.controller.finished_trick:
            words = _("{name} wins the trick, with {points} points.")
            return words.format(name=self.controller.name_of(trick.winner), points=trick.points)
        if not view.table:
            return _("It is {name}'s lead.").format(name=self.controller.name_of(view.to_act[0]))
        if view.table[-1].tried and (beaten := room.throw_beaten):
            words = _("The throw {cards} fails, because {name} can beat {part}.")
            tried = wording.cards_name(view.order.arranged(view.table[-1].tried))
            return words.format(
                cards=tried, name=self.controller.name_of(beaten[0]), part=wording.cards_name(beaten[1])
            )
        return _("{name} plays {cards}.").format(name=name, cards=wording.cards_name(view.table[-1].cards))

    def draw(self, ui: Controls) -> None:
        self.controller.hand.mark(cards_of(marked) if (marked := self._marked()) else ())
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

    def _ask_why(self, view: SeatView, action: Action) -> None:
        self.room.playing = False
        self.open(WhyDialog(view, action, self.room.players))

    def open_review(self) -> None:
        self.room.playing = False
        self.open(ReviewDialog(self.room, self.career.database, self._ways_on))


class ContinuationScene(ReplayScene):
    default = "step:right"
    room: ContinuationRoom

    def _words(self) -> str:
        room, choice = self.room, self.room.choice
        if room.at:
            return self._what_happened()
        words = _("A typical layout of the unseen cards. Step forward to see what follows {cards}.")
        return words.format(cards=choice_name(room.first_action(room.line), choice.view))

    def _marked(self) -> Action | None:
        return None if self.room.at else self.room.first_action(self.room.line)

    def draw_tools(self, ui: Controls) -> None:
        room, layout = self.room, self.table.layout
        labels = (_("Better"), _("Yours")) if room.choice.verdict.is_mistake else (_("Yours"), _("Other"))
        for line, icon in enumerate(("tick", "cross")):
            show = partial(room.show_line, line)
            ui.tool(
                f"line:{line}", layout.replay_tools[1 + line], icon, labels[line], show, on=line == room.line
            )
