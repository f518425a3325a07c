"""Record the README's pictures from the game itself: the lobby, each game, and an animated trick."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path

import pygame
from PIL import Image

from engine.guandan import match as guandan
from engine.guandan.actions import cards_of
from engine.niuniu.rules import Mode
from engine.shengji.deal import Deal
from engine.shengji.match import Match, Start
from engine.shengji.view import Phase
from game.guandan.plugin import GUANDAN
from game.i18n import LANGUAGES
from game.players import AGAINST_COMPUTER, Player
from game.shengji.plugin import SHENGJI
from game.storage.saved_match import SavedMatch
from tests.support.niuniu_tour import play_round, sit_at
from tests.support.positions import played_until
from tests.support.rig import Rig, scratch_rig

_IMAGES = Path(__file__).parents[2] / "docs" / "images"
_FRAME_MS = 50
_ANIMATION_SIZE = (960, 540)
# The same level plays the rehearsal and the recording, so that the trick goes the same way.
_PLAYERS = (AGAINST_COMPUTER[0], *[Player(level="regular")] * 3)


def _is_worth_showing(deal: Deal) -> bool:
    """The person, playing last, has just ruffed a set and won points for the attackers."""
    if deal.phase is not Phase.PLAYING or deal.table or not deal.tricks or len(deal.hands[0]) < 20:
        return False
    trick = deal.tricks[-1]
    lead, last = trick.plays[0].cards, trick.plays[-1]
    won = trick.winner == last.seat == 0 and deal.dealer % 2 == 1
    return won and len(lead) > 1 and trick.points >= 25 and deal.order.is_ruff(lead, last.cards)


@cache
def _before_the_trick() -> Match:
    start = Match(start=Start(("7", "7"), 1))
    for seed in range(1000):
        deal = played_until(start, lambda deal: _is_worth_showing(deal) or deal.outcome, seed).deal
        if not deal.outcome:
            break
    return played_until(start, lambda earlier: len(earlier.tricks) == len(deal.tricks) - 1, seed)


@cache
def _guandan_turn() -> guandan.Match:
    """The person holds a wild card and most of their hand, and all three others have played a long set."""

    def is_worth_showing(match: guandan.Match) -> bool:
        table, hand = match.deal.table, match.deal.hands[0]
        latest = [len(cards_of(it)) for it in table.plays[table.lead_at :][-3:]]
        return table.turn == 0 and len(hand) > 21 and "2H" in hand and latest == [5, 5, 5]

    bots = [GUANDAN.make_bot("regular", None, None)] * 4
    states = (it for seed in count() for it in islice(GUANDAN.self_play(guandan.Match(), bots, seed), 12))
    return next(filter(is_worth_showing, states))


def _picture(rig: Rig) -> Image.Image:
    return Image.frombytes("RGB", rig.surface.get_size(), pygame.image.tobytes(rig.surface, "RGB"))


def _frames(rig: Rig, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds * 1000 / _FRAME_MS)):
        rig.wait(_FRAME_MS / 1000)
        yield _picture(rig).resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS)


def _record(rig: Rig, language: str) -> None:
    rig.settle()
    _picture(rig).save(_IMAGES / f"lobby-{language}.webp", quality=88)
    rig.tables.sit_down(SavedMatch(SHENGJI, "showcase", _before_the_trick(), _PLAYERS))
    rig.settle()
    frames: list[Image.Image] = []
    while not rig.has("confirm"):
        frames += _frames(rig, 0.1)
    frames += _frames(rig, 0.8)
    rig.click("hint")
    frames += _frames(rig, 0.9)
    _picture(rig).save(_IMAGES / f"table-{language}.webp", quality=88)
    rig.click("confirm")
    frames += _frames(rig, 3.6)
    frames[0].save(
        _IMAGES / f"trick-{language}.webp",
        save_all=True,
        append_images=frames[1:],
        duration=_FRAME_MS,
        quality=75,
    )
    sit_at(rig, Mode.OPEN_BID, (*AGAINST_COMPUTER, Player(), Player()))
    play_round(rig)
    rig.wait(3)
    rig.settle()
    _picture(rig).save(_IMAGES / f"niuniu-{language}.webp", quality=88)
    rig.tables.sit_down(SavedMatch(GUANDAN, "showcase-guandan", _guandan_turn(), _PLAYERS))
    rig.wait(0)
    rig.click("sort:arrange", "hint")
    rig.wait(3)
    rig.settle()
    _picture(rig).save(_IMAGES / f"guandan-{language}.webp", quality=88)


def main() -> None:
    for language in LANGUAGES:
        with scratch_rig(language=language) as rig:
            _record(rig, language)


if __name__ == "__main__":
    main()
