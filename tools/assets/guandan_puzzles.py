"""Find Guandan's endgame puzzles among the computer's deals, and prove them by exact search."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, takewhile

from engine.guandan.actions import Pass, Play, cards_of
from engine.guandan.bots.players import Regular
from engine.guandan.bots.question import outline
from engine.guandan.coach.reasons import difference, explain
from engine.guandan.deal import Deal, turned
from engine.guandan.duplicate import duplicate_deal
from engine.guandan.kernel import bridge
from engine.guandan.kernel.policy import Policy
from engine.guandan.match import Match, alone, view_of
from engine.guandan.order import order_for
from engine.guandan.planning import straight_flushes
from engine.guandan.record import to_record
from engine.guandan.rules import Rules, side_of
from engine.guandan.view import action_for
from game.guandan.plugin import GUANDAN
from game.guandan.school.puzzles import PATH, Failure, Puzzle, Turn, all_puzzles, key_of
from game.school.lessons import cards_in
from tools.assets import puzzle_command
from tools.assets.guandan_endgame import Endgame, Position

_FEWEST_CARDS, _MOST_CARDS, _LONGEST_HAND, _LEAST_MOVES = 8, 18, 8, 3
# How many are wanted of each grade, and the most under one tactic.
_WANTED, _MOST_ALIKE = {1: 7, 2: 7, 3: 6}, 3


def _text(move: Play | Pass) -> str:
    return " ".join(cards_of(move)) or "pass"


def _failure(search: Endgame, position: Position) -> Failure:
    """Its reply is given only if the very next play is an opponent's, and passing would not do as well."""
    if position.table.final_order or not side_of(position.table.turn):
        return Failure(search.rise(position))
    reply = search.best_moves(position)[-1]
    return Failure(search.rise(position), reply if isinstance(reply, Play) and position.table.top else None)


def _line(search: Endgame, match: Match) -> tuple[list[Turn], list[str]]:
    """Of equally good moves, regular's is preferred. The solver is asked wherever only one is best."""
    turns, moves = list[Turn](), list[str]()
    while not match.deal.is_over:
        position, view = (
            Position.of(match.deal.hands, match.deal.table),
            view_of(match, match.deal.table.turn),
        )
        best, usual = search.best_moves(position), Regular().choose(view)
        move = next((it for it in best if outline(it, view) == outline(usual, view)), best[0])
        wrong = [it for it in search.moves(position) if it not in best]
        if move != action_for(view, cards_of(move)):
            return [], []
        if view.seat == 0 and len(best) == 1 and wrong and len(cards_of(move)) < len(view.hand):
            failures = {
                key_of(cards_of(it), view.order): _failure(search, position.after(it)) for it in wrong[::-1]
            }
            turns, moves = [*turns, Turn(tuple(moves), _text(move), failures)], []
        else:
            moves.append(_text(move))
        match = GUANDAN.apply(match, move)
    return turns, moves


def _is_promising(deal: Deal, search: Endgame) -> bool:
    """Whether the side to play can win, by just one of several moves."""
    position, sign = Position.of(deal.hands, deal.table), -1 if side_of(deal.table.turn) else 1
    moves = search.moves(position)
    return (
        len(moves) >= _LEAST_MOVES
        and sign * search.rise(position) > 0
        and len(search.best_moves(position)) == 1
    )


def puzzle_of(name: str, match: Match) -> Puzzle | None:
    """For a promising position of seat 0, if a tactic tells the answer from the most tempting other move."""
    view, position = view_of(match, 0), Position.of(match.deal.hands, match.deal.table)
    search = Endgame(view.order)
    answer, (turns, ending) = search.best_moves(position)[0], _line(search, match)
    if not turns or turns[0].moves:
        return None
    usual = Regular().choose(view)
    is_usual = outline(usual, view) == outline(answer, view)
    reason = explain(view, answer) if is_usual else difference(view, answer, usual)
    grade = 1 if is_usual else 2 if len(turns) == 1 else 3
    found = Puzzle(
        name, grade, reason.tactic, to_record(match), search.rise(position), tuple(turns), tuple(ending)
    )
    return found if reason.tactic else None


def _endings(seed: int) -> Iterator[Deal]:
    """Of a deal that the policy plays, those small enough to search."""
    match, policy = (
        duplicate_deal(f"puzzle/{seed}", Rules()),
        Policy(bridge.trained_network(), bridge.orders()),
    )
    start = view_of(match, None)
    table = bridge.table_with(start, match.deal.hands, match.deal.table.turn)
    while not match.deal.is_over:
        sizes = table.sizes
        is_small = _FEWEST_CARDS <= sum(sizes) <= _MOST_CARDS and max(sizes) <= _LONGEST_HAND
        if (
            is_small
            and not table.out
            and not any(straight_flushes(it, start.order) for it in match.deal.hands)
        ):
            yield match.deal
        bridge.make(
            table, action := bridge.action_of(policy, table, policy.rate(table), start.order), start.order
        )
        match = GUANDAN.apply(match, action)


def find() -> list[Puzzle]:
    """At most one comes from a deal. Progress is kept under a puzzle's name, which is its deal's seed."""
    found: list[Puzzle] = []
    for seed in takewhile(lambda _seed: len(found) < sum(_WANTED.values()), count()):
        search = cache(Endgame)
        promising = (it for it in _endings(seed) if _is_promising(it, search(order_for(it.standing.level))))
        puzzles = (puzzle_of(f"guandan-deal-{seed}", alone(turned(it, it.table.turn))) for it in promising)
        for puzzle in filter(None, puzzles):
            has_room = sum(it.grade == puzzle.grade for it in found) < _WANTED[puzzle.grade]
            if has_room and sum(it.tactic == puzzle.tactic for it in found) < _MOST_ALIKE:
                found.append(puzzle)
                print(f"{puzzle.id}: grade {puzzle.grade}, {puzzle.tactic}", flush=True)
                break
    return sorted(found, key=lambda it: it.grade)


def is_proved(puzzle: Puzzle) -> bool:
    """Whether each answer is the one best move, and the whole line is legal and ends in the stated rise."""
    match, search = puzzle.match, Endgame(view_of(puzzle.match, 0).order)

    def after(start: Match, moves: Iterable[str]) -> Match:
        for move in moves:
            cards = cards_in(move)
            start = GUANDAN.apply(start, action_for(view_of(start, start.deal.table.turn), cards))
        return start

    for turn in puzzle.turns:
        position = Position.of((match := after(match, turn.moves)).deal.hands, match.deal.table)
        if (
            list(map(_text, search.best_moves(position))) != [turn.answer]
            or search.rise(position) != puzzle.rise
        ):
            return False
        match = after(match, [turn.answer])
    end = after(match, puzzle.ending).deal
    return end.is_over and search.rise(Position.of(end.hands, end.table)) == puzzle.rise


if __name__ == "__main__":
    raise SystemExit(puzzle_command.run(__doc__, PATH, find, all_puzzles, is_proved))
