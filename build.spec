# ruff: noqa: F821
"""PyInstaller's recipe for the one-folder app, `tieniu`. It takes the kernel as compiled here."""

import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH)
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
ICONS = ROOT / "packaging" / "icons"
ENGINE = ROOT / "engine"
IS_COMPILED = any(ENGINE.rglob("*.so")) or any(ENGINE.rglob("*.pyd"))
COPYRIGHT = "© The Tieniu authors. MIT licence."
# Named for the game, so that an installer can replace it without harming a neighbour's `_internal`.
CONTENTS = "tieniu-files"
UNUSED = [
    *("bz2", "lzma", "readline", "curses", "tkinter", "unittest", "pydoc", "doctest"),
    *("numpy", "PIL", "yaml", "tomli_w", "attr", "attrs", "setuptools", "pkg_resources", "pyximport"),
    # Only an uncompiled kernel imports `cython`, and even that needs no compiler.
    *(("Cython", "cython") if IS_COMPILED else ("Cython.Compiler", "Cython.Build")),
    *("pygame.examples", "pygame.tests", "pygame.docs"),
]

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/_assets"),
        (str(ROOT / "game" / "net" / "page" / "static"), "game/net/page/static"),
        *((str(weights), str(weights.parent.relative_to(ROOT))) for weights in ENGINE.rglob("*.bin")),
    ],
    # What one compiled module imports from another is hidden from the analysis.
    hiddenimports=[
        *(".".join(header.relative_to(ROOT).with_suffix("").parts) for header in ENGINE.rglob("*.pxd")),
        *collect_submodules("zeroconf"),
        "ifaddr",
    ],
    # These are under the LGPL, so their files stay where a player can replace them.
    module_collection_mode={"pygame": "py", "zeroconf": "py"},
    excludes=UNUSED,
)
# pygame's default font is under the GPL, and the game never uses it.
analysis.datas = [each for each in analysis.datas if Path(each[0]).name != "freesansbold.ttf"]
if sys.platform == "linux":
    # The player's own copies are used: an older bundled one would stop their graphics driver from loading.
    analysis.binaries = [
        each for each in analysis.binaries if not each[0].startswith(("libstdc++", "libgcc_s"))
    ]
archive = PYZ(analysis.pure)


def version_resource(file_name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "CompanyName": "Tieniu",
        "FileDescription": "铁牛 Tieniu",
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file_name,
        "ProductName": "Tieniu",
        "ProductVersion": VERSION,
    }
    strings = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([strings]), translation]
    )


def program(name, console):
    details = {}
    if sys.platform == "win32":
        details = {
            "icon": str(ICONS / "tieniu.ico"),
            "version": version_resource(f"{name}.exe"),
            "manifest": str(ROOT / "packaging" / "windows" / "tieniu.manifest"),
        }
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        contents_directory=CONTENTS,
        upx=False,
        **details,
    )


programs = [program("tieniu", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("tieniu-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="tieniu", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tieniu.app",
        icon=str(ICONS / "tieniu.icns"),
        bundle_identifier="app.tieniu.Tieniu",
        version=VERSION,
        info_plist={
            "CFBundleDisplayName": "铁牛 Tieniu",
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "11.0",
            "NSBonjourServices": ["_tieniu._tcp"],
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSLocalNetworkUsageDescription": (
                "铁牛要在本地网络上找朋友开的牌桌。Tieniu looks for friends' tables on the local network."
            ),
        },
    )
