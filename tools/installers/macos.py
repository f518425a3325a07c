"""The disk image, which holds the app beside a link to Applications."""

import platform
from pathlib import Path

from game import __version__
from tools.installers import licences
from tools.installers.freezing import freeze, require, run, self_test


def build(out: Path) -> list[Path]:
    require("hdiutil", "ditto", "codesign")
    frozen = freeze("macos")
    text = licences.licence_text(frozen)
    (frozen.app / "Contents" / "Resources" / licences.FILE_NAME).write_text(text, "utf-8")
    # The new file has broken PyInstaller's seal, and Apple silicon runs nothing without one.
    run("codesign", "--force", "--deep", "--sign", "-", frozen.app)
    self_test(frozen.app / "Contents" / "MacOS" / "tieniu")
    (volume := frozen.work / "volume").mkdir()
    run("ditto", frozen.app, volume / frozen.app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = out / f"tieniu-{__version__}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-volname",
        "Tieniu",
        "-fs",
        "HFS+",
        "-format",
        "ULMO",
        "-srcfolder",
        volume,
        image,
    )
    return [image]
