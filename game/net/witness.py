"""A guest's check on the host: what the seat was shown of a deal, against the proof at its end."""

from typing import Literal

import msgspec

from engine.cards import Cards
from game.net import games
from game.net.protocol import Commitment, Pledges, Proof
from game.net.shuffling import digest_of, fresh_value, seed_from
from game.storage.stored import Stored

Verdict = Literal["verified", "partly", "bad_shuffle", "bad_play"]
# A host that restarts may have lost its last moves, and then plays them again.
_MOST_PLAYS_LOST = 4


class Witness(msgspec.Struct):
    """`seen` maps each view's fingerprint to its progress. `redrawn` means that the host shuffled twice."""

    deal: int
    commitment: str = ""
    value: str = ""
    pledges: dict[int, str] = {}
    redrawn: bool = False
    cards: Cards = ()
    seen: dict[str, int] = {}

    def pledge(self, commitment: Commitment) -> str:
        """Returns the digest to pledge. A value that has been revealed is never used again."""
        self.redrawn |= bool(self.pledges or self.seen)
        self.commitment, self.value, self.pledges = commitment.digest, fresh_value(), {}
        self.cards, self.seen = (), {}
        return digest_of(self.value)

    def may_reveal(self, pledges: Pledges, seat: int) -> bool:
        """Only once, and only when this seat's pledge is among those that are fixed."""
        if self.pledges or not self.value or pledges.digests.get(seat) != digest_of(self.value):
            return False
        self.pledges = pledges.digests
        return True

    def see(self, view: games.View) -> None:
        self.seen[games.fingerprint(view)] = games.progress_of(view)
        if (
            len(cards := games.cards_dealt_in(view)) > len(self.cards)
            and cards[: len(self.cards)] == self.cards
        ):
            self.cards = cards

    def allow_for_restart(self, view: games.View) -> None:
        now = games.progress_of(view)
        if max(self.seen.values(), default=0) <= max(now, games.FIRST_PLAY) + _MOST_PLAYS_LOST:
            self.seen = {each: progress for each, progress in self.seen.items() if progress < now}

    def judge(self, proof: Proof, saved: Stored, seat: int) -> Verdict:
        """`saved` is the proof's record, which has been replayed and so holds only legal actions."""
        pledged = {each: digest_of(value) for each, value in proof.values.items()}
        if self.pledges and (
            digest_of(proof.secret) != self.commitment or not pledged.items() <= self.pledges.items()
        ):
            return "bad_shuffle"
        fair = games.dealt_from(games.up_to(saved, proof.deal - 1), seed_from(proof.secret, proof.values))
        if games.last_shuffle(fair) != games.last_shuffle(saved):
            return "bad_shuffle"
        views = list(games.true_views(saved, seat))
        dealt = max(map(games.cards_dealt_in, views), key=len)
        if (
            not self.seen.keys() <= set(map(games.fingerprint, views))
            or dealt[: len(self.cards)] != self.cards
        ):
            return "bad_play"
        return "verified" if self.pledges and pledged == self.pledges and not self.redrawn else "partly"
