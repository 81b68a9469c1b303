"""A new player's poster, at rest."""

import pygame

from games.candy_manor.art.poster import diorama
from games.candy_manor.frontage import Frontage
from games.engine.looks import Size, Spilling
from games.engine.poster import AT_REST

COVER = Spilling(diorama(Frontage(), AT_REST).flattened())


class Cover:
    """`COVER`, by its released name."""

    def render(self, size: Size, scale: float) -> pygame.Surface:
        return COVER.render(size, scale)
