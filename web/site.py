"""Builds the static site: pygbag packs a copy of the game, and a runtime of our own may go beside it."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from web.errors import CommandError
from web.runtime import cache
from web.template import HOSTED_RUNTIME_BYTES, ROOT, write_template

PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"

# pygbag names the game's archive after its folder.
_NAME = "pocket-arcade"
_PAGE_FILES = ("index.html", "favicon.png", f"{_NAME}.apk")
_RUNTIME_FOLDER = "runtime"
_GAME_SUFFIXES = (".py", ".ttf", ".txt")
_OUR_MARK = b'<meta name="generator" content="pocket-arcade">'


class Runtime(NamedTuple):
    """Where the page gets Python and pygame from, and the files to ship if that is the site itself."""

    address: str
    files: Sequence[Path] = ()

    @classmethod
    def self_hosted(cls) -> "Runtime":
        return cls(f"./{_RUNTIME_FOLDER}/", cache.runtime_files())


def game_files() -> list[Path]:
    """All that a browser is sent of the source tree, relative to its root."""
    games = (file for file in (ROOT / "games").rglob("*") if file.suffix in _GAME_SUFFIXES)
    paths = [file.relative_to(ROOT) for file in (ROOT / "main.py", *sorted(games))]
    return [path for path in paths if not any(part.startswith(".") for part in path.parts)]


def prepare_folder(out: Path) -> None:
    """Makes sure that a site can be written to `out`, and that nobody's files would be lost by it."""
    try:
        if out.exists() and not out.is_dir():
            raise CommandError(f"{out} is a file. Name a folder for the site.")
        out.mkdir(parents=True, exist_ok=True)
        # Hidden files are never in our way, and a branch kept for deploying has a .git.
        strangers = sorted(path.name for path in out.iterdir() if not path.name.startswith("."))
        page = out / "index.html"
        if strangers and not (page.is_file() and _OUR_MARK in page.read_bytes()):
            raise CommandError(
                f"{out} holds files that are not from an earlier build, such as {strangers[0]}. "
                "Name a new or empty folder."
            )
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise CommandError(f"Cannot write to {out}: {error.strerror}.") from error


def build_site(out: Path, runtime: Runtime) -> None:
    """Replaces the files of an earlier build, and leaves any others alone."""
    prepare_folder(out)
    with tempfile.TemporaryDirectory() as scratch:
        packed = _run_pygbag(Path(scratch), runtime)
        for name in _PAGE_FILES:
            _place(packed / name, out)
    _replace_runtime(out / _RUNTIME_FOLDER, runtime.files)


def _run_pygbag(scratch: Path, runtime: Runtime) -> Path:
    game = scratch / _NAME
    for path in game_files():
        (game / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / path, game / path)
    write_template(scratch, sum(file.stat().st_size for file in runtime.files) or HOSTED_RUNTIME_BYTES)
    command = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", "--cdn", runtime.address]
    result = subprocess.run([*command, game], cwd=scratch, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise CommandError(f"pygbag could not pack the game:\n{result.stderr or result.stdout}")
    return game / "build" / "web"


def _replace_runtime(folder: Path, files: Sequence[Path]) -> None:
    if files:
        folder.mkdir(exist_ok=True)
        for file in files:
            _place(file, folder)
    else:
        for name in cache.FILE_NAMES:
            (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            folder.rmdir()


def _place(file: Path, folder: Path) -> None:
    """Copies in one step, since a browser may be half-way through downloading the old file."""
    shutil.copyfile(file, folder / f".{file.name}.part").replace(folder / file.name)
