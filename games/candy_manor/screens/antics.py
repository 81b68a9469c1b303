"""How a thing moves when it is touched, and what flies out of it."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.candy_manor.art.puffs import PUFFS
from games.candy_manor.catalogue import Thing
from games.candy_manor.things.thing import Antic, Puff
from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.node import Node
from games.engine.particles import Burst
from games.engine.tween import arc, ease_in_out, lerp, progress, wobble


class Caper(NamedTuple):
    """How far a thing is from rest, in the room's units. It zooms and turns about its middle."""

    dx: float = 0
    dy: float = 0
    zoom: float = 1
    turn: float = 0
    mirrored: bool = False


def pivoted(turn: float, below: float, zoom: float = 1) -> Caper:
    """Turned and zoomed about a point that far below its middle."""
    angle = math.radians(turn)
    return Caper(below * zoom * math.sin(angle), below * (1 - zoom * math.cos(angle)), zoom, turn)


# Each takes so many seconds, and is a function of the share done and the thing's longer side and height.
# The larger a thing, the less it moves.
_ANTICS: dict[Antic, tuple[float, Callable[[float, float, float], Caper]]] = {
    "wiggle": (0.5, lambda t, side, _: Caper(turn=wobble(t, 2) * 320 / side)),
    "hop": (0.7, lambda t, side, _: Caper(dy=-abs(wobble(t, 1)) * 2000 / side)),
    "rock": (1.6, lambda t, side, h: pivoted(wobble(t, 3) * 1000 / side, h / 2)),
    "swing": (1.6, lambda t, side, h: pivoted(wobble(t, 3) * 1000 / side, -h / 2)),
    "spin": (0.9, lambda t, *_: Caper(dy=-14 * arc(t), turn=360 * ease_in_out(t))),
    "flip": (0.8, lambda t, *_: Caper(dy=-8 * arc(t * 4 % 1), mirrored=int(t * 4) % 2 == 0)),
    "squash": (0.7, lambda t, side, h: pivoted(0, h / 2, 1 - wobble(t, 2) * 11 / side)),
    "shiver": (0.8, lambda t, side, _: Caper(dx=3 * wobble(t, 8), turn=wobble(t, 6) * 240 / side)),
    "float": (1.5, lambda t, *_: Caper(8 * wobble(t, 2), -40 * ease_in_out(arc(t)), turn=6 * wobble(t, 2))),
    "roll": (1.4, lambda t, *_: Caper(dx=-34 * ease_in_out(arc(t)), turn=2 * wobble(t, 5))),
}
_BURSTS: dict[Puff, Burst] = {
    "glints": Burst(PUFFS["glints"], pieces=6, seconds=0.7, size=18, reach=54),
    "petals": Burst(PUFFS["petals"], pieces=8, seconds=1.4, size=16, reach=50, fall=50, spins=True),
    "confetti": Burst(
        PUFFS["confetti"], pieces=12, seconds=1.2, size=15, reach=70, fall=60, spins=True, spread=170
    ),
    "snow": Burst(PUFFS["snow"], pieces=10, seconds=1.5, size=13, reach=48, fall=40, spread=220),
}
_RISERS, _RISER_DELAY, _RISING_SECONDS = 4, 0.45, 1.5


def caper(thing: Thing, flipped: bool, age: float) -> Caper:
    seconds, motion = _ANTICS[thing.antic]
    if age >= seconds:
        return Caper()
    moved = motion(age / seconds, max(thing.size), thing.size[1])
    return moved._replace(dx=-moved.dx, turn=-moved.turn) if flipped else moved


def puffs(thing: Thing, foot: Point, flipped: bool, age: float, camera: Camera, calm: bool) -> Iterator[Node]:
    x, y = thing.spout or (0, -0.7 * thing.size[1])
    return puffing(thing.puff, foot.moved(-x if flipped else x, y), age, camera, calm)


def puffing(puff: Puff, source: Point, age: float, camera: Camera, calm: bool) -> Iterator[Node]:
    """Some burst out. The others rise one by one, or under reduced motion fade in and out where they are."""
    if puff in _BURSTS:
        yield from () if calm else _BURSTS[puff].swarm(camera.point(source), age, camera.scale)
        return
    looks, side, spread = PUFFS[puff], *((46, 0) if puff == "steam" else (24, 14))
    for index in range(_RISERS):
        risen = progress(age, index * _RISER_DELAY, _RISING_SECONDS)
        if 0 < risen < 1:
            way = 0.5 if calm else risen
            at = source.moved(6 * wobble(way, 1) + spread * way * (-1) ** index, -12 - 60 * way)
            box, opacity = camera.box(Box.around(at, side, side)), min(1, 1.5 * arc(risen))
            yield Node(box, looks[index % len(looks)], opacity=opacity, zoom=lerp(0.4, 1.2, way))
