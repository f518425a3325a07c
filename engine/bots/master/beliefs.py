"""Where the hidden cards probably lie, guessed from how each seat has played.

Each holder and card has a few clues, and a learned weight for each clue adds to the log-odds that the holder
has the card. tools/training/beliefs.py fits the weights.
"""

import json
import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from importlib import resources

from engine.cards import Card
from engine.kernel import inline
from engine.kernel.bridge import holders, lanes_for
from engine.kernel.worlds import Worlds
from engine.shengji.order import TRUMPS, Order
from engine.shengji.tricks import POINTS, points_in
from engine.shengji.view import SeatView, Trick, trick_of

Clue = tuple[str | int, ...]
_NEVER = 99
_BEFORE_THE_CALLED, _AFTER_THE_CALLED = 4.0, 0.05
# The weights count steps as in four decks from 5. Lower cards share the lowest step.
_FITTED_TOP_PLAIN = 8


@dataclass
class _Habits:
    """How one seat has played one suit. The steps come from tricks of single cards."""

    cards: int = 0
    void: bool = False
    low_leads: int = 0
    set_leads: int = 0
    discards: int = 0
    gave_points: bool = False
    kept_points: bool = False
    lowest_spared: int = -1
    let_pass: int = _NEVER
    played: Counter[Card] = field(default_factory=Counter)


