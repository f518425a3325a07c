"""A legal choice, with what a tactic's condition needs to know of it."""

from collections import Counter
from functools import cached_property

from engine.cards import Card, Cards, without
from engine.shengji.actions import Action
from engine.shengji.bots.players import Regular
from engine.shengji.coach.evaluation import action_for, calls_of, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.order import TRUMPS
from engine.shengji.shapes import may_be_bombed
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, Side


class Choice:
    """`suit` is the one led. `top` is the play that is winning before this one, and `top_side` its side."""

    def __init__(self, facts: Facts, action: Action) -> None:
        view, order = self.view, self.order = facts.view, facts.order
        self.facts, self.action, self.calls = facts, action, calls_of(action)
        cards = self.cards = order.arranged(cards_of(action))
        self.points, self.left = points_in(cards), order.arranged(without(view.hand, cards))
        self.buries, self.follows = view.phase is Phase.BURYING, bool(view.table)
        self.leads = view.phase is Phase.PLAYING and not self.follows
        self.suit = order.suit[(view.lead or cards)[0]] if self.leads or self.follows else ""
        self.threats = facts.threats(self.suit) if self.suit else []
        self.ruffers = [seat for seat in self.threats if facts.may_ruff(seat, self.suit)]
        self.takes = self.follows and view.goes_on_top(cards)
        self.yields = self.follows and not self.takes
        self.ruffs = self.takes and order.is_ruff(view.lead, cards)
        self.lying = sum(points_in(play.cards) for play in view.table)
        self.height = max((order.step[card] for card in cards), default=0)
        trick = view.latest_trick if self.follows else None
        self.top = next((it.cards for it in trick.plays if it.seat == trick.winner), ()) if trick else ()
        self.top_seat = trick.winner if trick else None
        self.top_side = view.side(trick.winner) if trick else None
        self.is_under_partner = self.top_side is Side.OURS
        self.is_throw = self.leads and len(facts.parts(cards)) > 1

    @cached_property
    def others(self) -> list["Choice"]:
        """The plays or burials that the rules of thumb would weigh, best first."""
        found = Regular().candidates(self.view) if self.suit or self.buries else []
        return [Choice(self.facts, action_for(self.view, it.cards)) for it in found]

    def left_in(self, suit: str) -> Cards:
        return self.order.in_suit(self.left, suit)

    def beyond(self, other: "Choice") -> Cards:
        """Its cards that the other does not spend."""
        return tuple((Counter(self.cards) - Counter(other.cards)).elements())

    @property
    def split(self) -> Card | None:
        """A face of which it spends one copy, and keeps another."""
        return next((card for card in self.cards if self.cards.count(card) == 1 and card in self.left), None)

    def safety(self, winning: Cards) -> str:
        """Of cards that are winning: "sure", "top" of their suit with no ruffer known, or else "open"."""
        facts, led = self.facts, self.facts.parts(self.view.lead)
        if not self.threats:
            return "sure"
        is_ruff = self.order.is_ruff(self.view.lead, winning)
        is_top = (len(led) > 1 and not is_ruff) or facts.is_top(winning)
        if not is_top or may_be_bombed(led, self.view.rules) or (self.ruffers and not is_ruff):
            return "open"
        return "sure" if self.order.suit[winning[0]] == TRUMPS else "top"
