"""The tricks."""

from collections.abc import Collection
from functools import lru_cache, partial

from engine.cards import Card, Cards
from engine.shengji.actions import Play
from engine.shengji.leading import check_lead
from engine.shengji.order import Order
from engine.shengji.rules import Rules
from engine.shengji.selection import Follower
from engine.shengji.shapes import split_lead
from game import wording
from game.i18n import _
from game.rooms import messages
from game.scenes.at_table import TableScene
from game.scenes.card_dialogs import ConfirmThrow, KittyDialog, LastTrick
from game.ui.controls import Controls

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
        if not self.sitting.my_turn:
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
        if self.sitting.my_turn:
            if view.table:
                return wording.duty_text(_follower(view.lead, view.hand, view.order, view.rules).duty)
            return _("Your lead: choose a card, a set, or several cards of one suit.")
        if trick := table.finished_trick:
            words = (
                _("{name} wins the trick, with {points} points.")
                if trick.points
                else _("{name} wins the trick.")
            )
            return words.format(name=table.name_of(trick.winner), points=trick.points)
        return (
            _("Waiting for {name} to play.").format(name=table.name_of(view.to_act[0])) if view.to_act else ""
        )

    def buttons(self, ui: Controls) -> None:
        view, state, layout, stage = self.view, self.sitting.state, self.table.layout, self.stage
        self.choosing_buttons(ui, _("Play"))
        last_trick = partial(stage.open, LastTrick(stage, self.table))
        tools = [("last_trick", _("Last trick"), last_trick, bool(view.tricks))]
        if state.undo_allowed:
            tools.append(("undo", _("Undo"), partial(self.sitting.send, messages.Undo()), state.can_undo))
        if view.kitty and view.seat == view.dealer:
            tools.append(("kitty", _("Kitty"), partial(stage.open, KittyDialog(stage, view)), True))
        for index, (name, label, activate, enabled) in enumerate(tools, 1):
            ui.button(name, layout.tool(index), label, activate, enabled=enabled, size=16)

    def confirm(self) -> None:
        view, cards = self.view, self.table.hand.selected
        assert view.seat is not None
        play = partial(self.table.act, Play(view.seat, cards))
        leading = not view.table and check_lead(view.hand, cards, view.order) is None
        if leading and len(split_lead(cards, view.order, view.rules)) > 1:
            self.stage.open(ConfirmThrow(self.stage, view, cards, play))
        else:
            play()
