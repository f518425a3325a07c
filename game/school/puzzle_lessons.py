"""A puzzle is put to the player as a lesson of three steps."""

from engine.cards import Cards
from engine.coach.facts import Facts
from engine.coach.hints import explain
from engine.shengji.tricks import points_in
from game.i18n import _
from game.school.lessons import Lesson, Step
from game.school.puzzles import Puzzle, all_puzzles, puzzle_view
from game.words import wording
from game.words.reasons import reason_text


def _lesson(number: int, puzzle: Puzzle) -> Lesson:
    def question() -> str:
        view = puzzle_view(puzzle.match)
        goal = (
            _("You are attacking. Which play wins the most points?")
            if view.is_attacker(0)
            else _("You are on the dealer's side. Which play gives away the fewest points?")
        )
        facts = _("The kitty holds {points} points. The others hold {cards}.").format(
            points=points_in(view.kitty), cards=wording.cards_name(view.order.arranged(Facts(view).unseen))
        )
        return f"{goal}\n{facts}"

    def wrong(cards: Cards) -> str:
        if " ".join(sorted(cards)) not in puzzle.totals:
            return ""
        words = _(
            "As the cards lie, {cards} costs your side {points} points. Another play is never worse. "
            "Try again."
        )
        return words.format(cards=wording.cards_name(cards), points=puzzle.cost_of(cards))

    def answer() -> str:
        view = puzzle_view(puzzle.match)
        least = min(filter(None, (puzzle.cost_of(tuple(cards.split())) for cards in puzzle.totals)))
        words = _(
            "Yes, {cards}: never worse however the cards lie, and here at least {points} points better."
        )
        said = words.format(cards=wording.cards_name(view.order.arranged(puzzle.answer)), points=least)
        return f"{said}\n{reason_text(explain(view, puzzle.answer), view)}"

    steps = (
        Step(question, lambda: puzzle.match, ask=(" ".join(puzzle.answer),), wrong=wrong, counter=True),
        Step(answer, counter=True),
        Step(
            lambda: _("That is how the deal ends, with best play from everyone."),
            moves=tuple(" ".join(cards) for cards in puzzle.line),
        ),
    )
    return Lesson(puzzle.id, lambda: _("Puzzle {number}").format(number=number), steps, shows_kitty=True)


def puzzle_lessons() -> list[Lesson]:
    return [_lesson(number, puzzle) for number, puzzle in enumerate(all_puzzles(), 1)]
