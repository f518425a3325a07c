"""Grading one decision by playouts over the hands that the seat could have been facing.

A first round picks the best rival to the action taken, and a second measures its gain on fresh worlds, so
that the luck that made it look best is not counted. The work is fixed, so a view always gets one verdict.
"""

import hashlib
import random
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from engine.bots.calling import call_options
from engine.bots.master.beliefs import add_beliefs
from engine.bots.master.stealing import worlds_after
from engine.bots.master.deduction import Deduction
from engine.bots.master.goals import endings
from engine.bots.master.player import Master
from engine.bots.master.race import WORK_A_MS, Standings
from engine.bots.opening import waits_to_steal
from engine.cards import SUITS, Cards, without
from engine.coach.faults import fault_of
from engine.coach.hints import declaring_options, explain
from engine.coach.opening import why_call
from engine.coach.why import Kind, Why
from engine.kernel import COMPILED, inline
from engine.kernel.bridge import lanes_for, trained_network
from engine.kernel.policy import Policy
from engine.kernel.trials import Trials
from engine.kernel.worlds import Worlds
from engine.shengji.actions import Calls
from engine.shengji.declaring import trump_shown
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView

REVIEW_MS = 1500
# A loss counts only beyond this many standard errors, and this many points.
NOISE = 3.0
LEAST_LOSS = 2.0
_CHOOSING = 0.5
_ROUNDS = 6
_FEWEST_WORLDS = 30
_UNCOMPILED_SLOWNESS = 100
# The worlds tried, each option's summed results, and the sums of their products two by two.
Batch = tuple[int, list[float], list[list[float]]]


class Verdict(msgspec.Struct, frozen=True):
    """`loss` is in expected points, and 0 unless it stands out from the `noise`; `best` is then `played`.

    `expected` is the attackers' final total as the seat could foresee it, once trumps are settled.
    """

    played: Cards
    best: Cards
    why: Why
    fault: Why | None
    loss: float
    noise: float
    expected: float | None
    played_calls: Calls = ()
    best_calls: Calls = ()


def has_choice(view: SeatView) -> bool:
    if view.is_declaring:
        return bool(view.declarable)
    if view.table:
        return Follower(view.lead, view.hand, view.order, view.rules).only_play() is None
    return len(view.hand) > 1 or view.phase is Phase.CALLING


def _margins(view: SeatView, dealer: int) -> list[float]:
    """By ending, then by attackers' total in steps of 5: how far the seat is on its side of the line."""
    assert view.seat is not None
    rules, seat = view.rules, view.seat
    return [
        0.0 if ending is None else (-1 if seat in rules.defenders(dealer, ending.friends) else 1) * margin
        for ending in endings(rules, dealer, seat)
        for margin in range(-rules.takeover, 5 * inline.TOTALS - rules.takeover, 5)
    ]


class _Plays:
    """Burials, calls and plays, as the kernel takes them, tried in shared worlds."""

    def __init__(self, view: SeatView, moves: list[list[int]], policy: Policy, seed: int) -> None:
        worlds = Deduction(view).worlds(seed)
        add_beliefs(worlds, view)
        self._trials = Trials(policy, worlds, view.seat or 0, _margins(view, view.dealer))
        self._moves = moves
        self._cost = len(view.hand) + 1

    def run(self, live: list[int], work: float) -> Batch:
        worlds = max(1, int(work / self._cost / len(live)))
        return worlds, *self._trials.run([self._moves[option] for option in live], worlds)


class _Declarations:
    """Each world deals the rest of the seat's hand, and takes this declaration or steal to be the last."""

    _PLAYOUTS = 8

    def __init__(self, view: SeatView, options: list[Cards], policy: Policy, seed: int) -> None:
        self._view, self._options, self._policy, self._chance = view, options, policy, random.Random(seed)
        shown = [declaration.cards for declaration in view.declarations[-1:] if declaration.seat != view.seat]
        elsewhere = () if view.trump else (card for cards in shown for card in cards)
        self._unseen = without(view.rules.deck, (*view.hand, *elsewhere))

    def run(self, live: list[int], work: float) -> Batch:
        rules = self._view.rules
        worlds = max(1, int(work / (len(live) * self._PLAYOUTS * (rules.hand_size + rules.kitty_size))))
        rows = []
        for _ in range(worlds):
            rest = self._chance.sample(self._unseen, rules.hand_size - len(self._view.hand))
            rows.append([self._margin(self._options[option], (*self._view.hand, *rest)) for option in live])
        columns = list(zip(*rows, strict=True))
        products = [[sum(x * y for x, y in zip(a, b, strict=True)) for b in columns] for a in columns]
        return worlds, list(map(sum, columns)), products

    def _margin(self, shown: Cards, hand: Cards) -> float:
        view = self._view
        assert view.seat is not None
        if view.trump:
            worlds = worlds_after(
                view, trump_shown(shown) if shown else view.trump, shown, self._chance.getrandbits(56)
            )
            return self._mean(worlds, view.dealer)
        standing = view.standing
        trump = trump_shown(shown) if shown else standing.suit if standing else self._chance.choice(SUITS)
        dealer = view.seat if shown and view.first_deal else view.dealer
        sizes = (view.rules.hand_size,) * view.rules.seats
        future = replace(
            view,
            phase=Phase.PLAYING,
            trump=trump,
            dealer=dealer,
            to_act=(dealer,),
            hand=hand,
            hand_sizes=sizes,
        )
        return self._mean(worlds_after(future, trump, (), self._chance.getrandbits(56)), dealer)

    def _mean(self, worlds: Worlds, dealer: int) -> float:
        trials = Trials(self._policy, worlds, self._view.seat or 0, _margins(self._view, dealer))
        return trials.run([[0] * inline.SUITS], self._PLAYOUTS)[0][0] / self._PLAYOUTS


