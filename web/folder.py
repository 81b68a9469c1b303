"""Writes a site into a folder without losing anybody's files."""

import contextlib
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from web.errors import CommandError
from web.runtime import cache

PAGE = "index.html"
_OUR_MARK = b'<meta name="generator" content="pocket-arcade">'
# The files that one build may have and the next may not.
_PASSING = re.compile(
    rf"pocket-arcade-\w+\.(apk|bytecode)|runtime-\w+/({'|'.join(map(re.escape, cache.FILE_NAMES))})"
)


def prepare_folder(out: Path) -> None:
    """Makes sure that a site can be written to `out`, and that nobody's files would be lost by it."""
    try:
        if out.exists() and not out.is_dir():
            raise CommandError(f"{out} is a file. Name a folder for the site.")
        out.mkdir(parents=True, exist_ok=True)
        # Hidden files are never in our way, and a branch kept for deploying has a .git.
        strangers = sorted(path.name for path in out.iterdir() if not path.name.startswith("."))
        page = out / PAGE
        if strangers and not (page.is_file() and _OUR_MARK in page.read_bytes()):
            raise CommandError(
                f"{out} holds files that are not from an earlier build, such as {strangers[0]}. "
                "Name a new or empty folder."
            )
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise CommandError(f"Cannot write to {out}: {error.strerror}.") from error


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the files of an earlier build, and leaves any others alone."""
    # The page first, since it marks the folder as ours even if this is interrupted.
    for name in sorted(files, key=lambda name: name != PAGE):
        place(out / name, files[name])
    for file in [*out.glob("*"), *out.glob("*/*")]:
        name = file.relative_to(out).as_posix()
        if _PASSING.fullmatch(name) and name not in files:
            file.unlink()
            with contextlib.suppress(OSError):
                file.parent.rmdir()


def place(file: Path, content: bytes) -> None:
    """Writes in one step, since a browser may be half-way through downloading the old file."""
    file.parent.mkdir(exist_ok=True)
    part = file.with_name(f".{file.name}.part")
    part.write_bytes(content)
    part.replace(file)
