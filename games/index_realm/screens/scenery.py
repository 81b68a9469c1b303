"""The parts of the world that nothing changes: the wall, the pillars, the void and the platforms.

Each layer is laid out for the tiles that are in sight, and again only when others come into sight.
"""

import itertools
import math

from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.looks import Wash
from games.engine.memo import remember
from games.engine.node import Node, group
from games.index_realm.art import doors, terrain, wall
from games.index_realm.art.pixels import Sprite
from games.index_realm.labs import Lab
from games.index_realm.layout import GROUND_TOP, Grounds
from games.index_realm.movement import Platform, platform_below
from games.index_realm.screens.framing import (
    BY_ITS_CORNER,
    ON_ITS_BASE,
    UNITS_PER_ART_PIXEL,
    Shot,
    named,
    place,
)

_WALL_DEPTH, _PILLAR_DEPTH = 0.45, 0.72
_WALL_WIDTH, _STOREY = wall.WIDTH * UNITS_PER_ART_PIXEL, wall.HEIGHT * UNITS_PER_ART_PIXEL
_WALL_LEFT, _WALL_TOP = -100, GROUND_TOP - _STOREY + 10
_PILLAR_SPACING, _FIRST_PILLAR, _PILLAR_REACH, _TORCH_DROP = 560, 470, 60, 190
_VOID_TOP, _VOID_WIDTH = GROUND_TOP + 44, terrain.VOID_WIDTH * UNITS_PER_ART_PIXEL
_STRIP = 48
_FLICKERS_A_SECOND = 7
_THICKNESS = {"ground": 60, "stone": 24}
# The outline that sprites have round them.
_EDGE = UNITS_PER_ART_PIXEL


def _repeats(first: int, spacing: int, start: float, end: float) -> range:
    """The start of each tile that shows between `start` and `end`."""
    return range(first + math.floor((start - first) / spacing) * spacing, math.ceil(end), spacing)


def background(shot: Shot, lab: Lab, now: float) -> list[Node]:
    far, near, camera = shot.behind(_WALL_DEPTH), shot.behind(_PILLAR_DEPTH), shot.camera
    rest, flicker = camera.at_rest, int(now * _FLICKERS_A_SECOND) % wall.FLAMES
    bays = _repeats(_WALL_LEFT, _WALL_WIDTH, far.shown.x, far.shown.right)
    start, end = near.shown.x + _PILLAR_SPACING - _PILLAR_REACH, near.shown.right + _PILLAR_REACH
    pillars = _repeats(_FIRST_PILLAR, _PILLAR_SPACING, start, end)
    return [
        far.show(_wall(rest, lab, bays, _storeys(far))),
        near.show(_pillars(rest, lab, pillars, _storeys(near), flicker)),
    ]


def void(camera: Camera, lab: Lab) -> Node:
    """Like `footing`, it is laid out for the camera at rest."""
    return _void(camera.at_rest, lab, _repeats(0, _VOID_WIDTH, camera.shown.x, camera.shown.right))


def footing(camera: Camera, level: Grounds) -> Node:
    left, right = camera.shown.x - _EDGE, camera.shown.right + _EDGE
    in_sight = tuple([start < right and left < end for _, start, end, _ in level.platforms])
    return _platforms(camera.at_rest, level.lab, level.platforms, in_sight, level.entrance)


def stock(rest: Camera, lab: Lab) -> list[Node]:
    """The background's pictures, for the wings."""
    torches = [Sprite(wall.torch, (lab, flicker)) for flicker in range(wall.FLAMES)]
    tiles = [Sprite(draw, (lab,)) for draw in (wall.wall, wall.cellar, wall.pillar, terrain.void)]
    return [place(rest, sprite, 0, 0) for sprite in (*torches, *tiles)]


def _storeys(camera: Camera) -> range:
    return _repeats(_WALL_TOP, _STOREY, camera.shown.y, camera.shown.bottom)


@remember
def _wall(rest: Camera, lab: Lab, bays: range, storeys: range) -> list[Node]:
    nodes = []
    for x, y in itertools.product(bays, storeys):
        draw = wall.cellar if y > _WALL_TOP else wall.trodden_wall if x == _WALL_LEFT else wall.wall
        tile = Sprite(draw, (lab,))
        tops = range(y, y + _STOREY, tile.art.height * UNITS_PER_ART_PIXEL)
        nodes += [place(rest, tile, x, top, BY_ITS_CORNER) for top in tops]
    return nodes


@remember
def _pillars(rest: Camera, lab: Lab, pillars: range, storeys: range, flicker: int) -> list[Node]:
    nodes = []
    for x in pillars:
        for y in storeys:
            nodes.append(place(rest, Sprite(wall.pillar, (lab,)), x, y, (0.5, 0)))
            nodes.append(place(rest, Sprite(wall.torch, (lab, flicker)), x, y + _TORCH_DROP))
    return nodes


@remember
def _void(rest: Camera, lab: Lab, banks: range) -> Node:
    mist = [place(rest, Sprite(terrain.void, (lab,)), x, _VOID_TOP, BY_ITS_CORNER) for x in banks]
    # Below the mist, in strips: one small picture serves however deep the camera looks.
    depths, strips = Wash((terrain.VOID_COLOUR,)), range(1 + int(rest.shown.h / 4 / _STRIP))
    height = _STRIP * rest.scale
    below = (
        bank.box._replace(y=bank.box.bottom + n * height - 1, h=height + 1) for bank in mist for n in strips
    )
    return group(rest.frame, [*mist, *(Node(box, depths) for box in below)])


@remember
def _platforms(
    rest: Camera, lab: Lab, platforms: tuple[Platform, ...], in_sight: tuple[bool, ...], entrance: Point
) -> Node:
    nodes = []
    if floor := platform_below(entrance, platforms):
        nodes.append(place(rest, Sprite(doors.entrance, (lab,)), entrance.x, floor.top + _EDGE, ON_ITS_BASE))
    for kind, draw in (("ground", terrain.ground), ("stone", terrain.stone)):
        runs = (pair for pair in zip(platforms, in_sight, strict=True) if pair[0].kind == kind)
        for number, ((_, left, right, top), shows) in enumerate(runs, 1):
            if shows:
                sprite = Sprite(draw, (lab, round((right - left) / UNITS_PER_ART_PIXEL)))
                nodes.append(place(rest, sprite, left - _EDGE, top - _EDGE, BY_ITS_CORNER))
                nodes.append(
                    named(rest, f"{kind.title()} {number}", Box(left, top, right - left, _THICKNESS[kind]))
                )
    return group(rest.frame, nodes)
