"""Gathers the finished runtime: the files that a browser downloads."""

import shutil
from pathlib import Path

from web.runtime.workshop import Workshop

_FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
FILES = (*_FROM_PYODIDE, "python_stdlib.zip", "pygame.zip")


def assemble(workshop: Workshop, pygame_library: Path) -> Path:
    bundle = workshop.folder / "bundle"
    bundle.mkdir()
    pyodide = workshop.sources / "package"
    for name in _FROM_PYODIDE:
        shutil.copyfile(pyodide / name, bundle / name)

    stdlib = workshop.folder / "stdlib"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", stdlib)
    _zip_bytecode(workshop, stdlib, bundle / "python_stdlib")

    packages = workshop.folder / "site-packages"
    desktop_only = shutil.ignore_patterns("*.icns", "*.ico", "*_mac.bmp", "meson.build")
    shutil.copytree(workshop.find("sources/pygame_ce-*/src_py"), packages / "pygame", ignore=desktop_only)
    shutil.copy(pygame_library, packages / "pygame")
    _zip_bytecode(workshop, packages, bundle / "pygame")
    return bundle


def _zip_bytecode(workshop: Workshop, folder: Path, archive: Path) -> None:
    """Shipping bytecode spares the browser from compiling every module at every start."""
    workshop.run(workshop.python, "-m", "compileall", "-q", "-b", "-s", folder, folder)
    for source in folder.rglob("*.py"):
        source.unlink()
    shutil.make_archive(str(archive), "zip", folder)
