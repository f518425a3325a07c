"""Choices made in self-play: the buffers that the kernel's Log fills, and the same as tensors."""

from typing import Any, NamedTuple

import numpy as np
import torch

from engine.search.constants import RESULTS
from engine.shengji.kernel.constants import BAGS, DECK, MAX_FEATURES, MAX_MOVE_FEATURES, MAX_MOVES, MAX_SEATS
from engine.shengji.kernel.log import Log

_OF_A_CHOICE = ("deal", "step", "turn", "seats", "decks", "led", "move_count", "chosen")


class Batch(NamedTuple):
    """Bags are their rows, and where each begins. The rest have an entry a choice, a move or a deal."""

    # Six bags a choice, for the policy and for the critic.
    own: Any
    face_up: Any
    # A choice's deal in the batch, and its place among that deal's choices.
    deal: Any
    step: Any
    turn: Any
    seats: Any
    decks: Any
    # The led suit, or -1.
    led: Any
    move_count: Any
    chosen: Any
    # Each seat's result in points, were the deal to end here.
    points: Any
    # A bag a move.
    moves: Any
    move_suit: Any
    # Whether a move was played on as a branch, and the points that it gained over the policy's best.
    tried: Any
    branch_gain: Any
    # Of each deal, by seat and kind.
    results: Any


def buffers_for(choices: int) -> Batch:
    """With room for one whole deal more. Memory that is never written to costs nothing."""
    choices += 2 * DECK
    moves = choices * MAX_MOVES

    def bags(rows: int, count: int) -> tuple[Any, Any]:
        return np.zeros(rows, np.intc), np.zeros(count, np.intc)

    return Batch(
        own=bags(choices * MAX_FEATURES, choices * BAGS),
        face_up=bags(choices * MAX_FEATURES, choices * BAGS),
        **{name: np.zeros(choices, np.intc) for name in _OF_A_CHOICE},
        points=np.zeros((choices, MAX_SEATS), np.float32),
        moves=bags(moves * MAX_MOVE_FEATURES, moves),
        move_suit=np.zeros(moves, np.intc),
        tried=np.zeros(moves, np.uint8),
        branch_gain=np.zeros(moves, np.float32),
        results=np.zeros((choices, MAX_SEATS, RESULTS), np.float32),
    )


def logged(buffers: Batch, log: Log, device: torch.device) -> Batch:
    def tensor(array: Any, count: int) -> torch.Tensor:
        return torch.from_numpy(array[:count]).to(device)

    def bags(name: str) -> tuple[torch.Tensor, torch.Tensor]:
        (rows, starts), filled = getattr(buffers, name), getattr(log, name)
        return tensor(rows, filled.size), tensor(starts, filled.count)

    return Batch(
        own=bags("own"),
        face_up=bags("face_up"),
        **{name: tensor(getattr(buffers, name), log.choices).long() for name in _OF_A_CHOICE},
        points=tensor(buffers.points, log.choices),
        moves=bags("moves"),
        move_suit=tensor(buffers.move_suit, log.moves.count).long(),
        tried=tensor(buffers.tried, log.moves.count).bool(),
        branch_gain=tensor(buffers.branch_gain, log.moves.count),
        results=tensor(buffers.results, log.deals),
    )
