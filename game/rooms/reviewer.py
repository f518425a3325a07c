"""A game's coach, as the review, the tutor and the habits page need it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.cards import CardOrder, Cards
from engine.games import AnyAction, Stopped
from engine.review import Decision, Graded, Verdict, unlucky
from game.players import Players
from game.rooms.room_game import RoomGame


class HabitWords(NamedTuple):
    """`tip` is what to ask oneself."""

    name: str
    tip: str


class Line(NamedTuple):
    """Actions, with the match before each and after the last."""

    actions: Sequence[Any]
    states: list[Any]


class Reviewer(ABC):
    """Matches, views and actions are the game's own. `end` is a deal's last view, from the seat reviewed.

    Cards in a picture are drawn in `picture_order`.
    """

    game: RoomGame
    picture_order: CardOrder
    has_points = False

    @abstractmethod
    def decisions(self, match: Any) -> Iterable[Decision]:
        """Those of the last deal in which there was a choice."""

    @abstractmethod
    def grade(self, view: Any, played: Any, think_ms: int | None, stopped: Stopped) -> Verdict: ...
    @abstractmethod
    def accuracy(self, graded: Sequence[Graded]) -> float | None: ...
    @abstractmethod
    def has_won(self, view: Any, end: Any) -> bool:
        """Whether the seat got what its chances in `view` were of."""

    @abstractmethod
    def went_wrong(self, view: Any, end: Any) -> bool:
        """Whether the trick that the seat was playing to turned out badly."""

    def bad_luck(self, graded: Sequence[Graded], end: Any) -> list[Graded]:
        """Sound choices that went wrong, and took the chance of winning with them. The worst come first."""
        won = bool(graded) and self.has_won(graded[-1].view, end)
        return [it for it in unlucky(graded, won=won) if self.went_wrong(it.view, end)]

    def chance_is_of_match(self, view: Any) -> bool:
        return False

    @abstractmethod
    def progress(self, view: Any) -> int:
        """In tricks."""

    @abstractmethod
    def cards_of(self, action: Any) -> Cards: ...
    @abstractmethod
    def play_to_beat(self, view: Any) -> AnyAction | None: ...
    @abstractmethod
    def advice_of(self, verdict: Verdict) -> object:
        """Its best choice, as a hint."""

    @abstractmethod
    def habit_of(self, view: Any, verdict: Verdict) -> str:
        """Of a mistake."""

    @abstractmethod
    def alone(self, match: Any, index: int) -> Any:
        """A match of one of its deals."""

    @abstractmethod
    def position(self, match: Any, action: int, seat: int) -> Any:
        """Its last deal before an action, turned so that the seat is seat 0, as a pupil is."""

    @abstractmethod
    def can_compare(self, view: Any) -> bool: ...
    @abstractmethod
    def continuation(self, match: Any, view: Any, better: Any, worse: Any) -> Sequence[Line]:
        """How the deal typically goes on after each, with a guess at the cards hidden from the seat."""

    @abstractmethod
    def habits(self) -> dict[str, HabitWords]: ...
    @abstractmethod
    def moment_words(self, view: Any) -> tuple[str, str]:
        """When a choice was made, and the heading over it."""

    @abstractmethod
    def choice_name(self, action: Any, view: Any) -> str: ...
    @abstractmethod
    def verdict_text(self, verdict: Verdict, view: Any, players: Players) -> str: ...
    @abstractmethod
    def contrast_text(self, view: Any, better: Cards, worse: Cards, players: Players) -> str:
        """What tells one play from another."""

    @abstractmethod
    def account_text(self, view: Any, action: Any, players: Players) -> str:
        """Why a computer may have made its choice. Empty if no tactic fits."""

    @abstractmethod
    def trick_text(self, view: Any, end: Any, players: Players) -> str:
        """What happened in the trick that the seat was playing to."""

    @abstractmethod
    def story(self, end: Any, graded: Sequence[Graded], players: Players) -> str: ...
