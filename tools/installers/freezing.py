"""Freezing the app, from a clean copy of the sources, with a Python of its own from conda-forge.

That Python asks less of the player's system than a distribution's does, and exists for Windows too.
"""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PACKAGING = ROOT / "packaging"
PYTHON_VERSION = "3.11"
_SOURCES = ("engine", "game", "assets", "packaging", "build.spec", "hatch_build.py")
_OLDEST_MACOS = {"MACOSX_DEPLOYMENT_TARGET": "11.0"}
# The installer's LZMA packs the bytecode far better than zlib does, but only if zlib has left it alone.
_PLAIN_BYTECODE = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
_PIP_INSTALL = ("-m", "pip", "install", "-q", "--no-deps", "--only-binary=:all:")


class BuildError(Exception):
    """The message says what is missing or wrong."""


class Frozen(NamedTuple):
    """`app` is the frozen folder or bundle, `python` the environment it came from; `work` is scratch."""

    app: Path
    python: Path
    work: Path


def require(*programs: str) -> None:
    if missing := [program for program in programs if shutil.which(program) is None]:
        raise BuildError(f"not found on PATH: {', '.join(missing)}. See docs/building.md")


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """The program's output, which is shown only if it fails. Pipes all round also suit Python under Wine."""
    print(
        " ", *(Path(part).name if isinstance(part, Path) else part for part in command[:4]), "...", flush=True
    )
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**inherited, "PYTHONNOUSERSITE": "1", **(env or {})},
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = done.stdout.decode("utf-8", "replace")
    if done.returncode:
        raise BuildError(f"{output}\n{command[0]} failed with status {done.returncode}")
    return output


def _conda_python(prefix: Path, *options: str) -> Path:
    packages = (f"python={PYTHON_VERSION}", "pip")
    run(
        "micromamba",
        "create",
        "-qy",
        "-p",
        prefix,
        "--override-channels",
        "-c",
        "conda-forge",
        *options,
        *packages,
    )
    return prefix / "python.exe" if (prefix / "python.exe").exists() else prefix / "bin" / "python"


def _fresh_copy(target: str) -> tuple[Path, Path]:
    """An empty work folder with the sources in it, and a Python for this system that can build them."""
    work = ROOT / "build" / target
    if work.exists():
        shutil.rmtree(work)
    (source := work / "source").mkdir(parents=True)
    for name in _SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, source / name, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
            )
        else:
            shutil.copy2(ROOT / name, source)
    python = _conda_python(work / "python")
    # zeroconf publishes no wheel for Intel Macs.
    is_intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
    from_source = ["--no-binary=zeroconf"] if is_intel_mac else []
    run(python, *_PIP_INSTALL, *from_source, "-r", PACKAGING / "requirements.txt", env=_OLDEST_MACOS)
    return source, python


def self_test(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    if "kernel: compiled" not in run(*command, "selftest", env=env):
        raise BuildError("the search kernel was not compiled: a release needs a C compiler")


def freeze(target: str) -> Frozen:
    """For the system that this runs on."""
    require("micromamba")
    source, python = _fresh_copy(target)
    prefix, env = source.parent / "python", dict(_OLDEST_MACOS)
    if sys.platform == "win32":
        env["PATH"] = os.pathsep.join([str(prefix), str(prefix / "Library" / "bin"), os.environ["PATH"]])
    elif sys.platform == "linux":
        # conda's own link line would have the installed kernel look for libraries in the builder's folder.
        env["LDSHARED"] = "gcc -shared -s"
    run(python, "hatch_build.py", cwd=source, env=env)
    run(python, "-m", "PyInstaller", "build.spec", cwd=source, env=env | _PLAIN_BYTECODE)
    return Frozen(
        source / "dist" / ("Tieniu.app" if sys.platform == "darwin" else "tieniu"), prefix, source.parent
    )


def wine_environment(work: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(work / "wine"),
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEDEBUG": "-all",
    }


def freeze_under_wine() -> Frozen:
    """For Windows, from Linux."""
    require("micromamba", "wine", "x86_64-w64-mingw32-gcc")
    source, host_python = _fresh_copy("windows")
    prefix = source.parent / "windows-python"
    python = _conda_python(prefix, "--platform", "win-64")
    # micromamba puts pure-Python packages in `lib`, which Wine would confuse with `Lib`.
    shutil.rmtree(prefix / "lib", ignore_errors=True)
    for_windows = ("--platform", "win_amd64", "--target", str(prefix / "Lib" / "site-packages"))
    run(host_python, *_PIP_INSTALL, *for_windows, "-r", PACKAGING / "requirements.txt")
    run(host_python, "hatch_build.py", prefix, cwd=source)
    env = {**wine_environment(source.parent), "WINEPATH": f"Z:{prefix};Z:{prefix / 'Library' / 'bin'}"}
    run("wine", "winecfg", "-v", "win10", env=env)
    run("wine", python, "-m", "PyInstaller", "build.spec", cwd=source, env=env | _PLAIN_BYTECODE)
    return Frozen(source / "dist" / "tieniu", prefix, source.parent)
