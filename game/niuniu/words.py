"""Niuniu's terms and sentences in the language on screen."""

from engine.niuniu.actions import Refusal
from engine.niuniu.hands import Kind, deciding_card, height_of
from engine.niuniu.player import Advice
from engine.niuniu.rules import Mode
from engine.niuniu.view import Phase, SeatView
from game.i18n import _
from game.words.wording import card_name, joined


def kind_name(kind: Kind) -> str:
    return (
        *(_("No bull"), _("Bull 1"), _("Bull 2"), _("Bull 3"), _("Bull 4"), _("Bull 5"), _("Bull 6")),
        *(_("Bull 7"), _("Bull 8"), _("Bull 9"), _("Bull-bull"), _("Five faces"), _("Bomb"), _("Five small")),
    )[kind]


def mode_name(mode: Mode) -> str:
    return {
        Mode.OPEN_BID: _("See four and bid"),
        Mode.FREE_BID: _("Volunteer banker"),
        Mode.ROTATING: _("Bank in turn"),
        Mode.BULL_BANKS: _("Bull-bull banks"),
        Mode.SHOWDOWN: _("Showdown"),
    }[mode]


def mode_meaning(mode: Mode) -> str:
    return {
        Mode.OPEN_BID: _("See four cards, then bid. The highest bidder is banker."),
        Mode.FREE_BID: _("Before any card is seen, the banker is drawn among volunteers."),
        Mode.ROTATING: _("Each seat banks in turn. Stakes come before the cards."),
        Mode.BULL_BANKS: _("The best bull-bull or better makes you the next banker."),
        Mode.SHOWDOWN: _("No banker or stakes. The best hand collects from everyone."),
    }[mode]


def bid_name(mode: Mode, amount: int) -> str:
    if amount == 0:
        return _("No bid")
    return _("Bid ×{amount}").format(amount=amount) if mode is Mode.OPEN_BID else _("I'll bank")


def stake_name(amount: int) -> str:
    return _("Stake ×{amount}").format(amount=amount)


def place_name(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"))[place - 1]


def places(scores: tuple[int, ...]) -> list[int]:
    """Each seat's. Equal scores share the higher place."""
    return [1 + sum(other > score for other in scores) for score in scores]


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def refusal_text(refusal: Refusal) -> str:
    return {
        Refusal.NOT_THREE: _("Click three cards that add up to 10, 20 or 30."),
        Refusal.NOT_A_BULL: _("Those three do not add up to 10, 20 or 30."),
    }.get(refusal, _("That cannot be done now."))


def advice_text(advice: Advice, view: SeatView) -> str:
    if advice.amount is None:
        return _("No card is seen yet, so no choice is better. A larger one only wins or loses more.")
    if view.phase is Phase.BIDDING:
        words, choice = (
            _("You beat another hand about {share:.0%} of the time. Advice: {choice}."),
            bid_name(view.rules.mode, advice.amount),
        )
    else:
        words, choice = (
            _("You beat this banker about {share:.0%} of the time. Advice: {choice}."),
            stake_name(advice.amount),
        )
    is_surprising = view.phase is Phase.BIDDING and not advice.amount and advice.odds.win > 0.5
    why = _("But its wins are small, and it pays more when it loses.") if is_surprising else ""
    return joined(words.format(share=advice.odds.win, choice=choice), why)


def reckoning(view: SeatView, seat: int) -> str:
    """The sum behind a seat's gain, in words."""
    hand, banker = view.shown[seat], view.banker
    if banker is None:
        best = max(view.shown, key=lambda each: each.gain).kind
        return _("The best hand, {hand}, collects {amount} from each.").format(
            hand=kind_name(best), amount=best.multiplier
        )
    if seat == banker:
        beaten = sum(each.gain < 0 for each in view.shown if each is not hand)
        if beaten in (0, view.seats - 1):
            return (
                _("As banker, beat every other hand.")
                if beaten
                else _("As banker, lost to every other hand.")
            )
        return _("As banker, beat {won} and lost to {lost}.").format(won=beaten, lost=view.seats - 1 - beaten)
    winning = hand.kind if hand.gain > 0 else view.shown[banker].kind
    words = _("Bid {bid} × stake {stake} × {times} for {hand} = {amount}")
    if max(view.rules.bids, default=1) == 1:
        words = _("Stake {stake} × {times} for {hand} = {amount}")
    return words.format(
        bid=view.bid,
        stake=view.stakes[seat],
        hand=kind_name(winning),
        times=winning.multiplier,
        amount=abs(hand.gain),
    )


def tie_break(view: SeatView, seat: int) -> str:
    """Why one hand beat another of its class, if it came to that."""
    hand = view.shown[seat]
    rival = max(view.shown, key=lambda each: each.gain) if view.banker is None else view.shown[view.banker]
    if rival is hand or rival.kind != hand.kind:
        return ""
    low, high = sorted((deciding_card((*it.front, *it.back), it.kind) for it in (hand, rival)), key=height_of)
    return _("Both have {hand}, and {high} beats {low}.").format(
        hand=kind_name(hand.kind), high=card_name(high), low=card_name(low)
    )


def early_end_text() -> str:
    return _(
        "The match ends with this round, and the scores stand. Only a match of ten rounds or more"
        " counts in your record."
    )
