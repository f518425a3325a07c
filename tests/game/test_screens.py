import random
import re
from itertools import combinations

import pytest
from fontTools.ttLib import TTFont

from engine.shengji.order import TRUMPS, order_for
from engine.shengji.rules import STANDARD
from game import i18n
from game.resources import ASSETS
from game.ui.box import Box
from game.ui.hand_layout import hand_places
from game.ui.layout import Layout
from game.ui.text import wrap
from tools import catalogue
from tools.screenshots import visit_screens


@pytest.mark.parametrize(("size", "language"), [((1024, 600), "en"), ((1280, 720), "zh")])
def test_no_screen_cuts_or_overlaps_its_text_or_controls(size, language):
    problems, seen = [], []

    def look(name, rig):
        seen.append(name)
        canvas = rig.ui.canvas
        lines = [(line.text, line.box) for line in canvas.written if line.text]
        controls = [(key, control.box) for key, control in rig.ui.live.items()]
        # A list of several players' names may be cut short.
        problems.extend(
            (name, line.text) for line in canvas.written if line.cut and "王奶奶" not in line.text
        )
        for group in (lines, controls):
            problems.extend(
                (name, key)
                for key, box in group
                if not all(map(canvas.box.contains, (box[:2], (box.right, box.bottom))))
            )
            problems.extend(
                (name, a[0], b[0]) for a, b in combinations(group, 2) if a[1].inset(1).overlaps(b[1].inset(1))
            )

    visit_screens(size, language, look)
    assert problems == []
    assert len(seen) == len(set(seen)) > 30


def test_every_card_of_any_hand_has_a_strip_to_click():
    chance, order, area = random.Random(0), order_for("H", "7"), Layout(Box(0, 0, 1280, 720)).hand
    trumps = order.in_suit(STANDARD.deck, TRUMPS)
    hands = [chance.sample(STANDARD.deck, size) for size in range(1, 49)]
    hands += [
        chance.sample(trumps, count) + chance.sample(order.in_suit(STANDARD.deck, "S"), 48 - count)
        for count in range(12, 49)
    ]
    for hand in hands:
        places = hand_places(order.arranged(hand), order, area)
        for index, box in enumerate(places):
            assert area.x - 1 <= box.x and box.right <= area.right + 1
            assert not any(Box(box.x, box.y, 26, 70).overlaps(later) for later in places[index + 1 :])


def test_every_string_is_translated_with_its_placeholders_and_compiled():
    messages = catalogue.updated_catalogue()
    assert catalogue.untranslated(messages) == []
    i18n.set_language("zh")
    for message in filter(lambda each: each.id, messages):
        source, chinese = (
            (message.id[1], message.string[0]) if message.pluralizable else (message.id, message.string)
        )
        assert set(re.findall(r"{\w+}", source)) == set(re.findall(r"{\w+}", chinese))
        assert (i18n.ngettext(*message.id, 2) if message.pluralizable else i18n._(source)) == chinese


@pytest.mark.parametrize("font", ["sans.otf", "sans-bold.otf"])
def test_the_bundled_fonts_have_every_character(font):
    used = set(catalogue.SOURCE.read_text("utf-8")) | set(
        (ASSETS / "fonts" / "characters.txt").read_text("utf-8")
    )
    assert used - set(map(chr, TTFont(ASSETS / "fonts" / font).getBestCmap())) == {"\n"}


def test_wrapping_keeps_words_whole_and_punctuation_off_the_start_of_a_line():
    assert wrap("一二三四。五 word six", 4, len) == ["一二三", "四。五", "word", "six"]


@pytest.mark.parametrize(
    ("value", "language"), [("zh_CN.UTF-8", "zh"), ("zh_TW", "zh"), ("de_DE.UTF-8", "en")]
)
def test_the_first_language_follows_the_system(monkeypatch, value, language):
    monkeypatch.setattr(i18n.sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", value)
    assert i18n.system_language() == language
