"""The wizard himself, and the sparks and dust around him, in any kind of level."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from games.engine.camera import Camera
from games.engine.clock import Clock
from games.engine.geometry import Box, Point, quick
from games.engine.memo import remember
from games.engine.node import Node, Swarm, group
from games.engine.tween import blinking, ease_out, sway
from games.index_realm.art import doors, gems
from games.index_realm.art.pixels import Sprite, halo
from games.index_realm.art.wizard import RUN_CYCLE, Pose, wizard
from games.index_realm.events import Happening
from games.index_realm.expedition import Expedition
from games.index_realm.layout import VAULT_ABOVE_FLOOR
from games.index_realm.movement import HALF_WIDTH, HEIGHT
from games.index_realm.screens.framing import ON_ITS_BASE, UNITS_PER_ART_PIXEL, named, place
from games.index_realm.screens.style import GOLD, GREEN

DOOR_SECONDS = 0.9
_SQUASH_SECONDS, _DUST_SECONDS, _BURST_SECONDS = 0.14, 0.3, 0.6
# In a second.
_TICKS = 12
# World units covered by one frame of the run.
_STRIDE = 22
_SPARKS = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))
# The colour of the sparks, and how far they fly.
_BURSTS: dict[Happening, tuple[str, float]] = {
    "pickup": (gems.CYAN, 44),
    "fusion": (GOLD, 110),
    "undo": (gems.PURPLE, 70),
    "fall": (gems.PURPLE, 56),
    "fish": (GOLD, 90),
    "cleared": (GREEN, 130),
}


class Limelight(NamedTuple):
    """One frame's view. Each figure is laid out once at the world's origin, and then only moved."""

    camera: Camera
    climb: Expedition
    # The attempt's own. It marks when each kind of thing last happened, and `scenes` says where.
    clock: Clock
    scenes: Mapping[Happening, Point]
    calm: bool

    @property
    def idle(self) -> float:
        """The time, for motion that is only decoration. It ticks, so on most frames that costs nothing."""
        return 0 if self.calm else (int(self.clock.now * _TICKS) + 0.5) / _TICKS

    @property
    def spin(self) -> int:
        """The turn that a carried crystal has come to."""
        return int(self.idle * 6) % gems.TURNS

    def in_sight(self, at: Point, margin: float) -> bool:
        x, y, w, h = self.camera.shown
        return x - margin < at.x < x + w + margin and y - margin < at.y < y + h + margin

    def vault(self, rest: Camera, at: Point) -> list[Node]:
        if not self.in_sight(at, 160):
            return []
        opening = self.clock.progress("cleared", DOOR_SECONDS)
        return [_vault(rest, at, 1 + int(opening * (doors.OPENING_FRAMES - 1)) if self.climb.cleared else 0)]

    def crystal(self, rest: Camera, colour: int | None, at: Point) -> Node:
        """With no colour it is a fused one, which is gold and spins faster."""
        return _floating(rest, colour, at, self.idle)

    def figures(self, rest: Camera, carrying: Sequence[Node]) -> list[Node]:
        """`carrying` is laid out as if his feet were at the origin."""
        body, pose, feet = self.climb.wizard, self._pose(), self.climb.feet
        happening, most = ("land", 4) if body.footing else ("jump", -3)
        squash = 0 if self.calm else round(most * (1 - self.clock.progress(happening, _SQUASH_SECONDS)))
        blinks = pose in ("stand", "breathe") and blinking(self.idle)
        nodes = [moved(rest, _wizard(rest, pose, body.facing, blinks, squash), *feet)]
        nodes += [moved(rest, carrying, *feet)] if carrying else []
        return nodes if self.calm else nodes + self._bursts(rest)

    def _pose(self) -> Pose:
        body = self.climb.wizard
        if not body.footing:
            return "rise" if body.vy < 0 else "drop"
        if self.climb.cleared:
            return "cheer"
        if body.vx:
            return RUN_CYCLE[int(body.x * body.facing // _STRIDE) % len(RUN_CYCLE)]
        return "breathe" if sway(self.idle, 1.6) < 0 else "stand"

    def _bursts(self, rest: Camera) -> list[Node]:
        nodes = []
        for happening, at in self.scenes.items():
            if (age := self.clock.since(happening)) >= _BURST_SECONDS:
                continue
            if happening in ("land", "jump") and age < _DUST_SECONDS:
                dust = Sprite(gems.dust, (int(age / _DUST_SECONDS * gems.DUST_FRAMES),))
                nodes.append(place(rest, dust, *at, ON_ITS_BASE))
            elif happening in _BURSTS:
                nodes.append(_sparks(rest, happening, at, age / _BURST_SECONDS))
        return nodes


def moved(rest: Camera, figure: Sequence[Node], x: float, y: float, opacity: float = 1) -> Node:
    scale = rest.scale
    return Node(rest.frame, children=figure, shift=quick(Point, (x * scale, y * scale)), opacity=opacity)


def repertoire(rest: Camera) -> list[Node]:
    """The pictures of running and jumping, for the wings."""
    poses = [Sprite(wizard, (pose, facing, False, 0)) for pose in get_args(Pose) for facing in (-1, 1)]
    dust = [Sprite(gems.dust, (frame,)) for frame in range(gems.DUST_FRAMES)]
    sparks = [Sprite(gems.spark, (colour,)) for colour, _ in _BURSTS.values()]
    return [place(rest, sprite, 0, 0) for sprite in (*poses, *dust, *sparks)]


def spinning(rest: Camera, colour: int | None) -> list[Node]:
    """Every picture of a crystal, for the wings."""
    return [node for turn in range(gems.TURNS) for node in _gem(rest, colour, turn, turn)]


@remember(most=16)
def _floating(rest: Camera, colour: int | None, at: Point, idle: float) -> Node:
    turn, phase = int(idle * (12 if colour is None else 4)) % gems.TURNS, int(idle * 6) % gems.AURA_PHASES
    return moved(rest, _gem(rest, colour, turn, phase), at.x, at.y + 3 * sway(idle, 2.4, at.x / 500))


def _sparks(rest: Camera, happening: Happening, at: Point, t: float) -> Node:
    colour, reach = _BURSTS[happening]
    look, scale = Sprite(gems.spark, (colour,)), rest.scale
    box, far = place(rest, look, at.x, at.y - 30).box, reach * ease_out(t) * scale
    specks = [(look, box.x + dx * far, box.y + dy * far, 0) for dx, dy in _SPARKS]
    return Swarm(box, opacity=1 - t**3, specks=specks)


@remember
def _vault(rest: Camera, at: Point, frame: int) -> Node:
    glow = place(rest, Sprite(halo, (62, doors.GREEN if frame else GOLD, 0.4)), at.x, at.y - 20)
    sill = at.y + VAULT_ABOVE_FLOOR + UNITS_PER_ART_PIXEL
    return group(rest.frame, [glow, place(rest, Sprite(doors.vault, (frame,)), at.x, sill, ON_ITS_BASE)])


@remember(most=256)
def _gem(rest: Camera, colour: int | None, turn: int, phase: int) -> list[Node]:
    sprites = Sprite(gems.aura, (phase,)), Sprite(gems.gem, (gems.gem_colour(colour), turn))
    return [place(rest, sprite, 0, 0) for sprite in sprites]


@remember(most=128)
def _wizard(rest: Camera, pose: Pose, facing: int, blinks: bool, squash: int) -> list[Node]:
    return [
        place(rest, Sprite(halo, (26, gems.CYAN, 0.22)), 0, -HEIGHT / 2),
        place(rest, Sprite(wizard, (pose, facing, blinks, squash)), 0, UNITS_PER_ART_PIXEL, ON_ITS_BASE),
        named(rest, "Wizard", Box(-HALF_WIDTH, -HEIGHT, 2 * HALF_WIDTH, HEIGHT)),
    ]
