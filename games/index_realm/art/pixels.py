"""A sprite is a small drawing, enlarged by a whole number so that its pixels stay square and even."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from games.engine.colour import faint
from games.engine.memo import remember
from games.engine.miniature import Miniature
from games.engine.raster import clear_surface

INK = "#08061a"
GOLD, DARK_GOLD, PALE_GOLD = "#ffcf4a", "#b97a22", "#fff2b0"


class Sprite(NamedTuple):
    draw: Callable[..., Surface]
    details: tuple[Hashable, ...] = ()

    @property
    def art(self) -> Surface:
        """At its own small size. It is shared: copy it before drawing on it."""
        return _drawn(self)

    def miniature(self, size: tuple[int, int], scale: float) -> Miniature:
        art = self.art
        pixel = max(1, min(size[0] // art.width, size[1] // art.height))
        return Miniature(art, (art.width * pixel, art.height * pixel))

    def render(self, size: tuple[int, int], scale: float) -> Surface:
        return self.miniature(size, scale).enlarged()


class Tableau(NamedTuple):
    """A scene that is drawn to fill a box of any shape."""

    # Takes the width and height in art pixels, then the details.
    draw: Callable[..., Surface]
    # The fewest art pixels that must show each way.
    least: tuple[int, int]
    details: tuple[Hashable, ...] = ()
    # Rows at the top that it would rather lose than have each art pixel be a single dot.
    spare: int = 0

    def render(self, size: tuple[int, int], scale: float) -> Surface:
        return self.miniature(size, scale).enlarged()

    def miniature(self, size: tuple[int, int], scale: float) -> Miniature:
        return Miniature(self.draw(*self.grid(size)[1], *self.details), size)

    def grid(self, size: tuple[int, int]) -> tuple[int, tuple[int, int]]:
        """The side of an art pixel in a picture of this size, and how many are drawn each way."""
        tallest = max(size[1] // self.least[1], min(2, size[1] // (self.least[1] - self.spare)))
        pixel = max(1, min(size[0] // self.least[0], tallest))
        return pixel, (size[0] // pixel + 1, size[1] // pixel + 1)


# The largest chapter draws about three quarters as many.
@remember(most=384)
def _drawn(sprite: Sprite) -> Surface:
    return sprite.draw(*sprite.details)


def from_rows(rows: Sequence[str], palette: Mapping[str, str]) -> Surface:
    """One letter to a pixel. Dots are clear."""
    art = clear_surface((max(map(len, rows)), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                art.set_at((x, y), palette[letter])
    return art


def from_sheet(rows: Sequence[str], place: int, palette: Mapping[str, str]) -> Surface:
    """One of several pictures that are written side by side, a space apart."""
    return from_rows([row.split()[place] for row in rows], palette)


def outlined(art: Surface, colour: str = INK) -> Surface:
    """One pixel larger all round."""
    shape = art.copy()
    shape.fill("#000000ff", special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    result = clear_surface((art.width + 2, art.height + 2))
    result.blits([(shape, corner) for corner in ((0, 1), (2, 1), (1, 0), (1, 2))])
    result.blit(art, (1, 1))
    return result


def flipped(art: Surface) -> Surface:
    return pygame.transform.flip(art, True, False)


def halo(radius: int, colour: str, strength: float) -> Surface:
    """Light in a few bands, strongest in the middle."""
    art, bands = clear_surface((2 * radius, 2 * radius)), 6
    for band in range(1, bands + 1):
        reach = radius * (bands + 1 - band) / bands
        pygame.draw.circle(art, faint(colour, strength * (band / bands) ** 1.8), (radius, radius), reach)
    return art


def stamp(art: Surface, piece: Surface, x: float, y: float) -> None:
    """Centred on the point."""
    # SDL's own blending is the faster in a browser, but darkens what it lays on clear pixels.
    blending = 0 if art.get_masks()[3] else pygame.BLEND_ALPHA_SDL2
    art.blit(piece, (round(x) - piece.width // 2, round(y) - piece.height // 2), None, blending)


def light(art: Surface, x: float, y: float, radius: int, colour: str, strength: float = 0.3) -> None:
    stamp(art, halo(radius, colour, strength), x, y)


def veil(art: Surface, colour: str, opacity: float, area: tuple[int, int, int, int]) -> None:
    """Tint part of a solid picture."""
    film = Surface(area[2:])
    film.fill(colour)
    film.set_alpha(round(opacity * 255))
    art.blit(film, area[:2])


def dither(art: Surface, colour: str, x: int, y: int, width: int) -> None:
    """Every other pixel of one row."""
    for column in range(x + (x + y) % 2, x + width, 2):
        art.set_at((column, y), colour)
