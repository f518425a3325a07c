"""What differs between two choices, in the language on screen."""

from engine.shengji.coach.contrast import Contrast, Difference
from engine.shengji.coach.review import Habit
from game.i18n import _, ngettext
from game.shengji.words import terms
from game.words import wording
from game.words.wording import joined

# Their figures are chances in tenths, unless they are listed here.
_COUNTS = (Difference.RICHER_TRICK, Difference.GIVES_POINTS, Difference.FEEDS, Difference.ALLIES_TRUMPS)
_MEANS = (Difference.OWN_RUFFS, Difference.THEIR_RUFFS, Difference.BURIES_WINNER, Difference.BURIES_FOR_RUFFS)


def how_often(tenths: float) -> str:
    return (
        _("hardly ever"),
        _("1 time in 10"),
        _("2 times in 10"),
        _("3 times in 10"),
        _("4 times in 10"),
        _("5 times in 10"),
        _("6 times in 10"),
        _("7 times in 10"),
        _("8 times in 10"),
        _("9 times in 10"),
        _("nearly always"),
    )[round(tenths)]


def _of_the_trick(contrast: Contrast) -> dict[Difference, str]:
    (good, bad), sure = contrast.figures, contrast.count == 10
    return {
        Difference.THROW_FAILS: _(
            "The throw {worse} fails {bad}: its weak part is {cards}. {better} is safer."
        ),
        Difference.RUFFED: _("{worse} is ruffed {bad}; after {better} your side takes the trick {good}."),
        Difference.BEATEN: ngettext(
            "{worse} loses to the one higher card still out {bad}; after {better} your side takes the trick "
            "{good}.",
            "{worse} loses to one of {count} higher cards still out {bad}; after {better} your side takes "
            "the "
            "trick {good}.",
            contrast.count,
        ),
        Difference.WINS_TRICK: joined(
            _("With {better} your side takes this trick {good}; with {worse}, {bad}."),
            _("It holds {count} points already.") * bool(contrast.count),
        ),
        Difference.ALLY_RUFFS: _(
            "Your side can ruff {better}, and wins by that {good}; after {worse} it takes the trick {bad}."
        ),
        Difference.RICHER_TRICK: _(
            "{better} brings in about {good} points on this trick; {worse}, about {bad}."
        ),
        Difference.GIVES_POINTS: joined(
            _("This trick is as good as lost."),
            _("{worse} gives away {bad} points, and {better} only {good}.")
            if good
            else _("{worse} gives away {bad} points, and {better} none."),
        )
        if sure
        else joined(
            _("{worse} risks {bad} points, which go to the other side {often}."),
            _("{better} risks only {good}.") if good else _("{better} risks none."),
        ),
        Difference.FEEDS: joined(
            _("This trick is as good as won.") if sure else _("Your side takes this trick {often}."),
            _("{better} adds {good} points to it, and {worse} only {bad}.")
            if bad
            else _("{better} adds {good} points to it, and {worse} none."),
        ),
        Difference.KEEPS_LEAD: _("{better} leaves you on lead {good}; {worse}, {bad}."),
        Difference.ALLIES_TRUMPS: _(
            "{worse} draws {bad} trumps from your own side, and {count} from the other. {better} costs your "
            "side {good}."
        ),
    }


def _of_the_rest(contrast: Contrast) -> dict[Difference, str]:
    kitty = _("The kitty holds {count} points.") if contrast.count > 0 else _("The kitty goes with it.")
    left = (
        _("{better} leaves you {count} in {suit}, and {worse} leaves {other}.")
        if contrast.count
        else _("{better} leaves you out of {suit}, and {worse} does not.")
    )
    now = _("Played now, it wins {often}.") if contrast.count else _("Played now, it wins nothing.")
    if contrast.count > max(0, contrast.figures[0] - 2):
        now = _("Played now, it brings about {other}.")
    return {
        Difference.LAST_TRICK: joined(
            _("After {better} your side wins the last trick {good}; after {worse}, {bad}."), kitty
        ),
        Difference.KEPT_WINNER: joined(
            _("Play {better} and keep {cards}: later it wins a trick {good}, worth about {later} points."),
            now,
        ),
        Difference.KEPT_SET: _(
            "Play {better}, not {worse}: kept whole, {cards} later wins a trick {good}, worth about {later} "
            "points."
        ),
        Difference.POINTS_LOST_LATER: _(
            "Played now, {cards} goes to your side {good}. Kept, it goes to the other side {bad}."
        ),
        Difference.OWN_RUFFS: joined(left, _("So you can ruff sooner: {good} tricks on average, not {bad}.")),
        Difference.THEIR_RUFFS: _(
            "{better} draws about {count} of their trumps. They then ruff about {good} tricks; after "
            "{worse}, {bad}."
        ),
        Difference.JOINS: _(
            "{better} makes you the dealer's friend, and you win the deal {good}; after {worse}, {bad}."
        ),
        Difference.STAYS_OUT: _(
            "{worse} makes you the dealer's friend, and you win the deal {bad}; after {better}, {good}."
        ),
    }


