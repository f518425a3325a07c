"""Chinese text as syllables with pitch contours, in Mandarin or an imitation of a regional accent.

A contour is on the usual scale from 1, low, to 5, high. The regional values are those commonly given for
Chengdu, Shenyang and Zhengzhou. Each accent also changes some sounds, and regroups the old entering tone.
"""

import re
from typing import NamedTuple

import jieba
from pypinyin import Style, lazy_pinyin

Contour = tuple[float, ...]
NEUTRAL = 5
_READINGS = {
    **{"调": "diao4", "咯": "lo5", "噻": "sai1", "恁": "nen3", "呗": "bei5", "啦": "la5", "嘛": "ma5"},
    **{"豁": "huo4", "哦": "o3", "咦": "yi2", "片": "pian4", "杠": "gang4", "还": "hai2", "将": "jiang1"},
    **{
        "都": "dou1",
        "啊": "a5",
        "呀": "ya5",
        "只": "zhi3",
        "种": "zhong3",
        "长": "chang2",
        "哈": "ha5",
        "咱": "zan2",
    },
}
_PHRASES = {
    **{"打得": "da3 de5", "大得": "da4 de5", "赢得": "ying2 de5", "输得": "shu1 de5", "抢得": "qiang3 de5"},
    **{
        "你得跟": "ni3 dei3 gen1",
        "就得": "jiu4 dei3",
        "都得": "dou1 dei3",
        "得劲": "dei3 jin4",
        "也得": "ye3 dei3",
    },
    **{
        "巴适得": "ba1 shi4 de5",
        "对子": "dui4 zi5",
        "谢谢": "xie4 xie5",
        "凑合": "cou4 he5",
        "寻思": "xun2 si5",
    },
    **{
        "我们": "wo3 men5",
        "咱们": "zan2 men5",
        "排场": "pai2 chang5",
        "收拾": "shou1 shi5",
        "大发": "da4 fa5",
    },
    **{"数一数": "shu3 yi5 shu3", "想一想": "xiang3 yi5 xiang3", "一哈": "yi1 ha4", "乖乖": "guai1 guai5"},
    **{"断得": "duan4 de5", "管得": "guan3 de5", "张得出": "zhang1 dei3 chu1", "甩得": "shuai3 de5"},
    **{
        "牌得收": "pai2 dei3 shou1",
        "升得": "sheng1 de5",
        "利得": "li4 de5",
        "只数": "zhi3 shu3",
        "那一行": "na4 yi4 hang2",
    },
    **{"赢不了": "ying2 bu5 liao3", "得了。": "de5 liao3", "对不起": "dui4 bu5 qi3", "不中": "bu4 zhong1"},
}
_ENTERING = "一七八不黑出莫得适杀吃局没别急"


class Accent(NamedTuple):
    """`entering` is the tone that the old entering tone has joined. `sounds` rewrites toneless pinyin."""

    tones: tuple[Contour, Contour, Contour, Contour]
    entering: int = 0
    sounds: tuple[tuple[str, str], ...] = ()
    readings: dict[str, str] = {}  # noqa: RUF012 (never changed)


ACCENTS = {
    "mandarin": Accent(((5, 5), (2.8, 2.8, 5), (2.2, 0.9, 1.1, 2.8), (5.3, 4.2, 1))),
    "sichuan": Accent(
        ((4, 5), (2.4, 1), (5, 4.6, 3), (2, 1, 3)),
        2,
        ((r"^([zcs])h", r"\1"), (r"ing$", "in"), (r"(?<![bpmf])eng$", "en")),
        {"我": "wo3", "六": "lu2", "咯": "lo5", "黑": "he2", "哈": "ha3", "没": "mei2"},
    ),
    "northeast": Accent(
        ((3, 3), (3, 3, 5), (2, 1, 1, 3), (5, 4.4, 3)),
        0,
        ((r"^([bpmf])o$", r"\1e"), (r"^ran", "yan"), (r"^sh(?=a$|ou)", "s")),
        {"别": "bie4", "还": "hai2", "这": "zhei4", "寻": "xin2"},
    ),
    "henan": Accent(
        ((2, 2.4, 4), (4.2, 2), (5, 5, 4), (3.2, 1, 1.6)),
        1,
        (),
        {"黑": "he1", "没": "mou1", "六": "liu4", "的": "li5", "别": "bie2", "局": "ju2"},
    ),
}


