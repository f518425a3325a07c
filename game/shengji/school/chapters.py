"""The rule book's text, for the house rules in force. Its examples have hearts as trumps at level 7."""

from engine.cards import rank_label
from engine.shengji.presets import in_force
from engine.shengji.rules import Rules
from engine.shengji.scoring import thresholds
from engine.shengji.tricks import MOST_DOUBLED, points_in
from game.i18n import _, ngettext, pgettext
from game.school.lessons import Entry
from game.shengji.words.house_rules import change_lines, failed_throw_rule, joker_rule, undeclared_rule
from game.words.wording import joined


def figures_of(rules: Rules) -> dict[str, object]:
    """The numbers that sentences about the rules may name."""
    return {
        "decks": ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks),
        "cards": len(rules.deck),
        "hand": rules.hand_size,
        "kitty": rules.kitty_size,
        "points": points_in(rules.deck),
        "lowest": rank_label(rules.levels[0]),
    }


def _changes(rules: Rules) -> list[Entry]:
    lines = change_lines(rules)
    return [Entry("BJ LJ", _("House rules"), joined(*lines[at : at + 6])) for at in range(0, len(lines), 6)]


def _basics(rules: Rules) -> list[Entry]:
    return [
        Entry(
            "AS KS 3S 2S" if rules.lowest == "2" else "AS KS 6S 5S",
            _("The cards"),
            (
                _(
                    "{decks}, with the jokers: {cards} cards. Each player gets {hand}, and {kitty} are left "
                    "as the kitty."
                )
                if rules.lowest == "2"
                else _(
                    "{decks} without 2s, 3s and 4s make {cards} cards. Each player gets {hand}, and {kitty} "
                    "are left as the kitty."
                )
            ).format(**figures_of(rules)),
        ),
        Entry(
            "5C TC KC",
            _("Points"),
            _("A 5 is worth 5 points, and a 10 or a king 10. There are {points} in all.").format(
                **figures_of(rules)
            ),
        ),
        Entry(
            "9D QD 6D AD",
            pgettext("heading in the rule book", "Tricks"),
            _(
                "One player leads, and the others follow counter-clockwise. The highest play takes "
                "the trick, and leads next."
            ),
        ),
        Entry(
            "BJ",
            _("The two sides"),
            joined(
                _("The dealer finds friends by calling cards.")
                if rules.calls
                else _("Partners sit opposite.")
                if rules.is_two_pairs
                else _("Every other seat is on your side."),
                _("The attackers try to win points; the dealer's side tries to stop them."),
            ),
        ),
    ]


def _friends(rules: Rules) -> list[Entry]:
    calling = _(
        "After burying, the dealer makes calls, {count} at this table. A call is a card that is no trump, "
        "and which copy: the second ♠A."
    )
    return [
        Entry("AS", _("Calling"), calling.format(count=rules.calls)),
        Entry(
            "AS AS",
            _("Joining"),
            _(
                "Copies are counted as they are played. Whoever plays the called one is the dealer's friend, "
                "and their points do not count for the attackers."
            ),
        ),
        Entry(
            "AC",
            _("A wasted call"),
            _(
                "A call is wasted if the dealer or a friend plays it, or nobody does. A side that holds with "
                "too few friends rises one more level."
            ),
        ),
        Entry(
            "5S 9S QS",
            _("A level each"),
            _(
                "The dealer's level is played. Each winner rises from their own level, and the first of them "
                "after the dealer deals next."
            ),
        ),
    ]


def _trump_order(rules: Rules) -> list[Entry]:
    order = _(
        "Big joker, little joker, the trump suit's level card, the other level cards, then "
        "the trump suit. They are one suit."
    )
    with_twos = _(
        "Big joker, little joker, the trump suit's level card, the other level cards, the trump suit's 2, "
        "the other 2s, then the trump suit. They are one suit."
    )
    twos = _("Every 2 is a trump, and those outside the trump suit are equal. 2 is never the level.")
    level_cards = Entry(
        "7S 7C 7D",
        _("Level cards"),
        _("Every card of the dealer's side's level is a trump. Those outside the trump suit are equal."),
    )
    if rules.constant_twos:
        return [
            Entry("BJ LJ 7H 7S 2H 2S AH", _("Trumps, high to low"), with_twos),
            level_cards,
            Entry("2H 2S 2C 2D", _("Constant twos"), twos),
        ]
    return [Entry("BJ LJ 7H 7S AH 5H", _("Trumps, high to low"), order), level_cards]


