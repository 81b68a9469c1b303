"""Compiles the game, so that a browser need not. stand_in.py reads the result."""

import contextlib
import importlib.util
import marshal
import zlib
from pathlib import Path

compiled = {}
for file in sorted(Path("games").rglob("*.py")):
    source = file.read_bytes()
    # Where the boot block unpacks the game.
    path = f"/data/data/arcade/assets/{file}"
    # As on any runtime, a broken module should fail when it is imported, and not take the others with it.
    with contextlib.suppress(SyntaxError):
        compiled[path, importlib.util.source_hash(source)] = marshal.dumps(compile(source, path, "exec"))
Path("bytecode").write_bytes(zlib.compress(marshal.dumps(compiled), 9))
