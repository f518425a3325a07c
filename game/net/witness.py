"""A guest's check on the host: what the seat was shown of each deal, against the proof at its end."""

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


class _Notes(msgspec.Struct):
    """On one deal. `seen` maps each view's fingerprint to its progress. `redrawn` is shuffled twice."""

    deal: int = 0
    commitment: str = ""
    value: str = ""
    pledges: dict[int, str] = {}
    redrawn: bool = False
    cards: Cards = ()
    seen: dict[str, int] = {}

    def judge(self, proof: Proof, saved: Stored, views: list[games.View]) -> Verdict:
        pledged = {seat: digest_of(value) for seat, value in proof.values.items()}
        kept_word = digest_of(proof.secret) == self.commitment and pledged.items() <= self.pledges.items()
        fair = games.dealt_from(games.up_to(saved, proof.deal - 1), seed_from(proof.secret, proof.values))
        if (self.pledges and not kept_word) or games.last_shuffle(fair) != games.last_shuffle(saved):
            return "bad_shuffle"
        dealt = max(map(games.cards_dealt_in, views), key=len)
        if (
            not self.seen.keys() <= set(map(games.fingerprint, views))
            or dealt[: len(self.cards)] != self.cards
        ):
            return "bad_play"
        return "verified" if self.pledges and pledged == self.pledges and not self.redrawn else "partly"


class Witness(msgspec.Struct):
    """`proved` has a fingerprint of each deal in the latest proof, and `ending` is that of its last view."""

    notes: _Notes = msgspec.field(default_factory=_Notes)
    verdicts: dict[int, Verdict] = {}
    proved: list[str] = []
    ending: str = ""

    @property
    def is_fair(self) -> bool:
        return not any(verdict.startswith("bad") for verdict in self.verdicts.values())

    def fail(self, deal: int, verdict: Verdict = "bad_play") -> None:
        if not self.verdicts.get(deal, "").startswith("bad"):
            self.verdicts[deal] = verdict

    def _turn_to(self, deal: int) -> None:
        """Only ever forwards. A host must not get out of a check by sending no proof."""
        earlier = self.notes
        if deal > earlier.deal:
            if earlier.seen and deal == earlier.deal + 1 and earlier.deal not in self.verdicts:
                self.fail(earlier.deal)
            self.notes = _Notes(deal)

    def pledge(self, commitment: Commitment) -> str | None:
        """The digest to pledge, unless this is no time for a shuffle. A revealed value is not used again."""
        self._turn_to(commitment.deal)
        notes = self.notes
        # A host may die between showing a deal's first view and saving it, but no later.
        if commitment.deal != notes.deal or len(notes.seen) > 1:
            self.fail(commitment.deal, "bad_shuffle")
            return None
        again = notes.redrawn or bool(notes.pledges or notes.seen)
        self.notes = _Notes(notes.deal, commitment.digest, fresh_value(), redrawn=again)
        return digest_of(self.notes.value)

    def reveal(self, pledges: Pledges, seat: int) -> str | None:
        """The value, only once, and only when this seat's pledge is among those that are fixed."""
        notes = self.notes
        if (
            pledges.deal != notes.deal
            or notes.pledges
            or not notes.value
            or pledges.digests.get(seat) != digest_of(notes.value)
        ):
            return None
        notes.pledges = pledges.digests
        return notes.value

    def see(self, view: games.View) -> None:
        deal, mark = games.number_in(view), games.fingerprint(view)
        self._turn_to(deal)
        notes = self.notes
        if mark == self.ending:
            return
        if deal < notes.deal:
            self.fail(deal)
        elif not self.verdicts.get(deal, "").startswith("bad"):
            # Whatever is shown after a proof needs another.
            self.verdicts.pop(deal, None)
            notes.seen[mark], cards = games.progress_of(view), games.cards_dealt_in(view)
            if len(cards) > len(notes.cards) and cards[: len(notes.cards)] == notes.cards:
                notes.cards = cards

    def allow_for_restart(self) -> None:
        """The seat's own cards must still be the same."""
        notes = self.notes
        if len(notes.seen) <= 1 and notes.pledges:
            notes.pledges, notes.value, notes.redrawn = {}, "", True
        reached = max(notes.seen.values(), default=0) - _MOST_PLAYS_LOST
        notes.seen = {mark: at for mark, at in notes.seen.items() if games.FIRST_PLAY <= reached >= at}

    def judge(self, proof: Proof, saved: Stored, seat: int) -> None:
        """`saved` is the proof's record, which has been replayed and so holds only legal actions."""
        present, marks = self.notes.deal == proof.deal, games.deal_fingerprints(saved)
        settled = min(len(self.proved), proof.deal - present)
        views = list(games.true_views(saved, seat))
        verdict = (self.notes if present else _Notes()).judge(proof, saved, views)
        if marks[:settled] != self.proved[:settled]:
            verdict = "bad_play"
        if verdict.startswith("bad"):
            self.fail(proof.deal, verdict)
        self.verdicts.setdefault(proof.deal, verdict)
        if proof.deal >= len(self.proved):
            self.proved, self.ending = marks, games.fingerprint(views[-1])
