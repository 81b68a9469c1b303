"""Where the camera looks as it follows the wizard, and how pixel art is laid out for it."""

import math
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.geometry import Box, clamp, quick
from games.engine.memo import remember
from games.engine.node import Node
from games.engine.tween import lerp
from games.index_realm.art.pixels import Sprite
from games.index_realm.expedition import Expedition
from games.index_realm.layout import GROUND_TOP
from games.index_realm.movement import HEIGHT

UNITS_PER_ART_PIXEL = 2
# The view aims at the height of a 960 x 540 viewport, unless that would make it too narrow or too small.
_FULL_HEIGHT, _LEAST_WIDTH, _LEAST_ZOOM = 540, 390, 0.75
# How far it looks ahead, as a share of the view's width and at most in world units.
_LEAD_SHARE, _MOST_LEAD = 0.14, 90
# A gaze takes in this many world units, as far as the wizard's own share of the view allows.
_GAZE, _GAZE_SHARE = 440, 0.36
# Per second.
_TURN_RATE, _CLIMB_RATE = 2.5, 6
# The ground is kept this far up the window, clear of the status line and the thumbs.
_GROUND_SHARE, _LEAST_GROUND_HEIGHT = 0.24, 116
# World units over the floor: the wizard, with a crystal and its label above him.
_HEADROOM = 130
# The top of a framed subject, which is only a label.
_SPARE = 36
# Tiles that start half way across a device pixel must all round the same way, or a seam would show.
_NUDGE = 1e-4
MIDDLE, ON_ITS_BASE, BY_ITS_CORNER = (0.5, 0.5), (0.5, 1), (0, 0)


class Framing(NamedTuple):
    """Asks the camera to show part of the world above whatever lies over the foot of the window."""

    subject: Box
    # In CSS pixels.
    covered: float
    # How far the camera has moved over to it, from 0 to 1.
    share: float


class Shot(NamedTuple):
    camera: Camera
    # How far it has risen from the ground, in world units.
    climbed: float

    def behind(self, depth: float) -> Camera:
        """For a layer that slides by at only this share of the camera's speed."""
        frame, (x, y, w, h) = self.camera
        return quick(Camera, (frame, quick(Box, (x * depth, y + self.climbed * (1 - depth), w, h))))


@remember(most=4)
def zoom_in(window: Box, scale: float) -> float:
    """CSS pixels to a world unit, such that an art pixel is a whole number of device pixels."""
    wanted = max(_LEAST_ZOOM, min(window.h / _FULL_HEIGHT, window.w / _LEAST_WIDTH))
    return math.floor(wanted * UNITS_PER_ART_PIXEL * scale + 0.6) / UNITS_PER_ART_PIXEL / scale


def place(camera: Camera, sprite: Sprite, x: float, y: float, anchor: tuple[float, float] = MIDDLE) -> Node:
    (width, height), unit = sprite.art.size, UNITS_PER_ART_PIXEL
    left, top = x - int(width * anchor[0]) * unit + _NUDGE, y - int(height * anchor[1]) * unit + _NUDGE
    return Node(camera.box(Box(left, top, width * unit, height * unit)), sprite)


def named(camera: Camera, name: str, box: Box) -> Node:
    """Puts a thing in the mirror, for as long as any of it shows."""
    return Node(camera.box(box), name=name, pictorial=True)


class Follower:
    def __init__(self, climb: Expedition) -> None:
        self._climb = climb
        self._lead = 1.0
        self._floor_y = climb.floor.top
        self._gaze = 0.0

    def update(self, seconds: float, gazing: bool = False) -> None:
        """While he is `gazing` to the right, most of the window is given to what lies there."""
        wizard = self._climb.wizard
        self._gaze = lerp(gazing, self._gaze, math.exp(-_TURN_RATE * seconds))
        # It follows floors rather than feet, so that a jump does not bounce the whole world.
        floor_y = min(GROUND_TOP, max(self._climb.floor.top, wizard.feet))
        floor_y = min(floor_y, wizard.feet + _HEADROOM / 2) if wizard.launched else floor_y
        self._floor_y = lerp(floor_y, self._floor_y, math.exp(-_CLIMB_RATE * seconds))
        if wizard.vx:
            self._lead = lerp(wizard.facing, self._lead, math.exp(-_TURN_RATE * seconds))

    def shot(self, window: Box, scale: float, covered: float = 0, framing: Framing | None = None) -> Shot:
        """The wizard's floor stays above the `covered` CSS pixels at the foot of the window."""
        zoom, (x, feet) = zoom_in(window, scale), self._climb.feet
        width, height = window.w / zoom, window.h / zoom
        lead = min(_MOST_LEAD, width * _LEAD_SHARE)
        gaze = max(lead, min(_GAZE - width / 2, width * _GAZE_SHARE))
        middle = x + lerp(self._lead * lead, gaze, self._gaze)
        lowest = GROUND_TOP + max(_LEAST_GROUND_HEIGHT / zoom, height * _GROUND_SHARE)
        bottom = min(lowest, self._floor_y + max(lowest - GROUND_TOP, height * 0.45))
        # In a short window the ground gives up some of its depth, so that there is room to see a jump.
        bottom = max(min(bottom, self._floor_y - _HEADROOM + height), self._floor_y + covered / zoom)
        if framing:
            subject, share = framing.subject, framing.share
            framed = max(min(bottom, subject.y + height), subject.bottom + framing.covered / zoom)
            # If it cannot all show, its edges give way, but never the wizard.
            framed = max(min(framed, subject.y + _SPARE + height), self._floor_y + framing.covered / zoom)
            bottom = lerp(bottom, framed, share)
            middle = lerp(middle, clamp((x + subject.centre.x) / 2, x - lead, x + lead), share)
        # In the shortest window a jump would take him out of sight.
        bottom = min(bottom, feet - HEIGHT + height)
        left = clamp(middle - width / 2, 0, self._climb.level.width - width)
        return Shot(Camera(window, Box(left, bottom - height, width, height)), lowest - bottom)
