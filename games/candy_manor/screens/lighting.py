"""Day, sunset and night: how dark the walls are, and how much light falls on each thing."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from games.candy_manor.art.pen import cut_out, glow
from games.engine.camera import Camera
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Size, Soft, Wash
from games.engine.node import Look, Node
from games.engine.sprites import sprite
from games.engine.svg import drawing, radial, rect

LAMP = "lamp"
_LAMP_REACH, _SMALL_REACH = 520, 170
_NIGHT, _DARKNESS = "#17115e", 0.68
# The colour of the light, away from any flame.
AMBIENT = {"day": WHITE, "sunset": "#ffdfd0", "night": "#6c66b0"}
LAMPLIT = "#fff0d6"
# Too fine to see, and it leaves most things as they were while a flame moves by a pixel or two.
_LEVELS = 32
_SUNSET_GLOW = Wash(("#ff7a6a", "#ffa040", "#d8507c"))
_FALLOFF = (
    ("#ffe09a", 0.72),
    ("#ffbc70", 0.42),
    ("#c8707a", 0.32),
    ("#4a2a78", 0.46),
    (_NIGHT, 0.6),
    (_NIGHT, _DARKNESS),
)
_POOL, _POOL_SIZE = Soft(drawing(100, 100, glow(50, 50, 50, "#ffcf8a", 0.42))), (240, 240)


class Coloured(NamedTuple):
    """A look under coloured light."""

    look: Look
    colour: str

    def render(self, size: Size, scale: float) -> pygame.Surface:
        picture = sprite(self.look, size, scale).copy()
        picture.fill(self.colour, special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def coloured(look: Look, colour: str) -> Look:
    return look if colour == WHITE else Coloured(look, colour)


def lit(node: Node, ambient: str, flamelight: float) -> list[Node]:
    """A lamplit copy fades in over the node, so that two pictures serve for every strength of light."""
    assert node.look

    def copy(look: Look, name: str, share: float) -> Node:
        opacity = node.opacity * share
        return Node(
            node.box, look, name, opacity=opacity, zoom=node.zoom, turn=node.turn, part_of=node.part_of
        )

    nodes = [copy(coloured(node.look, ambient), node.name, flamelight < 1)]
    return [*nodes, copy(Coloured(node.look, LAMPLIT), "", flamelight)] if flamelight else nodes


def pool_of_light(camera: Camera, at: Point) -> Node:
    return Node(camera.box(Box.around(at, *_POOL_SIZE)), _POOL)


class RoomLight(NamedTuple):
    time: str
    # Where each flame is. The one called `LAMP` lights the whole room.
    sources: Mapping[str, Point]

    @property
    def lamplit(self) -> bool:
        return self.time == "night" and LAMP in self.sources

    def flamelight(self, at: Point) -> float:
        """How strongly the flames light this point of the room, from 0 to 1. They show only at night."""
        if self.time != "night":
            return 0
        flames = [math.dist(at, source) for name, source in self.sources.items() if name != LAMP]
        share = 0.7 * (1 - min(flames, default=math.inf) / _SMALL_REACH)
        if lamp := self.sources.get(LAMP):
            share = max(share, 1.2 - math.dist(at, lamp) / _LAMP_REACH * 1.25)
        return round(clamp(share, 0, 1) * _LEVELS) / _LEVELS

    def over_walls(self, camera: Camera) -> list[Node]:
        if self.time != "night":
            return [Node(camera.frame, _SUNSET_GLOW, opacity=0.27)] if self.time == "sunset" else []
        if LAMP in self.sources:
            pool = radial(*self.sources[LAMP], _LAMP_REACH, *_FALLOFF)
            darkness = Node(camera.frame, Soft(cut_out(camera.shown, rect(*camera.shown, pool))))
        else:
            darkness = Node(camera.frame, Wash((_NIGHT,)), opacity=_DARKNESS)
        flames = (at for name, at in self.sources.items() if name != LAMP)
        return [darkness, *(pool_of_light(camera, at) for at in flames)]
