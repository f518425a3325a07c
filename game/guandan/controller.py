"""A person at a Guandan table: what they have chosen, what they are told, and what they are offered."""

import random
from collections.abc import Collection, Sequence
from functools import cached_property, partial
from itertools import groupby

from engine.cards import Card, Cards
from engine.games import UNDONE, AnyAction
from engine.guandan.actions import Pass, Play, Refusal, Return, Tribute
from engine.guandan.events import Happened
from engine.guandan.plays import Combination, Kind, readings
from engine.guandan.tribute import givable, returnable
from engine.guandan.view import Phase, SeatView, check_play
from game.guandan import prompts
from game.guandan.answers import answers, useful_cards
from game.guandan.reasons import advice_text
from game.guandan.selection import ColumnSelection
from game.guandan.sorting import Sorter
from game.guandan.words import pass_name
from game.i18n import _, pgettext
from game.rooms import messages as m
from game.table.controller import Draft, Offer, Prompt, hint_text
from game.table.hand_controller import HandController
from game.words import wording

_CHIME_DELAY, _FORCED_DELAY, _LAST_PLAY_SECONDS = 0.3, 1.0, 0.8
# Among other people, no pass shows sooner after its turn began. A quick one would tell of a weak hand.
_SOONEST_PASS_SECONDS = (1.5, 2.5)
# How long the buttons stay away after a delayed pass is sent, so that they do not flash before the answer.
_ANSWER_SECONDS = 1.0


