"""The furnished room as a picture: the scenery, each thing in its light and order, and the labels."""

from dataclasses import dataclass, field

from games.candy_manor.catalogue import FURNITURE, JUNK, THINGS, Mount
from games.candy_manor.manor import State
from games.candy_manor.screens import figure, scenery
from games.candy_manor.screens.camera import Camera
from games.candy_manor.screens.lighting import LAMP, Lighting
from games.candy_manor.screens.style import SOFT_SHADOW
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, Panel, layers
from games.engine.node import Node
from games.engine.text import Style
from games.engine.tween import LONG_AGO, progress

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

    @property
    def moment(self) -> tuple[object, ...]:
        """The same from frame to frame while everything is at rest."""
        landing = max(self.landed.values(), default=LONG_AGO) + figure.LANDING_SECONDS
        stirring = max(self.touched.values(), default=LONG_AGO) + figure.STIRRING_SECONDS
        return min(self.now, max(landing, stirring)), self.calm, self.carried


class Furnishing:
    """One frame's picture of the room."""

    def __init__(self, camera: Camera, state: State, motion: Motion) -> None:
        self._camera = camera
        self._room = state.room
        self._motion = motion
        self._names = state.in_view()
        self._done = state.done
        lit = (name for name in self._names if self._room.placements[name].lit)
        sources = {name: self._lit_at(name) for name in lit}
        lamp_carried = LAMP in sources and motion.carried is not None and motion.carried[0] == LAMP
        self._lighting = Lighting(self._room.decor["time"], sources, lamp_carried)

    def picture(self, health: float) -> list[Node]:
        nodes = scenery.view(self._camera, self._room, health, self._lighting)
        rugs = [name for name in self._names if THINGS[name].mount is Mount.RUG]
        # Sunlight falls on the rug, and everything else stands in it or hangs clear of it.
        nodes += (node for name in rugs for node in self._figure(name))
        nodes.append(scenery.sunbeam(self._camera, health, self._lighting))
        nodes += (node for name in self._names if name not in rugs for node in self._figure(name))
        return nodes

    def labels(self, style: Style, lowest: float) -> list[Node]:
        """Each piece's name, under its foot, but off the junk and no lower on the screen than `lowest`."""
        nodes: list[Node] = []
        frame = self._camera.frame.inset(3)
        junk = [self._camera.box(mess.box) for mess in JUNK if mess.id not in self._done]
        for thing in FURNITURE if self._room.labels else ():
            if thing.id not in self._names:
                continue
            foot = self._camera.point(
                self._room.foot(thing.id).moved(0, -22 if thing.mount is Mount.RUG else 2)
            )
            w, h = style.width(thing.name) + 12, style.height() + 2
            box = Box(clamp(foot.x - w / 2, frame.x, frame.right - w), min(foot.y, lowest - h), w, h)
            box = _clear_of([*junk, *(node.box for node in nodes)], box, lowest)
            landed = self._motion.landed.get(thing.id, LONG_AGO) + figure.FALL_SECONDS
            shown = progress(self._motion.now, landed, 0.2)
            nodes.append(
                Node(
                    box, layers(_TAG, Label(thing.name, style)), opacity=shown, part_of=control_key(thing.id)
                )
            )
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

    def _figure(self, name: str) -> list[Node]:
        motion, placement = self._motion, self._room.placements[name]
        landed = max(motion.landed.get(each, LONG_AGO) for each in (name, placement.on))
        pose = figure.Figure(
            name,
            placement,
            self._room.foot(name),
            self._lighting.tint(self._lit_at(name)),
            control_key(self._carrier(name)),
            min(motion.now - landed, figure.LANDING_SECONDS),
            min(motion.now - motion.touched.get(name, LONG_AGO), figure.STIRRING_SECONDS),
            motion.calm,
        )
        return figure.nodes(pose, self._camera)


def _clear_of(taken: list[Box], box: Box, lowest: float) -> Box:
    """The box, moved down or up by as little as keeps it off the others."""
    tops = [box.y, *(top for other in taken for top in (other.bottom + 1, other.y - box.h - 1))]
    moved = (box._replace(y=top) for top in sorted(tops, key=lambda top: abs(top - box.y)))
    return next(
        (each for each in moved if each.y <= lowest - box.h and not any(map(each.overlaps, taken))), box
    )
