"""A puzzle is put to the player as a lesson, with a step for each turn that has one answer."""

from dataclasses import replace
from functools import cache, partial

from engine.cards import Cards
from engine.guandan.order import order_for
from engine.guandan.rules import SEATS
from game.guandan.reasons import TACTIC_WORDS
from game.guandan.school.puzzles import Puzzle, Turn, all_puzzles, key_of
from game.guandan.words import play_name
from game.i18n import _
from game.players import Player, classmates
from game.school.lessons import FiledPuzzle, Lesson, Step
from game.words import wording


def _goal(rise: int) -> str:
    return (
        _("All hands are open. Find the play that gets you or your partner out first."),
        _("All hands are open. Find the play that gets your side out first and third."),
        _("All hands are open. Find the play that gets your side out first and second."),
    )[rise - 1]


def _why_not(puzzle: Puzzle, turn: Turn, cards: Cards) -> str:
    """It says what goes wrong, without giving the answer away."""
    failure = turn.failures.get(key_of(cards, order_for(puzzle.match.deal.standing.level)))
    if failure is None:
        return _("Try again.")
    outcome = (
        _("The opponents can then go out first."),
        _("Your side can then do no better than first and last."),
        _("Your side can then do no better than first and third."),
    )[max(0, failure.rise)]
    reply = ""
    if play := failure.reply:
        name = wording.player_name(classmates(Player(), SEATS), play.seat)
        reply = _("{name} answers with {play}.").format(name=name, play=play_name(play.combination))
    return wording.joined(reply, outcome, _("Try again."))


def _lesson(number: int, puzzle: Puzzle) -> Lesson:
    def hint() -> str:
        return _("Think of this tactic: {tactic}.").format(tactic=TACTIC_WORDS.name(puzzle.tactic))

    def solved() -> str:
        return _("Solved! No defence can stop that, and any other first play does worse.")

    first, *later = (
        Step(
            lambda: _("Right! Again only one choice will do. Which?"),
            moves=it.moves,
            ask=(it.answer,),
            wrong=partial(_why_not, puzzle, it),
        )
        for it in puzzle.turns
    )
    opening = replace(first, say=partial(_goal, puzzle.rise), table=lambda: puzzle.match, hint=hint)
    steps = (opening, *later, Step(solved, moves=puzzle.ending))
    return Lesson(
        puzzle.id, lambda: _("Puzzle {number}").format(number=number), steps, open_hands=True, is_puzzle=True
    )


@cache
def puzzle_lessons() -> list[Lesson]:
    return [_lesson(number, puzzle) for number, puzzle in enumerate(all_puzzles(), 1)]


def filed_puzzles() -> list[FiledPuzzle]:
    pairs = zip(puzzle_lessons(), all_puzzles(), strict=True)
    return [FiledPuzzle(lesson, TACTIC_WORDS.name(it.tactic), it.grade) for lesson, it in pairs]
