"""Turns a drawing into pixels."""

import functools
import tempfile
from pathlib import Path

import pygame

from games.engine.svg import Drawing


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    """Transparent, in the display's channel order. In a browser that is not pygame's default order."""
    return pygame.Surface(size, pygame.SRCALPHA, 32, _channel_masks())


@functools.cache
def _channel_masks() -> tuple[int, int, int, int]:
    return pygame.Surface((1, 1)).convert_alpha().get_masks()


def rasterise(drawing: Drawing, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    stretch = f"scale({width / drawing.width} {height / drawing.height})"
    document = f'<svg width="{width}" height="{height}"><g transform="{stretch}">{drawing.body}</g></svg>'
    # pygame in a browser refuses file-like objects, so the document takes a detour through a file.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "drawing.svg")
        file.write_text(document, encoding="utf-8")
        return pygame.image.load_sized_svg(str(file), size).convert_alpha()
