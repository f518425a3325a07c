"""A guest's check on the host: what the seat was shown of each deal, against the proof at its end."""

from typing import Literal

import msgspec

from engine.cards import Cards
from engine.games import AnyView
from game.net.fingerprints import deal_fingerprints, view_fingerprint
from game.net.protocol import Commitment, Pledges, Proof
from game.net.shuffling import digest_of, fresh_value, seed_from
from game.storage.saved_match import SavedMatch, StoredGame
from game.wire import FIRST_PLAY

Verdict = Literal["verified", "partly", "rewound", "bad_shuffle", "bad_play"]
# Saving runs a little behind play, so any host that is killed may lose this many.
_MOST_PLAYS_LOST = 4
_MOST_RESTARTS_NOTED = 8


def is_bad(verdict: str) -> bool:
    return verdict.startswith("bad")


def _surely_saved(progress: int) -> int:
    """How far into a deal a working disk has kept. Before the first plays, nothing is sure."""
    sure = progress - _MOST_PLAYS_LOST
    return sure if sure >= FIRST_PLAY else -1


class _Notes(msgspec.Struct):
    """On one deal. `seen` maps each view's fingerprint to its progress. `redrawn` is shuffled twice."""

    deal: int = 0
    commitment: str = ""
    value: str = ""
    pledges: dict[int, str] = {}
    redrawn: bool = False
    cards: Cards = ()
    seen: dict[str, int] = {}

    def judge(self, proof: Proof, saved: SavedMatch, views: dict[str, AnyView]) -> Verdict:
        """`views` are the seat's true ones, by fingerprint."""
        pledged = {seat: digest_of(value) for seat, value in proof.values.items()}
        kept_word = digest_of(proof.secret) == self.commitment and pledged.items() <= self.pledges.items()
        game, seed = saved.game, seed_from(proof.secret, proof.values)
        fair = game.deals(game.next_deal(game.up_to(saved.match, proof.deal - 1), seed))[-1]
        if (self.pledges and not kept_word) or fair.shuffle != saved.deals[-1].shuffle:
            return "bad_shuffle"
        dealt = max(map(game.wire.cards_dealt, views.values()), key=len)
        if not self.seen.keys() <= views.keys() or dealt[: len(self.cards)] != self.cards:
            return "bad_play"
        return "verified" if self.pledges and pledged == self.pledges and not self.redrawn else "partly"


class DealVerifier(msgspec.Struct):
    """`proved` has a fingerprint of each deal in the latest proof, and `ending` is that of its last view.

    A host that restarts may have lost any amount of play, to a full disk or a power cut. What was noted
    before then is kept apart, as `earlier_notes` and `earlier_proved`: a conflict with it is a rewind.
    `reached` is the deal and progress that any host has saved. `rewound` says that play went back past it.
    """

    notes: _Notes = msgspec.field(default_factory=_Notes)
    verdicts: dict[int, Verdict] = {}
    proved: list[str] = []
    ending: str = ""
    earlier_notes: list[_Notes] = []
    earlier_proved: list[str] = []
    reached: tuple[int, int] = (0, 0)
    rewound: bool = False

    @property
    def is_fair(self) -> bool:
        return not any(map(is_bad, self.verdicts.values()))

    def fail(self, deal: int, verdict: Verdict = "bad_play") -> None:
        if not is_bad(self.verdicts.get(deal, "")):
            self.verdicts[deal] = verdict

    def _turn_to(self, deal: int) -> None:
        """Only ever forwards. A host must not get out of a check by sending no proof."""
        if deal > self.notes.deal:
            unproved = deal - 1 not in self.verdicts
            if unproved and any(it.seen and it.deal == deal - 1 for it in (self.notes, *self.earlier_notes)):
                self.fail(deal - 1)
            self.notes = _Notes(deal)

    def pledge(self, commitment: Commitment) -> str | None:
        """The digest to pledge, unless this is no time for a shuffle. A revealed value is not used again."""
        self._turn_to(commitment.deal)
        notes = self.notes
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

    def see(self, game: StoredGame, view: AnyView) -> None:
        deal, mark = view.deal_number, view_fingerprint(game, view)
        progress = game.wire.progress(view)
        self.rewound |= bool(self.earlier_notes or self.earlier_proved) and (deal, progress) < self.reached
        self.reached = deal, _surely_saved(progress)
        self._turn_to(deal)
        notes = self.notes
        if mark == self.ending:
            return
        if deal < notes.deal:
            self.fail(deal)
        elif not is_bad(self.verdicts.get(deal, "")):
            # Whatever is shown after a proof needs another.
            self.verdicts.pop(deal, None)
            notes.seen[mark], cards = progress, game.wire.cards_dealt(view)
            if len(cards) > len(notes.cards) and cards[: len(notes.cards)] == notes.cards:
                notes.cards = cards

    def note_restart(self) -> None:
        notes, self.notes = self.notes, _Notes()
        if notes.pledges or notes.seen:
            sure = _surely_saved(max(notes.seen.values(), default=0))
            notes.seen = {mark: at for mark, at in notes.seen.items() if at <= sure}
            self.earlier_notes = [*self.earlier_notes, notes][-_MOST_RESTARTS_NOTED:]
        self.earlier_proved[: len(self.proved)] = self.proved
        self.proved = []

    def judge(self, proof: Proof, saved: SavedMatch, seat: int | None) -> None:
        """`saved` is the proof's record, which has been replayed and so holds only legal actions."""
        present, marks = self.notes.deal == proof.deal, deal_fingerprints(saved)
        settled = min(len(self.proved), proof.deal - present)
        true_views = (saved.game.view_of(match, seat) for match in saved.game.history(saved.match))
        views = {view_fingerprint(saved.game, view): view for view in true_views}
        verdict = (self.notes if present else _Notes()).judge(proof, saved, views)
        if marks[:settled] != self.proved[:settled]:
            verdict = "bad_play"
        if is_bad(verdict):
            self.fail(proof.deal, verdict)
        self._compare_with_earlier(proof, saved, views, marks)
        self.verdicts.setdefault(proof.deal, verdict)
        if proof.deal >= len(self.proved):
            self.proved, self.ending = marks, next(reversed(views))

    def _compare_with_earlier(
        self, proof: Proof, saved: SavedMatch, views: dict[str, AnyView], marks: list[str]
    ) -> None:
        for deal, (old, new) in enumerate(zip(self.earlier_proved, marks, strict=False), 1):
            if old != new:
                self.fail(deal, "rewound")
                # The verdict on an earlier deal is no longer on screen.
                self.rewound |= deal < proof.deal
        self.earlier_proved[: len(marks)] = marks[: len(self.earlier_proved)]
        self.earlier_notes = [it for it in self.earlier_notes if it.deal >= proof.deal]
        earlier = [it.judge(proof, saved, views) for it in self.earlier_notes if it.deal == proof.deal]
        if any(map(is_bad, earlier)):
            self.fail(proof.deal, "rewound")
        elif "verified" in earlier:
            self.verdicts.setdefault(proof.deal, "verified")
