"""The NSIS installer, built on Windows or under Wine."""

import os
import sys
from pathlib import Path

from game import __version__
from tools.installers import licences
from tools.installers.freezing import (
    PACKAGING,
    freeze,
    freeze_under_wine,
    require,
    run,
    self_test,
    wine_environment,
)


def build(out: Path) -> list[Path]:
    native = sys.platform == "win32"
    if native:
        # NSIS does not put itself on PATH.
        os.environ["PATH"] += f"{os.pathsep}{os.environ['PROGRAMFILES(X86)']}\\NSIS"
    require("makensis")
    frozen = freeze("windows") if native else freeze_under_wine()
    # With a byte-order mark and CRLF, for Notepad.
    (frozen.app / licences.FILE_NAME).write_text(licences.licence_text(frozen), "utf-8-sig", newline="\r\n")
    if native:
        self_test(frozen.app / "tieniu-cli.exe")
    else:
        self_test("wine", frozen.app / "tieniu-cli.exe", env=wine_environment(frozen.work))
    # Windows treats any program called setup.exe as one that needs an administrator.
    installer = out / f"tieniu-{__version__}-windows.exe"
    values = {"VERSION": __version__, "APP": frozen.app, "ICONS": PACKAGING / "icons", "OUTPUT": installer}
    defines = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "windows" / "installer.nsi")
    return [installer]
