"""Guandan's screens, and working its table by clicks."""

from collections.abc import Iterator

from engine.guandan.bots.players import Regular
from engine.guandan.match import Match, begin_deal, numbered_shuffle
from engine.guandan.rules import Rules
from game.guandan.plugin import GUANDAN
from game.guandan.school.lessons import guandan_course
from game.players import Player
from game.school.lesson_room import LessonState
from game.storage.saved_match import SavedMatch, fresh_id
from tests.support.guandan import after, match_with
from tests.support.rig import Rig

COMPUTER = Player(level="regular")
# Wild cards, a straight flush, a bomb of six, and pairs that a wild card makes into either full house.
HAND = "2H 2H 2S BJ AS AD KC KH QD JD TC TH 9S 9D 9C 9H 9S 9D 8S 7S 6S 5S 5D 4C 4D 3C 3D"
# Fifteen ranks, with the wild card apart: the most columns that there can be.
WIDE_HAND = "2H 2S BJ LJ AS KC QD JD TC TH TC TH TS TS TD TD 9S 8S 7S 6S 5S 4C 4D 3C 3D 3H 3S"


def sit(rig, match, players=None):
    players = players or (rig.career.me.player, *(COMPUTER,) * 3)
    rig.tables.sit_down(
        saved := SavedMatch(GUANDAN, fresh_id(), match, players, planned_deals=match.max_deals)
    )
    rig.wait(0)
    return saved


def controller_of(rig):
    return rig.tables.session.table.controller


def click_card(rig, slot):
    box = rig.tables.session.table.hand.places[slot]
    rig.hesitate()
    rig.click_at((box.cx, box.y + 12))


def pick(rig, cards):
    """Click until just these cards are chosen."""
    hand = controller_of(rig).hand
    wanted = hand.slots_for(cards.split() if isinstance(cards, str) else cards)
    for _click in range(40):
        if not (wrong := hand.chosen ^ wanted):
            return
        controller_of(rig).now += 3
        rig.wait(0)
        click_card(rig, min(wrong))
    raise AssertionError(f"cannot choose {cards}")


def play_hint(rig):
    rig.click("hint")
    rig.click("confirm" if controller_of(rig).hand.chosen else "pass")


def answer(rig: Rig) -> None:
    cards = (room := rig.tables.session.room).step.ask[0]
    if cards in ("pass", ""):
        rig.click("pass")
        return
    controller_of(rig).hand.select(room.scripted_action(cards).cards)
    rig.wait(0)
    rig.click("confirm")
    rig.click(*filter(rig.has, ["reading:0"]))


def take_lesson(rig, at_each_step=lambda: None):
    room = rig.tables.session.room
    while room.doing is not LessonState.FINISHED:
        rig.wait_until(
            lambda: room.doing is LessonState.ASKING or any(map(rig.has, ("go_on", "hint", "onward")))
        )
        if room.doing in (LessonState.ASKING, LessonState.SPEAKING):
            at_each_step()
        if room.doing is LessonState.ASKING:
            answer(rig)
            assert room.tried is None
        elif rig.has("go_on"):
            rig.click("go_on")
        elif rig.has("hint"):
            play_hint(rig)
        rig.wait(0)


def finished(match: Match, deals: int = 1) -> Match:
    for _deal in range(deals):
        match = GUANDAN.play_deal(
            GUANDAN.next_deal(match, 3) if match.deal.is_over else match, [Regular()] * 4
        )
    return match


def long_trick(count):
    """One finished trick of so many pairs, each a rank higher."""
    pairs = [f"{rank}S {rank}C" for rank in "3456789TJQKA2"[:count]]
    return after(match_with({seat: " ".join(pairs[seat::4]) for seat in range(4)}), *pairs, *["pass"] * 3)


def unopposed():
    """Seats 0 and 2 go out a card at a time, and the others keep all theirs."""
    match = match_with({})
    while not match.deal.is_over:
        deal = match.deal
        match = after(match, "pass" if deal.table.top else deal.hands[deal.table.turn][0])
    return match


def _lobby(rig: Rig) -> None:
    rig.nav.show_lobby()
    rig.wait(0)


