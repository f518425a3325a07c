"""The tactics: what each claims, and what the hints make of them."""

import random
from functools import cache
from itertools import permutations

import pytest

from engine.bots import make_bot
from engine.shengji.actions import Play
from engine.shengji.bots.cheapest import cheapest_like
from engine.shengji.bots.slips import Slip
from engine.shengji.coach.choice import Choice
from engine.shengji.coach.evaluation import Evaluation, action_for, cards_of
from engine.shengji.coach.facts import Facts
from engine.shengji.coach.hints import Advice, hints
from engine.shengji.coach.reasons import FORCED, Reason, differences, reasons_for
from engine.shengji.coach.tactics import TACTICS
from engine.shengji.coach.tactics.tactic import Evidence
from engine.shengji.deal import apply, check, history
from engine.shengji.declaring import trump_shown
from engine.shengji.match import Match, Start, next_deal, view_of, with_deal
from engine.shengji.presets import PRESETS, with_rule
from engine.shengji.rules import STANDARD, TRACTOR, Rules
from engine.shengji.view import Phase
from game.i18n import set_language
from game.players import Player
from game.shengji.plugin import SHENGJI
from game.shengji.school.lessons import course
from game.shengji.words.reasons import TACTIC_WORDS, advice_text, reason_text
from tests.support.evidence import BREACH_CLAIMS, CLAIMS, Truth
from tests.support.helpers import random_action, random_step
from tests.support.positions import made_up, played_until, stacked

