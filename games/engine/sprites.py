"""Every look is rendered once at the size it is shown, and kept until its memory is needed."""

from collections import OrderedDict

import pygame

from games.engine.node import Look
from games.engine.raster import rasterise
from games.engine.svg import Drawing
from games.platform.pacing import give_way

_MEGAPIXEL = 1_000_000


class SurfaceCache:
    """Forgets the least recently used surfaces once they hold more than a number of pixels."""

    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels
        self.pixels = 0
        self._surfaces: OrderedDict[object, pygame.Surface] = OrderedDict()

    def get(self, key: object) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def add(self, key: object, surface: pygame.Surface) -> pygame.Surface:
        self._surfaces[key] = surface
        self.pixels += self._cost(surface)
        self.trim(self.most_pixels)
        return surface

    def trim(self, most_pixels: int) -> None:
        while self.pixels > most_pixels:
            self.pixels -= self._cost(self._surfaces.popitem(last=False)[1])

    def forget(self, larger_than: int = 0) -> None:
        for key in [key for key, surface in self._surfaces.items() if self._cost(surface) > larger_than]:
            self.pixels -= self._cost(self._surfaces.pop(key))

    @staticmethod
    def _cost(surface: pygame.Surface) -> int:
        # The constant stands for the key and bookkeeping, so that tiny sprites cannot pile up without end.
        return surface.width * surface.height + 512


_rendered = SurfaceCache(16 * _MEGAPIXEL)
# Apart, so that a long spin or swell cannot push the slow renderings out.
_posed = SurfaceCache(4 * _MEGAPIXEL)


def forget_sprites() -> None:
    _rendered.forget()
    _posed.forget()


def forget_large_sprites() -> None:
    """Backdrops and cards take most of the memory, and are among the quickest to render again."""
    _rendered.forget(larger_than=_MEGAPIXEL // 4)
    _posed.forget()


def keep_latest_sprites(most_pixels: int) -> None:
    _rendered.trim(most_pixels)


def sprite(look: Look, size: tuple[int, int], scale: float) -> pygame.Surface:
    """The look's pixels. They are shared: copy them before drawing on them."""
    # Named tuples of different types are equal when their fields are.
    key = (type(look), look, size, scale)
    if (surface := _rendered.get(key)) is not None:
        return surface
    give_way(key)
    return _rendered.add(key, render(look, size, scale))


def render(look: Look, size: tuple[int, int], scale: float) -> pygame.Surface:
    """As `sprite`, for whoever keeps the pixels somewhere else."""
    return rasterise(look, size) if isinstance(look, Drawing) else look.render(size, scale)


def posed(surface: pygame.Surface, zoom: float, turn: float) -> pygame.Surface:
    """Zoomed and turned clockwise, in steps too small to see, so a repeating motion is worked out once."""
    zoom, turn = round(zoom, 2), round(turn * 2) / 2 % 360
    if zoom == 1 and turn == 0:
        return surface
    key = (surface, zoom, turn)
    if (result := _posed.get(key)) is not None:
        return result
    if turn == 0:
        return _posed.add(key, pygame.transform.smoothscale_by(surface, zoom))
    # Without alpha, its corners would be filled in.
    return _posed.add(key, pygame.transform.rotozoom(surface.convert_alpha(), -turn, zoom))
