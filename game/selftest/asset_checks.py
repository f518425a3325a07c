"""That everything the game ships with is there, and loads."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.games import GAMES
from game.guandan.school import puzzle_lessons as guandan_puzzles
from game.guandan.school.lessons import guandan_course
from game.i18n import _, set_language
from game.niuniu.lessons import niuniu_course
from game.resources import ASSETS
from game.school.lessons import glossary
from game.selftest.fault import Fault, expect
from game.settings import Settings
from game.shengji.school import puzzle_lessons as shengji_puzzles
from game.shengji.school.lessons import course
from game.sound.effects import CUES, open_speaker
from game.sound.speech import Speech
from game.sound.voice import usual_words
from game.storage.voice_packs import CHOICES, READERS, own_folder, own_packs, shipped_pack
from game.ui.kit import fonts, text


def pictures() -> str:
    names = (ASSETS / "art" / "index.txt").read_text("utf-8").split()
    for name in names:
        try:
            blank = not pygame.image.load(ASSETS / "art" / name).get_bounding_rect()
        except pygame.error as error:
            raise Fault(f"{name}: {error}") from error
        if blank:
            raise Fault(f"{name} is blank")
    return f"{len(names)} loaded"


def sounds() -> str:
    if open_speaker(Settings()) is None:
        raise Fault("the mixer does not start")
    return f"{len(CUES)} loaded"


def voices() -> str:
    open_speaker(Settings())
    speech, count = Speech(Settings()), 0
    for name in (*CHOICES, *READERS.values()):
        pack = shipped_pack(name)
        if len(pack.clips) < len(usual_words(GAMES)):
            raise Fault(f"{name} lacks some of its clips")
        for clip in (clip for variants in pack.clips.values() for clip in variants):
            count += 1
            if not speech.length_of(clip.path, own=False):
                raise Fault(f"{name}/{clip.path.name} cannot be played")
    with TemporaryDirectory() as home:
        (folder := own_folder(Path(home)) / "家里人").mkdir(parents=True)
        shutil.copy(ASSETS / "sounds" / "kitty.wav", folder / "ruff.wav")
        (family,), _troubles = own_packs(Path(home))
        expect(
            speech.length_of(family.clips["ruff"][0].path, own=True), "a family's recording cannot be played"
        )
    return f"{count} clips and a family's recording decoded"


def words() -> str:
    for face in fonts.FACES:
        if not text.rendered("铁牛", face, 20, "#ffffff").get_bounding_rect():
            raise Fault(f"the {face} font draws nothing")
    if any("latin" not in fonts.runs("\u0141", face)[0].path for face in fonts.FACES):
        raise Fault("the Latin fonts cannot be read")
    set_language("zh")
    if _("Settings").isascii():
        raise Fault("the Chinese translation is empty")
    return f"{len(fonts.FACES)} fonts and the Chinese translation loaded"


def lessons() -> str:
    courses = course(), guandan_course(), niuniu_course()
    expect(all(courses) and glossary(), "the lessons are missing")
    puzzles = [*shengji_puzzles.filed_puzzles(), *guandan_puzzles.filed_puzzles()]
    return f"{sum(map(len, courses))} lessons and {len(puzzles)} puzzles read"
