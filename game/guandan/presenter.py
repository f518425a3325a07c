"""A Guandan seat's screens, on a phone."""

from collections import Counter
from functools import partial

from engine.cards import Card, Cards, rank_label
from engine.guandan.events import Happened
from engine.guandan.order import rank_of
from engine.guandan.plays import in_order
from engine.guandan.rules import side_of
from engine.guandan.scoring import rise_of
from engine.guandan.view import SeatView
from game.guandan import captions, results
from game.guandan.calls import calls_for
from game.guandan.controller import GuandanController
from game.guandan.words import finish_name, play_label, rank_name
from game.i18n import _, pgettext
from game.rooms import messages as m
from game.table.hand_presenter import HandPresenter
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
from game.table.sides import own_side, side_name
from game.words import wording


class GuandanPresenter(HandPresenter[SeatView]):
    """While the reader sorts, the tools lie on the felt and leave the hand in sight."""

    controller: GuandanController
    _is_sorting = _was_due = False

    def react(self, update: m.Update) -> None:
        """A phone has no voices, and each play or pass already has its label."""
        events = [it for it in update.events if it.kind not in (Happened.PLAYED, Happened.PASSED)]
        for seat, call in calls_for(events, update.view).items():
            self.remark(seat, call)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        # The felt comes back when it is wanted, and when the turn has been taken.
        if self._was_due != self.client.my_turn or not self.view.hand:
            self._was_due, self._is_sorting = self.client.my_turn, False

    def _card(self, face: Card) -> PageCard:
        order, card = self.view.order, page_card(face)
        card.trump, card.wild = order.is_trump(face), order.is_wild(face)
        if card.trump:
            card.spoken += " ({})".format(_("wild card") if card.wild else _("level card"))
        return card

    def _cards(self, faces: Cards) -> list[PageCard]:
        return list(map(self._card, faces))

    def _hand_cards(self) -> list[list[PageCard]]:
        """A column of the window's is a run of cards here, since fifteen would be too narrow for a finger."""
        hand, playable = self.controller.hand, self.controller.playable()
        fresh = hand.slots_for(captions.received_cards(self.view))
        rows: list[list[PageCard]] = []
        for number, (column, stack) in enumerate(zip(hand.columns, hand.stacks, strict=True), 1):
            rows.append(cards := [self.hand_card(slot, self._card(slot[0]), playable) for slot in stack])
            for slot, card in zip(stack, cards, strict=True):
                card.group, card.fresh = number * column.is_group, slot in fresh
        return rows

    @property
    def is_match_over(self) -> bool:
        return self.view.match_winner is not None

    def table(self, button: Buttons) -> PageTable:
        client, view, table = self.client, self.view, super().table(button)
        level = _("Level {level}").format(level=rank_label(view.standing.level))
        table.facts = [Badge(level, "points"), Badge(captions.levels_text(client))]
        deal = wording.deal_label(view.deal_number, view.deals_left)
        table.goal = deal if view.is_over else f"{deal} · {captions.goal_text(client)}"
        table.hand, table.turn = self._hand_cards(), str(client.state.moment) if client.my_turn else ""
        if view.hand and not view.is_over:
            switch = partial(setattr, self, "_is_sorting", not self._is_sorting)
            name, label = (
                ("close", pgettext("with sorting", "Done")) if self._is_sorting else ("sort", _("Sort"))
            )
            table.tools = [button(name, label, switch)]
            table.picker = self._sorting_buttons(button) if self._is_sorting else ()
        if self.controller.shows_result:
            table.prompt = self.company.waiting_text or results.headline(client)
        return table

    def _sorting_buttons(self, button: Buttons) -> list[list[Button]]:
        sorter = self.controller.sorter
        flushes = [self.offered(button, it) for it in sorter.flush_offers()]
        for each in flushes:
            suit = each.name[-1]
            each.style = f"suit-{suit}"
            each.spoken = _("Straight flush in {suit}").format(suit=wording.suit_name(suit))
        heading = Button("flushes", _("Flush"), "heading", disabled=True)
        return [[self.offered(button, it) for it in sorter.offers()], [heading, *flushes]]

    def turn_buttons(self, button: Buttons) -> list[Button]:
        return self.result_button(button) if self.controller.shows_result else super().turn_buttons(button)

    def page_seat(self, seat: int) -> PageSeat:
        shown = super().page_seat(seat)
        shown.side, shown.badges = side_of(seat), captions.seat_badges(self.client, seat)
        if played := captions.played_cards(self.client, shows_trick=self.controller.shows_trick).get(seat):
            shown.cards, shown.label, shown.winning = self._cards(played.cards), played.label, played.is_top
            for card in shown.cards:
                card.dim = played.is_beaten
        return shown

    def menu_buttons(self, button: Buttons) -> list[Button]:
        count = self.look_up(button, "counter", _("Card count"), self._count_rows)
        buttons = [self._scores(button)] if self.seat is None else [self._scores(button), count]
        if captions.finished_tricks(self.view):
            buttons.append(self.look_up(button, "last_trick", _("Last trick"), self._last_trick_rows))
        return buttons

    def _last_trick_rows(self) -> list[Row]:
        rows = []
        for plays in captions.finished_tricks(self.view)[-1:]:
            for play in plays:
                rows.append(row := self.seat_row(play.seat, note=play_label(play.combination)))
                row.cards = self._cards(in_order(play.combination, self.view.order))
                row.lit = play is plays[-1]
        return rows

    def _place_row(self, seat: int, place: str) -> Row:
        row = self.seat_row(seat, place)
        row.cards = self._cards(self.view.order.arranged(self.view.cards_left[seat]))
        return row

    def _scores(self, button: Buttons) -> Button:
        return self.look_up(button, "score_sheet", _("Score sheet"), self._score_rows)

    def _count_rows(self) -> list[Row]:
        unseen = Counter(map(rank_of, self.view.unseen))
        counts = [
            f"{rank_name(rank)} ×{unseen[rank]}".replace(" ", "\u00a0")
            for rank in reversed(self.view.order.ranks)
        ]
        return [
            Row(note=_("The cards in the other hands:")),
            *(Row(" · ".join(counts[at:to])) for at, to in ((0, 3), (3, 7), (7, 11), (11, 15))),
        ]

    def _score_rows(self) -> list[Row]:
        """The levels, this deal's tribute, and the earlier deals, latest first."""
        client, rows = self.client, [Row(_("Levels:"), note=captions.levels_text(self.client))]
        rows.append(Row(_("Tribute"), note=" · ".join(captions.tribute_lines(client))))
        for number, result in reversed(list(enumerate(client.state.results, 1))):
            name_of = partial(wording.player_name, client.state.players_in(number - 1))
            names = wording.listed(map(name_of, (result.side, result.side + 2)))
            label = _("Deal {number}").format(number=number) + " · " + _("Won by {names}").format(names=names)
            rows.append(Row(label, f"+{rise_of(result.order)}", finish_name(rise_of(result.order))))
        return rows

    def sheet(self, button: Buttons) -> Sheet | None:
        client, view = self.client, self.view
        if self.controller.asked:
            return self._reading_sheet(button)
        if not self.controller.shows_result:
            return None
        rows = [
            *(
                Row(side_name(client, it), results.level_change(view, it), results.rise_note(view, it))
                for it in (0, 1)
            ),
            Row(note=wording.joined(results.rise_text(client), results.next_deal_text(client))),
            *(self._place_row(seat, place) for seat, place in results.places(view).items()),
        ]
        assert view.outcome is not None
        result = Sheet(results.headline(client), rows, lost=own_side(client) == 1 - view.outcome.side)
        match = None
        if (winner := view.match_winner) is not None:
            why = [Row(note=results.why_won(client))]
            match = Sheet(results.match_title(client, winner), why, lost=own_side(client) == 1 - winner)
        return self.result_sheet(button, result, self._scores(button), match, results.early_end_text())

    def _reading_sheet(self, button: Buttons) -> Sheet:
        controller, rows = self.controller, []
        for at, reading in enumerate(controller.asked):
            pick = button(
                f"reading:{at}",
                play_label(reading),
                partial(controller.play_as, reading),
                "" if at else "gold",
            )
            rows.append(Row(cards=self._cards(in_order(reading, self.view.order)), buttons=[pick]))
        back = button("close", _("Back"), controller.withdraw_question, "paper")
        return Sheet(_("Which play do you mean?"), rows, [back])
