"""The room without its furniture, at any stage of healing. `health` runs from 0 to 14 actions."""

from typing import NamedTuple

import pygame

from games.candy_manor import words
from games.candy_manor.art import flaws, walls, window
from games.candy_manor.art.mess import GLINTS
from games.candy_manor.art.pen import INK
from games.candy_manor.catalogue import TASKS
from games.candy_manor.room import Room
from games.candy_manor.screens.camera import Camera
from games.candy_manor.screens.lighting import Lighting, tinted
from games.candy_manor.screens.style import HEADING
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, Placed, Size, Wash, layers
from games.engine.node import Node
from games.engine.particles import Burst
from games.engine.raster import rasterise
from games.engine.tween import lerp, sway

_GLOOM = Wash(("#544066", "#765b80", "#70587c", "#54404a", "#47343f"))
_GLOOMIEST = 0.62
_STEPS_TO_AN_ACTION = 4
_CROOKED_DEGREES = 13
_HEART_HOME = Point(352, 176)
# Where each fragment starts, and how far it is turned.
_SCATTERED = ((Point(206, 284), -18), (Point(484, 280), 20), (Point(96, 112), -12))
_MENDING = Burst(GLINTS, pieces=7, seconds=1, size=22, reach=56)


class _Backdrop(NamedTuple):
    wallpaper: str
    floor: str
    shown: Box

    def render(self, size: Size, scale: float) -> pygame.Surface:
        # Without an alpha channel it is ten times quicker to paint.
        return rasterise(walls.backdrop(*self), size).convert()


def view(camera: Camera, room: Room, health: float, lighting: Lighting) -> list[Node]:
    # In steps, because each one repaints the whole room.
    share = round(health * _STEPS_TO_AN_ACTION) / _STEPS_TO_AN_ACTION / len(TASKS)

    curtains = room.decor["curtains"] if health > flaws.NEW_CURTAINS_AT - 0.5 else None
    glass = camera.box(window.WINDOW_BOX)
    nodes = [
        Node(camera.frame, _Backdrop(room.decor["wallpaper"], room.decor["floor"], camera.shown)),
        Node(
            camera.box(walls.BUNTING_BOX.moved(0, camera.shown.y + 14)),
            walls.bunting(),
            opacity=health - len(TASKS) + 1,
        ),
        *lighting.over_walls(camera),
        Node(glass, window.view(lighting.time)),
        Node(glass, window.grime(), opacity=1 - share),
        Node(glass, lighting.on(window.frame(curtains), window.WINDOW_BOX.centre)),
        Node(camera.frame, _GLOOM, opacity=_GLOOMIEST * (1 - share)),
    ]
    for flaw in flaws.flaws():
        left = clamp(flaw.healed_at - health, 0, 1)
        box = camera.box(flaw.box.moved(0, camera.shown.y if flaw.on_ceiling else 0))
        if left:
            nodes.append(Node(box, flaw.art, opacity=left, zoom=1 if flaw.on_ceiling else lerp(0.4, 1, left)))
            nodes += _MENDING.nodes(box.centre, 1 - left, camera.scale) if left < 1 else ()
    if health == len(TASKS):
        nodes.append(Node(_heart_box(camera, _HEART_HOME), lighting.on(flaws.WHOLE_HEART, _HEART_HOME)))
    return [*nodes, _sign(camera, share, lighting)]


def sunbeam(camera: Camera, health: float, lighting: Lighting) -> Node:
    """Lamplight drowns the moon's."""
    beam = tinted(window.beam(lighting.time), WHITE, int(health) / len(TASKS))
    return Node(camera.box(window.BEAM_BOX), beam if health >= 1 and not lighting.lamplit else None)


def heart_fragments(camera: Camera, health: float, now: float) -> list[Node]:
    """They float towards each other, until the scenery shows the heart whole."""
    share = health / len(TASKS)
    nodes = []
    for index, (fragment, (start, turn)) in enumerate(zip(flaws.FRAGMENTS, _SCATTERED, strict=True)):
        centre = start.towards(_HEART_HOME, share).moved(0, sway(now, 4, index / 3) * 6 * (1 - share))
        nodes.append(
            Node(_heart_box(camera, centre), fragment, opacity=lerp(0.5, 1, share), turn=turn * (1 - share))
        )
    return nodes if share < 1 else []


def describe(room: Room, done: int) -> str:
    if done == len(TASKS):
        decor = room.decor
        return (
            f"The restored room, {decor['time']}: {decor['wallpaper']} wallpaper, {decor['floor']} floor, "
            f"{decor['curtains']} curtains, a straight sign and a whole heart"
        )
    if done:
        return "The room is healing: cracks close, the window clears and three heart fragments drift together"
    return "A shabby room: cracked mauve wall, plank floor, grimy window, crooked sign, three heart fragments"


def _sign(camera: Camera, share: float, lighting: Lighting) -> Node:
    box = camera.box(flaws.SIGN_BOX)
    lettering = Label(words.SIGN, HEADING.sized(27 * camera.scale).coloured(INK))
    look = layers(flaws.sign(faded=share < 0.5), Placed(lettering, (0, box.h * 0.5, box.w, box.h * 0.38)))
    return Node(
        box, lighting.on(look, flaws.SIGN_BOX.centre), words.SIGN, turn=_CROOKED_DEGREES * (1 - share)
    )


def _heart_box(camera: Camera, centre: Point) -> Box:
    return camera.box(Box.around(centre, flaws.HEART_SIZE, flaws.HEART_SIZE))
