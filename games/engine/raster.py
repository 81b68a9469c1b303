"""Turns a drawing into pixels."""

import tempfile
from pathlib import Path

import pygame

from games.engine.svg import Drawing


def rasterise(drawing: Drawing, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    stretch = f"scale({width / drawing.width} {height / drawing.height})"
    document = f'<svg width="{width}" height="{height}"><g transform="{stretch}">{drawing.body}</g></svg>'
    # pygame in a browser refuses file-like objects, so the document takes a detour through a file.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "drawing.svg")
        file.write_text(document, encoding="utf-8")
        return pygame.image.load_sized_svg(str(file), size).convert_alpha()
