"""The tricks."""

from collections.abc import Collection
from functools import lru_cache, partial

from engine.bots.sides import answers_a_call
from engine.cards import Card, Cards
from engine.coach.facts import Facts
from engine.shengji.actions import Play
from engine.shengji.leading import check_lead
from engine.shengji.order import Order
from engine.shengji.rules import Rules
from engine.shengji.selection import Follower
from engine.shengji.shapes import split_lead
from engine.shengji.tricks import can_ruff
from game.i18n import _, pgettext
from game.rooms import messages
from game.scenes.shengji.at_table import TableScene
from game.scenes.shengji.card_dialogs import ConfirmThrow, KittyDialog, OpenHandsDialog
from game.scenes.shengji.earlier_tricks import TricksDialog
from game.scenes.shengji.menu import may_finish
from game.scenes.shengji.table_help import CounterDialog
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Controls
from game.ui.shengji.call_board import calls_text
from game.ui.shengji.counter import draw_counter
from game.words import wording

_follower = lru_cache(maxsize=1)(Follower)


@lru_cache(maxsize=1)
def _playable(lead: Cards, hand: Cards, selected: Cards, order: Order, rules: Rules) -> frozenset[Card]:
    if not lead:
        suit = order.common_suit(selected)
        return frozenset(order.in_suit(hand, suit) if suit else hand)
    follower = _follower(lead, hand, order, rules)
    # With a full or hopeless selection, show the alternatives rather than dim the whole hand.
    return follower.playable(selected) or follower.playable()


