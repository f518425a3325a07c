"""What differs between a better choice and a worse one, read from their playouts."""

from collections.abc import Iterator
from enum import StrEnum, auto

import msgspec

from engine.cards import NO_TRUMP, Cards, without
from engine.shengji.actions import Action, Call, Calls
from engine.shengji.bots.sides import would_join
from engine.shengji.coach.evaluation import Comparison, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.playouts import Course, only_in
from engine.shengji.declaring import trump_shown
from engine.shengji.order import TRUMPS, order_for
from engine.shengji.tricks import points_in
from engine.shengji.view import Phase, SeatView

# Chances that differ by less are not worth a sentence, nor are counts of tricks or cards.
_TELLING, _TELLING_COUNT = 0.2, 0.35
# Of the gap between the choices, up to ten points of it, that a difference must account for.
_LEAST_SHARE = 0.3
_LONGEST_NAMED = 4


class Difference(StrEnum):
    THROW_FAILS = auto()
    RUFFED = auto()
    BEATEN = auto()
    WINS_TRICK = auto()
    ALLY_RUFFS = auto()
    RICHER_TRICK = auto()
    GIVES_POINTS = auto()
    FEEDS = auto()
    LAST_TRICK = auto()
    KEPT_WINNER = auto()
    KEPT_SET = auto()
    POINTS_LOST_LATER = auto()
    OWN_RUFFS = auto()
    THEIR_RUFFS = auto()
    ALLIES_TRUMPS = auto()
    KEEPS_LEAD = auto()
    JOINS = auto()
    STAYS_OUT = auto()
    BURIES_POINTS = auto()
    HIDES_POINTS = auto()
    BURIES_WINNER = auto()
    BURIES_FOR_RUFFS = auto()
    MORE_TRUMPS = auto()
    BECOMES_DEALER = auto()
    FINDS_FRIENDS = auto()


class Contrast(msgspec.Struct, frozen=True):
    """`better` and `worse` are what each choice has that the other lacks, or all of a lead or a short follow.

    `figures` are the better choice's and then the worse one's: chances in tenths, points, or counts.
    `cards`, `suit`, `count` and `other` are whatever else the kind of difference names.
    """

    kind: Difference
    better: Cards
    worse: Cards
    figures: tuple[float, float]
    cards: Cards = ()
    suit: str = ""
    count: int = 0
    other: int = 0
    calls: tuple[Calls, Calls] = ((), ())


def _tenths(*chances: float) -> tuple[float, float]:
    first, second = (round(10 * chance) for chance in chances)
    return first, second