class Clues:
    def __init__(self, view: SeatView) -> None:
        self._view, self._order = view, view.order
        self._habits = [{suit: _Habits() for suit in view.order.faces} for _ in range(view.rules.seats)]
        self._leads = [0] * view.rules.seats
        self._missed_ruffs = [0] * view.rules.seats
        self.unseen = dict.fromkeys(view.rules.faces, view.rules.copies)
        for card in view.hand + view.kitty:
            self.unseen[card] -= 1
        for trick in view.tricks:
            self._watch(trick)
        if view.table:
            self._watch(trick_of(view.table, view.order, view.rules))
        self._shown = {each.seat: each for each in view.declarations}
        self._height: dict[Card, int] = {}
        for faces in view.order.faces.values():
            above = 0
            for face in reversed(faces):
                self._height[face] = min(3, (above + 2) // 3)
                above += self.unseen[face] + view.hand.count(face)

    def _watch(self, trick: Trick) -> None:
        order, lead = self._order, trick.plays[0]
        led = order.suit[lead.cards[0]]
        self._leads[lead.seat] += 1
        self._habits[lead.seat][led].low_leads += len(lead.cards) == 1 and trick.winner != lead.seat
        self._habits[lead.seat][led].set_leads += len(lead.cards) > 1
        attacks = self._view.is_attacker
        best, best_seat, stake = order.step[lead.cards[0]], lead.seat, 0
        for play in trick.plays:
            losing = attacks(trick.winner) != attacks(play.seat)
            behind = attacks(best_seat) != attacks(play.seat)
            for card in play.cards:
                habits = self._habits[play.seat][order.suit[card]]
                habits.cards += 1
                habits.played[card] += 1
                self.unseen[card] -= 1
                if order.suit[card] != led:
                    self._habits[play.seat][led].void = True
                    habits.discards += 1
            habits, card = self._habits[play.seat][led], play.cards[0]
            if play is lead:
                pass
            elif habits.void:
                self._missed_ruffs[play.seat] += (
                    losing and stake > 0 and len(play.cards) == 1 and not order.is_trump(card)
                )
            elif len(set(play.cards)) == len(play.cards):
                points = points_in(play.cards)
                habits.gave_points |= losing and behind and points > 0
                habits.kept_points |= not losing and trick.winner != play.seat and points == 0
                if len(play.cards) == 1 and order.step[card] > best:
                    best, best_seat = order.step[card], play.seat
                elif len(play.cards) == 1 and not points:
                    habits.lowest_spared = max(habits.lowest_spared, order.step[card])
                    habits.let_pass = min(habits.let_pass, best) if behind else habits.let_pass
            stake += points_in(play.cards)

    def _role(self, holder: int) -> int:
        """0 for whoever buried, 1 for an attacker, 2 for a defender, 3 for the kitty."""
        if holder == inline.KITTY:
            return 3
        return 0 if holder == self._view.burier else 1 if self._view.is_attacker(holder) else 2

    def of_card(self, holder: int, card: Card) -> list[Clue]:
        view, order = self._view, self._order
        suit, step, role = order.suit[card], order.step[card], self._role(holder)
        trump, scores, height = suit == TRUMPS, POINTS[card] > 0, self._height[card]
        seat = view.burier if holder == inline.KITTY else holder
        habits, shown = self._habits[seat][suit], self._shown.get(seat)
        clues: list[Clue] = [
            ("card", role, trump, max(0, step - order.top_plain + _FITTED_TOP_PLAIN), POINTS[card]),
            ("played in suit", role, trump, habits.void, min(habits.cards, 9)),
            ("played copies", role == 3, trump, habits.played.get(card, 0), scores, height == 0),
        ]
        if holder == inline.KITTY:
            return clues
        if card[0] == view.level and view.standing:
            clues.append(("level card", shown is not None and shown.cards[0] == card, shown is view.standing))
        elif shown and shown.suit == card[1]:
            clues.append(("declared suit", view.first_deal, shown is view.standing))
        return [
            *clues,
            ("leads", trump, min(self._leads[seat], 4), height),
            ("led suit", trump, min(habits.low_leads, 2), min(habits.set_leads, 2), height, scores),
            ("discards", trump, min(habits.discards, 3), height, scores),
            ("points", trump, habits.gave_points, habits.kept_points, scores, height == 0),
            ("spared", trump, habits.lowest_spared >= 0, step < habits.lowest_spared, scores),
            ("let pass", trump, habits.let_pass != _NEVER, step > habits.let_pass, height, scores),
            ("missed ruffs", trump, min(self._missed_ruffs[seat], 2)),
        ]

    def of_crowd(self, holder: int, suit: str, joined: int) -> list[Clue]:
        """For a card that joins so many copies of itself. Players keep sets, and lead the good ones."""
        if holder == inline.KITTY:
            return [("crowd in kitty", joined)]
        trump, habits = suit == TRUMPS, self._habits[holder][suit]
        return [
            ("crowd by leads", joined, trump, self._role(holder) == 0, min(self._leads[holder], 5)),
            ("crowd by play", joined, trump, min(habits.cards // 2, 5)),
        ]


@cache
def _weights() -> dict[Clue, float]:
    stored = json.loads(resources.files(__package__).joinpath("beliefs.json").read_text("utf-8"))
    return {tuple(clue): weight for *clue, weight in stored}


def _odds_from_calls(view: SeatView) -> dict[tuple[int, Card], float]:
    """A dealer calls the copy after their own, and buries none."""
    odds = {}
    for state in sorted(view.call_states, key=lambda state: -state.call.copy):
        odds[view.dealer, state.call.card] = _BEFORE_THE_CALLED if state.to_come > 1 else _AFTER_THE_CALLED
        odds[inline.KITTY, state.call.card] = _AFTER_THE_CALLED if view.burier == view.dealer else 1
    return odds


def add_beliefs(worlds: Worlds, view: SeatView, order: Order | None = None) -> None:
    """`order` is that of the worlds, if they suppose other trumps than the view's."""
    order = order or view.order
    clues, lanes, weights = Clues(view), lanes_for(order), _weights()

    called = _odds_from_calls(view)

    def odds(found: list[Clue]) -> float:
        return math.exp(sum([weights.get(clue, 0.0) for clue in found]))

    for holder in holders(view.rules):
        if holder == view.seat or (holder == inline.KITTY and view.seat == view.burier):
            continue
        for suit, faces in order.faces.items():
            by_lane = [1.0] * inline.LANES
            for face in filter(clues.unseen.get, faces):
                by_lane[lanes.of[face][1]] = odds(clues.of_card(holder, face)) * called.get((holder, face), 1)
            known_as = view.order.suit[faces[0]]
            by_crowd = [odds(clues.of_crowd(holder, known_as, joined)) for joined in range(view.rules.decks)]
            worlds.believe(holder, lanes.suits[suit], by_lane, by_crowd)
