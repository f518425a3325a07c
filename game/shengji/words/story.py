"""The story of a deal, and what can be read of the other hands, in the language on screen."""

from collections.abc import Sequence

from engine.review import Graded
from engine.shengji.coach.evaluation import cards_of
from engine.shengji.coach.reading import Inference, Sign
from engine.shengji.coach.review import trick_number
from engine.shengji.coach.story import Story, story_of
from engine.shengji.view import SeatView
from game.i18n import _
from game.players import Players
from game.shengji.words import terms
from game.shengji.words.reasons import choice_name
from game.words import blame
from game.words.wording import as_sentence, cards_name, joined, player_name

_MOST_NAMED = 5


def trick_text(end: SeatView, at: int, players: Players) -> str:
    """What happened in a trick."""
    trick, lead = end.tricks[at], end.tricks[at].plays[0]
    cards = next(play.cards for play in trick.plays if play.seat == trick.winner)
    words = _("{winner} won {points} points with {cards}.")
    if end.order.is_ruff(lead.cards, cards) and end.is_attacker(lead.seat) != end.is_attacker(trick.winner):
        words = _("{winner} ruffed {leader}'s {lead}, and took {points} points.")
    elif lead.tried:
        words = _("{leader}'s throw failed, and {winner} took {points} points.")
    elif not trick.points:
        words = _("{winner} won it with {cards}.")
    names = {"winner": player_name(players, trick.winner), "leader": player_name(players, lead.seat)}
    shown, led = (cards_name(end.order.arranged(it)) for it in (cards, lead.cards))
    return as_sentence(words.format(points=trick.points, cards=shown, lead=led, **names))


def _points_text(end: SeatView) -> str:
    assert end.tally is not None and end.seat is not None
    taken = [it for it in end.tricks if end.is_attacker(it.winner)]
    ruffed = sum(
        it.points
        for it in taken
        if any(
            end.order.is_ruff(it.plays[0].cards, play.cards) for play in it.plays if play.seat == it.winner
        )
    )
    words = _("The attackers took {total} points, and needed {line}.")
    if end.is_attacker(end.seat):
        words = _("Your side took {total} points, and needed {line}.")
    captured = end.tally.kitty_points * end.tally.multiplier
    source = _("{count} of them came by ruffs.")
    if captured > ruffed:
        source = _("{count} of them came from the kitty.")
    is_telling = end.tally.total >= max(captured, ruffed) >= max(10, end.tally.total / 4)
    source = source.format(count=max(captured, ruffed)) if is_telling else ""
    return joined(words.format(total=end.tally.total, line=end.rules.takeover), source, _penalty_text(end))


def _penalty_text(end: SeatView) -> str:
    assert end.tally is not None
    points = end.tally.penalties
    words = _("Failed throws added {count}.") if points > 0 else _("Failed throws took off {count}.")
    return words.format(count=abs(points)) if points else ""


def _turning_text(story: Story, end: SeatView, players: Players) -> str:
    is_decisive = story.points >= story.margin
    words = _("Trick {number} decided it:") if is_decisive else _("Trick {number} counted most:")
    kitty = story.points - end.tricks[story.trick].points
    fate = _("That saved a kitty worth {count}.")
    if end.is_attacker(end.tricks[-1].winner):
        fate = _("That captured the kitty, worth {count}.")
    fate = fate.format(count=kitty) if kitty else ""
    return joined(words.format(number=story.trick + 1), trick_text(end, story.trick, players), fate)


def _blame_text(story: Story) -> str:
    choice, worst = story.choice, story.costliest
    if choice and choice.verdict.is_mistake and not story.won and not choice.helper:
        is_short = len(cards_of(choice.verdict.best)) <= _MOST_NAMED
        return blame.choice_text(choice_name(choice.verdict.best, choice.view) if is_short else "")
    trick = trick_number(worst.view) if worst else None
    return blame.blame_text(trick, won=story.won, could_have_won=story.lost >= story.margin)


def story_text(end: SeatView, graded: Sequence[Graded], players: Players) -> str:
    story = story_of(end, graded)
    verdict = _blame_text(story) if any(not it.helper for it in graded) else ""
    return joined(_points_text(end), _turning_text(story, end, players), as_sentence(verdict))


def inference_text(inference: Inference, players: Players) -> str:
    words = {
        Sign.VOID: _("{name} is out of {suit}, and did not follow in trick {trick}."),
        Sign.NO_PAIR: _("{name} has no pair of {suit}, and played none to a pair in trick {trick}."),
        Sign.HOLDS: _("{name} holds {cards}, shown in the failed throw of trick {trick}."),
        Sign.NO_TRUMPS: _("{name} probably has no trumps, and let points go unruffed in trick {trick}."),
        Sign.NOTHING_HIGHER: _(
            "{name} probably cannot beat {cards}, and let it take points in trick {trick}."
        ),
        Sign.NO_POINTS: _("{name} probably has no points in {suit}, and fed none in trick {trick}."),
        Sign.ONLY_POINTS: _("{name} probably has no low {suit} left, and gave points away in trick {trick}."),
    }[inference.sign]
    shown = {"suit": terms.suit_name(inference.suit), "cards": cards_name(inference.cards)}
    return as_sentence(
        words.format(name=player_name(players, inference.seat), trick=inference.trick, **shown)
    )
