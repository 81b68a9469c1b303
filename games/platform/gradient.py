"""The page's background, drawn as CSS draws it, so that the column meets its margins without a seam."""

import pygame


def vertical_gradient(colours: tuple[str, ...], size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    stops = [pygame.Color(colour) for colour in colours]
    surface = pygame.Surface(size)
    if len(colours) == 1:
        surface.fill(colours[0])
        return surface
    for y in range(height):
        index, share = divmod(y / height * (len(colours) - 1), 1)
        surface.fill(stops[int(index)].lerp(stops[int(index) + 1], share), (0, y, width, 1))
    return surface
