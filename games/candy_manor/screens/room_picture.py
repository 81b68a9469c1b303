"""Any room as a picture: its walls, its light, and all that is in it from back to front.

What is at rest is remembered in a few long runs, so a frame costs only what is astir.
"""

import bisect
import itertools
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from games.candy_manor.art.things import MARGIN, SHADOW
from games.candy_manor.manor import State
from games.candy_manor.plan import LargePiece
from games.candy_manor.room import STANDING, UNDERFOOT, Depth, Room, thing_of
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.screens import figure, scenery
from games.candy_manor.screens.chores.backdrop import backdrop, night_lights, piece_look
from games.candy_manor.screens.commotion import LANDED, TOUCHED, Commotion
from games.candy_manor.screens.lighting import AMBIENT, LAMP, RoomLight, lit
from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Node, group
from games.engine.tween import lerp, overshoot, progress

# Someone in the room, and the y at which they go among the things.
Presence = tuple[float, Node]

AT_REST = Commotion()
# Each casts a pool of light, and more pools than this would only be one glare.
_MOST_FLAMES = 12
# A light this tall lights the whole room.
_LAMP_HEIGHT = 100
_SWAP_SECONDS = 0.35


class _Stack(NamedTuple):
    """Back to front."""

    depths: list[Depth]
    nodes: list[Node]


@remember(most=16)
def light_in(state: State) -> RoomLight:
    room = state.room
    burning = [name for name in state.in_view() if room.placements[name].lit]
    burning.sort(key=lambda name: (name != LAMP, not _is_lamp(name), -thing_of(name).size[1], name))
    sources = {name: room.box(name).at(0.5, 0.3) for name in burning[:_MOST_FLAMES]}
    # The first room has its lamp. Any other makes do with the tallest light that it has.
    if burning and (_is_lamp(burning[0]) or room.plan is not PARLOUR):
        sources[LAMP] = sources.pop(burning[0])
    for piece in _built(state):
        if flame := room.design(piece).flame:
            sources[piece.id] = piece.foot.moved(*flame)
    return RoomLight(room.decor["time"], sources)


@remember(most=16)
def walls(camera: Camera, state: State, health: float | None = None) -> Node:
    """The room without what is in it. The first room heals by degrees, and `health` is how far."""
    room, light = state.room, light_in(state)
    if room.plan is PARLOUR:
        return group(camera.frame, scenery.view(camera, room, _health(state, health), light))
    nodes = [*backdrop(camera, room, state.done), *light.over_walls(camera), *night_lights(camera, room)]
    return group(camera.frame, nodes)


def contents(
    camera: Camera,
    state: State,
    motion: Commotion = AT_REST,
    company: Sequence[Presence] = (),
    health: float | None = None,
) -> list[Node]:
    depths, _ = _stack(camera, state, health)
    astir = {name for (_, name), _ in motion.ages}
    # Each is its place in the stack, how many of the stack it stands in for, and its picture.
    moving = [(bisect.bisect(depths, Depth(STANDING, y, "~")), 0, node) for y, node in company]
    for index, depth in enumerate(depths if astir else ()):
        if depth.name in astir or depth.base in astir:
            moving.append((index, 1, one(camera, state, depth.name, motion)))
    nodes: list[Node] = []
    start = 0
    for index, replaces, node in sorted(moving, key=itemgetter(0, 1)):
        nodes += [_run(camera, state, health, start, index), node] if start < index else [node]
        start = index + replaces
    return [*nodes, _run(camera, state, health, start, len(depths))]


def one(camera: Camera, state: State, name: str, motion: Commotion = AT_REST) -> Node:
    """A thing or a large piece."""
    room, light = state.room, light_in(state)
    if name not in room.placements:
        piece = next(each for each in room.plan.pieces if each.id == name)
        return _piece(camera, room, piece, light, motion)
    placement = room.placements[name]
    pose = figure.Figure(
        name,
        placement,
        room.foot(name),
        AMBIENT[light.time],
        "",
        min(motion.since(LANDED, name), motion.since(LANDED, placement.on), figure.LANDING_SECONDS),
        min(motion.since(TOUCHED, name), figure.STIRRING_SECONDS),
        motion.calm,
        light.flamelight(room.box(name).at(0.5, 0.3)),
    )
    return figure.part(pose, camera)


@remember(most=16)
def _stack(camera: Camera, state: State, health: float | None) -> _Stack:
    room = state.room
    names = itertools.chain(state.in_view(), (piece.id for piece in _built(state)))
    layers = {room.depth(name): one(camera, state, name) for name in names}
    if room.plan is PARLOUR:
        # Sunlight falls on the rugs, and everything else stands in it or hangs clear of it.
        beam = scenery.sunbeam(camera, _health(state, health), light_in(state))
        layers[Depth(UNDERFOOT, room.plan.whole.bottom)] = beam
    depths = sorted(layers)
    return _Stack(depths, [layers[depth] for depth in depths])


@remember(most=48)
def _run(camera: Camera, state: State, health: float | None, start: int, end: int) -> Node:
    """As one list of pictures, since each list costs the painter something on every frame."""
    figures = _stack(camera, state, health).nodes[start:end]
    return group(camera.frame, [sheet for each in figures for sheet in each.children or [each]])


def _piece(camera: Camera, room: Room, piece: LargePiece, light: RoomLight, motion: Commotion) -> Node:
    design = room.design(piece)
    box = piece.box(design)
    arrived = 1 if motion.calm else progress(motion.since(TOUCHED, piece.id), 0, _SWAP_SECONDS)
    body = Node(camera.box(box.inset(-MARGIN)), piece_look(room.plan, piece, design))
    nodes = lit(body, AMBIENT[light.time], light.flamelight(box.centre))
    if piece.foot.y > room.plan.wall_line:
        nodes.insert(
            0, Node(camera.box(Box.around(Point(piece.foot.x, box.bottom - 3), box.w * 1.2, 44)), SHADOW)
        )
    return group(body.box, nodes, zoom=lerp(0.9, 1, overshoot(arrived)))


def _built(state: State) -> list[LargePiece]:
    return [piece for piece in state.room.plan.pieces if piece.id in state.done]


def _health(state: State, health: float | None) -> float:
    return len(state.done) if health is None else health


def _is_lamp(name: str) -> bool:
    thing = thing_of(name)
    return thing.id == LAMP or (thing.section == "lights" and thing.size[1] >= _LAMP_HEIGHT)
