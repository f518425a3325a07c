"""Who speaks with which voice, and when. Only one clip sounds at a time."""

import random
from functools import cache
from pathlib import Path
from typing import Protocol

from game.i18n import language
from game.looks import WOMEN
from game.plugin import Games
from game.settings import Settings
from game.storage.troubles import Trouble
from game.storage.voice_packs import CHOICES, READERS, Clip, Pack, line_key, own_packs, shipped_pack
from game.words.phrases import phrase_words

# A call that has waited longer no longer fits what is on the table.
_STALE_SECONDS = 1.2
_shipped = cache(shipped_pack)


def usual_words(games: Games) -> dict[str, str]:
    """Every call, with what its bubble says when no voice in the language on screen says it."""
    return {call: words for game in games.values() for call, words in game.calls().items()} | phrase_words()


class SpeechPlayer(Protocol):
    def is_decoded(self, path: Path, *, own: bool) -> bool:
        """Asking starts the decoding, which would take most of a frame, on another thread."""

    def length_of(self, path: Path, *, own: bool) -> float | None:
        """In seconds, or None if the clip cannot be played. `own` is for a family's recording."""

    def play(self, path: Path, *, own: bool) -> None:
        """In place of whatever is sounding."""

    def stop(self) -> None: ...


class Voice:
    """`speech_player` is None while there is no sound. A `seat` is counted from the first person's."""

    def __init__(self, settings: Settings, home: Path, games: Games) -> None:
        self._settings, self._home, self._games = settings, home, games
        self.speech_player: SpeechPlayer | None = None
        self._own: tuple[list[Pack], list[Trouble]] | None = None
        self._chance = random.Random(0)
        self._last: dict[str, Clip] = {}
        self._now = self._busy_until = 0.0
        self._waiting: tuple[Pack, Clip, float] | None = None
        self._decoding: tuple[Pack, Clip] | None = None

    def words_for(self, call: str) -> str:
        return usual_words(self._games)[call]

    def look_again(self) -> None:
        self._own = None

    @property
    def own(self) -> tuple[list[Pack], list[Trouble]]:
        self._own = self._own or own_packs(self._home)
        return self._own

    @property
    def packs(self) -> list[Pack]:
        return [*map(_shipped, CHOICES), *self.own[0]]

    def unplayable(self, pack: Pack) -> list[Path]:
        clips = (clip for variants in pack.clips.values() for clip in variants)
        return [*pack.strays, *(clip.path for clip in clips if not self._is_sound(pack, clip))]

    def _is_sound(self, pack: Pack, clip: Clip) -> bool:
        """The self-test vouches for the clips that ship."""
        player = self.speech_player
        return player is None or not pack.is_own or player.length_of(clip.path, own=True) is not None

    def _candidates(self, name: str, character: str) -> list[Pack]:
        """The named pack, if there is one, and the usual one that it falls back on."""
        among = [_shipped(name)] if name in CHOICES else self.own[0] if name else []
        chosen = [pack for pack in among if pack.id == name]
        english = (chosen[0].language if chosen else language()) == "en"
        return [*chosen, _shipped("english" if english else CHOICES[character in WOMEN])]

    def _pick(self, name: str, call: str, character: str) -> tuple[Pack, Clip] | None:
        for pack in self._candidates(name, character):
            if sound := [clip for clip in pack.clips.get(call, ()) if self._is_sound(pack, clip)]:
                self._last[call] = self._chance.choice(
                    [it for it in sound if it != self._last.get(call)] or sound
                )
                return pack, self._last[call]
        return None

    def call(self, call: str, seat: int, character: str) -> str:
        """Say it now, or as soon as the last speaker has finished. Returns the words for its bubble."""
        picked = self._pick(self._settings.seat_voices.get(seat) or self._settings.voice, call, character)
        if picked is None:
            return self.words_for(call)
        self._waiting = *picked, self._now + _STALE_SECONDS
        self.advance(0)
        pack, clip = picked
        return clip.text if clip.text and pack.language == language() else self.words_for(call)

    def preview(self, name: str, character: str) -> str:
        """Returns the words that are said."""
        recorded = list(self._candidates(name, character)[0].clips) or ["ruff"]
        call = self._chance.choice(
            [it for it in ("ruff", "well-played", "kitty", "hello") if it in recorded] or recorded
        )
        picked = self._pick(name, call, character)
        if picked:
            self._waiting = self._decoding = None
            self._begin(*picked)
        return (picked and picked[1].text) or self.words_for(call)

    def _reading(self, words: str) -> tuple[Pack, Clip] | None:
        pack = _shipped(READERS[language()])
        return next(((pack, clip) for clip in pack.clips.get(line_key(words.split("\n")[-1]), ())), None)

    def can_read(self, words: str) -> bool:
        return (
            self.speech_player is not None
            and self._settings.voice_volume > 0
            and self._reading(words) is not None
        )

    def read(self, words: str, *, asked: bool = False) -> None:
        """A line of a lesson, in place of whatever is being said."""
        self.stop_speaking()
        if (asked or self._settings.read_lessons) and (reading := self._reading(words)):
            self._begin(*reading)

    def stop_speaking(self) -> None:
        if self.speech_player and self._busy_until > self._now:
            self.speech_player.stop()
        self._waiting, self._decoding, self._busy_until = None, None, 0.0

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._waiting and not self._decoding and self._now >= self._busy_until:
            pack, clip, stale_at = self._waiting
            self._waiting, self._decoding = None, (pack, clip) if self._now <= stale_at else None
        if self._decoding:
            pack, clip = self._decoding
            if self.speech_player is None or self.speech_player.is_decoded(clip.path, own=pack.is_own):
                self._decoding = None
                self._begin(pack, clip)

    def _begin(self, pack: Pack, clip: Clip) -> None:
        if (
            self.speech_player
            and self._settings.voice_volume
            and (length := self.speech_player.length_of(clip.path, own=pack.is_own))
        ):
            self.speech_player.play(clip.path, own=pack.is_own)
            self._busy_until = self._now + length
