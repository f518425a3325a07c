"""Plays that a club player would shout at, judged from the seat's own view."""

from enum import StrEnum, auto

from engine.guandan.actions import Pass, Play
from engine.guandan.bots.memory import NEARLY_OUT, Memory
from engine.guandan.plays import RUNS, Combination


class Slip(StrEnum):
    LAST_PLAY_KEPT = auto()
    PARTNER_BOMBED = auto()
    PARTNER_OVERTAKEN = auto()
    WILD_CARD_WASTED = auto()
    BOMB_BROKEN = auto()
    BOMB_LED = auto()
    OPPONENT_LET_OUT = auto()


def slip_of(action: Play | Pass, memory: Memory) -> Slip | None:
    """For a legal action. A play that is on the way out, or that may stop an opponent, has its reason."""
    if memory.last_play:
        goes_out = isinstance(action, Play) and len(action.cards) == len(memory.hand)
        return None if goes_out else Slip.LAST_PLAY_KEPT
    if isinstance(action, Pass):
        return None
    play = action.combination
    slip = _of_lead(play, memory) if memory.top is None else _on_partner(play, memory)
    if slip is None and not _is_urgent(play, memory):
        slip = _of_cards(play, memory)
    return None if slip is None or memory.runs_out_after(play) else slip


def _is_urgent(play: Combination, memory: Memory) -> bool:
    if memory.top is None:
        return len(play.cards) == memory.sizes[memory.partner] or memory.fewest <= 2
    return memory.is_exposed if memory.is_partners else memory.fewest <= NEARLY_OUT


def _of_lead(play: Combination, memory: Memory) -> Slip | None:
    if play.is_bomb:
        return Slip.BOMB_LED
    if (
        len(play.cards) > 2
        or not memory.may_finish_on(play)
        or len(play.cards) == memory.sizes[memory.partner]
    ):
        return None
    has_other = any(not it.is_bomb and not memory.may_finish_on(it) for it in memory.losers(memory.plan))
    return Slip.OPPONENT_LET_OUT if has_other else None


def _on_partner(play: Combination, memory: Memory) -> Slip | None:
    """A low play on a partner's low one is the usual way to be rid of it."""
    if memory.top is None or not memory.is_partners or memory.is_exposed:
        return None
    if play.is_bomb:
        return Slip.PARTNER_BOMBED
    strength, theirs = memory.order.strength, memory.top.combination
    is_dear = play.kind not in RUNS and strength[play.rank] >= strength[memory.order.level]
    is_needless = memory.is_top(theirs) or (is_dear and memory.fewest > NEARLY_OUT)
    return Slip.PARTNER_OVERTAKEN if is_needless and memory.sizes[memory.partner] else None


def _of_cards(play: Combination, memory: Memory) -> Slip | None:
    if not memory.spoils(play):
        return None
    if memory.order.wild in play.cards and not play.is_bomb:
        return Slip.WILD_CARD_WASTED
    return Slip.BOMB_BROKEN if memory.breaks_a_bomb(play) else None