class _Differences:
    """Each difference comes with the points that it may be said to account for."""

    def __init__(self, view: SeatView, better: Action, worse: Action, good: Course, bad: Course) -> None:
        assert view.seat is not None
        self._view, self._good, self._bad, self._facts = view, good, bad, Facts(view)
        self._whole = view.order.arranged(cards_of(better)), view.order.arranged(cards_of(worse))
        self._spent, self._kept = (
            view.order.arranged(only_in(*it)) for it in ((better, worse), (worse, better))
        )
        leading = view.phase is Phase.PLAYING and not view.table
        self._names = (
            self._whole if leading or len(self._whole[0]) <= _LONGEST_NAMED else (self._spent, self._kept)
        )
        self._now = (good.our_points - good.their_points - bad.our_points + bad.their_points) / 2
        self._kitty = (good.captured - bad.captured) * (1 if view.is_attacker(view.seat) else -1)
        self._later = good.later - bad.later

    def _found(self, kind: Difference, figures: tuple[float, float], **more: object) -> Contrast:
        return msgspec.structs.replace(Contrast(kind, *self._names, figures), **more)

    def of_failed_throw(self) -> Contrast | None:
        if self._bad.throw_fails - self._good.throw_fails < _TELLING:
            return None
        weak = self._facts.weakest_part(self._whole[1]).cards
        fails = _tenths(self._good.throw_fails, self._bad.throw_fails)
        return self._found(Difference.THROW_FAILS, fails, cards=weak)

    def of_trick(self) -> Iterator[tuple[float, Contrast]]:
        view, good, bad = self._view, self._good, self._bad
        # Winning a trick brings the lead as well as its points.
        weight = self._now + max(0.0, self._later) * max(0.0, good.ours - bad.ours)
        if failed := self.of_failed_throw():
            yield self._now + self._later + 1, failed
        if good.ours - bad.ours >= _TELLING:
            yield weight + 0.1, self._why_won()
        given, held = (points_in(self._names[0]), points_in(self._names[1])), round(10 * good.ours)
        if given[1] > given[0] and bad.ours <= 0.65:
            lost = (given[1] - given[0]) * (1 - bad.ours)
            yield (
                max(lost, self._now),
                self._found(Difference.GIVES_POINTS, given, count=round(10 * (1 - bad.ours))),
            )
        if given[0] > given[1] and good.ours - good.mine >= 0.5:
            yield self._now, self._found(Difference.FEEDS, given, count=held)
        if good.our_points - bad.our_points >= 4 and not view.table:
            yield (
                self._now - 1,
                self._found(Difference.RICHER_TRICK, (round(good.our_points), round(bad.our_points))),
            )
        if good.mine - bad.mine >= 2 * _TELLING:
            yield self._later / 2, self._found(Difference.KEEPS_LEAD, _tenths(good.mine, bad.mine))
        waste = [course.allies_trumps - course.their_trumps for course in (good, bad)]
        if (
            not view.table
            and waste[1] - waste[0] >= 0.7
            and bad.allies_trumps >= max(1, bad.their_trumps + 0.5)
        ):
            drawn = round(good.allies_trumps), round(bad.allies_trumps)
            yield (
                self._later + self._kitty,
                self._found(Difference.ALLIES_TRUMPS, drawn, count=round(bad.their_trumps)),
            )

    def _why_won(self) -> Contrast:
        view, good, bad, worse = self._view, self._good, self._bad, self._whole[1]
        suit = view.order.suit[(view.lead or worse)[0]]
        if good.ally_ruffs - bad.ally_ruffs >= _TELLING and not view.table:
            return self._found(Difference.ALLY_RUFFS, _tenths(good.ally_ruffs, bad.ours))
        # One way of losing is named only if it alone is likelier than the better lead's losing at all.
        beaten, telling = 1 - bad.ours - bad.ruffed, 1 - good.ours + _TELLING
        if not view.table and bad.ruffed >= max(beaten, telling):
            return self._found(Difference.RUFFED, _tenths(good.ours, bad.ruffed), suit=suit)
        higher = not view.table and len(worse) == 1 and self._facts.unseen_above(worse[0])
        if higher and beaten >= telling:
            return self._found(Difference.BEATEN, _tenths(good.ours, beaten), count=higher, suit=suit)
        lying = sum(points_in(play.cards) for play in view.table)
        return self._found(Difference.WINS_TRICK, _tenths(good.ours, bad.ours), count=lying)

    def of_rest(self) -> Iterator[tuple[float, Contrast]]:
        view, good, bad, later = self._view, self._good, self._bad, self._later
        if good.last_trick - bad.last_trick >= _TELLING / 2:
            figures = _tenths(good.last_trick, bad.last_trick)
            known = points_in(view.kitty) if view.kitty else -1
            yield self._kitty * 1.5, self._found(Difference.LAST_TRICK, figures, count=known)
        # That a card wins later is no reason to keep it, if it would win as much now.
        wins_more = good.kept_wins - bad.mine >= _TELLING or good.kept_points - bad.our_points >= 2
        if self._kept and good.kept_wins >= 0.4 and good.kept_points >= 2 and wins_more:
            face = self._kept[0]
            broken = 0 < self._whole[1].count(face) < view.hand.count(face) and face not in self._whole[0]
            kind, cards = (
                (Difference.KEPT_SET, (face,) * view.hand.count(face))
                if broken
                else (Difference.KEPT_WINNER, self._kept)
            )
            figures = round(10 * good.kept_wins), round(good.kept_points / good.kept_wins)
            yield (
                (later + self._kitty) * good.kept_wins,
                self._found(
                    kind, figures, cards=cards, count=round(10 * bad.mine), other=round(bad.our_points)
                ),
            )
        scoring = tuple(card for card in self._spent if points_in([card]))
        if scoring == self._spent != () and bad.kept_lost - (1 - good.ours) >= _TELLING:
            figures = _tenths(good.ours, bad.kept_lost)
            yield (
                points_in(scoring) * (bad.kept_lost - 1 + good.ours),
                self._found(Difference.POINTS_LOST_LATER, figures, cards=scoring),
            )
        if suit := self._shortened():
            yield later * 0.9, self._found(Difference.OWN_RUFFS, (good.own_ruffs, bad.own_ruffs), **suit)
        if (
            not view.table
            and view.order.is_trump(self._whole[0][0])
            and bad.their_ruffs - good.their_ruffs >= _TELLING_COUNT
            and good.their_trumps - bad.their_trumps >= 0.7
        ):
            yield (
                later * 0.9,
                self._found(
                    Difference.THEIR_RUFFS,
                    (good.their_ruffs, bad.their_ruffs),
                    count=round(good.their_trumps),
                ),
            )
        joins = [would_join(view, cards) for cards in self._whole]
        if joins[0] != joins[1] and good.wins_deal - bad.wins_deal >= _TELLING / 2:
            kind = Difference.JOINS if joins[0] else Difference.STAYS_OUT
            yield good.margin - bad.margin + 1, self._found(kind, _tenths(good.wins_deal, bad.wins_deal))

    def _shortened(self) -> dict[str, object]:
        """The side suit that the better choice leaves shorter, if that brings more ruffs."""
        order, hand = self._view.order, self._view.hand
        left = {
            suit: [len(order.in_suit(without(hand, it), suit)) for it in self._whole] for suit in order.faces
        }
        shorter = [suit for suit, (ours, theirs) in left.items() if suit != TRUMPS and ours < theirs]
        if not shorter or self._good.own_ruffs - self._bad.own_ruffs < _TELLING_COUNT / 2:
            return {}
        suit = min(shorter, key=left.__getitem__)
        return {"suit": suit, "count": left[suit][0], "other": left[suit][1]}

    def of_burial(self) -> Iterator[tuple[float, Contrast]]:
        good, bad, order = self._good, self._bad, self._view.order
        buried = points_in(self._whole[0]), points_in(self._whole[1])
        if buried[1] > buried[0] and self._kitty > 0:
            yield (
                self._kitty,
                self._found(Difference.BURIES_POINTS, buried, count=round(10 * (1 - bad.last_trick))),
            )
        if buried[0] > buried[1] and good.last_trick >= 0.5:
            saved = (buried[0] - buried[1]) * 0.5
            yield saved, self._found(Difference.HIDES_POINTS, buried, count=round(10 * good.last_trick))
        hand = self._view.hand
        strong = [
            it
            for it in self._kept
            if order.is_trump(it) or order.step[it] == order.top_plain or hand.count(it) > 2
        ]
        if strong and good.own_tricks - bad.own_tricks >= _TELLING_COUNT:
            figures = good.own_tricks, bad.own_tricks
            yield (
                self._later + self._kitty,
                self._found(Difference.BURIES_WINNER, figures, cards=tuple(strong)),
            )
        if suit := self._shortened():
            yield (
                self._later * 0.9,
                self._found(Difference.BURIES_FOR_RUFFS, (good.own_ruffs, bad.own_ruffs), **suit),
            )


