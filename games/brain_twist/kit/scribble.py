"""A line that the player has drawn, and what the rules can ask about it."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from games.engine.geometry import Box, Point
from games.engine.node import Place

# Points are evenly spaced, so that one small picture draws every part of every line.
SPACING = 16
_MOST_POINTS = 200
_CLOSED_GAP = 120


class Scribble(NamedTuple):
    points: tuple[Point, ...] = ()

    def to(self, end: Point) -> Scribble:
        """Carried straight on to a point, for as long as the ink lasts."""
        points = list(self.points or (end,))
        while (gap := points[-1].distance(end)) >= SPACING and len(points) < _MOST_POINTS:
            points.append(points[-1].towards(end, SPACING / gap))
        return Scribble(tuple(points))

    @property
    def length(self) -> float:
        return SPACING * max(0, len(self.points) - 1)

    def at(self, share: float) -> Point:
        """The point this far along, for whatever follows the line."""
        index, part = divmod(share * (len(self.points) - 1), 1)
        return self.points[int(index)].towards(self.points[min(int(index) + 1, len(self.points) - 1)], part)

    def within(self, box: Box) -> Scribble:
        return Scribble(tuple(filter(box.contains, self.points)))

    def backwards(self) -> Scribble:
        return Scribble(self.points[::-1])

    def touches(self, place: Place) -> bool:
        return any(map(place.box.contains, self.points))

    def joins(self, *places: Place) -> bool:
        """Whether it passes through these in order, starting from either end."""

        def in_order(points: tuple[Point, ...]) -> bool:
            ahead = iter(points)
            return all(any(map(place.box.contains, ahead)) for place in places)

        return in_order(self.points) or in_order(self.points[::-1])

    def crosses(self, start: tuple[float, float], end: tuple[float, float]) -> bool:
        """Whether it lies across the straight way between two points."""
        a, b = Point(*start), Point(*end)
        return any(
            _is_left(a, b, c) != _is_left(a, b, d) and _is_left(c, d, a) != _is_left(c, d, b)
            for c, d in pairwise(self.points)
        )

    def encloses(self, point: tuple[float, float]) -> bool:
        """Whether it goes all the way round, or nearly so and ends close to where it began."""
        angles = [math.atan2(y - point[1], x - point[0]) for x, y in self.points]
        turns = (
            abs(sum(math.remainder(last - first, math.tau) for first, last in pairwise(angles))) / math.tau
        )
        return turns > 0.9 or (turns > 0.7 and self.points[0].distance(self.points[-1]) < _CLOSED_GAP)


def _is_left(start: Point, end: Point, point: Point) -> bool:
    return (end.x - start.x) * (point.y - start.y) < (end.y - start.y) * (point.x - start.x)
