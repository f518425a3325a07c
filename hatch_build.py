"""Compile the search kernel on install: all of it, or, without a C compiler, none.

Run this file to rebuild the kernel in a checkout after editing it. Given the folder of a Windows Python,
it cross-compiles for that instead.
"""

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

_KERNEL = Path("engine/kernel")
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
_FLAGS = [] if sys.platform == "win32" else ["-O2", "-ftree-vectorize", "-fpeel-loops", "-fno-wrapv", "-g0"]


def kernel_extensions() -> list[Extension]:
    """The kernel's modules, translated to C."""
    sources = [
        header.with_suffix(".py") for header in sorted(_KERNEL.glob("*.pxd")) if header.stem not in _INLINED
    ]
    extensions = [
        Extension(f"engine.kernel.{source.stem}", [str(source)], extra_compile_args=_FLAGS)
        for source in sources
    ]
    # Elsewhere a worker process would import the installer afresh.
    workers = os.cpu_count() if sys.platform == "linux" else 0
    modules: list[Extension] = cythonize(
        extensions, build_dir=str(_WORK / "c"), compiler_directives=_DIRECTIVES, quiet=True, nthreads=workers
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
    for stale in (*_KERNEL.glob("*.so"), *_KERNEL.glob("*.pyd")):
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