def _trumps(rules: Rules) -> list[Entry]:
    declaring = _(
        "While the cards go out, show a level card to make its suit trumps. In the first deal, the last "
        "declarer deals."
    )
    joker = joined(joker_rule(), _("It stays in your hand, and adds nothing to the declaration's rank."))
    countering = (
        _("Anyone may counter with more identical level cards, even the declarer, who may also reinforce.")
        if rules.self_counter
        else _(
            "Anyone else may counter with more identical level cards. The declarer may reinforce with more "
            "of the same."
        )
    )
    calling = Entry(
        "LJ LJ",
        _("No-trump"),
        _(
            "Two or more identical jokers declare no-trump. On equal numbers they beat level cards, and big "
            "jokers beat little ones."
        ),
    )
    order = Entry(
        "BJ LJ 7S 7H 2S 2H" if rules.constant_twos else "BJ LJ 7S 7H",
        _("Trumps in no-trump"),
        joined(
            _("The trumps are the big joker, the little joker and the level cards, which are all equal."),
            _("Below them come the 2s, which are all equal too.") if rules.constant_twos else "",
        ),
    )
    entries = [*_trump_order(rules), Entry("7H", _("Declaring"), joined(declaring, undeclared_rule(rules)))]
    if rules.joker_to_declare:
        entries.append(Entry("BJ 7H", _("With a joker"), joker))
    if rules.decks > 1:
        entries.append(Entry("7S 7S", _("Countering and reinforcing"), countering))
    if in_force("no_trump", rules):
        entries += [calling, order]
    elif rules.undeclared == "no_trump":
        entries.append(order)
    return entries


def _following(rules: Rules) -> list[Entry]:
    if rules.decks <= 2:
        breaking = ""
    elif rules.protect_sets:
        breaking = _("You need not break a wider set to follow.")
    else:
        breaking = _("A wider set must be broken to supply a narrower one.")
    follow, pairs, wider, ruffing = [
        Entry(
            "AS 6S",
            _("Follow suit"),
            _(
                "Play as many cards as were led, and as many of the led suit as you can. Nobody has "
                "to try to win."
            ),
        ),
        Entry(
            "9C 9C",
            _("Pairs"),
            joined(_("Two identical cards. A led pair draws a pair, and only a pair can beat it."), breaking),
        ),
        Entry(
            "QD QD QD",
            _("Triples and quads") if rules.decks == 4 else _("Triples"),
            joined(
                _("A triple draws a triple, or else a pair."),
                _("A quad draws a quad, a triple, two pairs or one pair: the first that you hold.")
                if rules.decks == 4
                else "",
            ),
        ),
        Entry(
            "6H 6H" if rules.decks > 1 else "6H",
            _("Ruffing"),
            _(
                "With none of the led suit, you may play trumps in the same shape and win. A higher "
                "ruff wins over it. Of equal plays, the first wins."
            ),
        ),
    ]
    return [follow, *[pairs, wider][: rules.decks - 1], ruffing]


def _throws(rules: Rules) -> list[Entry]:
    failed = failed_throw_rule(rules)
    if rules.throw_penalty:
        penalty = _("A failed throw costs your side {points} points.")
        failed = joined(failed, penalty.format(points=rules.throw_penalty))
    tractors = (
        Entry(
            "9C 9C 8C 8C",
            _("Tractors are on"),
            _(
                "Equal sets on consecutive steps join into one part. It draws a tractor, and only a "
                "tractor beats it. The level rank is skipped."
            ),
        )
        if rules.tractors
        else Entry(
            "9C 9C 8C 8C",
            _("No tractors"),
            _("Consecutive sets do not join: led together, they are a throw."),
        )
    )
    short = Entry(
        "QC QC JC JC",
        _("Short tractors"),
        _(
            "A tractor that you cannot match draws your longest shorter one, and then the next, before your "
            "other pairs."
        ),
    )
    bombs = Entry(
        "9S 9S 9S 9S",
        _("Bombs"),
        _(
            "To a tractor of two pairs you may always play a quad of that suit. It beats every tractor, even"
            " a "
            "ruff. A quad of trumps beats it."
        ),
    )
    pairs = rules.decks > 1
    entries = [
        Entry(
            "AS KS KS" if pairs else "AS KS",
            _("Throws"),
            _(
                "Lead several parts of one suit at once. It stands if no other hand, even your "
                "partner's, can beat any part in that suit."
            ),
        ),
        Entry("AS QS QS" if pairs else "AS QS", _("A failed throw"), failed),
        Entry(
            "5H 8H 8H" if pairs else "5H 8H",
            _("Ruffing a throw"),
            _(
                "Only trumps in the same shapes beat a throw that stood. Two ruffs compare their "
                "largest part."
            ),
        ),
    ]
    if pairs:
        entries.append(tractors)
    if in_force("short_tractors", rules):
        entries.append(short)
    if in_force("bombs", rules):
        entries.append(bombs)
    return entries


