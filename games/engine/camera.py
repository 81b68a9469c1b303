"""How a world with units of its own reaches the screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.geometry import Box, Point, quick
from games.engine.memo import remember
from games.engine.node import Node


class Camera(NamedTuple):
    """Shows the part of the world `shown` in the part of the screen `frame`. The two have the same shape.

    To pan at no cost, lay the world out once with `at_rest`, remember those nodes, and `show` them.
    """

    frame: Box
    shown: Box

    @property
    def scale(self) -> float:
        """CSS pixels to a unit of the world."""
        return self.frame.w / self.shown.w

    @property
    def at_rest(self) -> Camera:
        """Looking at the world's origin, so it is the same wherever this one pans."""
        return _at_rest(self.frame, self.shown.w, self.shown.h)

    def point(self, point: tuple[float, float]) -> Point:
        frame, shown = self
        scale = frame.w / shown.w
        return Point(frame.x + (point[0] - shown.x) * scale, frame.y + (point[1] - shown.y) * scale)

    def box(self, box: Box) -> Box:
        (left, top, width, _), (x, y, w, _) = self
        scale = width / w
        return quick(
            Box, (left + (box.x - x) * scale, top + (box.y - y) * scale, box.w * scale, box.h * scale)
        )

    @property
    def inverse(self) -> Camera:
        """Its `point` and `box` lead from the screen back into the world."""
        return Camera(self.shown, self.frame)

    def shows(self, box: Box) -> bool:
        return box.overlaps(self.shown)

    def show(self, nodes: Sequence[Node]) -> Node:
        """Nodes that were laid out by `at_rest`, moved to where this camera has them and cut to its frame."""
        frame, (x, y, w, _) = self
        scale = frame.w / w
        return Node(frame, children=nodes, shift=quick(Point, (-x * scale, -y * scale)), clip=frame)


class _RestingCamera(Camera):
    # Much is remembered by it on every frame, and there is only ever one with these boxes.
    __hash__ = object.__hash__


@remember(most=16)
def _at_rest(frame: Box, w: float, h: float) -> Camera:
    return _RestingCamera(frame, Box(0, 0, w, h))
