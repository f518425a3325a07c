"""Who has which seat at a hosted table, and whether they are there."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from game.looks import CHARACTERS
from game.net import protocol as p
from game.net.remote_room import PhoneSeat
from game.net.shuffling import digest_of, fresh_value
from game.players import Player, Players
from game.rooms.messages import SITTING_OUT


class Peer(Protocol):
    """A connection. Neither call may wait for the other end.

    A phone's is closed whenever it locks, and adds nothing to a shuffle.
    """

    is_phone: bool = False

    @property
    def address(self) -> str: ...
    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


def seat_id(digest: str) -> str:
    """From the digest of a seat's token, which only its holder and its host know."""
    return digest_of(f"seat/{digest}")


def seat_answer(digest: str, nonce: str) -> str:
    return digest_of(f"{nonce}/{digest}")


@dataclass(eq=False)
class Occupant:
    """Only the `digest` of a token is kept. From `due`, an absent person is covered or loses the seat.

    Someone who has `left` chose to go, and was not cut off.
    """

    player: Player
    digest: str
    peer: Peer | None = None
    ready: bool = False
    due: float = 0.0
    left: bool = False
    phone: bool = False
    phone_seat: PhoneSeat | None = None

    def new_token(self) -> str:
        token = fresh_value()
        self.digest = digest_of(token)
        vars(self).pop("seat_id", None)
        return token

    @cached_property
    def seat_id(self) -> str:
        return seat_id(self.digest)


@dataclass
class Seats:
    """`taken` is in the order of arrival, and its first is the owner, who alone may sit out.

    `claim` is a connection that asks for the seat of someone who is away.
    """

    computers: Players
    taken: dict[int, Occupant] = field(default_factory=dict)
    claim: tuple[Peer, Occupant] | None = None

    @property
    def free(self) -> list[int]:
        return [seat for seat in range(len(self.computers)) if seat not in self.taken]

    @property
    def present(self) -> set[int]:
        return {seat for seat, each in list(self.taken.items()) if each.peer}

    @property
    def seated(self) -> dict[int, Occupant]:
        return {seat: each for seat, each in self.taken.items() if seat != SITTING_OUT}

    @property
    def claimed(self) -> int | None:
        return next((seat for seat, it in self.taken.items() if self.claim and it is self.claim[1]), None)

    @property
    def chairs(self) -> tuple[p.Chair, ...]:
        return tuple(
            p.Chair(player, bool(each.peer), each.ready, each.left, each.phone)
            if (each := self.taken.get(seat))
            else p.Chair(player)
            for seat, player in enumerate(self.players)
        )

    @property
    def owner(self) -> int:
        return next((seat for seat, each in self.taken.items() if each.peer), 0)

    @property
    def players(self) -> Players:
        """Computers fill the empty seats, and leave the people their animals."""
        return tuple(
            self.taken[seat].player if seat in self.taken else Player(level=each.level)
            for seat, each in enumerate(self.computers)
        )

    def seat_of(self, occupant: Occupant) -> int:
        return next(seat for seat, each in self.taken.items() if each is occupant)

    def removable_by(self, seat: int) -> tuple[int, ...]:
        """The owner may remove those who came later, so a stand-in cannot remove an owner who is cut off."""
        later = list(self.taken)[list(self.taken).index(seat) + 1 :] if seat == self.owner else []
        return tuple(sorted(other for other in later if not self.taken[other].left))

    def admit(self, name: str, character: str, *, sits_out: bool = False) -> tuple[Occupant, str]:
        """The newcomer, and their token. Nobody gets an animal that is unknown, or that another has."""
        token, worn = fresh_value(), {each.player.character for each in self.seated.values()}
        player = Player("person", name, character=character if character in set(CHARACTERS) - worn else "")
        occupant = self.taken[SITTING_OUT if sits_out else self.free[0]] = Occupant(player, digest_of(token))
        return occupant, token

    def move(self, old: int, new: int) -> None:
        if new in self.free or (new == SITTING_OUT and old == self.owner and new not in self.taken):
            self.taken = {new if seat == old else seat: each for seat, each in self.taken.items()}

    def send(self, seat: int, news: p.News) -> None:
        if peer := self.taken[seat].peer:
            peer.send(p.encoded(news))

    def send_all(self, news: p.News) -> None:
        for seat in self.taken:
            self.send(seat, news)

    def send_roster(self, terms: p.Terms, *, started: bool) -> None:
        chairs = self.chairs
        for seat, each in self.taken.items():
            removable = self.removable_by(seat)
            self.send(
                seat, p.Roster(terms, chairs, seat, self.owner, started, self.claimed, each.ready, removable)
            )
