"""A Shengji seat's screens, on a phone."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from engine.cards import rank_label
from engine.shengji.view import Phase, SeatView
from game.i18n import _
from game.rooms import messages as m
from game.shengji.calls import call_for
from game.shengji.captions import prompts, results, status
from game.shengji.captions.badges import seat_badges
from game.shengji.captions.sides import colour_of
from game.shengji.controller import ShengjiController
from game.shengji.page import sheets
from game.shengji.page.call_picker import call_picker, call_text
from game.shengji.words import terms
from game.shengji.words.house_rules import changed_rules
from game.table.hand_presenter import HandPresenter, shown_cards
from game.table.page_screen import (
    Badge,
    Button,
    Buttons,
    PageCard,
    PageSeat,
    PageTable,
    Row,
    Sheet,
    page_card,
)
from game.table.presenter import Presenter
from game.table.selection import Slot
from game.table.sides import has_lost
from game.words import wording


class ShengjiPresenter(HandPresenter[SeatView]):
    """A finished trick stays until the next lead, and the last one for a moment before the result."""

    controller: ShengjiController
    # The deal in which the call picker was opened.
    _picking_in = 0

    def react(self, update: m.Update) -> None:
        for event in update.events:
            if call := call_for(event, update.view):
                self.remark(event.seat, call)

    @property
    def is_match_over(self) -> bool:
        return self.view.match_winner is not None

    def table(self, button: Buttons) -> PageTable:
        client, view, controller, table = self.client, self.view, self.controller, super().table(button)
        least, most = (
            max(0, it)
            for it in ((view.tally.total,) * 2 if self._shows_result and view.tally else view.points_range)
        )
        points = Badge(_("Attackers") + (f" {least}–{most}" if least < most else f" {most}"), "points")
        suit = view.order.trump
        table.facts = [
            Badge(
                f"{terms.trump_mark(suit) if suit else '?'} {rank_label(view.level)}", f"suit-{suit or 'S'}"
            ),
            points
            if view.tricks or view.phase is Phase.PLAYING
            else Badge(wording.deal_label(view.deal_number, view.deals_left)),
            Badge(status.phase_label(view, controller.trick_number)),
        ]
        table.goal = (
            wording.deal_label(view.deal_number, view.deals_left)
            if self._shows_result
            else status.own_goal(client, view.points)
        )
        table.hand = self._hand_cards()
        open_calls = (it for it in view.call_states if it.seat is None)
        table.note = wording.joined(*(status.state_text(it, client.state.players) for it in open_calls))
        if view.tricks:
            table.tools = [self._look_up(button, "last_trick", _("Last trick"), sheets.last_trick_rows)]
        if view.phase is Phase.BURYING and not (view.standing or table.alarm or controller.is_auto):
            # The window says this on the felt.
            settled = _("{sentence}.").format(sentence=prompts.trumps_settled_text(view))
            table.prompt = wording.joined(settled, table.prompt)
        if self._shows_result:
            table.prompt = self.company.waiting_text or results.headline(client)
        if self._is_picking_call:
            table.picker = call_picker(controller, button)
            table.prompt = table.prompt if controller.news else call_text(controller)
        if client.my_turn and (
            not view.is_declaring or prompts.can_declare(client) or prompts.must_answer(client)
        ):
            table.turn = str(client.state.moment)
        elif prompts.can_declare(client):
            table.turn = "show"
        return table

    @property
    def _shows_result(self) -> bool:
        return self.view.is_over and not self.controller.finished_trick

    @property
    def _is_picking_call(self) -> bool:
        is_calling = self.client.my_turn and self.view.phase is Phase.CALLING
        return is_calling and self._picking_in == self.view.deal_number

    def turn_buttons(self, button: Buttons) -> list[Button]:
        if self._shows_result:
            return self.result_button(button)
        buttons = super().turn_buttons(button)
        for each in buttons:
            if suit := each.name.partition("declare:")[2]:
                each.style = f"suit-{suit}"
                each.spoken = _("Declare {suit}").format(suit=terms.suit_name(suit))
        if buttons and self.view.phase is Phase.CALLING:
            name, label = ("close", _("Back")) if self._is_picking_call else ("pick_call", _("Another card"))
            switch = partial(
                setattr, self, "_picking_in", 0 if self._is_picking_call else self.view.deal_number
            )
            buttons.insert(0, button(name, label, switch))
        return buttons

    def page_seat(self, seat: int) -> PageSeat:
        view, shown, trick = self.view, super().page_seat(seat), self.view.latest_trick
        shown.side, shown.badges = colour_of(view, seat), seat_badges(self.client, seat)
        if view.is_declaring:
            if view.standing and view.standing.seat == seat:
                shown.cards = shown_cards(view.standing.shown(view.rules), view.order)
            elif seat in view.passed:
                shown.label = terms.pass_name(view, seat)
        elif view.turned and seat == view.dealer and not view.plays and not view.standing:
            shown.cards, shown.label = shown_cards(view.turned, view.order), _("Turned up")
        for play in (it for it in trick.plays if it.seat == seat) if trick else ():
            shown.cards = shown_cards(play.cards, view.order)
            if trick and trick.winner == seat:
                shown.winning, shown.label = True, status.trick_label(view, trick)
            if play.tried and trick and len(trick.plays) == 1:
                shown.cards, shown.label = sheets.thrown_cards(play, view.order), _("Throw failed")
        return shown

    def _look_up(
        self, button: Buttons, name: str, title: str, rows: Callable[[Presenter[SeatView]], list[Row]]
    ) -> Button:
        return self.look_up(button, name, title, partial(rows, self))

    def _hand_cards(self) -> list[list[PageCard]]:
        """In suits."""
        view, playable = self.view, self.controller.playable()
        fresh = view.from_kitty if view.phase is Phase.BURYING else ()

        def card_in(slot: Slot) -> PageCard:
            card = self.hand_card(slot, page_card(slot[0], trump=view.order.is_trump(slot[0])), playable)
            card.fresh = slot[1] < fresh.count(slot[0])
            return card

        suits = groupby(self.controller.hand.slots, lambda slot: view.order.group_of(slot[0]))
        return [list(map(card_in, slots)) for _suit, slots in suits]

    def menu_buttons(self, button: Buttons) -> list[Button]:
        view = self.view
        buttons = [self._look_up(button, "score_sheet", _("Score sheet"), sheets.score_rows)]
        if self.controller.has_coach and self.seat is not None and view.phase is Phase.PLAYING:
            buttons.append(self._look_up(button, "reading", _("Read the table"), sheets.reading_rows))
        if view.buried or (view.kitty and self.seat == view.burier):
            buttons.append(self._look_up(button, "kitty", _("Kitty"), sheets.buried_rows))
        if changed_rules(view.rules):
            buttons.append(self._look_up(button, "house_rules", _("House rules"), sheets.changed_rule_rows))
        return buttons

    def sheet(self, button: Buttons) -> Sheet | None:
        view = self.view
        if self.controller.throw:
            return self._throw_sheet(button)
        if not self._shows_result:
            return None
        scores = self._look_up(button, "score_sheet", _("Score sheet"), sheets.score_rows)
        client, match = self.client, None
        lost = has_lost(client, results.winners_of(view))
        result = Sheet(results.headline(client), sheets.result_rows(self), lost=lost)
        if sides := view.match_winners:
            winners = (it for it in client.state.people if view.rules.side_of(it) in sides)
            why = [Row(note=results.why_won(client, sides))]
            match = Sheet(results.match_title(client, sides), why, lost=has_lost(client, winners))
        return self.result_sheet(button, result, scores, match, results.early_end_text(view.rules))

    def _throw_sheet(self, button: Buttons) -> Sheet:
        view, controller = self.view, self.controller
        rows = [
            Row(cards=shown_cards(controller.throw, view.order)),
            Row(prompts.throw_warning(view, controller.throw)),
        ]
        back = button("close", _("Back"), controller.withdraw_throw, "paper")
        return Sheet(
            _("Throw these cards?"), rows, [back, button("yes", _("Throw"), controller.play, "gold")]
        )