def _is_telling(contrast: Contrast) -> bool:
    """Two figures of one kind must still differ once they are rounded for the reader."""
    unlike = contrast.kind in (
        Difference.KEPT_WINNER,
        Difference.KEPT_SET,
        Difference.RUFFED,
        Difference.BEATEN,
    )
    unlike |= contrast.kind is Difference.POINTS_LOST_LATER
    return unlike or round(contrast.figures[0], 1) != round(contrast.figures[1], 1)


def contrast_of(
    view: SeatView, better: Action, worse: Action, good: Course, bad: Course, gap: float
) -> Contrast | None:
    """The difference that accounts for most of the `gap` in points, if any accounts for a fair share."""
    if isinstance(better, Call) and isinstance(worse, Call):
        found = Contrast(
            Difference.FINDS_FRIENDS, (), (), (good.friends, bad.friends), calls=(better.calls, worse.calls)
        )
        return found if good.friends - bad.friends >= _TELLING else None
    differences = _Differences(view, better, worse, good, bad)
    # The other differences speak of cards spent, and a throw that fails takes most of its cards back.
    if bad.throw_fails >= 0.5:
        return differences.of_failed_throw()
    each = (
        differences.of_burial()
        if view.phase is Phase.BURYING
        else (*differences.of_trick(), *differences.of_rest())
    )
    weight, best = max((it for it in each if _is_telling(it[1])), key=lambda it: it[0], default=(0.0, None))
    return best if weight >= max(0.5, _LEAST_SHARE * min(gap, 10)) else None


def contrast_of_shows(view: SeatView, better: Action, worse: Action, compared: Comparison) -> Contrast | None:
    """For declaring and stealing, which are judged by the critic alone. A pass leaves what stands."""
    shows = (cards_of(better), cards_of(worse))
    standing = view.trump or (view.standing and view.standing.suit)
    chances = _tenths(compared.first.chance, compared.second.chance)
    if view.first_deal and shows[0] and not shows[1] and not view.trump:
        return Contrast(Difference.BECOMES_DEALER, *shows, chances) if chances[0] > chances[1] else None
    trumps = [trump_shown(cards) if cards else standing for cards in shows]
    held = [len(order_for(it, view.level, view.rules).in_suit(view.hand, TRUMPS)) for it in trumps if it]
    if len(held) < 2 or held[0] <= held[1] or NO_TRUMP in trumps:
        return None
    return Contrast(Difference.MORE_TRUMPS, *shows, (held[0], held[1]), suit=f"{trumps[0]}{trumps[1]}")
