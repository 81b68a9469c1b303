"""Gathers the finished runtime: the files that a browser downloads, and their licences."""

import json
import shutil
from pathlib import Path

from web.licences import notices
from web.runtime import recipe
from web.runtime.node import run_on_pyodide
from web.runtime.workshop import Workshop

_FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
_LOCK = "pyodide-lock.json"
DOWNLOADS = (*_FROM_PYODIDE, _LOCK, "python_stdlib.zip", "pygame.zip")
LICENCES = "licences.txt"
FILES = (*DOWNLOADS, LICENCES)

_ABOUT = f"""\
Python is Pyodide {recipe.PYODIDE}, with the unused parts of its standard library left out.
Its source is at https://github.com/pyodide/pyodide.
The notices of what CPython itself includes are at https://docs.python.org/{recipe.PYTHON}/license.html.

pygame.zip holds pygame-ce {recipe.PYGAME}, compiled with Debian's sources of SDL, SDL_image (with NanoSVG and
stb_image), SDL_mixer, SDL_ttf and FreeType. It is loaded at run time, and can be replaced by another build.
Its source is release {recipe.PYGAME} at https://github.com/pygame-community/pygame-ce. Theirs is Debian's.
The recipe is web/runtime/ in Pocket Arcade's source.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
"""


def assemble(workshop: Workshop, pygame_library: Path) -> Path:
    bundle = workshop.folder / "bundle"
    bundle.mkdir()
    pyodide = workshop.sources / "package"
    for name in _FROM_PYODIDE:
        shutil.copyfile(pyodide / name, bundle / name)
    # Pyodide insists on its list of packages, of which we install none.
    lock = json.loads((pyodide / _LOCK).read_bytes()) | {"packages": {}}
    (bundle / _LOCK).write_text(json.dumps(lock), encoding="utf-8")

    pygame = workshop.folder / "site-packages" / "pygame"
    shutil.copytree(workshop.find("sources/pygame_ce-*/src_py"), pygame)
    shutil.copy(pygame_library, pygame)
    imports = f"{recipe.GAME_IMPORTS} {recipe.OTHER_IMPORTS}"
    (workshop.folder / "imports.txt").write_text(imports, encoding="utf-8")
    run_on_pyodide("pack_libraries.py", pyodide, workshop.folder, workshop.tools / "bin" / "node")
    # Pyodide makes files that anybody may write to.
    for archive in bundle.glob("*.zip"):
        archive.chmod(0o644)

    (bundle / LICENCES).write_text(notices({"The runtime": _ABOUT} | _licences(workshop)), encoding="utf-8")
    return bundle


def _licences(workshop: Workshop) -> dict[str, str]:
    texts = {}
    for name, pattern in recipe.LICENCES.items():
        path = Path(pattern)
        folder = path.parent if path.is_absolute() else workshop.find(str(path.parent))
        texts[name] = (folder / path.name).read_text(encoding="utf-8")
    return texts
