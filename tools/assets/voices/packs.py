"""The packs that ship, and what each one says."""

from pathlib import Path
from typing import NamedTuple

from game.guandan.school.lessons import guandan_course
from game.i18n import _, set_language
from game.niuniu.lessons import niuniu_course
from game.shengji.school.lessons import course
from game.storage.voice_packs import READERS, line_key


class Recipe(NamedTuple):
    """`voice` is one of the model's, and `script` a column of scripts.txt, or empty for the lessons."""

    voice: str
    script: str
    accent: str
    en: str
    zh: str
    speed: float = 0.9

    @property
    def language(self) -> str:
        return "en" if self.accent == "english" else "zh"

    def texts(self) -> dict[str, str]:
        if not self.script:
            set_language(self.language)
            return {line_key(line): line for line in spoken_lines()}
        lines = Path(__file__).with_name("scripts.txt").read_text("utf-8").splitlines()
        heading, *rows = [line.split(" | ") for line in lines if not line.startswith("#")]
        return {row[0]: row[heading.index(self.script)] for row in rows}


RECIPES = {
    "mandarin-man": Recipe("zm_yunxi", "mandarin", "mandarin", "Mandarin (male)", "普通话 · 男声"),
    "mandarin-woman": Recipe("zf_xiaoxiao", "mandarin", "mandarin", "Mandarin (female)", "普通话 · 女声"),
    "english": Recipe("af_heart", "english", "english", "English", "英语", 1.0),
    "sichuan": Recipe("zm_yunxi", "sichuan", "sichuan", "Sichuan", "四川话"),
    "northeast": Recipe("zm_yunjian", "northeast", "northeast", "Northeastern", "东北话"),
    "henan": Recipe("zm_yunyang", "henan", "henan", "Henan", "河南话"),
    READERS["zh"]: Recipe("zm_yunxi", "", "mandarin", "Lessons in Mandarin", "普通话课程", 1.0),
    READERS["en"]: Recipe("am_michael", "", "english", "Lessons in English", "英语课程", 1.05),
}


def spoken_lines() -> list[str]:
    """All that the ox reads aloud, in the language on screen."""
    lines = [_("That's right!")]
    for lesson in (*course(), *niuniu_course(), *guandan_course()):
        lines += [line for step in lesson.steps for line in (step.say(), step.wrong(()))]
    return [line for line in dict.fromkeys(lines) if line]
