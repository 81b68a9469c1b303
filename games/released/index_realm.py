"""Index Realm's first camera, and the views that took its lens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.clock import Clock
from games.engine.geometry import Box, Point
from games.engine.node import Node, flattened
from games.engine.tween import LONG_AGO
from games.index_realm.art.pixels import Sprite
from games.index_realm.climb import Climb
from games.index_realm.events import Happening
from games.index_realm.labs import Lab
from games.index_realm.level import Level
from games.index_realm.screens import framing, scenery
from games.index_realm.screens.actors import Cast
from games.index_realm.screens.figure import Limelight
from games.index_realm.screens.lettering import Lettering


class Lens(NamedTuple):
    window: Box
    scale: float
    pixel: int
    seen: Box
    climbed: float

    @property
    def _shot(self) -> framing.Shot:
        return framing.Shot(Camera(self.window, self.seen), self.climbed)

    @property
    def zoom(self) -> float:
        return self.pixel / framing.UNITS_PER_ART_PIXEL / self.scale

    def behind(self, depth: float) -> "Lens":
        return self._replace(seen=self._shot.behind(depth).shown)

    def point(self, x: float, y: float) -> Point:
        return self._shot.camera.point((x, y))

    def shows(self, at: Point, margin: float) -> bool:
        return self.seen.inset(-margin).contains(at)

    def place(self, sprite: Sprite, x: float, y: float, anchor: tuple[float, float] = framing.MIDDLE) -> Node:
        return replace(framing.place(self._shot.camera, sprite, x, y, anchor), clip=self.window)

    def name(self, name: str, box: Box) -> list[Node]:
        return self.label(framing.named(self._shot.camera, name, box))

    def label(self, tag: Node) -> list[Node]:
        return [replace(tag, clip=self.window)] if tag.box.overlaps(self.window) else []


class LensFollower(framing.Follower):
    def lens(self, window: Box, scale: float) -> Lens:
        shot = self.shot(window, scale)
        pixel = round(shot.camera.scale * framing.UNITS_PER_ART_PIXEL * scale)
        return Lens(window, scale, pixel, shot.camera.shown, shot.climbed)


class Moment(NamedTuple):
    time: float = LONG_AGO
    at: Point = Point(0, 0)


class Actors(NamedTuple):
    lens: Lens
    climb: Climb
    lettering: Lettering
    moments: Mapping[Happening, Moment]
    now: float
    calm: bool
    shows_keys: bool

    def nodes(self) -> list[Node]:
        clock, scenes = Clock(), {happening: moment.at for happening, moment in self.moments.items()}
        for happening, moment in self.moments.items():
            clock.now = moment.time
            clock.mark(happening)
        clock.now = self.now
        light = Limelight(self.lens._shot.camera, self.climb, clock, scenes, self.calm)
        cast = Cast(light, self.climb.workshop, self.lettering, self.shows_keys)
        return _in_sight([light.camera.show(cast.nodes())], self.lens)


def backdrop(lens: Lens, lab: Lab, clock: float) -> list[Node]:
    camera = lens._shot.camera
    return _in_sight(
        [*scenery.background(lens._shot, lab, clock), camera.show([scenery.void(camera, lab)])], lens
    )


def platforms(lens: Lens, level: Level) -> list[Node]:
    camera = lens._shot.camera
    return _in_sight([camera.show([scenery.footing(camera, level)])], lens)


def _in_sight(groups: list[Node], lens: Lens) -> list[Node]:
    return [node for node in flattened(groups) if (node.look or node.name) and node.box.overlaps(lens.window)]
