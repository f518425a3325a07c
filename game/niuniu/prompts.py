"""The line at a Niuniu table that says what is happening, or what is wanted, and each seat's token."""

from typing import Protocol

from engine.cards import Cards
from engine.niuniu.hands import is_bull, kind_of
from engine.niuniu.rules import Mode
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.niuniu import words
from game.niuniu.playback import Playback
from game.rooms import messages
from game.rooms.client import TableClient
from game.rooms.page_screen import Badge
from game.words import wording


class AnyTable(Protocol):
    """The window's table, or a phone's."""

    client: TableClient[SeatView]
    playback: Playback
    picked: Cards

    @property
    def news(self) -> object: ...
    @property
    def view(self) -> SeatView: ...
    @property
    def last_card_turned(self) -> bool: ...
    @property
    def picks_by_hand(self) -> bool: ...
    def name_of(self, seat: int) -> str: ...


def prompt_for(table: AnyTable) -> str:
    view, client = table.view, table.client
    if client.state.timed_out and not (view.phase is Phase.OVER and table.playback.settled):
        # A round goes by in seconds, so this must outlast the other lines to be read.
        return wording.auto_text(timed_out=True)
    if table.playback.drawing_lots:
        nobody_bid = bool(view.bids) and not any(view.bids)
        return (
            _("Nobody has bid, so the banker is drawn by lot.")
            if nobody_bid
            else _("The banker is drawn by lot...")
        )
    if view.phase is Phase.OVER:
        return (
            ""
            if table.playback.settled
            else _("Cards on the table!")
            if client.state.is_remote
            else _("Cards on the table! Click to skip ahead.")
        )
    if not table.playback.settled:
        banker = view.banker if view.phase is Phase.STAKING else None
        return (
            _("Dealing...")
            if banker is None
            else _("{name} is the banker.").format(name=table.name_of(banker))
        )
    if client.shown in client.state.auto and client.next_person is None:
        return wording.auto_text(timed_out=False)
    if not client.my_turn or view.seat is None:
        if view.phase is Phase.STAKING and view.seat == view.banker and not client.takes_turns:
            return _("You are the banker. The others are choosing their stakes.")
        return "" if client.covered else _("Waiting for the others...")
    if isinstance(table.news, messages.Hint):
        return words.advice_text(table.news.advice, view)
    return (
        _("{name}: {question}").format(name=table.name_of(view.seat), question=_question(table))
        if client.takes_turns
        else _question(table)
    )


def _question(table: AnyTable) -> str:
    view = table.view
    if view.phase is Phase.BIDDING:
        if view.rules.mode is Mode.OPEN_BID:
            return _("Bid for the bank? The banker plays everyone, and the bid multiplies every score.")
        return _("Will you be the banker? The banker plays everyone.")
    if view.phase is Phase.STAKING:
        return _("Choose your stake against the banker.")
    if not table.last_card_turned:
        open_now = _("The stakes are in, so nobody need look away.") * table.client.takes_turns
        return wording.joined(_("Click your last card to turn it over."), open_now * view.rules.shows_four)
    if not table.picks_by_hand:
        return words.kind_name(kind_of(view.hand, view.rules.specials))
    if kind_of(view.hand, view.rules.specials).is_special:
        return _("A special hand! It needs no picking.")
    if is_bull(table.picked):
        return _("A bull! Click {hand} to show your hand.").format(
            hand=words.kind_name(kind_of(view.hand, view.rules.specials))
        )
    return _("Click three cards that add up to 10, 20 or 30.")


def token_of(playback: Playback, seat: int) -> Badge | None:
    """The seat's stake or bid, as far as the table has shown it."""
    view = playback.view
    if view.stakes[seat] and not playback.drawing_lots:
        return Badge(words.stake_name(view.stakes[seat]), "points")
    if view.phase is Phase.BIDDING and seat not in view.to_act:
        return Badge(_("Decided"), "paper")
    if view.phase is Phase.STAKING and view.bids and (seat != view.banker or not playback.settled):
        return Badge(
            words.bid_name(view.rules.mode, view.bids[seat]), "dealer" if view.bids[seat] else "grey"
        )
    return None
