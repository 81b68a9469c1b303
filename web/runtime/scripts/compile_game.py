"""Compiles the packed game, so that a browser need not. stand_in.py reads the result."""

import ast
import contextlib
import marshal
import zipfile
import zlib
from pathlib import Path


def without_types(tree: ast.Module) -> ast.Module:
    """Nothing reads them, and working them out is a good part of an import's time."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass with no docstring would write one, from its types.
            node.body += ast.parse("__doc__ = '-'").body
        elif isinstance(node, ast.AnnAssign):
            # That it has one makes it a field. Of what it says, a dataclass heeds only these.
            kind = ast.unparse(node.annotation).partition("[")[0]
            kind = kind if kind.endswith(("ClassVar", "InitVar", "KW_ONLY")) else "None"
            node.annotation = ast.copy_location(ast.parse(kind, mode="eval").body, node)
    # With this import, a named tuple would compile each of its annotations from a string.
    tree.body = [node for node in tree.body if getattr(node, "module", "") != "__future__"]
    return tree


compiled = {}
for bundle in Path("games").glob("modules.zip"):
    modules = zipfile.ZipFile(bundle)
    for name in modules.namelist():
        # Where the boot block unpacks the game.
        path = f"/data/data/arcade/{name}"
        # As on any runtime, a broken module should fail when it is imported, and not take the others with it.
        with contextlib.suppress(SyntaxError):
            code = compile(without_types(ast.parse(modules.read(name))), path, "exec", optimize=2)
            compiled[path] = marshal.dumps(code)
# What it stands in for: the bundles, and the module that would unpack them.
checksums = {f"assets/{file}": zlib.crc32(file.read_bytes()) for file in sorted(Path("games").glob("*.*"))}
Path("bytecode").write_bytes(zlib.compress(marshal.dumps((checksums, compiled)), 9))
