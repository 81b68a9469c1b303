"""Points and boxes. On screen their unit is the CSS pixel, and y grows downwards."""

from __future__ import annotations

import math
from typing import NamedTuple

# `quick(Point, (x, y))` is `Point(x, y)` in half the time. It is for what runs many times in every frame.
quick = tuple.__new__


def clamp(value: float, low: float, high: float) -> float:
    # Comparisons are several times quicker than `min` and `max`.
    value = value if value < high else high
    return value if value > low else low


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float, dy: float) -> Point:
        return quick(Point, (self.x + dx, self.y + dy))

    def distance(self, other: Point) -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def towards(self, other: Point, share: float) -> Point:
        x, y = self
        return quick(Point, (x + (other.x - x) * share, y + (other.y - y) * share))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> Box:
        return quick(Box, (centre.x - w / 2, centre.y - h / 2, w, h))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        x, y, w, h = self
        return quick(Point, (x + w / 2, y + h / 2))

    @property
    def rounded(self) -> tuple[int, int, int, int]:
        x, y, w, h = self
        return round(x), round(y), round(w), round(h)

    def at(self, across: float, down: float) -> Point:
        """The point that lies these fractions of the way across and down."""
        return Point(self.x + self.w * across, self.y + self.h * down)

    def contains(self, point: Point) -> bool:
        return self.x <= point.x <= self.x + self.w and self.y <= point.y <= self.y + self.h

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def nearest(self, point: Point) -> Point:
        """The point of this box that is closest to `point`."""
        return Point(clamp(point.x, self.x, self.right), clamp(point.y, self.y, self.bottom))

    def cropped(self, frame: Box) -> Box:
        """The part inside `frame`; if there is none, an empty box on its nearest edge."""
        (x, y, w, h), (left, top, width, height) = self, frame
        if left <= x and top <= y and x + w <= left + width and y + h <= top + height:
            return self
        start, end = frame.nearest(Point(self.x, self.y)), frame.nearest(Point(self.right, self.bottom))
        return Box(start.x, start.y, end.x - start.x, end.y - start.y)

    def moved(self, dx: float, dy: float) -> Box:
        x, y, w, h = self
        return quick(Box, (x + dx, y + dy, w, h))

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def at_least(self, side: float) -> Box:
        if min(self.w, self.h) >= side:
            return self
        return Box.around(self.centre, max(self.w, side), max(self.h, side))

    def fit(self, w: float, h: float) -> Box:
        """The largest centred box with the proportions w : h."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.centre, w * scale, h * scale)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """A strip off the top, and what is left. The other three cuts also return the strip first."""
        return self._replace(h=height), Box(self.x, self.y + height + gap, self.w, self.h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.bottom - height, self.w, height), self._replace(h=self.h - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(w=width), Box(self.x + width + gap, self.y, self.w - width - gap, self.h)

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - width, self.y, width, self.h), self._replace(w=self.w - width - gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        """Equal cells, in reading order."""
        w, h = (self.w - gap * (columns - 1)) / columns, (self.h - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]
