"""A Shengji seat's screens, and what its taps do."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.cards import NO_TRUMP, SUITS, rank_label
from engine.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from engine.shengji.events import Happened
from engine.shengji.presets import in_force
from engine.shengji.selection import Follower
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms import messages as m
from game.rooms.page_screen import Badge, Button, Buttons, PageSeat, PageTable, Row, Sheet
from game.rooms.presenter import Presenter
from game.shengji.calls import call_for
from game.shengji.captions import prompts, results, status
from game.shengji.captions.badges import seat_badges
from game.shengji.captions.sides import colour_of
from game.shengji.page import sheets
from game.shengji.page.call_picker import CallPicker
from game.shengji.page.cards import hand_cards, shown_cards, slot_id
from game.shengji.selection import Selection
from game.shengji.words.house_rules import changed_rules
from game.words import wording


class ShengjiPresenter(Presenter[SeatView]):
    """A finished trick stays until the next lead, and the last one for a moment before the result."""

    def set_up(self) -> None:
        self._hand = Selection(partial(setattr, self, "refusal", None))
        self._turn: object = None
        self._picker: CallPicker | None = None
        self._trick_until = 0.0

    def react(self, update: m.Update) -> None:
        for event in update.events:
            if call := call_for(event, update.view):
                self.remark(event.seat, call)
            if event.kind == Happened.TRICK_WON:
                self._trick_until = self.now + self.pace.trick
            if event.kind != Happened.DEALT:
                self.refusal = None
                if event.seat == self.seat or event.kind in (Happened.TRUMP_SETTLED, Happened.STOLE):
                    self._hand.select(())

    def receive(self) -> None:
        super().receive()
        view, hand, mine = self.view, self._hand, self.client.my_turn
        hand.hold(view.hand, view.order, "high")
        if (turn := (mine, view.phase, self.client.state.moment)) != self._turn:
            if self.opened in (self._throw_sheet, self._call_sheet):
                self.opened = None
            self._turn, self._picker = (
                turn,
                CallPicker(view) if mine and view.phase is Phase.CALLING else None,
            )
            hand.follower = (
                Follower(view.lead, view.hand, view.order, view.rules) if mine and view.table else None
            )
            if hand.follower:
                hand.raise_required(hand.follower.required())
            elif mine and len(view.hand) == 1:
                hand.raise_required(view.hand)

    def tap(self, card: str) -> None:
        for slot in (it for it in self._hand.slots if slot_id(it) == card):
            self._hand.click(slot)

    def drag(self, cards: Sequence[str], *, on: bool) -> None:
        hand = self._hand
        swept = {slot for slot in hand.slots if slot_id(slot) in cards}
        hand.choose(hand.chosen | swept if on else hand.chosen - swept)

    def table(self, button: Buttons) -> PageTable:
        client, view, suit = self.client, self.view, self.view.order.trump
        playing, trick = view.phase is Phase.PLAYING, len(view.tricks) + (self.now >= self._trick_until)
        least, most = (max(0, it) for it in view.points_range)
        points = f"{least}–" * (least < most) + str(most)
        playable = prompts.playable(view, self._hand.selected) if playing and client.my_turn else None
        wanted = client.my_turn and (not view.is_declaring or prompts.can_declare(client))
        return PageTable(
            facts=[
                Badge(
                    f"{wording.trump_mark(suit) if suit else '?'} {rank_label(view.level)}",
                    f"suit-{suit or 'S'}",
                ),
                Badge(_("Attackers") + f" {points}", "points")
                if view.tricks or playing
                else Badge(status.deal_label(view)),
                Badge(status.phase_label(view, trick)),
            ],
            goal=status.own_goal(client, view.points),
            seats=list(map(self.page_seat, self.seats_round)),
            prompt=self._prompt(),
            hand=hand_cards(view, self._hand, playable, self.refusal.cards if self.refusal else ()),
            buttons=self._buttons(button),
            tools=[self._look_up(button, "last_trick", _("Last trick"), sheets.last_trick_rows)]
            * bool(view.tricks),
            note=wording.joined(
                *(status.state_text(it, client.state.players) for it in view.call_states if it.seat is None)
            ),
            alarm=self.refusal is not None,
            turn=str(client.state.moment) if wanted else "show" * prompts.can_declare(client),
        )

    def page_seat(self, seat: int) -> PageSeat:
        view, shown, trick = self.view, super().page_seat(seat), self.view.latest_trick
        shown.side, shown.badges = colour_of(view, seat), seat_badges(self.client, seat)
        if view.is_declaring:
            if view.standing and view.standing.seat == seat:
                shown.cards = shown_cards(view.standing.shown(view.rules), view.order)
            elif seat in view.passed:
                shown.label = wording.pass_name(view, seat)
        elif view.turned and seat == view.dealer and not view.plays and not view.standing:
            shown.cards, shown.label = shown_cards(view.turned, view.order), _("Turned up")
        for play in (it for it in trick.plays if it.seat == seat) if trick else ():
            shown.cards = shown_cards(play.cards, view.order)
            if trick and trick.winner == seat:
                shown.winning, shown.label = True, status.trick_label(view, trick)
        return shown

    def _prompt(self) -> str:
        client, view, selected = self.client, self.view, self._hand.selected
        if self.refusal:
            return prompts.refusal_line(self.refusal, selected)
        if self.seat in client.state.auto:
            return wording.auto_text(timed_out=client.state.timed_out)
        if view.phase is Phase.STEALING:
            return prompts.stealing_prompt(client)
        if view.is_declaring:
            return prompts.declaring_prompt(client)
        if view.phase is Phase.BURYING:
            settled = _("{sentence}.").format(sentence=prompts.trumps_settled_text(view))
            return wording.joined(settled * (not view.standing), prompts.burying_prompt(client, selected))
        if view.phase is Phase.CALLING:
            return prompts.calling_prompt(client, self._picker.calls if self._picker else ())
        finished = (
            view.tricks[-1] if view.tricks and not view.table and self.now < self._trick_until else None
        )
        if len(view.table) == 1 and view.table[0].tried and not selected:
            failure = prompts.failed_throw_text(client, view.table[0])
            return wording.joined(failure, prompts.playing_prompt(client, (), None) * client.my_turn)
        return prompts.playing_prompt(client, selected, finished)

    def _act(self, action: Action) -> Callable[[], None]:
        return partial(self.close_and, partial(self.client.act, action))

    def _buttons(self, button: Buttons) -> list[Button]:
        client, view, cards = self.client, self.view, self._hand.selected
        may_show = view.phase is not Phase.STEALING or prompts.can_declare(client)
        if view.is_declaring and may_show and self.seat not in client.state.auto:
            return self._suit_buttons(button)
        if not client.my_turn or view.is_declaring:
            return self.idle_buttons(button)
        if self._picker:
            return [
                button("pick_call", _("Another card"), self.opener(self._call_sheet)),
                button("confirm", _("Call"), self._act(Call(self.seat, self._picker.calls)), "gold"),
            ]
        label, confirm = _("Play"), self._act(Play(self.seat, cards))
        if view.phase is Phase.BURYING:
            label, confirm = _("Bury"), self._act(Bury(self.seat, cards))
        elif prompts.is_risky_throw(view, cards):
            confirm = self.opener(self._throw_sheet)
        clear = button("clear", _("Clear"), partial(self._hand.select, ()), enabled=bool(cards))
        return [clear, button("confirm", label, confirm, "gold")]

    def _suit_buttons(self, button: Buttons) -> list[Button]:
        """They keep their places, so that a tap in a hurry finds the suit that it was aimed at."""
        client, view, buttons = self.client, self.view, []
        for suit in (*SUITS, *[NO_TRUMP] * in_force("no_trump", view.rules)):
            cards = prompts.show_for(client, suit, self._hand.selected)
            label, show = (
                wording.trump_mark(suit) + f"×{len(cards)}" * bool(cards),
                self._act(Declare(self.seat, cards)),
            )
            spoken = _("Declare {suit}").format(suit=wording.suit_name(suit))
            buttons.append(
                button(f"declare:{suit}", label, show, f"suit-{suit}", enabled=bool(cards), spoken=spoken)
            )
        may_pass = client.my_turn and bool(view.declarable)
        return [
            *buttons,
            button("pass", wording.pass_name(view, self.seat), self._act(Pass(self.seat)), enabled=may_pass),
        ]

    def _look_up(
        self, button: Buttons, name: str, title: str, rows: Callable[[Presenter[SeatView]], list[Row]]
    ) -> Button:
        return button(
            name, title, self.opener(lambda each: Sheet(title, rows(self), [self.back_button(each)]))
        )

    def menu_buttons(self, button: Buttons) -> list[Button]:
        view = self.view
        is_varied = bool(changed_rules(view.rules))
        has_buried = bool(view.buried or (view.kitty and self.seat == view.burier))
        return [
            self._look_up(button, "score_sheet", _("Score sheet"), sheets.score_rows),
            *[self._look_up(button, "kitty", _("Kitty"), sheets.buried_rows)] * has_buried,
            *[self._look_up(button, "house_rules", _("House rules"), sheets.changed_rule_rows)] * is_varied,
            *super().menu_buttons(button),
        ]

    def sheet(self, button: Buttons) -> Sheet | None:
        view = self.view
        if self.opened or not view.is_over or self.now < self._trick_until:
            return super().sheet(button)
        title, rows = results.headline(self.client), sheets.result_rows(self)
        others = [self._look_up(button, "score_sheet", _("Score sheet"), sheets.score_rows)]
        if view.match_winner is not None:
            rows.insert(0, Row(title))
            title = results.match_title(self.client, view.match_winners)
            return Sheet(title, rows, [*others, button("leave", _("Leave the table"), self.leave, "gold")])
        if self.is_owner:
            rows.append(
                Row(
                    buttons=[
                        button("end_match", _("End the match here"), self.opener(self._end_sheet), "paper")
                    ]
                )
            )
        return Sheet(title, rows, [*others, self.next_button(button, _("Next deal"))])

    def _end_sheet(self, button: Buttons) -> Sheet:
        end = partial(self.close_and, partial(self.client.send, m.SetLastDeal(True)))
        buttons = [self.back_button(button), button("yes", _("End the match"), end, "gold")]
        return Sheet(_("End the match here?"), [Row(results.early_end_text(self.view.rules))], buttons)

    def _throw_sheet(self, button: Buttons) -> Sheet:
        view, cards = self.view, self._hand.selected
        rows = [Row(cards=shown_cards(cards, view.order)), Row(prompts.throw_warning(view.rules))]
        throw = button("yes", _("Throw"), self._act(Play(self.seat, cards)), "gold")
        return Sheet(_("Throw these cards?"), rows, [self.back_button(button), throw])

    def _call_sheet(self, button: Buttons) -> Sheet:
        assert self._picker is not None
        done = button(
            "close", _("OK"), partial(self.close_and, partial(setattr, self, "refusal", None)), "gold"
        )
        return Sheet(_("Choose the card that finds your friend"), self._picker.rows(button), [done])
