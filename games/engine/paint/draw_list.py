"""A frame as a list of pictures, each with a place, size, turn, opacity and clip. It holds no pixels.

Lengths here are whole framebuffer pixels, so that a picture at rest is copied rather than resampled.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.geometry import Box, quick
from games.engine.memo import Recall, remember
from games.engine.node import Look, Node, Swarm, Wings

Area = tuple[int, int, int, int]
# A look's type, the look, its size and the scale. Named tuples of two types are equal when their fields are.
Picture = tuple[type, Look, tuple[int, int], float]

# In CSS pixels. What lies further out of sight than this is not even rendered.
_LONGEST_SHADOW = 32
# In framebuffer pixels: how far a group may move before what might show in it must be looked for again.
LOOK_AHEAD = 64
# The steps in a whole opacity, a degree and a whole zoom. A change too small to see then repaints nothing.
_OPACITIES, _TURNS, _ZOOMS = 40, 4, 512
_LEAST_ZOOM = 0.02


class Draw(NamedTuple):
    """The picture's box has its corner at x, y. It is zoomed and turned about its middle."""

    picture: Picture
    x: int
    y: int
    zoom: float
    turn: float
    opacity: float
    clip: Area | None


class Group(NamedTuple):
    """Its draws are zoomed about the origin, then moved by x, y. Unchanged, they are the same list."""

    draws: Draws
    x: float
    y: float
    zoom: float = 1
    opacity: float = 1
    clip: Area | None = None


Draws = list[Draw | Group]


class Drafter:
    """Turns nodes into draws, and a group that it has just seen into the very same draws."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._inside: Recall[Sequence[Node], Draws] = Recall(self.draws)

    def next_frame(self) -> None:
        self._inside.next_frame()

    def draws(self, nodes: Sequence[Node]) -> Draws:
        scale = self.scale
        draws: Draws = []
        for node in nodes:
            if node.look is not None:
                draws += _drawn(node, scale)
            if node.children:
                (x, y), zoom, opacity = node.shift, node.zoom, node.opacity
                if zoom != 1 or opacity != 1:
                    zoom, opacity = _rounded_zoom(zoom), _rounded(opacity)
                    if not (zoom and opacity):
                        continue
                    x, y = _origin(node, zoom)
                x, y = x and round(x * scale), y and round(y * scale)
                clip = node.clip and _in_pixels(node.clip, scale)
                draws.append(quick(Group, (self._inside.of(node.children), x, y, zoom, opacity, clip)))
            elif type(node) is not Node:
                draws += self._extras(node)
        return draws

    def _extras(self, node: Node) -> Sequence[Draw | Group]:
        if isinstance(node, Wings):
            return [Group(self._inside.of(node.waiting), 0, 0, opacity=0)]
        if not (isinstance(node, Swarm) and (opacity := _rounded(node.opacity))):
            return ()
        scale = self.scale
        size = (round(node.box.w * scale), round(node.box.h * scale))
        return [
            quick(
                Draw,
                ((type(look), look, size, scale), round(x * scale), round(y * scale), 1, turn, opacity, None),
            )
            for look, x, y, turn in (node.specks if all(size) else ())
        ]


@remember(most=256)
def _drawn(node: Node, scale: float) -> tuple[Draw, ...]:
    """Its own picture, if that can be seen. Most of a part that has changed is as it was."""
    (x, y, w, h), look, zoom, turn, opacity = node.box, node.look, node.zoom, node.turn, node.opacity
    if zoom != 1 or opacity != 1:
        zoom, opacity = _rounded_zoom(zoom), _rounded(opacity)
    # The size is rounded apart from the place, or a moving thing would be rendered anew.
    width, height = round(w * scale), round(h * scale)
    if not (zoom and opacity and width > 0 and height > 0):
        return ()
    picture, turn = (type(look), look, (width, height), scale), turn and round(turn * _TURNS) / _TURNS % 360
    clip = node.clip and _in_pixels(node.clip, scale)
    return (quick(Draw, (picture, round(x * scale), round(y * scale), zoom, turn, opacity, clip)),)


def _rounded_zoom(zoom: float) -> float:
    return 1 if zoom == 1 else round(zoom * _ZOOMS) / _ZOOMS if zoom >= _LEAST_ZOOM else 0


def _rounded(opacity: float) -> float:
    return 1 if opacity >= 1 else round(opacity * _OPACITIES) / _OPACITIES if opacity > 0 else 0


def _origin(group: Node, zoom: float) -> tuple[float, float]:
    """Where a zoom about its middle takes the origin of what it holds."""
    (x, y, w, h), (dx, dy) = group.box, group.shift
    return (x + w / 2) * (1 - zoom) + dx * zoom, (y + h / 2) * (1 - zoom) + dy * zoom


@remember
def _in_pixels(box: Box, scale: float) -> Area:
    x, y, w, h = box
    return round(x * scale), round(y * scale), round(w * scale), round(h * scale)


class Pane(NamedTuple):
    """Where the groups around a draw put it on the canvas. web/shell/stamps.js works this out alike."""

    clip: Area
    x: float = 0
    y: float = 0
    zoom: float = 1
    opacity: float = 1

    def within(self, group: Group) -> Pane:
        x, y = self.x + group.x * self.zoom, self.y + group.y * self.zoom
        return Pane(self.cut(group.clip), x, y, self.zoom * group.zoom, self.opacity * group.opacity)

    def cut(self, clip: Area | None) -> Area:
        """What is left of this pane's clip inside another."""
        if clip is None:
            return self.clip
        (x, y, w, h), (left, top, width, height), zoom = clip, self.clip, self.zoom
        x0, y0 = max(left, round(self.x + x * zoom)), max(top, round(self.y + y * zoom))
        x1 = min(left + width, round(self.x + (x + w) * zoom))
        y1 = min(top + height, round(self.y + (y + h) * zoom))
        return x0, y0, max(0, x1 - x0), max(0, y1 - y0)

    def middle(self, draw: Draw) -> tuple[float, float]:
        w, h = draw.picture[2]
        return self.x + (draw.x + w / 2) * self.zoom, self.y + (draw.y + h / 2) * self.zoom

    def may_show(self, draw: Draw) -> bool:
        _, _, (w, h), scale = draw.picture
        w, h = (w + h, w + h) if draw.turn else (w, h)
        (x, y), (left, top, width, height) = self.middle(draw), self.cut(draw.clip)
        zoom, shadow = self.zoom * draw.zoom, _LONGEST_SHADOW * scale
        across, down = (w / 2 + shadow) * zoom + LOOK_AHEAD, (h / 2 + shadow) * zoom + LOOK_AHEAD
        return left - across < x < left + width + across and top - down < y < top + height + down
