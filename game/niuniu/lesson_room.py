"""Niuniu's lessons at the table."""

from engine.cards import Cards
from engine.niuniu.actions import Action, Show
from engine.niuniu.match import Match
from game.niuniu.plugin import NIUNIU
from game.players import Player, Players, classmates
from game.rooms import messages as m
from game.school.lesson_room import LessonRoom


class NiuniuLessonRoom(LessonRoom[Match]):
    game, holds = NIUNIU, False

    def players(self, pupil: Player, seats: int) -> Players:
        me, classmate, ox = classmates(pupil, seats)
        return me, ox, classmate

    def answer_of(self, action: Action) -> Cards:
        return ("show" if isinstance(action, Show) else str(action.amount),)

    def submit(self, command: m.Command) -> None:
        """The room refuses a wrong pick, so that the complaint goes as soon as the pupil picks again."""
        if isinstance(command, m.Act) and self.game.check(self.saved.match, command.action):
            self.room.submit(command)
        else:
            super().submit(command)
