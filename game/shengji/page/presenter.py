"""A Shengji seat's screens, on a phone."""

from collections.abc import Callable
from functools import partial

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
from game.shengji.page.call_picker import call_rows
from game.shengji.words import terms
from game.shengji.words.house_rules import changed_rules
from game.table.hand_presenter import HandPresenter, shown_cards
from game.table.page_screen import Badge, Button, Buttons, PageSeat, PageTable, Row, Sheet
from game.table.presenter import Presenter
from game.words import wording


class ShengjiPresenter(HandPresenter[SeatView]):
    """A finished trick stays until the next lead, and the last one for a moment before the result."""

    controller: ShengjiController

    def react(self, update: m.Update) -> None:
        for event in update.events:
            if call := call_for(event, update.view):
                self.remark(event.seat, call)

    def table(self, button: Buttons) -> PageTable:
        client, view, controller, table = self.client, self.view, self.controller, super().table(button)
        least, most = (max(0, it) for it in view.points_range)
        points = Badge(_("Attackers") + (f" {least}–{most}" if least < most else f" {most}"), "points")
        suit = view.order.trump
        table.facts = [
            Badge(
                f"{terms.trump_mark(suit) if suit else '?'} {rank_label(view.level)}", f"suit-{suit or 'S'}"
            ),
            points if view.tricks or view.phase is Phase.PLAYING else Badge(status.deal_label(view)),
            Badge(status.phase_label(view, controller.trick_number)),
        ]
        table.goal = status.own_goal(client, view.points)
        table.hand = self.hand_cards(view.order, view.from_kitty if view.phase is Phase.BURYING else ())
        open_calls = (it for it in view.call_states if it.seat is None)
        table.note = wording.joined(*(status.state_text(it, client.state.players) for it in open_calls))
        if view.tricks:
            table.tools = [self._look_up(button, "last_trick", _("Last trick"), sheets.last_trick_rows)]
        if view.phase is Phase.BURYING and not (view.standing or table.alarm or controller.is_auto):
            # The window says this on the felt.
            settled = _("{sentence}.").format(sentence=prompts.trumps_settled_text(view))
            table.prompt = wording.joined(settled, table.prompt)
        if client.my_turn and (not view.is_declaring or prompts.can_declare(client)):
            table.turn = str(client.state.moment)
        elif prompts.can_declare(client):
            table.turn = "show"
        return table

    def turn_buttons(self, button: Buttons) -> list[Button]:
        buttons = super().turn_buttons(button)
        for each in buttons:
            if suit := each.name.partition("declare:")[2]:
                each.style = f"suit-{suit}"
                each.spoken = _("Declare {suit}").format(suit=terms.suit_name(suit))
        if buttons and self.view.phase is Phase.CALLING:
            buttons.insert(0, button("pick_call", _("Another card"), self.opener(self._call_sheet)))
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
        return shown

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
        if self.controller.throw:
            return self._throw_sheet(button)
        if self.opened == self._call_sheet and not (self.client.my_turn and view.phase is Phase.CALLING):
            self.opened = None
        if self.opened or not view.is_over or self.controller.finished_trick:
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
        view, controller = self.view, self.controller
        rows = [Row(cards=shown_cards(controller.throw, view.order)), Row(prompts.throw_warning(view.rules))]
        back = button("close", _("Back"), controller.withdraw_throw, "paper")
        return Sheet(
            _("Throw these cards?"), rows, [back, button("yes", _("Throw"), controller.play, "gold")]
        )

    def _call_sheet(self, button: Buttons) -> Sheet:
        done = button("close", _("OK"), self.opener(None), "gold")
        return Sheet(_("Choose the card that finds your friend"), call_rows(self.controller, button), [done])
