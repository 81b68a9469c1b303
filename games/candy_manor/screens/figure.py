"""One thing in the room: its shadow, its body and its light, as it lands, stirs or rests."""

from collections.abc import Iterator
from typing import NamedTuple

from games.candy_manor.art import things
from games.candy_manor.art.mess import MOTES
from games.candy_manor.catalogue import Mount
from games.candy_manor.room import Placement, thing_of
from games.candy_manor.screens import antics
from games.candy_manor.screens.lighting import lit
from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Look, Node, group
from games.engine.particles import Burst
from games.engine.tween import arc, lerp, overshoot, progress

FALL_SECONDS = 0.22
# By then a thing is at rest again.
LANDING_SECONDS, STIRRING_SECONDS = 0.8, 3.2

_FALL_HEIGHT, _BOUNCE_HEIGHT = 70, 7
_BOUNCE_SECONDS, _SECOND_STATE_SECONDS = 0.26, 1.5
_THUD = Burst(MOTES, pieces=8, seconds=0.5, size=34, reach=70, spread=220)


class Figure(NamedTuple):
    name: str
    placement: Placement
    foot: Point
    tint: str
    # The key of the control that it moves with.
    rides_on: str
    since_landing: float
    since_touch: float
    calm: bool
    flamelight: float = 0


@remember(most=256)
def part(figure: Figure, camera: Camera) -> Node:
    return group(camera.frame, nodes(figure, camera), part_of=figure.rides_on)


def nodes(figure: Figure, camera: Camera) -> list[Node]:
    result = list(_sheets(figure, camera))
    thing, flipped = thing_of(figure.name), figure.placement.flipped
    result += antics.puffs(thing, figure.foot, flipped, figure.since_touch, camera, figure.calm)
    if not figure.calm:
        result += _THUD.swarm(camera.point(figure.foot), figure.since_landing - FALL_SECONDS, camera.scale)
    return result


def _sheets(figure: Figure, camera: Camera) -> Iterator[Node]:
    thing, placement = thing_of(figure.name), figure.placement
    fallen = progress(figure.since_landing, 0, FALL_SECONDS)
    if thing.mount in (Mount.FLOOR, Mount.SMALL):
        width = thing.size[0] * 1.25
        shadow = Box.around(figure.foot.moved(0, -3), width, min(44, width * 0.26))
        yield Node(camera.box(shadow), things.SHADOW, opacity=fallen, part_of=figure.rides_on)

    stirred = figure.since_touch < _SECOND_STATE_SECONDS
    dx, dy, zoom, turn, mirrored = antics.Caper() if figure.calm else _pose(figure, fallen)
    flipped = placement.flipped != mirrored
    body = things.body(thing.id, placement.colourway, flipped, stirred and bool(thing.stirred))
    box, opacity = thing.box(figure.foot.moved(dx, dy)), min(1, fallen * 2)

    def sheet(look: Look, margin: float) -> Node:
        place = camera.box(box.inset(-margin))
        return Node(place, look, opacity=opacity, zoom=zoom, turn=turn, part_of=figure.rides_on)

    yield from lit(sheet(body, things.MARGIN), figure.tint, figure.flamelight)
    if placement.lit and (light := things.light_of(thing.id, flipped)):
        yield sheet(light, things.HALO_MARGIN)


def _pose(figure: Figure, fallen: float) -> antics.Caper:
    bounce = arc(progress(figure.since_landing, FALL_SECONDS, _BOUNCE_SECONDS))
    popped = overshoot(progress(figure.since_landing, 0, FALL_SECONDS + _BOUNCE_SECONDS))
    height = _FALL_HEIGHT * (1 - fallen**2) + _BOUNCE_HEIGHT * bounce
    caper = antics.caper(thing_of(figure.name), figure.placement.flipped, figure.since_touch)
    return caper._replace(dy=caper.dy - height, zoom=caper.zoom * lerp(0.6, 1, popped))
