"""Day, sunset and night: how dark the walls are, and how much light falls on each thing."""

from typing import NamedTuple

import pygame

from games.candy_manor.art.pen import glow
from games.candy_manor.screens.camera import Camera
from games.engine.colour import WHITE, faint, mix
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Size, Wash
from games.engine.node import Look, Node
from games.engine.raster import rasterise
from games.engine.sprites import sprite
from games.engine.svg import Drawing, drawing, radial, rect

LAMP = "lamp"
_LAMP_REACH, _CARRIED_REACH, _SMALL_REACH = 520, 260, 170
_NIGHT, _DARKNESS = "#17115e", 0.68
_UNLIT, _LAMPLIT, _SUNSET = "#6c66b0", "#fff0d6", "#ffdfd0"
# Light comes in this many steps, so that a thing is tinted only a few ways however the lamp moves.
_LEVELS = 6
_NIGHT_TINTS = tuple(mix(_UNLIT, _LAMPLIT, level / _LEVELS) for level in range(_LEVELS + 1))
_SUNSET_GLOW = Wash(("#ff7a6a", "#ffa040", "#d8507c"))


class Tinted(NamedTuple):
    """A look under coloured light."""

    look: Look
    colour: str
    # For a large look that stays faint: this is paid for once, and a node's opacity on every repaint.
    opacity: float = 1

    def render(self, size: Size, scale: float) -> pygame.Surface:
        picture = sprite(self.look, size, scale).copy()
        picture.fill(faint(self.colour, self.opacity), special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def tinted(look: Look, colour: str, opacity: float = 1) -> Look:
    return look if (colour, opacity) == (WHITE, 1) else Tinted(look, colour, opacity)


class Soft(NamedTuple):
    """A large drawing with no sharp edge, which is quicker to draw small and enlarge."""

    drawing: Drawing

    def render(self, size: Size, scale: float) -> pygame.Surface:
        small = rasterise(self.drawing, (size[0] // 6 + 2, size[1] // 6 + 2))
        # Smooth scaling is slow too, and steps of three pixels do not show.
        return pygame.transform.scale(pygame.transform.smoothscale_by(small, 2), size)


# Darkness with a pool of light in the middle, large enough to cover the room from wherever the lamp stands.
_VEIL_SIZE = (1120, 1200)
_FALLOFF = (
    ("#ffe09a", 0.72),
    ("#ffbc70", 0.42),
    ("#c8707a", 0.32),
    ("#4a2a78", 0.46),
    (_NIGHT, 0.6),
    (_NIGHT, _DARKNESS),
)
_VEIL = Soft(drawing(*_VEIL_SIZE, rect(0, 0, *_VEIL_SIZE, radial(560, 600, _LAMP_REACH, *_FALLOFF))))
_CARRIED_POOL = Soft(drawing(100, 100, glow(50, 50, 50, "#ffd68f", 0.78)))
_SMALL_POOL = Soft(drawing(100, 100, glow(50, 50, 50, "#ffcf8a", 0.42)))


class Lighting(NamedTuple):
    time: str
    # The middle of each thing that is switched on.
    sources: dict[str, Point]
    # A carried lamp lights only what is near it, so that the whole room need not be repainted as it moves.
    lamp_carried: bool = False

    @property
    def lamplit(self) -> bool:
        return self.time == "night" and LAMP in self.sources

    def on(self, look: Look, at: Point) -> Look:
        return tinted(look, self.tint(at))

    def tint(self, at: Point) -> str:
        """The colour of the light at this point of the room."""
        if self.time != "night":
            return _SUNSET if self.time == "sunset" else WHITE
        lamp_reach = _CARRIED_REACH if self.lamp_carried else _LAMP_REACH
        shares = (
            1.2 - at.distance(source) / lamp_reach * 1.25
            if name == LAMP
            else 0.7 * (1 - at.distance(source) / _SMALL_REACH)
            for name, source in self.sources.items()
        )
        step = 2 if self.lamp_carried else 1
        return _NIGHT_TINTS[round(clamp(max(shares, default=0), 0, 1) * _LEVELS / step) * step]

    def over_walls(self, camera: Camera) -> list[Node]:
        if self.time != "night":
            return [Node(camera.frame, _SUNSET_GLOW, opacity=0.27)] if self.time == "sunset" else []
        nodes = [Node(camera.frame, Wash((_NIGHT,)), opacity=_DARKNESS)]
        for name, at in self.sources.items():
            if name != LAMP:
                nodes.append(Node(camera.box(Box.around(at, 240, 240)), _SMALL_POOL))
            elif self.lamp_carried:
                nodes.append(Node(camera.box(Box.around(at, 290, 290)), _CARRIED_POOL))
            else:
                nodes[0] = Node(camera.box(Box.around(at, *_VEIL_SIZE)), _VEIL)
        return nodes