def _multiplier(rules: Rules) -> str:
    if rules.kitty_multiplier == "whole_lead":
        return _("Twice all the cards in the last lead, a throw's too.")
    if rules.decks == 1:
        return _("A captured kitty counts double.")
    if rules.kitty_multiplier == "per_card":
        return _(
            "Twice the number of cards in the last lead, or in a throw's largest part: ×2 for a single, ×4 "
            "for a pair."
        )
    sets = (
        _("×2 if the last lead was a single, and ×4 for a pair."),
        _("×2 if the last lead was a single, ×4 for a pair and ×8 for a triple."),
        _("×2 if the last lead was a single, ×4 for a pair, ×8 for a triple and ×16 for a quad."),
    )
    longer = _("A tractor doubles that for each further set, up to ×{most}.").format(most=MOST_DOUBLED)
    return joined(sets[rules.decks - 2], longer if rules.tractors else "")


def _kitty(rules: Rules) -> list[Entry]:
    stealing = Entry(
        "7S 7S",
        _("Steal the kitty"),
        _(
            "After each burial, the others in turn may show a higher pair or more: ♦ ♣ ♥ ♠, then jokers. The"
            " thief "
            "sets trumps and buries anew. The dealer stays the same."
        ),
    )
    entries = [
        Entry(
            "9D 8D 6D 6C",
            _("Burying"),
            _(
                "The dealer takes the kitty, buries any {kitty} cards, and leads first. Only whoever"
                " buried them may look at them."
            ).format(**figures_of(rules)),
        ),
        Entry(
            "KC TC",
            _("Capturing the kitty"),
            _("If the attackers win the last trick, the kitty's points are multiplied and added to theirs."),
        ),
        Entry("BJ BJ" if rules.decks > 1 else "BJ", _("The multiplier"), _multiplier(rules)),
    ]
    return [*entries, stealing] if in_force("steal_kitty", rules) else entries


def _scoring(rules: Rules) -> list[Entry]:
    half, line, *_rises = thresholds(rules)
    first, second, third = (line + (rise - rules.takeover_rises) * rules.level_step for rise in (1, 2, 3))
    stops = _("These levels cannot be skipped: {levels}.").format(
        levels="/".join(map(rank_label, rules.must_play))
    )
    holding = _(
        "The dealer's side rises one level: two if the attackers have under {half}, and three if "
        "none. The next player on that side deals."
    )
    taking = _("The next attacker deals. They also rise a level at each of {first}, {second} and {third}.")
    if rules.rise_limit is None:
        taking = _(
            "The next attacker deals. They also rise a level at {first}, and one more for every {step} "
            "points."
        )
    hook = Entry(
        "JH",
        _("The hook"),
        _(
            "At level J, if the attackers take over and win the last trick with a jack, the dealer's side "
            "drops "
            "to {lowest}."
        ).format(**figures_of(rules)),
    )
    entries = [
        Entry(
            "5D", _("Under {points}: the dealer's side holds").format(points=line), holding.format(half=half)
        ),
        Entry(
            "KD KD TD TD" if rules.decks > 1 else "KD KS TD TS",
            _("{points} or more: the attackers take over").format(points=line),
            taking.format(first=first, second=second, third=third, step=rules.level_step),
        ),
        Entry(
            "5S 6S KS AS",
            _("Winning the match"),
            joined(
                _("Levels run from {lowest} to A. The first to deal and hold at A wins.").format(
                    **figures_of(rules)
                ),
                (stops if rules.must_play else ""),
            ),
        ),
    ]
    return [*entries, hook] if rules.hook else entries


def chapters(rules: Rules) -> dict[str, tuple[str, list[Entry]]]:
    return {
        "basics": (_("The game"), _changes(rules) + _basics(rules)),
        "trumps": (_("Trumps"), _trumps(rules)),
        "following": (_("Following"), _following(rules)),
        "throws": (_("Throws and tractors"), _throws(rules)),
        "kitty": (_("Kitty"), _kitty(rules)),
        **({"friends": (_("Find friends"), _friends(rules))} if rules.calls else {}),
        "scoring": (_("Scoring"), _scoring(rules)),
    }
