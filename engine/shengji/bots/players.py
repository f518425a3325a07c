"""The rule-based players."""

import random
import secrets

from engine.ladder import Skill
from engine.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from engine.shengji.bots.calling import choose_calls
from engine.shengji.bots.choice import Candidate
from engine.shengji.bots.follows import Follows
from engine.shengji.bots.leads import Leads
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.odds import Odds
from engine.shengji.bots.opening import burials, choose_declaration
from engine.shengji.bots.sides import answers_a_call, joining_edge
from engine.shengji.bots.slips import Slips
from engine.shengji.bots.weights import Weights
from engine.shengji.bots.worth import Worth
from engine.shengji.view import Phase, SeatView

_BEGINNER_WOBBLE = 2.0
# In points: by how much the weakest rival may misjudge a play.
_MOST_MISJUDGED = 9.0


class Regular:
    """Counts every card, and takes the play whose expected points best repay the cards it spends."""

    recall: int | None = None

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def candidates(self, view: SeatView) -> list[Candidate]:
        """The burials or plays it considers, best first."""
        found = burials(view, self._weights) if view.phase is Phase.BURYING else self._plays(view)
        return sorted(found, key=lambda candidate: (-round(candidate.score, 6), candidate.cards))

    def _judge_of(self, memory: Memory, *, joining: bool = False) -> Leads | Follows:
        odds = Odds(memory, self._weights, joining=joining)
        return (Follows if memory.view.table else Leads)(odds, Worth(odds, self._weights), self._weights)

    def _plays(self, view: SeatView) -> list[Candidate]:
        memory = Memory(view, self.recall)
        found = self._judge_of(memory).candidates()
        if not view.open_calls:
            return found
        return [self._as_answer(memory, it) if answers_a_call(view, it.cards) else it for it in found]

    def _as_answer(self, memory: Memory, play: Candidate) -> Candidate:
        """A play that holds a called copy joins the dealer, or else wastes the call."""
        w, view = self._weights, memory.view
        # A called card that is thrown away could have joined later, and won a trick by it.
        if not view.may_join or not view.goes_on_top(play.cards):
            return play._replace(score=play.score - w.wasted_call)
        score = self._judge_of(memory, joining=True).judge(play.cards).score
        return play._replace(score=score + w.joining + w.joining_edge * joining_edge(memory))

    def choose(self, view: SeatView) -> Action:
        assert view.seat is not None
        if view.is_declaring:
            shown = choose_declaration(view)
            return Declare(view.seat, shown) if shown else Pass(view.seat)
        if view.phase is Phase.CALLING:
            return Call(view.seat, choose_calls(view))
        best = self._pick(view, self.candidates(view))
        return (Bury if view.phase is Phase.BURYING else Play)(view.seat, best.cards)

    def _pick(self, view: SeatView, candidates: list[Candidate]) -> Candidate:
        return candidates[0]


class Beginner(Regular):
    """Has the same instincts, but remembers only the last trick and judges a little roughly."""

    recall = 1

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._seed = secrets.randbits(64) if seed is None else seed

    def _pick(self, view: SeatView, candidates: list[Candidate]) -> Candidate:
        chance = random.Random(f"{self._seed}/{sorted(view.hand)}/{len(view.table)}")
        return max(candidates, key=lambda candidate: candidate.score + chance.gauss(0, _BEGINNER_WOBBLE))


class Fallible(Regular):
    """A rival of the ladder. It forgets and misjudges, but makes no slip while it has another play."""

    def __init__(self, skill: Skill, chance: random.Random) -> None:
        super().__init__()
        self.recall, self._error, self._chance = skill.recall, skill.misjudgement * _MOST_MISJUDGED, chance

    def _pick(self, view: SeatView, candidates: list[Candidate]) -> Candidate:
        if view.phase is Phase.BURYING:
            return candidates[0]
        liked = sorted(candidates, key=lambda it: self._error * self._chance.uniform(-1, 1) - it.score)
        slips = Slips(view)
        return next((it for it in liked if not slips.of(it.cards)), candidates[0])
