"""Furniture and keepsakes as they appear in the room: lit, shadowed, labelled, landing and stirring."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from games.candy_manor import scenery
from games.candy_manor.art import things
from games.candy_manor.art.mess import GLINTS, MOTES, STEAM
from games.candy_manor.catalogue import FURNITURE, THINGS, Mount
from games.candy_manor.layout import Camera
from games.candy_manor.lighting import Lighting
from games.candy_manor.manor import State
from games.candy_manor.style import SOFT_SHADOW
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, Panel, layers
from games.engine.node import Node
from games.engine.particles import Burst
from games.engine.text import Style
from games.engine.tween import LONG_AGO, arc, lerp, overshoot, progress, wobble

FALL_SECONDS = 0.22
_FALL_HEIGHT = 70
_BOUNCE_SECONDS = 0.26
_STRETCH_SECONDS, _STEAM_SECONDS = 1.5, 3.2
_SPOUT = Point(-56, -90)
_THUD = Burst(MOTES, pieces=8, seconds=0.5, size=34, reach=70, spread=220)
_DELIGHT = Burst(GLINTS, pieces=6, seconds=0.7, size=18, reach=54)
_TAG = Panel(WHITE, 9, opacity=0.94, shadow=SOFT_SHADOW._replace(blur=3, drop=1, opacity=0.3))


def control_key(name: str) -> str:
    return f"room:{name}"


@dataclass
class Motion:
    """When each thing last landed or was touched. A new one, as for a postcard, shows all at rest."""

    now: float = 0
    calm: bool = True
    landed: dict[str, float] = field(default_factory=dict)
    touched: dict[str, float] = field(default_factory=dict)
    # The thing being dragged, and where its foot has got to.
    carried: tuple[str, Point] | None = None


class Furnishing:
    """One frame's picture of the room."""

    def __init__(self, camera: Camera, state: State, motion: Motion) -> None:
        self._camera = camera
        self._room = state.room
        self._motion = motion
        self._names = state.in_view()
        lit = (name for name in self._names if self._room.placements[name].lit)
        self._lighting = Lighting(self._room.decor["time"], {name: self._lit_at(name) for name in lit})

    def picture(self, health: float) -> list[Node]:
        camera, motion = self._camera, self._motion
        nodes = scenery.view(camera, self._room, health, self._lighting, 0 if motion.calm else motion.now)
        standing = [name for name in self._names if THINGS[name].mount is not Mount.RUG]
        # Sunlight falls on the rug, and everything else stands in it or hangs clear of it.
        for name in self._names:
            nodes += self._thing(name) if name not in standing else ()
        nodes.append(scenery.sunbeam(camera, health, self._lighting))
        for name in standing:
            nodes += self._thing(name)
        return nodes

    def labels(self, style: Style, lowest: float) -> list[Node]:
        """Each piece's name, under its foot but no further down the screen than `lowest`."""
        nodes = []
        frame = self._camera.frame.inset(3)
        for thing in FURNITURE if self._room.labels else ():
            if thing.id in self._names:
                foot = self._camera.point(
                    self._room.foot(thing.id).moved(0, -22 if thing.mount is Mount.RUG else 2)
                )
                w, h = style.width(thing.name) + 12, style.height() + 2
                box = Box(clamp(foot.x - w / 2, frame.x, frame.right - w), min(foot.y, lowest - h), w, h)
                shown = progress(
                    self._motion.now, self._motion.landed.get(thing.id, LONG_AGO) + FALL_SECONDS, 0.2
                )
                look = layers(_TAG, Label(thing.name, style))
                nodes.append(Node(box, look, opacity=shown, part_of=control_key(thing.id)))
        return nodes

    def _carrier(self, name: str) -> str:
        """What it moves with: the piece under it, while that is being dragged."""
        below = self._room.placements[name].on
        return below if self._motion.carried and self._motion.carried[0] == below else name

    def _lit_at(self, name: str) -> Point:
        foot, carried = self._room.foot(name), self._motion.carried
        if carried and carried[0] == self._carrier(name):
            home = self._room.foot(carried[0])
            foot = foot.moved(carried[1].x - home.x, carried[1].y - home.y)
        return THINGS[name].box(foot).at(0.5, 0.3)

    def _thing(self, name: str) -> Iterator[Node]:
        camera, motion, thing, placement = (
            self._camera,
            self._motion,
            THINGS[name],
            self._room.placements[name],
        )
        foot, rides = self._room.foot(name), control_key(self._carrier(name))
        since_landing = motion.now - max(motion.landed.get(each, LONG_AGO) for each in (name, placement.on))
        since_touch = motion.now - motion.touched.get(name, LONG_AGO)
        fallen = progress(since_landing, 0, FALL_SECONDS)
        height = _FALL_HEIGHT * (1 - fallen**2) + 7 * arc(
            progress(since_landing, FALL_SECONDS, _BOUNCE_SECONDS)
        )
        zoom = lerp(0.6, 1, overshoot(progress(since_landing, 0, FALL_SECONDS + _BOUNCE_SECONDS)))
        turn = wobble(progress(since_touch, 0, 0.5), 2) * 320 / max(thing.size)
        if motion.calm:
            height, zoom, turn = 0, 1, 0
        box = thing.box(foot.moved(0, -height))

        if thing.mount in (Mount.FLOOR, Mount.SMALL):
            width = thing.size[0] * 1.25
            shadow = camera.box(Box.around(foot.moved(0, -3), width, min(44, width * 0.26)))
            yield Node(shadow, things.SHADOW, opacity=fallen, part_of=rides)
        body = things.body(
            name, placement.colourway, placement.flipped, name == "cat" and since_touch < _STRETCH_SECONDS
        )
        sheets = [(self._lighting.on(body, self._lit_at(name)), things.MARGIN)]
        if placement.lit and (light := things.light_of(name, placement.flipped)):
            sheets.append((light, things.HALO_MARGIN))
        for look, margin in sheets:
            yield Node(
                camera.box(box.inset(-margin)),
                look,
                opacity=min(1, fallen * 2),
                zoom=zoom,
                turn=turn,
                part_of=rides,
            )

        if name == "coffee-table":
            yield from self._steam(
                foot.moved(_SPOUT.x * (-1 if placement.flipped else 1), _SPOUT.y), since_touch
            )
        if not motion.calm:
            yield from _THUD.nodes(camera.point(foot), since_landing - FALL_SECONDS, camera.scale)
            yield from _DELIGHT.nodes(camera.point(box.at(0.5, 0.3)), since_touch, camera.scale)

    def _steam(self, spout: Point, age: float) -> Iterator[Node]:
        for puff in range(4) if age < _STEAM_SECONDS else ():
            risen = progress(age, puff * 0.55, _STEAM_SECONDS - 3 * 0.55)
            box = Box.around(spout.moved(6 * wobble(risen, 1), -10 - 56 * risen), 34, 34)
            yield Node(
                self._camera.box(box), STEAM, opacity=min(1, 1.5 * arc(risen)), zoom=lerp(0.4, 1.2, risen)
            )
