import ast
import random
import re
from functools import partial
from itertools import combinations, product

import pygame
import pytest
from fontTools.ttLib import TTFont

from engine.shengji.order import TRUMPS, order_for
from engine.shengji.rules import STANDARD
from game import i18n
from game.resources import ASSETS
from game.shengji.sorting import sorted_hand
from game.ui.kit.box import Box
from game.ui.kit.text import CLOSERS, OPENERS, wrap
from game.ui.shengji.layout import Layout
from game.ui.table.hand_layout import hand_places
from tests.support.helpers import ROOT
from tests.support.tour import visit_screens
from tools.assets import catalogue

KEY_NAMES = {"Wi", "Fi", "Tab", "Esc", "Shift", "English", "Language", "Tieniu", "Noto", "Kokoro", "Apache"}
# Typed names, paths and the system's own words for a fault are not ours to translate.
WITH_FOREIGN_WORDS = {
    *("setup-players", "file-chooser", "rule-book-glossary", "cannot-save"),
    *("damaged-save", "report-saved", "exported", "not-a-record"),
}


def is_inside(box, window):
    return all(map(window.inset(-0.5).contains, (box[:2], (box.right, box.bottom))))


def overlapping(named, others=None):
    pairs = combinations(named, 2) if others is None else product(named, others)
    return [(a[0], b[0]) for a, b in pairs if a[1].inset(1).overlaps(b[1].inset(1))]


def is_a_list_or_long_name(rig, words):
    """A list of several players' names may be cut short, and so may a long name at its seat."""
    players = rig.table.client.state.players if rig.shengji_table else ()
    return "王奶奶" in words or (len(words) > 7 and any(words == player.name for player in players))


def faults_of(rig):
    canvas = rig.ui.canvas
    lines = [(line.text, line.box) for line in canvas.written if line.text]
    controls = [(key, control.box) for key, control in rig.ui.live.items()]
    cards = [("a card", box) for box in canvas.card_boxes]
    corners = [("a card's corner", Box(box.x, box.y, box.w * 0.3, box.h * 0.42)) for _, box in cards]
    faults = [line.text for line in canvas.written if line.cut and not is_a_list_or_long_name(rig, line.text)]
    faults += [key for key, box in lines + controls + cards if not is_inside(box, canvas.box)]
    faults += overlapping(lines) + overlapping(controls) + overlapping(controls, cards)
    faults += overlapping([line for line in lines if line[0] not in ("+", "底")], corners)
    if rig.shengji_table and not rig.nav.dialogs:
        hand = rig.table.hand
        for slot in rig.controller.hand.slots:
            x, y = rig.corner_of(slot)
            strip = [(x - 12, y), (x + 12, y), (x, y - 25), (x, y + 25)]
            faults += [slot for point in strip if hand.slot_at(point) != slot or rig.ui.at(point)]
    return faults


def gold_button_without_enter(rig):
    """With every control made harmless, Enter must reach the gold one, if there is just one."""
    ui, pressed = rig.ui, []
    names = ui.gold
    if len(names) != 1:
        return []
    live, focus, ui.focus = ui.live, ui.focus, None
    ui.live = {name: it._replace(activate=partial(pressed.append, name)) for name, it in live.items()}
    rig.hesitate()
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        rig.router.handle(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
    ui.live, ui.focus = live, focus
    return [] if set(pressed) & set(names) else [("Enter", names)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "language", "large"),
    [
        ((1024, 600), "en", False),
        ((1280, 720), "zh", False),
        ((1920, 1080), "en", True),
        ((3840, 2160), "zh", True),
    ],
)
def test_on_no_screen_does_anything_overlap_get_cut_leave_the_window_or_stay_in_english(
    no_scenery, size, language, large
):
    problems, seen, english = [], [], set()

    def look(name, rig):
        seen.append(name)
        problems.extend((name, fault) for fault in faults_of(rig))
        problems.extend((name, fault) for fault in gold_button_without_enter(rig))
        english.update(re.findall(r"[A-Z]?[a-z]{2,}", rig.text) if name not in WITH_FOREIGN_WORDS else ())

    visit_screens(size, language, look, large=large, pixels=False)
    assert not problems, "\n".join(map(str, problems))
    assert len(seen) == len(set(seen)) > 120
    assert language == "en" or english - KEY_NAMES == {"Alexandria", "Christabella", "Sam"}


