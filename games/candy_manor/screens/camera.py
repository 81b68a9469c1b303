"""How the room's own units reach the screen."""

from typing import NamedTuple

from games.candy_manor.plan import ROOM, SPARE_FLOOR
from games.engine.geometry import Box, Point
from games.engine.node import Node


class Camera(NamedTuple):
    """Shows the room in a box: its whole width, and as much spare wall and floor as fits."""

    frame: Box
    shown: Box

    @staticmethod
    def filling(frame: Box) -> "Camera":
        height = round(frame.h / frame.w * ROOM.w)
        spare = height - ROOM.h
        return Camera(frame, Box(0, min(spare / 2, SPARE_FLOOR) - spare, ROOM.w, height))

    @property
    def scale(self) -> float:
        return self.frame.w / ROOM.w

    def point(self, point: Point) -> Point:
        return Point(
            self.frame.x + point.x * self.scale, self.frame.y + (point.y - self.shown.y) * self.scale
        )

    def box(self, box: Box) -> Box:
        return Box(*self.point(Point(box.x, box.y)), box.w * self.scale, box.h * self.scale)

    def clipped(self, nodes: list[Node]) -> list[Node]:
        for node in nodes:
            node.clip = self.frame
        return nodes

    def in_room(self, point: Point) -> Point:
        return Point(
            (point.x - self.frame.x) / self.scale, (point.y - self.frame.y) / self.scale + self.shown.y
        )
