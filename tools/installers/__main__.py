import argparse
import hashlib
import sys
from pathlib import Path

from tools.installers import linux, macos, windows
from tools.installers.freezing import ROOT, BuildError

# Each system's builder, and the systems that it can run on.
_SYSTEMS = {
    "linux": (linux.build, ("linux",)),
    "windows": (windows.build, ("win32", "linux")),
    "macos": (macos.build, ("darwin",)),
}
_LARGEST_MB = 32


def publish(installer: Path) -> None:
    """Write its checksum beside it, in the form that `sha256sum -c` reads."""
    content = installer.read_bytes()
    line = f"{hashlib.sha256(content).hexdigest()}  {installer.name}\n"
    installer.with_name(f"{installer.name}.sha256").write_text(line, "utf-8", newline="\n")
    print(f"{installer}: {len(content) / 1e6:.1f} MB")
    if len(content) > _LARGEST_MB * 1e6:
        print(f"warning: {installer.name} is over the aim of {_LARGEST_MB} MB", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.installers", description="Build installers into dist/."
    )
    parser.add_argument("system", type=str.lower, choices=_SYSTEMS)
    system = parser.parse_args().system
    build, hosts = _SYSTEMS[system]
    try:
        if sys.platform not in hosts:
            raise BuildError(f"the {system} installer cannot be built on {sys.platform}")
        (ROOT / "dist").mkdir(exist_ok=True)
        for installer in build(ROOT / "dist"):
            publish(installer)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
