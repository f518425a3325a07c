import json
import math
import random
import shutil
import time
import wave
from array import array
from itertools import pairwise
from threading import get_ident

import numpy as np
import pygame
import pytest

from engine.niuniu.rules import Mode
from game.games import GAMES
from game.i18n import set_language
from game.niuniu.lessons import niuniu_course
from game.players import Player
from game.settings import Settings
from game.shengji.school.lessons import course
from game.sound.effects import open_speaker
from game.sound.speech import Speech, _load
from game.sound.voice import usual_words
from game.storage.voice_packs import CHOICES, READERS, REGIONAL, SHIPPED, line_key, own_packs, shipped_pack
from tests.support.helpers import SAMPLES, sit
from tests.support.niuniu_tour import play_round, scene_of, sit_at
from tests.support.positions import stacked
from tests.support.rig import Rig
from tools.assets.voices.packs import spoken_lines


@pytest.fixture
def speech():
    open_speaker(Settings())
    yield Speech(Settings())
    pygame.mixer.quit()


def said(rig):
    return [f"{path.parent.name}/{path.stem.removesuffix('-2')}" for path in rig.speech_player.played]


def record(path, level=0.5, silence=0.0):
    tone = array(
        "h", [0] * int(16000 * silence) + [int(32767 * level * math.sin(at / 5)) for at in range(8000)]
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(tone.tobytes())


def test_every_pack_has_every_call_and_the_regional_ones_their_own_words():
    packs = {name: shipped_pack(name) for name in CHOICES}
    for pack in packs.values():
        assert set(pack.clips) == set(usual_words(GAMES)) and not pack.strays
        assert all(len(pack.clips[call]) > 1 for call in ("ruff", "pair", "trumps"))
    texts = [
        {clip.text for clips in packs[name].clips.values() for clip in clips}
        for name in (CHOICES[0], *REGIONAL)
    ]
    assert len(set.union(*texts)) == sum(map(len, texts))
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 7_500_000


@pytest.mark.parametrize("language", READERS)
def test_every_line_of_every_lesson_has_its_reading(language):
    set_language(language)
    assert set(shipped_pack(READERS[language]).clips) == set(map(line_key, spoken_lines()))


def test_the_clips_are_about_equally_loud_and_do_not_clip(speech):
    paths, levels = random.Random(0).sample(sorted(SHIPPED.rglob("*.ogg")), 50), []
    for path in paths:
        samples = np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16)[::2] / 2**15
        windows = np.sqrt((samples[: samples.size // 882 * 882].reshape(-1, 882) ** 2).mean(axis=1))
        levels.append(np.sqrt((windows[windows > windows.max() / 10] ** 2).mean()))
        assert np.abs(samples).max() < 0.9
    assert 20 * math.log10(max(levels) / min(levels)) < 3


def test_each_seat_speaks_with_its_pack_and_its_bubble_shows_the_words(rig):
    set_language("zh")
    rig.settings.voice, rig.settings.seat_voices = "henan", {0: "sichuan"}
    sit(rig, stacked({0: "AS AS AS"}))
    rig.pick(["AS"] * 3)
    rig.click("confirm")
    assert said(rig) == ["sichuan/triple"] and "三个哈！" in rig.text
    set_language("en")
    rig.click("say", "say:well-played")
    assert "Well played!" in rig.text
    rig.wait_until(lambda: "henan/thanks" in said(rig))


def test_the_usual_voices_follow_the_language_and_the_character(rig):
    for language, character in (("zh", "ox"), ("zh", "rabbit"), ("en", "ox")):
        set_language(language)
        rig.services.voice.call("quad", 1, character)
        rig.wait(2)
    assert said(rig) == ["mandarin-man/quad", "mandarin-woman/quad", "english/quad"]


def test_speech_never_piles_up_and_a_variant_is_not_repeated(rig):
    voice = rig.services.voice
    for call in ("ruff", "pair", "triple", "quad"):
        voice.call(call, 0, "ox")
    assert said(rig) == ["english/ruff"]
    for _ in range(20):
        voice.advance(0.25)
    assert said(rig) == ["english/ruff", "english/quad"]
    for _ in range(6):
        voice.call("ruff", 0, "ox")
        voice.advance(2)
    assert all(first != second for first, second in pairwise(rig.speech_player.played[2:]))


def test_a_niuniu_hand_is_called_only_as_it_is_shown(rig):
    sit_at(rig, Mode.ROTATING, (Player("person"), Player(), Player()))
    show_ages, play = [], rig.speech_player.play
    rig.speech_player.play = lambda path, own: (
        play(path, own=own),
        show_ages.append(scene_of(rig).controller.playback),
    )
    play_round(rig)
    assert said(rig)[:3] == ["english/bull4", "english/bullbull", "english/bull7"]
    assert all(show.reveal_age(seat) >= 0 for show, seat in zip(show_ages, (1, 2, 0), strict=False))


@pytest.mark.parametrize("lesson", [course()[0], niuniu_course()[0]], ids=["shengji", "niuniu"])
def test_the_ox_reads_each_step_again_on_request_and_stops_on_leaving(rig, lesson):
    rig.tables.start_lesson(lesson)
    rig.click(rig.wait_for("read_again"), "go_on")
    rig.wait_until(lambda: len(rig.speech_player.played) == 3)
    assert [path.stem for path in rig.speech_player.played] == [
        line_key(lesson.steps[at].say()) for at in (0, 0, 1)
    ]
    rig.nav.show_lobby()
    assert not rig.speech_player.speaking
    rig.settings.read_lessons = False
    rig.tables.start_lesson(lesson)
    rig.wait_for("go_on")
    assert len(rig.speech_player.played) == 3


def test_settings_preview_a_pack_and_keep_the_choice_for_the_table_or_a_seat(rig, tmp_path):
    rig.click("settings", "tab:voices", "voice:sichuan", "whose:2", "voice:english")
    assert [name.split("/")[0] for name in said(rig)] == ["sichuan", "english"]
    assert "synthesized" in rig.text and "no native speaker" in rig.text
    settings = Rig(tmp_path, pixels=False).manager.services.settings
    assert (settings.voice, settings.seat_voices) == ("sichuan", {2: "english"})


def test_a_family_fills_the_template_and_what_is_missing_or_bad_falls_back(rig, speech):
    set_language("zh")
    rig.click("settings", "tab:voices", "own_voices")
    (folder,) = rig.folders_shown
    assert "毙了.mp3" in (folder / "录音说明.txt").read_text("utf-8-sig")
    manifest = json.loads((folder / "voice.json").read_bytes())
    manifest["clips"]["ruff"] = "奶奶毙了你！{0}"
    (folder / "voice.json").write_text(json.dumps(manifest, ensure_ascii=False), "utf-16")
    record(folder / "毙了.WAV")
    record(folder / "Triple (2).wav.wav")
    shutil.copy(SAMPLES / "tone.mp3", folder / "拖拉机！.mp3")
    shutil.copy(SHIPPED / "henan" / "hello.ogg", folder / "hello.ogg")
    (folder / "一对.mp3").write_bytes(b"not a sound")
    (folder / "炸弹.m4a").touch()
    voice, played = rig.services.voice, []
    voice.speech_player, speech.play = speech, lambda path, own: played.append(path)
    speech.is_decoded = lambda path, own: True
    rig.send(pygame.WINDOWFOCUSGAINED)
    assert "录音说明" in rig.text.replace(" ", "")
    rig.click("close")
    rig.click(f"voice:own/{folder.name}")
    assert "一对.mp3" in rig.text and "炸弹.m4a" in rig.text
    for call in ("ruff", "triple", "tractor", "hello", "pair", "quad"):
        voice.advance(9)
        assert (voice.call(call, 0, "ox") == "奶奶毙了你！{0}") == (call == "ruff")
    assert [path.parent.name for path in played[-6:]] == [folder.name] * 4 + ["mandarin-man"] * 2


def test_a_call_is_decoded_off_the_windows_thread_and_then_heard(rig, speech, monkeypatch):
    threads, decode, voice = [], pygame.mixer.Sound, rig.services.voice
    monkeypatch.setattr(pygame.mixer, "Sound", lambda file: threads.append(get_ident()) or decode(file))
    voice.speech_player = speech
    _load.cache_clear()
    voice.call("quad", 0, "ox")
    for _ in range(2000):
        voice.advance(0)
        if pygame.mixer.Channel(0).get_busy():
            break
        time.sleep(0.005)
    assert pygame.mixer.Channel(0).get_busy() and threads and get_ident() not in threads


def test_a_call_that_is_being_decoded_keeps_its_turn(rig):
    rig.speech_player.is_decoded = lambda path, own: False
    for call in ("ruff", "well-played"):
        rig.services.voice.call(call, 0, "ox")
    del rig.speech_player.is_decoded
    rig.wait(0.1)
    rig.wait(1.05)
    assert said(rig) == ["english/ruff", "english/well-played"]


def test_a_home_recording_is_trimmed_and_brought_to_the_same_loudness(speech, tmp_path):
    peaks = []
    for level in (0.02, 0.99):
        record(path := tmp_path / f"{level}.wav", level, silence=3)
        assert speech.length_of(path, own=True) < 0.7
        speech.play(path, own=True)
        peaks.append(max(array("h", pygame.mixer.Channel(0).get_sound().get_raw())))
    assert peaks[0] == pytest.approx(peaks[1], rel=0.1)
    record(tmp_path / "silent.wav", 0)
    assert speech.length_of(tmp_path / "silent.wav", own=True) is None


def test_a_broken_pack_is_named_skipped_and_left_alone(tmp_path):
    record(tmp_path / "voices" / "爷爷" / "ruff.wav")
    (tmp_path / "voices" / "爷爷" / "voice.json").write_text('{"format": "tieniu-voice", "vers')
    Rig(tmp_path, pixels=False).manager.services.preferences.change("voice", "own/爷爷")
    rig = Rig(tmp_path, pixels=False)
    assert "爷爷" in rig.text.replace(" ", "") and "skipped" in rig.text
    rig.services.voice.call("ruff", 0, "ox")
    rig.click("close", "settings", "tab:voices")
    assert said(rig) == ["english/ruff"] and "爷爷" in rig.text and not rig.has("voice:own/爷爷")
    assert (tmp_path / "voices" / "爷爷" / "voice.json").exists()


def test_a_version_1_pack_opens_whole(tmp_path):
    (folder := tmp_path / "voices" / "爷爷").mkdir(parents=True)
    shutil.copy(SAMPLES / "voice-v1.json", folder / "voice.json")
    for name in ("ruff.mp3", "ruff-2.mp3"):
        shutil.copy(SAMPLES / "tone.mp3", folder / name)
    (pack,), troubles = own_packs(tmp_path)
    assert not troubles and pack.language == "zh"
    assert {clip.text for clip in pack.clips["ruff"]} == {"杀咯！", "不好意思，我杀咯！"}
