"""Gathers the game's modules into two files of its archive.

A zip compresses each file apart, and hundreds of small ones come to two fifths more than they do together.
"""

import io
import zipfile
from pathlib import Path, PurePosixPath

_UNPACKER = Path(__file__).with_name("unpacker.py")
# A browser loads these one at a time, or never, so they are not compiled: bytecode is the larger download.
# They are kept apart so that the self-hosted runtime need never unpack the source of the others.
_LEFT_TO_THE_BROWSER = (
    "games/brain_twist/puzzles/*.py",
    "games/brain_twist/art/*/*.py",
    "games/index_realm/chapters/chapter_*.py",
    "games/platform/desktop*.py",
    "games/platform/synth.py",
    "games/engine/loop/drawn_sheet.py",
    # All but the two that forward the old names.
    "games/released/[!_n]*.py",
)


def packed(game: dict[str, bytes]) -> dict[str, bytes]:
    """Both are files by their paths."""
    modules = [name for name in game if name.startswith("games/") and name.endswith(".py")]
    if not modules:
        return game
    content = [name for name in modules if any(map(PurePosixPath(name).match, _LEFT_TO_THE_BROWSER))]
    return {name: game[name] for name in game if name not in modules} | {
        "games/__init__.py": _UNPACKER.read_bytes(),
        "games/content.zip": _bundle({name: game[name] for name in content}),
        "games/modules.zip": _bundle({name: game[name] for name in modules if name not in content}),
    }


def _bundle(files: dict[str, bytes]) -> bytes:
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w") as archive:
        for name, content in files.items():
            # A ZipInfo has no date and no compression. The path is the one that pygbag would give it.
            archive.writestr(zipfile.ZipInfo(f"assets/{name}"), content)
    return bundle.getvalue()
