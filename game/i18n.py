"""The language on screen. Source strings are English; assets/locale has Chinese, and English for touch."""

import contextlib
import ctypes
import gettext
import os
import subprocess
import sys
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache

from game.resources import ASSETS

LANGUAGES = {"zh": "中文", "en": "English"}
_WINDOWS_CHINESE = 0x04


_Words = tuple[str, gettext.NullTranslations]
_in_window: _Words = "en", gettext.NullTranslations()
_on_page: ContextVar[_Words | None] = ContextVar("on_page", default=None)


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    return gettext.translation("tieniu", ASSETS / "locale", [name])


def _words() -> _Words:
    return _on_page.get() or _in_window


def set_language(code: str) -> None:
    global _in_window
    _in_window = code, _catalogue("zh_CN") if code == "zh" else gettext.NullTranslations()


@contextlib.contextmanager
def page_language(code: str) -> Iterator[None]:
    """For words that go to a phone. Other threads keep the window's language."""
    token = _on_page.set((code, _catalogue("zh_CN" if code == "zh" else "en_TOUCH")))
    try:
        yield
    finally:
        _on_page.reset(token)


def language() -> str:
    return _words()[0]


def _(message: str) -> str:
    return _words()[1].gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _words()[1].ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For English that means different things in different places."""
    return _words()[1].pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _words()[1].npgettext(context, one, many, count)


def _preferred_locale() -> str:
    if sys.platform == "win32":
        return "zh" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE else "en"
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        # Python sets a C locale by itself where there was none.
        if (value := os.environ.get(name, "")) and not value.startswith(("C.", "POSIX")) and value != "C":
            return value
    if sys.platform == "darwin":
        # An app opened from the Finder gets no locale variables.
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            listing = subprocess.check_output(
                ["defaults", "read", "-g", "AppleLanguages"], text=True, timeout=2
            )
            return listing.strip('( \n"')
    return "en"


def system_language() -> str:
    return "zh" if _preferred_locale().lower().startswith("zh") else "en"
