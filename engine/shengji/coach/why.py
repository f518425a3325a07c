"""A reason for an action: a kind, with the facts that the front end puts into words."""

from enum import StrEnum, auto

import msgspec

from engine.cards import Cards


class Kind(StrEnum):
    DECLARE_FOR_DEAL = auto()
    DECLARE_LONGEST = auto()
    DECLARE_BEST_AVAILABLE = auto()
    COUNTER_LONGER = auto()
    REINFORCE = auto()
    DECLARE_NO_TRUMP = auto()
    STEAL = auto()
    STEAL_NO_TRUMP = auto()
    PASS_TO_STEAL = auto()
    PASS_NO_TRUMP_STANDS = auto()
    PASS_KEEP_A_SUIT = auto()
    PASS_PARTNERS_KITTY = auto()
    PASS_NOTHING_TO_SHOW = auto()
    PASS_NO_JOKER = auto()
    PASS_OWN_STANDS = auto()
    PASS_PARTNERS_SUIT = auto()
    PASS_SUITED = auto()
    PASS_SHORT = auto()

    BURY_VOID = auto()
    BURY_POINTS = auto()
    BURY_TO_CAPTURE = auto()
    BURY_KEEPING_POINTS = auto()
    BURY_SHORTEN = auto()
    BURY_NO_POINTS = auto()

    CALL_TO_HAND_OVER = auto()
    CALL_AFTER_OWN = auto()
    CALL_LACKED = auto()
    LEAD_TO_FRIEND = auto()
    JOIN = auto()
    LIE_LOW = auto()
    FEED_PROBABLE = auto()
    SIDE_UNKNOWN = auto()

    KEEP_FOR_LAST = auto()
    GUARD_KITTY = auto()
    THROW_SAFE = auto()
    THROW_RUFFABLE = auto()
    THROW_GAMBLE = auto()
    LEAD_TOP_TRUMP = auto()
    LEAD_TOP = auto()
    LEAD_FOR_PARTNERS_RUFF = auto()
    LEAD_WIDE = auto()
    LEAD_PAIR = auto()
    LEAD_TOP_PAIR = auto()
    DRAW_TRUMPS = auto()
    LEAD_TO_FORCE = auto()
    LEAD_LAST_OF_SUIT = auto()
    LEAD_LOW_TRUMP = auto()
    LEAD_SHORT_SUIT = auto()
    LEAD_NO_RISK = auto()

    FORCED = auto()
    BOMB = auto()
    OVER_RUFF = auto()
    RUFF_POINTS = auto()
    RUFF_FOR_LEAD = auto()
    WIN_POINTS = auto()
    WIN_LEAD = auto()
    WIN_TOP = auto()
    WIN_SO_FAR = auto()
    WIN_SURE = auto()
    FEED_CERTAIN = auto()
    FEED_TOP = auto()
    FEED_LIKELY = auto()
    FEED_PARTNERS_RUFF = auto()
    DISCARD_TO_VOID = auto()
    PARTNER_WINNING = auto()
    PARTNER_UNSAFE = auto()
    NOTHING_TO_FEED = auto()
    CANNOT_WIN = auto()
    NOTHING_AT_STAKE = auto()
    LEAVE_TO_PARTNER = auto()
    KEEP_SETS = auto()
    KEEP_TRUMPS = auto()
    KEEP_HIGHER = auto()

    ODDS = auto()
    LOST_ANYWAY = auto()
    GENERIC = auto()


class Why(msgspec.Struct, frozen=True):
    """What `cards`, `suit`, `seat`, `count` and `other` stand for depends on the kind."""

    kind: Kind
    cards: Cards = ()
    suit: str = ""
    seat: int | None = None
    count: int = 0
    other: int = 0
