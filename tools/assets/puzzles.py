"""Find endgame puzzles in self-play, prove them, and write assets/lessons/shengji/puzzles.json."""

from collections.abc import Iterator
from itertools import count, islice
from statistics import mode

import msgspec
from msgspec.structs import replace

from engine.bots import make_bot
from engine.cards import NO_TRUMP, Cards
from engine.selfplay import play_deal
from engine.shengji.actions import Play
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import action_for, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.hints import explain
from engine.shengji.coach.playouts import Course
from engine.shengji.coach.reasons import difference
from engine.shengji.deal import Deal, apply, history, turned
from engine.shengji.match import Match, Start, alone, next_deal
from engine.shengji.presets import PRESETS
from engine.shengji.record import from_record, to_record
from engine.shengji.rules import STANDARD, Rules
from engine.shengji.view import Phase
from game.shengji.school.lessons import course
from game.shengji.school.puzzles import PATH, Puzzle, all_puzzles, puzzle_view, what_differs
from tools.assets import puzzle_command
from tools.assets.shengji_endgame import Endgame

# How many to have at least: for the first lessons, and with two decks.
_WANTED = {("trumps", "ruffing", "feeding"): 15, ("two-decks",): 12}
_MOST_CARDS = 4
_MOST_LAYOUTS = 400
_LEAST_GAIN = 10
_REGULAR = make_bot("regular")


def _best_line(search: Endgame, deal: Deal, first: Cards) -> tuple[Cards, ...]:
    """The plays that follow the first, with everyone at their best."""
    deal, line = apply(deal, Play(deal.turn, first)), []
    while deal.phase is Phase.PLAYING:
        totals = search.totals(deal.hands, deal.turn, tuple(play.cards for play in deal.table), 0)
        line.append((min if deal.turn % 2 == deal.dealer % 2 else max)(totals, key=totals.__getitem__))
        deal = apply(deal, Play(deal.turn, line[-1]))
    return tuple(line)


def _lesson_needed(puzzle: Puzzle) -> str:
    """The first lessons' puzzles ask for nothing but the trick on the table."""
    view, wrong = (
        puzzle_view(puzzle.match),
        [it.split() for it in puzzle.totals if puzzle.cost_of(tuple(it.split()))],
    )
    kinds = {what_differs(puzzle, tuple(cards)) for cards in wrong}
    if view.rules.decks == 2:
        return "no-trump" if view.trump == NO_TRUMP else "two-decks"
    if len({puzzle.ending(tuple(it.split())).captured for it in puzzle.totals}) > 1:
        return "kitty" if len(view.table) == view.rules.seats - 1 else "counting"
    if len(view.table) < view.rules.seats - 1 or not kinds <= {"trick", "points"}:
        return "counting"
    if len(view.lead) > 1:
        return "throws" if len(set(view.lead)) > 1 else "sets"
    if kinds == {"trick"}:
        return "ruffing" if view.order.is_ruff(view.lead, puzzle.answer) else "trumps"
    return "feeding"


def _course(puzzle: Puzzle, cards: Cards) -> Course:
    ending, sign = puzzle.ending(cards), -1 if 0 in puzzle.match.deal.defenders else 1
    now, kitty = ending.trick_points * (ending.wins_trick - 0.5), sign * ending.captured
    won, margin = ending.wins_trick, -puzzle.cost_of(cards)
    return Course(ending.throw_fails, won, not won, now, margin - now - kitty, kitty, 0, margin)


def _tactic(puzzle: Puzzle) -> str:
    """The one that tells the answer from most of the wrong plays, by their exact endings."""
    view = puzzle_view(puzzle.match)
    facts, wrong = Facts(view), filter(puzzle.cost_of, (tuple(it.split()) for it in puzzle.totals))
    answer, good = Choice(facts, action_for(view, puzzle.answer)), _course(puzzle, puzzle.answer)
    reasons = (
        difference(answer, Choice(facts, action_for(view, it)), good, _course(puzzle, it)) for it in wrong
    )
    return mode([it.tactic for it in reasons if it.tactic] or [explain(answer, good).tactic])


def _puzzle(name: str, match: Match) -> Puzzle | None:
    """It is yet to be proved."""
    view, deal = puzzle_view(match), match.deal
    search = Endgame(view)
    totals = search.totals(deal.hands, 0, tuple(play.cards for play in view.table), view.points)
    best, *rest = sorted(set(totals.values()), reverse=view.is_attacker(0))
    answers = [cards for cards, total in totals.items() if total == best]
    if not rest or abs(rest[0] - best) < _LEAST_GAIN or len(answers) > 1:
        return None
    missed = tuple(sorted(cards_of(_REGULAR.choose(view)))) not in answers
    grade = 3 if missed else 2 if len(view.hand) == _MOST_CARDS or not view.table else 1
    outcomes = {" ".join(cards): total for cards, total in totals.items()}
    lines = {" ".join(cards): _best_line(search, deal, cards) for cards in totals}
    puzzle = Puzzle(name, grade, to_record(match), answers[0], outcomes, lines, "", "")
    return replace(puzzle, lesson=_lesson_needed(puzzle), tactic=_tactic(puzzle))


def _is_proved(puzzle: Puzzle) -> bool:
    search = Endgame(puzzle_view(puzzle.match))
    return 1 < len(list(islice(search.layouts(), _MOST_LAYOUTS + 1))) <= _MOST_LAYOUTS and search.never_worse(
        [puzzle.answer]
    )


def _endings(seed: int, rules: Rules) -> Iterator[Match]:
    """With four decks, only last plays to a single card, since those for the later lessons are stored."""
    level = rules.levels[seed % (len(rules.levels) - 1)]
    match = next_deal(Match(rules=rules, start=Start((level, level), seed % rules.seats)), f"puzzle/{seed}")
    for deal in history(play_deal(match, [_REGULAR] * rules.seats).deal):
        simple = len(deal.table) == rules.seats - 1 and len(deal.table[0].cards) == 1
        least, suits = (2, simple) if rules == STANDARD else (3, True)
        if deal.phase is Phase.PLAYING and suits and least <= len(deal.hands[deal.turn]) <= _MOST_CARDS:
            yield alone(turned(deal, deal.turn))


def find() -> list[Puzzle]:
    """The stored ones stay, since progress is kept under their names. At most one comes from a deal."""
    stored = msgspec.json.decode(PATH.read_bytes())
    found = {it["id"]: puzzle for it in stored if (puzzle := _puzzle(it["id"], from_record(it["record"])))}
    for (lessons, least), preset in zip(_WANTED.items(), ("standard", "two-decks"), strict=True):
        seeds = count()
        while sum(puzzle.lesson in lessons for puzzle in found.values()) < least:
            name = f"{'deal' if preset == 'standard' else preset}-{(seed := next(seeds))}"
            puzzles = (_puzzle(name, match) for match in _endings(seed, PRESETS[preset]) if name not in found)
            for puzzle in (it for it in puzzles if it and it.lesson in lessons and _is_proved(it)):
                found[name] = puzzle
                print(f"{name}: grade {puzzle.grade}, after {puzzle.lesson}", flush=True)
    order = [lesson.id for lesson in course()]
    return sorted(found.values(), key=lambda puzzle: (order.index(puzzle.lesson), puzzle.grade))


if __name__ == "__main__":
    raise SystemExit(puzzle_command.run(__doc__, PATH, find, all_puzzles, _is_proved))
