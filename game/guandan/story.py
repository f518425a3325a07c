"""The story of a Guandan deal, in the language on screen."""

from collections.abc import Sequence

from engine.guandan.actions import Play
from engine.guandan.coach.review import has_won, plays_in, trick_number, turning_trick
from engine.guandan.rules import partner_of, side_of
from engine.guandan.scoring import rise_of
from engine.guandan.view import SeatView
from engine.review import Graded, mistakes
from game.guandan.reasons import choice_name
from game.guandan.words import with_plays
from game.i18n import _
from game.players import Players
from game.words import blame
from game.words.wording import as_sentence, joined, player_name

# With this much of the chance of winning lost to mistakes, better play might well have won.
_TELLING_CHANCE = 0.2


def trick_text(end: SeatView, number: int, players: Players) -> str:
    *beaten, won = plays_in(end, number)
    last = next((it for it in reversed(beaten) if side_of(it.seat) != side_of(won.seat)), won)
    words = _("{winner} beat {theirs} from {loser} with {play}.")
    if last is won:
        words = _("{winner} played {play}, and nobody beat it.")
    names = {"winner": player_name(players, won.seat), "loser": player_name(players, last.seat)}
    return as_sentence(with_plays(words, play=won.combination, theirs=last.combination).format(**names))


def _result_text(end: SeatView, players: Players) -> str:
    assert end.table is not None
    order = end.table.final_order
    words = (
        _("{first} went out first, but {partner} was left last."),
        _("{first} went out first, and {partner} third."),
        _("{first} and {partner} went out first and second."),
    )[rise_of(order) - 1]
    return words.format(
        first=player_name(players, order[0]), partner=player_name(players, partner_of(order[0]))
    )


def _bombs_text(end: SeatView) -> str:
    assert end.table is not None and end.seat is not None
    sides = [side_of(it.seat) for it in end.table.plays if isinstance(it, Play) and it.combination.is_bomb]
    ours = sides.count(side_of(end.seat))
    return _("Bombs played: {ours} by your side, {theirs} by theirs.").format(
        ours=ours, theirs=len(sides) - ours
    )


def _blame_text(end: SeatView, graded: Sequence[Graded], turning: int) -> str:
    made, won = mistakes(graded), has_won(end)
    could_have_won = sum(it.verdict.loss.chance for it in made) >= _TELLING_CHANCE
    at_the_turn = next((it for it in made if trick_number(it.view) == turning), None)
    if at_the_turn and could_have_won and not won:
        return blame.choice_text(choice_name(at_the_turn.verdict.best))
    worst = trick_number(made[0].view) if made else None
    return blame.blame_text(worst, won=won, could_have_won=could_have_won)


def story_text(end: SeatView, graded: Sequence[Graded], players: Players) -> str:
    turning = turning_trick(end, graded)
    turn = joined(_("Trick {number} counted most:").format(number=turning), trick_text(end, turning, players))
    verdict = _blame_text(end, graded, turning) if any(not it.helper for it in graded) else ""
    return joined(as_sentence(_result_text(end, players)), _bombs_text(end), turn, as_sentence(verdict))
