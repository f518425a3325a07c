"""How the deal goes on after each of two choices: on average, and in one typical layout of the cards."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import Cards
from engine.shengji.actions import Action, Call, CalledCard, Play
from engine.shengji.bots.master.question import Option, race_of
from engine.shengji.coach.evaluation import Evaluation
from engine.shengji.kernel import constants
from engine.shengji.kernel.bridge import holders, lanes_for
from engine.shengji.kernel.watch import Watch

_MOST_WORLDS = 400
_LAYOUTS_TO_CHOOSE_FROM = 60


class Course(NamedTuple):
    """Means over playouts, for the seat's side. The first four are of the present trick.

    `now` and `later` are half the gap between the sides' points, and `kitty` what the kitty adds.
    """

    throw_fails: float
    ours: float
    ruffed: float
    now: float
    later: float
    kitty: float
    own_ruffs: float
    margin: float


def courses(evaluation: Evaluation, first: Option, second: Option, share: float) -> tuple[Course, Course]:
    """For burials, calls and plays, each played to the end in the same worlds."""
    trials, budget, worlds = evaluation.trials, evaluation.budget(share), 0
    race, watches = race_of(evaluation.view, [first, second]), [Watch(trials), Watch(trials)]
    while not worlds or (budget.used < 1 and worlds < _MOST_WORLDS):
        before, worlds = trials.work(), worlds + 1
        trials.worlds.draw()
        for move, watch in enumerate(watches):
            watch.play_out(race, move)
        budget.spend(trials.work() - before)
    one, two = (Course(*(total / worlds for total in watch.notes)) for watch in watches)
    return one, two


class Continuation(NamedTuple):
    """A guess at every hand and the kitty, and the actions from each choice to the end of the deal."""

    hands: tuple[Cards, ...]
    kitty: Cards
    lines: tuple[tuple[Action, ...], ...]


def _line(evaluation: Evaluation, option: Option) -> Iterator[Action]:
    view, trials, lanes = evaluation.view, evaluation.trials, lanes_for(evaluation.view.order)
    trials.make(race_of(view, [option]), 0)
    table, policy = trials.table, trials.policy
    yield option.action
    if table.made and not view.calls and not isinstance(option.action, Call):
        cards = {place: card for card, place in lanes.of.items()}
        calls = list(zip(table.call_suit, table.call_lane, table.to_come, strict=True))[: table.made]
        yield Call(view.dealer, tuple(CalledCard(cards[suit, lane], copy) for suit, lane, copy in calls))
    while table.cards_left:
        best = policy.rate(table)
        yield Play(table.turn, lanes.unpack(policy.moves.cards[best]))
        policy.make(table, best)


def typical(evaluation: Evaluation, first: Option, second: Option) -> Continuation:
    """Of some layouts, the one in which the two choices differ most nearly as they do on average."""
    view, trials = evaluation.view, evaluation.trials
    race, watches, found = race_of(view, [first, second]), [Watch(trials), Watch(trials)], []
    for _ in range(_LAYOUTS_TO_CHOOSE_FROM):
        trials.worlds.draw()
        for move, watch in enumerate(watches):
            watch.notes = [0.0] * constants.MAX_NOTES
            watch.play_out(race, move)
        one, two = (Course(*watch.notes) for watch in watches)
        gaps = (one.margin - two.margin, 20 * (one.ours - two.ours), one.kitty - two.kitty)
        found.append((gaps, trials.worlds.world.hands))
    means = [sum(column) / len(found) for column in zip(*(gaps for gaps, _hands in found), strict=True)]

    def oddness(gaps: tuple[float, ...]) -> tuple[bool, float]:
        return gaps[0] <= 0, sum(abs(gap - mean) for gap, mean in zip(gaps, means, strict=True))

    trials.worlds.world.hands = hands = min(found, key=lambda each: oddness(each[0]))[1]
    *held, kitty = (lanes_for(view.order).unpack(hands[holder]) for holder in holders(view.rules))
    return Continuation(tuple(held), kitty, tuple(tuple(_line(evaluation, it)) for it in (first, second)))
