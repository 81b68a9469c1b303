"""Builds the static site: pygbag packs a copy of the game, and a runtime of our own may go beside it.

Whatever the page downloads has a digest in its name, so no cache can pair it with another build's files.
"""

import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from web import installable
from web.digest import digest
from web.errors import CommandError
from web.folder import PAGE, prepare_folder, write_site
from web.licences import notices
from web.runtime import cache
from web.runtime.node import run_on_pyodide
from web.template import FONTS, HOSTED_RUNTIME_BYTES, ROOT, Build, render_template, write_template

PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"

_NAME = "pocket-arcade"
_GAME_SUFFIXES = (".py", ".ttf", ".txt")


class Runtime(NamedTuple):
    """Where the page gets Python and pygame from, and what to ship if that is the site itself."""

    address: str
    files: Sequence[Path] = ()
    licences: str = ""

    @classmethod
    def self_hosted(cls) -> "Runtime":
        files = cache.runtime_files()
        return cls(f"./runtime-{digest(*map(Path.read_bytes, files))}/", files, cache.licences())


class Edition(NamedTuple):
    """What a site has beyond the game and its runtime. The defaults are for a host of one's own."""

    precompiled: bool = True
    installable: bool = True
    # Where it will be published, if that is known.
    url: str = ""


def game_files(source: Path = ROOT) -> list[Path]:
    """All that a browser is sent of the source tree, relative to its root."""
    games = (file for file in (source / "games").rglob("*") if file.suffix in _GAME_SUFFIXES)
    paths = [file.relative_to(source) for file in (source / "main.py", *sorted(games))]
    return [path for path in paths if not any(part.startswith(".") for part in path.parts)]


def build_site(out: Path, runtime: Runtime, edition: Edition | None = None, source: Path = ROOT) -> None:
    prepare_folder(out)
    write_site(out, site_files(runtime, edition or Edition(), source))


def site_files(runtime: Runtime, edition: Edition, source: Path = ROOT) -> dict[str, bytes]:
    """The whole site, by path, for the program whose main.py is in `source`."""
    game = {path.as_posix(): (source / path).read_bytes() for path in game_files(source)}
    downloads = {Path(runtime.address, file.name).as_posix(): file.read_bytes() for file in runtime.files}
    bytecode = _compile(game, runtime) if edition.precompiled and runtime.files else b""
    bytecode_name = f"{_NAME}-{digest(bytecode)}.bytecode" if bytecode else ""
    if bytecode:
        downloads[bytecode_name] = bytecode

    archive = f"{_NAME}-{digest(repr(game).encode())}.apk"
    # pygbag wants the page before it makes the archive, whose size is therefore estimated.
    archive_bytes = sum(len(zlib.compress(content, 9)) for content in game.values())
    expected_bytes = sum(map(len, downloads.values())) + archive_bytes if downloads else HOSTED_RUNTIME_BYTES
    build = Build([archive, *downloads], expected_bytes, bytecode_name, edition.installable)
    template = render_template(build, installable.links(edition.url) if edition.installable else "")

    files = downloads | _run_pygbag(game, archive, template, runtime)
    files["licences.txt"] = (_font_licences() + runtime.licences).encode()
    if edition.installable:
        files |= installable.files(files, build.preloads, "" if runtime.files else runtime.address)
    return files


def _compile(game: dict[str, bytes], runtime: Runtime) -> bytes:
    """The site works without bytecode, so a machine that cannot make it still builds one."""
    try:
        if not (node := shutil.which("node")):
            raise CommandError("Node.js is not on PATH.")
        with tempfile.TemporaryDirectory() as scratch:
            _stage(game, Path(scratch))
            run_on_pyodide("compile_game.py", runtime.files[0].parent, Path(scratch), node)
            return Path(scratch, "bytecode").read_bytes()
    except CommandError as error:
        print(f"The game was not compiled, so it will start more slowly. {error}", file=sys.stderr)
        return b""


def _run_pygbag(game: dict[str, bytes], archive: str, template: str, runtime: Runtime) -> dict[str, bytes]:
    command = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", "--cdn", runtime.address]
    with tempfile.TemporaryDirectory() as scratch:
        # pygbag names the archive after the game's folder.
        folder = Path(scratch, archive).with_suffix("")
        _stage(game, folder)
        write_template(Path(scratch), template)
        result = subprocess.run([*command, folder], cwd=scratch, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise CommandError(f"pygbag could not pack the game:\n{result.stderr or result.stdout}")
        return {
            name: (folder / "build" / "web" / name).read_bytes() for name in (PAGE, "favicon.png", archive)
        }


def _stage(game: dict[str, bytes], folder: Path) -> None:
    for name, content in game.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _font_licences() -> str:
    files = sorted(FONTS.glob("*-LICENSE.txt"))
    return notices(
        {f"The font {file.name.removesuffix('-LICENSE.txt')}": file.read_text("utf-8") for file in files}
    )
