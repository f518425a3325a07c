"""Text that a data file gives in both languages."""

import msgspec

from game.i18n import language


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    en: str = ""
    zh: str = ""

    def __call__(self, *_about: object) -> str:
        return self.zh if language() == "zh" else self.en
