"""Stepping through a finished deal."""

from engine.shengji.actions import Bury, Call, Declare, Pass
from game.i18n import _
from game.scenes.shengji.at_table import TableScene
from game.scenes.table.replay import ContinuationScene, ReplayScene
from game.shengji.captions.status import calls_text
from game.shengji.replay_room import ShengjiContinuation, ShengjiReplay
from game.table.sides import sides_text
from game.words import wording


class ShengjiReplayScene(ReplayScene, TableScene):
    room: ShengjiReplay

    def what_happened(self) -> str:
        room, view = self.room, self.view
        if view.tally:
            return _("The attackers finish on {points} points.").format(points=view.tally.total)
        done = next(
            (action for action in room.actions[: room.at][::-1] if not isinstance(action, Pass)), None
        )
        if done is None:
            return wording.joined(
                _("The start of the deal."), "" if view.rules.calls else sides_text(room.players)
            )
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


class ShengjiContinuationScene(ContinuationScene, ShengjiReplayScene):
    room: ShengjiContinuation
