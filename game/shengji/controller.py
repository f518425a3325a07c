"""A person at a Shengji table: what they have chosen, what they are told, and what they are offered."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from engine.cards import NO_TRUMP, SUITS, Card, Cards
from engine.games import AnyAction, Event
from engine.shengji.actions import Bury, Call, CalledCard, Calls, Declare, Pass, Play
from engine.shengji.bots.calling import choose_calls
from engine.shengji.events import Happened
from engine.shengji.presets import in_force
from engine.shengji.refusals import Refusal
from engine.shengji.view import Phase, Played, SeatView, Trick
from game.i18n import _
from game.rooms import messages as m
from game.shengji.captions import prompts
from game.shengji.last_trick import LastTrickViewer
from game.shengji.sorting import sorted_hand
from game.shengji.turn_aids import TurnAids
from game.shengji.turns import FAILED_THROW_SECONDS, TURNING_SECONDS
from game.shengji.words import terms
from game.shengji.words.reasons import advice_text
from game.table.controller import Draft, Offer, Prompt, hint_text
from game.table.hand_controller import HandController
from game.words import wording

_CLEAR_EVERY_CHOICE = (Happened.UNDONE, Happened.TRUMP_SETTLED, Happened.STOLE)


class ShengjiController(HandController[SeatView]):
    """`throw` is one that waits for the person to confirm it. `call_at` is the call being changed."""

    def set_up(self) -> None:
        super().set_up()
        self.aids = TurnAids(self)
        self.last_trick_viewer = LastTrickViewer(self.client, self.pace)
        self.throw: Cards = ()
        self._calls: Calls = ()
        self.call_at, self._position = 0, self.client.state.moment
        self._trick_until, self._throw_until, self._settled_at = 0.0, 0.0, -math.inf

    def lay_out_hand(self) -> None:
        self.hand.hold(sorted_hand(self.view.hand, self.view.order, self.settings.sort_order))

    def playable(self) -> Collection[Card] | None:
        is_playing = self.client.my_turn and self.view.phase is Phase.PLAYING
        return prompts.playable(self.view, self.hand.selected) if is_playing else None

    def owed_cards(self, refusal: Refusal) -> Cards:
        return refusal.cards

    @property
    def finished_trick(self) -> Trick | None:
        """The trick just won, for as long as it stays on the table."""
        view, stays = self.view, self.staging.holds_trick or self.now < self._trick_until
        return view.tricks[-1] if view.tricks and not view.table and stays else None

    @property
    def trick_number(self) -> int:
        return len(self.view.tricks) + (not self.finished_trick)

    @property
    def failed_throw(self) -> Played | None:
        """A throw that failed, for as long as it is on show."""
        table = self.view.table
        return table[0] if len(table) == 1 and table[0].tried and self.now < self._throw_until else None

    @property
    def turned_so_far(self) -> Cards:
        """The kitty's cards are turned up one by one."""
        waited = self.now - self._settled_at
        return tuple(card for at, card in enumerate(self.view.turned, 1) if waited >= at * TURNING_SECONDS)

    @property
    def calls(self) -> Calls:
        """The dealer's, as chosen so far. They begin as a suggestion, except for a pupil."""
        view = self.view
        if not self._calls:
            lowest = CalledCard(next(card for card in view.rules.faces if not view.order.is_trump(card)), 1)
            self._calls = (lowest,) * view.rules.calls if self.staging.scripted else choose_calls(view)
        return self._calls

    def change_call(self, **fields: object) -> None:
        calls, at, self.news = self.calls, self.call_at, None
        self._calls = (*calls[:at], replace(calls[at], **fields), *calls[at + 1 :])

    def draft(self) -> Draft:
        return Draft(self.hand.selected, tuple((call.card, call.copy) for call in self._calls))

    def restore(self, draft: Draft) -> None:
        super().restore(draft)
        rules = self.view.rules
        calls = tuple(
            CalledCard(card, copy)
            for card, copy in draft.extra
            if card[1:] in SUITS and card in rules.faces and 0 < copy <= rules.decks
        )
        if len(calls) == rules.calls:
            self._calls = calls

    def follow(self, messages: Sequence[m.Message]) -> None:
        if self.client.state.moment != self._position:
            self._position, self.throw, self._calls, self.call_at = self.client.state.moment, (), (), 0
        super().follow(messages)
        self.last_trick_viewer.advance(self.now)
        if self.staging.scripted:
            self.aids.rest()

    def react(self, update: m.Update) -> None:
        for event in update.events:
            if self.client.state.finishing:
                self.clear_choice()
            elif event.kind != Happened.DEALT:
                self._react_to(event)

    def _react_to(self, event: Event) -> None:
        self.news = None
        match event.kind:
            case Happened.TRICK_WON:
                self._trick_until = self.now + self.pace.trick
            case Happened.THROW_FAILED:
                self._throw_until = self.now + FAILED_THROW_SECONDS
            case Happened.TRUMP_SETTLED:
                self._settled_at = self.now
            case Happened.UNDONE:
                self._trick_until = self._throw_until = 0.0
                self.aids.undone()
        if event.seat == self.client.shown or event.kind in _CLEAR_EVERY_CHOICE:
            self.clear_choice()

    def show_news(self, news: m.Refused | m.Hint) -> None:
        if isinstance(news, m.Hint):
            self.last_trick_viewer.close()
            self._calls = news.advice.calls
        super().show_news(news)

    def selection_changed(self) -> None:
        self.last_trick_viewer.close()
        super().selection_changed()

    def help_unasked(self) -> None:
        self.aids.watch()

    def act(self, action: AnyAction) -> None:
        self.last_trick_viewer.close()
        self.throw = ()
        super().act(action)

    def hurry(self) -> None:
        if self.last_trick_viewer.trick:
            self.last_trick_viewer.close()
        else:
            self._trick_until = self._throw_until = 0.0
            super().hurry()

    def prompt(self) -> Prompt:
        # A hint or a refusal speaks of the trick under way, which a look at the last one hides.
        news, state = None if self.last_trick_viewer.trick else self.news, self.client.state
        if isinstance(news, m.Refused):
            return Prompt(prompts.refusal_line(news.refusal, self.hand.selected), is_alarm=True)
        if state.finishing:
            return Prompt(_("Playing out the rest of the deal..."))
        if self.is_auto and not (self.failed_throw or self.last_trick_viewer.trick):
            return Prompt(wording.auto_text(timed_out=state.timed_out))
        return Prompt(
            hint_text(news, advice_text(news.advice, state.players)) if news else self._phase_prompt()
        )

    def _phase_prompt(self) -> str:
        client, phase = self.client, self.view.phase
        if phase is Phase.STEALING:
            return prompts.stealing_prompt(client)
        if self.view.is_declaring:
            return prompts.paused_or_shared_prompt(client) or prompts.declaring_prompt(client)
        if phase is Phase.BURYING:
            return prompts.burying_prompt(client, self.hand.selected)
        if phase is Phase.CALLING:
            return prompts.calling_prompt(client, self.calls if client.my_turn else ())
        if self.failed_throw:
            return prompts.failed_throw_text(client, self.failed_throw)
        if self.aids.forced:
            return _("This is your only legal play, so it is played for you.")
        if trick := self.last_trick_viewer.trick:
            return prompts.last_trick_text(
                client, trick, is_catching_up=self.last_trick_viewer.is_catching_up
            )
        return prompts.playing_prompt(client, self.hand.selected, self.finished_trick)

    def offers(self) -> list[Offer]:
        view, seat = self.view, self.client.shown
        if seat is not None and view.is_declaring:
            return self._declaring_offers(seat)
        if seat is None or not self.client.my_turn:
            return []
        if view.phase is Phase.CALLING:
            return [
                *self.hint_offers(),
                Offer("confirm", _("Call"), partial(self.act, Call(seat, self.calls)), True),
            ]
        if view.phase is Phase.BURYING:
            return self.choosing_offers(_("Bury"), partial(self.act, Bury(seat, self.hand.selected)))
        return self.choosing_offers(_("Play"), self.play)

    def play(self) -> None:
        """A throw that may fail is only put to the person, the first time."""
        view, cards = self.view, self.hand.selected
        assert view.seat is not None
        asks = self.settings.confirm_throws and not self.staging.scripted and cards != self.throw
        if asks and prompts.is_risky_throw(view, cards):
            self.throw = cards
        else:
            self.act(Play(view.seat, cards))

    def withdraw_throw(self) -> None:
        self.throw = ()

    def shows(self) -> dict[str, Cards]:
        """What each suit's button would show. All keep their places, for a click in a hurry."""
        suits = (*SUITS, NO_TRUMP) if in_force("no_trump", self.view.rules) else SUITS
        return {suit: prompts.show_for(self.client, suit, self.hand.selected) for suit in suits}

    def _declaring_offers(self, seat: int) -> list[Offer]:
        client, view = self.client, self.view
        is_asked = client.my_turn and bool(view.declarable or prompts.must_answer(client))
        is_stealing = view.phase is Phase.STEALING
        if is_stealing and not is_asked:
            return []
        offers = []
        for suit, cards in self.shows().items():
            label = terms.trump_mark(suit) + (f"×{len(cards)}" if cards else "")
            offers.append(
                Offer(f"declare:{suit}", label, partial(self.act, Declare(seat, cards)), True, bool(cards))
            )
        may_pass = is_asked if client.state.is_remote else client.my_turn
        label = _("Don't steal") if is_stealing else terms.pass_name(view, seat)
        offers.append(Offer("pass", label, partial(self.act, Pass(seat)), enabled=may_pass))
        return [*offers, *self.hint_offers()] if may_pass else offers
