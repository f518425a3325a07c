"""The controller of a table at which a person chooses cards from a sorted hand."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from engine.cards import Card, Cards
from engine.games import ViewT
from game.i18n import _
from game.rooms import messages as m
from game.table.controller import HAND_OVER_GUARD, Draft, Offer, TableController
from game.table.selection import Selection


class HandController(TableController[ViewT]):
    """Advice must have `cards`."""

    selection_type = Selection

    def set_up(self) -> None:
        self.hand = self.selection_type(self.selection_changed)
        self.lay_out_hand()
        self._shown = self.client.shown
        self._deal = self.view.deal_number
        self._moment = self.client.state.moment
        self._covered_choice: dict[tuple[int | None, int], Cards] = {}
        self._waiting, self._cover_since = self.client.next_person, 0.0

    def lay_out_hand(self) -> None:
        """Have `hand` hold the view's cards, in the order that the person likes."""
        raise NotImplementedError

    def playable(self) -> Collection[Card] | None:
        """The faces that are not dimmed, or None for all."""
        return None

    def owed_cards(self, refusal: Any) -> Cards:
        """Those that a refusal points at."""
        return ()

    @property
    def may_finish(self) -> bool:
        """Whether the computer may be asked to play out the deal at once."""
        state = self.client.state
        return self.view.phase == "playing" and not (state.is_remote or state.finishing)

    @property
    def may_hand_over(self) -> bool:
        return self.now >= self._cover_since + HAND_OVER_GUARD

    @property
    def stoppable(self) -> list[int]:
        """The people for whom the computer is playing, other than the one whose hand is shown."""
        state = self.client.state
        return [seat for seat in state.auto if seat != self.client.shown and seat in state.people]

    def advance(self, seconds: float, *, paused: bool = False) -> list[m.Message]:
        if paused and seconds and self.client.covered:
            self._cover_since = self.now
        return super().advance(seconds, paused=paused)

    def follow(self, messages: Sequence[m.Message]) -> None:
        """It goes by the view as well as by events, since a phone that was away has missed those."""
        client, hand, moment = self.client, self.hand, self.client.state.moment
        held, chosen = len(hand.slots), hand.selected
        self.lay_out_hand()
        hand.now = self.now
        if client.next_person != self._waiting:
            self._waiting, self._cover_since = client.next_person, self.now
        if moment != self._moment:
            self._moment, self.news = moment, None
        if len(hand.slots) < held or (client.shown, self.view.deal_number) != (self._shown, self._deal):
            self.clear_choice()
        if client.shown != self._shown:
            # Someone who puts the cover back in mid-turn finds their choice as they left it.
            hand.select(self._covered_choice.get((client.shown, moment), ()))
            self._covered_choice = (
                {(self._shown, moment): chosen} if self._shown == client.next_person else {}
            )
        self._shown, self._deal = client.shown, self.view.deal_number
        super().follow(messages)

    def show_news(self, news: m.Refused | m.Hint) -> None:
        if isinstance(news, m.Refused):
            self.hand.mark(self.owed_cards(news.refusal), every_copy=True)
        else:
            self.hand.mark(news.advice.cards if news.pointing else ())
            if not news.pointing:
                self.hand.select(news.advice.cards)
        super().show_news(news)

    def selection_changed(self) -> None:
        if not (isinstance(self.news, m.Hint) and self.news.pointing):
            self.news = None
        if self.hand.selected:
            self.cue("pick", 0)

    def clear_choice(self) -> None:
        self.hand.select(())
        self.hand.marked, self.news = set(), None

    def choosing_offers(self, label: str, confirm: Callable[[], None]) -> list[Offer]:
        """Clear, Hint, and the button that commits the selection."""
        clear = Offer("clear", _("Clear"), partial(self.hand.select, ()), enabled=bool(self.hand.chosen))
        return [clear, *self.hint_offers(), Offer("confirm", label, confirm, is_main=True)]

    def draft(self) -> Draft:
        return Draft(self.hand.selected)

    def restore(self, draft: Draft) -> None:
        if draft.cards:
            self.hand.select(draft.cards)

    def hurry(self) -> None:
        self.client.send(m.Hurry())
