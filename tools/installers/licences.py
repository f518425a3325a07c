"""The licences of everything in a frozen app, as one text file."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.installers.freezing import PACKAGING, ROOT, BuildError, Frozen

FILE_NAME = "tieniu-licences.txt"
# PyInstaller's launcher is inside the app too.
_PACKAGES = (
    "cachetools",
    "ifaddr",
    "msgspec",
    "segno",
    "platformdirs",
    "truststore",
    "websockets",
    "zeroconf",
    "pyinstaller",
)
_REPLACEABLE = ("pygame", "zeroconf")
_LIBRARY_MARKS = (".so", ".dll", ".dylib", ".pyd")
_LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING")


def _texts(name: str, files: Iterable[Path]) -> tuple[str, str]:
    # Windows' own runtime comes with a Word file, beside which there is a plain one.
    plain = [
        path
        for path in sorted(files)
        if path.is_file() and path.suffix.lower() not in (".docx", ".rtf", ".pdf")
    ]
    if not plain:
        raise BuildError(f"no licence text was found for {name}")
    return name, "\n\n".join(path.read_text("utf-8", "replace").strip() for path in plain)


def _conda_packages(frozen: Frozen) -> Iterator[tuple[str, str]]:
    """Python, and those of its libraries that the app holds."""
    shipped = {
        path.name.lower() for path in frozen.app.rglob("*") if set(path.suffixes) & set(_LIBRARY_MARKS)
    }
    for record in sorted(frozen.python.glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] == "libsqlite":
            yield f"SQLite {package['version']}", "SQLite is in the public domain."
        elif package["name"] == "python" or shipped & {Path(file).name.lower() for file in package["files"]}:
            folder = Path(package["extracted_package_dir"]) / "info" / "licenses"
            yield _texts(f"{package['name']} {package['version']}", folder.rglob("*"))


def _python_packages(frozen: Frozen) -> Iterator[tuple[str, str]]:
    folders = {
        folder.name.lower().split("-")[0]: folder
        for folder in frozen.python.rglob("site-packages/*.dist-info")
    }
    for name in _PACKAGES:
        files = (path for path in folders[name].rglob("*") if path.name.upper().startswith(_LICENCE_NAMES))
        yield _texts(folders[name].stem.replace("-", " "), files)


def check_contents(app: Path) -> None:
    """That the app holds only what the notice allows for. Raises BuildError."""
    if any(app.rglob("freesansbold.ttf")):
        raise BuildError("the app holds pygame's default font, which is under the GPL")
    for name in _REPLACEABLE:
        if not any(app.rglob(f"{name}/__init__.py")):
            raise BuildError(f"{name} is under the LGPL, but is not in files that a player can replace")


def licence_text(frozen: Frozen) -> str:
    check_contents(frozen.app)
    sections = [
        _texts("Tieniu", [ROOT / "LICENSE"]),
        _texts("Noto Sans, Noto Sans CJK and Noto Serif CJK", [ROOT / "assets" / "fonts" / "OFL.txt"]),
        _texts("Speech made with Kokoro-82M", (ROOT / "assets" / "voices").glob("*.txt")),
        *_conda_packages(frozen),
        *_python_packages(frozen),
        *(
            _texts(path.stem.replace("README", "Notice"), [path])
            for path in sorted(PACKAGING.glob("licences/*"))
        ),
    ]
    return "".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}\n\n\n" for name, text in sections)
