"""What a Niuniu room takes and gives, beyond what rooms of both games share."""

from engine.niuniu.actions import Action, Refusal
from engine.niuniu.player import Advice
from engine.niuniu.view import SeatView
from game.rooms.messages import AskHint, NextDeal, RoomOf, RoomState, Say, SetAuto, SetLastDeal, Tagged


class Act(Tagged, frozen=True):
    """`moment` comes from the update the action answers. It changes with the phase, as all act at once."""

    action: Action
    moment: int


class Update(Tagged, frozen=True):
    view: SeatView
    room: RoomState


class Refused(Tagged, frozen=True):
    refusal: Refusal


class Hint(Tagged, frozen=True):
    advice: Advice


Command = Act | Say | AskHint | SetAuto | SetLastDeal | NextDeal
Message = Update | Refused | Hint
Room = RoomOf[Command, Message]
