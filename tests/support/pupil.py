"""Taking a lesson by clicks, as a pupil would."""

from collections.abc import Callable

from engine.cards import Cards
from engine.shengji.declaring import trump_shown
from engine.shengji.view import Phase
from game.school.lesson_room import LessonRoom, LessonState
from game.school.lessons import cards_in
from tests.support.rig import Rig

_MOST_TURNS = 200


def room_of(rig: Rig) -> LessonRoom:
    assert rig.teacher is not None
    return rig.teacher.room


def attempt(rig: Rig, cards: Cards) -> None:
    """Declare, bury or play the cards, or call one such as "AS/2". No cards is a pass."""
    if rig.view.phase is Phase.CALLING:
        rig.click(
            f"call_suit:{cards[0][1]}", f"call_rank:{cards[0][0]}", f"call_copy:{cards[0][3]}", "confirm"
        )
    elif not rig.view.is_declaring:
        rig.controller.hand.select(())
        # Long enough that a card picked again is not double-clicked.
        rig.wait(0.5)
        rig.pick(cards)
        rig.click("confirm")
    else:
        rig.click(f"declare:{trump_shown(cards)}" if cards else "pass")


def right_answer(rig: Rig) -> Cards:
    step = room_of(rig).step
    if step.avoid:
        return tuple(card for card in rig.view.hand if card not in step.avoid)[: rig.view.rules.kitty_size]
    return cards_in(step.ask[-1])


def take_lesson(rig: Rig, at_each_step: Callable[[], None] = lambda: None) -> None:
    """From wherever the lesson stands to its end, following the hints where play is free."""
    room = room_of(rig)
    rig.wait(0)
    for _turn in range(_MOST_TURNS):
        rig.wait_until(
            lambda: room.doing is LessonState.ASKING or any(map(rig.has, ("go_on", "hint", "skip", "onward")))
        )
        if room.doing is LessonState.FINISHED:
            return
        if room.doing is not LessonState.PLAYING_FREELY:
            at_each_step()
        if room.doing is LessonState.ASKING:
            attempt(rig, right_answer(rig))
        elif rig.has("confirm"):
            rig.play_hint()
        elif rig.has("pass"):
            rig.click("hint")
            attempt(rig, rig.controller.hand.selected)
        else:
            rig.click("go_on" if rig.has("go_on") else "skip")
    raise TimeoutError(f"the lesson does not end: {rig.text}")
