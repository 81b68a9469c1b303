"""The page's background, drawn as CSS draws it, so that the column meets its margins without a seam."""

import pygame


def vertical_gradient(colours: tuple[str, ...], size: tuple[int, int]) -> pygame.Surface:
    stops = pygame.Surface((1, len(colours)), depth=32)
    for row, colour in enumerate(colours):
        stops.set_at((0, row), colour)
    column = pygame.transform.smoothscale(stops, (1, size[1])) if len(colours) > 1 else stops
    return pygame.transform.scale(column.convert(), size)
