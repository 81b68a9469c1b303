"""Builds the static site: pygbag packs a copy of the game, and a runtime of our own may go beside it.

Whatever the page downloads has a digest in its name, so no cache can pair it with another build's files.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from web import installable
from web.digest import digest, integrity
from web.errors import CommandError
from web.folder import prepare_folder, write_site, writing_to
from web.licences import Component, listing, mit_licence, notices
from web.names import FAVICON, LICENCES, PAGE
from web.packing import packed
from web.runtime import cache
from web.runtime.node import run_on_pyodide
from web.template import FONTS, HOSTED_RUNTIME_BYTES, ROOT, Build, inline, render_template, write_template

PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
# Where pygbag's runtime looks for pygame, wherever it came from itself.
PYGBAG_PACKAGES = "https://pygame-web.github.io/cdn/"

_NAME = "pocket-arcade"
_GAME_SUFFIXES = (".py", ".ttf", ".txt")
# A zip holds its files' dates, and the same game should give the same archive.
_STAGED_AT = 1_600_000_000
_FONTS = {
    "fredoka": ("2.001", "https://github.com/hafontia/Fredoka-One"),
    "jetbrains-mono": ("2.211", "https://github.com/JetBrains/JetBrainsMono"),
}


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
    game = packed({path.as_posix(): (source / path).read_bytes() for path in game_files(source)})
    downloads = {Path(runtime.address, file.name).as_posix(): file.read_bytes() for file in runtime.files}
    bytecode = _compile(game, runtime) if edition.precompiled and runtime.files else b""
    bytecode_name = f"{_NAME}-{digest(bytecode)}.bytecode" if bytecode else ""
    if bytecode:
        downloads[bytecode_name] = bytecode

    # pygbag makes the page and the archive together, but our page holds the archive's digest. So, two runs.
    zipped = _run_pygbag(game, f"{_NAME}.apk", "", runtime)[f"{_NAME}.apk"]
    archive = f"{_NAME}-{digest(zipped)}.apk"
    downloads = {archive: zipped} | downloads

    build = Build(
        preloads=list(downloads),
        bytes=sum(map(len, downloads.values())) if runtime.files else HOSTED_RUNTIME_BYTES,
        bytecode=bytecode_name,
        offline=edition.installable,
        digests={name: integrity(content) for name, content in downloads.items()},
        licences=LICENCES,
    )
    template = render_template(build, _head_tags(runtime, edition))
    files = _run_pygbag({"main.py": game["main.py"]}, archive, template, runtime) | downloads
    # Hosts send a .txt with no charset. The mark at its start makes a browser read it as UTF-8.
    files[LICENCES] = _licences(runtime).encode("utf-8-sig")
    if edition.installable:
        hosted = ("", "") if runtime.files else (runtime.address, PYGBAG_PACKAGES)
        files |= installable.files(files, build.preloads, *hosted)
    return files


def _head_tags(runtime: Runtime, edition: Edition) -> str:
    tags = [installable.links(edition.url)] if edition.installable else []
    if not runtime.files:
        tags.append(f"<script>window.pygbagPackages = {json.dumps(PYGBAG_PACKAGES)};</script>")
        tags.append(inline(Path(__file__).with_name("packages.js")))
    return "\n".join(tags)


def _compile(game: dict[str, bytes], runtime: Runtime) -> bytes:
    """The site works without bytecode, so a machine that cannot make it still builds one."""
    try:
        if not (node := shutil.which("node")):
            raise CommandError("Node.js is not on PATH.")
        with tempfile.TemporaryDirectory() as scratch, writing_to(Path(scratch).parent):
            _stage(game, Path(scratch))
            run_on_pyodide("compile_game.py", runtime.files[0].parent, Path(scratch), node)
            return Path(scratch, "bytecode").read_bytes()
    except CommandError as error:
        print(f"The game was not compiled, so it will start more slowly. {error}", file=sys.stderr)
        return b""


def _run_pygbag(game: dict[str, bytes], archive: str, template: str, runtime: Runtime) -> dict[str, bytes]:
    command = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", "--cdn", runtime.address]
    with tempfile.TemporaryDirectory() as scratch, writing_to(Path(scratch).parent):
        # pygbag names the archive after the game's folder.
        folder = Path(scratch, archive).with_suffix("")
        _stage(game, folder)
        write_template(Path(scratch), template)
        result = subprocess.run([*command, folder], cwd=scratch, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise CommandError(f"pygbag could not pack the game:\n{result.stderr or result.stdout}")
        return {name: (folder / "build" / "web" / name).read_bytes() for name in (PAGE, FAVICON, archive)}


def _stage(game: dict[str, bytes], folder: Path) -> None:
    for name, content in game.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        os.utime(folder / name, (_STAGED_AT, _STAGED_AT))


def _licences(runtime: Runtime) -> str:
    about = "Pocket Arcade is under the MIT licence. These are the parts that other people made.\n"
    if not runtime.files:
        about += f"Python and pygame are not in this site. The page gets them from {runtime.address}\n"
    fonts, texts = [], {"Pocket Arcade": mit_licence("2026 the Pocket Arcade authors")}
    for family, (version, source) in _FONTS.items():
        fonts.append(Component(f"The font {family}", f"{version}, with fewer characters", "OFL-1.1", source))
        texts[fonts[-1].name] = (FONTS / f"{family}-LICENSE.txt").read_text(encoding="utf-8")
    return notices({"This site": f"{about}\n{listing(fonts)}"}) + runtime.licences + notices(texts)
