"""What each seat's play so far suggests about the cards that it still holds."""

from collections import Counter
from dataclasses import dataclass, field

from engine.cards import Card
from engine.kernel.constants import KITTY
from engine.shengji.order import TRUMPS
from engine.shengji.tricks import POINTS, points_in
from engine.shengji.view import Played, SeatView, Trick, trick_of

Clue = tuple[str | int, ...]
# How many cards are above a face, in four classes; and whether its holder would by now have spent it, as a
# single and as a set.
Standing = tuple[int, bool, bool]
_NEVER = 99
# The weights count steps as in four decks from 5. Lower cards share the lowest step.
_FITTED_TOP_PLAIN = 8


@dataclass
class _Habits:
    """How one seat has played one suit. `spared` is the highest step that it gave up for nothing.

    `topped` is from its last single card to go on top: the step to beat, its own, and whether it played last.
    """

    cards: int = 0
    void: bool = False
    low_leads: int = 0
    set_leads: int = 0
    discards: int = 0
    gave_points: bool = False
    kept_points: bool = False
    fed_a_five: bool = False
    threw: bool = False
    spared: int = -1
    spared_set: int = -1
    topped: tuple[int, int, bool] | None = None
    let_pass: int = _NEVER
    played: Counter[Card] = field(default_factory=Counter)


