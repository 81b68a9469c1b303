"""Makes pygbag's template and icon from web/shell. `python -m web.template` refreshes the committed pair.

Everything is inlined because `pygbag --archive` zips only the page, the icon and the game.
"""

import base64
import io
import re
from pathlib import Path

import pygame

from games.hub.logo import LOGO
from web.errors import CommandError

ROOT = Path(__file__).resolve().parent.parent
SHELL = ROOT / "web" / "shell"
# Roughly, before compression. It only sets the scale of the progress bar.
HOSTED_RUNTIME_BYTES = 22_000_000
_FONT = ROOT / "games" / "engine" / "fonts" / "fredoka-600.ttf"
_ICON_SIZE = 96
_NOTICE = "Generated from web/shell by `python -m web.template`. Do not edit."


def render_template(runtime_bytes: int = HOSTED_RUNTIME_BYTES) -> str:
    """Fills in page.html, but for the `{{cookiecutter.*}}` fields, which are pygbag's."""
    values = {
        "notice": _NOTICE,
        "font": base64.b64encode(_FONT.read_bytes()).decode(),
        "logo": _logo('aria-hidden="true"'),
        "runtime_bytes": str(runtime_bytes),
    }
    page = (SHELL / "page.html").read_text(encoding="utf-8")
    return re.sub(
        r"\{\{(?!cookiecutter\.)([\w.-]+)\}\}",
        lambda field: values.get(field[1]) or inline(SHELL / field[1]),
        page,
    )


def inline(file: Path) -> str:
    tag = {".css": "style", ".js": "script"}[file.suffix]
    text = file.read_text(encoding="utf-8")
    for markup in (f"</{tag}", "<!--"):
        if markup in text.lower():
            raise CommandError(f"{file.name} cannot go into the page: a browser would read {markup} as HTML.")
    return f"<{tag}>\n{text}</{tag}>"


def draw_icon() -> pygame.Surface:
    document = _logo(f'width="{_ICON_SIZE}" height="{_ICON_SIZE}"')
    return pygame.image.load(io.BytesIO(document.encode()), "logo.svg")


def write_template(folder: Path, runtime_bytes: int = HOSTED_RUNTIME_BYTES) -> None:
    """Writes the two files that pygbag looks for in its working directory."""
    (folder / "default.tmpl").write_text(render_template(runtime_bytes), encoding="utf-8", newline="\n")
    pygame.image.save(draw_icon(), folder / "favicon.png")


def _logo(attributes: str) -> str:
    return f'<svg viewBox="0 0 {LOGO.width:g} {LOGO.height:g}" {attributes}>{LOGO.body}</svg>'


if __name__ == "__main__":
    write_template(ROOT)
