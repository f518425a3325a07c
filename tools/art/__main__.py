import argparse
from pathlib import Path

from game.resources import ASSETS
from tools.art.drawings import drawings

_OUT = ASSETS / "art"


def _place(name: str) -> Path:
    path = _OUT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _paint() -> None:
    # Imported here, so that the drawings need nothing installed.
    from tools.art.paintings import icon, paintings

    for name, image in paintings():
        image.save(_place(f"{name}.webp"), quality=92)
    icon(256).save(_place("icon.png"), optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make assets/art from the SVG sources in art/.")
    parser.add_argument("--quick", action="store_true", help="leave the paintings and the icon as they are")
    quick = parser.parse_args().quick
    drawn = dict(drawings())
    for stale in list(_OUT.rglob("*.svg")):
        stale.unlink()
    for name, svg in drawn.items():
        _place(f"{name}.svg").write_text(svg, "utf-8", newline="\n")
    if not quick:
        _paint()


if __name__ == "__main__":
    main()