class PlayingScene(TableScene):
    def playable(self) -> Collection[Card] | None:
        view = self.view
        if not self.client.my_turn:
            return None
        return _playable(view.lead, view.hand, self.table.hand.selected, view.order, view.rules)

    def prompt(self) -> str:
        view, table = self.view, self.table
        if throw := table.failed_throw:
            words = _("{name}'s throw can be beaten, so only {cards} is played.")
            if view.rules.throw_penalty:
                words = _(
                    "{name}'s throw can be beaten, so only {cards} is played. It costs {penalty} points."
                )
            values = {"cards": wording.cards_name(throw.cards), "penalty": view.rules.throw_penalty}
            return words.format(name=table.name_of(throw.seat), **values)
        if table.turn_aids.forced:
            return _("This is your only legal play, so it is played for you.")
        if trick := table.glance.trick:
            words = _("Last trick: {name} won it, with {points} points.")
            if table.glance.is_catching_up and not view.table:
                words = wording.joined(words, _("Your lead."))
            return words.format(name=table.name_of(trick.winner), points=trick.points)
        if self.client.my_turn:
            return wording.joined(self._own_turn_prompt(), self._answer_note())
        if trick := table.finished_trick:
            words = (
                _("{name} wins the trick, with {points} points.")
                if trick.points
                else _("{name} wins the trick.")
            )
            return words.format(name=table.name_of(trick.winner), points=trick.points)
        if view.calls and not view.plays:
            return calls_text(view, self.client.state.players)
        return (
            _("Waiting for {name} to play.").format(name=table.name_of(view.to_act[0])) if view.to_act else ""
        )

    def _own_turn_prompt(self) -> str:
        """What is wanted, until the selection would do. Then, what the selection is."""
        view, cards = self.view, self.table.hand.selected
        order, rules = view.order, view.rules
        if not view.table:
            if not cards or order.common_suit(cards) is None:
                return _("Your lead: choose a card, a set, or several cards of one suit.")
            name = wording.selection_name(split_lead(cards, order, rules), leading=True)
            sure = self._is_throw(cards) and Facts(view).throw_stands(cards)
            return wording.joined(_("Chosen: {name}.").format(name=name), _("It cannot fail.") * sure)
        follower, plays = _follower(view.lead, view.hand, order, rules), [play.cards for play in view.table]
        if len(cards) != len(view.lead) or not follower.can_grow(cards):
            return wording.duty_text(follower.duty, can_ruff=can_ruff(plays, view.hand, order, rules))
        name = wording.card_count(len(cards))
        if order.common_suit(cards):
            name = wording.selection_name(split_lead(cards, order, rules), leading=False)
        forced = follower.only_play() is not None
        return wording.joined(_("Chosen: {name}.").format(name=name), _("You have no other play.") * forced)

    def _answer_note(self) -> str:
        if not answers_a_call(self.view, self.table.hand.selected):
            return ""
        return _("This makes you the dealer's friend.") if self.view.may_join else _("This wastes a call.")

    def _is_throw(self, cards: Cards) -> bool:
        view = self.view
        leading = not view.table and check_lead(view.hand, cards, view.order) is None
        return leading and len(split_lead(cards, view.order, view.rules)) > 1

    @property
    def _may_count(self) -> bool:
        return self.settings.counter and not self.client.state.open_hands

    @property
    def counting(self) -> bool:
        if self.mode.teacher and self.is_being_taught:
            return self.mode.teacher.counting
        return self._may_count and self.settings.counter_open and self.view.seat is not None

    def buttons(self, ui: Controls) -> None:
        view, state, services, settings = self.view, self.client.state, self.services, self.settings
        layout = self.table.layout
        self.choosing_buttons(ui, _("Play"))
        if self._may_count:
            switch = partial(services.preferences.change, "counter_open", not settings.counter_open)
            activate = switch if layout.fits_counter else partial(self.open_dialog, CounterDialog)
            ui.tool(
                "counter",
                layout.tool(1),
                "counter",
                _("Card count"),
                activate,
                on=layout.counting,
                enabled=view.seat is not None,
            )
        elif state.open_hands and layout.seats > 4:
            ui.tool(
                "all_hands",
                layout.tool(1),
                "kitty",
                _("All hands"),
                partial(self.open_dialog, OpenHandsDialog),
            )
        if state.undo_allowed:
            undo = partial(self.client.send, messages.Undo())
            ui.tool("undo", layout.tool(2), "undo", _("Undo"), undo, enabled=state.can_undo)
        # The place of Undo is the cover's at a shared screen, and the clock's over the network.
        free = [layout.tool(index) for index in (4, 3)]
        if settings.history == "all":
            history = partial(self.open_dialog, TricksDialog)
            ui.tool(
                "history",
                free.pop(),
                "history",
                pgettext("button that looks back", "Tricks"),
                history,
                enabled=bool(view.tricks),
            )
        if view.buried or (view.kitty and view.seat == view.burier):
            ui.tool("kitty", free.pop(), "kitty", _("Kitty"), partial(self.open_dialog, KittyDialog))
        if settings.history != "off":
            glance = self.table.glance
            ui.tool(
                "last_trick",
                layout.last_trick,
                "zoom",
                _("Last trick"),
                glance.toggle,
                on=bool(glance.trick),
                enabled=bool(view.tricks),
            )
        if self.client.shown in state.auto and may_finish(self.client):
            ui.button(
                "finish",
                layout.finish,
                _("Finish this deal"),
                partial(self.client.send, messages.FinishDeal()),
            )
        if layout.counting:
            self._draw_counter(ui)

    def _draw_counter(self, ui: Controls) -> None:
        box = self.table.layout.counter
        self.table.regions.draw(
            ui.canvas, "counter", box, self.view, partial(draw_counter, ui.canvas, box, self.view)
        )
        ui.canvas.picture("zoom", Box(box.x + 16, box.y + box.h / 5, 16, 16), theme.SOFT_INK)
        ui.area("counter_large", box, partial(self.open_dialog, CounterDialog), 10)

    def confirm(self) -> None:
        view, cards = self.view, self.table.hand.selected
        assert view.seat is not None
        play = partial(self.table.act, Play(view.seat, cards))
        asks = self.settings.confirm_throws and not self.is_being_taught
        if asks and self._is_throw(cards) and not Facts(view).throw_stands(cards):
            self.nav.open(ConfirmThrow(self.services, view, cards, play))
        else:
            play()
