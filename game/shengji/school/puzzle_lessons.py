"""A puzzle is put to the player as a lesson of three steps."""

from functools import cache

from engine.cards import Cards
from engine.shengji.coach.facts import Facts
from engine.shengji.tricks import points_in
from game.i18n import _
from game.school.lessons import FiledPuzzle, Lesson, Step
from game.shengji.school.lessons import course
from game.shengji.school.puzzles import Puzzle, all_puzzles, puzzle_view, what_differs
from game.shengji.words.reasons import TACTIC_WORDS
from game.words import wording
from game.words.wording import joined


def _name(puzzle: Puzzle, cards: Cards) -> str:
    return wording.cards_name(puzzle.match.deal.order.arranged(cards))


def _why_not(puzzle: Puzzle, cards: Cards) -> str:
    """It says what goes wrong, without giving the answer away."""
    good, bad, view = puzzle.ending(puzzle.answer), puzzle.ending(cards), puzzle_view(puzzle.match)
    kind = what_differs(puzzle, cards)
    words = {
        "throw": _("The throw {cards} fails, because {part} can be beaten."),
        "kitty": _("After {cards} the other side wins the last trick, and the kitty decides {kitty} points."),
        "multiplier": _("After {cards} the kitty counts for {bad_kitty} points, and not {good_kitty}."),
        "trick": _("After {cards} the other side takes this trick, with {now} points."),
        "points": _("Your side takes this trick, but {cards} leaves it only {now} points.")
        if bad.wins_trick
        else _("The other side takes this trick, and {cards} makes it worth {now} points."),
        "later": _(
            "After {cards} your side takes {later} points in the later tricks, where it could take {best}."
        ),
    }[kind]
    return words.format(
        cards=_name(puzzle, cards),
        part=wording.cards_name(Facts(view).weakest_part(cards).cards) if kind == "throw" else "",
        kitty=abs(good.captured - bad.captured),
        bad_kitty=bad.captured,
        good_kitty=good.captured,
        now=bad.trick_points,
        later=bad.later_points,
        best=good.later_points,
    )


def _why(puzzle: Puzzle, rival: Cards) -> str:
    good = puzzle.ending(puzzle.answer)
    on_this_trick = (
        _("your side takes this trick, with {now} points")
        if good.wins_trick
        else _("the other side gets only {now} points from this trick")
    )
    does = {
        "kitty": _("your side wins the last trick"),
        "multiplier": _("the kitty counts for {kitty} points"),
        "later": _("your side takes {later} points in the later tricks"),
    }.get(what_differs(puzzle, rival), on_this_trick)
    does = does.format(now=good.trick_points, later=good.later_points, kitty=good.captured)
    return _("Yes! After {cards}, {what}.").format(cards=_name(puzzle, puzzle.answer), what=does)


def _hint(kind: str) -> str:
    return {
        "throw": _("Could any part of a throw be beaten by the cards still out?"),
        "kitty": _("Think of the last trick. Who will win it, and with which card?"),
        "multiplier": _(
            "Think of the last lead. The more cards in its main part, the more the kitty counts."
        ),
        "trick": _("Look at this trick. Can your side make sure of it?"),
        "points": _("Who is going to win this trick? Let that decide where your points go."),
        "later": _(
            "Think of the tricks after this one. Which cards do you need to keep, and who should lead?"
        ),
    }[kind]


def _lesson(number: int, puzzle: Puzzle) -> Lesson:
    rival, ids = puzzle.rival, [lesson.id for lesson in course()]
    needs_kitty = ids.index(puzzle.lesson) >= ids.index("kitty")

    def facts() -> str:
        view = puzzle_view(puzzle.match)
        kitty = _("The kitty holds {points} points.").format(points=points_in(view.kitty))
        others = _("The others hold {cards}.").format(cards=_name(puzzle, tuple(Facts(view).unseen)))
        return joined(kitty, others) if needs_kitty else others

    def question() -> str:
        return _("Which play is best for your side?") + "\n" + facts()

    def wrong(cards: Cards) -> str:
        if " ".join(sorted(cards)) not in puzzle.totals:
            return ""
        return joined(_why_not(puzzle, cards), _("Try again.")) + "\n" + facts()

    def solved() -> str:
        words = _(
            "Solved! That was {points} points better than any other play, and never worse however the cards "
            "lie."
        )
        return words.format(points=puzzle.cost_of(rival))

    steps = (
        Step(
            question,
            lambda: puzzle.match,
            ask=(" ".join(puzzle.answer),),
            wrong=wrong,
            counter=needs_kitty,
            hint=lambda: _hint(what_differs(puzzle, rival)) + "\n" + facts(),
        ),
        Step(lambda: joined(_why(puzzle, rival), _why_not(puzzle, rival))),
        Step(solved, moves=tuple(" ".join(cards) for cards in puzzle.lines[" ".join(puzzle.answer)])),
    )
    return Lesson(
        puzzle.id, lambda: _("Puzzle {number}").format(number=number), steps, shows_kitty=True, is_puzzle=True
    )


@cache
def puzzle_lessons() -> list[Lesson]:
    return [_lesson(number, puzzle) for number, puzzle in enumerate(all_puzzles(), 1)]


def filed_puzzles() -> list[FiledPuzzle]:
    pairs = zip(puzzle_lessons(), all_puzzles(), strict=True)
    return [FiledPuzzle(lesson, TACTIC_WORDS.name(it.tactic), it.grade) for lesson, it in pairs]