def _of_the_opening(contrast: Contrast) -> dict[Difference, str]:
    left = (
        _("The better burial leaves {count} in {suit}, and yours leaves {other}.")
        if contrast.count
        else _("The better burial leaves no {suit}, and yours leaves {other}.")
    )
    return {
        Difference.BURIES_POINTS: _(
            "You buried {bad} points, and lose the last trick {often}. The better burial risks {good}."
        ),
        Difference.HIDES_POINTS: _(
            "Your side wins the last trick {often}, so points are worth burying. The better burial hides "
            "{good}; yours, {bad}."
        ),
        Difference.BURIES_WINNER: _(
            "You buried {cards}. Keep that, and you win about {good} tricks yourself, not {bad}."
        ),
        Difference.BURIES_FOR_RUFFS: joined(
            left, _("So you can ruff sooner: {good} tricks on average, not {bad}.")
        ),
        Difference.MORE_TRUMPS: _("With {suit} as trumps you hold {good} of them; with {other_suit}, {bad}."),
        Difference.BECOMES_DEALER: _(
            "Declaring {better} makes you the dealer, and you win {good}; after a pass, {bad}."
        ),
        Difference.FINDS_FRIENDS: _("Calling {better} brings {good} friends on average; {worse}, {bad}."),
    }


def _figure(kind: Difference, figure: float) -> str:
    if kind in (*_MEANS, Difference.FINDS_FRIENDS):
        return f"{figure:.1f}".removesuffix(".0")
    if kind in (*_COUNTS, Difference.BURIES_POINTS, Difference.HIDES_POINTS, Difference.MORE_TRUMPS):
        return str(round(figure))
    return how_often(min(10, figure))


def contrast_text(contrast: Contrast, led: int = 0) -> str:
    """`led` is the number of cards that are being followed."""
    kind, (good, bad) = contrast.kind, contrast.figures
    better, worse = (
        terms.calls_name(calls) if calls else wording.cards_name(cards)
        for cards, calls in zip((contrast.better, contrast.worse), contrast.calls, strict=True)
    )
    suit, other_suit = (*map(terms.suit_name, contrast.suit), "", "")[:2]
    sentence = (_of_the_trick(contrast) | _of_the_rest(contrast) | _of_the_opening(contrast))[kind].format(
        better=better,
        worse=worse,
        good=_figure(kind, good),
        bad=_figure(kind, bad),
        later=round(bad),
        cards=wording.cards_name(contrast.cards),
        suit=suit,
        other_suit=other_suit,
        count=contrast.count,
        other=contrast.other,
        often=how_often(max(0, min(10, contrast.count))),
    )
    return joined(_("Where the plays differ:") * (len(contrast.better) < led), wording.as_sentence(sentence))


def habit_words(habit: Habit) -> tuple[str, str]:
    """Its name, and what to ask oneself."""
    return {
        Habit.POINTS: (
            _("Giving points"),
            _("Who will win this trick? Give points to your side, and none to theirs."),
        ),
        Habit.KITTY: (_("Guarding the kitty"), _("Who will win the last trick? Keep a top trump for it.")),
        Habit.TRUMPS: (_("Using trumps"), _("Who is out of which suit, and who still has trumps?")),
        Habit.THROWS: (_("Throws"), _("Could any part be beaten? If none can, lead them together.")),
        Habit.BURYING: (
            _("Burying"),
            _("Empty a suit, keep your winners, and bury points only with strong trumps."),
        ),
        Habit.TRICKS: (
            _("Winning tricks"),
            _("Which of your cards can win, and is this the trick to spend one on?"),
        ),
    }[habit]
