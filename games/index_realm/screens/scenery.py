"""The parts of the world that nothing changes: the wall, the pillars, the void and the platforms."""

import math
from collections.abc import Iterator

from games.engine.geometry import Box, Point
from games.engine.looks import Wash
from games.engine.node import Node
from games.index_realm.art import doors, terrain, wall
from games.index_realm.art.pixels import Sprite
from games.index_realm.labs import Lab
from games.index_realm.level import GROUND_TOP, Level
from games.index_realm.movement import platform_below
from games.index_realm.screens.camera import BY_ITS_CORNER, ON_ITS_BASE, UNITS_PER_ART_PIXEL, Lens

_WALL_DEPTH, _PILLAR_DEPTH = 0.45, 0.72
_WALL_WIDTH, _STOREY = wall.WIDTH * UNITS_PER_ART_PIXEL, wall.HEIGHT * UNITS_PER_ART_PIXEL
_WALL_TOP = GROUND_TOP - _STOREY + 10
_PILLAR_SPACING, _FIRST_PILLAR, _TORCH_DROP = 560, 470, 190
_VOID_TOP = GROUND_TOP + 44
_FLICKERS_A_SECOND = 7
_THICKNESS = {"ground": 60, "stone": 24}
# The outline that sprites have round them.
_EDGE = UNITS_PER_ART_PIXEL


def _repeats(first: float, spacing: float, start: float, end: float) -> Iterator[float]:
    """The start of each tile that shows between `start` and `end`."""
    for number in range(math.floor((start - first) / spacing), math.ceil((end - first) / spacing)):
        yield first + number * spacing


def backdrop(lens: Lens, lab: Lab, clock: float) -> list[Node]:
    far, near = lens.behind(_WALL_DEPTH), lens.behind(_PILLAR_DEPTH)
    nodes = [
        far.place(Sprite(wall.wall, (lab,)), x, y, BY_ITS_CORNER)
        for x in _repeats(-100, _WALL_WIDTH, far.seen.x, far.seen.right)
        for y in _repeats(_WALL_TOP, _STOREY, far.seen.y, far.seen.bottom)
    ]
    torch = Sprite(wall.torch, (lab, int(clock * _FLICKERS_A_SECOND) % wall.FLAMES))
    for x in _repeats(
        _FIRST_PILLAR, _PILLAR_SPACING, near.seen.x + _PILLAR_SPACING - 60, near.seen.right + 60
    ):
        for y in _repeats(_WALL_TOP, _STOREY, near.seen.y, near.seen.bottom):
            nodes.append(near.place(Sprite(wall.pillar, (lab,)), x, y, (0.5, 0)))
            nodes.append(near.place(torch, x, y + _TORCH_DROP))
    return nodes + _void(lens, lab)


def _void(lens: Lens, lab: Lab) -> list[Node]:
    mist = Sprite(terrain.void, (lab,))
    spacing = terrain.VOID_WIDTH * UNITS_PER_ART_PIXEL
    banks = [
        lens.place(mist, x, _VOID_TOP, BY_ITS_CORNER)
        for x in _repeats(0, spacing, lens.seen.x, lens.seen.right)
    ]
    below = lens.window._replace(y=banks[0].box.bottom - 1, h=lens.window.h / 2)
    return [*banks, Node(below, Wash((terrain.VOID_COLOUR,)), clip=lens.window)]


def platforms(lens: Lens, level: Level) -> list[Node]:
    nodes = []
    if lens.shows(level.entrance, 120) and (floor := platform_below(level.entrance, level.platforms)):
        arch = Sprite(doors.entrance, (level.lab,))
        nodes.append(lens.place(arch, level.entrance.x, floor.top + _EDGE, ON_ITS_BASE))
    for kind, draw in (("ground", terrain.ground), ("stone", terrain.stone)):
        runs = (platform for platform in level.platforms if platform.kind == kind)
        for number, (_, left, right, top) in enumerate(runs, 1):
            if lens.shows(Point((left + right) / 2, top), (right - left) / 2 + _EDGE):
                sprite = Sprite(draw, (level.lab, round((right - left) / UNITS_PER_ART_PIXEL)))
                nodes.append(lens.place(sprite, left - _EDGE, top - _EDGE, BY_ITS_CORNER))
                nodes += lens.name(f"{kind.title()} {number}", Box(left, top, right - left, _THICKNESS[kind]))
    return nodes
