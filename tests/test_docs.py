import doctest
import importlib.util
import re

import pytest

from tests.support.helpers import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), (file, anchor)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_and_tool_that_is_named_exists(page):
    text = page.read_text("utf-8")
    for path in re.findall(r"`((?:engine|game|tests|tools)/[\w/.*-]+)`", text):
        assert path == "game/_assets" or any(ROOT.glob(path)), path
    for module in re.findall(r"\btools(?:\.\w+)+", text):
        assert importlib.util.find_spec(module), module


@pytest.mark.parametrize(
    "page", [it for it in PAGES if it.name.startswith(("guide", "rules", "new"))], ids=lambda page: page.name
)
def test_every_button_that_players_are_told_to_click_is_in_the_game(page):
    catalogue = (ROOT / "assets/locale/zh_CN/LC_MESSAGES/tieniu.po").read_text("utf-8")
    labels = re.findall(r'^msgstr "(.*)"$' if ".zh" in page.name else r'^msgid "(.*)"$', catalogue, re.M)
    text = page.read_text("utf-8").partition("## Glossary")[0]
    assert set(re.findall(r"\*\*(.+?)\*\*", text)) <= set(labels)


def test_the_python_examples_run():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert tried and not failed
