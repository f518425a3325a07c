"""Who has which seat at a hosted table, and whether they are there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.looks import CHARACTERS
from game.net import protocol as p
from game.net.page.seat_page import SeatPage
from game.net.shuffling import digest_of, fresh_value
from game.players import Player, Players, cast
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

    Someone who has `left` chose to go, and was not cut off. `auto` is their own wish. Until `awaited_until`,
    a match does not start without them. `last_match` is the news of a match whose result they are still at.
    """

    player: Player
    digest: str
    peer: Peer | None = None
    ready: bool = False
    due: float = 0.0
    left: bool = False
    phone: bool = False
    auto: bool = False
    awaited_until: float = 0.0
    wants: int | None = None
    admitted: bool = False
    last_match: Sequence[p.News] = ()
    page: SeatPage | None = None

    @property
    def chair(self) -> p.Chair:
        return p.Chair(self.player, bool(self.peer), self.ready, self.left, self.phone)

    def new_token(self) -> str:
        token = fresh_value()
        self.digest = digest_of(token)
        vars(self).pop("seat_id", None)
        return token

    @cached_property
    def seat_id(self) -> str:
        return seat_id(self.digest)


class SeatClaim(NamedTuple):
    """A connection asks for the seat of someone who is away. It and the owner are both shown the `number`."""

    peer: Peer
    occupant: Occupant
    number: int


@dataclass
class Seats:
    """`taken` has everyone, watchers too, in the order of arrival. The owner alone may sit out."""

    computers: Players
    taken: dict[int, Occupant] = field(default_factory=dict)
    claim: SeatClaim | None = None

    @property
    def free(self) -> list[int]:
        return [seat for seat in range(len(self.computers)) if seat not in self.taken]

    @property
    def free_to_watch(self) -> list[int]:
        return [seat for seat in p.WATCHERS if seat not in self.taken]

    @property
    def present(self) -> set[int]:
        return {seat for seat, each in list(self.taken.items()) if each.peer}

    @property
    def seated(self) -> dict[int, Occupant]:
        return {seat: each for seat, each in self.taken.items() if seat > SITTING_OUT}

    @property
    def members(self) -> dict[int, Occupant]:
        """All but the watchers."""
        return {seat: each for seat, each in self.taken.items() if seat not in p.WATCHERS}

    @property
    def watchers(self) -> dict[int, Occupant]:
        return {seat: each for seat, each in self.taken.items() if seat in p.WATCHERS}

    @property
    def claimed(self) -> int | None:
        claim = self.claim
        return next((seat for seat, it in self.taken.items() if claim and it is claim.occupant), None)

    @property
    def chairs(self) -> tuple[p.Chair, ...]:
        return tuple(
            self.taken[seat].chair if seat in self.taken else p.Chair(player)
            for seat, player in enumerate(self.players)
        )

    @property
    def owner(self) -> int:
        """The first to have come, of those who are there."""
        return next((seat for seat, each in self.members.items() if each.peer), 0)

    @property
    def answering_owner(self) -> int | None:
        """The owner, if they can be asked something now."""
        owner = self.taken.get(self.owner)
        return self.owner if owner and owner.peer and not owner.last_match else None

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
        if seat != self.owner:
            return ()
        later = {*list(self.taken)[list(self.taken).index(seat) + 1 :], *self.watchers}
        return tuple(
            sorted((it for it in later if not self.taken[it].left), key=lambda it: (it < 0, abs(it)))
        )

    def admit(self, seat: int, name: str, character: str, *, started: bool) -> tuple[Occupant, str]:
        """The newcomer, and their token. Nobody gets an animal that is unknown, or that another has."""
        worn = {each.player.character for at, each in self.taken.items() if at != SITTING_OUT}
        spare = set(CHARACTERS) - worn - set(cast(self.players) if started else ())
        player = Player("person", name, character=character if character in spare else "")
        token = fresh_value()
        self.taken[seat] = Occupant(player, digest_of(token))
        return self.taken[seat], token

    def move(self, old: int, new: int) -> None:
        """Any watcher's number stands for the first that is free."""
        if new in p.WATCHERS:
            new = next(iter(self.free_to_watch), old)
        elif new not in self.free and not (
            new == SITTING_OUT and old == self.owner and new not in self.taken
        ):
            return
        self.taken = {new if seat == old else seat: each for seat, each in self.taken.items()}

    def resize(self, computers: Players) -> None:
        """Those who came last give way when there are fewer seats, and watchers fill any that are added."""
        added, self.computers = len(computers) > len(self.computers), computers
        for seat in list(self.seated)[len(computers) :]:
            self.move(seat, p.WATCHERS[0])
        homeless = [seat for seat in self.seated if seat >= len(computers)]
        for old, new in zip([*homeless, *(self.watchers if added else ())], self.free, strict=False):
            self.move(old, new)

    def has_room_for(self, seats: int) -> bool:
        return len(self.seated) <= seats + len(self.free_to_watch)

    def ask_for(self, watcher: Occupant, seat: int) -> None:
        """A seat that cannot be had withdraws the request."""
        others = {each.wants for each in self.watchers.values() if each is not watcher}
        watcher.wants, watcher.admitted = (
            seat if self._is_vacant(seat) and seat not in others else None,
            False,
        )

    def _is_vacant(self, seat: int) -> bool:
        return seat in self.free or (seat in self.seated and self.taken[seat].left)

    def due_to_sit(self) -> dict[int, Occupant]:
        """By their new seats, the watchers who may now play. A person who is back keeps theirs."""
        for each in self.watchers.values():
            if each.wants is not None and not self._is_vacant(each.wants):
                each.wants, each.admitted = None, False
        admitted = (each for each in self.watchers.values() if each.admitted and each.peer)
        return {each.wants: each for each in admitted if each.wants is not None}

    def seat_watcher(self, watcher: Occupant, seat: int) -> None:
        self.taken.pop(seat, None)
        self.move(self.seat_of(watcher), seat)
        watcher.wants, watcher.admitted = None, False

    def send(self, seat: int, news: p.News) -> None:
        each = self.taken[seat]
        if each.peer and not each.last_match:
            each.peer.send(p.encoded(news))

    def send_all(self, news: p.News) -> None:
        for seat in self.taken:
            self.send(seat, news)

    def rosters(
        self, terms: p.Terms, match: int, awaited: tuple[int, ...], *, started: bool
    ) -> dict[int, p.Roster]:
        chairs, number = self.chairs, self.claim.number if self.claim else 0
        onlookers = tuple(
            p.Onlooker(seat, each.chair, each.wants, each.admitted)
            for seat, each in self.taken.items()
            if seat <= SITTING_OUT
        )
        common = p.Roster(
            terms,
            chairs,
            0,
            self.owner,
            started,
            self.claimed,
            onlookers=onlookers,
            awaited=awaited,
            match=match,
        )
        return {
            seat: replace(
                common, seat=seat, ready=each.ready, removable=self.removable_by(seat), claim_number=number
            )
            for seat, each in self.taken.items()
        }
