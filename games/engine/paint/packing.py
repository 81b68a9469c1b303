"""Makes a picture and packs it for a page, in steps that are each a small part of a frame."""

from collections.abc import Generator
from typing import Literal

import pygame

from games.engine.miniature import Compact
from games.engine.paint.draw_list import Picture
from games.engine.raster import clear_surface, is_opaque, paste, rasterise
from games.engine.sprites import render
from games.engine.svg import Drawing
from games.platform.canvas import Growth, Pixels
from games.platform.png import HASTY, PngWriter

# A step's share of the work.
BAND_PIXELS = 150_000
# A larger drawing is never in memory whole, since WebAssembly's memory does not shrink once it has grown.
MOST_HELD_PIXELS = 1_400_000


def packed(picture: Picture, in_bands: bool) -> Generator[None, None, Pixels]:
    """A drawing is read again for each band, so bands are only for when there are frames to spare."""
    _, look, box, scale = picture
    if isinstance(look, Drawing) and box[0] * box[1] > MOST_HELD_PIXELS:
        return (yield from _streamed(look, box))
    growth: Growth = "squares"
    if isinstance(look, Compact):
        surface, size, growth = look.miniature(box, scale)
        ink = pygame.Rect((0, 0), size)
    else:
        if in_bands and isinstance(look, Drawing) and box[0] * box[1] > BAND_PIXELS:
            whole = clear_surface(box)
            for band in _bands(box):
                paste(whole, rasterise(look, box, band), band.topleft)
                yield
        else:
            whole = render(look, box, scale)
        # Clear margins would cost as much to send, hold and paint as the ink does.
        size, ink = whole.size, whole.get_bounding_rect()
        surface = whole.subsurface(ink)
    x, y, w, h = ink.move((box[0] - size[0]) // 2, (box[1] - size[1]) // 2)
    opaque = is_opaque(surface)
    layout: Literal["RGB", "RGBA"] = "RGB" if opaque else "RGBA"
    colour, png = "", b""
    if surface.size == (1, 1):
        colour = f"#{pygame.image.tobytes(surface, layout).hex()}"
    elif ink:
        file = PngWriter(surface.size, opaque, HASTY)
        for band in _bands(surface.size):
            yield
            file.add(pygame.image.tobytes(surface.subsurface(band), layout))
        png = file.finish()
    return Pixels(box, (x, y, w, h), opaque, growth, colour, png)


def _streamed(drawing: Drawing, size: tuple[int, int]) -> Generator[None, None, Pixels]:
    """It keeps its clear margins, which are not known until the last band."""
    file = PngWriter(size, opaque=False, effort=HASTY)
    for band in _bands(size):
        file.add(pygame.image.tobytes(rasterise(drawing, size, band), "RGBA"))
        yield
    return Pixels(size, (0, 0, *size), False, "squares", "", file.finish())


def _bands(size: tuple[int, int]) -> list[pygame.Rect]:
    width, height = size
    rows = max(1, BAND_PIXELS // width)
    return [pygame.Rect(0, top, width, min(rows, height - top)) for top in range(0, height, rows)]
