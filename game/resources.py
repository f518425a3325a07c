"""Where the bundled fonts, art and translations are."""

from pathlib import Path

_INSTALLED = Path(__file__).parent / "_assets"
ASSETS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parent.parent / "assets"