BOTS = [make_bot("regular")] * 8
PLAYERS = tuple(Player(name=name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gu", "Hal"))
BOMBS = Rules(tractors=True, bombs=True)


@cache
def turns():
    """Positions from sensible play, and declaring positions from random play, with the seat to act."""
    found = []
    for seed in range(14):
        match = next_deal(Match(rules=(STANDARD, TRACTOR)[seed % 2], start=Start(("9", "9"), seed % 4)), seed)
        while match.deal.phase is not Phase.OVER:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = SHENGJI.step(match, BOTS)
    for seed in range(60):
        match, chance = (
            next_deal(Match(start=Start(("5", "5"), 0) if seed % 2 else None), seed),
            random.Random(seed),
        )
        while match.deal.phase is not Phase.PLAYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    for seed, rules in enumerate([*PRESETS.values()] * 2 + [PRESETS["find-friends"]] * 3):
        match = next_deal(Match(rules=rules), seed)
        while match.deal.phase is not Phase.OVER:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = SHENGJI.step(match, BOTS)
    for seed in range(120):
        match, chance = (
            next_deal(
                Match(rules=PRESETS["steal-kitty"], start=Start(("2", "2"), 0) if seed % 2 else None), seed
            ),
            random.Random(seed),
        )
        while match.deal.phase is not Phase.PLAYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    rules = Rules(lowest="2", no_trump=True, constant_twos=True, joker_to_declare=True, self_counter=True)
    for seed in range(40):
        match = next_deal(
            Match(rules=with_rule(rules, "decks", 2 + seed % 3), start=Start(("3", "3"), 0)), seed
        )
        while match.deal.phase is not Phase.BURYING:
            found += [(match, seat) for seat in match.deal.to_act[:1]]
            match = random_step(match, chance)
    for seed in range(6):
        deals = history(played_until(Match(), lambda deal: deal.trump, seed).deal)
        found += [(Match(deals=(it,)), 0) for it in deals if it.phase is Phase.DEALING and it.hands[0]]
    return [*found, (stacked({3: "9S 9S TS TS", 0: "6S 6S 6S 6S"}, BOMBS, 3, ("9S 9S TS TS",)), 0)]


def choices(match, seat, chance):
    view = view_of(match, seat)
    if view.is_declaring:
        shown = {trump_shown(cards): cards for cards in view.declarable}.values()
        return [action_for(view, cards) for cards in ((), *shown)]
    if view.rules == BOMBS:
        return [Play(0, ("6S",) * 4)]
    if view.phase is Phase.CALLING:
        return [BOTS[0].choose(view), *(random_action(view, chance) for _ in range(40))]
    # Listing every follow of a long lead takes too long.
    return [BOTS[0].choose(view), *(random_action(view, chance) for _ in range(2))] * (len(view.lead) < 4)


@pytest.mark.parametrize(
    ("lead", "hand", "given", "cheapest"),
    [
        ("AS", "9S 8S 6S 6S", "9S", "8S"),
        ("AS", "JS TS 5S 6H", "JS", "JS"),
        ("8S", "QS JS 6S 6H", "QS", "QS"),
        ("8H", "7S 7S 7D 6H", "7S", "7D"),
        ("AS AS", "QS QS 8S 6S", "QS QS", "QS QS"),
    ],
)
def test_of_follows_that_do_the_same_job_the_cheapest_is_advised(lead, hand, given, cheapest):
    led = " ".join([*lead.split(), "5C", "5D", "TC"][:4])
    view = view_of(made_up([hand, "6C 8C 9C JC", "6D 8D 9D JD", led], 3, lead), 0)
    assert cheapest_like(view, tuple(given.split())) == tuple(cheapest.split())


def test_the_coach_weighs_only_the_cheapest_follows():
    match = played_until(Match(), lambda deal: len(deal.tricks) > 8 and deal.table)
    for _ in range(12):
        view = view_of(match, match.deal.turn)
        offered = [cards_of(option.action) for option, _behind in Evaluation(view, 1).ranking(1)]
        assert all(cheapest_like(view, it) == it for it in offered)
        match = SHENGJI.step(match, BOTS)


def test_an_opponent_who_is_out_of_trumps_is_not_feared():
    match = made_up(["7C 7D 6H", "6C 8C 9C", "6D 8D 9D", "AH 5H 8H"], 3, "AH")
    deal = match.deal
    for seat, card in ((0, "6H"), (1, "6C"), (2, "6D"), (3, "5H")):
        deal = apply(deal, Play(seat, (card,)))
    choice = Choice(Facts(view_of(with_deal(match, deal), 0)), Play(0, ("7C",)))
    assert choice.takes and not choice.threats


@pytest.mark.parametrize(
    ("better", "worse", "opening"),
    [
        ("8C 6C", "KC 6C", "Choose ♣8 ♣6, not ♣K ♣6. "),
        ("TC TC 9C 8C 6C", "KC TC TC 9C 6C", "Choose ♣8, not ♣K. "),
    ],
)
def test_a_hint_that_speaks_of_a_worse_play_says_which(better, worse, opening):
    reason = Reason("hold_back_points", Evidence("given", ("AC",), seat=3, count=10), tuple(worse.split()))
    assert advice_text(Advice(tuple(better.split()), reason), PLAYERS).startswith(
        opening + "Give no points. Di's"
    )


def test_each_tactic_has_its_words_and_a_lesson_and_each_of_masters_slips_has_one_tactic():
    assert sorted(TACTIC_WORDS.table) == sorted(TACTICS)
    cases = {
        f"{name}.{case}" for name, words in TACTIC_WORDS.table.items() for case in words if case != "name"
    }
    assert cases == {*CLAIMS, *BREACH_CLAIMS}
    assert {it.lesson for it in TACTICS.values()} <= {it.id for it in course()}
    assert sorted(slip for it in TACTICS.values() for slip in it.slips) == sorted(Slip)


def test_a_lead_into_an_opponents_void_is_faulted_by_naming_the_void():
    match = made_up(["AD KD 9S 7C", "6S 8S 9C 7S", "6H 8H 9D 8D", "7H 9H JD QD"], 0, "AD")
    deal = match.deal
    for seat, card in ((1, "6S"), (2, "8D"), (3, "JD")):
        deal = apply(deal, Play(seat, (card,)))
    facts = Facts(view_of(with_deal(match, deal), 0))
    reason = next(differences(Choice(facts, Play(0, ("9S",))), Choice(facts, Play(0, ("KD",)))))
    assert (
        reason_text(reason, PLAYERS)
        == "Beware of a ruff. Bo is out of diamonds, so ♦K is likely to be ruffed."
    )


@pytest.mark.slow
def test_every_kind_of_evidence_is_given_and_holds_in_the_open_hands():
    chance, seen, wrong = random.Random(0), {}, {}
    for match, seat in turns():
        facts = Facts(view_of(match, seat))
        made = [Choice(facts, action) for action in choices(match, seat, chance)]
        pairs = [(it, Truth(match, seat, it.cards)) for it in made]
        found = [(reason, truth, ()) for it, truth in pairs for reason in reasons_for(it)]
        for (better, good), (worse, bad) in permutations(pairs[:3], 2):
            found += [(it, bad, (good,)) for it in differences(better, worse) if it.breach]
        for reason, truth, rival in found:
            seen[name := f"{reason.tactic}.{reason.evidence.case}"] = reason
            if not (BREACH_CLAIMS if rival else CLAIMS)[name](truth, reason.evidence, *rival):
                wrong[name] = (reason.evidence, truth.view.trump, truth.table, truth.cards, truth.hand)
    assert wrong == {}
    assert set(seen) == {*CLAIMS, *BREACH_CLAIMS}
    for language, stop in (("en", "."), ("zh", "。")):
        set_language(language)
        sentences = {reason_text(reason, PLAYERS) for reason in seen.values()}
        assert all(words.endswith(stop) and "  " not in words for words in sentences)
        assert len(sentences) == len(seen)


@pytest.mark.slow
def test_hints_are_legal_and_distinct_and_nine_in_ten_name_a_tactic():
    given = []
    for match, seat in turns()[:500:2]:
        view = view_of(match, seat)
        advice = hints(view, 2)
        assert len({each.cards for each in advice}) == len(advice) <= 3
        assert all(check(match.deal, action_for(view, each.cards)) is None for each in advice)
        given += [advice[0].reason.tactic] * (advice[0].reason != FORCED)
    assert given.count("") < len(given) / 10
