"""Cut the bundled fonts from Noto CJK (Debian's fonts-noto-cjk): GB2312, Latin and the game's own text."""

import argparse
import contextlib
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.resources import ASSETS

_SIMPLIFIED_CHINESE_FACE = 2
_SYMBOLS = "♠♥♣♦×→←↑↓−–—·•…‘’“”★"
_TITLE_TEXT = "铁牛四副牌升级 Tieniu"


def _gb2312() -> set[str]:
    found = set()
    for row in (0xA1, 0xA3, *range(0xB0, 0xF8)):
        for cell in range(0xA1, 0xFF):
            with contextlib.suppress(UnicodeDecodeError):
                found.add(bytes((row, cell)).decode("gb2312"))
    return found


def _cut(source: Path, characters: set[str], name: str) -> set[str]:
    font = TTFont(source, fontNumber=_SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    font.save(ASSETS / "fonts" / name)
    return set(map(chr, font.getBestCmap()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noto", type=Path, default=Path("/usr/share/fonts/opentype/noto"))
    noto = parser.parse_args().noto
    characters = _gb2312() | set(_SYMBOLS) | set(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x180))))
    for catalogue in ASSETS.glob("locale/*/*/*.po"):
        characters |= set(catalogue.read_text("utf-8")) - {"\n"}
    covered = _cut(noto / "NotoSansCJK-Regular.ttc", characters, "sans.otf")
    _cut(noto / "NotoSansCJK-Bold.ttc", characters, "sans-bold.otf")
    _cut(noto / "NotoSerifCJK-Bold.ttc", set(_TITLE_TEXT), "title.otf")
    (ASSETS / "fonts" / "characters.txt").write_text("".join(sorted(covered)), "utf-8")


if __name__ == "__main__":
    main()