class Syllable(NamedTuple):
    """`after` is the space or punctuation that follows it."""

    sound: str
    tone: int
    after: str
    contour: Contour = ()


def pinyin_of(text: str) -> list[str]:
    """With tone numbers, one for each character. Anything else stands for itself."""
    readings = lazy_pinyin(text, Style.TONE3, neutral_tone_with_five=True, errors=list)
    readings = [_READINGS.get(char, reading) for char, reading in zip(text, readings, strict=True)]
    for phrase, said in _PHRASES.items():
        for found in re.finditer(phrase, text):
            readings[found.start() : found.start() + len(said.split())] = said.split()
    return readings


def is_hanzi(char: str) -> bool:
    return "\u4e00" <= char <= "\u9fff"


def _in_context(text: str, at: int, tones: list[int]) -> int:
    """一 and 不 change with the tone after them, unless 一 is a number by itself."""
    following = tones[at + 1] if at + 1 < len(text) else 0
    if text[at] == "不" and tones[at] != NEUTRAL:
        return 2 if following == 4 else 4
    if text[at] == "一" and tones[at] != NEUTRAL:
        counted = not following or text[at - 1 : at] in ("第", "牛", "十") or text[at + 1] in "到百"
        return 1 if counted else 2 if following in (4, NEUTRAL) else 4
    return tones[at]


def syllables_of(text: str, accent_name: str) -> list[Syllable]:
    accent = ACCENTS[accent_name]
    readings = [accent.readings.get(char, it) for char, it in zip(text, pinyin_of(text), strict=True)]
    tones = [int(it[-1]) if is_hanzi(char) else 0 for char, it in zip(text, readings, strict=True)]
    word_ends = {end for _word, _start, end in jieba.tokenize(text)}
    marks = {"，": ", ", "、": ", ", "：": ", ", "；": ", ", "（": ", ", "。": ". ", "！": "! ", "？": "? "}
    spoken = []
    for at, char in enumerate(text):
        if is_hanzi(char):
            sound, tone = readings[at][:-1], tones[at]
            if not accent.entering:
                tone = _in_context(text, at, tones)
            elif char in _ENTERING and char not in accent.readings and tone != NEUTRAL:
                tone = accent.entering if readings[at] != "dei3" else tone
            for pattern, replacement in accent.sounds:
                sound = re.sub(pattern, replacement, sound)
            between = re.split(r"[\u4e00-\u9fff]", text[at + 1 :])[0]
            after = next((marks[it] for it in between if it in marks), " " if at + 1 in word_ends else "")
            spoken.append(Syllable(sound, tone, after))
    return _with_contours(spoken, accent)


def _with_contours(spoken: list[Syllable], accent: Accent) -> list[Syllable]:
    """Where the third tone dips, one before another rises, and one in mid-phrase only stays low."""
    dips, done = accent.tones[2][1] < 2, list(spoken)
    for at, syllable in enumerate(spoken):
        last = at + 1 == len(spoken) or bool(syllable.after.strip())
        tone = 2 if dips and syllable.tone == 3 and not last and spoken[at + 1].tone == 3 else syllable.tone
        if tone == NEUTRAL:
            before = done[at - 1].contour[-1] if at else 3
            contour: Contour = (
                (3.2, 3.4)
                if dips and at and done[at - 1].tone == 3
                else (max(1.5, before - 1), max(1, before - 2.5))
            )
        else:
            contour = accent.tones[tone - 1]
        if not last and len(contour) > 2 and contour[0] > contour[1] < contour[-1]:
            contour = contour[:-1]
        elif not last and tone == 4 and contour[-1] == 1:
            contour = (*contour[:-1], 2.4)
        done[at] = syllable._replace(tone=tone, contour=contour)
    return done
