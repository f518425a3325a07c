import pytest
from msgspec.structs import replace

from engine.bots import make_bot
from engine.shengji.bots.memory import Memory
from engine.shengji.bots.players import Regular
from engine.shengji.match import view_of
from engine.shengji.view import Phase, Played, Trick
from tests.support.helpers import cards
from tests.support.positions import played_until, stacked

NO_SPADES = " ".join(f"{rank}{suit} " * 2 for rank in "5689TJQK" for suit in "CD") + "5H 6H 8H 9H TH JH QH KH"


def choice(match):
    return make_bot("regular").choose(view_of(match, match.deal.turn))


def test_it_feeds_points_to_a_partner_who_has_won():
    hands = {0: "6S", 1: "AS", 2: "8S", 3: "KS 9S 6S"}
    picked = choice(stacked(hands, plays=("6S", "AS", "8S")))
    assert picked.cards[0] in ("KS", "TS", "5S")


def test_it_gives_no_points_to_a_lost_trick():
    picked = choice(stacked({0: "AS", 1: "6S", 2: "8S", 3: "KS 9S 6S"}, plays=("AS", "6S", "8S")))
    assert picked.cards[0][0] not in "5TK"


def test_it_ruffs_the_opponents_points_but_not_its_partners_winner():
    (ruff,) = choice(stacked({0: "AS", 1: "6S", 2: "KS", 3: NO_SPADES}, plays=("AS", "6S", "KS"))).cards
    (gift,) = choice(stacked({0: "6S", 1: "AS", 2: "8S", 3: NO_SPADES}, plays=("6S", "AS", "8S"))).cards
    assert ruff[1] == "H" and gift[1] != "H" and gift[0] in "5TK"


def test_it_considers_only_throws_that_should_stand():
    view = view_of(stacked({0: "AS AS AS AS KS KS KS KS 5S", 1: "5S 5S 5S"}), 0)
    throws = [each.cards for each in Regular().candidates(view) if len(set(each.cards)) > 1]
    assert cards("AS AS AS AS KS KS KS KS") in throws
    assert not any("5S" in throw for throw in throws)


def test_it_buries_no_trumps():
    match = played_until(stacked({}), lambda deal: deal.phase is Phase.BURYING)
    assert not any(map(match.deal.order.is_trump, choice(match).cards))


@pytest.mark.parametrize(("recall", "aces_out", "knows_void"), [(None, 0, True), (0, 4, False)])
def test_memory_counts_cards_and_voids_as_far_back_as_it_recalls(recall, aces_out, knows_void):
    match = stacked({0: "AS AS AS AS", 3: NO_SPADES}, plays=("AS AS AS AS",))
    memory = Memory(view_of(played_until(match, lambda deal: deal.tricks), 1), recall)
    assert (memory.unseen["AS"], (3, "S") in memory.void) == (aces_out, knows_void)


def test_it_does_not_throw_trumps_that_only_its_partner_can_follow():
    hands = ["5H BJ BJ LJ 7H 6S", "6C 8C 9C JC QC 6D", "6H 8H 9H JH QH 8D", "6C 8C 9C JC QC 9D"]
    view = view_of(played_until(stacked({}), lambda deal: deal.turn == 0), 0)
    drawn = Trick(tuple(Played(seat, (hand.split()[0],)) for seat, hand in enumerate(hands)), 0)
    view = replace(view, hand=cards("BJ BJ BJ BJ LJ LJ LJ LJ 7H 6S"), tricks=(drawn,), hand_sizes=(10,) * 4)
    assert make_bot("regular").choose(view).cards == ("6S",)
