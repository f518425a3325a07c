import contextlib
import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tarfile
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game import __version__
from game.net.discovery import SERVICE
from tools.installers import __main__ as command
from tools.installers import licences, linux, macos
from tools.installers.freezing import ROOT, BuildError


@pytest.fixture
def app(tmp_path):
    """A stand-in for the frozen folder, as a builder with a strict umask would leave it."""
    (folder := tmp_path / "app").mkdir(0o700)
    (folder / "tieniu").touch(0o700)
    (folder / licences.FILE_NAME).touch(0o600)
    return folder


def test_the_glibc_floor_is_the_newest_version_needed():
    assert linux.glibc_floor("GLIBC_2.2.5\nGLIBC_2.17\nGLIBC_2.9\nGLIBCXX_3.4.40") == "2.17"


@pytest.mark.parametrize("needed", ["GLIBC_2.36", "GLIBC_ABI_DT_RELR"])
def test_a_build_that_shuts_out_ubuntu_22_04_is_refused(needed):
    with pytest.raises(BuildError, match="Ubuntu"):
        linux.glibc_floor(f"GLIBC_2.17 {needed}")


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_deb_has_a_menu_entry_and_can_be_run_by_anyone(app, tmp_path):
    deb = linux.make_deb(app, "2.17", tmp_path / "root", tmp_path)
    listing = subprocess.check_output(["dpkg-deb", "--contents", deb], text=True).splitlines()
    modes = {line.split()[5]: tuple(line.split()[:2]) for line in listing}
    assert modes["./opt/tieniu/tieniu"] == ("-rwxr-xr-x", "root/root")
    assert modes["./usr/share/applications/tieniu.desktop"][0] == "-rw-r--r--"
    assert "./usr/share/icons/hicolor/256x256/apps/tieniu.png" in modes
    fields = subprocess.check_output(["dpkg-deb", "--field", deb], text=True)
    assert f"Version: {__version__}" in fields and "libc6 (>= 2.17)" in fields


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_archive_unpacks_into_one_folder_and_names_no_owner(app, tmp_path):
    with tarfile.open(linux.make_archive(app, tmp_path)) as archive:
        members = {member.name: (member.mode, member.uname) for member in archive}
    assert members == {
        "tieniu": (0o755, ""),
        "tieniu/tieniu": (0o755, ""),
        f"tieniu/{licences.FILE_NAME}": (0o644, ""),
    }


def test_an_installer_gets_a_checksum_and_a_large_one_is_reported(tmp_path, capsys):
    (installer := tmp_path / "a.deb").write_bytes(b"app")
    command.publish(installer)
    assert (tmp_path / "a.deb.sha256").read_text() == f"{hashlib.sha256(b'app').hexdigest()}  a.deb\n"
    installer.write_bytes(bytes(32_000_001))
    command.publish(installer)
    assert "a.deb is over the aim of 32 MB" in capsys.readouterr().err


def test_a_missing_tool_or_the_wrong_system_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(command, "ROOT", tmp_path)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("PATH", str(tmp_path))
    for system, words in (("windows", "makensis"), ("macos", "cannot be built on linux")):
        monkeypatch.setattr(sys, "argv", ["installers", system])
        assert command.main() == 1
        assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("complaint", "failures", "tries"), [("Resource busy", 2, 3), ("Resource busy", 9, 5), ("No space", 9, 1)]
)
def test_hdiutil_is_tried_again_only_while_it_is_busy(monkeypatch, tmp_path, complaint, failures, tries):
    run = MagicMock(side_effect=[*[BuildError(f"hdiutil: create failed - {complaint}")] * failures, ""])
    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos, "time", MagicMock())
    with pytest.raises(BuildError) if failures >= tries else contextlib.nullcontext():
        macos.make_image(tmp_path, tmp_path / "a.dmg")
    assert run.call_count == tries


def test_an_app_with_the_gpl_font_or_without_replaceable_lgpl_files_is_refused(app):
    for name in ("pygame", "zeroconf"):
        with pytest.raises(BuildError, match=name):
            licences.check_contents(app)
        (app / name).mkdir()
        (app / name / "__init__.py").touch()
    licences.check_contents(app)
    (app / "pygame" / "freesansbold.ttf").touch()
    with pytest.raises(BuildError, match="GPL"):
        licences.check_contents(app)


def test_the_mac_app_may_ask_for_the_local_network_and_leaves_out_the_gpl_font(monkeypatch):
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    steps["Analysis"].return_value.datas = [("pygame/freesansbold.ttf",), ("game/_assets/fonts/sans.otf",)]
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks", SimpleNamespace(collect_submodules=list))
    monkeypatch.setattr(sys, "platform", "darwin")
    runpy.run_path(str(ROOT / "build.spec"), {"SPECPATH": str(ROOT), **steps})
    declared = steps["BUNDLE"].call_args.kwargs["info_plist"]
    assert [f"{it}.local." for it in declared["NSBonjourServices"]] == [SERVICE]
    assert declared["NSLocalNetworkUsageDescription"]
    assert steps["COLLECT"].call_args.args[-1] == [("game/_assets/fonts/sans.otf",)]
    assert steps["Analysis"].call_args.kwargs["module_collection_mode"]["pygame"] == "py"