@pytest.mark.parametrize(("sort", "large"), [("high", False), ("low", True), ("sets", True)])
def test_every_card_of_any_hand_has_a_strip_to_click(sort, large):
    chance, order, area = (
        random.Random(0),
        order_for("H", "7", STANDARD),
        Layout(Box(0, 0, 1280, 720), large=large).hand,
    )
    trumps = order.in_suit(STANDARD.deck, TRUMPS)
    hands = [chance.sample(STANDARD.deck, size) for size in range(1, 49)]
    hands += [
        chance.sample(trumps, count) + chance.sample(order.in_suit(STANDARD.deck, "S"), 48 - count)
        for count in range(12, 49)
    ]
    for hand in hands:
        places = hand_places(sorted_hand(tuple(hand), order, sort), order, area, large=large)
        for index, box in enumerate(places):
            assert is_inside(box, area)
            assert not any(Box(box.x, box.y, 26, 70).overlaps(later) for later in places[index + 1 :])


def translated(message):
    if message.context:
        plural = message.pluralizable
        return (
            i18n.npgettext(message.context, *message.id, 2)
            if plural
            else i18n.pgettext(message.context, message.id)
        )
    return i18n.ngettext(*message.id, 2) if message.pluralizable else i18n._(message.id)


def test_english_has_no_curly_quotes_which_the_font_draws_as_wide_as_a_chinese_character():
    assert [
        each.id
        for each in catalogue.updated_catalogue()
        if set("\u201c\u201d\u2018\u2019") & set(str(each.id))
    ] == []


def test_every_string_is_translated_with_its_placeholders_and_compiled():
    messages = catalogue.updated_catalogue()
    assert catalogue.untranslated(messages) == []
    i18n.set_language("zh")
    for message in filter(lambda each: each.id, messages):
        source, chinese = (
            (message.id[1], message.string[0]) if message.pluralizable else (message.id, message.string)
        )
        assert set(re.findall(r"{\w+}", source)) == set(re.findall(r"{\w+}", chinese))
        assert translated(message) == chinese


def test_a_phone_is_told_to_tap_wherever_the_window_says_click():
    messages = [it for it in catalogue.updated_catalogue(catalogue.TOUCH_SOURCE) if it.id]
    with i18n.page_language("en"):
        assert [i18n._(it.id) for it in messages] == [it.string for it in messages]
    assert len(messages) > 10 and all("tap" in it.string.lower() for it in messages)
    assert not any("click" in it.string.lower() for it in messages)


def test_no_string_to_translate_hides_in_an_f_string():
    """Python 3.11's tokenizer would keep it out of the catalogue."""
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.JoinedStr):
                assert not {"_", "ngettext", "pgettext", "npgettext"} & {
                    getattr(it, "id", "") for it in ast.walk(node)
                }, path


@pytest.mark.slow
@pytest.mark.parametrize("weight", ["", "-bold"])
def test_the_bundled_fonts_have_every_character(weight):
    used = set(catalogue.SOURCE.read_text("utf-8") + (ASSETS / "fonts" / "characters.txt").read_text("utf-8"))
    used.update(*(path.read_text("utf-8") for path in ASSETS.rglob("*.toml")))
    for path in (ROOT / "game").rglob("*.py"):
        # The wrapping rules name punctuation that only a player might type.
        if path.name != "text.py":
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            used.update(*(n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)))
    maps = (
        TTFont(ASSETS / "fonts" / name).getBestCmap() for name in (f"sans{weight}.otf", f"latin{weight}.ttf")
    )
    assert used - {chr(code) for each in maps for code in each} <= set("\0\n\r\ufeff")


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("一二三四。五 word six", 4, ["一二三", "四。五", "word", "six"]),
        ("还有一共 30 分", 7, ["还有一共", "30 分"]),
        ("一二三（四五）六", 4, ["一二三", "（四五）", "六"]),
        ("请出Tieniu的♠10×2!", 7, ["请出", "Tieniu的", "♠10×2!"]),
        ("一分也别给他。", 5, ["一分也别", "给他。"]),
        ("一二三四, ok", 4, ["一二三", "四,", "ok"]),
    ],
)
def test_wrapping_keeps_words_whole_and_punctuation_with_its_words(text, width, lines):
    assert wrap(text, width, len) == lines


def test_every_chinese_sentence_wraps_whole_and_within_its_width():
    for message in filter(lambda each: each.id, catalogue.updated_catalogue()):
        text = re.sub(r"{[^}]+}", "12", message.string[0] if message.pluralizable else message.string)
        for width in (8, 11, 19):
            first, *rest = lines = wrap(text, width, len)
            assert "".join("".join(lines).split()) == "".join(text.split())
            assert max(map(len, lines)) <= width
            assert not any(line[0] in CLOSERS for line in rest)
            assert not any(line[-1:] in tuple(OPENERS) for line in (first, *rest))


@pytest.mark.parametrize(
    ("value", "language"), [("zh_CN.UTF-8", "zh"), ("zh_TW", "zh"), ("de_DE.UTF-8", "en")]
)
def test_the_first_language_follows_the_system(monkeypatch, value, language):
    monkeypatch.setattr(i18n.sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", value)
    assert i18n.system_language() == language
