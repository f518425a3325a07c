"""Compile the search kernel on install: all of it, or, without a C compiler, none.

Run this file to rebuild the kernel in a checkout after editing it. Given the folder of a Windows Python,
it cross-compiles for that instead.
"""

import importlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

_ENGINE = Path("engine")
_HEADERS = sorted(_ENGINE.rglob("*.h"))
_HEADER_FOLDERS = sorted({str(header.parent) for header in _HEADERS})
# Each file of C constants, with the modules that it is made from.
_CONSTANTS = {
    "search.pxi": ("engine.search.constants",),
    **{
        f"{game}.pxi": (
            "engine.search.constants",
            f"engine.{game}.kernel.constants",
            f"engine.{game}.kernel.layout",
        )
        for game in ("shengji", "guandan")
    },
}
# Kept between builds, so that only what has changed is compiled again.
_WORK = Path("build/kernel")
_INLINED = ("inline", "vectors")
_MINGW = "x86_64-w64-mingw32-gcc"
_DIRECTIVES = {
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "emit_code_comments": False,
    "infer_types": True,
    "initializedcheck": False,
    "wraparound": False,
}
# Python's own -fwrapv, and GCC's -O3 loop jamming, each keep the network's loops from being vectorised.
_GCC_FLAGS = ["-O2", "-ftree-vectorize", "-fpeel-loops", "-fno-wrapv", "-g0", "-Wno-unused-const-variable"]
_FLAGS = [] if sys.platform == "win32" else _GCC_FLAGS


def _cython_constants(modules: tuple[str, ...]) -> str:
    """The numbers of the modules, and each group of a network's layout as a constant struct."""
    names = {name: it for module in modules for name, it in vars(importlib.import_module(module)).items()}
    numbers = [f"    {name} = {it}" for name, it in names.items() if name.isupper() and isinstance(it, int)]
    if "Group" not in names:
        return "\n".join(["cdef enum:", *numbers, ""])
    in_c = ["#ifndef TIENIU_LAYOUT", "#define TIENIU_LAYOUT", "typedef struct { int first, size; } Block;"]
    in_cython = ["ctypedef struct Block:", "    int first, size"]
    for group in (it for it in names["Group"].__subclasses__() if it.__module__ in modules):
        name, fields = group.__name__, ", ".join(group.blocks)
        values = ", ".join(f"{{{block.first}, {block.size}}}" for block in group.blocks.values())
        in_c += [
            f"typedef struct {{ Block {fields}; }} {name}Blocks;",
            f"static const {name}Blocks {name} = {{{values}}};",
        ]
        in_cython += [f"ctypedef struct {name}Blocks:", f"    Block {fields}", f"const {name}Blocks {name}"]
    declared = [f"    {line}" for line in ('"""', *in_c, "#endif", '"""', *in_cython)]
    return "\n".join(["cdef enum:", *numbers, "cdef extern from * nogil:", *declared, ""])


def _write_constants() -> None:
    """Only if they have changed, since every module is then compiled again."""
    sys.path.insert(0, str(Path.cwd()))
    for name, modules in _CONSTANTS.items():
        path, text = _WORK / name, _cython_constants(modules)
        if not path.exists() or path.read_text("utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")


def kernel_extensions() -> list[Extension]:
    """The kernel's modules, translated to C."""
    _write_constants()
    sources = [
        header.with_suffix(".py") for header in sorted(_ENGINE.rglob("*.pxd")) if header.stem not in _INLINED
    ]
    extensions = [
        Extension(
            ".".join(source.with_suffix("").parts),
            [str(source)],
            include_dirs=_HEADER_FOLDERS,
            depends=list(map(str, _HEADERS)),
            extra_compile_args=_FLAGS,
        )
        for source in sources
    ]
    # Elsewhere a worker process would import the installer afresh.
    workers = os.cpu_count() if sys.platform == "linux" else 0
    modules: list[Extension] = cythonize(
        extensions,
        build_dir=str(_WORK / "c"),
        include_path=[".", str(_WORK)],
        compiler_directives=_DIRECTIVES,
        quiet=True,
        nthreads=workers,
    )
    return modules


def compile_kernel() -> dict[Path, Path]:
    """Each compiled module, with where it belongs in the package."""
    modules = kernel_extensions()
    build = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    build.build_lib, build.build_temp, build.parallel = str(_WORK / "lib"), str(_WORK / "tmp"), os.cpu_count()
    try:
        build.ensure_finalized()
        build.run()
    except (CCompilerError, ExecError, PlatformError) as error:
        print(f"The search kernel is not compiled, so master will be weaker: {error}", file=sys.stderr)
        return {}
    return {path: path.relative_to(_WORK / "lib") for path in map(Path, build.get_outputs())}


def compile_in_place() -> None:
    for stale in (*_ENGINE.rglob("*.so"), *_ENGINE.rglob("*.pyd")):
        stale.unlink()
    for built, home in compile_kernel().items():
        shutil.copy2(built, home)


def cross_compile_in_place(windows_python: Path) -> None:
    """For 64-bit Windows, with MinGW, against the Python installed in that folder."""
    runtime = windows_python / f"python3{sys.version_info.minor}.dll"

    def compile_one(module: Extension) -> None:
        output = f"{module.name.replace('.', '/')}.pyd"
        options = [
            "-shared",
            "-s",
            "-static-libgcc",
            "-DMS_WIN64",
            "-DNDEBUG",
            *(f"-I{folder}" for folder in _HEADER_FOLDERS),
            f"-I{windows_python / 'include'}",
        ]
        subprocess.run([_MINGW, *_FLAGS, *options, *module.sources, runtime, "-o", output], check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_one, kernel_extensions()))


class KernelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            compile_in_place()
        elif modules := compile_kernel():
            build_data["force_include"].update({str(built): str(home) for built, home in modules.items()})
            build_data.update(pure_python=False, infer_tag=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        cross_compile_in_place(Path(sys.argv[1]))
    else:
        compile_in_place()