def _hand(rig: Rig) -> Iterator[str]:
    _lobby(rig)
    rig.click("choose", "game:guandan", "play")
    yield "guandan-introduction"
    sit(rig, match_with({0: HAND}))
    yield "guandan-lead"
    rig.click("sort:arrange")
    yield "guandan-arranged"
    rig.click("sort:by_rank", "sort:S")
    yield "guandan-flush"
    pick(rig, "2H 2H 4C 4D 3C 3D")
    rig.click("confirm")
    yield "guandan-reading"
    rig.click("close")
    pick(rig, "4C 4D 3C 3D")
    rig.click("confirm", "counter")
    yield "guandan-refused"
    rig.click("menu")
    yield "guandan-menu"
    rig.click("rules")
    for page in range(4):
        yield f"guandan-rules-{page}"
        rig.nav.top.scroll(1)
    sit(rig, match_with({0: WIDE_HAND}))
    yield "guandan-wide-hand"


def _tricks(rig: Rig) -> Iterator[str]:
    hands = {
        0: "3C 3D 4C 4D 5C 5D",
        1: "6C 6D 7C 7D 8C 8D",
        2: "9C 9D TC TD JC JD",
        3: "QS QS QH QH QC QC QD QD 2H 2H",
    }
    moves = list(hands.values())
    sit(rig, after(match_with(hands), *moves))
    yield "guandan-must-pass"
    sit(rig, after(match_with(hands), *moves[:3], "pass"))
    yield "guandan-partner-on-top"
    for count in (3, 7, 13):
        sit(rig, long_trick(count))
        rig.click("history")
        yield f"guandan-trick-of-{count}"
        rig.click("close")
    rig.click("counter")
    sit(rig, match_with({0: HAND}, (1, 3), ("2", "5")))
    yield "guandan-tribute"
    match = after(match_with({0: HAND, 1: "BJ", 3: "LJ"}, (0, 2), ("A", "K")), "BJ", "LJ")
    sit(rig, match)
    yield "guandan-return"
    pick(rig, "3C")
    rig.click("confirm")
    rig.wait_until(lambda: controller_of(rig).view.phase == "playing")
    yield "guandan-returned"
    rig.wait_for("hint")
    rig.wait(3)
    yield "guandan-count-and-tribute"
    sit(rig, match_with({1: "BJ", 3: "BJ"}, (0, 2), ("5", "2")))
    yield "guandan-resisted"
    sit(rig, match_with({0: HAND}), (Player("person"),) * 4)
    yield "guandan-covered"


def _endings(rig: Rig) -> Iterator[str]:
    match = begin_deal(Match(), numbered_shuffle(553))
    for state in GUANDAN.history(finished(match)):
        if state.deal.table.out and state.deal.table.top is None:
            sit(rig, state)
            yield "guandan-out"
            break
    rig.click("finish")
    rig.wait_for("next")
    yield "guandan-result"
    rig.click("history")
    yield "guandan-earlier-tricks"
    rig.click("close")
    rig.click("review", "close", "open_hands")
    for _step in range(6):
        rig.click("step:right")
    yield "guandan-replay"
    rig.click("leave", "end_match", "yes")
    yield "guandan-ending"
    sit(rig, finished(match_with({}, (1, 0, 2, 3), ("Q", "A"), rules=Rules(ace_tries=3))))
    yield "guandan-result-at-ace"
    sit(rig, unopposed())
    yield "guandan-result-unopposed"
    rig.click("history")
    yield "guandan-many-tricks"
    sit(rig, finished(match, 3), (Player("person", "Sam"), Player("person"), COMPUTER, COMPUTER))
    yield "guandan-result-shared"
    rig.click("score_sheet")
    yield "guandan-score-sheet"
    _lobby(rig)
    rig.click("past")
    yield "guandan-history"
    rig.nav.open(
        rig.services.screens["guandan"].record_sheet(
            SavedMatch(GUANDAN, "x", finished(match, 3), (COMPUTER,) * 4), None
        )
    )
    yield "guandan-record"
    _lobby(rig)
    rig.click("me", "tab:guandan")
    yield "guandan-career"


def _school(rig: Rig) -> Iterator[str]:
    _lobby(rig)
    yield "guandan-lobby"
    rig.click("events", "game:guandan")
    yield "guandan-events"
    rig.click("back", "choose", "game:guandan", "setup")
    yield "guandan-setup"
    rig.click("learn")
    yield "guandan-school"
    for number in (1, 6, 8):
        rig.tables.start_lesson(guandan_course()[number])
        rig.wait_until(lambda: rig.tables.session.room.doing is LessonState.ASKING)
        yield f"guandan-lesson-{number}"
    rig.tables.start_lesson(guandan_course()[-1])
    rig.wait(0)
    yield "guandan-guided-start"
    rig.click("go_on")
    rig.wait(1)
    yield "guandan-guided"


def guandan_screens(rig: Rig) -> Iterator[str]:
    for part in (_hand, _tricks, _endings, _school):
        yield from part(rig)
