from types import SimpleNamespace

import pytest

from engine.guandan import duplicate as guandan
from engine.guandan.actions import cards_of
from engine.guandan.bots.memory import Memory
from engine.guandan.bots.slips import slip_of
from engine.guandan.rules import Rules
from engine.ladder import Rival, Skill
from engine.shengji import duplicate as shengji
from engine.shengji.bots.players import Regular
from engine.shengji.bots.slips import Slips
from engine.shengji.presets import PRESETS
from engine.shengji.rules import STANDARD
from game.career import ladder
from game.looks import CHARACTERS
from game.players import cast
from game.rewards import ledger
from game.shengji.plugin import SHENGJI
from game.words.rivals import rivals
from tests.support.lobby_tour import beat, played_rival_match

GAMES = ["shengji", "guandan"]


def progress(rig, game):
    return rig.career.ladder_progress(rig.services.screens[game].game)


def test_each_rung_remembers_more_errs_less_or_searches_more_than_the_last():
    skills = [Skill.at(rung) for rung in ladder.RUNGS]
    gains = [it.share_searched - it.misjudgement for it in skills]
    assert gains == sorted(set(gains)) and skills[0] == (0, 1, 0) and skills[-1] == (None, 0, 1)


@pytest.mark.parametrize(("rung", "searched"), [(6, 0), (9, 50), (12, 100)])
def test_a_higher_rung_leaves_more_choices_to_master(rung, searched):
    def bot(answer):
        return SimpleNamespace(choose=lambda view: answer)

    rival = Rival(rung, 1, lambda skill, chance: bot(0), bot(1))
    assert sum(rival.choose(SimpleNamespace(hand=(at,))) for at in range(100)) == pytest.approx(
        searched, rel=0.25
    )


def turns(duplicate, rules, seed):
    """Each view of a deal among the weakest rivals, with the choice made."""
    game, match = duplicate.game, duplicate.new_deal(seed, rules)
    bot = game.make_bot("rung-1", 0, None)
    while not match.deal.is_over:
        if match.deal.phase == "playing":
            view = game.view_of(match, match.deal.to_act[0])
            yield view, bot.choose(view)
        match = game.step(match, [bot] * 4)


def test_the_weakest_shengji_rival_often_errs_but_never_slips_where_regular_would_not():
    seen = [it for seed in "ab" for it in turns(shengji.DUPLICATE, PRESETS["two-decks"], seed)]
    errors = [(view, it) for view, it in seen if it != Regular().choose(view)]
    assert len(errors) > len(seen) / 5 and not any(Slips(view).of(it.cards) for view, it in errors)


def test_the_weakest_guandan_rival_often_errs_but_never_slips_where_regular_would_not():
    regular = guandan.DUPLICATE.game.make_bot("regular", None, None)
    seen = [it for seed in "ab" for it in turns(guandan.DUPLICATE, Rules(), seed)]
    errors = [(view, it) for view, it in seen if it != regular.choose(view)]
    assert len(errors) > len(seen) / 10 and not any(slip_of(it, Memory(view)) for view, it in errors)
    assert not any(it.combination.is_bomb for _view, it in errors if cards_of(it))


@pytest.mark.parametrize("game", GAMES)
def test_beating_a_rival_opens_the_next_in_that_game_alone(rig, game):
    rig.click("rivals", f"game:{game}", "rung:2")
    assert "Beat Snowy first" in rig.text and not rig.has("challenge")
    rig.click("rung:1", "challenge")
    rig.wait(0.1)
    assert [it.level for it in rig.tables.saved.players[1:]] == ["rung-1", "master", "rung-1"]
    assert "Go easy on me!" in rig.text
    rig.tables.sit_down(saved := played_rival_match(rig, game, 1, won=True))
    rig.career.store.save(saved)
    rig.click(rig.wait_for("next"))
    assert "I shall practise" in rig.text
    rig.click("again")
    assert "Challenge Granny Wool" in rig.text
    assert [progress(rig, it).highest_open for it in GAMES] == [1 + (it == game) for it in GAMES]


@pytest.mark.parametrize("how", ["lost", "ended early", "auto"])
def test_only_a_whole_match_won_in_person_counts(rig, how):
    saved = played_rival_match(rig, "shengji", 1, won=how != "lost", deals=1 if how == "ended early" else 3)
    saved.note_assist("auto" if how == "auto" else "hint", 0)
    rig.career.store.save(saved)
    assert not progress(rig, "shengji").beaten
    rig.tables.sit_down(saved)
    rig.click(rig.wait_for("next"))
    assert ("play all the deals yourself" in rig.text) == (how != "lost")
    rig.click("again")
    assert rig.tables.saved.players == saved.players and rig.view.deals_left == 3


def test_the_lobby_suggests_the_rival_that_fits_a_settled_rating(rig):
    def rate(counts):
        rig.career.database.write(lambda it: ledger.add_to_tallies(it, rig.career.me.id, counts))
        rig.wait(0)

    rate({"rating": 52, "rated": 29})
    assert "Next: Snowy" in rig.text
    rate({"rated": 1})
    assert "Next: Willow" in rig.text and progress(rig, "shengji").highest_open == 9
    beat(rig, "shengji", 9)
    assert progress(rig, "shengji").suggested == 10


@pytest.mark.parametrize("rung", ladder.RUNGS)
def test_the_rival_is_always_its_own_animal(rig, rung):
    for animal in CHARACTERS:
        me = rig.career.me._replace(character=animal)
        mine, rival, partner, twin = cast(ladder.match_against(SHENGJI, STANDARD, me, rung).players)
        assert rival == twin == rivals()[rung].character and len({mine, rival, partner}) == 3


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("clicks", [("auto",), ("menu", "last_deal")])
def test_a_challenger_is_warned_before_doing_what_voids_the_match(rig, game, clicks):
    rig.click("rivals", f"game:{game}", "challenge", *clicks)
    state = rig.tables.session.client.state
    assert "not count on the ladder" in rig.text and not state.auto and rig.tables.saved.match.max_deals == 3
    rig.click("yes")
    rig.wait(0)
    assert rig.tables.session.client.state.auto or rig.tables.saved.match.max_deals == 1