class GuandanController(HandController[SeatView]):
    """`asked` are the readings that wait for the person to pick one, the strongest first."""

    hand: ColumnSelection
    selection_type = ColumnSelection

    def set_up(self) -> None:
        super().set_up()
        self.asked: list[Combination] = []
        self._meant: Combination | None = None
        self._turn: object = None
        self._is_pass_delayed = False
        self._trick_until = self._pass_from = self._answer_until = 0.0
        self._undone_at = -1

    @cached_property
    def sorter(self) -> Sorter:
        return Sorter(self.client, self.hand)

    def lay_out_hand(self) -> None:
        self.sorter.lay_out(low_first=self.settings.sort_order == "low")

    @property
    def shows_trick(self) -> bool:
        """A finished one stays for a moment."""
        return bool(self.view.against) or self.staging.holds_trick or self.now < self._trick_until

    @property
    def shows_result(self) -> bool:
        return self.view.is_over and self.now >= self._trick_until

    @property
    def _answers(self) -> list[Combination]:
        return answers(self.hand.columns, self.view.order, self.view.against)

    @property
    def must_pass(self) -> bool:
        against = self.view.against if self.client.my_turn else None
        return against is not None and not useful_cards(self.view.hand, self.view.order, against)

    @property
    def is_passing(self) -> bool:
        return self._is_pass_delayed or self.now < self._answer_until

    @property
    def should_pass(self) -> bool:
        """By force, or by the hint on show."""
        is_advised = isinstance(self.news, m.Hint) and not self.news.advice.cards and not self.hand.chosen
        return is_advised or self.must_pass

    def playable(self) -> Collection[Card] | None:
        view = self.view
        if not self.client.my_turn:
            return None
        if view.phase is Phase.TRIBUTE:
            return givable(view.hand, view.order)
        if view.phase is Phase.RETURN:
            return returnable(view.hand, view.order, view.rules)
        return useful_cards(view.hand, view.order, view.against) if view.against else None

    def owed_cards(self, refusal: Refusal) -> Cards:
        return givable(self.view.hand, self.view.order) if refusal is Refusal.NOT_HIGHEST else ()

    def draft(self) -> Draft:
        grouped = tuple((card, at) for at, group in enumerate(self.sorter.groups) for card in group)
        return Draft(self.hand.selected, grouped)

    def restore(self, draft: Draft) -> None:
        groups = groupby(draft.extra, lambda it: it[1])
        self.sorter.restore(self.view.seat, tuple(tuple(card for card, _at in it) for _key, it in groups))
        self.lay_out_hand()
        super().restore(draft)

    def follow(self, messages: Sequence[m.Message]) -> None:
        client, view = self.client, self.view
        self.hand.against = view.against if client.my_turn else None
        self.hand.takes_one = client.my_turn and view.phase is not Phase.PLAYING
        super().follow(messages)
        if (turn := (client.my_turn, client.shown, client.state.moment)) != self._turn:
            self._turn = turn
            self._begin_turn()
        if self._is_pass_delayed and self.now >= self._pass_from and client.shown is not None:
            self._is_pass_delayed, self._answer_until = False, self.now + _ANSWER_SECONDS
            self.act(Pass(client.shown))

    def _begin_turn(self) -> None:
        """Anyone's, or none."""
        client, view, self.asked, self._meant = self.client, self.view, [], None
        has_company = client.state.is_remote or client.takes_turns
        is_forced = self.settings.play_forced and client.state.moment != self._undone_at
        passes_itself = is_forced and self.must_pass and not (has_company or self.staging.scripted)
        wait = random.uniform(*_SOONEST_PASS_SECONDS) if has_company else _FORCED_DELAY * passes_itself
        self._is_pass_delayed, self._pass_from, self._answer_until = passes_itself, self.now + wait, 0.0
        if client.my_turn and not self.staging.scripted:
            self.sorter.note = None
            if self.hand.takes_one:
                self.hand.select(givable(view.hand, view.order)[:1] if view.phase is Phase.TRIBUTE else ())
        if client.next_person is not None and not (client.takes_turns and client.my_turn):
            self.cue("turn", _CHIME_DELAY)

    def react(self, update: m.Update) -> None:
        for event in update.events:
            if event.kind == UNDONE:
                self._trick_until, self._undone_at = 0.0, update.room.moment
            elif event.kind in (Happened.PLAYED, Happened.PASSED):
                self._trick_until = self.now + self.pace.trick + _LAST_PLAY_SECONDS * update.view.is_over
            is_own = event.seat == self.client.shown and event.kind in (
                Happened.PASSED,
                Happened.RETURNED,
                Happened.GAVE,
            )
            if is_own or event.kind == UNDONE:
                self.clear_choice()

    def show_news(self, news: m.Refused | m.Hint) -> None:
        super().show_news(news)
        if isinstance(news, m.Hint) and isinstance(news.advice.action, Play):
            self._meant = news.advice.action.combination

    def selection_changed(self) -> None:
        self.sorter.note, self._meant, self.asked = None, None, []
        super().selection_changed()

    def hurry(self) -> None:
        self._trick_until = 0.0
        super().hurry()

    def act(self, action: AnyAction) -> None:
        self.asked = []
        if not isinstance(action, Pass):
            self.sorter.expect_chosen_to_go()
        super().act(action)

    def _legal_readings(self) -> list[Combination]:
        """Of the chosen cards. A play that was stepped to or advised has only its own."""
        view, cards, meant = self.view, self.hand.selected, self._meant
        against = view.against if self.client.my_turn else None
        legal = [it for it in readings(cards, view.order) if not check_play(it, cards, against, view.order)]
        return [it for it in legal if meant and it[1:] == meant[1:]] or legal

    def _tried(self) -> Combination:
        """Cards that are no legal play still go to the engine, which says why."""
        cards = self.hand.selected
        return next(
            iter(readings(cards, self.view.order)), Combination(cards, Kind.SINGLE, self.view.order.level)
        )

    def play(self) -> None:
        legal = self._legal_readings()
        if len(legal) > 1:
            self.asked = legal
        else:
            self.play_as(legal[0] if legal else self._tried())

    def play_as(self, reading: Combination) -> None:
        assert self.view.seat is not None
        self.act(Play(self.view.seat, *reading))

    def withdraw_question(self) -> None:
        self.asked = []

    def _pass(self, seat: int) -> None:
        is_stale = self.client.answering not in (None, self.client.state.moment)
        self._is_pass_delayed = self.now < self._pass_from and not is_stale
        if not self._is_pass_delayed:
            self.act(Pass(seat))

    def _choose_next(self) -> None:
        plays = self._answers
        play = plays[(plays.index(self._meant) + 1) % len(plays) if self._meant in plays else 0]
        self.hand.select(play.cards)
        self._meant, self.news = play, None

    def prompt(self) -> Prompt:
        view, state, news, cards = self.view, self.client.state, self.news, self.hand.selected
        if isinstance(news, m.Refused):
            return Prompt(prompts.refusal_text(news.refusal, view, cards), is_alarm=True)
        if state.finishing:
            return Prompt(_("Playing out the rest of the deal..."))
        if view.is_over:
            return Prompt(_("The deal is over."))
        if self.is_auto:
            return Prompt(wording.auto_text(timed_out=state.timed_out))
        if self.is_passing:
            return Prompt(_("Passing..."))
        if news and not (news.pointing and cards):
            return Prompt(hint_text(news, advice_text(news.advice, state.players)))
        return Prompt(
            self.sorter.note_text()
            or self._choice_text()
            or prompts.turn_prompt(self.client, can_beat=not self.must_pass)
        )

    def _choice_text(self) -> str:
        view, is_due = self.view, self.client.my_turn
        if (
            self.hand.chosen
            and is_due
            and view.phase is Phase.TRIBUTE
            and set(self.hand.selected) <= set(self.playable() or ())
        ):
            return prompts.tribute_text(self.hand.selected[0])
        if not self.hand.chosen or self.hand.takes_one or self.must_pass:
            return ""
        if legal := self._legal_readings():
            return prompts.choice_text(legal, is_due=is_due)
        refusal = check_play(self._tried(), view.hand, view.against, view.order)
        return prompts.refusal_text(refusal, view, self.hand.selected) if refusal and is_due else ""

    def offers(self) -> list[Offer]:
        view, seat = self.view, self.client.shown
        if seat is None or not self.client.my_turn or self.is_passing:
            return []
        if view.phase is Phase.TRIBUTE:
            return self.choosing_offers(_("Give"), partial(self.act, Tribute(seat, self.hand.selected)))
        if view.phase is Phase.RETURN:
            label = pgettext("a card for the tribute", "Return")
            return self.choosing_offers(label, partial(self.act, Return(seat, self.hand.selected)))
        *aids, play = self.choosing_offers(_("Play"), self.play)
        can_play, should_pass = not self.must_pass, self.should_pass
        return [
            Offer("pass", pass_name(), partial(self._pass, seat), should_pass, enabled=bool(view.against)),
            *aids,
            Offer("next_play", _("Next play"), self._choose_next, enabled=can_play),
            play._replace(is_main=not should_pass, enabled=can_play),
        ]
