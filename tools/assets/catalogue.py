"""Bring the catalogues up to date with the source, compile them, and list what is untranslated.

One is the Chinese. The other rewords, for phones, the English that speaks of clicking.
"""

import io
from collections.abc import Callable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.resources import ASSETS

SOURCE = ASSETS / "locale" / "zh_CN" / "LC_MESSAGES" / "tieniu.po"
TOUCH_SOURCE = ASSETS / "locale" / "en_TOUCH" / "LC_MESSAGES" / "tieniu.po"


def _is_a_click_on_a_phone(path: str, message: object) -> bool:
    return "click" in str(message).lower() and Path(path).parts[0] not in ("scenes", "ui")


_HOLDS: dict[Path, Callable[[str, object], bool]] = {
    SOURCE: lambda path, message: True,
    TOUCH_SOURCE: _is_a_click_on_a_phone,
}


def updated_catalogue(source: Path = SOURCE) -> Catalog:
    """The stored translations of exactly the strings that the source uses."""
    with source.open("rb") as file:
        catalogue = read_po(file)
    template = Catalog(creation_date=catalogue.creation_date)
    for path, _line, message, _comments, context in extract_from_dir(Path(game.__file__).parent):
        if _HOLDS[source](path, message):
            template.add(message, context=context)
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [str(each.id) for each in catalogue if each.id and not (each.string and each.string[0])]


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def main() -> int:
    missing = []
    for source in _HOLDS:
        catalogue = updated_catalogue(source)
        with source.open("wb") as file:
            write_po(file, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
        source.with_suffix(".mo").write_bytes(compiled(catalogue))
        missing += untranslated(catalogue)
    print(*missing, f"{len(missing)} untranslated", sep="\n")
    return bool(missing)


if __name__ == "__main__":
    raise SystemExit(main())
