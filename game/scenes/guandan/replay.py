"""Stepping through a finished Guandan deal."""

from engine.guandan.actions import Pass, Play, Tribute
from game.guandan import prompts, results
from game.guandan.words import play_name
from game.i18n import _
from game.scenes.guandan.at_table import GuandanScene
from game.scenes.table.replay import ContinuationScene, ReplayScene
from game.table.sides import sides_text
from game.words import wording


class GuandanReplayScene(ReplayScene, GuandanScene):
    def what_happened(self) -> str:
        return wording.as_sentence(self._latest_action())

    def _latest_action(self) -> str:
        room, view = self.room, self.client.view
        if view.is_over:
            return results.rise_text(self.client)
        if not room.at:
            return wording.joined(sides_text(room.players), prompts.exchange_text(self.client))
        done = room.actions[room.at - 1]
        name = self.controller.name_of(done.seat)
        if isinstance(done, Pass):
            return _("{name} passes.").format(name=name)
        if isinstance(done, Play):
            is_out = view.table is not None and done.seat in view.table.out
            words = _("{name} goes out with {play}.") if is_out else _("{name} plays {play}.")
            return words.format(name=name, play=play_name(done.combination))
        words = (
            _("{name} gives the {card} as tribute.")
            if isinstance(done, Tribute)
            else _("{name} gives back the {card}.")
        )
        return words.format(name=name, card=wording.cards_name(done.cards))


class GuandanContinuationScene(ContinuationScene, GuandanReplayScene):
    pass
