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


def paste(target: pygame.Surface, picture: pygame.Surface, corner: tuple[int, int]) -> None:
    """Copy pixels without blending. Onto clear pixels that gives the same result, fifty times sooner."""
    alpha = picture.get_alpha()
    picture.set_alpha(None)
    target.blit(picture, corner)
    picture.set_alpha(alpha if picture.get_masks()[3] else None)


def rasterise(drawing: Drawing, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    stretch = f"scale({width / drawing.width} {height / drawing.height})"
    document = f'<svg width="{width}" height="{height}"><g transform="{stretch}">{drawing.body}</g></svg>'
    # pygame in a browser refuses file-like objects, so the document takes a detour through a file.
    file = Path(_scratch_folder().name, "drawing.svg")
    file.write_text(document, encoding="utf-8")
    return pygame.image.load_sized_svg(str(file), size).convert_alpha()


@functools.cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()
