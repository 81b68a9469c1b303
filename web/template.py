"""Makes pygbag's template and icon from web/shell. `python -m web.template` refreshes them.

Everything is inlined because `pygbag --archive` zips only the page, the icon and the game.
"""

import base64
import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from games.hub.margins import MARGINS
from games.hub.screen import Hub
from main import GAMES
from web.door import door_art, door_css, door_markup, door_routes
from web.errors import CommandError
from web.icons import icon, logo_svg
from web.posters import stale_pixel_art, svg_url

ROOT = Path(__file__).resolve().parent.parent
SHELL = ROOT / "web" / "shell"
FONTS = ROOT / "games" / "engine" / "fonts"
DESCRIPTION = "Three small games: trick puzzles, a manor to restore and a tower of indices to climb."
# Roughly, before compression. It only sets the scale of the progress bar.
HOSTED_RUNTIME_BYTES = 22_000_000
FAVICON_SIZE = 96
_NOTICE = "Generated from web/shell by `python -m web.template`. Do not edit."


class Build(NamedTuple):
    """What the page knows of the site around it, as `window.arcadeBuild`. The defaults are bare pygbag's."""

    preloads: Sequence[str] = ("{{cookiecutter.archive}}.apk",)
    bytes: int = HOSTED_RUNTIME_BYTES
    bytecode: str = ""
    offline: bool = False
    # Of each file in `preloads`.
    digests: Mapping[str, str] = {}
    licences: str = ""


def render_template(build: Build | None = None, links: str = "") -> str:
    """Fills in page.html, but for the `{{cookiecutter.*}}` fields, which are pygbag's."""
    values = {
        "notice": _NOTICE,
        "description": DESCRIPTION,
        "links": links,
        "build": json.dumps((build or Build())._asdict()),
        "font": base64.b64encode((FONTS / "fredoka-600.ttf").read_bytes()).decode(),
        "margins": svg_url(MARGINS),
        "logo": logo_svg('aria-hidden="true"'),
        "wall": Hub.theme.backdrop[0],
        "routes": door_routes(GAMES),
        "door": door_markup(GAMES),
        "door-layout": door_css(GAMES),
        "door-art": door_art(GAMES),
    }
    page = (SHELL / "page.html").read_text(encoding="utf-8")
    return re.sub(
        r"\{\{(?!cookiecutter\.)([\w.-]+)\}\}",
        lambda field: values[field[1]] if field[1] in values else inline(SHELL / field[1]),
        page,
    )


def inline(file: Path) -> str:
    tag = {".css": "style", ".js": "script"}[file.suffix]
    text = file.read_text(encoding="utf-8")
    for markup in (f"</{tag}", "<!--"):
        if markup in text.lower():
            raise CommandError(f"{file.name} cannot go into the page: a browser would read {markup} as HTML.")
    # Comments are for readers of the source, and would be a tenth of the page's download.
    text = re.sub(r"(?m)^ *//.*\n", "", text)
    return f"<{tag}>\n{text}</{tag}>"


def write_template(folder: Path, template: str) -> None:
    """Writes the two files that pygbag looks for in its working directory."""
    (folder / "default.tmpl").write_text(template, encoding="utf-8", newline="\n")
    (folder / "favicon.png").write_bytes(icon(FAVICON_SIZE))


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for file, art in stale_pixel_art(GAMES).items():
        pygame.image.save(art, file)
    write_template(ROOT, render_template())
