"""Confetti, motes and sparks. A burst keeps no state: each frame is worked out from its age."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Look, Node, Swarm, flattened


class Burst(NamedTuple):
    looks: tuple[Look, ...]
    pieces: int
    seconds: float
    size: float
    # How far the fastest is thrown, and how far all have sunk by the end.
    reach: float
    fall: float = 0
    spins: bool = False
    # The fan that they leave in, in degrees about straight up.
    spread: float = 360
    # Above 1, `looks` are in sets of this many, which make half a turn. A spinning piece goes through its
    # set, as a picture that is not turned is several times quicker to paint.
    poses: int = 1

    def swarm(self, origin: Point, age: float, scale: float = 1) -> list[Node]:
        """One node, or none if it is over."""
        if not 0 <= age < self.seconds:
            return []
        t = age / self.seconds
        thrown, sunk = (1 - (1 - t) ** 5) * self.reach * scale, t * t * self.fall * scale
        side, opacity = self.size * scale, min(1, 4 * (1 - t))
        left, top = origin.x - side / 2, origin.y - side / 2
        # A piece spins through its poses or through degrees, and never both.
        poses, degrees = self.poses, 1 if self.poses > 1 else 360
        specks = [
            (looks[step % poses], left + dx * thrown, top + dy * thrown + weight * sunk, step % degrees)
            for looks, dx, dy, weight, start, spin in _throws(self)
            for step in [int(start + spin * age)]
        ]
        return [Swarm(Box(left, top, side, side), opacity=opacity, specks=specks)]

    def nodes(self, origin: Point, age: float, scale: float = 1) -> Iterator[Node]:
        """A node for each piece."""
        return flattened(self.swarm(origin, age, scale))


@remember
def _throws(burst: Burst) -> list[tuple[tuple[Look, ...], float, float, float, float, float]]:
    """Each piece's looks, how hard it is thrown across and down, its weight, and its first turn and spin.

    Those two are in poses if it has any, and otherwise in degrees.
    """
    dice = random.Random(burst.pieces)
    throws = []
    for index in range(burst.pieces):
        angle = math.radians(((index + dice.random()) / burst.pieces - 0.5) * burst.spread)
        strength, luck = dice.uniform(0.3, 1), dice.random()
        dx, dy = math.sin(angle) * strength, -math.cos(angle) * strength
        first = index * burst.poses % len(burst.looks)
        unit = burst.poses / 180 if burst.poses > 1 else 1
        turn, spin = (luck * 360 * unit, (luck - 0.5) * 900 * unit) if burst.spins else (0, 0)
        throws.append((burst.looks[first : first + burst.poses], dx, dy, 0.6 + luck, turn, spin))
    return throws