def _seed_of(view: SeatView) -> int:
    return int.from_bytes(hashlib.sha256(f"{sorted(view.hand)}/{view.plays}".encode()).digest()[:7])


def _best_rival(trials: _Plays | _Declarations, count: int, work: float, stopped: Callable[[], bool]) -> int:
    """Option 0 is the action taken. The worst of the others drop out round by round."""
    standings, live = Standings(count), list(range(1, count))
    for round_number in range(_ROUNDS):
        if len(live) == 1 or stopped():
            break
        standings.add(live, *trials.run(live, work / _ROUNDS))
        live.sort(key=lambda option: -standings.sums[option])
        live = live[: max(2, count - 1 - round_number)]
    return live[0]


def _reasons(view: SeatView, played: Cards, best: Cards) -> tuple[Why, Why | None]:
    """What speaks for the better choice, if it does not also for the one made; and what is against that."""
    why, own = explain(view, best), explain(view, played)
    same_suit = view.trump and view.order.common_suit(played + best)
    shortens_too = same_suit and why.kind is Kind.LEAD_SHORT_SUIT
    if shortens_too or replace(why, cards=()) == replace(own, cards=()):
        why = Why(Kind.GENERIC, best)
    return why, fault_of(view, played, best)


def _compare(
    view: SeatView, trials: _Plays | _Declarations, count: int, think_ms: int, stopped: Callable[[], bool]
) -> tuple[int, float, float, float | None]:
    """The best option, which is 0 unless it is clearly better; its gain; the noise; and what to expect."""
    work = think_ms * WORK_A_MS / (1 if COMPILED else _UNCOMPILED_SLOWNESS)
    rival = _best_rival(trials, count, work * _CHOOSING, stopped) if count > 1 else 0
    fresh = Standings(count)
    for _ in range(_ROUNDS):
        live = sorted({0, rival})
        fresh.add(live, *trials.run(live, work * (1 - _CHOOSING) / _ROUNDS))
        if stopped():
            break
    gain, error = fresh.lead(rival, 0)
    mistake = fresh.worlds >= _FEWEST_WORLDS and gain > max(LEAST_LOSS, NOISE * error)
    assert view.seat is not None
    margin = fresh.sums[0] / fresh.worlds * (1 if view.is_attacker(view.seat) else -1)
    expected = None if view.is_declaring or view.may_join else view.rules.takeover + margin
    return rival * mistake, gain if mistake else 0.0, NOISE * error, expected


def grade(
    view: SeatView,
    played: Cards,
    think_ms: int = REVIEW_MS,
    stopped: Callable[[], bool] = bool,
    calls: Calls = (),
) -> Verdict:
    """`played` is empty for a pass or for `calls`. The view must be of a whole deal."""
    seed, played, lanes = _seed_of(view), view.order.arranged(played), lanes_for(view.order)
    policy, declaring = Policy(trained_network(), seed), view.is_declaring
    if calls:
        others = [calls, *(each for each in call_options(view) if set(each) != set(calls))]
        called = _Plays(view, list(map(lanes.pack_calls, others)), policy, seed)
        best, loss, noise, expected = _compare(view, called, len(others), think_ms, stopped)
        return Verdict((), (), why_call(view, others[best]), None, loss, noise, expected, calls, others[best])
    rivals = declaring_options(view) if declaring else Master(seed, None, stopped).options(view, widely=True)
    # Playouts cannot tell one show of a suit from another.
    rivals = [cards for cards in rivals if (cards[:1] != played[:1] if declaring else cards != played)]
    # Nor do they see a later steal, and so they cannot fault a pass that waits for one.
    rivals = [] if not played and waits_to_steal(view) else rivals
    options = [played, *rivals][: inline.MAX_CANDIDATES]
    trials: _Plays | _Declarations = (
        _Declarations(view, options, policy, seed)
        if declaring
        else _Plays(view, list(map(lanes.pack, options)), policy, seed)
    )
    best, loss, noise, expected = _compare(view, trials, len(options), think_ms, stopped)
    why, fault = _reasons(view, played, options[best]) if best else (explain(view, played), None)
    return Verdict(played, options[best], why, fault, loss, noise, expected)