class Clues:
    def __init__(self, view: SeatView) -> None:
        self._view, self._order, seats = view, view.order, range(view.rules.seats)
        self._habits = [{suit: _Habits() for suit in view.order.faces} for _ in seats]
        self._leads, self._weak_leads, self._missed_ruffs = ([0] * len(seats) for _ in range(3))
        self._attacks = [view.is_attacker(seat) for seat in seats]
        # Whoever buried, an attacker, a defender, the kitty.
        self._roles = {seat: 0 if seat == view.burier else 2 - self._attacks[seat] for seat in seats}
        self._roles[KITTY] = 3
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

    def _count(self, play: Played, led: str) -> None:
        for card in play.cards:
            suit = self._order.suit[card]
            habits = self._habits[play.seat][suit]
            habits.cards += 1
            habits.played[card] += 1
            self.unseen[card] -= 1
            if suit != led:
                self._habits[play.seat][led].void = True
                habits.discards += 1

    def _watch_lead(self, lead: Played, winner: int) -> None:
        card, single = lead.cards[0], len(lead.cards) == 1
        habits = self._habits[lead.seat][self._order.suit[card]]
        self._leads[lead.seat] += 1
        self._weak_leads[lead.seat] += single and self._order.step[card] != self._order.top_plain
        habits.low_leads += single and winner != lead.seat
        habits.set_leads += not single
        habits.threw |= len(set(lead.cards)) > 1

    def _watch_loose_cards(self, play: Played, *, losing: bool) -> None:
        """Of a play that does not go on top."""
        for card in play.cards:
            habits = self._habits[play.seat][self._order.suit[card]]
            if play.cards.count(card) > 1:
                habits.spared_set = max(habits.spared_set, -1 if POINTS[card] else self._order.step[card])
                continue
            if not POINTS[card]:
                habits.spared = max(habits.spared, self._order.step[card])
                habits.kept_points |= not losing
            habits.fed_a_five |= not losing and card[0] == "5"

    def _watch(self, trick: Trick) -> None:
        order, attacks, (lead, *follows) = self._order, self._attacks, trick.plays
        led, single = order.suit[lead.cards[0]], len(lead.cards) == 1
        self._watch_lead(lead, trick.winner)
        self._count(lead, led)
        best, best_seat, stake = order.step[lead.cards[0]], lead.seat, points_in(lead.cards)
        for play in follows:
            self._count(play, led)
            losing = attacks[trick.winner] != attacks[play.seat]
            behind = attacks[best_seat] != attacks[play.seat]
            habits, card, points = self._habits[play.seat][led], play.cards[0], points_in(play.cards)
            tops = single and not habits.void and order.step[card] > best
            if single and order.is_trump(card) and habits.void:
                self._habits[play.seat][TRUMPS].topped = -1, order.step[card], True
            if tops:
                habits.topped = best, order.step[card], play is follows[-1]
                best, best_seat = order.step[card], play.seat
            elif trick.winner != play.seat:
                self._watch_loose_cards(play, losing=losing)
            if habits.void:
                self._missed_ruffs[play.seat] += losing and stake > 0 and single and not order.is_trump(card)
            elif len(set(play.cards)) == len(play.cards):
                habits.gave_points |= losing and behind and points > 0 and not tops
                if single and behind and not tops:
                    habits.let_pass = min(habits.let_pass, best)
            stake += points

    def _habits_of(self, holder: int, suit: str) -> _Habits:
        return self._habits[self._view.burier if holder == KITTY else holder][suit]

    def of_card(self, holder: int, card: Card) -> list[Clue]:
        view, order = self._view, self._order
        suit, step, role, points = order.suit[card], order.step[card], self._roles[holder], POINTS[card]
        trump, scores, height, habits = (
            suit == TRUMPS,
            points > 0,
            self._height[card],
            self._habits_of(holder, suit),
        )
        clues: list[Clue] = [
            ("card", role, trump, max(0, step - order.top_plain + _FITTED_TOP_PLAIN), points),
            ("played in suit", role, trump, habits.void, min(habits.cards, 9)),
            ("played copies", holder == KITTY, trump, habits.played.get(card, 0), scores, height == 0),
        ]
        if holder == KITTY:
            return clues
        shown = self._shown.get(holder)
        if card[0] == view.level and view.standing:
            clues.append(("level card", shown is not None and shown.cards[0] == card, shown is view.standing))
        elif shown and shown.suit == card[1]:
            clues.append(("declared suit", view.first_deal, shown is view.standing))
        if habits.topped:
            beaten, own, was_last = habits.topped
            place = (step > beaten) + (step >= own) + (step > own)
            clues.append(("topped", trump, beaten < 0, was_last, place, scores))
        return [
            *clues,
            ("weak leads", trump, min(self._weak_leads[holder], 2), role, height, scores),
            ("leads", trump, min(self._leads[holder], 4), height),
            ("led suit", trump, min(habits.low_leads, 2), min(habits.set_leads, 2), habits.threw, height),
            ("discards", trump, min(habits.discards, 3), height, scores),
            ("points", trump, habits.gave_points, habits.kept_points, habits.fed_a_five, points, height == 0),
            ("spared", trump, habits.spared >= 0, max(-1, min(3, habits.spared - step)), scores),
            ("let pass", trump, habits.let_pass != _NEVER, step > habits.let_pass, height, scores),
            ("missed ruffs", trump, min(self._missed_ruffs[holder], 2)),
        ]

    def standing(self, holder: int, card: Card) -> Standing:
        habits = self._habits_of(holder, self._order.suit[card])
        step = self._order.step[card]
        is_spent = habits.kept_points if POINTS[card] else habits.gave_points or step < habits.spared
        return self._height[card], is_spent, not POINTS[card] and step < habits.spared_set

    def of_crowd(self, holder: int, suit: str, standing: Standing, joined: int) -> list[Clue]:
        """For a card that joins so many copies of itself. Players keep sets, and lead the good ones."""
        if holder == KITTY:
            return [("crowd in kitty", joined)]
        trump, habits, leads = suit == TRUMPS, self._habits[holder][suit], self._leads[holder]
        height, is_spent, is_spent_as_set = standing
        return [
            ("crowd by leads", joined, trump, self._roles[holder] == 0, min(leads, 5)),
            ("crowd by play", joined, trump, min(habits.cards // 2, 5)),
            ("crowd by sparing", joined, trump, is_spent, is_spent_as_set, height == 0),
            ("crowd by height", joined, trump, height, min(leads, 2), min(self._weak_leads[holder], 2)),
            (
                "crowd by suit led",
                joined,
                trump,
                height,
                min(habits.low_leads, 1),
                min(habits.set_leads, 1) + habits.threw,
            ),
        ]

    def of_length(self, holder: int, suit: str, joined: int) -> list[Clue]:
        """For a card that joins so many of its suit. Burials and discards empty whole suits."""
        role, habits = self._roles[holder], self._habits_of(holder, suit)
        if suit == TRUMPS:
            return [("trump length", role, min(joined + habits.cards, 24) // 2)]
        shedding = min(habits.discards, 2), min(habits.low_leads, 1), habits.gave_points
        return [
            ("length", role, min(joined, 7), min(habits.cards, 4)),
            ("length by play", holder == KITTY, min(joined, 3), *shedding),
        ]
