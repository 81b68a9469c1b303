"""Packs the modules of the standard library and of pygame that we use, as bytecode and nothing else."""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PACKAGES = Path("site-packages").resolve()
STDLIB = Path(sys.prefix, "lib", f"python{sys.version_info.major}{sys.version_info.minor}.zip")
# A .pyc beside no source is never checked against one, so the rest of its header may be blank.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    if name.endswith(".py"):
        # Pyodide reads its own docstrings as it starts.
        level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
        code = compile(content, name, "exec", optimize=level)
        name, content = f"{name}c", HEADER + marshal.dumps(code)
    # A ZipInfo has no date, so the same input gives the same archive.
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=9)


def loaded_from(root: Path) -> list[str]:
    files = {Path(getattr(module, "__file__", None) or "") for module in sys.modules.values()}
    return sorted(file.relative_to(root).as_posix() for file in files if file.is_relative_to(root))


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
for wanted in ["pygame", *Path("imports.txt").read_text().split()]:
    importlib.import_module(wanted)

with zipfile.ZipFile(STDLIB) as whole, zipfile.ZipFile("bundle/python_stdlib.zip", "w") as trimmed:
    for name in loaded_from(STDLIB):
        add(trimmed, name, whole.read(name))

with zipfile.ZipFile("bundle/pygame.zip", "w") as trimmed:
    # `set_mode` loads the icon.
    for name in [*loaded_from(PACKAGES), "pygame/pygame_icon.bmp"]:
        add(trimmed, name, (PACKAGES / name).read_bytes())
